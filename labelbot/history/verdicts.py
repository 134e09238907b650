"""The steps that decide which landings of a range are new in the release."""

from collections.abc import Callable, Sequence

from labelbot.history.copies import find_copies
from labelbot.history.landing import Landing, with_parts
from labelbot.history.undoing import cancel_commits, cancel_reverts
from labelbot.model.change import Status


def subtract(landings: Sequence[Landing], shipped: Sequence[Landing], old: str) -> set[Landing]:
    """Leave out the landings that `old` holds a copy of, and return those copies."""
    copies = find_copies([each for each in with_parts(landings) if each.live], with_parts(shipped))
    for landing, copy in copies.items():
        reason = f"shipped in {old} as {copy.landing.name}"
        evidence = f"{old} holds {copy.landing.name}, which has {copy.how}."
        landing.decide(Status.ALREADY_RELEASED, reason, evidence)
    return {copy.landing for copy in copies.values()}


def in_effect(landings: Sequence[Landing]) -> list[Landing]:
    """Return the landings of another branch that it did not take back."""
    cancel_reverts(landings)
    return [each for each in landings if each.live]


def judge(
    landings: Sequence[Landing], earlier: Sequence[Landing], old: str, say: Callable[[str], None]
) -> list[Landing]:
    """Decide each landing, given those that only `old` has. Some PRs come back in pieces."""
    shipped = in_effect(earlier)
    matched = subtract(landings, shipped, old)
    several = [landing for landing in landings if landing.parts]
    _follow_parts(several)
    cancel_reverts(landings)
    if several:
        cancel_commits(landings)
        _follow_parts(several)
    for landing in shipped:
        if landing.only_reverts and matched.isdisjoint((landing, *landing.parts)):
            say(
                f"Warning: only {old} has {landing.name}, {landing.title!r}. What it took out "
                "is back in this release, though no commit of the range says so."
            )
    return [piece for landing in landings for piece in _pieces(landing)]


def credit_originals(picks: Sequence[Landing], trunk: Sequence[Landing]) -> None:
    """Link landings of a release branch to those on the default branch that they copy."""
    numbers = {each.number for each in trunk} if picks else set()
    for landing, copy in find_copies([each for each in picks if each.live], trunk).items():
        appended = tuple(number for number in landing.others if number in numbers)
        if landing.backport and len(appended) > 1:
            landing.backport = landing.backport._replace(numbers=appended)
        if len(landing.carried()) < 2 and not landing.originals:
            landing.originals = (copy.landing,)
            landing.note(f"It copies {copy.landing.name}, which has {copy.how}.")


def _follow_parts(landings: Sequence[Landing]) -> None:
    for landing in landings:
        if landing.live and not any(part.live for part in landing.parts):
            first = landing.parts[0]
            landing.decide(first.status, first.reason, "None of its commits is new.")


def _pieces(landing: Landing) -> list[Landing]:
    """Split off the commits of a PR that shipped before the rest, or did not last."""
    dropped = [part for part in landing.parts if not part.live]
    if not dropped or not landing.live:
        return [landing]
    for part in dropped:
        part.note(f"It is one commit of #{landing.number}.")
        part.number = None
    was_rebased = not landing.is_one_diff
    landing.parts = tuple(part for part in landing.parts if part.live)
    if was_rebased:
        landing.commit = landing.parts[-1].commit
    return [*dropped, landing]
