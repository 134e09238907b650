"""Telling this repository's PR numbers from those that a fork or an upstream gave its own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from labelbot.history.commit import Pulls
from labelbot.history.landing import Landing

_FEWEST_TO_JUDGE = 5  # Of the mainline's numbers, to call one of them an outlier.


class Numbering(NamedTuple):
    """What is known of the repository's numbers, beside those of the range."""

    pulls: Pulls
    latest: Callable[[], int | None] = lambda: None  # The last PR that OLD landed.

    def foreign_on_mainline(self, landings: Sequence[Landing]) -> set[int]:
        """Return the numbers far above the rest. An old PR may be merged at any time."""
        numbers = [each.number for each in landings if each.number]
        if len(numbers) < _FEWEST_TO_JUDGE:
            return set()
        median = sorted(numbers)[(len(numbers) - 1) // 2]
        _, highest = _reach(numbers, median)
        if min(numbers[-2:]) > highest:  # They jumped for good, as after an import of issues.
            return set()
        ceiling = _ceiling(highest)
        return {n for each in landings for n in _named(each) if n > ceiling}

    def foreign_on_branch(self, branch: Sequence[Landing], level: int | None) -> set[int]:
        """Return the numbers that cannot be ours, on a branch merged when ours were at `level`.

        Those far below it count only if they are most of the branch's.
        """
        numbers = [each.number for each in branch if each.number]
        named = {number for each in branch for number in _named(each)}
        lowest, highest = _reach(numbers, level) if level else (inf, 0)
        if any(not lowest <= n <= highest for n in numbers):
            if latest := self.latest():
                lowest, highest = min(lowest, _reach(numbers, latest)[0]), max(highest, latest)
                highest = _reach(numbers, highest)[1]
            elif not level:
                return set()
        low = [number for number in numbers if number < lowest]
        high = {number for number in named if level and number > _ceiling(highest)}
        return high | ({*low} if 2 * len(low) > len(numbers) else set())

    def is_confirmed(self, landing: Landing) -> bool:
        """Whether GitHub says that this very commit landed the PR that it names."""
        pull = self.pulls.get(landing.number or 0)
        return bool(pull and pull.merge_commit == landing.commit.sha)

    def checked(self, landing: Landing, foreign: set[int], is_merged_in: bool) -> Landing:
        """Return it without the numbers that are not ours. GitHub's word beats plausibility."""
        if (number := landing.number) in self.pulls and number:
            pull = self.pulls[number]
            if pull and (self.is_confirmed(landing) or _are_alike(pull.title, landing.title)):
                foreign = foreign - {number}
            elif is_merged_in and not landing.backport and (not pull or pull.merge_commit):
                foreign = foreign | {number}
        if not foreign or foreign.isdisjoint(_named(landing)):
            return landing
        backport = landing.backport
        if backport:
            backport = backport._replace(numbers=_without(backport.numbers, foreign))
        landing = replace(landing, others=_without(landing.others, foreign), backport=backport)
        if number not in foreign:
            return landing
        evidence = f"The number in its message, {number}, is not that of a PR of this repository."
        return replace(landing, number=None, evidence=(*landing.evidence, evidence))


def _reach(numbers: Sequence[int], start: int) -> tuple[float, int]:
    """Return the lowest and the highest number that plausible steps lead to from `start`."""
    lowest = highest = start
    for number in sorted(numbers):
        highest = number if highest < number <= _ceiling(highest) else highest
    for number in sorted(numbers, reverse=True):
        lowest = number if number < lowest <= 4 * number + 100 else lowest
    return lowest, highest


def _ceiling(number: int) -> int:
    """Return the highest number that may plausibly follow this one."""
    return 2 * number + 1000


def _named(landing: Landing) -> tuple[int, ...]:
    return (landing.number or 0, *landing.others, *landing.carried())


def _without(numbers: tuple[int, ...], foreign: set[int]) -> tuple[int, ...]:
    return tuple(number for number in numbers if number not in foreign)


def _are_alike(one: str, other: str) -> bool:
    """Whether two titles share most of the longer one's words."""
    mine, theirs = set(one.lower().split()), set(other.lower().split())
    return 2 * len(mine & theirs) > max(len(mine), len(theirs))
