"""What a change shows of its topic: the words of its title, and the roles of its files.

The shipped model knows features by these names, so rebuild it after any change here.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from labelbot.guessing.roles import Role, role_of
from labelbot.model.change import Change

MAX_FILES = 50
_MAX_TITLE = 200
_ENOUGH_FOR_HABITS = 20

# Words that mean much the same, so that a rare one borrows from the common ones.
_SENSES = {
    "fix": "fix|fixe[sd]|fixing|bugs?|bugfix|hotfix|repair.*|correct.*|resolves?|solves?",
    "fault": "crash.*|panic.*|segfault.*|hang(?:s|ing)?|deadlock.*|leak.*|races?|overflow.*"
    "|underflow.*|regress.*|broken|wrong.*|incorrect.*|invalid|corrupt.*|infinite|unexpected.*"
    "|erroneous.*|spurious.*|npe|unsound.*|mismatch.*|fail.*|stale|missing|cve|accidental.*|oom",
    "guard": "avoid.*|prevent.*|handl(?:e|es|ing)|ensur.*|guard.*|dont|doesnt|not|never|stop|only"
    "|reject.*|respect.*|preserv.*|restor.*|honou?r.*|properly|correctly|escape|ignore|tolerate",
    "when": "when|if|after|while|during|unless|empty|nil|null|none",
    "new": "add|adds|added|adding|new|support.*|implement.*|introduc.*|allow.*|enabl.*|expos.*"
    "|provid.*|feat|features?|ability|options?|configurable|accept|extend|stabiliz.*",
    "speed": "perf|performance|speed.*|fast.*|optimi[sz].*|slow.*|alloc.*|latency|overhead|cach.*"
    "|quadratic|efficien.*|accelerat.*|vectori[sz].*|simd|lazy|lazily|preallocat.*|cheap.*|reuse"
    "|copies|cloning|throughput|paralleli[sz]e|memoiz.*|reduc.*",
    "docs": "docs?|document.*|docstrings?|readme|tutorials?|guides?|[jr]doc|javadocs?|rustdoc"
    "|godoc|clarif.*|mention.*|explain.*|describe|wording|faq",
    "typo": "typos?|spelling|grammar|comments?|misspell.*",
    "bump": "bump.*|upgrad.*|(?:un)?pin|pins|pinned|deps?|dependenc.*|lockfile|downgrade",
    "tidy": "chore|clean.*|refactor.*|simplif.*|renam.*|mov(?:e|es|ed|ing)|extract|split|tidy"
    "|reorgani[sz].*|consolidat.*|unused|dead|dedup.*|inline|moderni[sz].*|migrat.*|nits?|nfc"
    "|restructur.*|internal.*|helpers?|leftover.*|obsolete|unify|redundant|unnecessary|unneeded",
    "lint": "lint.*|clippy|mypy|ruff|flake8|eslint|golangci|pyright|pyre|rubocop|prettier|rustfmt"
    "|gofmt|reformat.*|formatting|style|precommit|typing|clang|tidy|staticcheck|pylint",
    "test": "tests?|testing|tested|unittests?|flak[ye].*|deflake|xfail.*|coverage|e2e|fixtures?"
    "|pytest|specs?|fuzz.*|bench.*|mocks?",
    "ci": "ci|workflows?|jobs?|actions?|gha|runners?|nightly|travis|codecov|dependabot",
    "release": "releases?|changelog|prepare|version|merge|backport|notes",
    "drop": "remov.*|drop.*|delet.*|deprecat.*",
}
_SENSE = re.compile("|".join(f"(?P<{sense}>{words})" for sense, words in _SENSES.items()))
_LEAD = re.compile(r"(?:\[[^][]{1,40}\][\s:]*|[\w./@,-]+(?: [\w./-]+){0,2}(?:\([^()]*\))?!?:\s+)+")
_TOKEN = re.compile(r"`+[^`]+`+|\w[\w.']*\w|\w")
_CODE = re.compile(r"`|.*[_.]|.*[a-z][A-Z]")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|(?<!s)s)$")
_PATH_WORD = re.compile("[a-z]{2,}")


class Setting:
    """What a whole release shows of each change, which that change alone cannot."""

    def __init__(self, changes: Sequence[Change] = ()) -> None:
        self._known = len(changes) >= _ENOUGH_FOR_HABITS
        self._authors = Counter(map(author_key, changes))
        self._size = len(changes)
        shapes = [_shape(change.files[:MAX_FILES])[0] for change in changes[-500:]]
        code = [roles for roles in shapes if Role.SOURCE in roles]
        # Where most changes to the code come with a test or a changelog entry, lacking one tells.
        self._usual = {
            role: int(sum(role in roles for roles in code) / (len(code) + 1) * 10 + 1.5) // 3
            for role in (Role.CHANGELOG, Role.TEST)
        }

    def features(self, author: str, roles: frozenset[Role]) -> list[str]:
        if Role.SOURCE not in roles:
            return []
        if not self._known:
            return ["usual:unknown"]
        share = (self._authors[author] - 1) / self._size
        standing = "core" if share > 0.1 else "regular" if share > 0.025 else "visitor"
        standing = standing if author else "unknown"
        habits = [f"usual:{role}{level}{role in roles:d}" for role, level in self._usual.items()]
        return [f"by:{standing}", *habits]


def author_key(change: Change) -> str:
    """The name in git comes first, since earlier history is read from git alone."""
    return (change.author_name or change.author or "").casefold()


def features(change: Change, setting: Setting) -> list[str]:
    roles, main, of_files = _shape(change.files[:MAX_FILES])
    title = change.title[:_MAX_TITLE]
    lead = _LEAD.match(title)
    tags = [*map(word_of, _TOKEN.findall(lead[0]))] if lead else []
    words = [*map(word_of, _TOKEN.findall(title, lead.end() if lead else 0))]
    stems = [stem for stem, _ in words]
    verb, verb_sense = words[0] if words else ("", "")
    senses = dict.fromkeys([sense for _, sense in words + tags if sense])
    author = author_key(change)
    found = [
        *stems,
        *[stem for stem, _ in tags],
        *map(" ".join, pairwise(["^", *stems, "$"])),
        *[f"tag:{sense or stem}" for stem, sense in tags],
        *[f"sense:{sense}" for sense in senses],
        *[f"{main}:{sense}" for sense in senses],
        f"{main}:^{verb}",
        f"verb:{verb_sense}",
        *[f"verb:{verb_sense}+{sense}" for sense in senses],
        f"length:{min(len(words) // 3, 4)}",
        *of_files,
        *setting.features(author, roles),
    ]
    if author.endswith(("bot", "bot]")):
        found.append("by:bot")
    return list(dict.fromkeys(found))


def title_words(title: str) -> list[tuple[str, str, str]]:
    """Return each word as it is written, with its stem and its sense. Tags come last."""
    lead = _LEAD.match(title)
    title = f"{title[lead.end() :]} {lead[0]}" if lead else title
    return [(word, *word_of(word)) for word in _TOKEN.findall(title, 0, _MAX_TITLE)]


def own_features(change: Change) -> list[str]:
    """Return what means something only within one project: the author, folders and files."""
    paths = change.files[:8]
    folders = dict.fromkeys(path.rpartition("/")[0] for path in paths)
    names = [f"folder:{folder}" for folder in folders] + [f"file:{path}" for path in paths[:4]]
    return [f"author:{author_key(change)}", *names]


@lru_cache(maxsize=32_768)
def word_of(token: str) -> tuple[str, str]:
    """Return a word's stem and its sense, which may be empty. Code and numbers are all alike."""
    if token[0].isdigit() or (token[0] == "v" and token[1:2].isdigit()):
        return ("<version>" if "." in token else "<number>"), ""
    if _CODE.match(token):
        return "<code>", "test" if token.lstrip("`").lower().startswith("test") else ""
    word = token.lower().replace("'", "")
    sense = _SENSE.fullmatch(word)
    return _ENDING.sub("", word), str(sense.lastgroup) if sense else ""


