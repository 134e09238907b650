"""Later runs bring our own lines up to date, and leave a person's alone."""

from datetime import date

import pytest

from labelbot.model.errors import UsageError
from labelbot.notes.changelog import with_version
from tests.changelog.writing import LEAK, LID, URL, File
from tests.notes.samples import FEATURE, FIX, SKIP, change, release

OLD = "## 1.0.0 - 2025-01-02\n\n### Added\n\n- A kettle (#1)\n\n### Fixed\n\n- A dent (#1)\n"
HEADING = "## 1.1.0 - 2025-06-15\n\n"
ADDED, FIXED = "### Added\n\n- Add a lid (#2)\n\n", "### Fixed\n\n- Stop a leak (#3)\n\n"


@pytest.fixture
def file():
    file = File(OLD)
    assert file.write(LID, LEAK) == HEADING + ADDED + FIXED + OLD
    return file


def test_our_entries_follow_new_titles_labels_and_dates_and_back(file):
    first = file.text

    changed = file.write(LID.but(title="Mend the lid", labels=(FIX,)), LEAK, day="2025-06-16")

    fixed = "### Fixed\n\n- Stop a leak (#3)\n- Mend the lid (#2)\n\n"
    assert changed == f"## 1.1.0 - 2025-06-16\n\n{fixed}{OLD}"
    assert file.write(LID, LEAK) == first
    assert file.write(LID.but(labels=(SKIP,)), LEAK) == HEADING + FIXED + OLD


def test_an_introduction_and_a_rewording_stay_as_more_lands(file):
    file.edit("-15\n", "-15\n\nDescale first, because of #4.\n")
    edited = file.edit("Add a lid (#2)", "Kettles now close (#2).\n  Mind your fingers.")

    after = file.write(LID.but(title="Add a cover"), LEAK, change(4, "Stop a hiss", FIX))

    assert after == edited.replace("(#3)\n", "(#3)\n- Stop a hiss (#4)\n")
    assert "Kept the wording that CHANGELOG.md has for #2." in file.remarks


def test_an_entry_that_was_moved_by_hand_stays_there_and_is_still_kept_current(file):
    file.edit(ADDED, "")
    moved = file.edit("(#3)\n", "(#3)\n- Add a lid (#2)\n")

    assert file.write(LID, LEAK) == moved
    assert "Left #2 under another heading" in file.remarks
    assert file.write(LID.but(title="Add a cover"), LEAK) == moved.replace("a lid", "a cover")


def test_a_deleted_entry_stays_out(file):
    pruned = file.edit(ADDED, "")

    for _ in range(2):
        assert file.write(LID, LEAK) == pruned
        assert "Left out #2" in file.remarks


def test_restoring_an_earlier_text_is_no_deletion(file):
    committed, hiss = file.text, change(4, "Stop a hiss", FIX)
    with_hiss = file.write(LID, LEAK, hiss)

    for earlier in (committed, OLD):
        file.text = earlier
        assert file.write(LID, LEAK, hiss) == with_hiss


def test_on_another_machine_every_line_counts_as_a_persons(file):
    before = file.text
    file.forget()

    assert file.write(LID.but(title="Add a cover"), LEAK.but(labels=(SKIP,))) == before
    assert "has for #2" in file.remarks
    assert "still lists #3, which the notes hide" in file.remarks


def test_an_entry_that_cites_nothing_is_known_by_its_words():
    file = File("## 1.1.0\n\n- Add a sturdy lid\n\n## 1.0.0\n\n- A\n- B\n- C\n- D\n- E\n")

    assert "## 1.1.0\n\n- Add a sturdy lid\n- Stop a leak\n\n" in file.write(LID, LEAK)


def test_one_line_may_stand_for_several_changes():
    before = f"## 1.1.0\n\n- A tight lid (#2, #3)\n\n{OLD}"

    assert File(before).write(LID, LEAK) == before


def test_a_release_takes_its_entries_out_of_unreleased():
    file = File(f"## Unreleased\n\n- Descale first.\n\n{OLD}")
    file.write(LID, LEAK, new="HEAD")
    assert file.text == f"## Unreleased\n\n- Descale first.\n\n{ADDED}{FIXED}{OLD}"
    file.edit("Stop a leak", "No more drips")

    after = file.write(LID.but(title="Add a cover"), LEAK)

    released = (HEADING + ADDED + FIXED).replace("lid", "cover")
    released = released.replace("Stop a leak", "No more drips")
    assert after == f"## Unreleased\n\n- Descale first.\n\n{released}{OLD}"
    assert "Left 1 line under Unreleased" in file.remarks


