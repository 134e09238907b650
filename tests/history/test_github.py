"""What GitHub adds to a clone, and what it can tell without one."""

import pytest

from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.github.client import Client, Token
from labelbot.model.errors import GitHubError, NotFound, UsageError
from labelbot.tasks.history.release import read_release
from labelbot.tasks.history.span import ReleaseRequest
from tests.history.project import REPO, verdicts

PULL = "https://github.com/octo/widgets/pull"
CUDA, MPS = "release notes: cuda", "release notes: mps"
NOTE = "```release-note\nStarts in a blink.\n```"


class Site:
    """A project's history on the fake GitHub, read with or without its clone."""

    def __init__(self, hub, project, with_clone):
        self.hub, self.project, self.with_clone = hub, project, with_clone
        self.repo = hub.create_repo(REPO, labels=[CUDA, MPS, "backport"])
        self.progress, self._pulls = [], []

    def pull(self, number, *merged_as, **fields):
        self._pulls.append((number, merged_as, fields))

    def release(self, range="v1.0.0..main", **request):
        self.repo.git.load(self.project.directory)
        with self.hub.quietly():
            while self._pulls:
                self._open(*self._pulls.pop(0))
        self.hub.requests.clear()
        wanted = ReleaseRequest(
            range=range,
            clone=Clone.find(self.project.directory) if self.with_clone else None,
            client=Client(self.hub.url, Token(self.hub.user_token("maintainer"))),
            say=self.project.said.append,
            progress=lambda *step: self.progress.append(step),
            **{"repo": REPO} | request,
        )
        return read_release(wanted, Config())

    def _open(self, number, commits, fields):
        files = [path for commit in commits for path in commit.edits] or ["closed.py"]
        pull = self.repo.open_pull(number=number, **{"by": "alice", "files": files} | fields)
        if commits:
            pull.merge(commit=[commit.sha for commit in commits])
        else:
            pull.close()


@pytest.fixture(params=["clone", "no clone"])
def site(request, hub, project):
    return Site(hub, project, with_clone=request.param == "clone")


@pytest.fixture
def api(hub, project):
    return Site(hub, project, with_clone=False)


def test_a_change_has_its_prs_current_title_description_labels_and_author(site, project):
    commit = project.commit("Add a nob (#2)", "knob.py")
    body = "Differential Revision: D7"
    site.pull(2, commit, title="Add a knob", body=body, labels=[CUDA], by="ally")
    site.pull(3, project.commit("Bump it (#3)"), by="dependabot[bot]")
    site.pull(4, project.commit("Orphan (#4)"), by=None)

    knob, bump, orphan = site.release().changes

    assert (knob.title, knob.body, knob.labels, knob.author) == (
        "Add a knob",
        body,
        (CUDA,),
        "ally",
    )
    assert (knob.diffs, knob.files, knob.branch) == (("D7",), ("knob.py",), "main")
    assert (bump.author, orphan.author) == ("dependabot[bot]", None)


def test_the_commits_of_a_rebased_pr_are_one_change(site, project):
    commits = [project.commit("Draw it", "a.py"), project.commit("Wire it (#1)", "b.py")]
    site.pull(2, *commits, title="Add a knob")
    project.commit("Pushed straight to main")

    knob, pushed = site.release().changes

    assert (knob.number, knob.title, knob.files) == (2, "Add a knob", ("a.py", "b.py"))
    assert knob.commits == tuple(commit.sha for commit in commits)
    assert pushed.number is None


def test_a_rebased_pr_is_cancelled_by_a_rebased_revert(site, project):
    commits = [project.commit("Draw it"), project.commit("Wire it")]
    site.pull(2, *commits, title="Add a knob")
    undoing = [project.revert(commit) for commit in reversed(commits)]
    site.pull(3, *undoing, title='Revert "Add a knob"', body="Reverts octo/widgets#2")

    assert verdicts(site.release()) == [(2, "reverted"), (3, "revert")]


