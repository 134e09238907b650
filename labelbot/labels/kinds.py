"""The kind of change that a topic, a label or a heading names.

Every word of the name must be understood, so `circuit breaking` and `non-breaking` name no kind.
"""

import re
from functools import lru_cache

from labelbot.model.kinds import TopicKind

_WORDS = {
    TopicKind.BREAKING: "breaking break incompatible incompatibility incompatibilities semvermajor",
    TopicKind.SECURITY: "security vulnerability vulnerabilities cve",
    TopicKind.DEPRECATION: "deprecation deprecated deprecate",
    TopicKind.FEATURE: "feature feat added addition semverminor",
    TopicKind.IMPROVEMENT: "improvement improved enhancement changed polish",
    TopicKind.FIX: "fix fixes fixed bug bugfix bugfixes hotfix",
    TopicKind.PERFORMANCE: "performance perf optimization optimisation speed speedup",
    TopicKind.DOCS: "documentation documented doc",
    TopicKind.REVERT: "revert reverted",
    TopicKind.DEPENDENCIES: "dependencies dependency deps",
    TopicKind.INTERNAL: "internal maintenance chore dev developer housekeeping hygiene upkeep "
    "infrastructure infra tooling",
}
# These name only a part of a kind. A section called "Tests" takes `test:` titles, and not `ci:`.
_PARTS = {
    "removal": (TopicKind.BREAKING, "removal removed"),
    "test": (TopicKind.INTERNAL, "test testing"),
    "ci": (TopicKind.INTERNAL, "ci"),
    "build": (TopicKind.INTERNAL, "build"),
    "refactor": (TopicKind.INTERNAL, "refactor refactoring cleanup"),
    "style": (TopicKind.INTERNAL, "style"),
}
_PART_OF = {word: part for part, (_, words) in _PARTS.items() for word in words.split()}
_KIND_OF = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_KIND_OF |= {word: _PARTS[part][0] for word, part in _PART_OF.items()}
_FILLER = frozenset(
    """abi advisories advisory api backward bc c category change changelog cli code compatibility
    exciting for important issue kind major made merged minor new notable note notice other pr
    potentially release relnote request small system t topic type upcoming update upgrade
    user facing warning""".split()  # noqa: SIM905
)
_SHORTCODE = re.compile(r"(?<!\w):[\w+-]+:")
_SEMVER = re.compile(r"semver\W*")
_CONJUNCTION = re.compile(r"[&,/+]|\b(?:and|or)\b")
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=4096)
def kinds_of(name: str) -> tuple[TopicKind, ...]:
    """Return the kinds that a name lists: two for "Features & Fixes", one for "Security fixes"."""
    return tuple(dict.fromkeys(_KIND_OF[word] for word in _main_words(name)))


def part_of(name: str) -> str | None:
    """Return the title prefix that a name stands for, if it covers only that part of its kind."""
    words = _main_words(name)
    return _PART_OF.get(words[0]) if len(words) == 1 else None


def whole_kinds_of(name: str) -> set[TopicKind]:
    """Return the kinds of which a section with this name takes every change."""
    return {_KIND_OF[word] for word in _main_words(name) if word not in _PART_OF}


def _main_words(name: str) -> list[str]:
    """Return the deciding word of each thing that the name lists, or none if a word is unknown."""
    text = _SEMVER.sub("semver", _SHORTCODE.sub(" ", name.casefold()))
    found = []
    for piece in _CONJUNCTION.split(text):
        words = [_singular(word) for word in _WORD.findall(piece)]
        telling = [word for word in words if word not in _FILLER]
        if any(word not in _KIND_OF for word in telling):
            return []
        # "Deprecated features" are deprecations, and "Improved documentation" is documentation.
        found += sorted(telling, key=lambda word: word in ("improved", "added", "fixed"))[:1]
    return found or (["feature"] if _WORD.findall(text) == ["new"] else [])


def _singular(word: str) -> str:
    return word if word in _KIND_OF or word in _FILLER else word.removesuffix("s")
