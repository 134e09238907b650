"""What is learned from labelled changes, and how far its confidence can be trusted."""

import json
import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest

from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.labels.features import features
from labelbot.labels.model import FORMAT, Model
from labelbot.labels.suggest import MIN_EXAMPLES, Question, fill_suggestions, learn
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change, Release, Status
from labelbot.notes.categorize import categorize
from tests.labels.history import CUDA, FEATURE, FIX, MPS, past

INTERNAL = "topic: not user facing"


def area_model(history):
    return learn(history, Vocabulary(Config()).kind, [Question.AREA]).get(Question.AREA)


def suggested(change, history, earlier=(), config=None):
    config = config or Config()
    release = categorize(Release(None, None, None, (*history, change)), config)
    return [s.label for s in fill_suggestions(release, config, earlier).changes[-1].suggestions]


@pytest.fixture(scope="module")
def model():
    return area_model(past(90))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (Change(1, "[MPS] Something else"), "the title says `[MPS]`"),
        (Change(1, "Something else", files=("apple/new.h",)), "it changes `apple/`"),
        (Change(1, "Something else", author="Apple-Fan"), "its author is `Apple-Fan`"),
    ],
)
def test_the_title_the_paths_and_the_author_each_tell(model, change, reason):
    best, other = model.rank(change)

    assert (best.label, best.reason) == (MPS, reason)
    assert best.confidence > other.confidence


def test_with_no_clue_the_reason_is_how_often_a_label_is_used(model):
    assert {found.reason for found in model.rank(Change(1, ""))} == {"45 earlier PRs have it"}


def test_a_familiar_change_is_sure_and_a_strange_one_is_not(model):
    assert model.rank(past(2)[1])[0].confidence >= 0.9
    assert model.rank(Change(1, "Überarbeite 文档"))[0].confidence < 0.7


def test_labels_that_nothing_predicts_are_never_sure():
    rng = random.Random(0)
    history = [replace(change, labels=(rng.choice([CUDA, MPS]),)) for change in past(200)]
    model = area_model(history)

    assert max(model.rank(change)[0].confidence for change in history) < 0.7


def test_a_short_history_is_never_sure_however_clean():
    assert area_model(past(MIN_EXAMPLES)).rank(past(1)[0])[0].confidence < 0.9


def test_two_areas_that_go_together_can_both_be_likely():
    gpu = "release notes: gpu"
    history = [replace(c, labels=(CUDA, gpu)) if CUDA in c.labels else c for c in past(120)]

    likely = {s.label for s in area_model(history).rank(history[0]) if s.confidence > 0.8}

    assert likely == {CUDA, gpu}


@pytest.mark.parametrize(
    "change", [Change(62, "[ROCm] Tune"), Change(62, "Tune", files=("rocm/gemm.hip",))]
)
def test_a_label_used_once_is_found_by_its_name(change):
    history = [*past(60), Change(61, "Upgrade the toolchain", labels=("release notes: rocm",))]

    assert area_model(history).rank(change)[0].label == "release notes: rocm"


def test_a_label_that_fell_out_of_use_ranks_below_a_rarer_one_that_is_in_use():
    old, new = (Change(1, "Tune", labels=(f"release notes: {name}",)) for name in ("a", "b"))
    history = [*[old] * 12, *past(1500), new]

    ranked = [each.label for each in area_model(history).rank(Change(2, "Other"))]

    assert "release notes: a" not in ranked


@pytest.mark.parametrize(
    "history",
    [
        past(MIN_EXAMPLES - 1),
        [replace(change, labels=(CUDA,)) for change in past(50)],
        [replace(c, labels=([INTERNAL, "release notes: none"][c.number % 2],)) for c in past(50)],
        [replace(change, labels=("good first issue",)) for change in past(50)],
    ],
    ids=["too few", "one label", "only skip labels", "labels that mean nothing to the notes"],
)
def test_nothing_is_learned_from(history):
    assert learn(history, Vocabulary(Config()).kind) == {}


def test_a_model_is_the_same_on_every_run_and_after_storage(model):
    stored = json.loads(json.dumps(area_model(past(90)).to_json()))

    assert Model.from_json(stored) == model


