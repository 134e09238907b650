"""The notes as Markdown."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent
from typing import NamedTuple
from urllib.parse import quote

from labelbot.config.root import Config
from labelbot.model.change import Change, Release
from labelbot.notes.contributors import author_of, contributors, credit
from labelbot.notes.outline import Entry, Part, outline
from labelbot.notes.sections import plain
from labelbot.notes.version import is_released, next_version
from labelbot.text.markdown import code, escape, link

UNRELEASED = "Unreleased"
ITEM = "- "
FOLD_END = "</details>"
FOOTER = "compare"  # The key of the last block, whose one line stands in place of a heading.


class KeyedLine(NamedTuple):
    """A list item or a paragraph. By its key, a draft knows it from one run to the next."""

    key: str
    text: str
    optional: bool = False  # Whether it may be left out when there is no room.


class Block(NamedTuple):
    """A heading, and the lines between it and the next one."""

    key: str
    heading: str  # Empty for what precedes the first heading.
    lines: Sequence[KeyedLine] = ()
    parent: str = ""  # The key of the block that this one is a subsection of.
    fold_after: int = 0


def render(release: Release, config: Config) -> str:
    """Return a whole document for a categorized release."""
    parts = outline(release, config)
    top = []
    if not is_released(release) and (version := next_version(release)):
        top.append(KeyedLine("version", f"Proposed version: {escape(version)}"))
    if 0 < config.notes.contents_after < sum(part.size for part in parts) and len(parts) > 1:
        top += _contents(parts, heading(release))
    title = Block("title", f"# {heading(release)}", top)
    return join([title, *Writer(release, config).blocks(parts)])


def heading(release: Release) -> str:
    if not release.new or not is_released(release):
        return UNRELEASED if release.new or release.old else "Release notes"
    return escape(f"{release.new} ({release.date})" if release.date else release.new)


def join(blocks: Iterable[Block]) -> str:
    paragraphs = []
    for block in blocks:
        texts = [line.text for line in block.lines]
        items = [text for text in texts if text.startswith(ITEM)]
        paragraphs += [block.heading, *(text for text in texts if not text.startswith(ITEM))]
        if 0 < block.fold_after < len(items):
            paragraphs += [fold_start(len(items)), "\n".join(items), FOLD_END]
        else:
            paragraphs.append("\n".join(items))
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def fold_start(count: int) -> str:
    return f"<details><summary>{count} changes</summary>"


def compare_url(release: Release) -> str | None:
    if not (release.repository and release.old):
        return None
    span = "...".join(end.removeprefix("origin/") for end in (release.old, release.new or "HEAD"))
    return f"{release.web_url}/{release.repository}/compare/{quote(span, errors='surrogateescape')}"


class Writer:
    """Writes everything below the title. `level` is that of the sections' headings.

    On GitHub's own pages `#123` is a link already, so `on_github` saves the room.
    """

    def __init__(
        self, release: Release, config: Config, *, level: int = 2, on_github: bool = False
    ) -> None:
        self._release, self._options = release, config.notes
        self._hashes, self._on_github = "#" * level, on_github
        self._home = release.repository and f"{release.web_url}/{release.repository}"
        self._home_is_plain = link("", self._home) == f"[]({self._home})"

    def blocks(self, parts: list[Part]) -> list[Block]:
        blocks = [block for part in parts for block in self._part(part)]
        if not parts:
            blocks.append(Block("", "", [KeyedLine("empty", "There are no changes to announce.")]))
        if self._options.contributors:
            blocks += self._contributors()
        if url := compare_url(self._release):
            span = escape(f"{self._release.old}...{self._release.new or 'HEAD'}")
            blocks.append(Block(FOOTER, f"**Full changelog:** {link(span, url)}"))
        return blocks

    def entry(self, entry: Entry) -> str:
        """Return what follows an entry's bullet. Its further lines, if it has any, are indented."""
        details = list(map(self._reference, entry.changes))
        if self._options.diff_ids:
            details += (escape(diff) for change in entry.changes for diff in change.diffs)
        if self._options.authors:
            details += map(credit, filter(None, map(author_of, entry.changes)))
        text, newline, more = (entry.markdown or "Untitled").partition("\n")
        listed = ", ".join(dict.fromkeys(filter(None, details)))
        first = f"{text} ({listed})" if listed else text
        return first + newline + indent(more, " " * len(ITEM)) if newline else first

    def _part(self, part: Part) -> Iterator[Block]:
        key, title = f"#{plain(part.title)}", f"{self._hashes} {_title(part.title)}"
        fold_after = 0 if part.urgent else self._options.fold_after
        if part.groups[0].title:
            yield Block(key, title)
        for group in part.groups:
            droppable = self._on_github and not part.urgent
            lines = [
                KeyedLine(entry.key, ITEM + self.entry(entry), droppable and not _is_urgent(entry))
                for entry in group.entries
            ]
            if group.title:
                subtitle = f"{self._hashes}# {_title(group.title)}"
                yield Block(f"{key}/{plain(group.title)}", subtitle, lines, key, fold_after)
            else:
                yield Block(key, title, lines, "", fold_after)

    def _contributors(self) -> Iterator[Block]:
        people = contributors(self._release)
        if people.everyone:
            thanks = f"Thanks to {', '.join(map(credit, people.everyone))}."
            yield Block(
                "people", f"{self._hashes} Contributors", [KeyedLine("thanks", thanks, True)]
            )
        newcomers = []
        for person, change in people.first_time.items():
            where = f" in {reference}" if (reference := self._reference(change)) else ""
            newcomers.append(KeyedLine(f"new {person}", f"{ITEM}{credit(person)}{where}", True))
        if newcomers:
            yield Block("new", f"{self._hashes}# First-time contributors", newcomers, "people")

    def _reference(self, change: Change) -> str:
        if change.number is not None:
            if self._on_github:
                return f"#{change.number}"
            usual = self._home and f"{self._home}/pull/{change.number}"
            if self._home_is_plain and change.url in (None, usual):
                return f"[#{change.number}]({usual})"
            return link(f"#{change.number}", change.url or usual)
        if not change.commits:
            return ""
        commit = change.commits[0]
        if self._on_github:
            return escape(commit[:10])
        return link(code(commit[:7]), self._home and f"{self._home}/commit/{commit}")


def _is_urgent(entry: Entry) -> bool:
    return any(change.urgent_kind for change in entry.changes)


def _title(title: str) -> str:
    return re.sub(r"(?<= )#+$", r"\\\g<0>", escape(title))  # Closing hashes would be dropped.


def _contents(parts: list[Part], title: str) -> Iterator[KeyedLine]:
    used: Counter[str] = Counter()

    def anchor(text: str) -> str:
        """GitHub's: lower case, without punctuation, and numbered when it repeats."""
        slug = re.sub(r"[^\w\- \ufe0f]", "", " ".join(text.lower().split())).replace(" ", "-")
        used[slug] += 1
        return slug if used[slug] == 1 else f"{slug}-{used[slug] - 1}"

    anchor(title)
    for index, part in enumerate(parts):
        text = f"- [{escape(part.title)}](#{quote(anchor(part.title))}) ({part.size})"
        yield KeyedLine(f"contents {index}", text)
        for group in part.groups:
            anchor(group.title or "")
