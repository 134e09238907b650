import pytest

from labelbot.github import checks
from labelbot.model.github import Check, Conclusion
from labelbot.model.jobs import JobKind
from labelbot.store.pulls import Head
from labelbot.tasks.configuration import load_config
from tests.ci.stage import SHUTDOWN, failing, fill, log

ADD = failing("test_add")


def test_one_comment_follows_a_run_from_start_to_end(ci):
    ci.land({"lint": "success", "test": "success"})
    pull = ci.pull()
    run = fill(pull.start_run(), {"lint": "in_progress", "test": "queued"})
    assert ci.summary(pull).headline == "⏳ No failures so far: 2 pending"

    run.jobs["test"].finish("failure", log=ADD)
    summary = ci.summary(pull)
    assert summary.headline == "❌ 1 new failure, 1 pending"
    assert "5: FAILED tests/test_ops.py::test_add" in summary
    assert f"/commit/{pull.head_sha})" in summary
    assert f"/commit/{ci.repo.head_sha})" in summary

    run.jobs["lint"].finish()
    run.finish().rerun().jobs["test"].finish()
    run.finish()
    assert ci.summary(pull).headline == "✅ 2 jobs passed"


def test_a_push_clears_the_old_heads_failures(ci):
    pull = ci.pull({"test": ADD})
    ci.refresh(pull)

    pull.push(["src/widget.py"])

    assert ci.summary(pull).headline == "⏳ No CI results yet"


def test_a_pull_request_without_ci_gets_no_comment_until_someone_asks(ci):
    pull = ci.pull()

    ci.refresh(pull)
    assert pull.bot_comments == []

    assert ci.summary(pull, asked=True).headline == "⏳ No CI results yet"


def test_a_closed_pull_request_gets_no_new_comment(ci):
    pull = ci.pull({"test": ADD})
    pull.close()

    ci.refresh(pull)

    assert pull.bot_comments == []


def test_a_refresh_that_changes_nothing_writes_nothing_and_reads_no_log(ci):
    pull = ci.pull({"test": ADD})
    ci.refresh(pull)
    ci.hub.requests.clear()

    ci.refresh(pull)
    ci.refresh(pull, asked=True)

    assert ci.hub.writes == []
    assert len(ci.hub.storage.requests) == 1
    assert not ci.hub.storage.saw_token


def test_asking_takes_in_what_trunk_has_shown_since(ci):
    pull = ci.pull({"test": ADD})
    assert ci.summary(pull).verdict == "Failures of unknown origin"
    fill(ci.repo.start_run(event="schedule"), {"test": ADD})

    assert ci.summary(pull, asked=True).verdict == "Broken trunk"


def test_a_deleted_comment_comes_back_with_the_next_result(ci):
    pull = ci.pull({"test": "success"})
    ci.refresh(pull)
    pull.bot_comments[0].delete()

    fill(pull.start_run("Docs"), {"build": "success"})

    assert ci.summary(pull).headline == "✅ 2 jobs passed"


def test_a_comment_that_github_rejects_is_written_again_shorter(ci):
    pull = ci.pull(
        {f"test {n}": failing(*[f"test_{n}_{c * 250}" for c in "xyz"]) for n in range(25)}
    )
    ci.hub.faults.fail("POST */comments", 422, "Body is too long")

    summary = ci.summary(pull)

    assert summary.startswith("<!-- labelbot:ci-summary -->")
    assert "did not fit here" in summary


def test_a_cancelled_job_does_not_linger_when_the_next_attempt_names_it_otherwise(ci):
    pull = ci.pull()
    run = fill(pull.start_run(), {"test (${{ matrix.os }})": "cancelled"})
    run.rerun()
    queued = run.all_jobs.pop()
    del ci.repo.check_runs[queued.id]
    fill(run, {"test (linux)": "success"})

    assert ci.summary(pull).headline == "✅ 1 job passed"


def test_a_newer_run_of_a_workflow_replaces_the_older_unless_it_did_nothing(ci):
    pull = ci.pull({"old name": "cancelled"})
    fill(pull.start_run(), {"test": ADD})
    pull.start_run().finish("skipped")

    assert ci.summary(pull).sections == {"Failures of unknown origin": ["CI / test"]}


def test_a_forks_workflows_that_await_approval_are_counted(ci):
    pull = ci.pull(fork=True)
    pull.start_run().finish("action_required")

    summary = ci.summary(pull)

    assert summary.headline == "⏳ No failures so far: 1 awaiting approval"
    assert "A maintainer has to" in summary


