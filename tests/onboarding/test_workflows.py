"""The files that `labelbot init --workflow` writes, played as GitHub would play them."""

from pathlib import Path

import pytest

from labelbot.starter.workflows import workflow_files
from tests.conftest import LABELS
from tests.onboarding.actions import Actions

pytestmark = pytest.mark.usefixtures("slept")

MAIN, TRIGGER = ".github/workflows/labelbot.yml", ".github/workflows/labelbot-trigger.yml"
ONE_FILE = (
    Path(__file__).parents[2] / "config/examples/workflows/pull-request-target.yml"
).read_text()
CHECKS_ONLY = ONE_FILE.replace("      statuses: write\n", "")
CUDA, WORKFLOW = "release notes: cuda", "github-actions[bot]"


@pytest.fixture
def make_repo(hub):
    def make(files=None, workflows=None, **more):
        files = (workflows or workflow_files("octo/labelbot@v1")) | (files or {})
        return hub.create_repo(labels=LABELS, files=files, **more)

    return make


@pytest.fixture
def actions(repo):
    return Actions(repo)


def play(repo):
    steps = Actions(repo).play()
    assert [step.output for step in steps if step.exit_code] == []
    return steps


def test_a_forks_pr_goes_from_opened_through_a_command_to_a_green_status(hub, labelbot, clone):
    root, repo = clone(), hub.create_repo(labels=LABELS)
    labelbot("init", "--repo", repo.full_name, "--workflow", "--action", "octo/labelbot@v1")
    written = (root / ".github").rglob("*.yml")
    repo.commit({str(path.relative_to(root)): path.read_text() for path in written})

    pull = repo.open_pull(by="outsider", fork=True)
    [step] = play(repo)
    assert (step.event, pull.required_check) == ("workflow_run", "failing")
    assert pull.status.description == "Needs an area label"
    [run] = (run for run in repo.runs.values() if pull.status.url.startswith(run.html_url))
    assert "@labelbot label" in run.summary
    [reminder] = pull.bot_comments
    assert "@labelbot label" in reminder.body

    command = pull.comment("@labelbot label cuda", by="outsider")
    play(repo)
    assert (pull.labels, pull.required_check) == ({CUDA}, "passing")
    assert (command.reactions, pull.bot_comments, pull.checks) == (["+1"], [], [])

    pull.edit(title="A better title")  # A later run on the same commit would hide a check run.
    play(repo)
    assert pull.required_check == "passing"

    pull.push()
    assert pull.required_check == "expected"
    play(repo)
    assert pull.required_check == "passing"


def test_a_newcomer_waits_for_approval_but_a_comment_does_not(repo, actions):
    actions.newcomers.add("newcomer")
    first, second = (repo.open_pull(by="newcomer", fork=True) for _ in range(2))
    second.comment("@labelbot label cuda")
    actions.play()
    assert (first.required_check, second.required_check) == ("expected", "passing")

    actions.approve()
    assert (first.required_check, second.required_check) == ("failing", "passing")


def test_a_pr_that_a_workflow_opened_gets_its_status_once_approved(repo, actions):
    pull = repo.open_pull(by=WORKFLOW)
    actions.play()
    actions.approve()
    assert pull.required_check == "failing"


def test_a_workflow_that_labels_prs_can_be_followed(make_repo):
    files = workflow_files("octo/labelbot@v1")
    files[MAIN] = files[MAIN].replace("[labelbot trigger]", "[labelbot trigger, Labeler]")
    repo = make_repo(workflows=files)
    pull = repo.open_pull()
    play(repo)
    labeler = pull.start_run("Labeler", "pull_request_target")
    pull.add_label(CUDA, by=WORKFLOW)
    labeler.finish()
    play(repo)
    assert pull.required_check == "passing"


def test_only_the_pr_of_that_fork_and_branch_is_looked_at(hub, repo):
    with hub.quietly():
        other = repo.open_pull(by="someone", fork=True, branch="patch-1")
    pull = repo.open_pull(by="outsider", fork=True, branch="patch-1", title="Another")
    play(repo)
    assert (pull.required_check, other.required_check) == ("failing", "expected")


def test_a_deleted_forks_pr_is_found_by_its_commit(repo):
    pull = repo.open_pull(fork="deleted", labels=[CUDA])
    play(repo)
    assert pull.required_check == "passing"


def test_closing_takes_the_reminder_away_and_merging_rewords_it(repo):
    closed, merged = repo.open_pull(fork=True), repo.open_pull(fork=True, title="Another")
    play(repo)
    closed.close()
    merged.merge()
    play(repo)
    assert closed.bot_comments == []
    assert ["has been merged" in comment.body for comment in merged.bot_comments] == [True]


