"""Fitting the shipped weights, so that they hold for projects that they were not fitted to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from labelbot.guessing.features import Setting, look
from labelbot.guessing.model import ANSWERS, BIAS, Example, as_text, fit, rows_of
from labelbot.model.guess import Habits, Teacher

_MIN_PROJECTS = 3  # What fewer projects show is their own jargon.
_MIN_USES = 5
_MIN_ANSWERS = 5
_MIN_WEIGHT = 0.035
_LEFT_OUT = 0.3
_TYPED = 0.7
_ALONE_EVERY = 5  # So many are learned without their release, as a lone PR is guessed.
_PASSES = 8
_GROUP = "group:"


def train(projects: Mapping[str, Habits]) -> str:
    """Return the text of the weights' file."""
    groups = _without_rare([g for name, each in projects.items() for g in _groups(name, each)])
    rows = rows_of([_column(groups, question) for question in range(len(ANSWERS))])
    return as_text({name: row for name, row in rows.items() if max(map(abs, row)) >= _MIN_WEIGHT})


def _groups(project: str, habits: Habits) -> Iterator[list[Example]]:
    """Yield a project's examples with typed titles, and the others.

    Each group gets a bias of its own, which takes up how much that project announces and what it
    calls a fix. The other weights are then left with what holds within every project.
    """
    settings = [Setting()] + [Setting(habits.changes)] * (_ALONE_EVERY - 1)
    for teacher, weight in ((Teacher.CHANGELOG, 1), (Teacher.TITLE, _TYPED)):
        yield [
            Example(
                [
                    f"{_GROUP}{project} {teacher}",
                    *look(change, settings[index % _ALONE_EVERY]).features,
                ],
                kind,
                _LEFT_OUT if kind is None else weight,
            )
            for index, (change, kind, taught_by) in enumerate(habits.lessons)
            if taught_by is teacher
        ]


def _without_rare(groups: Sequence[list[Example]]) -> list[list[Example]]:
    uses = Counter(name for group in groups for each in group for name in {*each.features})
    pairs = {(n, e.features[0].split()[0]) for group in groups for e in group for n in e.features}
    spread = Counter(name for name, _ in pairs)
    kept = {n for n in uses if uses[n] >= _MIN_USES and spread[n] >= _MIN_PROJECTS}

    def pruned(example: Example) -> Example:
        group, *names = example.features
        return example._replace(
            features=[group, BIAS, *filter(kept.__contains__, dict.fromkeys(names))]
        )

    return [list(map(pruned, group)) for group in groups]


def _column(groups: Sequence[list[Example]], question: int) -> dict[str, float]:
    """A project with no section for speed-ups cannot say what is not one, so it is not asked."""
    yes, no = ANSWERS[question]

    def answers(group: list[Example]) -> int:
        return min(sum(each.kind in kinds for each in group) for kinds in (yes, no))

    asked = [group for group in groups if answers(group) >= _MIN_ANSWERS]
    examples = [each for group in asked for each in group if each.kind in yes or each.kind in no]
    weights = fit(examples, question, [0] * len(examples), _leeway, _PASSES)
    own = (each.features[0] for each in examples)
    weights[BIAS] += fmean(weights[name] for name in own if name.endswith(Teacher.CHANGELOG))
    return {name: weight for name, weight in weights.items() if not name.startswith(_GROUP)}


def _leeway(feature: str) -> float:
    """Senses and roles carry over to a new project best, and pairs of words and paths worst."""
    if feature.startswith((_GROUP, BIAS)):
        return 0.8
    if feature.startswith(("code:", "path:")):
        return 0.025
    if " " in feature:
        return 0.036
    return 0.22 if ":" in feature and "^" not in feature else 0.1
