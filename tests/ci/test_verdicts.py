import pytest

from labelbot.tasks.ci import logs
from tests.ci.stage import CANCELED, SHUTDOWN, failing, fill, log

NEW, UNKNOWN = "New failures", "Failures of unknown origin"
BROKEN, FLAKY = "Broken trunk", "Flaky"
ADD, MUL = failing("test_add"), failing("test_mul")
FAILED = "FAILED a.py::test_add"


def bazel(error):
    return log(error, "FAILED: Build did NOT complete successfully")


def flake_on_trunk(ci, job="test", text=ADD):
    run = ci.land({job: text})
    failed = run.jobs[job]
    run.rerun().jobs[job].finish("success")
    run.finish()
    return failed


ON_THE_MERGE_BASE = {
    "it passed there": ("success", ADD, NEW),
    "the same test failed there": (ADD, ADD, BROKEN),
    "more tests failed there": (failing("test_add", "test_mul"), ADD, BROKEN),
    "another test failed there": (MUL, ADD, NEW),
    "one more test fails here": (ADD, failing("test_add", "test_mul"), NEW),
    "both logs have only an exit code": (log(), log(), UNKNOWN),
    "both logs have the same unrecognised text": (log("oh no"), log("oh no"), UNKNOWN),
    "different errors share a summary line": (
        bazel("a.cc:1:2: error: no member named 'x'"),
        bazel("b.cc:3:4: error: no member named 'y'"),
        NEW,
    ),
    "the same error is followed by other output": (
        log("KeyError: 'x'", "a.txt differs"),
        log("KeyError: 'x'", "b.txt differs"),
        UNKNOWN,
    ),
    "a test failed here before a cancellation": ("success", log(FAILED, end=CANCELED), NEW),
    "it hung here after failing as it does there": (
        log(FAILED),
        log(FAILED, end=CANCELED),
        UNKNOWN,
    ),
    "it was skipped there": ("skipped", ADD, UNKNOWN),
    "it was cancelled there": ("cancelled", ADD, UNKNOWN),
}


@pytest.mark.parametrize(
    ("there", "here", "verdict"), ON_THE_MERGE_BASE.values(), ids=ON_THE_MERGE_BASE
)
def test_a_failure_is_compared_with_the_merge_base(ci, there, here, verdict):
    ci.land({"test": there})

    assert ci.summary(ci.pull({"test": here})).verdict == verdict


def test_broken_trunk_links_its_evidence_advises_a_rebase_and_blames_nobody(ci):
    ci.configure(rebase_onto="viable/strict")
    base = ci.land({"test": ADD})

    summary = ci.summary(ci.pull({"test": ADD}))

    assert summary.headline == "✅ No new failures: 1 unrelated failure"
    assert f"[same failure on the merge base]({base.jobs['test'].html_url})" in summary
    assert "Rebase onto `viable/strict`" in summary


def test_the_same_failure_in_another_job_or_workflow_is_not_broken_trunk(ci):
    run = ci.land({"test (3.11)": ADD, "test (3.12)": "success"})
    ci.repo.start_run("Nightly", at=run.head_sha).job("test (3.12)", "failure", log=ADD)

    assert ci.summary(ci.pull({"test (3.12)": ADD})).verdict == NEW


def test_the_nearest_ancestor_that_ran_the_job_stands_in_for_the_merge_base(ci):
    ci.land({"test": "success"})
    nearest = ci.land({"test": ADD})
    ci.land({"test": "skipped", "docs": "success"})
    ci.land()

    summary = ci.summary(ci.pull({"test": ADD}))

    assert summary.verdict == BROKEN
    assert f"same failure on trunk at {nearest.head_sha[:7]}" in summary


def test_a_failure_that_trunk_had_already_fixed_is_new(ci):
    ci.land({"test": ADD})
    ci.land({"test": ADD})
    ci.land({"test": "success"})

    assert ci.summary(ci.pull({"test": ADD})).verdict == NEW


def test_a_base_failure_counts_though_its_retry_passed(ci):
    flake_on_trunk(ci)

    assert ci.summary(ci.pull({"test": ADD})).verdict == BROKEN


def test_a_run_that_tested_somebodys_pull_request_is_not_trunk(ci):
    ci.repo.start_run("CI", event="issue_comment").job("test", "failure", log=ADD)

    assert ci.summary(ci.pull({"test": ADD})).verdict == UNKNOWN


