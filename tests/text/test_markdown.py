import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labelbot.text.markdown import clip, code, escape, fenced, link, one_line
from tests.text.rendering import Rendered

PIECES = [
    *"`*_[]()<>!#|~&;@\\-+=:./$\"' \n\t1aé",
    "``",
    "```",
    "<b>",
    "<!--",
    "&lt;",
    "@bob",
    "1. ",
]
PIECES += ["https://example.com/a_b", "www.example.com", "---", "[ ] ", "\r", "\u202e", "\x1b"]
hostile = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20)


def letters(text):
    return re.sub(r"[\s`]", "", text)


@given(hostile)
def test_escaped_text_renders_as_itself_inside_a_list(text):
    page = Rendered(f"- {escape(text)}\n- next")

    assert [tag for tag in page.tags if tag not in ("code", "a")] == ["ul", "li", "li"]
    assert letters(page.text) == letters(one_line(text)) + "next"
    assert not re.search(r"(?<![A-Za-z0-9])@[A-Za-z0-9]", page.prose)


@given(hostile.filter(one_line))
def test_nothing_closes_a_code_span(text):
    page = Rendered(f"a {code(text)} b")
    assert (page.tags, page.text) == (["p", "code"], f"a {one_line(text)} b\n")


@given(hostile)
def test_nothing_closes_a_fence(text):
    assert Rendered(f"{fenced(text)}\n\nafter").tags == ["pre", "code", "p"]


@given(hostile)
def test_an_address_cannot_leave_its_link(text):
    page = Rendered(link("here", f"https://example.com/{text}"))
    assert (page.tags, page.text) == (["p", "a"], "here\n")


@given(st.text(), st.integers(3, 50))
def test_clipped_text_fits_in_bytes(text, limit):
    clipped = clip(text, limit)
    assert len(clipped.encode()) <= limit
    assert clipped == text or text.startswith(clipped.removesuffix("…"))


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("Support @schema", "Support `@schema`"),
        ("Fix @a@octocat now", "Fix `@a@octocat` now"),
        ("https://example.com/?a&lt;b&c", "<https://example.com/?a&amp;lt;b&c>"),
        ("Keep `@Bean` as it is", "Keep `@Bean` as it is"),
        ("add <Header> to <App>", "add &lt;Header> to &lt;App>"),
        ("Read `<path>`", "Read `<path>`"),
        ("snake_case and __init__", r"snake_case and \_\_init\_\_"),
        ("Mail a@example.com", "Mail a@example.com"),
    ],
)
def test_titles(text, markdown):
    assert escape(text) == markdown


def test_only_web_addresses_become_links():
    assert link("here", "javascript:alert(1)") == "here"
