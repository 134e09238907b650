"""Generated projects that squash, merge, pick, revert, merge forward and release."""

import random
import re
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.history.project import Project
from tests.history.test_github import Site

PICKS = [
    "{title} (#{own})",
    "{title} (#{of}) (#{own})",
    "Backport PR #{of}: {title} (#{own})",
    "Backport of {title} into v{branch} (#{own})",
    "Take it (#{own})\n\n(cherry picked from commit {sha})",
    "Hotfix (#{own})",
]
FORWARD_PORTS = [PICKS[0], *PICKS[-2:]]
REVERTS = [
    'Revert "{title}" (#{own})\n\nThis reverts commit {sha}.',
    'Revert "{title} (#{of})" (#{own})',
    "Unbreak the build (#{own})",
]
RELANDS = ['Reapply "{title} (#{of})" (#{own})', "{title} (#{own})", "Back again (#{own})"]


@dataclass(eq=False)
class Work:
    """A change with files of its own, so that a commit's tree says whether it is in effect."""

    number: int
    title: str
    files: dict
    home: str  # The branch that it was made for.
    commits: set = field(default_factory=set)  # All that ever brought it, on any branch.
    reverts: set = field(default_factory=set)
    latest: dict = field(default_factory=dict)  # The last commit that brought it to each branch.

    def is_in(self, commit):
        return all(commit.tree.get(path) for path in self.files)


class Story:
    def __init__(self, project, seed, with_clues=False):
        """`with_clues` leaves out the wordings after which only a patch tells what a commit is."""
        self.with_clues = with_clues
        self.project, self.random, self.numbers = project, random.Random(seed), count(1)
        self.works, self.tags = [], {"v1.0.0": project.tip}
        self.releases = []  # Each as OLD and NEW.
        self.newest = {}  # The last tag of each release branch.
        self.bases = {}  # Where each release branch and main last met.
        self._open("1.0", "v1.0.0")

    def step(self):
        actions = {self.add: 6, self.pick: 5, self.revert: 3, self.reland: 2, self.hotfix: 2}
        actions |= {self.forward_port: 1, self.merge_forward: 3, self.patch: 3, self.minor: 1}
        self.random.choices([*actions], [*actions.values()])[0]()

    def add(self, branch="main"):
        number = next(self.numbers)
        files = {f"{name}{number}.py": [f"line of {number}"] for name in "ab"}
        work = Work(number, f"Make thing {number} work", files, branch)
        self.works.append(work)
        self.project.on(branch)
        if self.random.random() < 0.6:
            return self._land(work, f"{work.title} (#{number})")
        self.project.on(f"pull-{number}")
        work.commits |= {self.project.commit(f"Edit {p}", {p: files[p]}).sha for p in files}
        self.project.on(branch)
        subject = f"Merge pull request #{number} from alice/pull-{number}\n\n{work.title}"
        return self._land(work, subject, merging=self.project.tips[f"pull-{number}"])

    def hotfix(self):
        self.add(self._branch())

    def pick(self):
        branch = self._branch()
        if work := self._choose(has="main", lacks=branch):
            self._land(work, self._words(PICKS, work, "main", branch), "pickbot")

    def forward_port(self):
        branch = self._branch()
        if (work := self._choose(has=branch, lacks="main")) and "main" not in work.latest:
            self._land(work, self._words(FORWARD_PORTS, work, branch, "main"))

    def revert(self):
        branch = self.random.choice(["main", "main", self._branch()])
        if work := self._choose(has=branch):
            message = self._words(REVERTS, work, branch, branch)
            work.reverts.add(self.project.commit(message, {path: [] for path in work.files}).sha)

    def reland(self):
        if (work := self._choose(lacks="main")) and "main" in work.latest:
            self._land(work, self._words(RELANDS, work, "main", "main"))

    def merge_forward(self):
        branch, project = self._branch(), self.project
        base, ours, theirs = self.bases[branch], project.tips["main"], project.tips[branch]
        taken = [w for w in self.works if w.is_in(ours) == w.is_in(base) != w.is_in(theirs)]
        # Nobody would let a merge silently undo what main itself has done since they met.
        is_touched = (
            w.latest.get("main") not in (None, w.latest.get(f"{branch} base")) for w in taken
        )
        revives = (work.is_in(theirs) and "main" in work.latest for work in taken)
        if base is theirs or any(is_touched) or any(revives):
            return
        project.on("main")
        files = {path: theirs.tree[path] for work in taken for path in work.files}
        number = self.random.choice(["", f" (#{next(self.numbers)})"])
        project.commit(f"Merge {branch} into main{number}", files, "maintainer", theirs)
        for work in taken:
            work.latest["main"] = work.latest[branch]
        self._meet(branch)

    def patch(self):
        branch = self._branch()
        old = self.newest[branch]
        if self.tags[old] is not self.project.tips[branch]:
            self._release(old, f"v{branch[:-1]}{int(old.rpartition('.')[2]) + 1}", branch)

    def minor(self):
        version = f"1.{len(self.newest)}"
        self._release([*self.newest.values()][-1], f"v{version}.0", "main")
        self._open(version, f"v{version}.0")

    def read(self, old, new):
        self.project.said.clear()
        return self.project.release(f"{old}..{new}").changes

    def _open(self, version, tag):
        branch = f"{version}.x"
        self.project.on(branch, at=self.project.tips["main"])
        self.newest[branch] = tag
        for work in (each for each in self.works if "main" in each.latest):
            work.latest[branch] = work.latest["main"]
        self._meet(branch)

    def _meet(self, branch):
        self.bases[branch] = self.project.tips[branch]
        for work in self.works:
            work.latest[f"{branch} base"] = work.latest.get(branch)

    def _release(self, old, new, branch):
        self.tags[new] = self.project.tips[branch]
        self.project.tag(new, self.tags[new])
        self.releases.append((old, new))
        if branch != "main":
            self.newest[branch] = new

    def _branch(self):
        return self.random.choice([*self.newest][-2:])

    def _choose(self, has=None, lacks=None):
        tips = self.project.tips
        works = [w for w in self.works if not has or w.is_in(tips[has])]
        works = [w for w in works if not lacks or not w.is_in(tips[lacks])]
        return self.random.choice(works[-4:]) if works else None

    def _words(self, forms, work, source, branch):
        self.project.on(branch)
        words = {"title": work.title, "of": work.number, "sha": work.latest[source].sha}
        forms = forms[:-1] if self.with_clues else forms
        return self.random.choice(forms).format(own=next(self.numbers), branch=branch, **words)

    def _land(self, work, message, by="alice", merging=None):
        commit = self.project.commit(message, work.files, by, merging)
        work.commits.add(commit.sha)
        work.latest[self.project.branch] = commit


