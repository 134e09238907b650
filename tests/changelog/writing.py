"""Writing small releases into changelogs, without a file or a command."""

from dataclasses import replace
from datetime import date

from labelbot.changelog.memory import Memory
from labelbot.config.root import Config
from labelbot.notes.changelog import with_section
from tests.notes.samples import FEATURE, FIX, change, release

URL = "https://github.com/octo/widgets"
LID = change(2, "Add a lid", FEATURE, author="ann", author_name="Ann Lee", commits=("abc1234def",))
LEAK = change(3, "Stop a leak", FIX, author="bob", author_name="Bob Ray", commits=("bcd2345efa",))


class File:
    """A changelog, and what one machine remembers of writing to it."""

    def __init__(self, text, name="CHANGELOG.md"):
        self.text, self.name, self.memory, self.remarks = text, name, Memory(), ""

    def write(self, *changes, day="2025-06-15", config=None, **more):
        notes = replace(release(*changes, config=config, **more), date=day)
        notes = replace(notes, tagged=notes.new != "HEAD")
        update = with_section(
            self.text, self.name, notes, config or Config(), self.memory, date(2025, 7, 1)
        )
        self.text, self.memory, self.remarks = update.text, update.memory, " ".join(update.remarks)
        return self.text

    def edit(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new)
        return self.text

    def forget(self):
        self.memory = Memory()


def added(before, *changes, name="CHANGELOG.md", **more):
    """Return the changelog with the release, having checked that a second run changes nothing."""
    file = File(before, name)
    after = file.write(*(changes or [LID]), **more)
    assert file.write(*(changes or [LID]), **more) == after
    file.forget()
    assert file.write(*(changes or [LID]), **more) == after
    return after
