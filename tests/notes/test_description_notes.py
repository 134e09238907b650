"""A `changelog:` line, or a section that the config names, is an entry."""

import pytest

from labelbot.config.sources import File, assemble
from labelbot.model.change import Note
from labelbot.model.override import Override
from tests.notes.samples import change, configured, markdown, release, save, shape

SECTIONS = "wording: {sections: [Release notes]}"


def read(body, config=None, title="Tidy", **more):
    """Return the texts of the notes, or "hidden"."""
    (placed,) = release(change(1, title, body=body, **more), config=config).changes
    return "hidden" if placed.status == "hidden" else [note.text for note in placed.notes]


@pytest.mark.parametrize(
    ("body", "notes"),
    [
        ("Why.\r\n\r\nchangelog: Lids fit\r\n", ["Lids fit"]),
        ("**Changelog:** Lids *fit*", ["Lids *fit*"]),
        ("changelog: [`lid`]: fits\nevery kettle\n\nMore.", ["[`lid`]: fits every kettle"]),
        ("changelog: Lids fit\nchangelog: none\nchangelog: Spouts too", ["Lids fit", "Spouts too"]),
        ("changelog:\n- Lids fit\nevery kettle\n- Spouts", ["Lids fit every kettle", "Spouts"]),
        ("changelog: Lids fit\nFixes #7", ["Lids fit"]),
        ("changelog: Lids fit\nSigned-off-by: Ann", ["Lids fit"]),
        ("changelog: Lids fit <!-- or none -->", ["Lids fit"]),
        ("changelog: None of the lids leak", ["None of the lids leak"]),
        ("changelog: none", "hidden"),
        ("Changelog: None.\nThanks for looking", "hidden"),
        ("changelog: none (internal)", "hidden"),
        ("changelog:\n\nSome other paragraph", []),
        ("changelog: <what changed>", []),
        ("changelog: [`lint_name`]: your change", []),
        ("changelog: Describe your change in a sentence", []),
        ("Changelog: https://example.org/CHANGES", []),
        ("Write `changelog: none`, or\n```\nchangelog: an example\n```", []),
        ("<!--\nchangelog: none\n-->\n> changelog: quoted", []),
        ("changelog: A line\n\n```release-note\nA block\n```", ["A block"]),
        ("changelog: A line\n\n```release-note\n<!-- your note -->\n```", ["A line"]),
    ],
)
def test_a_changelog_line(body, notes):
    assert read(body) == notes


@pytest.mark.parametrize(
    ("line", "section", "entry"),
    [
        ("changelog(fix): Lids fit", "Bug fixes", "Lids fit"),
        ("changelog: [Added] Lids", "New features", "Lids"),
        ("changelog: breaking: No pots", "Breaking changes", "No pots"),
        ("Changelog: fixed", "Bug fixes", "Tidy"),
        ("changelog: pump: Lids fit", "Uncategorized", "pump: Lids fit"),
    ],
)
def test_a_line_may_name_its_type(line, section, entry):
    assert shape(markdown(change(1, "Tidy", body=line))) == {section: [f"{entry} (#1)"]}


def test_the_changelog_of_something_else_is_no_note():
    assert read("changelog: Faster steam", author="renovate[bot]") == []
    assert read("Changelog:\n- Faster steam", title="Update steam to 2.0") == []
    assert read("changelog: add an entry", title="changelog: prepare 1.1") == []


def test_the_config_names_the_lines():
    assert read("changelog: A\nNotes: B", configured("wording: {lines: [notes]}")) == ["B"]


def test_an_override_beats_a_line_that_says_none():
    overrides = {"1": Override(text=(Note("Lids fit"),))}
    text = markdown(change(1, body="changelog: none"), overrides=overrides)
    assert shape(text) == {"Uncategorized": ["Lids fit (#1)"]}


@pytest.mark.parametrize(
    ("body", "notes"),
    [
        ("## Why\nA\n## 📝 Release Notes:\n<!-- hint -->\nLids fit.\n## Tests\nB", ["Lids fit."]),
        ("**Release notes**\n\n- Lids\n  - fit\n- Spouts\n\n---\nB", ["Lids\n- fit", "Spouts"]),
        ("## Release notes\nRun:\n```\n# boil\n```\nCo-authored-by: A", ["Run:\n```\n# boil\n```"]),
        ("## Release notes\nA\n\n### Upgrading\nB\n# End", ["A\n\n### Upgrading\nB"]),
        ("## Release notes\n\nN/A\n", "hidden"),
        ("## Release notes\n\n<!-- hint -->\n\n## Tests\nB", []),
        ("```\n## Release notes\n```\nB", []),
    ],
)
def test_a_section_that_the_config_names(body, notes):
    assert read(body, configured(SECTIONS)) == notes
    assert read(body) == []


def test_what_the_template_supplied_is_no_note():
    template = "## Release notes\n\nOne sentence for the people who boil water.\n"
    files = {".github/PULL_REQUEST_TEMPLATE.md": template}
    config = assemble(File("labelbot.yml", SECTIONS), files.get).config

    assert read(template, config) == []
    assert read(template.replace(" boil", "\nboil"), config) == []
    assert read(f"{template}Lids fit.", config) == ["Lids fit."]


def test_lines_survive_a_spreadsheet(notes):
    bodies = "changelog: Lids fit", "changelog: none", "changelog: fixed"
    saved = save(*({"number": n, "title": "Tidy", "body": b} for n, b in enumerate(bodies, 1)))
    notes("--load", saved, "-o", "sheet.csv")
    assert shape(notes("--load", "sheet.csv", "--no-guess").stdout) == {
        "Bug fixes": ["Tidy (#3)"],
        "Uncategorized": ["Lids fit (#1)"],
    }
