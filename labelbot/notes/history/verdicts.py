"""The steps that decide which landings of a range are new in the release."""

from collections.abc import Sequence

from labelbot.model.change import Status
from labelbot.notes.history.copies import Copy, find_copies
from labelbot.notes.history.landing import Landing, with_parts
from labelbot.notes.history.undoing import cancel_reverts


def judge(landings: Sequence[Landing], earlier: Sequence[Landing], old: str) -> list[Landing]:
    """Decide each landing, given those that only `old` has. Some PRs come back in pieces."""
    cancel_reverts(earlier)
    shipped = with_parts([each for each in earlier if each.live])
    copies = find_copies(with_parts(landings), shipped)
    for landing, copy in copies.items():
        evidence = f"{old} holds {copy.landing.name}, which has {copy.how}."
        landing.decide(Status.ALREADY_RELEASED, _shipped_as(copy, old), evidence)
    pieces = [piece for landing in landings for piece in _pieces(landing, copies, old)]
    cancel_reverts([each for each in pieces if each.status not in (Status.REVERT, Status.REVERTED)])
    return pieces


def credit_originals(picks: Sequence[Landing], trunk: Sequence[Landing]) -> None:
    """Link landings of a release branch to those on the default branch that they copy."""
    for landing, copy in find_copies(picks, trunk).items():
        if len(landing.carried()) < 2 and not landing.originals:
            landing.originals = (copy.landing,)
            landing.note(f"It copies {copy.landing.name}, which has {copy.how}.")


def _pieces(landing: Landing, copies: dict[Landing, Copy], old: str) -> list[Landing]:
    """Split off the commits of a PR that shipped before it, or that the PR itself took back."""
    if not landing.parts or not landing.live:
        return [landing]
    if all(part in copies for part in landing.parts):
        reason = _shipped_as(copies[landing.parts[0]], old)
        landing.decide(Status.ALREADY_RELEASED, reason, f"{old} holds a copy of each commit.")
        return [landing]
    if len(landing.parts) > 1:
        cancel_reverts(landing.parts)
    kept = tuple(part for part in landing.parts if part.live)
    if not kept:
        return [landing]
    dropped = [part for part in landing.parts if not part.live]
    for part in dropped:
        part.note(f"It is one commit of #{landing.number}.")
        part.number = None
    if len(landing.commit.parents) < 2:
        landing.commit = kept[-1].commit
    landing.parts = kept
    return [*dropped, landing]


def _shipped_as(copy: Copy, old: str) -> str:
    return f"shipped in {old} as {copy.landing.name}"
