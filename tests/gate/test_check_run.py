import pytest

from labelbot.model.jobs import JobKind

CUDA = "release notes: cuda"


def test_one_run_per_head_is_updated_in_place(repo):
    pull = repo.open_pull()
    pull.add_label(CUDA)
    pull.remove_label(CUDA)

    assert [run.conclusion for run in pull.checks] == ["failure"]

    pull.add_label(CUDA)
    pull.push()

    assert [run.conclusion for run in pull.checks] == ["success"]


def test_labels_are_read_live_and_not_from_the_event(repo, hub):
    with hub.together():
        pull = repo.open_pull()
        with hub.quietly():
            pull.add_label(CUDA)

    assert (pull.check.conclusion, pull.bot_comments) == ("success", [])


def test_a_new_pull_costs_at_most_eight_requests(repo, hub, bot):
    repo.open_pull()
    hub.requests.clear()
    bot.patient = False

    pull = repo.open_pull()
    with hub.quietly():
        pull.comment("Thank you for this PR.", by="greeter[bot]")
    bot.wait(5)

    assert len(pull.bot_comments) == 1
    assert len(hub.requests) <= 8


@pytest.mark.parametrize("labels", [[], [CUDA]])
def test_an_event_that_changes_nothing_costs_four_reads_and_no_write(repo, hub, labels):
    pull = repo.open_pull(labels=labels)
    hub.requests.clear()

    pull.add_label("ciflow/trunk")

    assert 0 < len(hub.reads) <= 4
    assert hub.writes == []


def test_our_own_writes_cause_no_further_look(repo, bot):
    repo.open_pull().comment("@labelbot label cuda")
    looks = [job.kind for job in bot.done if job.kind is not JobKind.ECHO]
    assert looks == [JobKind.RECONCILE, JobKind.REMIND, JobKind.COMMANDS]


@pytest.mark.parametrize("press", ["rerun", "rerun_suite"])
@pytest.mark.parametrize("fork", [False, True])
def test_rerun_mends_a_check_whose_event_was_lost(repo, hub, fork, press):
    pull = repo.open_pull(fork=fork)
    with hub.quietly():
        pull.add_label(CUDA)

    getattr(pull.check, press)()

    assert [run.conclusion for run in pull.checks] == ["success"]


def test_editing_the_base_is_judged_anew(make_repo):
    repo = make_repo("gate: {exempt_branches: release/*}")
    repo.branch("release/1.0")
    pull = repo.open_pull(base="release/1.0")

    pull.edit(base="main")

    assert pull.check.conclusion == "failure"


def test_a_repository_renamed_while_a_job_waits(repo, hub):
    pull = repo.open_pull()
    with hub.together():
        pull.comment("@labelbot label cuda")
        repo.rename("gadgets")

    assert (pull.labels, pull.check.conclusion) == ({CUDA}, "success")


@pytest.mark.parametrize(("labels", "conclusion"), [([CUDA], "success"), ([], "failure")])
def test_a_merge_group_gets_the_verdict_of_its_pull(repo, labels, conclusion):
    group = repo.open_pull(labels=labels).enqueue()
    assert repo.check_on(group).conclusion == conclusion


def test_rerun_on_a_merge_group_mends_that_commit(repo):
    pull = repo.open_pull()
    group = pull.enqueue()
    pull.add_label(CUDA)

    repo.check_on(group).rerun()

    assert repo.check_on(group).conclusion == "success"


def test_a_projects_first_area_turns_advice_into_a_gate(make_repo):
    pull = make_repo(labels=["bug"]).open_pull()
    pull.repo.create_label(CUDA)
    assert pull.check.conclusion == "failure"


@pytest.mark.parametrize("fork", [False, True])
def test_a_commit_that_heads_two_pulls_passes_only_when_both_do(repo, hub, fork):
    first = repo.open_pull(labels=[CUDA], fork=fork)
    second = repo.open_pull(head_sha=first.head_sha, base="release/1.0", fork=fork)
    assert [run.conclusion for run in first.checks] == ["failure"]
    assert f"#{second.number}" in first.check.title
    assert first.bot_comments == []

    hub.requests.clear()
    first.add_label("bug")
    assert hub.writes == []

    second.add_label(CUDA)
    assert first.check.conclusion == "success"


@pytest.mark.parametrize("leave", ["close", "push"])
def test_a_pull_that_leaves_a_shared_head_frees_the_other(repo, leave):
    first = repo.open_pull(labels=[CUDA])
    second = repo.open_pull(head_sha=first.head_sha, base="release/1.0")

    getattr(second, leave)()

    assert first.check.conclusion == "success"


def test_a_sibling_from_before_the_installation_counts(repo, hub):
    with hub.quietly():
        old = repo.open_pull()

    new = repo.open_pull(head_sha=old.head_sha, base="release/1.0", labels=[CUDA])

    assert new.check.conclusion == "failure"


def test_a_sibling_that_changes_during_our_write_is_read_again(repo, hub):
    first = repo.open_pull()
    second = repo.open_pull(head_sha=first.head_sha, base="release/1.0")

    def label_unheard():
        with hub.quietly():
            second.add_label(CUDA)

    hub.faults.before("PATCH */check-runs/*", label_unheard)
    first.add_label(CUDA)

    assert first.check.conclusion == "success"


def test_deleting_a_label_is_noticed_on_the_pulls_that_had_it(repo):
    pull = repo.open_pull(labels=[CUDA])

    repo.delete_label(CUDA)

    assert pull.check.conclusion == "failure"
    assert CUDA not in pull.bot_comments[0].body


def test_a_summary_fits_however_many_labels_there_are(make_repo):
    labels = {f"release notes: 領域 {number}": "説" * 100 for number in range(2000)}
    pull = make_repo("gate: {require_topic: true}", labels=labels).open_pull()

    assert pull.check.conclusion == "failure"
    assert "1920 more" in pull.check.summary
    assert pull.bot_comments[0].body.endswith("a maintainer can choose.")
