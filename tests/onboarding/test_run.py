"""`labelbot run`, started afresh for each event, with a token for checks but not statuses."""

import json

import pytest

from labelbot.jobs import inline
from tests.conftest import LABELS

TRIGGERS = {"pull_request": "pull_request_target"}
PERMISSIONS = {
    "checks": "write",
    "contents": "read",
    "issues": "write",
    "metadata": "read",
    "pull_requests": "write",
}
READ_ONLY = dict.fromkeys(PERMISSIONS, "read")
CUDA_RULE = 'rules: {add: [{label: "release notes: cuda", any_file: "cuda/**"}]}'

pytestmark = pytest.mark.usefixtures("slept")


@pytest.fixture
def make_repo(hub):
    def make(config=None):
        files = {".github/labelbot.yml": config} if config else {}
        return hub.create_repo(labels=LABELS, files=files)

    return make


@pytest.fixture
def workflow(hub, labelbot, here):
    """Run once for each new event, or for `only`, and return the last result."""

    def run(*args, only=None, triggers=TRIGGERS, token=None):
        result = None
        for delivery in only or hub.take_deliveries():
            payload = {k: v for k, v in delivery.payload.items() if k != "installation"}
            (here / "event.json").write_text(json.dumps(payload))
            result = labelbot(
                "run",
                *args,
                GITHUB_EVENT_NAME=triggers.get(delivery.event, delivery.event),
                GITHUB_EVENT_PATH="event.json",
                GITHUB_STEP_SUMMARY="summary.md",
                GITHUB_TOKEN=token or hub.actions_token(PERMISSIONS),
            )
        hub.take_deliveries()  # What a workflow's token does starts no workflow.
        return result

    return run


def comments_of(pull):
    return [each.body for each in pull.comments if each.body.startswith("<!-- labelbot")]


def test_a_forks_pr_goes_from_red_to_green_by_the_command_in_its_reminder(repo, workflow, slept):
    pull = repo.open_pull(by="outsider", fork=True)
    result = workflow()

    assert result.exit_code == 0
    assert result.output.startswith("#1: release-notes is failure: Needs an area label\n")
    assert sum(slept) == pytest.approx(5, abs=2)
    (reminder,) = comments_of(pull)
    assert '@labelbot label "release notes: cuda"' in reminder

    command = pull.comment('@labelbot label "release notes: cuda"', by="outsider")
    workflow()

    assert pull.labels == {"release notes: cuda"}
    assert [check.conclusion for check in pull.checks] == ["success"]
    assert command.reactions
    assert comments_of(pull) == []


def test_later_events_leave_the_one_reminder_alone(hub, repo, workflow):
    pull = repo.open_pull()
    workflow()
    hub.requests.clear()
    pull.add_label("good first issue")
    workflow()

    assert hub.writes == []
    assert len(comments_of(pull)) == 1


def test_a_command_does_not_run_again_on_a_later_event(repo, workflow):
    pull = repo.open_pull(by="outsider")
    pull.comment("@labelbot label cuda", by="outsider")
    workflow()
    pull.remove_label("release notes: cuda", by="maintainer")
    workflow()

    assert pull.labels == set()
    assert pull.check.conclusion == "failure"


def test_a_late_run_does_not_undo_what_a_person_did_since(hub, repo, workflow):
    pull = repo.open_pull(by="outsider", labels=["release notes: cuda"])
    workflow()
    pull.comment("@labelbot label cuda", by="outsider")
    late = hub.take_deliveries()
    hub.advance(30)
    pull.remove_label("release notes: cuda", by="maintainer")
    workflow(only=late)

    assert pull.labels == set()


def test_a_repeated_run_does_not_answer_twice(hub, repo, workflow):
    pull = repo.open_pull(labels=["release notes: cuda"])
    workflow()
    pull.comment("@labelbot help", by="outsider")
    asked = hub.take_deliveries()
    workflow(only=asked * 2)

    assert len(comments_of(pull)) == 1


@pytest.mark.parametrize("by_command", [True, False], ids=["by a command", "by hand"])
def test_a_rule_does_not_put_back_a_label_that_was_removed(make_repo, workflow, by_command):
    pull = make_repo(CUDA_RULE).open_pull(by="outsider", files=["cuda/a.cu"])
    workflow()
    assert pull.labels == {"release notes: cuda"}

    if by_command:
        pull.comment("@labelbot unlabel cuda", by="outsider")
    else:
        pull.remove_label("release notes: cuda", by="maintainer")
    workflow()
    pull.push(files=["cuda/b.cu"])
    workflow()

    assert pull.labels == set()


