from datetime import date

import pytest

from labelbot.changelog.citations import cited_numbers
from labelbot.changelog.dates import written_like
from labelbot.changelog.reader import read_changelog

URL = "https://github.com/octo/widgets"


def versions(text, name="CHANGELOG.md"):
    return [release.version for release in read_changelog(text, name).releases]


def entries(text, name="CHANGELOG.md"):
    changelog = read_changelog(text, name)
    return [entry for release in changelog.releases for entry in changelog.entries(release)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("# Log\n## [Unreleased]\n## [1.1.0] - 2025-01-02\n## v1.0\n", [None, "1.1.0", "1.0"]),
        ("## Upgrading to 1.1.0\n## 1.0.0\n### Python 3.13\n", ["1.0.0"]),
        ("## 1.1.0 RC 2 (2025-01-05)\n## 1.1.0b1\n", ["1.1.0 RC 2", "1.1.0b1"]),
        ("## kettle 2.0\n## Python 3.9 is gone\n## kettle 1.0\n", ["2.0", "1.0"]),
        ("# New in 2.0\n## 2.0.1\n- a\n## 2.0.0\n", ["2.0.1", "2.0.0"]),
        ("## 2.0.0\n- a\n### 1.0.1\n### Fixes\n- b\n## 1.0.0\n", ["2.0.0", "1.0.1", "1.0.0"]),
        ("1.1 / 2025-01-02\n===\n\n1.0 / 2024-01-02\n===\n", ["1.1", "1.0"]),
        ("### 2.0.0 - Highlights\n## 2.0.1\n## 2.0.0\n", ["2.0.1", "2.0.0"]),
        ("# Changes\n## May 2024\n## April 2024\n", [None, None]),
        ("## 2.0\n```\n## 1.5\n```\n<!--\n## 1.4\n-->\n## 1.0\n", ["2.0", "1.0"]),
        ("Version 1.1\n\n * a\n\nVersion 1.0\n\n * b\n", ["1.1", "1.0"]),
        ("\ufeff## 1.1\r\n\r\n## v.1.0", ["1.1", "1.0"]),
    ],
)
def test_releases_are_told_from_other_headings(text, found):
    assert versions(text) == found


def test_an_entry_knows_its_headings_and_what_it_cites():
    text = "## 1.0\n### Core\n**Fixes**\n- Mend the\n  lid (#3)\n### Docs\n* [BUGFIX] Typo. #4\n"

    assert [(e.text, e.headings, e.tag, e.numbers) for e in entries(text)] == [
        ("Mend the lid (#3)", ("Core", "Fixes"), None, (3,)),
        ("[BUGFIX] Typo. #4", ("Docs",), "BUGFIX", (4,)),
    ]


def test_an_item_that_only_groups_others_gives_way_to_them():
    text = "## 1.0\n* `lid`\n  * #1 Mend\n  * #2 Paint\n* Boil (#3)\n  * quickly\n"

    assert [entry.numbers for entry in entries(text)] == [(1,), (2,), (3,)]


def test_restructuredtext_is_known_by_its_name_or_its_text():
    text = "===\nLog\n===\n\n1.0\n===\n\nFixes\n~~~~~\n\n-   Mend ``lid``.\n    :pr:`7`\n"

    for name in ("CHANGES.rst", "CHANGES"):
        assert [(e.headings, e.numbers) for e in entries(text, name)] == [(("Fixes",), (7,))]


@pytest.mark.parametrize(
    "cited",
    ["#7", "GH-7", "[#7]", f"[#7]({URL}/pull/7)", f"{URL}/issues/7", f"`#7 <{URL}/pull/7>`_"],
)
def test_each_way_to_cite_a_pull_request_is_read(cited):
    foreign = "other/thing#8 [#9](https://github.com/other/thing/pull/9) &#10;"

    assert cited_numbers(f"Mend ({cited}) {foreign}", "octo/widgets") == (7,)


@pytest.mark.parametrize(
    ("examples", "written"),
    [
        (["2024-11-20"], "2025-06-03"),
        (["July 20th, 2026"], "June 3rd, 2025"),
        (["May 20, 2024", "Feb 07, 2024"], "Jun 03, 2025"),
        (["20 March 2024"], "3 June 2025"),
        (["May 2024"], "June 2025"),
        (["01/02/2024", "12/25/2023"], "06/03/2025"),
        (["25.12.2023"], "03.06.2025"),
        (["Mon, 1 Jan 2024"], "Tue, 3 Jun 2025"),
    ],
)
def test_a_date_is_written_like_the_files_own(examples, written):
    assert written_like(examples, date(2025, 6, 3)) == written