def _shape(paths: Sequence[str]) -> tuple[frozenset[Role], str, Sequence[str]]:
    """Return the files' roles, the one that matters most, and their features."""
    each = tuple(map(role_of, paths))
    roles, main, found = _of_roles(tuple(sorted(each)))
    if len(paths) <= 4:
        found = [*found, *(word for path in paths for word in _of_path(path))]
    return roles, main, found


@lru_cache(maxsize=4096)
def _of_roles(each: tuple[Role, ...]) -> tuple[frozenset[Role], str, Sequence[str]]:
    counts = Counter(each)
    roles, sources = frozenset(counts), counts[Role.SOURCE]
    main = "source" if sources else "docs" if Role.DOCS in roles else "other" if each else "unknown"
    found = [
        f"roles:{'+'.join(counts)}",
        f"sources:{sources.bit_length()}",
        f"{main}:files{len(each).bit_length()}",
        *(f"{main}:with-{role}" for role in counts),
        *(f"mostly:{role}" for role, count in counts.items() if count * 2 > len(each)),
    ]
    return roles, main, found


@lru_cache(maxsize=16_384)
def _of_path(path: str) -> Sequence[str]:
    kind = "code" if role_of(path) is Role.SOURCE else "path"
    return [f"{kind}:{word}" for word in _PATH_WORD.findall(path.lower())[-5:]]
