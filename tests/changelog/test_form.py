"""A new section is in the right place, and looks like those before it."""

import pytest

from labelbot.model.change import Note
from labelbot.model.errors import UsageError
from tests.changelog.writing import LEAK, LID, URL, added
from tests.notes.samples import BREAKING, CUDA, FEATURE, FIX, change, configured


def five(entry):
    return "".join(entry.replace("N", str(n)) + "\n" for n in range(11, 16))


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("## 1.0.0", "## 1.1.0"),
        ("# v1.0.0 (January 2nd, 2025)", "# v1.1.0 (June 15th, 2025)"),
        ("### Version 1.0.0 ###", "### Version 1.1.0 ###"),
        ("1.0.0 / 2025-01-02\n" + "=" * 18, "1.1.0 / 2025-06-15\n" + "=" * 18),
        (
            f"## [1.0.0]({URL}/compare/v0.9.0...v1.0.0)",
            f"## [1.1.0]({URL}/compare/v1.0.0...v1.1.0)",
        ),
        (
            f"## [1.0.0]({URL}/tree/v1.0.0) - 2 Jan 2025",
            f"## [1.1.0]({URL}/tree/v1.1.0) - 15 Jun 2025",
        ),
        ('## 1.0.0 "Teapot" (2025-01-02)', "## 1.1.0 (2025-06-15)"),
        ("## [1.0.0] - 2025-01-02 [YANKED]", "## [1.1.0] - 2025-06-15"),
        ("## Release 1.0.0 (released Jan 2, 2025)", "## Release 1.1.0 (released Jun 15, 2025)"),
        (f"## [1.0.0]({URL}/tree/r-1.0) 2025 01 02", f"## [1.1.0]({URL}/tree/r-1.1) 2025 06 15"),
        ("## Kettle 1.0.0", "## Kettle 1.1.0"),
        ("## May 2024", "## June 2025"),
        ("Version 1.0.0", "Version 1.1.0"),
        ("## 1.0.0\n\nReleased on 2025-01-02.", "## 1.1.0\n\nReleased on 2025-06-15."),
        ('<a id="1.0.0"></a>\n## 1.0.0', '<a id="1.1.0"></a>\n## 1.1.0'),
        ("(v1-0-0)=\n\n## 1.0.0", "(v1-1-0)=\n\n## 1.1.0"),
    ],
)
def test_the_heading_follows_the_last_one(theirs, ours):
    before = f"{theirs}\n\n- A kettle\n"

    assert added(before) == f"{ours}\n\n- Add a lid ([#2]({URL}/pull/2), @ann)\n\n{before}"


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("* Mend it (#N)", "* Add a lid (#2)"),
        ("-   Mend it. #N", "-   Add a lid. #2"),
        ("- Mend it", "- Add a lid"),
        (f"- Mend it {URL}/pull/N", f"- Add a lid {URL}/pull/2"),
        (f"* Mend it by @eve in [#N]({URL}/pull/N)", f"* Add a lid by @ann in [#2]({URL}/pull/2)"),
        ("- #N: Mend it. (@eve)", "- #2: Add a lid. (@ann)"),
        (f"- Mend it [\\#N]({URL}/pull/N)", f"- Add a lid [\\#2]({URL}/pull/2)"),
        ("* Mend it (#N) (aN000f), closes #8 #9", "* Add a lid (#2) (abc1234)"),
        ("* Mend it. Pull request #N by eve", "* Add a lid. Pull request #2 by @ann"),
        ("- Mend it [#N]", "- Add a lid [#2]"),
        (f"* [BUG #N]({URL}/issues/N): Mend it.", f"* [#2]({URL}/issues/2): Add a lid."),
        ("- Mend it (#N, #9).", "- Add a lid (#2)."),
        ("- Mend it (fixes #9) (GH-N)", "- Add a lid (GH-2)"),
        (
            f"- Mend it ([aN000f]({URL}/commit/aN000f))",
            f"- Add a lid ([abc1234]({URL}/commit/abc1234))",
        ),
        (
            "- Mend it (#N) - thanks [Eve Fox](https://github.com/eve)!",
            "- Add a lid (#2) - thanks [Ann Lee](https://github.com/ann)!",
        ),
        ("- Mend it.\n  (#N)", "- Add a lid.\n  (#2)"),
        ("- [FEATURE] Mend it (#N)", "- [FEATURE] Add a lid (#2)"),
    ],
)
def test_an_entry_cites_and_credits_as_the_others_do(theirs, ours):
    before = f"## 1.0.0\n\n{five(theirs)}"

    assert added(before) == f"## 1.1.0\n\n{ours}\n\n{before}"


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("* Mend it by @eve in #N", "* Bump it in #4"),
        ("* Mend it (#N, @eve)", "* Bump it (#4)"),
        ("* Mend it (@eve, #N)", "* Bump it (#4)"),
        ("* #N Thanks @eve! - Mend it", "* #4 - Bump it"),
        ("* Mend it (#N). By @eve.", "* Bump it (#4)."),
    ],
)
def test_a_credit_for_nobody_leaves_no_words_behind(theirs, ours):
    after = added(f"## 1.0.0\n\n{five(theirs)}", change(4, "Bump it", author="renovate[bot]"))

    assert after.splitlines()[2] == ours


