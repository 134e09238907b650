"""Bringing a release's section up to date without losing a line that a person wrote.

Only what we remember having written is ever replaced or removed. An entry in other words is known
by the PR that it cites.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from labelbot.changelog.blocks import Kind
from labelbot.changelog.citations import cited_commits, cited_numbers
from labelbot.changelog.entry_form import shape_of
from labelbot.changelog.page import Page, Path, Piece, is_ending
from labelbot.changelog.section_form import is_about_people

_SIMILAR = 0.65  # The share of their words that two texts have in common.


class Written(NamedTuple):
    """A piece that we wrote, and where."""

    text: str
    path: Path


@dataclass
class Outcome:
    written: list[Written] = field(default_factory=list)
    # Each list names changes by their keys, or entries that cite none by their text.
    reworded: list[str] = field(default_factory=list)
    elsewhere: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)


class Citations:
    """`keys` gives a change's key for each PR number and short commit id that stands for it."""

    def __init__(self, keys: Mapping[str, str], repository: str | None) -> None:
        self._keys, self._repository = keys, repository
        self._found: dict[str, list[str]] = {}

    def of(self, text: str, path: Path) -> list[str]:
        """Return the changes that a text cites. Its own comes first: others are older."""
        if text not in self._found:
            numbers = sorted(cited_numbers(text, self._repository), reverse=True)
            cited = [*map(str, numbers), *cited_commits(text)]
            self._found[text] = [self._keys[each] for each in cited if each in self._keys]
        return [] if any(map(is_about_people, path)) else self._found[text]

    def own(self, text: str, path: Path) -> str | None:
        return next(iter(self.of(text, path)), None)