def test_a_model_that_was_stored_without_its_scales_is_weighed_as_it_was_trained(monkeypatch):
    first = [0.7, 0.4, 0.8, 0.3, 0.6, 0.5, 0.5, 0.5, 0.5, 0.3, 0.7, 0.4, 1.0, 0.5, 0.0, 0.0]
    monkeypatch.setattr("labelbot.labels.learning._SCALES", first)
    old, asked = area_model(past(90)), Change(1, "Speed up MPS", files=("apple/new.h",))
    stored = {key: value for key, value in old.to_json().items() if key != "scales"}

    assert Model.from_json(stored).rank(asked) == old.rank(asked)


def test_features_change_only_with_the_format_since_stored_models_know_their_hashes():
    found = features(past(1)[0])

    assert (FORMAT, len(found), sum(found)) == (1, 31, 58002734975)


@pytest.mark.parametrize("title", ["", "[" * 9000, "\ud800 ² ٣", "a: " * 5000])
def test_any_title_can_be_learned_and_asked_about(title):
    odd = Change(99, title, files=("", "/", "a//b"), labels=(CUDA,))

    assert len(area_model([*past(30), odd]).rank(odd)) == 2


@pytest.mark.parametrize(
    ("change", "labels"),
    [
        (Change(99, "[MPS] Repair it", labels=(FIX,)), [MPS, CUDA]),
        (Change(99, "[MPS] Introduce it", labels=(MPS,)), [FEATURE, FIX]),
        (Change(99, "fix: [MPS] it"), [MPS, CUDA]),
        (Change(99, "[MPS] Repair it", labels=(MPS, FIX)), []),
        (Change(99, "[MPS] Repair it", labels=(INTERNAL,)), []),
        (Change(99, "[MPS] Repair it", status=Status.REVERTED), []),
    ],
    ids=["no area", "no topic", "a topic by title", "both", "hidden", "reverted"],
)
def test_the_notes_suggest_only_what_a_change_lacks(change, labels):
    assert suggested(change, past(30)) == labels


def test_a_small_release_learns_from_earlier_prs():
    change = Change(99, "[MPS] Repair it", labels=(FIX,))

    assert suggested(change, []) == []
    assert suggested(change, [], earlier=past(30)) == [MPS, CUDA]


def test_a_skip_label_is_suggested_once_though_it_answers_both_questions():
    chores = [Change(100 + n, f"Silence linter {n}", labels=(INTERNAL,)) for n in range(10)]

    labels = suggested(Change(200, "Silence the linter"), [*past(30), *chores])

    assert (labels[0], labels.count(INTERNAL)) == (INTERNAL, 1)


def test_a_projects_own_vocabulary_is_learned_in_its_latest_spelling():
    config = parse_config("labels: {area_prefixes: area/}", "labelbot.yml")
    names = {CUDA: "area/cuda", MPS: "area/mps"}
    history = [replace(change, labels=(names[change.labels[0]],)) for change in past(30)]
    history.append(Change(31, "[MPS] Tidy", labels=("Area/MPS",)))

    assert suggested(Change(99, "[MPS] It"), history, config=config) == ["Area/MPS", "area/cuda"]


def test_the_servers_side_of_learning_does_not_import_numpy():
    code = "import sys, labelbot.tasks.learning.learner; sys.exit('numpy' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


# First choice and within three, for a plain TF-IDF linear SVM.
BASELINE = {
    "pytorch-2.8": (0.682, 0.818),
    "pydantic": (0.716, 0.955),
    "jupyter-server": (0.533, 0.922),
}


def test_on_real_projects_it_beats_a_plain_svm_and_is_right_when_sure(shared):
    folder, labelbot = shared / "labelled", Path(sys.executable).with_name("labelbot")
    gains = []
    for name, baseline in BASELINE.items():
        command = [sys.executable, folder / "score", labelbot, folder / f"{name}.json"]
        line = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        first, three, _, right, sure, _ = map(float, re.findall(r"\d+(?:\.\d+)?", line))
        gains.append((first - baseline[0], three - baseline[1]))
        assert right >= 0.9 * sure > 0, line

    for measure in zip(*gains, strict=True):
        assert mean(measure) > 0
        assert min(measure) >= -0.02
