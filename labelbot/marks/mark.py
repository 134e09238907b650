"""The comment and the label that say "Released in v1.1.0".

The comment's line ends in a hidden list of its tags, so that GitHub holds all there is to know,
and the server, a workflow and the command line can each go on where another has stopped.
"""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote, unquote

from labelbot.config.options import MAX_LABEL_LENGTH
from labelbot.config.released import RELEASES, TAG, ReleasedConfig
from labelbot.model.errors import UsageError
from labelbot.model.marks import Mark, Publication, Thread
from labelbot.text.markdown import escape, link
from labelbot.text.markers import marker
from labelbot.text.versions import version_of

MARKER = marker("released")
_OUR_LINE = re.compile(r"^[^\r\n]*<!-- tags: ([^>\r\n]*) -->", re.MULTILINE)
_PAGES = "/releases/tag/"


def mark_for(thread: Thread, release: Publication, config: ReleasedConfig) -> Mark:
    """Return what a thread lacks in order to name this release, beside those that it names."""
    text = _text(thread, release, config.message) if config.comment else None
    doubles = thread.marks[1:] if config.comment else ()
    if not config.label:
        return Mark(thread, text, doubles)
    labelled = _labelled_tags(thread.labels, config.label)
    current = _current([*labelled, *_commented_tags(thread), release.tag])
    label = label_for(release.tag, config.label)
    is_due = release.tag in current or TAG not in config.label
    has_it = label.casefold() in map(str.casefold, thread.labels)
    stale = tuple(name for tag, name in labelled.items() if tag not in current)
    return Mark(thread, text, doubles, label if is_due and not has_it else None, stale)


def label_for(tag: str, template: str) -> str:
    if len(label := template.replace(TAG, tag)) > MAX_LABEL_LENGTH:
        raise UsageError(
            f'released.label gives "{label}", and GitHub allows {MAX_LABEL_LENGTH} characters.'
        )
    return label


def is_marked(thread: Thread, config: ReleasedConfig) -> bool:
    """Whether it has been told of any release."""
    return bool(thread.marks or _labelled_tags(thread.labels, config.label or ""))


def _text(thread: Thread, release: Publication, message: str) -> str | None:
    """Return the comment, if it has to change. Lines that a person has added to it stay."""
    tags = _current([*_commented_tags(thread), release.tag])
    body = thread.marks[0].body if thread.marks else MARKER
    if tags == _tags_in(body):
        return None
    pages = release.url.partition(_PAGES)[0] + _PAGES
    *others, last = (link(escape(tag), pages + quote(tag, safe="/@")) for tag in tags)
    links = f"{', '.join(others)} and {last}" if others else last
    hidden = " ".join(quote(tag, safe="/@").replace("--", "-%2D") for tag in tags)
    line = f"{message.strip().replace(RELEASES, links)} <!-- tags: {hidden} -->"
    if _OUR_LINE.search(body):
        return _OUR_LINE.sub(lambda _: line, body, count=1)
    return f"{body.rstrip()}\n{line}"


def _current(tags: Iterable[str]) -> list[str]:
    """Keep one tag of each version, lowest first: its final, or else its first candidate."""
    chosen: dict[tuple[object, ...], str] = {}
    versions = {tag: version_of(tag) for tag in tags}
    for version in sorted(filter(None, versions.values())):
        key = version.prefix, version.rank, version.variant
        if version.final:
            chosen.pop(key, None)
        chosen.setdefault((*key, version.tag) if version.final else key, version.tag)
    return [*chosen.values(), *(tag for tag, version in versions.items() if not version)]


def _commented_tags(thread: Thread) -> list[str]:
    return [tag for comment in thread.marks for tag in _tags_in(comment.body)]


def _tags_in(body: str) -> list[str]:
    return list(map(unquote, found[1].split())) if (found := _OUR_LINE.search(body)) else []


def _labelled_tags(labels: Sequence[str], template: str) -> dict[str, str]:
    """Return the labels that the template has made of a version's tag, by that tag."""
    if TAG not in template:
        return {}
    pattern = re.compile(r"(\S+)".join(map(re.escape, template.split(TAG))), re.IGNORECASE)
    fitting = filter(None, map(pattern.fullmatch, labels))
    return {each[1]: each[0] for each in fitting if version_of(each[1])}
