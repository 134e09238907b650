"""Our section of a draft release as people left it, and the record of what we last wrote there.

The record holds a checksum of each row of ours. A row that still has it is ours to change. Any
other is a person's, and a checksum that no row has means that someone reworded or deleted it.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from labelbot.drafts.recognize import Written, recognize, written_of
from labelbot.drafts.references import change_of, is_change
from labelbot.drafts.rows import Row, join_rows, split_rows
from labelbot.model.errors import UsageError
from labelbot.model.stored import dump, load
from labelbot.notes.packing import pack, unpack
from labelbot.text.markdown import one_line
from labelbot.text.markers import marker

START = marker("notes")
RECORD_FORMAT = 1
_MOST_NOTES = 200
# In a note's code block, these would be indented further.
_START = re.compile(rf"^ ?{START} *$", re.MULTILINE)
_END = re.compile(r"^ ?<!-- labelbot:notes-end(?: ([\w+/=\s]*)-->|.*)", re.MULTILINE)
_WARNINGS_START = "<!-- labelbot:warnings (readers do not see this comment)"
_WARNINGS = re.compile(rf"^{re.escape(_WARNINGS_START)}\r?\n((?:Warning: .*\n)+)-->", re.MULTILINE)


@dataclass(frozen=True)
class Course:
    """What a draft was last written for. The first release recorded none of it."""

    branch: str | None = None
    package: str | None = None
    since: str | None = None  # The release before it.
    target: str | None = None  # These two as we set them. Any other value is a person's.
    name: str | None = None
    tag_is_chosen: bool = False  # By a person, so the server no longer proposes one.


@dataclass
class Page:
    """Entries go by their keys here. A key tells a change, and which of its notes is meant."""

    before: str  # The text above our section.
    after: str = ""
    rows: list[Row] = field(default_factory=list)
    warnings: tuple[str, ...] = ()  # Written where the draft's editor sees them.
    lacks_record: bool = False  # Then every row is a person's, until `recover` says otherwise.
    deleted: set[str] = field(default_factory=set)  # Keys that must not come back.
    folded: set[str] = field(default_factory=set)  # The sections whose lists we folded.
    notes: dict[str, str] = field(default_factory=dict)  # How each entry's note began.
    absorbed: dict[str, list[str]] | None = None  # The changes merged into each entry, if known.
    checksums: dict[str, int] = field(default_factory=dict)  # Of the rows that we last wrote.
    proposed_tag: str | None = None  # The server's last choice, in a draft that it keeps.
    course: Course = Course()

    @property
    def keys(self) -> set[str]:
        return {key for row in self.rows for key in row.homes}

    @property
    def changes(self) -> set[str]:
        """The keys of the changes that it lists, or did until a person deleted them."""
        keys = self.keys | self.deleted
        keys |= {key for each in keys for key in (self.absorbed or {}).get(each, ())}
        return set(filter(is_change, map(change_of, keys)))

    @property
    def is_untouched(self) -> bool:
        """Whether nobody has written in it, or deleted from it."""
        ours = all(row.homes and not row.edited for row in self.rows if row.text[0] != "<")
        return ours and not (self.before.strip() or self.after.strip() or self.deleted)

    def text(self) -> str:
        """Return the section without its hidden comments, and the text around it."""
        return f"{self.before}{join_rows(self.rows)}{self.after}".strip() + "\n"

    def body(self) -> str:
        end = marker(f"notes-end {pack(self._record())}")
        pieces = (START, _warnings_comment(self.warnings), join_rows(self.rows), end)
        return self.before + "\n\n".join(filter(None, pieces)) + self.after

    def _record(self) -> dict[str, Any]:
        written = written_of(self.rows)
        homes = [(each, *next(iter(each.homes.items()))) for each in written]
        return {
            "format": RECORD_FORMAT,
            "rows": [(key, each.checksum, home, each.edited) for each, key, home in homes],
            "joined": {key: each.homes for each, key, _ in homes if len(each.homes) > 1},
            "deleted": sorted(self.deleted),
            "folded": sorted(self.folded),
            "notes": self._notes_to_record(),
            "absorbed": self.absorbed,
            "proposed_tag": self.proposed_tag,
            "course": dump(self.course),
        }

    def _notes_to_record(self) -> dict[str, str]:
        """Return each entry's note, but in a large draft none that its row's checksum gives away.

        That is a change's only note, while nobody has edited it. The record counts towards the
        size limit, and those would crowd out the entries themselves.
        """
        keys = (self.keys | self.deleted) & self.notes.keys()
        if len(keys) > _MOST_NOTES:
            notes_of = Counter(map(change_of, keys))
            unedited = {row.key for row in self.rows if not row.edited}
            keys = {key for key in keys if key not in unedited or notes_of[change_of(key)] > 1}
        return {key: self.notes[key] for key in sorted(keys)}


def read_page(body: str) -> Page:
    """Read a draft's body. One that has no section of ours gets an empty one at its end."""
    start = _START.search(body.replace("\r", " "))
    end = _END.search(body, start.end() if start else 0)
    if not (start or end):
        body = _WARNINGS.sub("", body)
        return Page(f"{body.rstrip()}\n\n", lacks_record=True) if body.strip() else Page("")
    section = body[start.end() if start else 0 : end.start() if end else None]
    before, after = body[: start.start()] if start else "", body[end.end() :] if end else ""
    warnings = tuple("".join(_WARNINGS.findall(section)).splitlines())
    rows = split_rows(_WARNINGS.sub("", section))
    try:
        page, written = _from_record(unpack(end[1] or "" if end else ""))
    except (ValueError, LookupError, TypeError, AttributeError):
        return Page(before, after, rows, warnings, lacks_record=True)
    page.before, page.after, page.rows, page.warnings = before, after, rows, warnings
    mark_ours(page, written)
    return page


def mark_ours(page: Page, written: list[Written]) -> None:
    """Give the page's rows the keys that they were written with. What is gone was deleted."""
    for key in recognize(page.rows, written, page.notes):
        page.deleted |= {key, *(page.absorbed or {}).get(key, ())}


def _from_record(record: Any) -> tuple[Page, list[Written]]:
    """The first release's records have no `joined`, `notes`, `absorbed` or `course`."""
    if record["format"] != RECORD_FORMAT:
        raise UsageError("A newer labelbot wrote this draft. Upgrade to update it.")
    joined, absorbed = record.get("joined", {}), record.get("absorbed")
    written = [
        Written(_texts(joined.get(key, {key: home})), int(checksum), bool(edited))
        for key, checksum, home, edited in record["rows"]
    ]
    page = Page(
        "",
        deleted=set(map(str, record["deleted"])),
        folded=set(record["folded"]),
        notes=_texts(record.get("notes", {})),
        absorbed=absorbed and {key: list(map(str, keys)) for key, keys in absorbed.items()},
        checksums={str(key): int(checksum) for key, checksum, *_ in record["rows"]},
        proposed_tag=record["proposed_tag"],
        course=load(Course, record.get("course")) or Course(),
    )
    return page, written


def _texts(mapping: dict[Any, Any]) -> dict[str, str]:
    return {str(key): str(value) for key, value in mapping.items()}


def _warnings_comment(warnings: tuple[str, ...]) -> str:
    # A warning quotes titles, which must neither end the comment nor start another.
    lines = [one_line(each).replace("<", "‹").replace(">", "›") for each in warnings]
    return "\n".join([_WARNINGS_START, *lines, "-->"]) if lines else ""
