"""One owner's share of a release."""

from collections.abc import Sequence
from dataclasses import replace

from labelbot.config.root import Config
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change, Release
from labelbot.model.errors import UsageError
from labelbot.notes.areas import Areas
from labelbot.notes.sections import plain

NO_AREA = "none"


def share(release: Release, config: Config, wanted: Sequence[str]) -> Release:
    """Keep the changes of some areas, each given by its name, its label or its heading."""
    areas, vocabulary = (
        Areas(config.notes, release.changes, release.found_areas),
        Vocabulary(config),
    )

    def names(change: Change) -> set[str]:
        own = [name for area in _areas(change) for name in (area, areas.named(area).title)]
        own += [] if change.areas else [NO_AREA]  # A guess leaves its area to be decided.
        return set(map(plain, own)) if change.status.shipped else set()

    known = list(map(names, release.changes))
    every = set().union(*known)
    chosen = set()
    for given in wanted:
        name = plain(next(iter(vocabulary.read([given]).areas), given))
        if name not in every | {NO_AREA}:
            present = sorted({area for change in release.changes for area in _areas(change)})
            raise UsageError(
                f"No change has the area {given!r}. Choose from: {', '.join([*present, NO_AREA])}."
            )
        chosen.add(name)
    kept = [change for change, its in zip(release.changes, known, strict=True) if its & chosen]
    return replace(release, changes=tuple(kept))


def _areas(change: Change) -> tuple[str, ...]:
    return (change.guess.area,) if change.guess and change.guess.area else change.areas
