"""`labelbot notes`: where it finds its config, what it prints, and what it refuses."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.notes.samples import BREAKING, CPU, CUDA, FIX, SKIP, save, shape

CONFIG = ".github/labelbot.yml"
OVERRIDES = ".github/labelbot-overrides.toml"


def titled(title):
    return f"notes: {{sections: [{{title: {title}, topics: [bug fixes]}}]}}"


def git(*arguments):
    who = ["-c", "user.name=Ann", "-c", "user.email=ann@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *who, *arguments], check=True, capture_output=True)


@pytest.fixture
def clone(folder):
    """A clone with a config and overrides, and one fix since v1.0.0."""
    git("init", "work")
    Path("work/.github").mkdir()
    Path("work", CONFIG).write_text(titled("Committed"))
    Path("work", OVERRIDES).write_text('[1]\ntext = "No more leaks"\n')
    git("-C", "work", "add", ".")
    git("-C", "work", "commit", "-m", "Start")
    git("-C", "work", "tag", "v1.0.0")
    Path("work/leak.c").write_text("free(it);")
    git("-C", "work", "add", ".")
    git("-C", "work", "commit", "-m", "fix: a leak (#1)")
    git("-C", "work", "remote", "add", "origin", "https://github.com/octo/widgets.git")
    return folder / "work"


def test_config_comes_from_the_option_else_the_work_tree_else_a_bare_head(notes, clone):
    git("clone", "--bare", "work", "bare")
    (clone / CONFIG).write_text(titled("Edited"))
    Path("given.yml").write_text(titled("Given"))

    def run(*options):
        return shape(notes("v1.0.0..", "--offline", *options).stdout)

    assert run("--clone", "bare") == {"Committed": ["No more leaks (#1, Ann)"]}
    assert list(run("--clone", "work")) == ["Edited"]
    assert list(run("--clone", "work", "--config", "given.yml")) == ["Given"]


@pytest.mark.parametrize("holder", ["octo/widgets", "octo/.github"])
def test_with_no_clone_config_comes_from_github(notes, hub, online, holder):
    for name in ("octo/widgets", "octo/.github"):
        hub.create_repo(name, files={CONFIG: titled("Remote")} if name == holder else {})
    saved = save((1, "Fix a leak", FIX))
    assert list(shape(notes("--load", saved).stdout)) == ["Remote"]

    hub.requests.clear()
    assert list(shape(notes("--load", saved, "--offline").stdout)) == ["Bug fixes"]
    assert not hub.requests


def test_another_projects_changes_do_not_take_this_clones_config(notes, clone, monkeypatch):
    monkeypatch.chdir(clone / ".github")
    ours, theirs = save((1, "A", FIX)), save((1, "B", FIX), path="b.json", repository="x/gadgets")
    assert shape(notes("--load", ours).stdout) == {"Committed": ["No more leaks (#1)"]}
    assert shape(notes("--load", theirs).stdout) == {"Bug fixes": ["B (#1)"]}


def test_without_a_token_it_says_so_and_goes_on_offline(notes, clone):
    result = notes("--clone", clone, "--tag", "v1.0.1")
    assert "runs offline" in result.stderr
    assert result.stdout.startswith("# v1.0.1 (")
    assert "/octo/widgets/compare/v1.0.0...v1.0.1" in result.stdout


def test_our_broken_config_stops_it_and_another_tools_only_warns(notes, clone):
    (clone / CONFIG).write_text("notes:\n  group-by: areas")
    assert f"{CONFIG}:2" in notes("--clone", clone, status=2).stderr
    (clone / CONFIG).unlink()
    (clone / ".github/release.yml").write_text("changelog: [")
    assert "Warning: .github/release.yml" in notes("--clone", clone).stderr


def test_the_summary_counts_each_status_and_warns_of_a_hidden_breaking_change(notes):
    gone = {"number": 4, "title": "D", "labels": [FIX], "status": "already_released"}
    result = notes("--load", save((1, "A", FIX), (2, "B"), (3, "Drop it", BREAKING, SKIP), gone))
    assert result.stderr.splitlines() == [
        f'Warning: #3 "Drop it" is marked bc breaking, but is hidden (labelled {SKIP}).',
        "4 changes: 1 listed, 1 uncategorized, 1 hidden, 1 already released.",
    ]


def test_strict_fails_while_anything_is_uncategorized_but_still_prints(notes):
    result = notes("--load", save((1, "A", FIX), (2, "B")), "--strict", status=1)
    assert "1 change is still uncategorized: #2." in result.stderr
    assert "Uncategorized" in result.stdout
    notes("--load", save((1, "A", FIX)), "--strict", status=0)


def test_json_has_the_promised_fields_and_loads_back_unchanged(notes, clone):
    notes("--clone", clone, "--offline", "-o", "out.json")
    data = json.loads(Path("out.json").read_text())
    assert (data["schema"], data["repository"], data["from"]) == (1, "octo/widgets", "v1.0.0")
    promised = {
        "number": 1,
        "related": [],
        "title": "fix: a leak",
        "notes": [{"text": "No more leaks", "topic": None}],
        "url": "https://github.com/octo/widgets/pull/1",
        "author": None,
        "files": ["leak.c"],
        "diffs": [],
        "labels": [],
        "areas": [],
        "topics": ["bug fixes"],
        "status": "listed",
        "suggestions": [],
    }
    assert {name: data["changes"][0][name] for name in promised} == promised
    again = notes("--load", "out.json", "--clone", clone, "--format", "json")
    assert json.loads(again.stdout) == data


def test_suggest_learns_from_the_labelled_changes(notes):
    known = [(n, f"Tune kernel launch {n}", CUDA) for n in range(1, 21)]
    known += [(n, f"Vectorize loop {n}", CPU) for n in range(21, 41)]
    saved = save(*known, (50, "Tune kernel launch again"))
    changes = json.loads(notes("--load", saved, "--suggest", "--format", "json").stdout)["changes"]
    assert changes[-1]["suggestions"][0]["label"] == CUDA
    assert changes[-1]["status"] == "uncategorized"
    assert "No suggestions" in notes("--load", save((1, "A")), "--suggest").stderr
    assert "No suggestions" not in notes("--load", save((1, "A", CUDA, FIX)), "--suggest").stderr


def test_a_template_renders_the_json(notes):
    Path("t.md").write_text(
        "{% for section in sections %}\n{{ section.title }}:\n{% endfor %}\n"
        "{% for change in changes if change.status == 'listed' %}\n"
        "* {{ change.title | markdown }} in {{ repository }}\n{% endfor %}\n"
    )
    result = notes("--load", save((1, "Use <b>", FIX), (2, "B", SKIP)), "--template", "t.md")
    assert result.stdout == "Bug fixes:\n* Use &lt;b> in octo/widgets\n"


def test_a_template_prints_nothing_for_what_is_unknown(notes):
    Path("t.md").write_text("By {{ changes[0].author }}.")
    assert notes("--load", save((1, "A")), "--template", "t.md").stdout == "By ."


def test_a_template_for_html_escapes_by_itself(notes):
    Path("t.html").write_text("<li>{{ changes[0].title }}")
    assert notes("--load", save((1, "<b>")), "--template", "t.html").stdout == "<li>&lt;b&gt;"


@pytest.mark.parametrize(
    ("template", "problem"),
    [
        ("\n{% for %}", "t.j2:2: syntax error"),
        ("{{ chnages }}", "t.j2:1: undefined value"),
        ("{{ changes.pop(5) }}", "t.j2: a filter or a method was used wrongly"),
        ("{{ to | markdown(1) }}", "t.j2: a filter or a method was used wrongly"),
        ("{% include 'changes.json' %}", "not found"),
        ("{{ repository.__class__.__mro__ }}", "undefined value"),
        (
            "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
            "too long",
        ),
    ],
)
def test_a_template_is_sandboxed_and_its_mistakes_are_named(notes, template, problem):
    Path("t.j2").write_text(template)
    assert problem in notes("--load", save((1, "A")), "--template", "t.j2", status=2).stderr


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("{", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("{}", "needs a list of `changes`"),
        ('{"schema": 2, "changes": []}', "this labelbot reads 1"),
        ('{"changes": [{"number": 1}]}', "changes[0]: has no `title`"),
        ('{"changes": [{"number": true, "title": ""}]}', "`number` must be a PR's number"),
        ('{"changes": [{"title": "", "labels": [3]}]}', "`labels` must be text"),
        ('{"changes": [], "repository": "a b"}', "must be OWNER/NAME"),
    ],
    ids=lambda value: value[:30],
)
def test_a_file_that_cannot_be_loaded_is_explained(notes, text, problem):
    Path("bad.json").write_text(text)
    assert problem in notes("--load", "bad.json", status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("", "not a git repository. Give --clone"),
        ("v1 v2", "as in v1..v2"),
        ("--repo widgets", "must be OWNER/NAME"),
        ("--tag v1..v2", "a name that git allows"),
        ("--tag v1\udce9", "a name that git allows"),
        ("--load changes.json --draft v1", "needs a token"),
        ("--load changes.json --area cuda --changelog NEWS.md", "need them all"),
        ("--load changes.json -o ./NEWS.md --changelog NEWS.md", "would overwrite"),
        ("--load changes.json -o notes.xlsx", "ends in .csv"),
        ("--load changes.json --path src", "cannot go with --load"),
        ("--load changes.json missing.csv", "Could not read missing.csv"),
        ("--load changes.json -o changes.json/notes.md", "Could not write"),
        ("--load changes.json --changelog NEWS.adoc", "neither Markdown"),
    ],
)
def test_wrong_usage_is_explained(notes, arguments, problem):
    save((1, "A", CUDA))
    assert problem in notes(*arguments.split(), status=2).stderr


def test_a_branch_whose_name_is_not_utf8_still_gets_its_compare_link(notes):
    assert "/compare/v1...caf%E9)" in notes("v1..caf\udce9", "--load", save((1, "A"))).stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_explained(folder):
    command = [sys.executable, "-m", "labelbot", "notes", "--load", save((1, "A"))]
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.stderr.startswith("Error: Could not write the notes: ")
    assert "Traceback" not in done.stderr


def test_a_change_merged_into_another_areas_entry_is_still_in_its_own_share(notes):
    Path("widgets-overrides.toml").write_text("[2]\nmerge_into = 1\n")
    result = notes("--load", save((1, "A", CUDA), (2, "B", CPU)), "--area", "cpu")
    assert shape(result.stdout) == {"CPU": ["B (#2)"]}


def test_a_mistyped_overrides_file_does_not_pass_unnoticed(notes):
    result = notes("--load", save((1, "A")), "--overrides", "overides.toml")
    assert "overides.toml does not exist yet" in result.stderr


def test_wording_for_a_change_that_stays_hidden_gets_a_warning(notes):
    Path("widgets-overrides.toml").write_text('[1]\ntext = "Big news"\n')
    result = notes("--load", save((1, "A", SKIP)))
    assert f"it is hidden (labelled {SKIP}); to list it, add `hide = false`" in result.stderr


def test_offline_markdown_imports_no_heavy_library(clone):
    (clone / CONFIG).unlink()
    command = [sys.executable, "-X", "importtime", "-m", "labelbot", "notes", "--offline"]
    done = subprocess.run(command, cwd=clone, capture_output=True, text=True, check=True)
    imported = {line.rpartition("| ")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    heavy = "marshmallow ruamel re2 rich markdown_it github requests sqlalchemy numpy minijinja"
    assert imported.isdisjoint(heavy.split())


def test_a_terminal_shows_progress_while_the_notes_stay_clean(hub, online):
    repo = hub.create_repo("octo/widgets", labels=[FIX])
    repo.tag("v1.0.0")
    repo.open_pull(title="Fix a leak", labels=[FIX]).merge()
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "labelbot", "notes", "v1.0.0..", "--repo", "octo/widgets"]
    environment = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as run:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error.
            while chunk := os.read(screen, 4096):
                shown += chunk
        printed = run.stdout.read()
    os.close(screen)
    assert b"1/1" in shown
    assert printed.startswith(b"# Unreleased")
    assert b"\x1b" not in printed
