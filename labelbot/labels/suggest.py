"""Suggesting the area and the topic that a change lacks, from the labels of earlier changes."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from enum import StrEnum

from labelbot.config.root import Config
from labelbot.labels.conventions import Conventions
from labelbot.labels.features import Example
from labelbot.labels.model import Model
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change, Release, Suggestion

MIN_EXAMPLES = 20
MAX_EXAMPLES = 5000
MAX_LABELS = 120


class Question(StrEnum):
    """Each has a model of its own. A skip label answers either, when nothing else does."""

    AREA = "area"
    TOPIC = "topic"


Models = Mapping[Question, Model]
KindOf = Callable[[str], Kind | None]

_ANSWERS = {Question.AREA: {Kind.AREA}, Question.TOPIC: {Kind.TOPIC, Kind.SECTION}}


def learn(
    changes: Iterable[Change], kind_of: KindOf, questions: Iterable[Question] = Question
) -> Models:
    """Learn from `changes`, oldest first. A question with too little history gets no model."""
    history = [Example.of(change) for change in changes if any(map(kind_of, change.labels))]
    models = {question: _learn(question, history, kind_of) for question in questions}
    return {question: model for question, model in models.items() if model}


def unanswered(labels: Iterable[str], title: str, config: Config) -> set[Question]:
    read = Vocabulary(config).read(labels)
    by_title = Conventions(config.labels).read(Change(None, title)).topics
    answers = {
        Question.AREA: read.areas,
        Question.TOPIC: read.topics or read.sections or by_title,
    }
    return {question for question in Question if not (answers[question] or read.skips)}


def suggestions(
    models: Models, change: Change, questions: Collection[Question]
) -> tuple[Suggestion, ...]:
    """Return up to three labels for each question, likeliest first."""
    ranked = [s for key, model in models.items() if key in questions for s in model.rank(change)]
    best: dict[str, Suggestion] = {}
    for suggestion in sorted(ranked, key=lambda suggestion: -suggestion.confidence):
        best.setdefault(suggestion.label, suggestion)
    return tuple(best.values())


def fill_suggestions(release: Release, config: Config, earlier: Iterable[Change] = ()) -> Release:
    """Suggest labels for a categorized release, learning from it and from `earlier` PRs."""
    lacking = [_lacking(change) for change in release.changes]
    if not any(lacking):
        return release
    own = {change.number for change in release.changes}
    history = [*(change for change in earlier if change.number not in own), *release.changes]
    history.sort(key=lambda change: change.number or 0)
    asked = [question for question in Question if any(question in each for each in lacking)]
    models = learn(history, Vocabulary(config).kind, asked)
    changes = (
        replace(change, suggestions=suggestions(models, change, questions))
        for change, questions in zip(release.changes, lacking, strict=True)
    )
    return replace(release, changes=tuple(changes))


def _lacking(change: Change) -> set[Question]:
    answers = {Question.AREA: change.areas, Question.TOPIC: change.topics or change.section}
    return {question for question in Question if change.status.shown and not answers[question]}


def _learn(question: Question, history: list[Example], kind_of: KindOf) -> Model | None:
    examples = _examples(question, history, kind_of)[-MAX_EXAMPLES:]
    uses = Counter(label for example in examples for label in example.labels)
    answered = sum(kind_of(example.labels[0]) is not Kind.SKIP for example in examples)
    if answered < MIN_EXAMPLES or len(uses) < 2:
        return None
    from labelbot.labels.learning import fit  # Only training needs numpy.

    return fit(examples, [label for label, _ in uses.most_common(MAX_LABELS)])


def _examples(question: Question, history: list[Example], kind_of: KindOf) -> list[Example]:
    """Keep the changes that answer the question, each with only the labels that do."""
    spellings = {label.casefold(): label for change in history for label in change.labels}
    examples = []
    for change in history:
        kinds = {spellings[label.casefold()]: kind_of(label) for label in change.labels}
        answers = [label for label, kind in kinds.items() if kind in _ANSWERS[question]]
        if labels := answers or [label for label, kind in kinds.items() if kind is Kind.SKIP]:
            examples.append(change._replace(labels=tuple(labels)))
    return examples
