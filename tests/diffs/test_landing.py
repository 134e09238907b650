"""PRs that a commit lands or reverts, and PRs that give way to another."""

import pytest

from labelbot.model.github import RepoRef
from labelbot.model.jobs import JobKind
from labelbot.model.stored import dump
from labelbot.tasks.diffs.landing import COMMITS_PER_JOB, jobs_for_push
from tests.diffs.exports import (
    CUDA,
    EXPORTER,
    FIXES,
    MPS,
    is_reminded,
    landing_message,
    mirror,
    open_export,
)


def closed_pull(repo, **options):
    pull = repo.open_pull(**options)
    pull.close()
    return pull


@pytest.mark.parametrize(
    "message",
    [
        "Spin (#{number})",
        "Spin\n\nPull Request resolved: {url}",
        "Spin\n\nPull Request resolved: #{number}",
        "Spin\r\n\r\nPull-Request: {url}\r\n",
        "Spin (#99)\n\nghstack PR number: {url} by @employee",
        "Spin\n\nCOPYBARA_INTEGRATE_REVIEW={url} from ada:spin 0123abc\nPiperOrigin-RevId: 7",
    ],
)
def test_a_closed_pr_that_lands_is_marked_and_reminded(repo, message):
    pull = closed_pull(repo)
    assert not is_reminded(pull)

    repo.commit(message=message.format(number=pull.number, url=pull.html_url))

    assert pull.labels == {"landed"}
    assert is_reminded(pull)

    pull.comment("@labelbot label cuda", by=pull.author)
    assert not is_reminded(pull)


def test_the_commit_may_arrive_before_the_pr_is_closed(repo):
    pull = open_export(repo)
    sha = repo.commit(message=landing_message(pull))
    assert pull.labels == {"exported"}

    pull.close(by=EXPORTER)

    assert pull.labels == {"exported", "landed"}
    assert f"**State:** landed in {sha}" in mirror(pull)
    assert is_reminded(pull)


@pytest.mark.parametrize(("branch", "labels"), [("release/1.0", {"landed"}), ("topic", set())])
def test_only_the_default_and_release_branches_land_a_pr(repo, branch, labels):
    pull = closed_pull(repo)
    repo.branch(branch)
    repo.commit(message=landing_message(pull), branch=branch)
    assert pull.labels == labels


def test_another_repositorys_number_lands_nothing_now_or_later(repo):
    pull = closed_pull(repo)
    repo.commit(message=f"Spin\n\nPull Request resolved: other/repo#{pull.number}")
    repo.commit(message=f"Spin (#{pull.number + 1})")

    assert pull.labels == closed_pull(repo).labels == set()


def test_an_ordinary_merge_and_its_revert_get_no_mark(repo):
    pull = repo.open_pull(labels=[CUDA])
    sha = pull.merge()
    repo.commit(message=f'Revert "{pull.title} (#{pull.number})"\n\nThis reverts commit {sha}.')
    assert (pull.labels, pull.bot_comments) == ({CUDA}, [])


def test_a_landing_notice_stands_in_for_a_push_that_was_lost(repo, hub):
    pull = open_export(repo)
    with hub.quietly():
        sha = repo.commit(message=landing_message(pull))
    pull.close()

    pull.comment(f"@employee merged this pull request in octo/widgets@{sha[:7]}.", by=EXPORTER)
    assert pull.labels == {"exported", "landed"}
    assert is_reminded(pull)

    pull.comment("This pull request has been **reverted** by 0123abc.", by=EXPORTER)
    assert pull.labels == {"exported", "reverted"}


@pytest.mark.parametrize(
    "message",
    [
        'Revert "Spin"\n\nThis reverts commit {sha}.',
        'Revert "Spin (#{number})"',
        "Revert D100: Spin\n\nDifferential Revision: D100",
        'Back out "Spin"\n\nOriginal Phabricator Diff: D100\n\nDifferential Revision: D200',
    ],
)
def test_a_revert_is_recorded_and_so_is_the_next_landing(repo, message):
    pull = open_export(repo)
    sha = repo.commit(message=landing_message(pull))
    pull.close()

    revert = repo.commit(message=message.format(sha=sha, number=pull.number))

    assert pull.labels == {"exported", "reverted"}
    assert f"landed in {sha}, reverted by {revert}" in mirror(pull)
    assert not is_reminded(pull)

    again = repo.commit(message=landing_message(pull))

    assert pull.labels == {"exported", "landed"}
    assert f"landed in {again}" in mirror(pull)