def test_an_entry_that_was_deleted_from_unreleased_stays_out_of_the_release():
    file = File(OLD)
    file.write(LID, LEAK, new="HEAD")
    file.edit(ADDED, "")

    assert file.write(LID, LEAK) == f"## Unreleased\n\n{HEADING}{FIXED}{OLD}"
    assert "Left out #2" in file.remarks


def test_a_final_release_repeats_its_candidates_entries_and_leaves_that_section_alone():
    file = File(OLD)
    file.write(LID, LEAK, new="HEAD")
    file.write(LID, new="v1.1.0-rc1")

    candidate = f"## 1.1.0-rc1 - 2025-06-15\n\n{ADDED}"
    assert file.write(LID, LEAK) == f"## Unreleased\n\n{HEADING}{ADDED}{FIXED}{candidate}{OLD}"


def test_headings_that_wait_under_unreleased_get_their_entries():
    waiting = "## Unreleased\n\n### Fixed\n\n<!-- Put fixes here -->\n\n"

    after = File(f"{waiting}### Security\n\n{OLD}").write(LEAK, new="HEAD")

    assert after == f"{waiting}- Stop a leak (#3)\n\n### Security\n\n{OLD}"


def test_a_new_file_has_the_layout_of_the_notes_and_the_next_release_follows_it():
    file = File("")
    file.write(LID.but(author=None), old="v0.9.0", new="v1.0.0")
    file.write(LEAK.but(title="Stop a drip"))
    file.edit("- Stop a drip", "- No more drips")

    assert file.write(LEAK, LID.but(number=4)).partition("\n## v1.0.0")[0] == (
        f"# Changelog\n\n## v1.1.0 (2025-06-15)\n\n"
        f"### New features\n\n- Add a lid ([#4]({URL}/pull/4), @ann)\n\n"
        f"### Bug fixes\n\n- No more drips ([#3]({URL}/pull/3), @bob)\n\n"
        "### Contributors\n\nThanks to @ann, @bob.\n\n"
        f"**Full changelog:** [v1.0.0...v1.1.0]({URL}/compare/v1.0.0...v1.1.0)\n"
    )


def test_a_second_name_for_one_release_is_pointed_out(file):
    file.write(LID, LEAK, new="v2.0.0")

    assert "1.1.0 lists changes of this release too" in file.remarks


def test_a_section_can_be_renamed_with_its_links():
    links = f"\n[Unreleased]: {URL}/compare/v1.0.0...HEAD\n[1.0.0]: {URL}/tree/v1.0.0\n"
    before = f"## [Unreleased]\n\n## [1.0.0]\n\n- A (#1)\n{links}"
    file = File(before)
    file.write(LID)

    def rename(new):
        return with_version(file.text, file.name, release(new=new), "v1.1.0", file.memory, date.max)

    assert rename("v2.0.0").text == File(before).write(LID, new="v2.0.0")
    with pytest.raises(UsageError, match="has a section already"):
        rename("v1.0.0")


def test_new_entries_follow_those_that_a_person_wrote():
    theirs = "## 1.1.0\n\n- It has a lid now (#2)\n- It whistles\n"
    older = "\n## 1.0.0\n\n- A kettle (#1)\n"

    assert File(theirs + older).write(LID, LEAK) == f"{theirs}- Stop a leak (#3)\n{older}"


@pytest.mark.parametrize("heading", ["", "### Added\n\n"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_entries_keep_their_spacing_when_they_leave_unreleased(heading, gap):
    entries = f"{heading}- A lid (#2)\n{gap}- No leak (#3)\n\n"
    older = f"## 1.0.0\n\n{heading}- A kettle (#1)\n"

    after = File(f"## Unreleased\n\n{entries}{older}").write(LID, LEAK)

    assert after == f"## Unreleased\n\n## 1.1.0\n\n{entries}{older}"


def test_the_links_of_entries_leave_unreleased_with_them():
    links = f"[#2]: {URL}/pull/2\n[#3]: {URL}/pull/3\n"
    entries = f"### Added\n\n- A lid ([#2])\n- No leak ([#3])\n\n{links}\n"
    older = f"## 1.0.0\n\n### Added\n\n- A kettle ([#1])\n\n[#1]: {URL}/pull/1\n"
    file = File(f"## Unreleased\n\n{entries}{older}")

    assert file.write(LID, LEAK) == f"## Unreleased\n\n## 1.1.0\n\n{entries}{older}"
    assert "(#4)" not in file.write(LID, LEAK, change(4, "Add a tap", FEATURE))
    assert f"([#3])\n- Add a tap ([#4])\n\n{links}[#4]: {URL}/pull/4\n\n## 1.0.0" in file.text