def test_other_apps_checks_and_commit_statuses_are_judged_too(ci):
    note = {"path": "a.py", "start_line": 3, "message": "unused import"}
    pull = ci.pull(fork=True)
    for sha in (ci.repo.head_sha, pull.head_sha):
        ci.repo.add_check(sha, "style", "failure", title="1 issue", summary="", annotations=[note])
        ci.repo.set_status(sha, "vague", "failure", "Your tests failed", "https://example.com/1")
    ci.repo.set_status(ci.repo.head_sha, "coverage", "success")
    ci.repo.set_status(pull.head_sha, "coverage", "error", "71% is below the target")

    summary = ci.summary(pull)

    assert summary.sections == {
        "New failures": ["coverage"],
        "Failures of unknown origin": ["vague"],
        "Broken trunk": ["style"],
    }
    assert "71% is below the target" in summary
    assert "a.py:3: error: unused import" in summary


def test_our_own_check_is_advice_and_never_a_failure(ci):
    pull = ci.pull({"release-notes": "success"})
    check = Check(Conclusion.FAILURE, "Add a release notes label", "How", (pull.number,))
    checks.create_run(ci.scope.repo, pull.head_sha, check)

    summary = ci.summary(pull)

    assert summary.headline == "✅ 1 job passed"
    assert "Add a release notes label" in summary


def test_a_missing_permission_is_named_and_the_rest_is_shown(ci):
    pull = ci.pull({"test": ADD})
    del ci.repo.installation.permissions["actions"]

    summary = ci.summary(pull)

    assert summary.sections == {"Failures of unknown origin": ["test"]}
    assert "`actions: read`" in summary


def test_annotations_stand_in_for_a_log_that_is_gone_but_cannot_show_broken_trunk(ci):
    note = "FAILED tests/test_ops.py::test_add - KeyError: 'x'"
    ci.land({"test": ADD})
    pull = ci.pull()
    run = pull.start_run()
    run.job("test", "failure", log=None, annotations=[note])
    run.job("lost", "failure", log=None, annotations=[SHUTDOWN.removeprefix("##[error]")])
    ci.hub.advance(3600)

    summary = ci.summary(pull)

    assert note in summary
    assert summary.sections == {"Failures of unknown origin": ["CI / test"], "Flaky": ["CI / lost"]}


@pytest.mark.parametrize("status", [404, 500])
def test_a_log_that_is_not_there_yet_is_tried_again(ci, status):
    ci.land({"test": ADD})
    pull = ci.pull({"test": ADD})
    ci.hub.faults.fail("GET /storage/*", status)

    (again,) = ci.refresh(pull)

    assert (again.kind, again.number) == (JobKind.CI_SUMMARY, pull.number)
    assert "unknown origin" in pull.bot_comments[0].body
    assert ci.summary(pull, round=again.args.round).verdict == "Broken trunk"


def test_a_log_that_never_comes_is_not_tried_for_ever(ci):
    pull = ci.pull({"test": log()})
    ci.hub.faults.fail("GET /storage/*", 500, times=None)

    assert ci.refresh(pull, round=11) == []


@pytest.mark.parametrize("named", [True, False], ids=["by its branch", "by its commit alone"])
def test_an_event_finds_a_forks_pull_request(ci, named):
    ci.pull()
    pull = ci.pull(fork=True)
    where = {"owner": pull.head_owner, "branch": pull.branch} if named else {}

    (job,) = ci.event(pull.head_sha, **where)

    assert (job.kind, job.number, job.delay) == (JobKind.CI_SUMMARY, pull.number, 10)


def test_events_for_a_known_head_cost_nothing_and_a_burst_on_trunk_costs_one_request(ci):
    pull = ci.pull()
    ci.scope.store.pulls.set_head(ci.repo.id, pull.number, Head(pull.head_sha, True))
    load_config(ci.scope)
    ci.hub.requests.clear()

    for _ in range(5):
        assert len(ci.event(pull.head_sha)) == 1
        assert ci.event(ci.repo.head_sha) == []

    assert len(ci.hub.requests) == 1


def test_nothing_happens_while_the_summary_is_off(ci):
    ci.configure(enabled=False)
    pull = ci.pull({"test": ADD})
    load_config(ci.scope)
    ci.hub.requests.clear()

    assert ci.event(pull.head_sha) == ci.refresh(pull, asked=True) == []
    assert ci.hub.requests == []
