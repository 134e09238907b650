"""What suggestions learn from decisions."""

import pytest

from labelbot.config.notes import NotesConfig, Section
from labelbot.config.root import Config
from labelbot.desk.session import Session
from labelbot.model.change import Change
from tests.desk.sample import CUDA, FIX, MPS

KERNELS, MANUALS, LAST = range(20), range(20, 40), 40
TITLES = [*["Tune the kernel"] * 20, *["Reword the manual"] * 20, "Fuse a kernel"]
SECTIONS = (Section("Fast", labels=("speed",)), Section("Words", labels=("words",)))
FOLLOWING = Config(notes=NotesConfig(sections=SECTIONS, release_file=".github/release.yml"))
CUDA_AREA, MPS_AREA = {"areas": ("cuda",)}, {"areas": ("mps",)}

# The kernels' labels, the decisions about the kernels and the manuals, the config, and the guess.
LESSONS = {
    "an area that has no label": ((), {"areas": ("shaders",)}, MPS_AREA, None, "Shaders"),
    "an area in place of a label": ((MPS,), CUDA_AREA, MPS_AREA, None, "CUDA"),
    "a topic": ((FIX,), {"topics": ("performance",)}, {"topics": ("docs",)}, None, "Performance"),
    "hiding": ((), {"hide": True}, MPS_AREA, None, "Hide"),
    "a heading": ((), {"topics": ("Fast",)}, {"topics": ("Words",)}, FOLLOWING, "Fast"),
}


def best_guess(session):
    _, snapshot = session.learn()
    return snapshot.choices.of_label(snapshot.release.changes[LAST].suggestions[0].label).title


@pytest.mark.parametrize(
    ("labels", "kernels", "manuals", "config", "guess"), LESSONS.values(), ids=LESSONS
)
def test_a_decision_teaches_now_and_at_the_next_sitting(
    make_notes, labels, kernels, manuals, config, guess
):
    changes = [
        Change(index + 1, title, labels=labels if index in KERNELS else ())
        for index, title in enumerate(TITLES)
    ]
    session = Session(make_notes(changes, config))
    session.decide(dict.fromkeys(KERNELS, kernels) | dict.fromkeys(MANUALS, manuals), "")

    assert best_guess(session) == best_guess(Session(make_notes(changes, config))) == guess


def test_what_was_accepted_in_bulk_teaches_nothing_until_it_is_chosen(make_notes):
    changes = [Change(index + 1, title) for index, title in enumerate(TITLES)]
    session = Session(make_notes(changes))
    session.decide(dict.fromkeys(KERNELS[:2], CUDA_AREA) | dict.fromkeys(MANUALS, MPS_AREA), "")

    def at_the_next_sitting():
        return Session(make_notes(changes)).learn()[1].release.changes[LAST].suggestions

    before = at_the_next_sitting()
    session.decide(dict.fromkeys(KERNELS[2:], CUDA_AREA | {"guessed": True}), "")
    assert at_the_next_sitting() == before
    session.decide(dict.fromkeys(KERNELS[2:], CUDA_AREA), "")
    assert at_the_next_sitting() != before


def test_a_change_has_its_suggestions_back_after_an_undo(make_notes):
    earlier = [
        Change(100 + index, title, labels=(CUDA if index in KERNELS else MPS,))
        for index, title in enumerate(TITLES[:LAST])
    ]
    session = Session(make_notes([Change(1, "Fuse a kernel"), Change(2, "Other")]), earlier)
    session.learn()
    session.decide({0: {"hide": True}}, "")
    session.learn()

    assert session.undo()[1].release.changes[0].suggestions[0].label == CUDA
