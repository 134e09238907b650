"""Telling which packages are released together with the one at the top, under its version."""

from collections.abc import Collection, Mapping, Sequence

from labelbot.tags.owners import Owner

_RELEASES_IN_STEP = 3  # So many in a row show that packages are released together.


def in_lockstep(
    main: Owner, others: Sequence[Owner], tags: Mapping[str, str], current: Collection[str]
) -> list[Owner]:
    """Return those of `others` whose releases are part of `main`'s, as Go modules' often are.

    `current` holds the recent versions of `main`.
    """
    commits = {tags[version.tag] for version in main.versions}
    last = {other: sorted(other.versions)[-_RELEASES_IN_STEP:] for other in others}
    together = [other for other in others if all(tags[v.tag] in commits for v in last[other])]
    if not any(len(last[other]) == _RELEASES_IN_STEP for other in together):
        together = []
    joined = [other for other in others if other in together or gave_up_its_tags(other, current)]
    # Where that is the rule, the few that seem to differ have only skipped a release.
    return list(others) if 3 * len(joined) >= 2 * len(others) else joined


def gave_up_its_tags(owner: Owner, current: Collection[str]) -> bool:
    """Whether its manifest has one of the project's `current` versions, and no tag of its own."""
    return owner.version in current and all(v.digits != owner.version for v in owner.versions)
