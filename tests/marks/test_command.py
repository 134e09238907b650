"""`labelbot released`: who is told, in what words, and what it costs."""

import pytest

from labelbot.marks.mark import MARKER
from tests.drafts.editing import land
from tests.marks.reading import (
    CONFIG,
    backport,
    land_many,
    most_within,
    revert,
    said,
    write_times,
)

IN_1_1 = ["Released in v1.1.0."]


def closed_issue(repo, **state):
    issue = repo.open_issue()
    issue.close()
    vars(issue).update(state)
    return issue


def test_a_dry_run_lists_what_a_run_does_and_a_second_run_does_nothing(hub, project, released):
    issue = closed_issue(project)
    pull = land(project, "Fix a leak")
    pull.closes = [issue]
    release = project.create_release("v1.1.0")

    listed = released("v1.1.0", "--dry-run")
    assert listed.stdout == "#2 Fix a leak: comment\n#1 (issue) It is broken: comment\n"
    assert "Would mark 1 PR and 1 issue as released in v1.1.0." in listed.stderr
    assert hub.writes == []

    assert released("v1.1.0").stdout == listed.stdout
    assert said(pull) == said(issue) == IN_1_1
    assert f"[v1.1.0]({release.html_url})" in pull.comments[0].body

    hub.requests.clear()
    assert "2 had the mark already" in released("v1.1.0").stderr
    assert hub.writes == []


def test_only_issues_that_were_solved_are_told(hub, project, released):
    by_commit, by_address, hinted, quoted = (closed_issue(project) for _ in range(4))
    reopened, unwanted = project.open_issue(), closed_issue(project, state_reason="NOT_PLANNED")
    foreign = closed_issue(hub.create_repo("octo/other"), number=hinted.number)
    other_pull = project.open_pull()
    project.commit(["a"], f"Stop a crash\n\nFixes #{by_commit.number}")
    body = (
        f"Closes: {by_address.html_url}\n<!-- Fixes #3 -->\n`fixes #4`, fixes octo/other#4, see #3"
        f"\nFixes #{other_pull.number}, and fixes #999."
    )
    land(project, "Fix a leak", body=body).closes = [reopened, unwanted, foreign]
    project.create_release("v1.1.0")
    released("v1.1.0")
    assert said(by_commit) == said(by_address) == IN_1_1
    assert [each for each in (hinted, quoted, reopened, unwanted, other_pull) if said(each)] == []


def test_a_later_line_and_the_final_release_update_the_one_comment(project, released):
    project.branch("release/1.0")
    fix, feature = land(project, "Fix a leak in the pool"), land(project, "Add streams")
    copy = backport(project, fix, "release/1.0")
    project.create_release("v1.0.1", target="release/1.0")
    released("v1.0.1")
    assert said(fix) == said(copy) == ["Released in v1.0.1."]
    assert said(feature) == []

    project.create_release("v1.1.0-rc1", prerelease=True)
    released("v1.1.0-rc1")
    assert said(feature) == ["Released in v1.1.0-rc1."]
    feature.comments[0].edit(feature.comments[0].body + "\r\n\r\nThanks!")

    project.create_release("v1.1.0")
    released("v1.1.0")
    released("v1.1.0-rc1")
    assert said(fix) == ["Released in v1.0.1 and v1.1.0."]
    assert said(copy) == ["Released in v1.0.1."]
    assert said(feature) == ["Released in v1.1.0. \r\n\r\nThanks!"]


def test_what_an_unmarked_release_had_first_is_not_called_new(project, released):
    project.branch("release/1.0")
    fix = land(project, "Fix a leak in the pool")
    backport(project, fix, "release/1.0")
    project.create_release("v1.0.1", target="release/1.0")
    project.create_release("v1.1.0")
    released("v1.1.0")
    assert said(fix) == []


def test_a_fix_that_trunk_took_back_is_not_in_the_later_line(project, released):
    project.branch("release/1.0")
    fix = land(project, "Fix a leak in the pool")
    backport(project, fix, "release/1.0")
    project.create_release("v1.0.1", target="release/1.0")
    released("v1.0.1")
    revert(project, fix)
    project.create_release("v1.1.0")
    released("v1.1.0")
    assert said(fix) == ["Released in v1.0.1."]