def test_without_a_merge_base_nothing_is_cleared(ci):
    flake_on_trunk(ci)
    ci.hub.faults.fail("GET */compare/*", 404, "No common ancestor", times=None)

    summary = ci.summary(ci.pull({"test": ADD}))

    assert summary.verdict == UNKNOWN
    assert "no merge base to compare with" in summary


def test_a_merged_pull_request_is_not_excused_by_its_own_commit(ci):
    pull = ci.pull({"test": ADD})
    fill(pull.start_run(event="push"), {"test": ADD})
    pull.merge(method="merge")

    assert set(ci.summary(pull, asked=True).sections) == {UNKNOWN}


def test_a_check_with_more_annotations_than_we_read_is_not_cleared(ci):
    notes = [{"path": "a.py", "start_line": n, "message": "unused import"} for n in range(1, 102)]
    pull = ci.pull()
    for sha, found in ((ci.repo.head_sha, notes[:-1]), (pull.head_sha, notes)):
        ci.repo.add_check(sha, "style", "failure", title="Issues", summary="", annotations=found)

    assert ci.summary(pull).verdict == UNKNOWN


def test_a_ghstack_pull_request_is_compared_with_the_default_branch(ci):
    ci.land({"test": ADD})
    ci.repo.branch("gh/ada/1/base")
    ci.repo.commit(["src/below.py"], "Update base", branch="gh/ada/1/base")

    summary = ci.summary(ci.pull({"test": ADD}, base="gh/ada/1/base"))

    assert "same failure on the merge base" in summary


@pytest.mark.parametrize(
    ("title", "revert"),
    [
        ("Speed up add", 'Revert "Make addition quicker (#7)"'),
        ("Speed up add", "Back out a change\n\nReverts octo/widgets#7"),
        ("[Reland] Make addition quicker", 'Revert "Make addition quicker (#3)"'),
    ],
)
def test_a_pull_requests_own_earlier_landing_does_not_excuse_it(ci, title, revert):
    ci.land({"test": ADD}, "Make addition quicker")
    ci.land(message=revert)

    assert ci.summary(ci.pull({"test": ADD}, number=7, title=title)).verdict == UNKNOWN


def test_a_verdict_waits_for_a_merge_base_that_is_still_running(ci):
    base = ci.land({"test": "in_progress"})
    pull = ci.pull({"test": ADD})
    assert "still running on trunk" in ci.summary(pull)

    base.jobs["test"].finish("failure", log=ADD)

    assert [job.number for job in ci.event(base.head_sha)] == [pull.number]
    assert ci.summary(pull).verdict == BROKEN


def test_a_merge_base_that_ends_while_it_is_being_read_is_read_again(ci):
    base = ci.land({"test": "in_progress"})
    pull = ci.pull({"test": ADD})

    def end():
        base.jobs["test"].finish("failure", log=ADD)
        base.finish()
        ci.event(base.head_sha)

    ci.hub.faults.after("GET */jobs", end)

    assert len(ci.refresh(pull)) == 1
    assert ci.summary(pull).verdict == BROKEN


def test_a_break_on_trunk_since_the_merge_base_is_pointed_out_but_does_not_clear(ci):
    ci.land({"test": "success"})
    pull = ci.pull({"test": ADD})
    tip = ci.land({"test": ADD})

    summary = ci.summary(pull)

    assert summary.verdict == NEW
    assert f"but trunk at {tip.head_sha[:7]} failed in the same way" in summary


def test_a_failure_that_passed_on_a_retry_on_trunk_is_flaky(ci):
    flake = flake_on_trunk(ci)
    ci.land({"test": "success"})

    summary = ci.summary(ci.pull({"test": ADD}))

    assert summary.verdict == FLAKY
    assert f"where the job then passed]({flake.html_url})" in summary


AFTER_ONE_BAD_COMMIT = {
    "a test that passed on the next commit is flaky": (ADD, "Change the docs", FLAKY),
    "a test that a revert cured was broken": (ADD, 'Revert "Something else"', NEW),
    "a compiler's error is never chance": (log("a.c:1:2: error: no x"), "Change the docs", NEW),
    "an exit code is never evidence": (log(), "Change the docs", NEW),
}


@pytest.mark.parametrize(
    ("text", "following", "verdict"), AFTER_ONE_BAD_COMMIT.values(), ids=AFTER_ONE_BAD_COMMIT
)
def test_one_bad_commit_on_trunk(ci, text, following, verdict):
    ci.land({"test": text})
    ci.land({"test": "success"}, following)

    assert ci.summary(ci.pull({"test": text})).verdict == verdict