@pytest.mark.parametrize("fork", [True, False])
def test_a_commit_that_heads_two_prs_passes_when_both_do(repo, fork):
    first = repo.open_pull(fork=fork)
    play(repo)
    repo.open_pull(fork=fork, head_sha=first.head_sha, base="release/1", labels=[CUDA])
    play(repo)
    assert first.required_check == "failing"

    first.add_label(CUDA)
    play(repo)
    assert first.required_check == "passing"


@pytest.mark.parametrize("end", ["close", "merge"])
def test_a_pr_is_judged_alone_once_another_at_its_commit_has_ended(repo, end):
    first = repo.open_pull(fork=True, labels=[CUDA])
    play(repo)
    second = repo.open_pull(by="someone", fork=True, head_sha=first.head_sha, base="release/1")
    play(repo)
    assert first.required_check == "failing"

    getattr(second, end)()
    play(repo)
    assert first.required_check == "passing"


def test_the_label_that_marks_a_need_comes_back(make_repo):
    repo = make_repo({".github/labelbot.yml": "gate: {needs_label: needs label}"})
    pull = repo.open_pull(fork=True)
    play(repo)
    pull.comment("@labelbot label cuda")
    play(repo)
    assert pull.labels == {CUDA}

    pull.remove_label(CUDA)
    play(repo)
    assert pull.labels == {"needs label"}


def test_advice_is_a_passing_status(make_repo):
    repo = make_repo({".github/labelbot.yml": "gate: {mode: advise}"})
    pull = repo.open_pull()
    play(repo)
    assert (pull.status.state, pull.status.description) == ("success", "Needs an area label")


def test_a_merge_queues_commit_gets_a_status(repo):
    queued = repo.open_pull(labels=[CUDA]).enqueue()
    play(repo)
    assert repo.required_check(queued) == "passing"


def test_a_look_that_changes_nothing_writes_nothing(hub, repo):
    pull = repo.open_pull()
    play(repo)
    hub.requests.clear()
    pull.add_label("good first issue")
    play(repo)
    assert hub.writes == []


def test_a_run_that_wrote_a_status_from_an_old_reading_corrects_it(hub, make_repo):
    repo = make_repo({".github/labelbot.yml": "gate: {remind: false}"})
    pull = repo.open_pull()
    hub.faults.before("POST */statuses/*", lambda: pull.add_label(CUDA, by=WORKFLOW))
    assert len(play(repo)) == 1
    assert pull.required_check == "passing"


@pytest.mark.parametrize(("allowed", "state"), [(True, "failing"), (False, "expected")])
def test_the_single_workflow_runs_where_a_policy_allows_it(make_repo, allowed, state):
    repo = make_repo(workflows={MAIN: ONE_FILE})
    repo.allows_pull_request_target = allowed
    pull = repo.open_pull(fork=True)
    play(repo)
    assert pull.required_check == state


def test_the_workflow_of_the_first_release_works_and_is_told_what_to_add(make_repo):
    repo = make_repo(workflows={MAIN: CHECKS_ONLY}, private=True)
    pull = repo.open_pull(fork=True)
    [step] = play(repo)
    assert pull.required_check == "failing"
    assert "::warning::" in step.output
    assert "`statuses: write`" in step.output

    pull.comment("@labelbot label cuda")
    play(repo)
    assert (pull.required_check, pull.bot_comments) == ("passing", [])


def test_a_check_run_from_before_the_statuses_is_kept_in_step(make_repo):
    repo = make_repo(workflows={MAIN: CHECKS_ONLY}, private=True)
    pull = repo.open_pull()
    play(repo)
    assert (pull.check.conclusion, pull.status) == ("failure", None)

    repo.commit(workflow_files("octo/labelbot@v1"))
    pull.comment("@labelbot label cuda")
    play(repo)
    assert ([run.conclusion for run in pull.checks], pull.status.state) == (["success"], "success")


def test_a_status_that_the_token_cannot_correct_fails_the_job(hub, repo, actions):
    pull = repo.open_pull()
    actions.play()
    actions.token = hub.installation_token(repo)
    pull.comment("@labelbot label cuda")
    step = actions.play()[0]

    assert (pull.check.conclusion, pull.status.state) == ("success", "failure")
    assert step.exit_code == 3
    assert '"statuses: write"' in step.output


def test_an_apps_token_needs_no_slug(hub, repo, actions):
    actions.token = hub.installation_token(repo)
    pull = repo.open_pull()
    actions.play()
    pull.add_label("good first issue")
    actions.play()

    assert ([run.conclusion for run in pull.checks], pull.status) == (["failure"], None)
    assert [comment.author for comment in pull.comments] == [hub.bot]