def test_reverting_the_revert_lands_it_again_however_often_the_pushes_are_heard(repo, bot):
    pull = closed_pull(repo, labels=[CUDA])
    sha = repo.commit(message=landing_message(pull))
    revert = repo.commit(message=f'Revert "Spin"\n\nThis reverts commit {sha}.')
    repo.commit(message=f'Revert "Revert "Spin""\n\nThis reverts commit {revert}.')
    assert pull.labels == {CUDA, "landed"}

    for job in [job for job in bot.done if job.kind is JobKind.LANDED]:
        bot.run(job)
        assert pull.labels == {CUDA, "landed"}


def test_a_revert_in_part_or_on_a_release_branch_leaves_it_landed(repo):
    pull = closed_pull(repo, labels=[CUDA])
    sha = repo.commit(message=landing_message(pull))
    repo.branch("release/1.0")

    repo.commit(message=f'Revert "Spin"\n\nThis reverts commit {sha}.', branch="release/1.0")
    repo.commit(message=f"Partially revert #{pull.number}")

    assert pull.labels == {CUDA, "landed"}


def test_a_large_push_becomes_small_jobs_and_an_idle_one_none():
    ref = RepoRef(1, "octo/widgets")
    commits = [(f"{n:040x}", f"Fix (#{n})\n\n{'words ' * 5000}") for n in range(1, 121)]

    jobs = jobs_for_push(ref, "main", "main", commits)

    assert [len(job.args.commits) for job in jobs] == [COMMITS_PER_JOB, COMMITS_PER_JOB, 20]
    assert len(str(dump(jobs[0]))) < 65_536
    assert jobs_for_push(ref, "main", "main", [("a" * 40, "Fix a typo")]) == []
    assert jobs_for_push(ref, "gh/ada/1/orig", "main", commits) == []


def supersede(old, new, by):
    old.comment(f"Superseded by #{new.number}", by=by)
    old.close()


def test_a_successor_takes_only_the_kinds_of_label_that_it_lacks(repo):
    old = repo.open_pull(by="ada", labels=[CUDA, FIXES, "ciflow/trunk"])
    new = repo.open_pull(by="ada", labels=[MPS])
    supersede(old, new, by="ada")
    assert new.labels == {MPS, FIXES}


@pytest.mark.parametrize(("by", "labels"), [("ada", set()), ("eve", set()), ("triager", {CUDA})])
def test_labels_pass_to_anothers_pr_only_on_the_word_of_one_who_may_label_it(repo, by, labels):
    old, new = repo.open_pull(by="ada", labels=[CUDA]), repo.open_pull(by="eve")
    supersede(old, new, by=by)
    assert new.labels == labels


def test_reopening_takes_the_offer_back(repo):
    old, new = repo.open_pull(by="ada", labels=[CUDA]), repo.open_pull(by="ada")
    supersede(old, new, by="ada")
    assert new.labels == {CUDA}

    old.reopen()

    assert new.labels == set()


def test_an_issue_is_no_successor(repo):
    old, issue = repo.open_pull(by="ada", labels=[CUDA]), repo.open_issue(by="ada")
    supersede(old, issue, by="maintainer")
    assert issue.labels == set()


@pytest.mark.parametrize(
    ("title", "label"), [("Roll back the breakage", "reverted"), ("Spin faster", "landed")]
)
def test_the_config_names_the_trailer_of_a_pushed_back_out(repo, title, label):
    system = "{name: X, trailer: Differential Revision, pattern: 'D\\d+', backout_trailer: Undoes}"
    repo.commit({".github/labelbot.yml": f"diffs: {{systems: [{system}]}}"})
    pull = open_export(repo)
    repo.commit(message=landing_message(pull))
    pull.close()

    repo.commit(message=f"{title}\n\nUndoes: D100\n\nDifferential Revision: D200")

    assert pull.labels == {"exported", label}
