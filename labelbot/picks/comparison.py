"""What a release manager should act on, among the changes of a branch and of trunk."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from labelbot.config.picks import PicksConfig
from labelbot.labels.kinds import kinds_of
from labelbot.model.change import Change, Release, Status
from labelbot.model.kinds import TopicKind
from labelbot.picks.states import Pick, State
from labelbot.text.patterns import name_matches
from labelbot.text.versions import version_in, version_of

DEFAULT_BRANCH = "the default branch"  # What trunk is called if the user did not name it.
_LIKELY = 0.6  # Less certain guesses would drown the real fixes.
_TRIED = "the branch had it and reverted it"


class Wanted(NamedTuple):
    """A missing change that the branch may need."""

    pick: Pick
    reason: str


@dataclass(frozen=True)
class Comparison:
    release: Release  # From the branch to trunk, for its names and addresses.
    picks: Sequence[Pick]
    config: PicksConfig

    def in_state(self, state: State) -> list[Pick]:
        return [pick for pick in self.picks if pick.state is state]

    def wanted(self) -> list[Wanted]:
        """Return the missing fixes, and what a label or a milestone asked for, in trunk's order."""
        missing = (p for p in self.in_state(State.MISSING) if p.change.status.shipped)
        own = (pick.change for pick in self.in_state(State.BRANCH_ONLY))
        tried = {n for c in own if c.status is Status.REVERTED for n in (c.number, *c.related) if n}
        return [
            Wanted(pick, f"{why}, but {_TRIED}" if pick.change.number in tried else why)
            for pick in missing
            if (why := self._reason(pick.change))
        ]

    def at_risk(self) -> list[Pick]:
        """Return what the branch alone has and did not take back, which trunk's release lacks."""
        return [pick for pick in self.in_state(State.BRANCH_ONLY) if pick.change.status.shipped]

    def undone(self) -> list[Pick]:
        return [pick for pick in self.picks if pick.undone_by]

    def _reason(self, change: Change) -> str | None:
        if label := next(filter(self._asks, change.labels), None):
            return f"labelled {label}"
        if self.config.milestones and change.milestone and self._is_of_series(change.milestone):
            return f"in the milestone {change.milestone}"
        if TopicKind.SECURITY in change.kinds:
            return "a security fix"
        if not change.status.shown:
            return None
        if TopicKind.FIX in change.kinds:
            return "a fix"
        guessed = change.guess and change.guess.confidence >= _LIKELY and change.guess.topic
        return "probably a fix" if guessed and TopicKind.FIX in kinds_of(guessed) else None

    def _asks(self, label: str) -> bool:
        if name_matches(self.config.not_labels, label):
            return False
        fits = self._is_of_series(label) or not _series(label)
        return fits and name_matches(self.config.labels, label)

    def _is_of_series(self, name: str) -> bool:
        own, other = _series(self.release.old or ""), _series(name)
        return bool(own and other) and own[: len(other)] == other[: len(own)]


def _series(name: str) -> tuple[int, ...]:
    """Return the major and minor number in a name, or as much of them as it has."""
    version = version_in(name) or version_of(name.replace(" ", "-"))
    return version.numbers[:2] if version else ()
