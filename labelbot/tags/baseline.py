"""Choosing the release that another is compared with.

Within a series, the order of versions decides. Between series, ancestry does.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from labelbot.model.errors import UsageError
from labelbot.tags.ancestry import Ancestry
from labelbot.tags.series import Scheme, Series, is_near
from labelbot.text.versions import Version


class Target(NamedTuple):
    """The release that needs a baseline."""

    sha: str
    version: Version | None = None
    series: Series | None = None  # That of `version`.
    exists: bool = False  # Whether `version` is tagged already.


class Choice(NamedTuple):
    version: Version
    series: Series


def choose_baseline(
    ancestry: Ancestry, target: Target, own: Sequence[Series], strays: Sequence[Series] = ()
) -> Choice | None:
    """Return the release before `target`. Raises UsageError if two are equally likely.

    `own` are the series of its package. `strays` are those that no package is known to own: each
    may be this one's under another prefix, or belong to something else.
    """
    chooser = _Chooser(ancestry, target)
    best = chooser.newest(own)
    successors = list(filter(None, (chooser.successor(series, best) for series in strays)))
    successors = [each for each in successors if each.series.scheme is Scheme.VERSION] or successors
    if len(successors) > 1:
        raise _ambiguous(*successors[:2])
    return successors[0] if successors else best


def before(version: Version, others: Iterable[Version]) -> Version | None:
    """Return the version that comes before, by their order alone.

    A final release follows the last final, and a candidate the last candidate of its version.
    """
    earlier = [each for each in others if each[:3] < version[:3]]
    fitting = [each for each in earlier if each.final or _leads_to(each, version)]
    return max(fitting if fitting or version.final else earlier, default=None)


def _leads_to(earlier: Version, version: Version) -> bool:
    """A `dev` tag often just marks where work on a version began, and was never released."""
    was_released = earlier.stage > 0 or version.stage == 0
    return earlier.rank == version.rank and was_released and not version.final


class _Chooser:
    def __init__(self, ancestry: Ancestry, target: Target) -> None:
        self._ancestry, self._target = ancestry, target

    def newest(self, own: Sequence[Series]) -> Choice | None:
        """Return the last release in the target's own scheme, or else in any."""
        series = self._target.series
        alike = [each for each in own if series and each.scheme is series.scheme]
        choices = self._choices(alike, self._below) or self._choices(own, self._behind)
        finals = [each for each in choices if each.version.final and not series]
        return reduce(self._later, finals or choices) if choices else None

    def successor(self, series: Series, best: Choice | None) -> Choice | None:
        """Return the last release of a stray series, if that took over the numbering of `best`."""
        target, first = self._target, series.versions[0]
        if target.version and target.series:
            last = before(target.version, series.versions)
            if not last or series.scheme is not target.series.scheme:
                return None
            between = is_near(last, target.version, series.scheme)
            if not between or (best and not (best.version < last and self._follows(first, best))):
                return None
            return self._below(series)
        if best:
            alike = series.scheme is best.series.scheme
            continues = (
                alike
                and best.version[:3] < first[:3]
                and is_near(best.version, first, series.scheme)
            )
            if not (continues and self._follows(first, best)):
                return None
        choice = self._behind(series)
        if choice and best and not choice.version.final:
            return None
        if choice and best and len(series.versions) == 1:
            raise _ambiguous(best, choice)
        return choice

    def _choices(
        self, series: Sequence[Series], choose: Callable[[Series], Choice | None]
    ) -> list[Choice]:
        """Return a release of each series, but for those that were given up long before another."""
        ancestry = self._ancestry
        if len(series) > 1:
            series = sorted(series, key=lambda each: -ancestry.date_of(each.versions[-1]))
        choices: list[Choice] = []
        for each in series:
            if not any(
                c.version.final and ancestry.ended_long_before(each, c.version) for c in choices
            ):
                choices += filter(None, [choose(each)])
        return choices

    def _follows(self, version: Version, earlier: Choice) -> bool:
        return self._ancestry.follows(version, earlier.version)

    def _below(self, series: Series) -> Choice | None:
        """Go by versions, and pass over an older branch's releases that came out after this one."""
        version, left = self._target.version, list(series.versions)
        assert version
        highest = found = before(version, left)
        while found and self._target.exists and self._ancestry.came_out_after(found, version):
            left.remove(found)
            found = before(version, left)
        if not found and highest and series is self._target.series:
            found = highest if is_near(highest, version, series.scheme) else None
        return Choice(found, series) if found else None

    def _behind(self, series: Series) -> Choice | None:
        """Go by ancestry. A lower number wins if it was made on top of a far higher one."""
        ancestry, target = self._ancestry, self._target
        best = None
        for run in series.runs():
            is_older = best and ancestry.date_of(run[-1]) < ancestry.date_of(best)
            if is_older or target.version in run:
                continue
            # A release may be tagged in two ways at once, and is no baseline of itself.
            others = [v for v in run if not target.version or ancestry.tags[v.tag] != target.sha]
            found = ancestry.latest(others, target.sha)
            if found and (not best or ancestry.follows(found, best)):
                best = found
        return Choice(best, series) if best else None

    def _later(self, one: Choice, other: Choice) -> Choice:
        """Return the choice whose series is the current one."""
        tags = self._ancestry.tags
        comparable = one.series.scheme is other.series.scheme
        usual, rival = sorted((one, other), key=self._preference, reverse=True)
        if self._follows(rival.version, usual):
            new, old = rival, usual
        elif comparable or tags[usual.version.tag] == tags[rival.version.tag]:
            return usual
        elif self._follows(usual.version, rival):
            new, old = usual, rival
        else:
            raise _ambiguous(usual, rival)
        previous = before(new.version, new.series.versions)
        if previous and not self._target.series and self._ancestry.follows(old.version, previous):
            raise _ambiguous(new, old)  # They take turns, so both are in use.
        return new

    def _preference(self, choice: Choice) -> tuple[object, ...]:
        return -choice.series.scheme.value, choice.version[:3], choice.series is self._target.series


def _ambiguous(one: Choice, other: Choice) -> UsageError:
    first, second = one.version.tag, other.version.tag
    return UsageError(
        f"The release before this one may be {first} or {second}. "
        f"Say which with a range, as in `{first}..`, or name this release with --tag."
    )
