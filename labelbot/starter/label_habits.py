"""Telling from the names of a repository's labels which are areas, topics and skips."""

import re
from collections.abc import Sequence

from labelbot.config.labels import LabelsConfig
from labelbot.config.notes import NotesConfig
from labelbot.notes.sections import Sections, plain
from labelbot.starter.draft import Draft

_NOTES = r"(?:change ?log|news|(?:release|rel) ?notes?)"
_SKIP = re.compile(
    rf"(?:skip|no|ignore|exclude|omit)(?: from| in| for)? (?:{_NOTES}|release)(?: needed| entry)?"
    rf"|{_NOTES} (?:skip|no|none|ignore|exclude|not needed|not required)"
    r"|(?:\w+ )?not user facing"
)
_AREA_WORDS = "area|module|component|comp|package|pkg|scope|subsystem|a"
_TOPIC_WORDS = "topic|kind|type|category|c|t"
_PREFIXED = re.compile(
    rf"(?P<prefix>(?:(?P<area>{_AREA_WORDS})|{_TOPIC_WORDS}) ?(?:::|[:/-])) ?(?P<name>.+)", re.I
)
_DEFAULTS = LabelsConfig()
_SECTIONS = Sections(NotesConfig())


def is_skip(name: str) -> bool:
    return bool(_SKIP.fullmatch(plain(name)))


def has_default_areas(names: Sequence[str]) -> bool:
    return any(_starts(name, _DEFAULTS.area_prefixes) and not is_skip(name) for name in names)


def adopt_skips(draft: Draft, names: Sequence[str], *, are_all: bool) -> None:
    """`are_all` says that the repository has no labels but these."""
    own = [name for name in names if is_skip(name) and name.lower() not in _DEFAULTS.skip]
    # Without its place in the list, `release notes: none` would be an area, and be announced.
    may_appear = not are_all or has_default_areas(names)
    known = {name.lower() for name in names}
    usual = [name for name in _DEFAULTS.skip if may_appear or name in known]
    if own:
        why = "These pass the check, and keep a PR out of the notes."
        draft.set("labels.skip", [*own, *usual], why)


def adopt_prefixes(draft: Draft, names: Sequence[str]) -> None:
    """Labels that follow the default convention were made for the notes, so no others are."""
    families: dict[str, list[re.Match[str]]] = {}
    for match in filter(None, map(_PREFIXED.fullmatch, names)):
        families.setdefault(match["prefix"].lower(), []).append(match)
    areas, topics = [], []
    for prefix, members in families.items():
        if len(members) < 2:
            continue
        known = sum(_SECTIONS.is_topic(member["name"]) for member in members)
        if not members[0]["area"] and known * 4 >= len(members):
            topics.append(members[0]["prefix"])
        elif members[0]["area"] or (prefix.startswith("topic") and prefix != "topic:"):
            areas.append(members[0]["prefix"])
    if areas and not has_default_areas(names):
        why = "A label that starts like this names a part of the project. Each PR needs one."
        draft.set("labels.area_prefixes", areas, why)
    if topics and not any(_starts(name, _DEFAULTS.topic_prefixes) for name in names):
        why = "A label that starts like this chooses the section of the notes."
        draft.set("labels.topic_prefixes", topics, why)


def adopt_topics(draft: Draft, names: Sequence[str]) -> None:
    """Take labels, such as `performance`, that are named as a section of the notes is."""
    bare = (name for name in names if not re.search("[:/]", name) and not _PREFIXED.match(name))
    topics = {name: _SECTIONS.for_topic(name).lower() for name in bare if _SECTIONS.is_topic(name)}
    if any(name.lower() not in _DEFAULTS.topics for name in topics):
        draft.set("labels.topics", topics, "Each of these labels chooses a section of the notes.")


def _starts(name: str, prefixes: tuple[str, ...]) -> bool:
    return name.lower().startswith(prefixes)
