"""Stacks of pull requests, as ghstack and stack-pr write them."""

import re

from labelbot.text.fences import without_blocks

_LIST = re.compile(
    # A commit's copy of the heading may be wrapped.
    r"^(?:Stack from \[?ghstack\b.{0,200}?(?:\n.{0,30})??|Stacked PRs):[ \t]*+\n\s*+"
    r"(?P<items>(?:[ \t]*+[*•-][ \t].*+\n?)++)",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBER = r"#([1-9][0-9]{0,8})\b"
# The tools put the number first. Where the list was copied from the page, it follows the title.
_FIRST, _LAST = re.compile(rf"[\s*•_>-]*+{_NUMBER}"), re.compile(rf"\s{_NUMBER}[\s*]*+$")
_BRANCH = re.compile(r"gh/[^/]+/[0-9]+/(?:base|head|orig)|.+/stack/[0-9]+")


def stack_of(body: str) -> tuple[int, ...]:
    """Return the PRs that a description lists as its stack, in the order of the list."""
    found = _LIST.search(without_blocks(body))
    items = found["items"].splitlines() if found else []
    numbers = (_FIRST.match(item) or _LAST.search(item) for item in items)
    return tuple(dict.fromkeys(int(number[1]) for number in numbers if number))


def is_stack_branch(name: str) -> bool:
    return _BRANCH.fullmatch(name) is not None