@pytest.mark.parametrize(
    ("whose", "said"), [("app", "Set `app-slug`"), ("user", "user maintainer")]
)
def test_a_token_under_which_we_could_not_find_our_writes_is_refused(
    hub, repo, actions, whose, said
):
    actions.token = hub.installation_token(repo) if whose == "app" else hub.user_token()
    if whose == "app":
        hub.faults.fail("POST /graphql", 404, times=None)
    repo.open_pull()
    [step] = actions.play()

    assert (step.exit_code, hub.writes) == (2, [])
    assert said in step.output


def test_when_the_one_query_times_out_rest_does_the_same(hub, repo, actions):
    hub.faults.graphql_timeout(above=0)
    actions.token = hub.installation_token(repo)
    pull = repo.open_pull()
    actions.play()
    assert (len(pull.checks), len(pull.bot_comments)) == (1, 1)


def test_while_github_will_not_say_who_we_are_nothing_is_written(hub, repo, actions):
    hub.faults.graphql_rate_limit(wait=600, times=None)
    actions.token = hub.installation_token(repo)
    repo.open_pull()
    assert ([step.exit_code for step in actions.play()], hub.writes) == ([3], [])


def test_a_stack_is_judged_by_its_base_and_labelled_by_one_command(make_repo):
    repo = make_repo({".github/labelbot.yml": 'gate: {exempt_branches: ["topic-*"]}'})
    lower = repo.open_pull()
    upper = repo.open_pull(base=lower.branch)
    repo.stack(lower, upper)
    play(repo)
    assert upper.required_check == "failing"

    upper.comment("@labelbot label cuda --stack")
    play(repo)
    assert (lower.required_check, upper.required_check) == ("passing", "passing")


@pytest.mark.parametrize("times", [1, 2])
def test_a_pr_that_github_does_not_show_yet_is_tried_again(hub, repo, times):
    pull = repo.open_pull()
    hub.faults.fail("POST /graphql", 404, times=None)
    hub.faults.fail("GET */pulls/1", 404, times=times)
    play(repo)
    assert pull.required_check == "failing"


@pytest.mark.parametrize(("times", "status", "state"), [(2, 0, "failing"), (None, 3, "expected")])
def test_so_is_one_that_it_does_not_list_yet(hub, repo, actions, times, status, state):
    pull = repo.open_pull(fork=True)
    hub.faults.answer("GET */pulls", 200, [], times=times)
    assert ([step.exit_code for step in actions.play()], pull.required_check) == ([status], state)


def test_an_old_pr_of_its_branch_is_not_taken_for_one_that_is_not_listed_yet(hub, repo):
    with hub.quietly():
        old = repo.open_pull(fork=True, branch="patch-1", title="Old")
        old.close()
    hub.advance(3600)
    pull = repo.open_pull(fork=True, branch="patch-1")
    hub.faults.answer("GET */pulls", 200, [old.brief_json()], times=2)
    play(repo)
    assert pull.required_check == "failing"


def test_a_run_for_an_earlier_commit_of_a_closed_pr_is_no_error(repo):
    pull = repo.open_pull(fork=True)
    pull.push()
    pull.close()
    play(repo)
    assert pull.comments == []


def test_init_adds_the_workflows_to_a_config_and_replaces_nothing(labelbot, clone):
    root = clone({"labelbot.yml": "gate: {mode: block}"})
    result = labelbot("init", "--offline", "--workflow")
    assert result.exit_code == 0
    assert "replace OWNER/labelbot@COMMIT" in result.output
    assert (root / ".github/labelbot.yml").read_text() == "gate: {mode: block}"

    edited = (root / MAIN).read_text().replace("OWNER/labelbot@COMMIT", "octo/labelbot@v2")
    (root / MAIN).write_text(edited)
    (root / TRIGGER).unlink()
    again = labelbot("init", "--offline", "--workflow", "--action", "octo/labelbot@v1")
    assert (again.exit_code, (root / MAIN).read_text()) == (0, edited)
    assert (root / TRIGGER).exists()
    assert "replace" not in again.output


@pytest.mark.parametrize(
    ("args", "said"),
    [((), "delete it and run this again"), (("--action", "a/b@c\n  run: x"), "OWNER/REPO@REF")],
)
def test_init_writes_nothing_when_the_workflows_could_not_work(labelbot, clone, args, said):
    root = clone()
    (root / MAIN).parent.mkdir(parents=True)
    (root / MAIN).write_text(ONE_FILE)
    result = labelbot("init", "--offline", "--workflow", *args)

    assert (result.exit_code, [*(root / ".github").rglob("*.yml")]) == (2, [root / MAIN])
    assert said in result.stderr
