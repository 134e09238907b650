"""A template shapes every output, whether a flag or the config names it."""

import subprocess
from pathlib import Path

import pytest

from labelbot.model.errors import ConfigError, UsageError
from labelbot.notes.template import draft_name, draft_tag
from labelbot.notes.template_engine import render_template
from tests.notes.samples import FEATURE, FIX, change, configured, release, save

LOAD = ("--load", "changes.json", "--tag", "v1.1.0")
OLD = "## 1.0.0\n\n- A kettle (#1)\n"
BODY = """\
{% for section in sections %}
# {{ section.title | upper }}

{% for entry in section.entries %}
* {{ entry.references }}: {{ entry.summary }}
{% endfor %}
{% endfor %}
"""


@pytest.fixture
def project(folder):
    subprocess.run(["git", "init", "-q"], check=True)
    save((2, "Fix a <leak>", FIX))
    Path(".github").mkdir()
    Path(".github/notes.j2").write_text(BODY)
    Path(".github/labelbot.yml").write_text("notes:\n  template: .github/notes.j2\n")
    Path("CHANGELOG.md").write_text(OLD)


def test_the_configs_template_shapes_the_notes_and_the_changelog(notes, project):
    assert notes(*LOAD).stdout == "# BUG FIXES\n\n* #2: Fix a &lt;leak>\n"
    assert notes(*LOAD, "--format", "json").stdout.startswith("{")

    notes(*LOAD, "--changelog")

    section = "## 1.1.0\n\n### BUG FIXES\n\n* #2: Fix a &lt;leak>\n\n"
    assert Path("CHANGELOG.md").read_text() == section + OLD


def test_a_changelog_can_keep_its_own_form(notes, project):
    with Path(".github/labelbot.yml").open("a") as config:
        config.write("  template_in_changelog: false\n")

    assert "+- Fix a &lt;leak> (#2)" in notes(*LOAD, "--changelog", "--dry-run").stdout


def test_a_templates_own_heading_and_hand_edits_survive_a_second_run(notes, project):
    Path("own.j2").write_text("# Kettle {{ version }}\n\n" + BODY.replace("# ", "## "))
    flags = *LOAD, "--template", "own.j2", "--changelog"
    notes(*flags)
    path = Path("CHANGELOG.md")
    path.write_text(edited := path.read_text().replace("Fix a &lt;leak>", "Dry at last"))
    save((2, "Fix a <leak>", FIX), (3, "Fix a drip", FIX))

    notes(*flags)

    assert edited.startswith("## Kettle 1.1.0\n\n### BUG FIXES\n")
    assert path.read_text() == edited.replace("at last\n", "at last\n* #3: Fix a drip\n")


def test_a_markdown_template_is_converted_for_restructuredtext(notes, project):
    Path("NEWS.rst").write_text("1.0.0\n=====\n\n- A kettle\n")

    notes(*LOAD, "--changelog", "NEWS.rst")

    assert (
        "1.1.0\n=====\n\nBUG FIXES\n---------\n\n- #2: Fix a <leak>\n"
        in Path("NEWS.rst").read_text()
    )


def test_a_template_that_is_missing_or_outside_the_repository_is_refused(notes, project, folder):
    Path(".github/notes.j2").unlink()
    assert "the repository lacks it" in notes(*LOAD, status=2).stderr

    Path(".github/notes.j2").symlink_to(folder / ".git" / "config")
    assert "leads out of the work tree" in notes(*LOAD, status=2).stderr

    for path in ("/notes.j2", "../notes.j2", ".git/config"):
        with pytest.raises(ConfigError, match="from the top of the repository"):
            configured(f"notes: {{template: {path}}}")


def test_a_template_cannot_take_all_memory():
    source = "{% set n = namespace(s='x' * 1000) %}{% for _ in range(21) %}"
    source += "{% set n.s = n.s ~ n.s %}{% endfor %}"

    with pytest.raises(UsageError, match="too much memory"):
        render_template(source, "notes.j2", {"changes": [0] * 20_000})


def test_a_drafts_tag_and_name():
    config = configured("notes: {draft_tag: 'k-{{ next_major }}', draft_name: 'K {{ version }}'}")
    unnamed = release(change(2, "Add", FEATURE), new="HEAD")

    assert (draft_tag(unnamed, config), draft_name(unnamed, config)) == ("k-2.0.0", "K 2.0.0")
    assert draft_name(release(new="v1.5.0"), config) == "K 1.5.0"
    first = release(change(2), old=None, new="HEAD")
    assert draft_tag(first, configured("notes: {draft_tag: 'v{{ version }}'}")) is None
