"""A release and its changes, each commit in exactly one."""

import time
from collections.abc import Sequence

from labelbot.config.root import Config
from labelbot.model.change import Change, Release
from labelbot.tasks.history.log import read_log
from labelbot.tasks.history.span import ReleaseRequest, Span, open_span


def read_release(request: ReleaseRequest, config: Config) -> Release:
    with open_span(request) as span:
        return read_span(span, config)


def read_span(span: Span, config: Config) -> Release:
    """Return every commit of the range in exactly one change. Shipped ones are uncategorized."""
    old, new = span.old, span.new
    log = read_log(span.source, old and old.sha, new.sha)
    from labelbot.tasks.history.reading import Reading  # Slow to import, so git is started first.

    reading = Reading(span, log, config)
    changes = reading.changes(reading.judged())
    if old and not changes:
        span.say(f"Warning: {new.name} has no commit that {old.name} lacks.")
    if span.paths and changes and not (changes := _touching(changes, span.paths)):
        span.say(f"Warning: no change touches {', '.join(span.paths)}, from the repository's top.")
    date = time.strftime("%Y-%m-%d", time.gmtime(log.newest)) if log.commits else None
    return Release(
        reading.repo, old and old.name, new.name, changes, span.web_url, date, new.sha, new.tagged
    )


def _touching(changes: Sequence[Change], paths: Sequence[str]) -> tuple[Change, ...]:
    folders = tuple(f"{path}/" for path in paths)
    return tuple(c for c in changes if any(f"{file}/".startswith(folders) for file in c.files))
