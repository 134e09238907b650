"""Turning a PR's title into an entry: dropping what was meant for reviewers, not for readers."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from labelbot.config.root import Config
from labelbot.labels.conventions import DEPENDENCY_SCOPE, Conventions
from labelbot.model.kinds import TopicKind
from labelbot.notes.sections import plain
from labelbot.text.capitals import capitalized
from labelbot.text.markdown import one_line
from labelbot.text.patterns import name_matches
from labelbot.text.titles import Conventional, first_prefix, starts_with_emoji

_TAG = re.compile(r"\[([\w][\w .+/&#'-]{0,39})\](?![(.,])[\s:]*(?:- )?")
_PREFIX = re.compile(r"([\w][\w .+/&()-]{0,39}?)(?: ?:+| --?|-) +(?=\S)")
_NESTED = re.compile(r"([\w-]+)(?:/([\w/.-]+)| ?\(([\w /.-]+)\)): +(?=\S)")  # `promql/parser: `
_LEADING_TAG = re.compile(r"([\w.+-]++)(?: [\w.+-]++){0,2}+(?:[,/(][\w ,./+-]{1,60}\)?)?: ")
_OWN_TAG = re.compile(r"([\w.+-]++(?:[,/] ?[\w.+-]++){0,3}+(?: [\w.+-]++)??) ?: +(?=\S)")
_PART = r"(?:\d+ ?(?:/|of) ?(?:\d+|[nx])|(?:part|pt|try|take|attempt)\.? ?\d+)"
_NOISE = re.compile(
    r"be|better engineering|ez|ea[sz]y|nit|minor|trivial|tiny|small|wip|draft|rfc|dnm|nfc|oss"
    r"|re-?(?:land|apply|submit|try|do|base)(?: ?x? ?\d+)?|f(?:or)?wd fix|forward fix|follow-?up"
    r"|cherry[ -]?pick(?:ed)?|backport.*|release[ -]only(?: changes?)?|release[ /]v?\d[\w.]*"
    rf"|v?\d+\.[\dx.]+|skip ci|ci skip|no ci|summary|{_PART}",
    re.IGNORECASE,
)
_PART_OF_TAG = re.compile(rf" {_PART}$", re.IGNORECASE)
_ENDING = re.compile(
    rf" ?(?:\(#\d+\)|[(\[](?:{_PART}|re-?land|skip ci|ci skip)[)\]]|(?<= )\d+/N|(?<![.\s])\.)$",
    re.IGNORECASE,
)
_CLOSES = r"(?:fix(?:es)?|closes?|resolves?) #\d+"
_CLOSING = re.compile(rf"(?<=.)(?:(?: -|[,.;]) {_CLOSES}| \({_CLOSES}\))$", re.IGNORECASE)
_RELAND = re.compile(r'Re-?(?:apply|land):? "(.+)"(?: \(#\d+\))?$')
_SECURITY_TAG = re.compile(r"(?<=.) \[security\]$", re.IGNORECASE)
_ENDS = (")", "]", ".", "/N", "/n")
_AREA_SUFFIX = re.compile(r" (?:back ?end|front ?end|module|delegate)s?$")


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return _AREA_SUFFIX.sub("", plain(name)).replace(" ", "").removesuffix("s")


_BREAKING, _SECURITY, _DEPENDENCIES = (
    _key(kind.topic) for kind in (TopicKind.BREAKING, TopicKind.SECURITY, TopicKind.DEPENDENCIES)
)


def spellings(names: Iterable[str]) -> frozenset[str]:
    """Prepare the names of the headings above an entry for `Titles.clean`."""
    # `inductor (aoti)` is also repeated by either of its halves.
    parts = (part for name in names for part in (name, *re.split("[()]", name)) if part.strip())
    return frozenset(map(_key, parts))


def tag_of(entry: str) -> str:
    """Return the `c10d` of `c10d, gloo: Fix a hang`, by which related entries are kept together."""
    match = _LEADING_TAG.match(entry) if ": " in entry else None
    return match[1].casefold() if match else ""


class Titles:
    """A tag is spelt as in `names`, if that has capitals within it, or else as it first was."""

    def __init__(
        self, config: Config, repository: str | None = None, names: Iterable[str] = ()
    ) -> None:
        self._spelt = {name.casefold(): name for name in names if not name[1:].islower()}
        self._conventions = Conventions(config.labels)
        self._uses = Counter(map(str.lower, config.labels.title_prefixes.values()))
        self._noise = [tag.strip("[]") for tag in config.notes.noise]
        self._project = _key((repository or "").rpartition("/")[2])
        self._kept = cache(self._kept_parts)

    def clean(self, title: str, headings: frozenset[str]) -> str:
        """Return a title as an entry. Tags that still say something are kept, as in `c10d: Fix`."""
        title = one_line(title)
        rest = (
            relanded[1] if title.startswith("Re") and (relanded := _RELAND.match(title)) else title
        )
        while rest.endswith(_ENDS) and (ending := _ENDING.search(rest, max(len(rest) - 24, 0))):
            rest = rest[: ending.start()]
        rest = (_CLOSING.sub("", rest) if " #" in rest else rest).removeprefix("* ")
        rest = _SECURITY_TAG.sub("", rest) if _SECURITY in headings else rest
        tags: list[str] = []
        while shorter := self._without_prefix(rest, tags, headings):
            rest = shorter
        if ": " in rest and (own := _OWN_TAG.match(rest)) and not self._is_typed(rest):
            tags.append(own[1])
            rest = rest[own.end() :]
            rest = self._without_prefix(rest, tags, headings) or rest
        if not rest:
            return title
        rest = rest if tags and ": " in rest and self._is_typed(rest) else capitalized(rest)
        if not tags:
            return rest
        spelt = dict.fromkeys(self._spelt.setdefault(tag.casefold(), tag) for tag in tags)
        return f"{', '.join(spelt)}: {rest}"

    def _without_prefix(self, text: str, tags: list[str], headings: frozenset[str]) -> str | None:
        """Take one tag or prefix off, and add what it says to `tags`."""
        prefix = first_prefix(text)
        if prefix and self._repeats_topic(prefix, text, headings):
            is_dependency = DEPENDENCY_SCOPE.fullmatch(prefix.scope or "")
            if not (is_dependency and headings & {_DEPENDENCIES, _SECURITY}):
                tags += self._kept(prefix.scope or "", headings)
            return prefix.rest
        if text.startswith("["):
            tag = _TAG.match(text)
            if not tag or tag.end() == len(text):
                return None
            tags += self._kept(tag[1], headings)
            return text[tag.end() :]
        if ": " not in text and "- " not in text:
            return None
        words = _PREFIX.match(text)
        if words and not self._kept(words[1], headings):
            return text[words.end() :]
        if (nested := _NESTED.match(text)) and _key(nested[1]) in headings:
            tags += self._kept(nested[2] or nested[3], headings)
            return text[nested.end() :]
        return None

    def _is_typed(self, text: str) -> bool:
        """Whether it starts with a prefix such as `fix:`, after which its words stay as typed."""
        prefix = first_prefix(text)
        return bool(prefix and self._conventions.topic_of(prefix))

    def _repeats_topic(self, prefix: Conventional, text: str, headings: frozenset[str]) -> bool:
        """Whether the headings say what the prefix says, as "Bug fixes" does for `fix:`."""
        topic, usual = self._conventions.topic_of(prefix), prefix.usual_type
        if starts_with_emoji(text):  # It goes if it names the section, or decorates a word prefix.
            following = first_prefix(prefix.rest)
            named = following and self._conventions.topic_of(following)
            return bool(named or (topic and _key(topic) in headings))
        if not topic:
            return False
        if _BREAKING in headings and (prefix.breaking or usual in ("fix", "refactor")):
            return True
        if prefix.breaking:
            return False
        if usual in ("feat", "chore") or _key(usual) in headings:
            return True
        if headings & {_SECURITY, _DEPENDENCIES} and usual in ("fix", "build", "deps"):
            return True
        # `ci:` and `test:` share a section with others, and there they still tell the reader more.
        return _key(topic) in headings and (usual == "fix" or self._uses[topic] <= 1)

    def _kept_parts(self, tag: str, headings: frozenset[str]) -> list[str]:
        """Return the tag, or the parts of `a/b`, that are neither noise nor in a heading."""
        tag = tag.strip()
        if not tag or self._is_dropped(tag, headings):
            return []
        parts = _PART_OF_TAG.sub("", tag).split("/")
        kept = "/".join(part for part in parts if not self._is_dropped(part.strip(), headings))
        return [kept] if kept else []

    def _is_dropped(self, tag: str, headings: frozenset[str]) -> bool:
        name = _key(tag)
        if name in headings or name == self._project:
            return True
        return bool(_NOISE.fullmatch(tag)) or name_matches(self._noise, tag)
