"""With a cache, the notes are what they would be without one."""

import json
import os
import random
import shutil
import zlib
from pathlib import Path

import pytest

from tests.drafts.editing import land
from tests.notes.samples import CUDA, FEATURE, FIX

BRANCH = "release/1.0"


@pytest.fixture
def repo(hub, online):
    repo = hub.create_repo(labels=[CUDA, FIX, FEATURE])
    repo.tag("v1.0.0")
    land(repo, "Fix a leak", FIX)
    return repo


@pytest.fixture
def read(notes):
    return lambda *more: json.loads(notes("--repo", "octo/widgets", "--format=json", *more).stdout)


def cache_folder():
    return Path(os.environ["XDG_CACHE_HOME"], "labelbot")


def test_a_relabelled_pr_is_seen_behind_a_hundred_later_updates(hub, repo, read):
    for number in range(130):
        land(repo, f"Change {number}", FIX)
    read()
    hub.advance(5)
    repo.pulls[0].add_label(CUDA)
    hub.advance(5)
    for pull in repo.pulls[1:]:
        pull.comment("Thanks")
    assert read()["changes"][0]["labels"] == [FIX, CUDA]


@pytest.mark.parametrize("name", ["topic: fixes", FIX.upper()])
def test_a_renamed_label_is_seen_though_no_pr_was_updated(hub, repo, read, name):
    for number in range(101):
        land(repo, f"Change {number}", FEATURE)
    read()
    label = repo.find_label(FIX)
    label.name = name
    repo._labels[name.casefold()] = repo._labels.pop(FIX)
    assert read()["changes"][0]["labels"] == [name]


def test_a_changed_config_and_a_new_tag_are_seen(repo, read):
    read()
    repo.commit({".github/labelbot.yml": f"notes: {{exclude: {{labels: ['{FIX}']}}}}"})
    assert read()["changes"][0]["status"] == "hidden"
    repo.tag("v1.1.0", at=repo.pulls[0].merge_commit)
    assert read()["from"] == "v1.1.0"


def test_the_cache_is_private_holds_no_token_and_may_be_damaged_or_deleted(repo, read):

    first = read()
    (file,) = cache_folder().iterdir()
    assert file.stat().st_mode & 0o077 == 0
    assert b"Fix a leak" in (content := zlib.decompress(file.read_bytes()))
    assert os.environ["GH_TOKEN"].encode() not in content

    file.write_bytes(file.read_bytes()[:40])
    assert read() == first
    shutil.rmtree(cache_folder())
    cache_folder().write_text("A file where the folder would be")
    assert read() == first


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_merges_picks_edits_and_forced_pushes_reads_as_afresh(
    repo, read, monkeypatch, tmp_path, seed
):
    chance = random.Random(seed)
    repo.branch(BRANCH, at="v1.0.0")

    def merge():
        base, method = chance.choice(["main", BRANCH]), chance.choice(["squash", "merge", "rebase"])
        name = f"Change {len(repo.pulls)}"
        repo.open_pull(title=name, labels=[FIX], files=[name], base=base).merge(method=method)

    def pick():
        pull = chance.choice(repo.pulls)
        repo.commit(pull.files, f"Pick\n\n(cherry picked from commit {pull.merge_commit})", BRANCH)

    def merge_forward():
        tips = [repo.tip("main"), repo.tip(BRANCH)]
        repo.advance(
            "main", [repo.git.add("Merge the branch", tips, (), "maintainer")], "maintainer"
        )

    def force():
        repo.git.branches[BRANCH] = (repo.tip(BRANCH).parents or [repo.tip(BRANCH)])[0]

    def edit():
        chance.choice(repo.pulls).edit(title=f"Retitled {chance.random()}", by="maintainer")

    def tag():
        repo.tag(f"v1.0.{len(repo.git.tags)}", at=BRANCH)

    own = os.environ["XDG_CACHE_HOME"]
    for step in range(8):
        for action in chance.choices([merge, merge, pick, merge_forward, force, edit, tag], k=2):
            action()
        given = chance.choice(["main", f"{BRANCH}..main", f"v1.0.0..{BRANCH}"])
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / f"empty-{step}"))
        afresh = read(given)
        monkeypatch.setenv("XDG_CACHE_HOME", own)
        assert read(given) == afresh
