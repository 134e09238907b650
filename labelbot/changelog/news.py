"""What is to be written into a changelog, before it takes the file's form."""

import re
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from labelbot.text.versions import Version, version_of


class Person(NamedTuple):
    login: str | None
    name: str | None


@dataclass(frozen=True)
class Item:
    """An entry."""

    text: str  # Markdown that is safe to publish, whose first line is a whole paragraph.
    numbers: tuple[int, ...] = ()
    commits: tuple[str, ...] = ()
    people: tuple[Person, ...] = ()
    diffs: tuple[str, ...] = ()
    scope: str | None = None  # Its area, for files that start an entry with that.
    tag: str | None = None  # As in `[BUGFIX]`.
    marked_breaking: bool = False  # Whether it must say so itself, since no heading does.


@dataclass(frozen=True)
class Edition:
    """The release whose section is written."""

    tag: str | None  # None while it is unreleased.
    previous: str | None  # The tag before it.
    day: date | None
    today: date  # For a file that dates its releases, when the release has no day.
    repository: str | None
    web_url: str = "https://github.com"

    @property
    def home(self) -> str | None:
        return self.repository and f"{self.web_url}/{self.repository}"

    @property
    def version(self) -> Version | None:
        return version_of(self.tag) if self.tag else None

    @property
    def number(self) -> str:
        """The tag as a heading spells it: `8.5.0` for `curl-8_5_0`."""
        if not (version := self.version):
            return self.tag or ""
        return re.sub(r"(?<=\d)_(?=\d)", ".", version.tag.removeprefix(version.lead))