def test_a_closed_pr_counts_only_if_a_commit_landed_it(site, project):
    project.commit(f"Add a knob\n\nPull Request resolved: {PULL}/2")
    site.pull(2, labels=[CUDA])
    site.pull(3, title="Abandoned", labels=[CUDA])

    (change,) = site.release().changes

    assert (change.number, change.labels) == (2, (CUDA,))


def test_an_issues_number_is_not_taken_for_a_pr(site, project):
    site.repo.open_issue(number=1, by="alice")
    project.commit("Mend the crash (#1)")
    site.pull(2, project.commit("[1.0] Mend it again (#1) (#2)"))

    changes = site.release().changes

    assert [(c.number, c.related) for c in changes] == [(None, ()), (2, ())]
    assert "#1, which is no PR" in changes[0].evidence[0]


@pytest.mark.parametrize(
    ("own", "labels", "body"),
    [
        ({"labels": ["backport"], "body": "Backport of #2\n```release-note\n```"}, (CUDA,), NOTE),
        ({"labels": [MPS], "body": "Backport of #2"}, (MPS,), NOTE),
        ({"body": f"Backport of #2\n{NOTE}"}, (CUDA,), f"Backport of #2\n{NOTE}"),
    ],
)
def test_a_backport_takes_what_it_lacks_from_its_original(site, project, own, labels, body):
    site.pull(2, project.commit("Fix it (#2)"), title="Fix the start", labels=[CUDA], body=NOTE)
    project.on("release", at=project.first)
    site.pull(9, project.commit("Other words (#9)", by="pickbot"), by="pickbot", **own)

    (change,) = site.release("v1.0.0..release").changes

    assert (change.number, change.related, change.title) == (2, (9,), "Fix the start")
    assert (change.author, change.labels, change.body) == ("alice", labels, body)


def test_the_same_title_under_a_new_number_is_a_backport(site, project):
    title = "Fix the slow start"
    site.pull(2, fix := project.commit(f"{title} (#2)", "start.py"), title=title, labels=[CUDA])
    project.commit("Add a knob")
    project.on("release", at=project.first)
    site.pull(9, project.amend(fix, f"{title} (#9)"), title=title, by="pickbot")
    project.tag("v1.0.1")

    (change,) = site.release("v1.0.1").changes

    assert (change.number, change.labels, change.author) == (2, (CUDA,), "alice")
    assert verdicts(site.release("main")) == [(2, "already_released"), ("Add a knob", "new")]


def test_a_reland_has_the_originals_title_and_labels(site, project):
    added = project.commit("Add a knob (#2)", "knob.py")
    site.pull(2, added, title="Add a volume knob", labels=[CUDA])
    project.revert(added)
    site.pull(4, project.commit("[Reland] Add a knob (#4)", "knob.py"), labels=[MPS], by="bob")

    change = site.release().changes[-1]

    assert (change.number, change.title, change.labels) == (2, "Add a volume knob", (CUDA,))


def test_a_reland_through_a_proxy_has_the_originals_title_and_labels(site, project):
    added = project.commit("Add a volume knob (#2)", "knob.py")
    site.pull(2, added, title="Add a volume knob", labels=[CUDA])
    project.revert(added)
    site.pull(4, title="Knob, again", labels=[MPS])
    again = f"Add a volume knob (#5)\n\nghstack PR number: {PULL}/4 by @alice"
    site.pull(5, project.commit(again, "knob.py"), title="Add a volume knob")

    change = site.release().changes[-1]

    assert (change.number, change.title, change.labels) == (4, "Add a volume knob", (CUDA,))


def test_newcomers_are_told_from_veterans(site, project):
    for number, name in enumerate(["founder", "newcomer", "newcomer"], 2):
        site.pull(number, project.commit(f"A change (#{number})", by=name), by=name)

    assert [c.first_contribution for c in site.release().changes] == [False, True, False]


def test_a_path_limits_prs_and_pushed_commits_alike(site, project):
    site.pull(2, project.commit("Wide (#2)", [f"a/{n}.py" for n in range(101)] + ["pkg/z.py"]))
    site.pull(3, project.commit("Elsewhere (#3)", "a/0.py"))
    project.commit("Pushed", "pkg/y.py")

    assert verdicts(site.release(paths=("pkg",))) == [(2, "new"), ("Pushed", "new")]