def test_nothing_that_was_reverted_is_marked(project, released):
    old = land(project, "Cache every answer")
    project.create_release("v1.0.1")
    issue, undone = closed_issue(project), land(project, "Load weights lazily")
    undone.closes = [issue]
    undo = revert(project, undone)
    takes_back = revert(project, old, f"Revert Cache every answer (#{old.number})")
    project.create_release("v1.1.0")
    released("v1.1.0")
    assert [each for each in (old, issue, undone, undo) if said(each)] == []
    assert said(takes_back) == IN_1_1


def test_a_package_marks_only_its_own_changes(hub, released):
    files = {f"{name}/package.json": f'{{"name": "@octo/{name}"}}' for name in ("core", "cli")}
    repo = hub.create_repo("octo/widgets", files=files)
    repo.tag("@octo/core@1.0.0")
    repo.tag("@octo/cli@2.0.0")
    core, cli = land(repo, "Fix a leak", folder="core"), land(repo, "Add a flag", folder="cli")
    (both := repo.open_pull(title="Rename it", files=["core/a.js", "cli/a.js"])).merge()
    for tag in ("@octo/core@1.0.1", "@octo/cli@2.1.0"):
        repo.create_release(tag)
        released(tag)
    assert said(core) == ["Released in `@octo/core@1.0.1`."]  # As code, it mentions no team.
    assert said(cli) == ["Released in `@octo/cli@2.1.0`."]
    assert said(both) == ["Released in `@octo/core@1.0.1` and `@octo/cli@2.1.0`."]


def test_a_label_in_the_projects_words_follows_the_final_release(project, released):
    project.commit({CONFIG: "released: {comment: false, label: 'in {tag}', issues: false}"})
    issue, pull = closed_issue(project), land(project, "Fix a leak", "in review")
    pull.closes = [issue]
    for tag in ("v1.1.0-rc1", "v1.1.0"):
        project.create_release(tag)
        released(tag)
        assert pull.labels == {"in review", f"in {tag}"}
    released("v1.1.0-rc1")
    assert (pull.labels, pull.comments, issue.labels) == ({"in review", "in v1.1.0"}, [], set())


def test_a_comment_and_a_label_go_together(project, released):
    project.commit({CONFIG: "released: {label: released, message: 'Erschienen in {releases}!'}"})
    pull = land(project, "Fix a leak")
    project.create_release("v1.1.0")
    released("v1.1.0")
    assert (said(pull), pull.labels) == (["Erschienen in v1.1.0!"], {"released"})


def test_locked_threads_are_skipped_and_named(hub, project, released):
    before, meanwhile, free = land_many(project, 3)
    before.locked = True
    project.create_release("v1.1.0")
    hub.faults.before("POST */comments", lambda: setattr(meanwhile, "locked", True))
    result = released("v1.1.0", GH_TOKEN=hub.actions_token())
    assert "Marked 1 PR as released in v1.1.0. Skipped 2 locked threads: #1, #2." in result.stderr
    assert (said(before), said(meanwhile), said(free)) == ([], [], IN_1_1)


def test_whoever_marked_first_keeps_the_comment_but_a_strangers_counts_for_nothing(
    hub, project, released
):
    pull = land(project, "Fix a leak")
    forged = pull.comment(f"{MARKER}\nHa <!-- tags: v1.1.0 v9.0.0 -->", by="outsider")
    project.create_release("v1.1.0-rc1")
    released("v1.1.0-rc1")
    for _ in range(100):
        pull.comment("Me too")
    project.create_release("v1.1.0")
    released("v1.1.0", GH_TOKEN=hub.installation_token(project))
    assert (said(pull), forged.editor) == (["Ha", *IN_1_1], None)