def test_scopes_case_and_wrapping_follow_the_file():
    entry = (
        "* **spout:** mend what was broken in the last release, and see that\n  it stays so (#N)"
    )
    title = "fix(lid): keep it shut while the kettle is boiling, but open it - for `a b` or c"

    after = added(f"## 1.0.0\n\n{five(entry)}", change(4, title))

    assert after.splitlines()[2:4] == [
        "* **lid:** keep it shut while the kettle is boiling, but open it -",
        "  for `a b` or c (#4)",
    ]


def test_a_titles_type_stays_where_the_file_keeps_it():
    after = added(f"## 1.0.0\n\n{five('- fix(a): mend it (#N)')}", change(4, "feat(lid): add it"))

    assert after.splitlines()[2] == "- feat(lid): add it (#4)"


def test_sections_may_be_as_large_as_their_release():
    before = "## 1.0.0\n\n## Fixes:\n\n- A (#1)\n\n## 0.9.0\n\n## Fixes:\n\n- B (#1)\n"

    assert added(before) == f"## 1.1.0\n\n## New features:\n\n- Add a lid (#2)\n\n{before}"


def test_sections_take_the_files_names_order_and_level():
    before = "## 1.0.0\n\n#### :bug: Bugs fixed\n* A (#1)\n\n"
    before += "#### Misc\n* B (#1)\n\n#### 🚀 Features\n* C (#1)\n"

    after = added(before, LID, LEAK, change(4, "Tidy"), change(5, "Drop it", BREAKING))

    assert after.removesuffix(before) == (
        "## 1.1.0\n\n#### Breaking changes\n* Drop it (#5)\n\n#### :bug: Bugs fixed\n"
        "* Stop a leak (#3)\n\n#### Misc\n* Tidy (#4)\n\n#### 🚀 Features\n* Add a lid (#2)\n\n"
    )


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("**Fixes**", "**Fixes**"),
        ("FEATURES:", "BUG FIXES:"),
        ("### What's changed\n\n#### Fixes", "### What's changed\n\n#### Fixes"),
        ("### What's changed", "### What's changed"),
        ("### Patch Changes", "### Patch Changes"),
        ("### Added", "### Fixed"),
        ("### CUDA", "### CUDA"),
        ("### Fixes\n\n#### CPU", "### Fixes\n\n#### CUDA"),
    ],
)
def test_a_fix_finds_its_heading(theirs, ours):
    after = added(f"## 1.0.0\n\n{theirs}\n\n- A (#1)\n", change(3, "Mend", FIX, CUDA))

    assert after.startswith(f"## 1.1.0\n\n{ours}\n\n- Mend (#3)\n\n## 1.0.0")


