import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from labelbot.model.change import Note
from labelbot.text.markdown import one_line
from labelbot.text.noteblock import all_notes, first_block, opts_out, says_nothing, with_note
from labelbot.text.patterns import name_matches, regex
from labelbot.text.trailers import trailers

PIECES = [
    "```",
    "````",
    "~~~",
    "release-note",
    "<!--",
    "-->",
    "Key: 1",
    "> ",
    "word",
    " ",
    "\n",
    "\r\n",
]
documents = st.lists(st.sampled_from(PIECES), max_size=15).map("".join)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Key: a\nText\nKEY:b \r\n", ["a", "b"]),
        ("Key:\n  wrapped", ["wrapped"]),
        ("Key:\nOther: value", []),
        ("See Key: a", []),
        ("> Key: a", []),
        ("```\nKey: a\n```\nKey: b", ["b"]),
        ("<!--\nKey: a\n-->", []),
        ("```\nnever closed\n\nKey: a", ["a"]),
    ],
)
def test_trailers(text, values):
    assert trailers(text, "Key") == values


@given(documents)
def test_line_endings_never_change_the_trailers(text):
    with_lf = text.replace("\r\n", "\n")
    assert trailers(with_lf.replace("\n", "\r\n"), "Key") == trailers(with_lf, "Key")


@given(documents)
def test_a_quoted_text_has_no_trailers(text):
    assert trailers("".join(f"> {line}\n" for line in text.splitlines()), "Key") == []


@pytest.mark.parametrize(
    ("body", "notes"),
    [
        ("```release-note\r\nOne\r\nline\r\n```", [Note("One line")]),
        (
            "```release-note\nA\n```\n```release-note: bug fixes\nB\n```",
            [Note("A"), Note("B", "bug fixes")],
        ),
        ("```release-note\n\n```", []),
        ("<!--\n```release-note\nAn example\n```\n-->", []),
        ("````\n```release-note\nAn example\n```\n````", []),
    ],
)
def test_note_blocks(body, notes):
    assert ([n for n in all_notes(body) if not says_nothing(n.text)], opts_out(body)) == (
        notes,
        False,
    )


@pytest.mark.parametrize("word", ["NONE", "No", "n/a", '"None."'])
def test_a_block_can_opt_out(word):
    body = f"```release-note\n{word}\n```"
    assert opts_out(body)


@given(documents, documents.map(one_line).filter(bool))
@example("<!---->Key: 1", "Key: 1")
def test_a_written_note_reads_back_and_is_no_trailer(body, note):
    written = with_note(body, note)

    assert first_block(written) == note
    assert with_note(written, note) == written
    assert len(trailers(written, "Key")) <= len(trailers(body, "Key"))


@pytest.mark.parametrize(
    ("wildcard", "name", "matches"),
    [
        ("dependabot[bot]", "Dependabot[bot]", True),
        ("dependabot[bot]", "dependabotb", False),
        ("release/*", "release/1.0/rc", True),
        ("a*a", "a", False),
        ("*a*b*", "xaxbx", True),
    ],
)
def test_wildcards(wildcard, name, matches):
    assert name_matches([wildcard], name) is matches


def test_a_pattern_that_could_backtrack_is_refused_with_its_reason():
    with pytest.raises(ValueError, match="look-around"):
        regex("(?=a)b")
