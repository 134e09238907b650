"""Choosing which landings of another branch are worth a closer look."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from labelbot.history.landing import Landing, with_parts
from labelbot.history.namesakes import squashed_titles
from labelbot.history.subjects import ELLIPSIS, starting_with

_Files = Mapping[str, tuple[str, ...]]  # By commit id, where they are known.


def complete_titles(*sides: Sequence[Landing]) -> list[list[Landing]]:
    """Let each title that was cut stand for the whole one, if just one of any side fits."""
    keys = {each.key for side in sides for each in side}
    cut = {key for key in keys if key.endswith(ELLIPSIS)}
    ordered = sorted(keys - cut) if cut else []
    whole = {key: fit[0] for key in cut if len(fit := starting_with(key[:-1], ordered)) == 1}
    return [[replace(e, key=whole[e.key]) if e.key in whole else e for e in side] for side in sides]


def possible_copies(ours: Sequence[Landing], theirs: Sequence[Landing]) -> list[Landing]:
    """Return those of `theirs` whose messages suggest that they copy one of `ours`."""
    names = {name for each in with_parts(ours) for name in _names(each)} if theirs else set()
    return [e for e in theirs if any(names.intersection(_names(p)) for p in (e, *e.parts))]


def possible_originals(
    picks: Sequence[Landing], trunk: Sequence[Landing], files: _Files
) -> list[Landing]:
    """Return those of `trunk` that a pick may copy, and those that may undo or restore them.

    A pick whose message was rewritten still has its original's files, or its author and date.
    """
    traces = {trace for each in with_parts(picks) for trace in _traces(each, files)}
    found = {*possible_copies(picks, trunk)}
    found |= {
        e for e in trunk if any(traces.intersection(_traces(p, files)) for p in (e, *e.parts))
    }
    return [each for each in trunk if each in found or each.revert or each.reland] if found else []


def _names(landing: Landing) -> tuple[Hashable, ...]:
    return (*landing.ids(), *landing.mentions(), landing.key, *squashed_titles(landing))


def _traces(landing: Landing, files: _Files) -> list[Hashable]:
    stamp = landing.commit.author, landing.commit.written_at
    touched = files.get(landing.commit.sha)
    return [stamp, touched] if touched else [stamp]
