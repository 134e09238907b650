"""Which labels a decision comes to, and how they are written."""

import time

import pytest

from labelbot.config.notes import NotesConfig, Section
from labelbot.config.root import Config
from labelbot.desk.label_plan import Plan, Relabel
from labelbot.desk.label_writer import MAX_FAILURES_IN_A_ROW, LabelWriter
from labelbot.desk.session import Session
from labelbot.labels.catalog import Catalog
from labelbot.model.change import Change, Note
from labelbot.model.github import Label
from tests.desk.sample import CUDA, FIX, MPS, SKIP

NONE = "release notes: none"
EXISTING = [Label(name, "") for name in (CUDA, MPS, "bug", FIX, SKIP, "feature", "ciflow/trunk")]
CATALOG = Catalog(Config(), EXISTING)

# The PR's labels, the decision, and what is added and removed.
PLANS = {
    "an area replaces the old one only": (
        [MPS, FIX, "ciflow/trunk"],
        {"areas": ("cuda",)},
        [CUDA],
        [MPS],
    ),
    "an area may be named by its label": ([], {"areas": (CUDA,)}, [CUDA], []),
    "a label in another case is there already": ([CUDA.upper()], {"areas": ("cuda",)}, [], []),
    "a topic takes the label that is used most": ([], {"topics": ("bugfix",)}, [FIX], []),
    "a label that means the same stays": (["bug"], {"topics": ("bug fixes",)}, [], []),
    "an area with no label costs none": ([MPS], {"areas": ("shaders",)}, [], []),
    "no area takes the label off": ([MPS], {"areas": ()}, [], [MPS]),
    "hiding adds the usual skip label": ([CUDA], {"hide": True}, [SKIP], []),
    "one skip label is enough": ([NONE], {"hide": True}, [], []),
    "showing removes every skip label": ([NONE, SKIP, CUDA], {"hide": False}, [], [NONE, SKIP]),
    "given labels spare unrelated ones": (
        [MPS, "ciflow/trunk"],
        {"labels": (CUDA,)},
        [CUDA],
        [MPS],
    ),
    "wording is no label": ([], {"text": (Note("Words"),)}, [], []),
}


@pytest.mark.parametrize(("own", "decision", "add", "remove"), PLANS.values(), ids=PLANS)
def test_the_plan(make_notes, own, decision, add, remove):
    others = [Change(number, "Other", labels=(FIX, SKIP)) for number in (2, 3)]
    session = Session(make_notes([Change(1, "One", labels=tuple(own)), *others]))
    _, snapshot = session.decide({0: decision}, "")

    expected = [Relabel(1, "One", tuple(add), tuple(remove))] if add or remove else []
    assert Plan(snapshot, CATALOG, {1: tuple(own)}).relabels == expected


def test_a_category_of_githubs_release_file_is_chosen_and_written_as_its_label(make_notes):
    sections = (Section("🚀 Exciting", labels=("feature",)), Section("Mended", labels=("bug",)))
    config = Config(notes=NotesConfig(sections=sections, release_file=".github/release.yml"))
    session = Session(make_notes([Change(1, "One"), Change(2, "Two")], config))
    offered = session.current().choices.offered(label.name for label in EXISTING)
    assert [choice.title for choice in offered] == ["🚀 Exciting", "Mended"]

    _, snapshot = session.decide({i: {"topics": (c.value,)} for i, c in enumerate(offered)}, "")

    assert [change.section for change in snapshot.release.changes] == ["🚀 Exciting", "Mended"]
    plan = Plan(snapshot, Catalog(config, EXISTING), {1: (), 2: ()})
    assert [relabel.add for relabel in plan.relabels] == [("feature",), ("bug",)]


def test_a_guess_that_was_accepted_in_bulk_is_planned_only_when_asked(make_notes, overrides):
    overrides.write_text('[1]\nareas = ["cuda"]\ntopics = ["bugfix"]\nguessed = ["areas"]\n')
    snapshot = Session(make_notes([Change(1, "One"), Change(2, "Two", labels=(FIX,))])).current()

    usual, asked = (Plan(snapshot, CATALOG, {1: ()}, guesses) for guesses in (False, True))
    assert (usual.relabels, usual.guessed) == ([Relabel(1, "One", (FIX,), ())], 1)
    assert asked.relabels == [Relabel(1, "One", (CUDA, FIX), (), guessed=True)]


@pytest.fixture
def widgets(hub):
    repo = hub.create_repo("octo/widgets", labels=[label.name for label in EXISTING])
    for _ in range(8):
        repo.open_issue(labels=[MPS])
    return repo


@pytest.fixture
def write(hub, widgets, make_notes):
    def run(numbers, decision=None, pause=0):
        hub.requests.clear()
        session = Session(make_notes([Change(n, "", labels=(MPS,)) for n in numbers], repo=widgets))
        edits = dict.fromkeys(range(len(numbers)), decision or {"areas": ("cuda",)})
        _, snapshot = session.decide(edits, "")
        catalog = Catalog(Config(), [label for label in EXISTING if label.name != SKIP])
        writer = LabelWriter(session.repo, pause)
        writer.start(Plan(snapshot, catalog, dict.fromkeys(numbers, (MPS,))), session.take_labels)
        while writer.progress.running:
            time.sleep(0.005)
        return writer.progress

    return run


def test_what_others_did_meanwhile_is_neither_repeated_nor_undone(hub, widgets, write):
    widgets.issues[1].add_label(CUDA)
    widgets.issues[1].add_label("ciflow/trunk")
    assert write([1]).written == 1
    assert [request.method for request in hub.writes] == ["DELETE"]
    assert widgets.issues[1].labels == {CUDA, "ciflow/trunk"}


def test_a_pr_that_got_another_area_during_the_run_is_left_and_reported(widgets, write):
    widgets.issues[2].add_label("release notes: xpu")
    progress = write([1, 2])
    assert [(n, "changed since" in why) for n, why in progress.failures] == [(2, True)]
    assert (progress.written, widgets.issues[2].labels) == (1, {MPS, "release notes: xpu"})


def test_a_label_stays_when_its_replacement_is_refused(hub, widgets, write):
    hub.faults.fail("POST */issues/1/labels", 403, "Issue is locked")
    progress = write([1, 2])
    assert [(number, "locked" in why) for number, why in progress.failures] == [(1, True)]
    assert [widgets.issues[number].labels for number in (1, 2)] == [{MPS}, {CUDA}]


def test_a_skip_label_that_is_missing_is_created_once(hub, write):
    assert write([1, 2], {"hide": True}).written == 2
    assert [r.json["name"] for r in hub.writes if r.path.endswith("widgets/labels")] == [NONE]


def test_a_token_that_may_not_write_is_given_up_on(hub, write):
    hub.faults.fail("POST *", 403, "Resource not accessible", times=None)
    progress = write(range(1, 9))
    assert len(progress.failures) == len(hub.writes) == MAX_FAILURES_IN_A_ROW
    assert progress.gave_up


def test_writing_goes_on_after_a_rate_limit(hub, widgets, write):
    limit = hub.faults.rate_limit("DELETE *", secondary=True, wait=1)
    progress = write([1, 2])
    assert (limit.struck, progress.written, progress.failures) == (1, 2, ())
    assert widgets.issues[1].labels == {CUDA}


def test_writes_keep_their_distance(write):
    started = time.monotonic()
    write([1, 2], pause=0.1)
    assert time.monotonic() - started >= 0.3  # Four writes, with three pauses between them.
