"""Finding copies by their titles, which is the weakest evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import inf

from labelbot.history.compare import (
    add_other_lines,
    is_vouched_for,
    name_other_pulls,
    same_patch,
    share_files,
    share_lines,
)
from labelbot.history.findings import Findings
from labelbot.history.landing import Landing
from labelbot.history.people import coauthors, same_person
from labelbot.history.subjects import is_commonplace, split_numbers, title_key

_SQUASHED_SUBJECT = re.compile(r"(?:\A|\n\r?\n)\* (.+)")


def pair_namesakes(
    ours: Sequence[Landing], theirs: Sequence[Landing], taken: Collection[Landing], known: Findings
) -> dict[Landing, Landing]:
    """Pair off what is not `taken` by title and files. Each stands for one other at most."""
    free = defaultdict(list)
    for other in theirs:
        # A backport may name some commits of a PR, and the whole of it by its title.
        if other not in taken or _quotes_title(other):
            for key in {each.key for each in (other, *known.originals(other))}:
                free[key].append(other)
    uses = Counter(each.key for each in ours if each.key in free)
    pairs = [
        (one, other)
        for one in ours
        if one.key in free and one not in taken
        for other in free[one.key]
        if (other not in taken or one.parts) and known.revert_alike(one, other)
        if _are_one(one, other, recurs=uses[one.key] > 2 or len(free[one.key]) > 2)
    ]
    paired: dict[Landing, Landing] = {}
    used = set()
    for one, other in sorted(pairs, key=_distance):
        if one not in paired and other not in used:
            paired[one] = other
            used.add(other)
    return paired


def undecided_namesakes(ours: Sequence[Landing], theirs: Sequence[Landing]) -> list[Landing]:
    """Return the namesakes of which only their lines can tell whether they are copies."""
    by_trait = defaultdict(list)
    for other in theirs:
        by_trait[other.key, other.files].append(other)
    undecided = [
        (one, other)
        for one in ours
        for other in by_trait[one.key, one.files]
        if one.files and {*one.ids(), *one.others}.isdisjoint([*other.ids(), *other.others])
        if not name_other_pulls(one, other) and not is_vouched_for(one, other)
    ]
    return list(dict.fromkeys(each for pair in undecided for each in pair if not each.is_rebased))


def squashed_into(
    ours: Sequence[Landing], theirs: Sequence[Landing]
) -> Iterator[tuple[Landing, Landing]]:
    """Yield each of `ours` with a squashed commit that lists it, and has its files and author."""
    listing = {key: other for other in theirs for key in squashed_titles(other)}
    for one in ours:
        if (other := listing.get(one.key)) and one.files and {*one.files} <= {*(other.files or ())}:
            people = (other.commit.author, *coauthors(other.commit.body))
            is_theirs = any(same_person(one.commit.author, each) for each in people)
            if (
                is_theirs
                and not one.revert
                and not other.revert
                and not add_other_lines(one, other)
            ):
                yield one, other


def squashed_titles(landing: Landing) -> list[str]:
    """Return the keys of the telling subjects that GitHub listed when it squashed a PR."""
    if not landing.commit.body.startswith("* "):
        return []
    subjects = _SQUASHED_SUBJECT.findall(landing.commit.body)
    keys = (title_key(split_numbers(subject)[0]) for subject in subjects)
    return [key for key in keys if key != landing.key and not is_commonplace(key)]


def _quotes_title(landing: Landing) -> bool:
    return bool(landing.backport and landing.backport.quotes_title)


def _distance(pair: tuple[Landing, Landing]) -> tuple[float, int]:
    """Return how far apart they are. A backport is opened soon, but may be merged late."""
    one, other = pair
    apart = abs(one.number - other.number) if one.number and other.number else inf
    return apart, abs(one.commit.committed_at - other.commit.committed_at)


def _are_one(one: Landing, other: Landing, recurs: bool) -> bool:
    """Whether two landings with one title are one change."""
    if not one.files or not other.files or name_other_pulls(one, other):
        return False
    is_quoted = _quotes_title(one) or _quotes_title(other)
    # Each release branch gets chores of the same name, as in "[Release 1.2] Update the pins".
    is_chore = one.backport and other.backport and not is_quoted
    if recurs or is_chore or is_commonplace(one.key) or add_other_lines(one, other):
        alike = share_lines(one, other) or is_vouched_for(one, other)
        return same_patch(one, other) or (one.files == other.files and alike)
    return share_files(one, other)
