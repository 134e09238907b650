"""Learning how a changelog writes an entry: its bullet, its citations, its credits, its wrapping.

Each example is reduced to a *shape*, in which a marker stands for each PR, commit and person. The
commonest shape is the form.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from labelbot.changelog.blocks import BULLET
from labelbot.changelog.citations import COMMIT, PERSON, PULL
from labelbot.changelog.reader import TAG, paragraph_lines

PR, SHA, WHO = "\ue001", "\ue002", "\ue003"  # Private characters, which no entry has a use for.
MARKERS = PR + SHA + WHO
SCOPE = re.compile(r"(\*\*|\*\(|)([\w@][\w/.@-]{0,30}(?: \w+)?)(:\*\*|\*\*:|\)\*|:) (?=\S)")
_LINKING_WORD = r"[Bb]y|in|via|[Tt]hanks(?: to)?|[Cc]ontributed|PR|[Pp]ull\s+request"
_GLUE = rf"(?:\b(?:{_LINKING_WORD})\b|[-–—\s.,:!()\[\]])"
_PREFIX = re.compile(rf"[(\[]?[{MARKERS}](?:{_GLUE}*[{MARKERS}])*[-–—\s.,:!)\]]*\s")
_SUFFIX = re.compile(rf"\.?\s{_GLUE}{{0,20}}(?:[{MARKERS}]{_GLUE}{{0,20}}){{1,6}}$")
_SEVERAL = re.compile(rf"([{MARKERS}])(?:(?:,|,?\s+and)?\s+\1)+")
_NAME = r"[^\W\d][\w .'-]{0,40}"
_NAME_AFTER_PR = re.compile(rf"(?<=[{PR}{SHA}], ){_NAME}(?=\)$)|(?<=[{PR}{SHA}]\sby\s){_NAME}$")
_CLOSES = re.compile(rf"(?<=[{PR}{SHA}]\)),? closes {PR}$")
_TYPE = re.compile(r"(?:feat|fix|chore|docs|refactor|perf|test|ci|build)(?:\(.*?\))?!?: ")
_ENOUGH = 5  # Fewer entries than this do not show that a file never cites, or never credits.
_NEWEST = 10
_MAX_EXAMPLE = 2000


@dataclass(frozen=True)
class EntryForm:
    bullet: str = "- "
    loose: bool = False  # Whether a blank line parts the entries.
    width: int | None = None
    prefix: str = ""
    suffix: str = f" ({PR}, {WHO})"
    period: bool | None = None  # Whether the words end in one; None leaves them as they are.
    lower_case: bool = False
    keeps_type: bool = False  # Whether a title's `fix(lid):` stays.
    scope: tuple[str, str] | None = None  # What stands before and after an entry's area.
    # A citation of each kind from the file, for new ones to be spelled like. None is our own way.
    pull: str | None = None
    commit: str | None = None
    person: str | None = None


class _Example(NamedTuple):
    prefix: str
    words: str
    suffix: str


def learn_entry_form(items: Sequence[Sequence[str]], loose: bool) -> EntryForm:
    """Return the form of these list items, each given as its lines, the newest first."""
    if not items:
        return EntryForm()
    marks = (BULLET.match(item[0].lstrip()) for item in items[:_NEWEST])
    bullet = _commonest(mark[0] for mark in marks if mark and not mark["mark"][0].isdigit())
    paragraphs = [paragraph_lines(item) for item in items]
    texts = [BULLET.sub("", "\n".join(map(str.strip, lines)), count=1) for lines in paragraphs]
    texts = [TAG.sub("", text[:_MAX_EXAMPLE], count=1).lstrip() for text in texts]
    examples = [_example(text) for text in texts]
    form = EntryForm(bullet or "- ", loose, _width(paragraphs))
    cited = [each for each in examples if each.prefix or each.suffix]
    if len(cited) * 5 >= len(examples):
        form = _with_citations(form, cited, [" ".join(text.split()) for text in texts])
    elif len(examples) >= _ENOUGH:
        form = replace(form, suffix="")
    return _with_habits(form, cited or examples) if len(examples) >= _ENOUGH else form


def shape_of(text: str) -> str:
    text = PERSON.sub(WHO, COMMIT.sub(SHA, PULL.sub(PR, text)))
    return _SEVERAL.sub(r"\1", _NAME_AFTER_PR.sub(WHO, _SEVERAL.sub(r"\1", text)))


def _example(text: str) -> _Example:
    shape = _CLOSES.sub("", shape_of(text))
    prefix = found[0] if (found := _PREFIX.match(shape)) else ""
    words = shape[len(prefix) :]
    suffix = found[0].removeprefix(".") if (found := _SUFFIX.search(words[-120:])) else ""
    while suffix.count(")") > suffix.count("("):  # As in `(fixes #1) (#2)`: part of the words.
        suffix = suffix.partition(")")[2]
    if not set(suffix) & set(MARKERS):
        suffix = ""
    return _Example(prefix, words.removesuffix(suffix), suffix)


def _with_citations(form: EntryForm, examples: Sequence[_Example], texts: list[str]) -> EntryForm:
    def flat(each: _Example) -> tuple[str, str]:
        return re.sub(r"\s+", " ", each.prefix), re.sub(r"\s+", " ", each.suffix)

    # An entry lacks a PR or a person when there was none to name, so the fuller shapes count.
    for marker in (PR, WHO):
        having = [each for each in examples if marker in each.prefix + each.suffix]
        examples = having if len(having) * 5 >= len(examples) * 2 else examples
    prefix, suffix = Counter(map(flat, examples)).most_common(1)[0][0]
    alike = [re.findall(r"\s+", each.suffix) for each in examples if flat(each) == (prefix, suffix)]
    breaks = (
        sum("\n" in gap for gap in gaps) > len(alike) * 0.7 for gaps in zip(*alike, strict=True)
    )
    suffix = re.sub(" ", lambda _: "\n" if next(breaks) and len(alike) > 1 else " ", suffix)
    text, own = " ".join(texts), 0 if PR in prefix else -1  # Others are mentioned in passing.
    pulls = [found[own] for each in texts if (found := PULL.findall(each))]
    to_pulls = [each for each in pulls if re.search("/pull/|:pr:|:pull|{pr}", each)]
    return replace(
        form,
        prefix=prefix,
        suffix=suffix,
        pull=usual_spelling(to_pulls if len(to_pulls) * 10 >= len(pulls) else pulls),
        commit=usual_spelling(found[0] for found in COMMIT.finditer(PULL.sub("", text))),
        person=usual_spelling(PERSON.findall(COMMIT.sub("", PULL.sub("", text)))),
    )


def _with_habits(form: EntryForm, examples: Sequence[_Example]) -> EntryForm:
    scopes = [found for each in examples if (found := SCOPE.match(each.words))]
    words = [
        SCOPE.sub("", each.words, count=1) if SCOPE.match(each.words) else each.words
        for each in examples
    ]
    periods = sum(each.rstrip().endswith(".") for each in words) / len(words)
    lower, upper = (
        sum(map(case, (each[:1] for each in words))) for case in (str.islower, str.isupper)
    )
    scope = Counter((found[1], found[3]) for found in scopes).most_common(1)
    return replace(
        form,
        period=True if periods > 0.6 else False if periods < 0.2 else None,
        keeps_type=sum(bool(_TYPE.match(each.words)) for each in examples) * 2 > len(examples),
        lower_case=lower > upper * 2,
        scope=scope[0][0] if scope and scope[0][1] * 10 >= len(examples) * 3 else None,
    )


def _width(paragraphs: Sequence[Sequence[str]]) -> int | None:
    """Return the column at which the file wraps, judging by lines that end within a sentence."""
    broken = sorted(
        len(line)
        for lines in paragraphs
        for line in lines[:-1]
        if line[-1] not in ".:)" and "://" not in line
    )
    if len(broken) < max(2, len(paragraphs) / 8):
        return None
    width = broken[len(broken) * 9 // 10]
    return width if 50 <= width <= 120 else None


def usual_spelling(citations: Iterable[str]) -> str | None:
    """Return one of the citations that are spelled in the commonest way."""
    groups: dict[str, list[str]] = {}
    for each in citations:
        groups.setdefault(re.sub(r"[\w .'-]+", "w", each), []).append(each)
    return max(groups.values(), key=len)[0] if groups else None


def _commonest(texts: Iterable[str]) -> str | None:
    return next((text for text, _ in Counter(texts).most_common(1)), None)
