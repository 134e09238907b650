"""One arrival of a change on a branch: a commit, or all the commits of one merged PR."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final, TypeVar

from labelbot.config.diffs import PHABRICATOR, ReviewSystem
from labelbot.history.backports import Backport, Proxy, read_backport, read_proxy
from labelbot.history.commit import Commit, Patch
from labelbot.history.landed import read_landed
from labelbot.history.reverts import Target, read_reland, read_revert
from labelbot.history.subjects import title_key
from labelbot.text.fences import without_blocks
from labelbot.text.patterns import regex
from labelbot.text.trailers import trailers

SHORT_ID = 7
LONGEST_TITLE = 1000  # Some patterns for titles are quadratic, so they are shown no more.

Name = TypeVar("Name")
_Trailer = tuple[tuple[str, ...], re.Pattern[str]]  # Its keys, and the pattern of an id.


# Its fields are final instead of frozen, since a frozen one takes four times as long to make.
@dataclass(slots=True, eq=False)
class Landing:
    """What a change's messages say, and what it touches. What became of it is in `Findings`."""

    commit: Final[Commit]  # The merge commit, or the last of several.
    title: Final[str]
    number: Final[int | None]
    others: Final[tuple[int, ...]] = ()  # Further numbers: PRs of the same change, or issues.
    diffs: Final[tuple[str, ...]] = ()
    key: Final[str] = ""  # The title without the marks of a backport or a reland.
    backport: Final[Backport | None] = None
    proxy: Final[Proxy | None] = None
    revert: Final[Target | None] = None
    reland: Final[Target | None] = None
    evidence: Final[tuple[str, ...]] = ()  # Why its number is not the one that its message gives.

    parts: Final[tuple["Landing", ...]] = ()  # The commits of a PR that was not squashed.
    merges: Final[tuple[Commit, ...]] = ()  # Merges that add nothing, or an imported history.
    is_import: Final[bool] = False
    through: Final[int | None] = None  # The PR that merged its branch, and is no change itself.
    brought_by: Final[tuple[str, ...]] = ()  # The merges that it came through, the outermost first.
    files: Final[tuple[str, ...] | None] = None
    patch: Final[Patch | None] = None

    @property
    def name(self) -> str:
        short = self.commit.sha[:10]
        return f"#{self.number} ({short})" if self.number else short

    @property
    def is_empty_merge(self) -> bool:
        return len(self.commit.parents) > 1 and not self.parts and not self.is_import

    @property
    def is_rebased(self) -> bool:
        """Whether it is a PR of several commits with no merge, so that no one diff shows it all."""
        return bool(self.parts) and len(self.commit.parents) < 2

    @property
    def refers_back(self) -> bool:
        """Whether it names PRs that may have held the same change."""
        return bool(self.others or self.backport or self.proxy or self.reland)

    @property
    def relanded_title(self) -> str | None:
        target = self.reland
        return target.titles[0] if target and target.certain and len(target.titles) == 1 else None

    @property
    def fingerprints(self) -> tuple[tuple[Hashable, Hashable], ...]:
        return self.patch.fingerprints if self.patch else ()

    def commits(self, parts: Sequence["Landing"] | None = None) -> list[Commit]:
        """Return its commits, or those of some of its parts. Merges come last."""
        if not self.parts:
            return [self.commit, *self.merges]
        inner = [c for part in (self.parts if parts is None else parts) for c in part.commits()]
        is_part = self.parts[-1].commit is self.commit
        return [*inner, *([] if is_part else [self.commit]), *self.merges]

    def carried(self) -> tuple[int, ...]:
        """Return the PRs that it says it carries."""
        if self.proxy:
            return (self.proxy.number,)
        return self.backport.numbers if self.backport else ()

    def mentions(self) -> tuple[int, ...]:
        """Return the numbers that may be of PRs that it carries, or of something else."""
        return (*self.others, *self.backport.listed) if self.backport else self.others

    def picked(self) -> tuple[str, ...]:
        """Return the commits that it says it copies."""
        return self.backport.commits if self.backport else ()

    def ids(self) -> list[Hashable]:
        """Return the ids that are surely this change's: of PRs, commits and diffs."""
        names: list[Hashable] = [self.commit.sha, *self.diffs]
        if self.number:
            names.append(self.number)
        if self.proxy or self.backport:
            names += (*self.carried(), *self.picked())
        if len(self.parts) == 1:
            names += self.parts[0].ids()
        return names

    def names(self) -> list[Hashable]:
        """Return the ids as a message might spell them. Short ids may collide."""
        commits = (self.commit.sha, *self.picked())
        return [str(each)[:SHORT_ID] if each in commits else each for each in self.ids()]

    def with_contents(
        self, files: Mapping[str, tuple[str, ...]], patches: Mapping[str, Patch]
    ) -> "Landing":
        """Return it with its files and its patch, given those of commits."""
        if not self.parts:
            touched, patch = files.get(self.commit.sha, self.files), patches.get(self.commit.sha)
            is_known = touched == self.files and patch == self.patch
            return self if is_known else replace(self, files=touched, patch=patch)
        sha = "" if self.is_rebased else self.commit.sha
        parts = tuple([part.with_contents(files, patches) for part in self.parts])
        touched = files.get(sha, self.files)
        if touched is None and any(part.files for part in parts):
            touched = tuple(sorted({file for part in parts for file in part.files or ()}))
        return replace(self, parts=parts, files=touched, patch=patches.get(sha))


