"""What `labelbot init --workflow --releases` writes, played as GitHub would play it."""

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from labelbot.cli import run_releases
from labelbot.cli.main import main
from labelbot.jobs import inline
from labelbot.starter.workflows import workflow_files
from tests.conftest import LABELS
from tests.drafts.editing import drafts_of, land
from tests.marks.reading import CONFIG, land_many, said
from tests.notes.samples import FEATURE, FIX
from tests.onboarding.actions import Actions

ON = """
gate: {mode: advise, grace_seconds: 0}
notes: {keep_draft: true, authors: false, contributors: false}
released: {on_publish: true}
"""
FILES = workflow_files("octo/labelbot@v1", ["main", "release/*"])
MAIN, RELEASES = ".github/workflows/labelbot.yml", ".github/workflows/labelbot-releases.yml"


@pytest.fixture(autouse=True)
def _no_pauses(clock, monkeypatch):
    monkeypatch.setattr(inline, "time", clock)


@pytest.fixture
def repo(hub):
    repo = hub.create_repo(labels=LABELS, files=FILES | {CONFIG: ON})
    with hub.quietly():
        repo.create_release("v1.0.0")
    return repo


@pytest.fixture
def init(folder):
    def run(*arguments):
        result = CliRunner().invoke(main, ["init", "--workflow", *arguments])
        assert result.exit_code == 0, result.output
        written = (folder / ".github").rglob("*.yml")
        return result.output, {str(each.relative_to(folder)): each.read_text() for each in written}

    return run


def play(repo):
    steps = Actions(repo).play()
    assert [step.output for step in steps if step.exit_code] == []
    return steps


def dispatch(repo, tag):
    fields = {"workflow": RELEASES, "ref": "refs/heads/main", "inputs": {"tag": tag}}
    repo.emit("workflow_dispatch", "maintainer", **fields)


def test_one_command_gives_drafts_and_marks_with_no_server(hub, online, init):
    repo = hub.create_repo(labels=LABELS, default_branch="develop")
    _, files = init("--repo", repo.full_name, "--releases", "--action", "octo/labelbot@v1")
    repo.commit(files)
    repo.tag("v1.0.0")
    pull = land(repo, "Fix a leak", FIX, fork=True)
    play(repo)
    [release] = repo.releases
    assert (release.tag, release.target, release.draft) == ("v1.0.1", "develop", True)
    release.publish()
    play(repo)
    assert said(pull) == ["Released in v1.0.1."]


def test_init_offers_it_and_says_what_an_earlier_setup_lacks(folder, init):
    output, files = init("--offline")
    assert "Add --releases" in output
    assert [text for text in files.values() if "contents: write" in text] == []

    output, again = init("--offline", "--releases")
    assert "set notes.keep_draft and released.on_publish to true" in output
    assert "has no `drafts` job" in output
    assert again == files | {RELEASES: again[RELEASES]}


def test_a_config_that_asks_gets_the_workflow_for_its_branches(folder, init):
    (folder / ".github").mkdir()
    (folder / CONFIG).write_text("notes: {keep_draft: true, release_branches: ['*.x', 'c++/*']}")
    workflow = YAML(typ="safe").load(init("--offline")[1][RELEASES])
    assert workflow["on"]["push"]["branches"] == ["main", "master", "**.x", r"c\+\+/**"]


def test_a_late_label_or_note_reaches_the_draft_and_the_gate_stays_small(repo):
    pull = land(repo, "Speed it up", FIX, fork=True)
    play(repo)
    pull.add_label(FEATURE)
    steps = play(repo)
    assert list(drafts_of(repo)) == ["v1.1.0"]

    pull.comment("@labelbot note It is twice as fast.", by="maintainer")
    steps += play(repo)
    assert drafts_of(repo) == {"v1.1.0": ("main", ["It is twice as fast. (#1)"])}
    gates, drafts = steps[::2], steps[1::2]
    assert [(step.rights["contents"], len(step.requests) <= 10) for step in gates] == [
        ("read", True)
    ] * 2
    assert [step.rights for step in drafts] == [{"contents": "write", "pull_requests": "read"}] * 2


def test_an_open_pr_starts_no_job_that_may_write_contents(repo):
    repo.open_pull(fork=True).comment("@labelbot label cuda")
    assert {step.rights["contents"] for step in play(repo)} == {"read"}


def test_a_cut_takes_the_draft_along_and_any_run_refreshes_them_all(hub, repo):
    land(repo, "Add streams", FEATURE)
    play(repo)
    repo.cut("release/1.1")
    play(repo)
    with hub.quietly():  # As if its run had been cancelled for a newer one.
        land(repo, "Fix a hang", FIX, base="release/1.1")
    land(repo, "Add pools", FEATURE)
    play(repo)
    assert drafts_of(repo) == {
        "v1.1.0": ("release/1.1", ["Add streams (#1)", "Fix a hang (#2)"]),
        "v1.2.0": ("main", ["Add pools (#3)"]),
    }


def test_every_job_that_writes_drafts_waits_for_the_others():
    jobs = [job for text in FILES.values() for job in YAML().load(text)["jobs"].values()]
    writers = [job for job in jobs if job.get("permissions", {}).get("contents") == "write"]
    assert [job["concurrency"] for job in writers] == ["labelbot-drafts"] * 2


def test_drafts_leave_the_last_requests_to_the_gate(hub, repo):
    repo.commit(["a"], "Fix a leak")
    hub.quota("github-actions[bot]").remaining = 100
    [step] = Actions(repo).play()
    assert (step.exit_code, drafts_of(repo)) == (3, {})
    assert "left to the checks" in step.output


def test_a_large_release_goes_on_in_further_runs(repo, monkeypatch):
    monkeypatch.setattr(run_releases, "LONGEST_RUN", 25)
    pulls = land_many(repo, 25)
    repo.create_release("v1.1.0")
    steps = [step for step in play(repo) if "actions" in step.rights]
    assert [step.event for step in steps] == ["release", "workflow_dispatch"]
    assert {tuple(said(pull)) for pull in pulls} == {("Released in v1.1.0.",)}


def test_a_run_that_cannot_start_the_next_fails_and_says_how_to_go_on(hub, repo, monkeypatch):
    monkeypatch.setattr(run_releases, "LONGEST_RUN", 5)
    with hub.quietly():
        repo.commit({RELEASES: FILES[RELEASES].replace("actions: write", "actions: read")})
    land_many(repo, 15)
    repo.create_release("v1.1.0")
    step = Actions(repo).play()[-1]
    assert step.exit_code == 3
    assert "`labelbot released v1.1.0` goes on" in step.output
    assert "needs `actions: write`" in step.output


def test_an_old_release_is_marked_only_by_hand(hub, repo):
    with hub.quietly():
        pull, old = land(repo, "Fix a leak"), repo.create_release("v1.0.1")
        land(repo, "Add streams")
        repo.create_release("v1.1.0")
    old.publish()
    [step] = play(repo)
    assert ("v1.1.0 came after it" in step.output, said(pull)) == (True, [])
    dispatch(repo, "v1.0.1")
    play(repo)
    assert said(pull) == ["Released in v1.0.1."]