def test_a_flake_that_now_fails_everywhere_is_new(ci):
    jobs = ("test (shard 1)", "test (shard 2)", "test (shard 3)")
    flake_on_trunk(ci, jobs[0])
    ci.land(dict.fromkeys(jobs, "success"))

    assert ci.summary(ci.pull(dict.fromkeys(jobs, ADD))).verdict == NEW


def test_a_flake_that_no_rerun_cures_is_new(ci):
    flake_on_trunk(ci)
    ci.land({"test": "success"})
    pull = ci.pull()
    run, verdicts = fill(pull.start_run(), {"test": ADD}), []

    for _ in range(2):
        run.rerun().jobs["test"].finish("failure", log=ADD)
        run.finish()
        verdicts.append(ci.summary(pull).verdict)

    assert verdicts == [FLAKY, NEW]


def test_an_unstable_job_is_shown_apart_and_is_no_evidence_for_another(ci):
    ci.configure(unstable=["*shard 2"])
    flake_on_trunk(ci, "test shard 2")
    ci.land({"test shard 1": "success"})

    summary = ci.summary(ci.pull({"test shard 1": ADD, "test shard 2": ADD}))

    assert summary.sections == {NEW: ["CI / test shard 1"], "Unstable": ["CI / test shard 2"]}


def test_a_lost_runner_is_flaky_unless_the_job_is_declared_never_flaky(ci):
    ci.configure(never_flaky=["lint"])
    ci.land({"test": "success", "lint": "success"})

    summary = ci.summary(ci.pull(dict.fromkeys(["test", "lint"], log(end=SHUTDOWN))))

    assert summary.sections == {NEW: ["CI / lint"], FLAKY: ["CI / test"]}


def test_a_flaky_rule_clears_only_a_job_in_which_nothing_else_failed(ci):
    rule = {"failure": "test_add|exit code", "jobs": "test*", "url": "https://example.com/42"}
    ci.configure(flaky=[rule])
    jobs = {"test 1": ADD, "test 2": failing("test_add", "test_mul"), "test 3": log(), "docs": ADD}
    jobs["test 4"] = log("FAILED a.py::test_add", "Segmentation fault (core dumped)")
    jobs["test 5"] = log(FAILED, "ERROR: the lock file is out of date again")
    ci.land(dict.fromkeys(jobs, "success"))

    summary = ci.summary(ci.pull(jobs))

    assert summary.sections[FLAKY] == ["CI / test 1"]
    assert "[listed as flaky](https://example.com/42)" in summary


def test_a_repositorys_own_log_rule_makes_a_line_evidence(ci):
    ci.configure(logs={"failures": [{"pattern": "^size check: "}]})
    text = log("size check: libwidgets.so is too large")
    ci.land({"size": text})

    assert ci.summary(ci.pull({"size": text})).verdict == BROKEN


def test_a_cancellation_on_both_sides_is_reported_and_not_cleared(ci):
    ci.land({"test": "cancelled"})

    summary = ci.summary(ci.pull({"test": log(end=CANCELED)}))

    assert summary.headline == "⚠️ No new failures: 1 cancelled"
    assert "also cancelled on the merge base" in summary


@pytest.mark.parametrize("text", [log("test_add ...", end=CANCELED), None], ids=["log", "no log"])
def test_a_job_that_ran_out_of_time_has_failed_though_github_calls_it_cancelled(ci, text):
    said = "The job has exceeded the maximum execution time of 30m0s"
    ci.land({"test": "success"})
    pull = ci.pull()
    run = pull.start_run()
    run.job("test", "cancelled", text, [{"path": ".github", "message": said}])
    run.finish()

    summary = ci.summary(pull)

    assert summary.headline == "❌ 1 new failure"
    assert summary.count(said) == 1


def test_a_workflow_that_never_started_is_a_new_failure(ci):
    ci.repo.start_run().finish("startup_failure")
    pull = ci.pull()
    pull.start_run().finish("startup_failure")

    assert ci.summary(pull).sections == {NEW: ["CI"]}


def test_a_log_that_cannot_be_classified_is_unknown_and_hides_no_other(ci, monkeypatch):
    def classify(chunks, rules, real=logs.excerpt_of):
        text = b"".join(chunks)
        return real([text], rules) if b"test_add" in text else 1 / 0

    monkeypatch.setattr(logs, "excerpt_of", classify)
    ci.land({"add": "success", "mul": "success"})

    summary = ci.summary(ci.pull({"add": ADD, "mul": MUL}))

    assert summary.sections == {NEW: ["CI / add"], UNKNOWN: ["CI / mul"]}
