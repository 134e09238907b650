"""A PR that adds its own line to the changelog has its entry, whatever that line cites."""

from dataclasses import replace

import pytest

from labelbot.config.root import Config
from labelbot.notes.categorize import categorize
from labelbot.tasks.notes.changelog import plan_changelog
from tests.history.project import Project

OLD = "## 1.0.0\n\n- A kettle (#1)\n"
WHISTLE = "- The kettle now whistles, see #90"


def pending(*lines):
    return "\n".join(["## Unreleased", "", *lines, *[""] * bool(lines), OLD])


class Kettle(Project):
    @property
    def file(self):
        return self.directory / "CHANGELOG.md"

    def land(self, title, *lines):
        """Land a change that leaves these lines under Unreleased."""
        self.file.write_text(pending(*lines))
        return self.commit(title, {"CHANGELOG.md": pending(*lines)})

    def write(self, given="v1.0.0..main", **request):
        release = replace(categorize(self.release(given, **request), Config()), date=None)
        plan = plan_changelog(self.file, release, Config())
        self.told = " ".join(plan.write())
        assert not plan_changelog(self.file, release, Config()).changes
        return self.file.read_text()


@pytest.fixture
def kettle(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    project = Kettle(tmp_path / "widgets")
    project.land("Start a changelog")
    project.tag("v1.0.0")
    return project


def test_its_line_moves_into_the_release_and_stands_for_it(kettle):
    kettle.land("Add sound (#2)", WHISTLE)
    kettle.commit("Add a lid (#3)")

    text = kettle.write(tag="v1.1.0")

    assert text == f"## Unreleased\n\n## 1.1.0\n\n{WHISTLE}\n- Add a lid (#3)\n\n{OLD}"
    assert "has for #2." in kettle.told


def test_it_gets_no_second_entry_under_unreleased(kettle):
    kettle.land("Add sound (#2)", WHISTLE)

    assert kettle.write() == pending(WHISTLE)


def test_a_pr_that_rewords_or_moves_a_line_does_not_take_it_over(kettle):
    kettle.land("Add sound (#2)", WHISTLE)
    kettle.land("Add a scale (#3)", WHISTLE, "- It weighs")
    reworded = WHISTLE.replace("now", "loudly")
    kettle.land("Add a lid (#4)", "- It weighs", reworded)

    assert kettle.write() == pending("- It weighs", reworded, "- Add a lid (#4)")


def test_a_line_may_be_reworded_before_it_is_committed(kettle):
    kettle.land("Add sound (#2)", WHISTLE)
    kettle.file.write_text(reworded := pending(WHISTLE.replace("now", "loudly")))

    assert kettle.write() == reworded


def test_the_title_stands_in_once_the_line_is_gone(kettle):
    kettle.land("Add sound (#2)", WHISTLE)
    kettle.file.write_text(pending())

    assert kettle.write() == pending("- Add sound (#2)")


def test_a_line_from_after_the_release_stays_under_unreleased(kettle):
    kettle.commit("Add a lid (#2)")
    kettle.tag("v1.1.0")
    kettle.land("Add sound (#3)", WHISTLE)

    text = kettle.write("v1.0.0..v1.1.0")

    assert text == f"## Unreleased\n\n{WHISTLE}\n\n## 1.1.0\n\n- Add a lid (#2)\n\n{OLD}"


@pytest.mark.parametrize("line", ["- A lid (#2)", "- Add a lid"])
def test_a_pr_that_writes_the_line_of_another_still_gets_its_own(kettle, line):
    kettle.commit("Add a lid (#2)")
    kettle.land("Add sound (#3)", line)

    assert kettle.write() == pending(line, "- Add sound (#3)")


def test_a_backport_is_listed_though_its_line_stays_under_unreleased(kettle):
    kettle.land("Add sound (#2)", WHISTLE)
    kettle.file.write_text(pending(WHISTLE).replace(OLD, f"## 2.0.0\n\n- An urn (#9)\n\n{OLD}"))

    text = kettle.write(tag="v1.0.1")

    assert text.startswith(f"## Unreleased\n\n{WHISTLE}\n")
    assert "## 1.0.1\n\n- Add sound (#2)\n" in text
