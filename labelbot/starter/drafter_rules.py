"""Release Drafter's `autolabeler` as rules. Any one of an entry's matchers is enough there."""

import re
from collections.abc import Iterator
from typing import Any

from labelbot.config.document import Document
from labelbot.starter.draft import problem_with
from labelbot.starter.values import listed, texts

_JAVASCRIPT_REGEX = re.compile(r"/(?P<pattern>.+)/(?P<flags>[a-z]*)", re.DOTALL)
_SIMPLE_BRANCH = re.compile(
    r"(?P<start>\^?)(?P<text>(?:[\w/-]|\\[/.-])+)(?:\.[*+]\$?|(?P<end>\$))?"
)


def read_rules(document: Document, left: list[str]) -> list[dict[str, Any]]:
    """Add to `left` what no rule can say."""
    rules = []
    for index, item in enumerate(listed((document.data or {}).get("autolabeler"))):
        matchers = dict(item) if isinstance(item, dict) else {}
        labels = texts([matchers.pop("label", None), matchers.pop("labels", None)])
        if not labels:
            left.append(document.problem(("autolabeler", index), "names no label"))
        for label in labels:
            for key, condition in _conditions(matchers):
                rule = {"label": label, **condition}
                problem = problem_with("rules.add", [rule]) if condition else "no rule can say this"
                if problem:
                    left.append(document.problem(("autolabeler", index, key), problem))
                else:
                    rules.append(rule)
    return rules


def _conditions(matchers: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """An empty condition stands for a matcher that no rule can express."""
    for key, value in matchers.items():
        if key == "files":
            yield key, {"any_file": [_glob(pattern) for pattern in texts(value)]}
        elif key == "title":
            yield from ((key, {"title": _regex(matcher)}) for matcher in texts(value))
        elif key == "branch":
            wildcards = [_wildcard(matcher) for matcher in texts(value)]
            if any(wildcards):
                yield key, {"branch": [*filter(None, wildcards)]}
            if not all(wildcards):
                yield key, {}
        else:
            yield key, {}


def _glob(pattern: str) -> str:
    """The patterns are those of .gitignore: they float unless they hold a slash."""
    negation, path = ("!", pattern[1:]) if pattern.startswith("!") else ("", pattern)
    anchored = path.lstrip("/") if "/" in path.rstrip("/") else f"**/{path}"
    name = anchored.rpartition("/")[2]
    if not name:
        return f"{negation}{anchored}**"
    return f"{negation}{anchored}" + ("" if "." in name[1:] or name == "**" else "{,/**}")


def _regex(matcher: str) -> str:
    if not (match := _JAVASCRIPT_REGEX.fullmatch(matcher)):
        return re.escape(matcher)
    return ("(?i)" if "i" in match["flags"] else "") + match["pattern"]


def _wildcard(matcher: str) -> str | None:
    if not (match := _SIMPLE_BRANCH.fullmatch(_regex(matcher).removeprefix("(?i)"))):
        return None
    text = match["text"].replace("\\", "")
    return f"{'' if match['start'] else '*'}{text}{'' if match['end'] else '*'}"
