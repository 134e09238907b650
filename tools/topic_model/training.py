"""Fitting the shipped weights, so that they hold for projects that they were not fitted to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from statistics import fmean
from typing import NamedTuple

from labelbot.guessing.features import Setting, look, singly
from labelbot.guessing.learning import Example, Regression
from labelbot.guessing.lessons import FOR_READERS
from labelbot.guessing.model import BIAS, as_text
from labelbot.model.guess import Habits, Teacher, Unsorted
from labelbot.model.kinds import TopicKind as K

Places = Set[K | Unsorted]

# The places that answer each question of `Odds` with yes, and with no.
_ANSWERS: Sequence[tuple[Places, Places]] = (
    ({K.DOCS, K.INTERNAL, Unsorted.LEFT_OUT}, FOR_READERS),
    ({K.DOCS}, {K.INTERNAL}),
    ({K.PERFORMANCE}, {K.FEATURE, K.IMPROVEMENT, K.FIX}),
    ({K.FIX}, {K.FEATURE, K.IMPROVEMENT}),
    ({K.FEATURE}, {K.IMPROVEMENT, K.OTHER}),
)
_MIN_PROJECTS = 3  # What fewer projects show is their own jargon.
_MIN_USES = 5
_MIN_ANSWERS = 5
_MIN_WEIGHT = 0.035
_LEFT_OUT = 0.3
_TYPED = 0.7
_ALONE_EVERY = 5  # So many are learned without their release, as a lone PR is guessed.
_PASSES = 8
_GROUP = "group:"


class _Case(NamedTuple):
    features: list[str]  # The first names its group.
    place: K | Unsorted
    weight: float


def train(projects: Mapping[str, Habits]) -> str:
    """Return the text of the weights' file."""
    groups = _without_rare([g for name, each in projects.items() for g in _groups(name, each)])
    columns = [_column(groups, yes, no) for yes, no in _ANSWERS]
    rows = {name: [each.get(name, 0) for each in columns] for name in set().union(*columns)}
    return as_text({name: row for name, row in rows.items() if max(map(abs, row)) >= _MIN_WEIGHT})


def _groups(project: str, habits: Habits) -> Iterator[list[_Case]]:
    """Yield a project's cases with typed titles, and the others.

    Each group gets a bias of its own, which takes up how much that project announces and what it
    calls a fix. The other weights are then left with what holds within every project.
    """
    settings = [Setting()] + [Setting(habits.changes)] * (_ALONE_EVERY - 1)
    for teacher, weight in ((Teacher.CHANGELOG, 1), (Teacher.TITLE, _TYPED)):
        yield [
            _Case(
                [
                    f"{_GROUP}{project} {teacher}",
                    *singly(look(change, settings[index % _ALONE_EVERY]).features),
                ],
                place,
                _LEFT_OUT if place is Unsorted.LEFT_OUT else weight,
            )
            for index, (change, place, taught_by) in enumerate(habits.lessons)
            if taught_by is teacher and place is not Unsorted.UNKNOWN
        ]


def _without_rare(groups: Sequence[list[_Case]]) -> list[list[_Case]]:
    uses = Counter(name for group in groups for each in group for name in {*each.features})
    pairs = {(n, e.features[0].split()[0]) for group in groups for e in group for n in e.features}
    spread = Counter(name for name, _ in pairs)
    kept = {n for n in uses if uses[n] >= _MIN_USES and spread[n] >= _MIN_PROJECTS}

    def pruned(case: _Case) -> _Case:
        group, *names = case.features
        return case._replace(features=[group, *filter(kept.__contains__, names)])

    return [list(map(pruned, group)) for group in groups]


def _column(groups: Sequence[list[_Case]], yes: Places, no: Places) -> dict[str, float]:
    """Return each feature's weight for one question.

    A project with no section for speed-ups cannot say what is not one, so it is not asked.
    """

    def answers(group: list[_Case]) -> int:
        return min(sum(each.place in places for each in group) for places in (yes, no))

    examples = [
        Example(features, (0, 0), place in yes, weight)
        for group in groups
        if answers(group) >= _MIN_ANSWERS
        for features, place, weight in group
        if place in yes or place in no
    ]
    regression, weights = Regression(examples, _leeway, _PASSES), {}
    for name in {name for each in examples for name in each.features}:
        for_no, for_yes = regression.scores([name])
        weights[name] = for_yes - for_no
    own = (each.features[0] for each in examples)
    weights[BIAS] += fmean(weights[name] for name in own if name.endswith(Teacher.CHANGELOG))
    return {name: weight for name, weight in weights.items() if not name.startswith(_GROUP)}


def _leeway(feature: str) -> float:
    """Senses and roles carry over to a new project best, and pairs of words worst."""
    if feature.startswith((_GROUP, BIAS)):
        return 0.4
    if " " in feature:
        return 0.018
    return 0.11 if ":" in feature and "^" not in feature else 0.05