def test_a_batch_that_times_out_is_halved(api, project):
    for number in range(2, 22):
        api.pull(number, project.commit(f"A change (#{number})"), labels=[CUDA])
    api.hub.faults.graphql_timeout(above=6)

    assert [change.labels for change in api.release().changes] == [(CUDA,)] * 20
    assert [step[1] for step in api.progress if step[0] == "Reading pull requests"][-1] == 20


def test_a_host_without_graphql_still_gives_labels(site, project):
    site.pull(2, project.commit("Add a knob (#2)"), labels=[CUDA])
    project.commit("Pushed")
    site.hub.faults.fail("POST */graphql", status=404, times=100)

    assert [change.labels for change in site.release().changes] == [(CUDA,), ()]


def test_without_a_clone_the_user_is_told_what_is_missed(api, project):
    project.revert(project.commit("Add a knob"), message="Unbreak the build")

    assert [verdict for _, verdict in verdicts(api.release())] == ["new", "new"]
    assert "file contents are not compared" in project.said[0]


def test_a_list_of_commits_that_falls_short_of_githubs_total_is_an_error(api, project, monkeypatch):
    project.commit("Add a knob")
    get = Client.get

    def miscounting(client, path, **params):
        answer = get(client, path, **params)
        return answer | {"total_commits": 2300} if "/compare/" in path else answer

    monkeypatch.setattr(Client, "get", miscounting)

    with pytest.raises(GitHubError, match=r"counts 2,300 commits .* listed only 1\."):
        api.release()


def test_a_long_history_with_no_release_needs_a_starting_point(api, project, monkeypatch):
    project.git("tag", "--delete", "v1.0.0")
    project.commit("Add a knob")
    assert verdicts(api.release(None)) == [("Start", "new"), ("Add a knob", "new")]

    monkeypatch.setattr("labelbot.github.comparisons.MAX_COMMITS_WITHOUT_BASELINE", 1)

    with pytest.raises(UsageError, match="Say where to start"):
        api.release(None)


def test_a_search_for_originals_that_is_cut_short_is_pointed_out(api, project, monkeypatch):
    for number in range(101):
        project.commit(f"Change {number}", "busy.py")
    project.on("release", at=project.first)
    project.commit("Hotfix")
    monkeypatch.setattr("labelbot.github.history.MAX_LATER_COMMITS", 100)

    assert verdicts(api.release("v1.0.0..release")) == [("Hotfix", "new")]
    assert "only in the 100 commits" in project.said[-1]


def test_a_wrong_name_is_told_from_a_wrong_repository(site, project):
    project.commit("Add a knob (#2)")

    with pytest.raises(UsageError, match="no tag, branch or commit named 'v9'"):
        site.release("v9..main")
    with pytest.raises(NotFound, match="octo/typo"):
        site.release(repo="octo/typo")


@pytest.mark.parametrize(("with_clone", "budget"), [(True, 40), (False, 70)])
def test_a_release_of_1400_prs_stays_within_its_budget(hub, project, with_clone, budget):
    """Rebased PRs cost the most, since each must be found before it can be read."""
    site = Site(hub, project, with_clone)
    for n in range(2, 1402):
        commit = project.commit(f"Change {n}", {"n.txt": str(n)}, by=f"person{n % 200}")
        site.pull(n, commit, by=f"person{n % 200}", labels=[CUDA])
    project.tag("v1.1.0")

    changes = site.release("v1.1.0").changes

    assert [(c.number, c.labels) for c in changes] == [(n, (CUDA,)) for n in range(2, 1402)]
    assert len(hub.requests) <= budget


def test_an_older_branchs_later_release_is_no_baseline(site, project):
    project.commit("Add a knob")
    project.tag("v1.1.0")
    project.on("1.0.x", at=project.first)
    project.commit("Mend the build")
    project.tag("v1.0.1")

    assert site.release("v1.1.0").old == "v1.0.0"
