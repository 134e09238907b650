"""Reading the prefixes of a title, as in `fix(cuda)!: title`, `[BUGFIX] title` or `✨ title`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

BREAKING = "breaking"

# The usual prefix, and the other ways in which people spell it.
_SPELLINGS = {
    BREAKING: "breakingchange breakingchanges bcbreaking",
    "feat": "feature features newfeature fea",
    "enh": "enhancement enhancements improvement improvements",
    "fix": "bug bugfix bugfixes fixes fixed hotfix",
    "perf": "performance",
    "docs": "doc documentation readme",
    "deprecate": "deprecation deprecations deprecated depr",
    "deps": "dependency dependencies",
    "build": "bld",
    "chore": "chores maint maintenance mnt",
    "refactor": "refactoring cleanup cln",
    "style": "sty",
    "test": "tests tst",
}
# Gitmoji's and Kubebuilder's, each as a character and as a shortcode.
_EMOJI = {
    BREAKING: "💥 boom ⚠ warning",
    "security": "🔒 lock",
    "deprecate": "🗑 wastebasket",
    "feat": "✨ sparkles",
    "fix": "🐛 bug 🚑 ambulance 🩹 adhesive_bandage",
    "perf": "⚡ zap",
    "docs": "📝 memo 📖 book 📚 books ✏ pencil2",
    "revert": "⏪ rewind",
    "deps": "⬆ arrow_up ⬇ arrow_down 📌 pushpin",
    "ci": "👷 construction_worker 💚 green_heart",
    "chore": "🔧 wrench 🔨 hammer 🔖 bookmark 🌱 seedling",
    "refactor": "♻ recycle",
    "style": "🎨 art",
    "test": "✅ white_check_mark 🧪 test_tube",
}
_USUAL = {word: usual for usual, words in _SPELLINGS.items() for word in (usual, *words.split())}
_MEANT = {emoji: usual for usual, each in _EMOJI.items() for emoji in each.split()}

_PICTURE = r"[\u2190-\u2bff\U0001f000-\U0001faff]"
_ONE_EMOJI = rf"(?::(?P<code>[a-z0-9_+-]+):|(?P<picture>{_PICTURE})[\ufe0f\u200d]*+)"
_REST = r"(?P<rest>\S.*)"
_WORDS = re.compile(
    rf"\s*(?:{_ONE_EMOJI}\s*+){{0,3}}+"
    r"(?P<type>[A-Za-z]++(?i:[ _-](?:changes?|breaking|fix(?:es)?|feature))?+)"
    rf"(?P<early>!)?(?: ?\((?P<scope>[^()]*)\))?(?P<late>!)?(?: ?:\s+|:(?=[A-Za-z])|：\s*){_REST}",
    re.DOTALL,
)
_TAG = re.compile(rf"\s*\[(?P<type>[^\[\]]{{1,40}})\](?![(.,])[\s:]*+(?:- )?+{_REST}", re.DOTALL)
_LONE_EMOJI = re.compile(rf"\s*{_ONE_EMOJI}\s*+{_REST}", re.DOTALL)
# scikit-learn's `ENH Add`, and the `Fix/a leak` that GitHub makes of a branch's name.
_BARE = re.compile(
    r"(?P<type>(?:ENH|FEAT?|FIX|BUG|DOCS?|PERF|MAINT|MNT|CHORE|TST|BLD|CLN|STY)(?= )"
    rf"|CI(?= [A-Z][a-z])|(?i:feat|feature|fix|bugfix|hotfix)(?=/| --? ))[ /](?:--? )?+{_REST}",
    re.DOTALL,
)
_SEPARATORS = re.compile("[ _-]")
_MOST_PREFIXES = 8
# GitHub gives this title to the merge of a security advisory's private fork.
ADVISORY_MERGE = "Merge commit from fork"
_ENOUGH_BODY = 400
_FIRST_SENTENCE = re.compile(
    r"\s*+(?:\* )?+(?![\w-]+-by:)(.{1,300}?)(?:\.?\s*?\n(?:\s*?\n|\* )|(?<!\.\w)\.\s|\.?$)",
    re.DOTALL,
)


class Conventional(NamedTuple):
    type: str  # In lower case, without spaces. For an emoji, the prefix that it stands for.
    scope: str | None
    breaking: bool
    rest: str

    @property
    def usual_type(self) -> str:
        """The type in its usual spelling: `feat` for `Feature`."""
        return _USUAL.get(self.type, self.type)


def conventional(title: str) -> Conventional | None:
    """Split a title of the shape `type(scope): rest`. The config says what its type means."""
    if (":" not in title and title.isascii()) or not (match := _WORDS.fullmatch(title)):
        return None
    breaking = bool(match["early"] or match["late"]) or _meaning(match) == BREAKING
    return Conventional(_word(match), match["scope"] or None, breaking, match["rest"])


@lru_cache(maxsize=16_384)  # Placing and wording each ask about every title.
def first_prefix(title: str) -> Conventional | None:
    """Split off the first prefix, whether it is a bracketed tag, an emoji or a word."""
    if match := _LONE_EMOJI.fullmatch(title):
        return Conventional(_meaning(match), None, False, match["rest"])
    if title.startswith("[") and (match := _TAG.fullmatch(title)):
        inner = conventional(f"{match['type']}: {match['rest']}")  # As in `[feat(api)!]`.
        plain = Conventional(_word(match), None, False, match["rest"])
        return inner if inner and inner.rest == plain.rest else plain
    if match := _BARE.fullmatch(title):
        return Conventional(_word(match), None, False, match["rest"])
    return conventional(title)


def prefixes(title: str) -> Iterator[Conventional]:
    """Yield a title's prefixes. What follows `type:` is prose, even if it looks like another."""
    for _ in range(_MOST_PREFIXES):
        if not (prefix := first_prefix(title)):
            return
        yield prefix
        if title[0].isalpha():
            return
        title = prefix.rest


def telling(title: str, body: str) -> str:
    """Return the title, or the description's first words where GitHub made the title up."""
    first = _FIRST_SENTENCE.match(body[:_ENOUGH_BODY]) if title == ADVISORY_MERGE else None
    return (first and first[1].strip()) or title


def starts_with_emoji(title: str) -> bool:
    return bool(_LONE_EMOJI.fullmatch(title))


def _word(match: re.Match[str]) -> str:
    return _SEPARATORS.sub("", match["type"].lower())


def _meaning(match: re.Match[str]) -> str:
    return _MEANT.get(match["code"] or match["picture"], "")