@contextmanager
def new_story(seed):
    with tempfile.TemporaryDirectory() as directory:
        yield Story(Project(Path(directory) / "widgets"), seed)


def check_announced_once(seed):
    with new_story(seed) as story:
        for _ in range(40):
            story.step()
        story.minor()
        for old, new in story.releases:
            changes = story.read(old, new)
            in_range = story.project.git("rev-list", f"{old}..{new}").split()
            assert sorted(sha for each in changes for sha in each.commits) == sorted(in_range)
            announced = [each for each in changes if each.status.shipped]
            for work in story.works:
                had, has = work.is_in(story.tags[old]), work.is_in(story.tags[new])
                entries = [each for each in announced if work.commits.intersection(each.commits)]
                undoing = [each for each in announced if work.reverts.intersection(each.commits)]
                is_back = has and not had and not entries and work.reverts
                if is_back:  # Only OLD's branch reverted it, and no commit here can say so.
                    assert any("is back" in each for each in story.project.said), (
                        old,
                        new,
                        work.title,
                    )
                else:
                    assert len(entries) == (has and not had), (old, new, work.title)
                assert len(undoing) <= (had and not has), (old, new, work.title)
            known = {sha for work in story.works for sha in work.commits | work.reverts}
            assert all(known.intersection(each.commits) for each in announced), (old, new)


def check_stable(seed):
    with new_story(seed) as story:
        at_the_time = {}
        for step in range(45):
            story.step()
            if step < 30 and story.releases and story.releases[-1] not in at_the_time:
                at_the_time[story.releases[-1]] = story.read(*story.releases[-1])
        right = {sha: work.number for work in story.works for sha in work.commits}
        for ends, changes in at_the_time.items():
            now = {sha: each for each in story.read(*ends) for sha in each.commits}
            for then, sha in ((each, sha) for each in changes for sha in each.commits):
                assert now[sha].status == then.status, (*ends, then.title)
                if sha in right and then.number == right[sha]:
                    credit = now[sha].number, now[sha].author_name
                    assert credit == (then.number, then.author_name), (*ends, then.title)


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6))
def test_along_a_chain_of_releases_each_change_in_effect_is_announced_once(seed):
    check_announced_once(seed)


@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6))
def test_what_happens_after_a_tag_changes_no_status_and_no_credit_that_was_right(seed):
    check_stable(seed)


@pytest.mark.parametrize("seed", [2, 22])
def test_a_clone_and_the_api_agree(hub, project, seed):
    story, site = Story(project, seed, with_clues=True), Site(hub, project, with_clone=False)
    for _ in range(35):
        story.step()
    story.minor()
    for commit in project.commits:
        subject = commit.message.partition("\n")[0]
        if match := re.fullmatch(r"(.*) \(#(\d+)\)", subject):
            site.pull(int(match[2]), commit, title=match[1])
        elif match := re.match(r"Merge pull request #(\d+)", subject):
            site.pull(int(match[1]), commit, title=commit.message.partition("\n\n")[2])

    for old, new in story.releases:
        found = story.read(old, new), site.release(f"{old}..{new}").changes
        offline, online = ([(c.number, c.commits) for c in e if c.status.shipped] for e in found)
        assert online == offline, (old, new)
