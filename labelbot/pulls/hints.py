"""The labels that something about a PR speaks for, each with its reason. A hint is only offered."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.guessing.topics import guess_topic
from labelbot.labels.kinds import kinds_of, part_of
from labelbot.labels.vocabulary import Kind, Meaning
from labelbot.model.change import Change
from labelbot.model.kinds import TopicKind
from labelbot.notes.sections import Sections
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import place
from labelbot.text.markdown import clip, code

_MAX_PATHS = 300
_MAX_QUOTED_BYTES = 100
_LEAST_SHARE_OF_PATHS = 0.5
_SHORTEST_IN_PROSE = 3  # A shorter name, such as `io` or `it`, counts only in a tag.
_LEAST_CONFIDENCE = 0.3  # Below this, a guess is more often wrong than right.
# GitHub's own `enhancement` is all that many repositories have for these.
_BROADER = dict.fromkeys((TopicKind.FEATURE, TopicKind.PERFORMANCE), TopicKind.IMPROVEMENT)
_WORD = re.compile(r"[^\W_]+")
# Where a title names its subject: `[cuda] ...`, `fix(cuda): ...` and `CUDA backend: ...`.
_TAGS = re.compile(r"(?:\s*\[[^\]]*\])*(?:[^:]{1,40}:(?=\s))?")


class Hint(NamedTuple):
    label: str
    reason: str  # In Markdown. It completes "because ...".


def hints(snapshot: Snapshot, config: Config) -> list[Hint]:
    """Return one hint for each label, the strongest first, but none that a person has taken off."""
    found = [
        Hint(label, f"this reverts #{original.number}, which has it")
        for original in snapshot.reverted
        for label in original.labels
    ]
    found += (Hint(each.label, each.reason) for each in snapshot.suggestions)
    if config.suggestions.enabled:
        meanings = _meanings(snapshot)
        answered = {meanings[hint.label].kind for hint in found if hint.label in meanings}
        if Kind.AREA not in answered:
            found += _named_areas(snapshot, meanings)
        if Kind.TOPIC not in answered:
            found += _guessed_topic(snapshot, config, meanings)
    taken_off = {act.label.casefold() for act in snapshot.acts if not act.present}
    strongest: dict[str, Hint] = {}
    for hint in found:
        if hint.label.casefold() not in taken_off:
            strongest.setdefault(hint.label, hint)
    return list(strongest.values())


def _meanings(snapshot: Snapshot) -> dict[str, Meaning]:
    meaning = snapshot.catalog.vocabulary.meaning
    return {
        label.name: found for label in snapshot.catalog.labels if (found := meaning(label.name))
    }


def _guessed_topic(
    snapshot: Snapshot, config: Config, meanings: dict[str, Meaning]
) -> Iterator[Hint]:
    """Yield the repository's label for the PR's likeliest topic. It is never a skip label."""
    pull, sections = snapshot.pull, Sections(config.notes)
    if topics := place(pull, config).topics:
        # The PR has its topic, but some repositories ask for that as an area: `release notes: fix`.
        meanings = {label: m for label, m in meanings.items() if m.kind is Kind.AREA}
        topic, reason = topics[0], f"its topic is {code(topics[0])}"
    else:
        change = Change(pull.number, pull.title, author=pull.author, files=snapshot.files.paths)
        guess = guess_topic(change)
        if not (guess and guess.topic and guess.confidence >= _LEAST_CONFIDENCE):
            return
        topic, reason = guess.topic, guess.reason
    by_kind: dict[TopicKind, str] = {}
    # Of `topic: bug fixes` and `bug`, the first was made for the notes.
    for label in sorted(meanings, key=lambda label: label in config.labels.topics):
        kind, name = meanings[label]
        heading = sections.find((), [label], None) if kind is Kind.SECTION else None
        # A label such as `tests` covers only a part of its kind, and the guess does not say which.
        if kind is not Kind.SKIP and not part_of(name):
            by_kind.setdefault(next(iter(kinds_of(name)), sections.kind(heading)), label)
    for wanted in kinds_of(topic)[:1]:
        if found := by_kind.get(wanted) or by_kind.get(_BROADER.get(wanted, wanted)):
            yield Hint(found, reason)


def _named_areas(snapshot: Snapshot, meanings: dict[str, Meaning]) -> Iterator[Hint]:
    """Return the areas that the title or most paths name, those in the title's tags first."""
    title, paths = snapshot.pull.title, snapshot.files.paths[:_MAX_PATHS]
    tags = _TAGS.match(title)
    tagged, said = _words(tags[0] if tags else ""), _words(title)
    spelt = [(path, _words(path)) for path in paths]
    ranked = []
    for label, (kind, name) in meanings.items():
        if kind is not Kind.AREA or not (words := _words(name)):
            continue
        within = [path for path, parts in spelt if words <= parts]
        share = len(within) / len(paths) if within else 0
        in_title = words <= tagged or (words <= said and len(name) >= _SHORTEST_IN_PROSE)
        if in_title or share >= _LEAST_SHARE_OF_PATHS:
            reason = (
                f"the title says {code(name)}" if in_title else f"it changes {_some_of(within)}"
            )
            ranked.append(
                ((words <= tagged, share + in_title / 2, len(words)), Hint(label, reason))
            )
    return (hint for _, hint in sorted(ranked, key=lambda pair: pair[0], reverse=True))


def _some_of(paths: Sequence[str]) -> str:
    more = f" and {len(paths) - 1} more there" if len(paths) > 1 else ""
    return code(clip(paths[0], _MAX_QUOTED_BYTES)) + more


def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.casefold()))