def test_a_break_says_so_where_no_heading_does():
    changes = change(4, "Boil sooner", BREAKING), change(5, "Remove the whistle", BREAKING)

    after = added("## 1.0.0\n\n### Removed\n\n- A (#1)\n\n### Fixed\n\n- B (#1)\n", *changes)

    assert "### Changed\n\n- **Breaking:** Boil sooner (#4)\n\n### Removed\n\n- Remove the" in after


def test_keep_a_changelogs_links_are_updated():
    links = f"[Unreleased]: {URL}/compare/v1.0.0...HEAD\n[1.0.0]: {URL}/releases/tag/v1.0.0\n"
    old = "## [1.0.0] - 2025-01-02\n\n### Added\n\n- A kettle (#1)\n\n"

    assert added(f"## [Unreleased]\n\n{old}{links}") == (
        f"## [Unreleased]\n\n## [1.1.0] - 2025-06-15\n\n### Added\n\n- Add a lid (#2)\n\n{old}"
        f"[Unreleased]: {URL}/compare/v1.1.0...HEAD\n[1.1.0]: {URL}/compare/v1.0.0...v1.1.0\n"
        f"[1.0.0]: {URL}/releases/tag/v1.0.0\n"
    )


def test_a_backport_leaves_the_unreleased_link_alone():
    before = (
        "## [Unreleased]\n\n## [2.0.0]\n\n- B\n\n## [1.0.0]\n\n- A\n\n"
        f"[Unreleased]: {URL}/compare/v2.0.0...HEAD\n[2.0.0]: {URL}/compare/v1.0.0...v2.0.0\n"
        f"[1.0.0]: {URL}/compare/v0.9.0...v1.0.0\n"
    )

    after = added(before)

    assert after.index("## [2.0.0]") < after.index("## [1.1.0]") < after.index("## [1.0.0]")
    assert "v2.0.0...HEAD" in after
    assert f"v2.0.0\n[1.1.0]: {URL}/compare/v1.0.0...v1.1.0\n[1.0.0]" in after


def test_links_by_name_are_defined_where_the_file_defines_them():
    old = f"- A ([#1], [@eve][])\n\n[#1]: {URL}/pull/1\n\n"
    before = f"# 1.0.0\n\n{old}# 0.9.0\n\n- B\n\n[@eve]: https://github.com/eve\n"

    assert added(before) == (
        f"# 1.1.0\n\n- Add a lid ([#2], [@ann][])\n\n[#2]: {URL}/pull/2\n\n"
        f"{before}[@ann]: https://github.com/ann\n"
    )


def test_people_are_thanked_only_where_the_file_thanks_them():
    welcome = "### New Contributors\n\n* @{} made their first contribution in #{}\n"
    before = f"## 1.0.0\n\n### Features\n\n* A (#1)\n\n{welcome.format('eve', 1)}"

    after = added(before, LID.but(first_contribution=True))

    assert (
        after
        == f"## 1.1.0\n\n### Features\n\n* Add a lid (#2)\n\n{welcome.format('ann', 2)}\n{before}"
    )


def test_the_config_can_turn_credits_off():
    after = added("## 1.0.0\n\n- A (#1, @eve)\n", config=configured("notes: {authors: false}"))

    assert "- Add a lid (#2)\n" in after