class Merge:
    def __init__(self, page: Page, earlier: Sequence[Written], citations: Citations) -> None:
        self._page, self._citations = page, citations
        self._earlier = dict(earlier)
        self._earlier_keys = {citations.own(*each) for each in earlier} - {None}
        self.outcome = Outcome()

    def apply(self, wanted: Sequence[Piece], honour_deletions: bool) -> Outcome:
        pieces = [each for each in wanted if each.kind is not Kind.HEADING]
        found = self._counterparts(pieces)
        taken = set(found.values())
        gone = self._earlier_keys - {k for each in self._page.pieces for k in self._cited(each)}
        known_headings = len(self._page.new_headings)
        for piece in list(self._page.pieces):
            if piece.kind is not Kind.HEADING and self._is_ours(piece) and piece not in taken:
                self._page.remove(piece)
        previous = None
        for piece in pieces:
            key = self._citations.own(piece.text, piece.path)
            had_it = piece.text in self._earlier or key in gone
            if piece in found:
                placed = self._update(piece, found[piece], wanted, previous)
            elif had_it and honour_deletions:
                self.outcome.deleted += [key or piece.text] * (piece.kind is Kind.ITEM)
                self.outcome.written.append(Written(piece.text, piece.path))
                continue
            else:
                placed = self._add(piece, wanted, previous)
            # A person's entries have an order of their own, so new ones follow them all.
            was_ours = had_it or key in self._earlier_keys
            is_alike = placed.kind is piece.kind and (piece.kind is not Kind.ITEM or was_ours)
            previous = placed if is_alike or placed.text == piece.text else None
        new = self._page.new_headings[known_headings:]
        self.outcome.written += [Written(each.text, each.path) for each in new]
        self._page.drop_empty_headings(set(self._earlier))
        left = (each for each in self._page.pieces if each.kind is Kind.HEADING)
        self.outcome.written += [Written(e.text, e.path) for e in left if self._is_ours(e)]
        return self.outcome

    def _add(self, piece: Piece, wanted: Sequence[Piece], previous: Piece | None) -> Piece:
        if piece is wanted[-1] and is_ending(piece):
            placed = self._page.append(piece)
        else:
            placed = self._page.add(piece, wanted, previous)
        self.outcome.written.append(Written(placed.text, placed.path))
        return placed

    def _update(
        self, piece: Piece, old: Piece, wanted: Sequence[Piece], previous: Piece | None
    ) -> Piece:
        key = self._citations.own(piece.text, piece.path)
        in_place = old.path == piece.path or old.kind is not Kind.ITEM
        if not in_place and piece.path and (heading := self._page.find_heading(piece.path)):
            in_place = old.path == heading.path
        is_ours = self._is_ours(old)
        if is_ours and not in_place and self._earlier[old.text] == old.path:
            self._page.remove(old)
            return self._add(piece, wanted, previous)
        if is_ours:
            self.outcome.written.append(Written(piece.text, self._earlier[old.text]))
            old.lines = old.lines if old.text == piece.text else piece.lines
        elif piece.text in self._earlier or key in self._earlier_keys:
            self.outcome.written.append(Written(piece.text, piece.path))
        if old.kind is Kind.ITEM and old.text != piece.text:
            self.outcome.reworded.append(key or piece.text)
        elif not in_place:
            self.outcome.elsewhere.append(key or piece.text)
        return old

    def _counterparts(self, wanted: Sequence[Piece]) -> dict[Piece, Piece]:
        """Find for each piece the same text, else an entry for its change, else similar words."""
        free = [each for each in self._page.pieces if each.kind is not Kind.HEADING]
        by_text: dict[str, list[Piece]] = {}
        for each in free:
            by_text.setdefault(each.text, []).append(each)
        found = {}
        for piece in wanted:
            if same := by_text.get(piece.text):
                found[piece] = next((each for each in same if each.path == piece.path), same[0])
                same.remove(found[piece])
        taken = set(found.values())
        by_key: dict[str, list[Piece]] = {}
        for each in (each for each in free if each not in taken):
            for key in self._cited(each):
                by_key.setdefault(key, []).append(each)
        uncited = {e: _words(e) for e in free if e not in taken and not self._cites_any(e)}
        for piece in (each for each in wanted if each not in found):
            own = self._citations.own(piece.text, piece.path) if piece.kind is Kind.ITEM else None
            # One entry of a person's may stand for several changes.
            citing = [e for e in by_key.get(own or "", ()) if not (e in taken and self._is_ours(e))]
            if match := next(iter(citing), None) or _similar(piece, uncited):
                found[piece] = match
                taken.add(match)
                uncited.pop(match, None)
        return found

    def _is_ours(self, piece: Piece) -> bool:
        return piece.text in self._earlier

    def _cited(self, piece: Piece) -> list[str]:
        """An introduction may mention a PR without being its entry."""
        if piece.kind is not Kind.ITEM:
            return []
        cited = self._citations.of(piece.text, piece.path)
        return cited[:1] if self._is_ours(piece) else cited

    def _cites_any(self, piece: Piece) -> bool:
        about_people = any(map(is_about_people, piece.path))
        return piece.kind is Kind.ITEM and not about_people and bool(cited_numbers(piece.text))


def _similar(piece: Piece, others: Mapping[Piece, frozenset[str]]) -> Piece | None:
    words = _words(piece) if others else frozenset()

    def likeness(other: Piece) -> float:
        shared = len(words & others[other]) / (len(words | others[other]) or 1)
        return shared if other.kind is piece.kind else 0

    best = max(others, key=likeness, default=None)
    return best if best and likeness(best) >= _SIMILAR else None


def _words(piece: Piece) -> frozenset[str]:
    """Return the words that tell a piece from others. Lines of thanks differ in their names."""
    is_entry = piece.kind is Kind.ITEM and not any(map(is_about_people, piece.path))
    if is_entry:
        return frozenset(re.findall(r"\w+", shape_of(piece.text).casefold()))
    if piece.kind is Kind.ITEM:
        return frozenset(re.findall(r"@[\w-]+", piece.text) or [piece.text])
    return frozenset(re.findall(r"[^\W\d]+", re.sub(r"https?://\S+", "", piece.text))[:2])
