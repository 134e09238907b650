"""What the passes are given, and what they return."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from labelbot.history.landing import Landing
from labelbot.model.change import Status

NEW = Status.UNCATEGORIZED  # Labels and rules place it later.


class History(NamedTuple):
    """The landings of OLD..NEW, and those beside it that they may copy. Ancestors come first."""

    old: str  # OLD's name.
    landings: tuple[Landing, ...]
    mainline: frozenset[str]  # The first parents of NEW. Other commits were merged in.
    old_branch: tuple[Landing, ...]  # What OLD gained after NEW's mainline left it.
    old_trunk: tuple[Landing, ...]  # What OLD gained after the merged branches left it.
    # The commits of those two that NEW holds, each with the merge that brought it, if one did.
    held: Mapping[str, str]
    cut: str | None  # Where NEW left the default branch, if it is on a release branch.
    trunk: tuple[Landing, ...]  # What the default branch gained after that.


class Finding(NamedTuple):
    """One thing that a pass learned of a landing."""

    landing: Landing
    evidence: str = ""  # A sentence for `labelbot why`.
    status: Status | None = None  # None leaves the status as it was.
    reason: str = ""
    shipped_as: tuple[Landing, ...] = ()  # Its copy in OLD.
    undoes: tuple[Landing, ...] = ()
    originals: tuple[Landing, ...] = ()  # What it backports or lands again.
    warning: str = ""


@dataclass(frozen=True)
class Findings:
    """All that has been found so far. A landing is new until a finding says otherwise."""

    about: Mapping[Landing, tuple[Finding, ...]] = field(default_factory=dict)

    def plus(self, found: Iterable[Finding]) -> "Findings":
        about = dict(self.about)
        for finding in found:
            about[finding.landing] = (*about.get(finding.landing, ()), finding)
        return Findings(about)

    def status(self, landing: Landing) -> tuple[Status, str]:
        """Return the status that it was given last, and the reason."""
        if landing in self.about:
            for finding in reversed(self.about[landing]):
                if finding.status:
                    return finding.status, finding.reason
        return NEW, ""

    def evidence(self, landing: Landing) -> tuple[str, ...]:
        if landing not in self.about:
            return ()
        return tuple(each.evidence for each in self.about[landing] if each.evidence)

    def has(self, landing: Landing, status: Status) -> bool:
        return self.status(landing)[0] is status

    def is_new(self, landing: Landing) -> bool:
        return landing not in self.about or self.has(landing, NEW)

    def new(self, landings: Iterable[Landing]) -> list[Landing]:
        return [each for each in landings if each not in self.about or self.has(each, NEW)]

    def having(self, status: Status, among: Iterable[Landing]) -> list[Landing]:
        """Return those to which a finding has given this status."""
        return [each for each in among if each in self.about and self.has(each, status)]

    def only_reverts(self, landing: Landing) -> bool:
        """Whether it is a revert and no reland: it says so, or it hints so and undid something."""
        if not landing.revert or landing.reland:
            return False
        return landing.revert.certain or bool(self.undone_by(landing))

    def revert_alike(self, one: Landing, other: Landing) -> bool:
        """Whether both are reverts or neither is. A revert repeats the ids of what it undoes."""
        return self.only_reverts(one) == self.only_reverts(other)

    def undone_by(self, landing: Landing) -> list[Landing]:
        return [each for finding in self.about.get(landing, ()) for each in finding.undoes]

    def originals(self, landing: Landing) -> tuple[Landing, ...]:
        if landing not in self.about:
            return ()
        return tuple(dict.fromkeys(o for each in self.about[landing] for o in each.originals))

    def first_original(self, landing: Landing) -> Landing:
        """Return the landing that it goes back to through any number of copies, or itself."""
        while landing in self.about and len(originals := self.originals(landing)) == 1:
            landing = originals[0]
        return landing

    def shipped_as(self, landing: Landing) -> list[Landing]:
        return [each for finding in self.about.get(landing, ()) for each in finding.shipped_as]

    def all(self) -> list[Finding]:
        return [finding for found in self.about.values() for finding in found]
