"""Proposing the areas that a project's recent changes show, as labels with rules that add them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from labelbot.config.root import Config
from labelbot.guessing.area_map import AreaMap
from labelbot.guessing.areas import find_areas
from labelbot.labels.rules import Facts, labels_by_rule
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change
from labelbot.model.guess import FoundArea
from labelbot.notes.sections import Sections, plain
from labelbot.starter.draft import Draft, problem_with
from labelbot.text.counts import counted, first_few

_MAX_DESCRIPTION = 100
_MIN_USES = 3  # Changes that must touch a folder for a rule to name it.
_SPECIAL_IN_GLOBS = re.compile(r"[][{}()*?!\\]")


def adopt_areas(
    draft: Draft, labels: Sequence[str], changes: Sequence[Change], project: str | None
) -> None:
    """Where the repository has area labels, only those get rules, and no others are made."""
    config, found = draft.config(), find_areas(changes, project)
    existing = _area_labels(config, labels)
    ruled = {rule.label.casefold() for rule in config.rules.add}
    files = {path for change in changes for path in change.files}
    areas = _with_namesakes(found, changes)
    proposed: dict[str, FoundArea] = {}
    rules = []
    for area in areas:
        label = _existing_label(area, existing) if existing else _new_label(area, config)
        if label and label.casefold() not in ruled:
            rule = {"label": label, **_condition(area, areas, files)}
            if not problem_with("rules.add", [rule]):
                proposed[label] = area
                rules.append(rule)
    if not rules:
        return
    why = "Labels that are added unasked. The areas come from recent changes: edit them freely."
    if not draft.set("rules.add", [*draft.get("rules.add", []), *rules], why):
        return
    if not existing:
        declared = [{"name": name, "description": _meaning(a)} for name, a in proposed.items()]
        draft.set("labels.declared", declared, "Each is created when it is first used.")
    why = "`topic` puts areas within topics, and `area` puts topics within areas."
    draft.set("notes.group_by", "area" if found.is_mostly_backends else "topic", why)
    placed = _count_placed(draft.config(), set(proposed), changes)
    draft.proposed.append(
        f"{'rules for ' if existing else ''}{counted(len(proposed), 'area label')}"
        f"{'' if existing else ' with rules'}: {first_few([a.name for a in proposed.values()])}. "
        f"They would have placed {placed / len(changes):.0%} of the last {len(changes):,} changes."
    )


def _with_namesakes(found: AreaMap, changes: Sequence[Change]) -> list[FoundArea]:
    """Add the folders of tests, docs and examples that bear an area's name, as `examples/arm`."""
    uses = Counter(
        home for c in changes for home in dict.fromkeys(map(found.home, c.files)) if home
    )
    usual = [home for home, count in uses.items() if count >= _MIN_USES and home.sign.endswith("/")]
    areas = []
    for key, area in found.by_key.items():
        more = (home.sign[:-1] for home in usual if home.key == key and area.folders)
        areas.append(area._replace(folders=tuple(dict.fromkeys((*area.folders, *more)))))
    return areas


def _area_labels(config: Config, labels: Sequence[str]) -> dict[str, str]:
    """Return the repository's area labels, by the words of their areas."""
    meanings = ((label, Vocabulary(config).meaning(label)) for label in labels)
    return {plain(m.name): label for label, m in meanings if m and m.kind is Kind.AREA}


def _existing_label(area: FoundArea, existing: dict[str, str]) -> str | None:
    names = map(plain, (area.name, *area.folders, *area.tags))
    return next((existing[name] for name in names if name in existing), None)


def _new_label(area: FoundArea, config: Config) -> str | None:
    label = f"{config.labels.area_prefixes[0]} {area.name}"
    # An area called `deprecation` would announce every change to its folder as one.
    is_topic = Sections(config.notes).is_topic(area.name)
    return label if Vocabulary(config).kind(label) is Kind.AREA and not is_topic else None


def _condition(area: FoundArea, areas: Sequence[FoundArea], files: set[str]) -> dict[str, Any]:
    """Return a rule's paths or, for an area that has no folder, its tags in titles."""
    if not area.folders:
        tags = "|".join(dict.fromkeys(re.escape(tag.lower()) for tag in area.tags or [area.name]))
        return {"title": rf"(?i)(^|[(\[])({tags})[)\]:]"}
    inside = tuple(f"{folder}/" for folder in area.folders)
    others = [f for other in areas if other is not area for f in other.folders]
    inner = _globs([folder for folder in others if folder.startswith(inside)], files)
    return {"any_file": [*_globs(area.folders, files), *(f"!{glob}" for glob in inner)]}


def _globs(paths: Sequence[str], files: set[str]) -> Iterator[str]:
    for path in paths:
        yield _SPECIAL_IN_GLOBS.sub(r"\\\g<0>", path) + ("" if path in files else "/**")


def _meaning(area: FoundArea) -> str:
    return f"Changes to {', '.join(area.folders) or area.title}"[:_MAX_DESCRIPTION]


def _count_placed(config: Config, labels: set[str], changes: Sequence[Change]) -> int:
    """Count the changes to which the config's own rules would give one of these labels."""
    vocabulary = Vocabulary(config)
    given = (labels_by_rule(config, Facts(c.title, files=c.files), vocabulary) for c in changes)
    return sum(any(each.label in labels for each in found) for found in given)