def test_a_run_that_wrote_from_an_old_reading_corrects_itself(hub, make_repo, workflow):
    pull = make_repo("gate: {remind: false}").open_pull()
    hub.faults.before("POST */check-runs", lambda *_: pull.add_label("release notes: cuda"))
    workflow()

    assert pull.check.conclusion == "success"


def test_the_reminders_of_two_racing_runs_become_one(hub, repo, workflow):
    pull = repo.open_pull()
    theirs = "<!-- labelbot:reminder -->\nFrom the other run"
    hub.faults.before("POST */comments", lambda *_: pull.comment(theirs, by="github-actions[bot]"))
    workflow()

    assert len(comments_of(pull)) == 1


def test_a_long_grace_is_cut_short(make_repo, workflow, slept):
    pull = make_repo("gate: {grace_seconds: 3600}").open_pull()
    workflow()

    assert slept == [inline.LONGEST_WAIT]
    assert len(comments_of(pull)) == 1


def test_a_merge_queues_commit_gets_the_verdict_of_its_pr(repo, workflow):
    queued = repo.open_pull(labels=["release notes: cuda"]).enqueue()
    workflow()

    assert repo.check_on(queued).conclusion == "success"


def test_a_command_labels_an_issue(repo, workflow):
    issue = repo.open_issue()
    issue.comment("@labelbot label bug", by="maintainer")

    assert workflow().exit_code == 0
    assert issue.labels == {"bug"}


def test_with_an_apps_token_it_is_that_app(hub, repo, workflow):
    pull = repo.open_pull()
    workflow("--app-slug", hub.slug, token=hub.installation_token(repo))
    assert len(pull.bot_comments) == 1

    pull.add_label("release notes: cuda")
    workflow("--app-slug", hub.slug, token=hub.installation_token(repo))
    assert pull.bot_comments == []
    assert [check.conclusion for check in pull.checks] == ["success"]


@pytest.mark.parametrize(("labels", "status"), [([], 1), (["release notes: cuda"], 0)])
def test_with_a_read_only_token_the_job_is_the_verdict(hub, repo, workflow, here, labels, status):
    repo.open_pull(fork=True, labels=labels)
    result = workflow(triggers={}, token=hub.actions_token(READ_ONLY))

    assert result.exit_code == status
    assert "init --workflow" in result.output
    assert ("Needs an area label" in (here / "summary.md").read_text()) == bool(status)


def test_a_missing_permission_is_named(hub, repo, workflow):
    repo.open_pull()
    result = workflow(token=hub.actions_token(PERMISSIONS | {"checks": "read"}))

    assert result.exit_code == 3
    assert '"checks: write"' in result.stderr


@pytest.mark.parametrize("fork", [True, False])
def test_a_command_in_a_review_runs_except_on_a_fork(hub, repo, workflow, fork):
    with hub.quietly():
        pull = repo.open_pull(fork=fork)
    pull.review("@labelbot label cuda", by="maintainer")
    result = workflow()

    assert result.exit_code == 0
    assert ("::warning::A review of a fork's PR" in result.output) == fork
    assert pull.labels == (set() if fork else {"release notes: cuda"})


@pytest.mark.parametrize(("times", "status"), [(2, 0), (None, 3)])
def test_a_fault_is_retried_but_not_for_ever(hub, repo, workflow, times, status):
    pull = repo.open_pull()
    hub.faults.fail("POST */check-runs", 502, times=times)

    assert workflow().exit_code == status
    assert len(pull.checks) == (status == 0)


@pytest.mark.parametrize(
    ("variables", "text", "status", "said"),
    [
        ({"GITHUB_EVENT_NAME": ""}, "{}", 2, "needs GITHUB_EVENT_NAME"),
        ({"GITHUB_EVENT_PATH": "gone.json"}, "{}", 2, "Could not read gone.json"),
        ({"GITHUB_TOKEN": ""}, "{}", 2, "GITHUB_TOKEN is not set"),
        ({}, "{", 2, "is not JSON"),
        ({}, "[]", 2, "not a JSON object"),
        ({}, '{"action": "opened"}', 2, "payload is not valid"),
        ({"GITHUB_EVENT_NAME": "schedule"}, "{}", 0, "asks nothing"),
    ],
)
def test_an_event_that_cannot_be_used_gets_one_message(
    labelbot, here, variables, text, status, said
):
    (here / "event.json").write_text(text)
    usual = {"GITHUB_EVENT_NAME": "pull_request", "GITHUB_EVENT_PATH": "event.json"}
    result = labelbot("run", **usual | {"GITHUB_TOKEN": "unused"} | variables)

    assert result.exit_code == status
    assert said in result.output