@pytest.mark.parametrize(
    "fault",
    [
        lambda faults: faults.lose("POST */comments", times=2),
        lambda faults: faults.fail("POST */comments", times=2),
        lambda faults: faults.rate_limit("POST */comments", secondary=True, wait=900),
        lambda faults: faults.graphql_timeout(above=2),
    ],
)
def test_passing_faults_leave_one_comment_on_each(hub, project, released, fault):
    pulls = land_many(project, 7)
    project.create_release("v1.1.0")
    fault(hub.faults)
    assert "Marked 7 PRs" in released("v1.1.0").stderr
    assert list(map(said, pulls)) == [IN_1_1] * 7


def test_a_run_that_died_goes_on_where_it_was(hub, project, released):
    pulls = land_many(project, 7)
    project.create_release("v1.1.0")
    hub.faults.after("POST */3/comments", hub.revoke_tokens)
    assert "4 left. `labelbot released v1.1.0` goes on" in released("v1.1.0", status=3).stderr
    assert "Marked 4 PRs" in released("v1.1.0", GH_TOKEN=hub.user_token()).stderr
    assert list(map(said, pulls)) == [IN_1_1] * 7


def test_two_runs_at_once_leave_one_comment_with_both_releases(hub, project, released):
    pull = land(project, "Fix a leak")
    project.create_release("v1.1.0")
    rival = f"{MARKER}\nReleased in v1.0.1. <!-- tags: v1.0.1 -->"
    hub.faults.before("POST */comments", lambda: pull.comment(rival, by=hub.bot))
    released("v1.1.0")
    assert said(pull) == ["Released in v1.0.1 and v1.1.0."]


def test_a_thread_that_refuses_holds_up_no_other_and_fails_the_run(hub, project, released):
    full, other = land_many(project, 2)
    project.create_release("v1.1.0")
    hub.faults.fail("POST */1/comments", 422, "Commenting is disabled", times=None)
    assert "Could not mark #1" in released("v1.1.0", status=3).stderr
    assert (said(full), said(other)) == ([], IN_1_1)


def test_a_large_release_keeps_to_its_pace_through_a_restart_and_reads_little(
    hub, project, released
):
    project.commit({CONFIG: "released: {label: released}"})
    pulls = land_many(project, 200)
    project.create_release("v1.1.0")
    hub.requests.clear()
    assert "take about 90 minutes" in released("v1.1.0", "--dry-run").stderr
    planning = len(hub.requests)
    assert planning <= 22

    hub.requests.clear()
    hub.faults.after("POST */60/comments", hub.revoke_tokens)
    times = write_times(hub)
    released("v1.1.0", status=3)
    released("v1.1.0", GH_TOKEN=hub.user_token())
    assert {(*said(pull), *pull.labels) for pull in pulls} == {(*IN_1_1, "released")}
    assert most_within(times, 3600) <= 300
    assert most_within(times, 60) <= 40
    assert len(hub.requests) <= 2 * planning + 400 + 200 / 5 + 5


def test_the_last_quarter_of_the_quota_is_left_to_the_gate(hub, project, released):
    land_many(project, 2)
    project.create_release("v1.1.0")
    hub.set_remaining(hub.rate_limit // 5)
    start, times = hub.now().timestamp(), write_times(hub)
    assert "Waiting 60 minutes" in released("v1.1.0").stderr
    assert min(times) - start > 3500


@pytest.mark.parametrize(
    ("tag", "config", "told"),
    [
        ("v1.1.0", "", "no published release v1.1.0"),
        ("v1.0.0..", "", "Name the tag"),
        ("v1.0.1", "released: {comment: false}", "needs `comment: true`, a `label`"),
        ("v1.0.1", "released: {message: Done}", "must be one line that holds {releases}"),
        ("v1.0.1", f"released: {{label: '{'x' * 45}{{tag}}'}}", "GitHub allows 50 characters"),
    ],
)
def test_what_cannot_work_is_refused_before_any_write(hub, project, released, tag, config, told):
    project.commit({CONFIG: config})
    land(project, "Fix a leak")
    project.create_release("v1.0.1")
    project.tag("v1.1.0")
    project.create_release("v1.1.0", draft=True)
    assert told in released(tag, status=2).stderr
    assert hub.writes == []


def test_it_needs_a_token(released):
    assert "Set GH_TOKEN" in released("v1.1.0", status=2, GH_TOKEN="").stderr