def test_restructuredtext_gets_its_own_markup():
    before = (
        "Changes\n=======\n\n.. _v1.0.0:\n\nVersion 1.0.0\n-------------\n\nFixes\n~~~~~\n\n"
        "- A (:pr:`1`) `Eve Fox`_\n\n.. _`Eve Fox`: https://github.com/eve\n"
    )

    after = added(
        before, LID.but(title="Add `lid_` for *args"), LEAK, name="NEWS.rst", new="v1.10.0"
    )

    assert after == before.replace(
        ".. _v1",
        ".. _v1.10.0:\n\nVersion 1.10.0\n--------------\n\n"
        "New features\n~~~~~~~~~~~~\n\n- Add ``lid_`` for \\*args (:pr:`2`) `Ann Lee`_\n\n"
        "Fixes\n~~~~~\n\n- Stop a leak (:pr:`3`) `Bob Ray`_\n\n.. _v1",
    ) + (".. _`Ann Lee`: https://github.com/ann\n.. _`Bob Ray`: https://github.com/bob\n")


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("CHANGES.md", "- Boil **less** (#2)\n  - set a limit\n  ```sh\n  boil\n  ```\n"),
        ("CHANGES.rst", "- Boil **less** (#2)\n\n  - set a limit\n\n  ::\n\n      boil\n"),
    ],
)
def test_a_note_of_several_lines_stands_under_its_bullet(name, rest):
    note = Note("Boil **less**\n\n- set a limit\n\n```sh\nboil\n```")

    after = added("1.0.0\n=====\n\n- A (#1)\n", LID.but(notes=(note,)), name=name)

    assert after.startswith(f"1.1.0\n=====\n\n{rest}\n1.0.0")


@pytest.mark.parametrize(
    ("before", "tag", "after"),
    [
        ("## 1.0.0\n## 0.9.0", "v1.1.0", "## 1.1.0|## 1.0.0|## 0.9.0"),
        ("## 0.9.0\n## 1.0.0", "v1.1.0", "## 0.9.0|## 1.0.0|## 1.1.0"),
        (
            "## Unreleased\n## 1.10.0\n## 1.0.0",
            "v1.1.0",
            "## Unreleased|## 1.10.0|## 1.1.0|## 1.0.0",
        ),
        ("## 1.1.0 RC 2\n## 1.0.0", "v1.1.0", "## 1.1.0|## 1.1.0 RC 2|## 1.0.0"),
        ("## 1.1.0 RC 2\n## 1.0.0", "v1.1.0-rc2", "## 1.1.0 RC 2|## 1.0.0"),
        ("## 1.1\n## 1.0", "kettle-1.1.0", "## 1.1|## 1.0"),
        ("## 8.4.0", "curl-8_5_0", "## 8.5.0|## 8.4.0"),
        ("## Upgrading to 1.1.0\n## 1.0.0", "v1.1.0", "## Upgrading to 1.1.0|## 1.1.0|## 1.0.0"),
        ("## lid-1.1.0\n## pot-1.0.0", "pot-1.1.0", "## pot-1.1.0|## lid-1.1.0|## pot-1.0.0"),
        ("## lid-1.1.0\n## pot-1.0.0", "cup-1.1.0", "## cup-1.1.0|## lid-1.1.0|## pot-1.0.0"),
        ("# Widgets 1.x\n## v1.0.0", "v1.1.0", "# Widgets 1.x|## v1.1.0|## v1.0.0"),
        ("## v1.0\n## 1.0.1\n## 1.0.0", "v1.1.0", "## v1.0|## 1.1.0|## 1.0.1|## 1.0.0"),
        ("### 1.0.1\n## 1.0.0", "v1.1.0", "## 1.1.0|### 1.0.1|## 1.0.0"),
        ("## 1.0.0\n### 0.9.1", "v1.0.1", "### 1.0.1|## 1.0.0|### 0.9.1"),
        ("## 2.0.0\n## Older releases", "v1.1.0", "## 2.0.0|## 1.1.0|## Older releases"),
        ("## 1.0.0 (Unreleased)", "v1.1.0", "## 1.1.0 (2025-06-15)|## 1.0.0 (Unreleased)"),
        ("## 1.0.0", "HEAD", "## Unreleased|## 1.0.0"),
        ("## 1.1.0 (unreleased)\n## 1.0.0", "HEAD", "## 1.1.0 (unreleased)|## 1.0.0"),
    ],
)
def test_the_section_goes_where_its_version_belongs(before, tag, after):
    text = "".join(f"{line}\n\n" + "- A\n\n" * (line[:2] == "##") for line in before.split("\n"))

    written = added(text, new=tag)

    assert "|".join(line for line in written.splitlines() if line[:1] == "#") == after
    assert written.count("Add a lid") == 1


