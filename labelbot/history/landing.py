"""One arrival of a change on a branch: a commit, or all the commits of one merged PR."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from labelbot.config.diffs import PHABRICATOR, ReviewSystem
from labelbot.history.backports import Backport, Proxy, read_backport, read_proxy
from labelbot.history.commit import Commit, Patch
from labelbot.history.landed import read_landed
from labelbot.history.reverts import Target, read_reland, read_revert
from labelbot.history.subjects import title_key
from labelbot.model.change import Status
from labelbot.text.fences import without_blocks
from labelbot.text.patterns import regex
from labelbot.text.trailers import trailers

SHORT_ID = 7
_LONGEST_TITLE = 1000  # Some patterns for titles are quadratic, so they are shown no more.

Name = TypeVar("Name")


@dataclass(slots=True, eq=False)
class Landing:
    """What its messages say comes first. The verdict is filled in step by step."""

    commit: Commit  # The merge commit, or the last of several.
    title: str
    number: int | None
    others: tuple[int, ...]  # Further numbers, which may be PRs of the same change or issues.
    diffs: tuple[str, ...]
    key: str = ""  # The title without the marks of a backport or a reland.
    backport: Backport | None = None
    proxy: Proxy | None = None
    revert: Target | None = None
    reland: Target | None = None
    parts: tuple["Landing", ...] = ()  # The commits of a PR that was not squashed.
    merges: tuple[Commit, ...] = ()  # Merge commits that add nothing of their own.
    # Each of those merges whose branch ends here, by its id, with the branch's first landing.
    branches: tuple[tuple[str, "Landing"], ...] = ()
    files: tuple[str, ...] | None = None
    patch: Patch | None = None

    status: Status = Status.UNCATEGORIZED
    reason: str = ""
    evidence: tuple[str, ...] = ()
    undoes: tuple["Landing", ...] = ()
    undone: bool = False
    originals: tuple["Landing", ...] = ()  # What it backports or lands again.

    @property
    def name(self) -> str:
        short = self.commit.sha[:10]
        return f"#{self.number} ({short})" if self.number else short

    @property
    def live(self) -> bool:
        return self.status is Status.UNCATEGORIZED

    @property
    def is_one_diff(self) -> bool:
        """Whether `commit` alone shows all that it changed, which is not so for a rebased PR."""
        return not self.parts or len(self.commit.parents) > 1

    @property
    def refers_back(self) -> bool:
        """Whether earlier PRs may have held the same change. Of most landings, none did."""
        return bool(self.others or self.backport or self.proxy or self.reland or self.originals)

    @property
    def only_reverts(self) -> bool:
        return bool(self.revert and not self.reland and (self.revert.certain or self.undoes))

    @property
    def relanded_title(self) -> str | None:
        target = self.reland
        return target.titles[0] if target and target.certain and len(target.titles) == 1 else None

    def commits(self) -> list[Commit]:
        """Oldest first, except for merges that add nothing."""
        if not self.parts:
            return [self.commit, *self.merges]
        inner = [commit for part in self.parts for commit in part.commits()]
        own = [] if self.commit in inner else [self.commit]
        return [*inner, *own, *self.merges]

    def carried(self) -> tuple[int, ...]:
        """The PRs that it says it carries."""
        if self.proxy:
            return (self.proxy.number,)
        return self.backport.numbers if self.backport else ()

    def picked(self) -> tuple[str, ...]:
        """The commits that it says it copies."""
        return self.backport.commits if self.backport else ()

    def ids(self) -> list[Hashable]:
        """The ids that are surely this change's: PR numbers, commit ids, and ids of diffs."""
        names: list[Hashable] = [self.commit.sha, *self.diffs]
        if self.number:
            names.append(self.number)
        if self.proxy or self.backport:
            names += (*self.carried(), *self.picked())
        if len(self.parts) == 1:
            names += self.parts[0].ids()
        return names

    def names(self) -> list[Hashable]:
        """The ids as a message might spell them, for searching. Short ids may collide."""
        commits = (self.commit.sha, *self.picked())
        return [str(each)[:SHORT_ID] if each in commits else each for each in self.ids()]

    def complete_files(self) -> None:
        if self.files is None and any(part.files for part in self.parts):
            self.files = tuple(sorted({file for part in self.parts for file in part.files or ()}))

    def decide(self, status: Status, reason: str, evidence: str) -> None:
        self.status, self.reason = status, reason
        self.note(evidence)

    def note(self, evidence: str) -> None:
        self.evidence += (evidence,)


class Reader:
    """Reads messages for one repository."""

    def __init__(self, repo: str | None, systems: Sequence[ReviewSystem]) -> None:
        self.repo = repo
        # Only a pattern that someone else wrote needs RE2, which is slow to import.
        self._systems = [
            (
                (system.trailer, f"Summary: {system.trailer}"),
                (re.compile if system == PHABRICATOR else regex)(system.pattern),
            )
            for system in systems
        ]

    def landing(self, commit: Commit) -> Landing:
        body = without_blocks(commit.body)  # Once, so that no reader has to do it again.
        title, number, others = read_landed(commit.subject, body, self.repo)
        landing = Landing(commit, title, number, others, self.diffs(body))
        self.describe(landing, title, body)
        return landing

    def describe(self, landing: Landing, title: str, body: str) -> None:
        """Add what a commit's message, or its PR's title and description, say of other changes."""
        title = title[:_LONGEST_TITLE]
        if backport := read_backport(title, body, self.repo):
            title = backport.title
            known = landing.backport or backport
            landing.backport = known._replace(
                numbers=known.numbers or backport.numbers or sole(landing.others),
                commits=known.commits or backport.commits,
            )
        landing.proxy = landing.proxy or read_proxy(body, self.repo)
        landing.reland = landing.reland or read_reland(title, body, self.repo)
        if revert := read_revert(title, body, self.repo):
            landing.revert = _joined(landing.revert, revert)
        if landing.reland:
            title = landing.relanded_title or title
        landing.key = landing.key or title_key(title)

    def diffs(self, body: str) -> tuple[str, ...]:
        found = [
            match.group()
            for keys, pattern in self._systems
            for value in trailers(body, *keys)
            for match in pattern.finditer(value)
        ]
        return unique(found)


def with_parts(landings: Sequence[Landing]) -> list[Landing]:
    return [*landings, *(part for landing in landings for part in landing.parts)]


def unique(names: Sequence[Name]) -> tuple[Name, ...]:
    return tuple(dict.fromkeys(names) if len(names) > 1 else names)


def sole(names: tuple[Name, ...]) -> tuple[Name, ...]:
    """Several originals cannot all be credited, so then none is."""
    return names if len(names) == 1 else ()


def _joined(first: Target | None, second: Target) -> Target:
    if not first:
        return second
    return Target(
        first.numbers or second.numbers,
        first.commits or second.commits,
        first.diffs or second.diffs,
        first.titles or second.titles,
        certain=first.certain or second.certain,
        partial=first.partial or second.partial,
        more=first.more or second.more,
    )
