"""A note or an override is Markdown, and still cannot harm what stands around it."""

import csv
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from labelbot.config.root import Config
from labelbot.model.change import Note
from labelbot.notes.overrides import format_notes, parse_notes, parse_overrides
from labelbot.notes.preview import preview
from labelbot.text.safe_markdown import MAX_LENGTH, safe_markdown
from tests.notes.samples import FIX, change, markdown, save

GITHUB = MarkdownIt("commonmark").enable(["strikethrough", "table"])
NOTE = "Boiling is **opt-in**.\n\n- set a limit\n  - in litres\n\n```sh\nkettle boil\n\n  pour\n```"
ENTRY = """\
- Boiling is **opt-in**. ([#1](https://github.com/octo/widgets/pull/1))
  - set a limit
    - in litres
  ```sh
  kettle boil

    pour
  ```
"""


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("_Now_ __much__ ~~slower~~\r\nfaster", "*Now* **much** ~~slower~~ faster"),
        (
            "See [the `lid` guide](https://e.org/a_(b)).",
            "See [the `lid` guide](https://e.org/a_%28b%29).",
        ),
        (
            "See [care](docs/care.md) or <https://e.org>",
            "See [care](docs/care.md) or <https://e.org>",
        ),
        ("See [it].\n\n[it]: https://e.org", "See [it](https://e.org)."),
        ("[`lint`]: typo", r"\[`lint`\]: typo"),
        ("![A lid](https://e.org/lid.png)", "[A lid](https://e.org/lid.png)"),
        ("[Go](vscode:open)", "Go"),
        ("[Go](javascript&amp;colon;x)", "[Go](javascript%26colon;x)"),
        ("Ask **@ann** or &#64;bob", "Ask **`@ann`** or `@bob`"),
        ("Returns Vec<u8> <!-- now", "Returns Vec&lt;u8> &lt;!-- now"),
        ("# Lids\nThey fit.", "**Lids**\n\nThey fit."),
        ("Steps:\n\n3. boil\n4. pour\n\n> Hot!", "Steps:\n\n3. boil\n4. pour\n\n> Hot!"),
        ("Run:\n```sh\nboil", "Run:\n```sh\nboil\n```"),
        ("- Only one", "Only one"),
        ("- One\n- Two", "The title\n- One\n- Two"),
        ("Sizes:\n\n| a |\n|---|\n| <b> |", "Sizes:\n```\n| a |\n|---|\n| <b> |\n```"),
    ],
)
def test_a_note_keeps_its_markdown_but_for_what_is_unsafe(typed, written):
    assert safe_markdown(typed, "The title") == written


@pytest.mark.parametrize("typed", ["> " * 40 + "deep", "[a " * MAX_LENGTH + "deep"])
def test_a_note_that_is_too_deep_or_too_long_stays_as_plain_text(typed):
    assert GITHUB.renderInline(safe_markdown(typed)).replace("&gt;", ">") == typed


def test_the_lines_of_a_note_are_indented_under_its_entry():
    assert ENTRY in markdown(change(1, None, FIX, body=f"````release-note\n{NOTE}\n````"))


def test_a_title_stays_plain_text():
    assert r"- Call \_\_init\_\_ with \*\*kw (" in markdown(change(1, "Call __init__ with **kw"))


def test_the_preview_closes_a_code_block_that_it_shortens():
    body = "````release-note\nRun:\n```\n" + "boil\n" * 400 + "```\n````"
    assert preview(change(1, None, FIX, body=body), Config()).endswith("…\n  ```")


PIECES = st.sampled_from(
    [
        *("\n", "\n\n", " ", "    ", "\t", "\r", "\u2028", "a", "ann", "@", "&#64;", "&lt;", "\\"),
        *("*", "**", "_", "~~", "~~~", "`", "```", "# ", "- ", "1. ", "> ", "---", "===", "|", "!"),
        *("[", "]", "](https://e.org)", "](x:y)", ": ", "<", "<b>", "</details>", "<!--", "www."),
        "https://e.org/",
    ]
)


@settings(max_examples=200)
@given(st.lists(PIECES, max_size=14).map("".join))
def test_no_note_becomes_html_a_mention_or_a_heading_or_reaches_its_neighbours(text):
    notes = [(Note(words),) for words in ("Before", text, "zzz: After")]
    page = markdown(*(change(n, None, FIX, notes=each) for n, each in enumerate(notes, 1)))

    _, _, entries, _ = SyntaxTreeNode(GITHUB.parse(page)).children
    _, ours, after = entries.children
    assert after.children[0].children[0].content.startswith("zzz: After")
    for node in ours.walk():
        assert node.type not in ("html_block", "html_inline", "heading", "image", "hr", "table")
        if node.type == "text" and node.parent.type != "link":
            assert not re.search(r"(?<![A-Za-z0-9])@[A-Za-z0-9]", node.content)


def test_an_indented_override_of_several_lines_is_one_note():
    text = '[1]\ntext = """\n    [topic: docs] Boil:\n\n    - first\n      - gently\n    """\n'
    assert parse_overrides(text, "o.toml")["1"].text == (
        Note("Boil:\n\n- first\n  - gently", "docs"),
    )


def test_notes_of_several_lines_stay_apart_in_one_field():
    notes = (Note(NOTE), Note("Second", "docs"), Note("", "bug fixes"))
    assert parse_notes(format_notes(notes).splitlines()) == notes


def edit_sheet(notes, column, old, new):
    body = f"````release-note\n{NOTE}\n````" if column == "notes" else ""
    saved = save({"number": 1, "title": "Mend __init__", "labels": [FIX], "body": body})
    notes("--load", saved, "-o", "sheet.csv")
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    with Path("sheet.csv").open("w", encoding="utf-8", newline="") as file:
        edited = row | {column: row[column].replace(old, new)}
        csv.writer(file).writerows([edited.keys(), edited.values()])
    notes("--load", "sheet.csv")
    return notes("--load", saved).stdout


def test_a_note_that_is_edited_in_a_spreadsheet_keeps_its_lines(notes):
    assert ENTRY.replace("litres", "cups") in edit_sheet(notes, "notes", "litres", "cups")


def test_a_title_that_is_edited_in_a_spreadsheet_stays_plain_text(notes):
    assert r"- Fix \_\_init\_\_ (" in edit_sheet(notes, "title", "Mend", "Fix")
