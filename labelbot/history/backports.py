"""Reading that a commit or PR carries another one: a backport, or a merge bot's proxy."""

import re
from typing import NamedTuple

from labelbot.history.references import REFERENCE, REFERENCES, our_numbers
from labelbot.history.subjects import split_numbers
from labelbot.text.fences import without_blocks

_WORD = r"(?:back-?port(?:s|ed)?|cherry[- ]?pick(?:s|ed)?)"
_HOW = r"(?:[(\[]?(?:manual(?:ly)?|automat(?:ed|ic)|bulk)[)\]]? )?"
_BRANCH = r"(?:(?:release|stable|branch)[ /_-]?)?v?\d+\.(?:\d+|x)(?:\.(?:\d+|x))?|v?\d+\.x"
_PREFIX = re.compile(
    rf"(?:\[(?:{_BRANCH}|release[ _-]only[\w ]*|{_WORD}[^\]]{{0,40}}|PR (#\d+)/\w+ backport)\]:?\s*"
    rf"|(?:{_HOW}{_WORD}|release-v?\d[\w.-]*):\s*)+",
    re.IGNORECASE,
)
_OF = r"(?: of| from)?:?\s+(?:(?:PR|pull\s+request)s?\s+)?"
_NAMING_TITLE = re.compile(
    rf"{_HOW}{_WORD}{_OF}(?P<named>{REFERENCES})"
    r"(?: (?:on|to|into) (?:branch )?[^\s:]+)?(?::\s*(?P<title>.+)| \((?P<bracketed>.+)\))?"
    rf"|(?P<before>.+) \({_WORD}{_OF}(?P<suffix>{REFERENCES})\)",
    re.IGNORECASE,
)
_QUOTING_TITLE = re.compile(
    rf'{_HOW}{_WORD}(?:(?: of)? "(.+)"(?: (?:to|into|onto) \S+)?'
    r"|(?: of)? (?!of )(.*\S)\s+(?:to|into|onto) \S*\d\.[\dx]\S*)",
    re.IGNORECASE,
)
_NAMING_LINE = re.compile(
    rf"^\**(?:this (?:PR )?(?:is an? )?)?{_HOW}{_WORD}(?: [0-9a-f]{{7,64}})?{_OF}({REFERENCES})",
    re.IGNORECASE | re.MULTILINE,
)
_PICKED = re.compile(
    r"(?:\(cherry[ -]picked\s+from\s+commit\s+|^(?:\* )?[Bb]ackport of (?:commit |(?=\w{40})))"
    r"([0-9a-f]{7,64})\b",
    re.MULTILINE,
)
# Kubernetes picks several PRs as "Automated cherry pick of #1: title #2: title".
_FURTHER = re.compile(r"(?<!\S)(#[0-9]+): ")
_LISTED = re.compile(r"\(#([1-9][0-9]{0,8})\)[ \t]*$", re.MULTILINE)
_PROXY = re.compile(rf"^ghstack PR number:\s+({REFERENCE})(?:\s+by\s+@([\w-]+))?", re.MULTILINE)


class Backport(NamedTuple):
    title: str  # Without the words that mark a backport.
    numbers: tuple[int, ...] = ()  # The PRs that it says it carries.
    commits: tuple[str, ...] = ()
    listed: tuple[int, ...] = ()  # The PRs of the subjects that its description lists.
    among: tuple[str, ...] = ()  # Commits that it holds a pick of, beside work of its own.
    quotes_title: bool = False  # Whether it says that `title` is its original's.


class Proxy(NamedTuple):
    number: int
    author: str | None


def read_backport(title: str, body: str, repo: str | None) -> Backport | None:
    """Read a PR's title and description, or a commit's title (less its own number) and body."""
    lowered = f"{title}\n{body}".lower()
    has_word = "cherry" in lowered or "backport" in lowered or "back-port" in lowered
    prefix = _PREFIX.match(title) if has_word or title.startswith(("[", "release-")) else None
    if not has_word and not prefix:
        return None
    unprefixed = title[prefix.end() :] if prefix else title
    plain, named = _read_title(unprefixed)
    quotes_title = plain != unprefixed and not named
    body = without_blocks(body)
    tagged = prefix[1] if prefix and prefix[1] else ""
    further = _FURTHER.findall(f"{plain}\n{body}") if named else ()
    numbers = our_numbers(" ".join([tagged, named, *further, *_NAMING_LINE.findall(body)]), repo)
    commits = tuple(dict.fromkeys(_PICKED.findall(f"{title}\n{body}")))
    if plain == title and not numbers and not commits:
        return None
    listed = tuple(map(int, _LISTED.findall(body)))
    if plain == title and not numbers and _starts_with_own_work(body):
        return Backport(title, listed=listed, among=commits)
    plain, appended = split_numbers(title if further and len(numbers) > 1 else plain or title)
    return Backport(plain, numbers or appended[:1], commits, listed, quotes_title=quotes_title)


def read_proxy(body: str, repo: str | None) -> Proxy | None:
    """Return the PR that a merge bot's own PR stands in for."""
    match = _PROXY.search(without_blocks(body)) if "ghstack PR number:" in body else None
    numbers = our_numbers(match[1], repo) if match else ()
    return Proxy(numbers[0], match[2]) if match and numbers else None


def _starts_with_own_work(body: str) -> bool:
    """GitHub squashes messages into `* ` paragraphs. What follows a first pick just adapts it."""
    first, _, rest = body.partition("\n\n* ")
    return bool(rest) and first.startswith("* ") and not _PICKED.search(first)


def _read_title(title: str) -> tuple[str, str]:
    """Return the original's title, and the part that names PRs."""
    if match := _NAMING_TITLE.fullmatch(title):
        plain = match["title"] or match["bracketed"] or match["before"] or title
        return plain, match["named"] or match["suffix"]
    quoting = _QUOTING_TITLE.fullmatch(title)
    return (quoting[1] or quoting[2] if quoting else title), ""
