"""The outline of a first run: which of area and topic comes first, and what shares an entry."""

import pytest

from labelbot.config.release_file import with_release_file
from labelbot.config.root import Config
from labelbot.model.change import Release
from labelbot.model.guess import Habits, Lesson, Teacher
from labelbot.model.kinds import TopicKind
from labelbot.model.override import Override
from labelbot.notes.categorize import categorize
from labelbot.notes.summary import summary
from tests.guessing.test_areas import work
from tests.guessing.test_notes import CODE, LARGE, THREE, guessed, headings
from tests.notes.samples import CUDA, change, configured, markdown, shape

FIFTH = work(6, "NXP: Fix a crash in op {}", "backends/nxp/op.py")
MANY = [*LARGE, *(each.but(number=number) for number, each in enumerate(FIFTH, 500))]
BY_AREA = """changelog:
  categories:
    - {title: GPUs, labels: ["module: vulkan"]}
    - {title: ARM, labels: ["release notes: arm"]}
    - {title: Training, labels: [training]}
    - {title: The rest, labels: ["*"]}
"""


def sections(found):
    return list(dict.fromkeys(at.partition(" / ")[0] for at in found))


def test_a_release_that_is_mostly_backends_has_a_section_for_each():
    found = headings(*MANY, THREE[2], change(9, "feat!: drop tea", files=("backends/arm/a.py",)))
    assert sections(found) == [
        "Breaking changes",
        *("Arm", "Cortex-M", "NXP", "Runtime", "Vulkan", "XNNPACK", "General"),
    ]
    assert found["NXP / Bug fixes"][0] == "Fix a crash in op 0 (#500)"
    assert found["Breaking changes"] == ["Drop tea (#9)"]


def test_a_backends_own_upgrade_stays_with_it():
    pin = change(9, "NXP: Bump the SDK to 4.5.0", files=("backends/nxp/requirements.txt",))
    assert headings(*MANY, pin)["NXP / Dependencies"] == ["Bump the SDK to 4.5.0 (#9)"]


@pytest.mark.parametrize(
    ("changes", "config"),
    [
        (LARGE, "{}"),
        (MANY, "notes: {group_by: topic}"),
        ([each.but(title=f"Fix a crash in op {each.number}") for each in MANY], "{}"),
        ([each.but(title=f"fix(op): {each.title}") for each in MANY], "{}"),
    ],
    ids=["few backends", "the config says so", "no tags", "titles name topics"],
)
def test_otherwise_topics_come_first(changes, config):
    assert "Arm" not in sections(headings(*changes, config=configured(config)))


def test_a_changelog_that_sorts_by_kind_keeps_topics_first():
    habits = Habits([THREE[1]], [Lesson(THREE[1], TopicKind.FIX, Teacher.CHANGELOG)])
    read = Release("octo/widgets", "v1.0.0", "v1.1.0", tuple(MANY), habits=habits)
    assert not categorize(read, Config(), guess=True).by_found_areas


def test_correcting_guesses_does_not_turn_the_layout_round():
    decided = {each.key: Override(topics=("bug fixes",)) for each in MANY}
    assert "Arm / Bug fixes" in headings(*MANY, overrides=decided)


def test_a_release_yml_that_goes_by_area_takes_guessed_areas():
    config = with_release_file(Config(), BY_AREA, ".github/release.yml")
    found = headings(*MANY, THREE[2], change(9, "Mend tea", "training"), config=config)
    assert sections(found) == [
        *("GPUs", "ARM", "Training"),
        *("Cortex-M", "NXP", "Runtime", "XNNPACK", "The rest"),
    ]
    assert found["GPUs / New features"][0] == "Add shader 0 (#130)"
    assert found["The rest / For developers"] == ["Run the tests on Windows (#3)"]


def test_guessed_changes_with_one_title_and_one_place_share_an_entry():
    again, lost = THREE[1].but(number=4, title="Fix a crash in the lid."), change(5, "Lid hinge")
    twins = THREE[1], again, lost, change(6, "Lid hinge", files=CODE)
    entries = [entry for each in headings(*twins).values() for entry in each]
    assert sorted(entries) == ["Fix a crash in the lid (#2, #4)", "Lid hinge (#5, #6)"]
    assert guessed(*twins).changes[2].guess.reason == "#6 has the same title"
    assert len(shape(markdown(*twins))["Uncategorized"]) == 4


def test_a_bump_with_no_prefix_joins_the_others_of_its_dependency():
    by_hand = change(1, "go.mod: update steam to v1.1", files=("go.mod",))
    found = headings(by_hand, change(2, "deps: update steam to v1.2"))
    assert found == {"Dependencies": ["Update steam to v1.2 (#1, #2)"]}


def test_an_upgrade_that_is_guessed_to_be_a_fix_keeps_its_own_words():
    fix = change(1, "Upgrade steam to 1.1 (fixes a crash in the lid)", files=CODE)
    assert headings(fix, change(2, "deps: update steam to v1.2")) == {
        "Bug fixes": ["Upgrade steam to 1.1 (fixes a crash in the lid) (#1)"],
        "Dependencies": ["Update steam to v1.2 (#2)"],
    }


def test_the_summary_names_what_is_left_and_says_what_to_do_next():
    said = "\n".join(summary(guessed(*THREE, change(4, "Lid hinge"))))
    assert "No guess was made for #4." in said
    assert "`labelbot desk`" in said
    assert "`labelbot init`" in said
    assert "`labelbot init`" not in "\n".join(summary(guessed(*THREE, change(4, "Lid", CUDA))))
