"""What we wrote into a changelog, by which a later run tells its own lines from a person's.

It is kept outside the changelog, whose readers should see nothing of it. Without it nothing is
lost: every line then counts as a person's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from labelbot.changelog.merge import Written
from labelbot.changelog.reader import Changelog, ReleaseSection
from labelbot.text.digest import digest

Seen = tuple[Changelog, ReleaseSection | None]

_MAX_STATES = 12


@dataclass(frozen=True)
class State:
    tag: str | None
    digest: str  # Of the section's text.
    written: tuple[Written, ...]


@dataclass(frozen=True)
class Memory:
    """Earlier states are kept too, so that `git restore` is not taken for deleting by hand."""

    states: tuple[State, ...] = ()  # The newest first.

    def recall(
        self, tag: str | None, log: Changelog, section: ReleaseSection | None
    ) -> Sequence[Written]:
        states = [state for state in self.states if state.tag == tag] if section else []
        now = _digest(log, section)
        same = [state for state in states if state.digest == now]
        return next((state.written for state in same or states), ())

    def after(self, tag: str | None, old: Seen, new: Seen, written: Sequence[Written]) -> "Memory":
        states = (
            State(tag, _digest(*new), tuple(dict.fromkeys(written))),
            State(tag, _digest(*old), tuple(self.recall(tag, *old))),
            *self.states,
        )
        unique = {(state.tag, state.digest): state for state in reversed(states)}
        kept = (state for state in states if unique[state.tag, state.digest] is state)
        return Memory(tuple(kept)[:_MAX_STATES])

    def renamed(self, old: str, new: str | None) -> "Memory":
        kept = (state for state in self.states if state.tag != new)
        return Memory(tuple(replace(each, tag=new) if each.tag == old else each for each in kept))


def _digest(log: Changelog, section: ReleaseSection | None) -> str:
    blocks = (section.heading, *section.blocks) if section else ()
    return digest("\n".join(map(log.text_of, blocks)))
