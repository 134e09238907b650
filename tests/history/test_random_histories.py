"""On any history of changes, cherry-picks, reverts and relands, the notes match the files."""

import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.history.project import Project

PATHS = ["a.py", "b.py", "c.py"]
FILES = st.sets(st.sampled_from(PATHS), min_size=1, max_size=2).map(sorted)
PICKS = ["{title} (#{own})", "Hotfix", "Backport PR #{of}: {title}", "Take it\n\n{trailer}"]
REVERTS = ['Revert "{title}" (#{own})', "Revert #{of}", "Unbreak the build (#{own})", None]
RELANDS = ['Reapply "{title}" (#{own})', "{title} (#{of})", "{title} (Try 2)", "Back again"]
STEPS = st.tuples(
    st.sampled_from(["add", "add", "toggle", "toggle", "pick"]),
    st.integers(0, 3),  # Which change.
    st.integers(0, 3),  # Which wording.
    FILES,
)


class Story:
    """Each change adds lines of its own, so the files of a branch say which changes it has."""

    def __init__(self, directory):
        self.project, self.changes, self.numbers = Project(directory), [], iter(range(1, 1000))
        self.project.commit("Create the files", PATHS)
        self.landed = {}  # The last commit that brought each change to each branch.

    def has(self, branch, change):
        tree = self.project.tips[branch].tree
        return all(new[-1] in tree.get(path, ()) for path, (_, new) in change.edits.items())

    def step(self, action, which, wording, files):
        project, own = self.project, next(self.numbers)
        if action == "add" or not self.changes:
            project.on("main")
            self.changes.append(project.commit(f"Change number {own} here (#{own})", files))
            self.landed["main", self.changes[-1]] = self.changes[-1]
            return
        change = self.changes[-1 - which % len(self.changes)]
        title, _, number = change.message.rstrip(")").partition(" (#")
        trailer = f"(cherry picked from commit {change.sha})"
        words = {"title": title, "of": number, "own": own, "trailer": trailer}
        branch = "release" if action == "pick" and "release" in project.tips else "main"
        project.on(branch)
        if self.has(branch, change):
            if branch == "main" or (branch, change) in self.landed:
                message = REVERTS[wording] and REVERTS[wording].format(**words)
                project.revert(self.landed[branch, change], message=message)
        elif branch == "main" or self.is_only_on_main(change):
            message = (RELANDS if branch == "main" else PICKS)[wording].format(**words)
            self.landed[branch, change] = project.pick(change, message)

    def is_only_on_main(self, change):
        return change not in self.before_cut and self.has("main", change)

    def cut(self):
        self.project.on("main")
        self.project.on("release")
        self.before_cut = list(self.changes)


@settings(max_examples=50, deadline=None, derandomize=True, database=None)
@given(st.lists(STEPS, max_size=3), st.lists(STEPS, min_size=4, max_size=14))
def test_the_notes_announce_exactly_what_differs_between_the_releases(before_cut, after_cut):
    with tempfile.TemporaryDirectory() as directory:
        story = Story(Path(directory) / "widgets")
        for step in before_cut:
            story.step(*step)
        story.cut()
        for step in after_cut:
            story.step(*step)
        changes = story.project.release("release..main").changes
        in_range = story.project.git("rev-list", "release..main").split()

    assert sorted(sha for change in changes for sha in change.commits) == sorted(in_range)
    differing = [c for c in story.changes if story.has("main", c) != story.has("release", c)]
    announced = [change for change in changes if change.status.shipped]
    assert len(announced) == len(differing)
    for change in differing:
        if story.has("main", change):
            assert any(story.landed["main", change].sha in each.commits for each in announced)