class Reader:
    """Reads messages for one repository."""

    def __init__(self, repo: str | None, systems: Sequence[ReviewSystem]) -> None:
        self.repo = repo
        self._diffs = [_trailer(each.trailer, each) for each in systems]
        # A push is read before the config is, and may still back a diff out.
        self._backouts = [_trailer(e.backout_trailer, e) for e in systems or (PHABRICATOR,)]

    def landing(self, commit: Commit, files: tuple[str, ...] | None = None) -> Landing:
        body = without_blocks(commit.body)
        title, number, others = read_landed(commit.subject, body, self.repo)
        key = title_key(title[:LONGEST_TITLE])
        landing = Landing(commit, title, number, others, self.diffs(body), key, files=files)
        described = self.described(landing, title, body)
        if described is landing:
            return landing
        plain = described.backport.title if described.backport else title[:LONGEST_TITLE]
        return replace(described, key=title_key(described.relanded_title or plain))

    def described(self, landing: Landing, title: str, body: str) -> Landing:
        """Add what a commit's message, or its PR's title and description, say of other changes."""
        title = title[:LONGEST_TITLE]
        if backport := read_backport(title, body, self.repo):
            title, known = backport.title, landing.backport or backport
            numbers = known.numbers or backport.numbers or sole(landing.others)
            backport = known._replace(numbers=numbers, commits=known.commits or backport.commits)
            landing = replace(landing, backport=backport)
        if not landing.proxy and (proxy := read_proxy(body, self.repo)):
            landing = replace(landing, proxy=proxy)
        if not landing.reland and (reland := read_reland(title, body, self.repo)):
            landing = replace(landing, reland=reland)
        if revert := read_revert(title, body, self.repo, self._backed_out):
            landing = replace(landing, revert=_joined(landing.revert, revert))
        return landing

    def diffs(self, body: str) -> tuple[str, ...]:
        return _ids(body, self._diffs)

    def _backed_out(self, body: str) -> tuple[str, ...]:
        return _ids(body, self._backouts)


def _trailer(key: str, system: ReviewSystem) -> _Trailer:
    # Only a pattern that someone else wrote needs RE2, which is slow to import.
    compiled = (re.compile if system == PHABRICATOR else regex)(system.pattern)
    return (key, f"Summary: {key}"), compiled


def _ids(body: str, kinds: Sequence[_Trailer]) -> tuple[str, ...]:
    found = []
    for keys, pattern in kinds:
        for value in trailers(body, *keys):
            for match in pattern.finditer(value):
                found.append(match.group())
    return unique(found)


def after(sha: str | None, landings: Sequence[Landing]) -> Sequence[Landing]:
    """Return the landings that follow a commit's, or all if it is none of theirs."""
    places = (place for place, each in enumerate(landings, 1) if each.commit.sha == sha)
    return landings[next(places, 0) if sha else 0 :]


def with_parts(landings: Sequence[Landing]) -> list[Landing]:
    return [*landings, *(part for landing in landings for part in landing.parts)]


def unique(names: Sequence[Name]) -> tuple[Name, ...]:
    return tuple(dict.fromkeys(names) if len(names) > 1 else names)


def sole(names: tuple[Name, ...]) -> tuple[Name, ...]:
    """Return the names if there is just one, since several cannot all be credited."""
    return names if len(names) == 1 else ()


def _joined(first: Target | None, second: Target) -> Target:
    """Return each field of `first`, or else of `second`."""
    return Target._make(a or b for a, b in zip(first or second, second, strict=True))