def test_a_first_release_goes_at_a_tools_marker():
    after = added("# Log\n\n<!-- towncrier release notes start -->\n\nOlder notes are elsewhere.\n")

    assert after.index("start -->") < after.index("## v1.1.0") < after.index("Older notes")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("## 1.1.0\n\n```\nboil\n\n## 1.0.0\n", "3: this code block is not closed"),
        ("## 1.1.0\n\n```\nboil\n\n## 1.0.0\n\n```sh\npour\n```\n", "3: this code block is not"),
        ("# Log\n\n<!-- Add it here\n\n## 1.0.0\n", "3: this comment is not closed"),
        ("## 1.1.0\n<<<<<<< HEAD\n- A\n=======\n- B\n>>>>>>> x\n", "2: this is a merge conflict"),
        ("## 1.1.0\n\n## [1.1.0]\n", "3: v1.1.0 has a section here and another on line 1"),
        ("# Log\n\n* 1.0.0: a kettle\n* 0.9.0: a pot\n", "3: this looks like a release, but"),
    ],
)
def test_a_file_with_no_safe_place_is_refused(text, problem):
    with pytest.raises(UsageError, match=f"CHANGELOG.md:{problem}.*Nothing was written"):
        added(text)


def test_damage_among_old_releases_is_no_obstacle():
    before = "## 1.0.0\n\n- A (#1)\n\n## 0.9.0\n\n```\nboil\n"

    assert added(before) == f"## 1.1.0\n\n- Add a lid (#2)\n\n{before}"


@pytest.mark.parametrize(
    ("before", "new"),
    [
        ("\ufeff## 1.0.0\r\n\r\n- A (#1)\r\n", "\ufeff## 1.1.0\r\n\r\n- Add a lid (#2)\r\n\r\n"),
        ("## 1.0.0\n\n- A (#1)\r\n- B (#1)", "## 1.1.0\n\n- Add a lid (#2)\n\n"),
    ],
)
def test_line_ends_stay_as_they_are(before, new):
    assert added(before) == new + before.lstrip("\ufeff")


def test_work_behind_the_scenes_goes_under_other_rather_than_changes():
    before = "## 1.0.0\n\n### Changes\n\n- A (#1)\n- B (#1)\n\n### Other\n\n- C (#1)\n"

    after = added(before, change(4, "perf: Boil sooner"), change(5, "chore: Tidy"))

    assert after.removesuffix(before) == (
        "## 1.1.0\n\n### Changes\n\n- Boil sooner (#4)\n\n### Other\n\n- Tidy (#5)\n\n"
    )


@pytest.mark.parametrize("theirs", ["Major", "Minor", "Patch"])
def test_a_file_of_changesets_gets_the_bumps_that_it_has_not_had_yet(theirs):
    before = f"## 1.0.0\n\n### {theirs} Changes\n\n- A (#1)\n"

    after = added(before, LEAK, LID, change(5, "Boil sooner", BREAKING))

    assert after.removesuffix(before) == (
        "## 1.1.0\n\n### Major Changes\n\n- Boil sooner (#5)\n\n### Minor Changes\n\n"
        "- Add a lid (#2)\n\n### Patch Changes\n\n- Stop a leak (#3)\n\n"
    )


def test_recent_habits_outvote_a_longer_past():
    new = "### Added\n\n" + "- A thing (#1)\n" * 5
    old = "\n".join(["* A thing #1 by @ann\n"] * 12)
    before = "\n".join(f"## 0.{n}.0\n\n{new if n > 26 else old}" for n in range(30, 0, -1))

    after = added(before, LID, change(4, "Add a tap", FEATURE))

    assert after.startswith("## 1.1.0\n\n### Added\n\n- Add a lid (#2)\n- Add a tap (#4)\n\n")
