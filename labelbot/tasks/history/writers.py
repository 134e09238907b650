"""Finding out which authors may use reserved topics."""

from contextlib import suppress
from dataclasses import replace

from labelbot.config.root import Config
from labelbot.github.client import Repo
from labelbot.github.history_pulls import can_write
from labelbot.model.change import Release
from labelbot.model.errors import Forbidden
from labelbot.notes.categorize import categorize


def with_writers(release: Release, config: Config, repo: Repo) -> Release:
    """Mark the changes of authors with write access, at a request for each to whom it matters."""
    placed = categorize(release, config).changes
    writers = set()
    with suppress(Forbidden):  # Then their words are withheld, and the summary says so.
        for author in {change.author for change in placed if change.withheld and change.author}:
            if can_write(repo, author):
                writers.add(author)
    changes = (c.but(by_writer=True) if c.author in writers else c for c in release.changes)
    return replace(release, changes=tuple(changes))
