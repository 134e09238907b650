"""Stacks of pull requests, as ghstack and stack-pr write them."""

import re

_HEADING = re.compile(r"(?:Stack from \[?ghstack\b.*|Stacked PRs):\s*", re.IGNORECASE)
_ITEM = re.compile(r"\s*[*•-]\s.*#([0-9]{1,9})\W*")
_BRANCH = re.compile(r"gh/[^/]+/[0-9]+/(?:base|head|orig)|.+/stack/[0-9]+")


def stack_of(body: str) -> tuple[int, ...]:
    """Return the PRs that a description lists as its stack, in the order of the list."""
    lines = iter(body.splitlines())
    if not any(_HEADING.fullmatch(line) for line in lines):
        return ()
    numbers: list[int] = []
    for line in lines:
        if item := _ITEM.fullmatch(line):
            numbers.append(int(item[1]))
        elif line.strip() or numbers:
            break
    return tuple(dict.fromkeys(numbers))


def is_stack_branch(name: str) -> bool:
    return _BRANCH.fullmatch(name) is not None
