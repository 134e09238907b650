"""Telling the headings of releases from a changelog's other headings."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from labelbot.changelog.blocks import LABEL_LEVEL, Block, Kind
from labelbot.changelog.dates import DATE

VERSION = re.compile(
    r"(?<!\d)(?<!\d\.)(?:\d+(?:\.(?:\d+|x\b))+|(?<=\bv)\d+\b|(?<=\bversion )\d+\b)"
    r"(?:[-._ ]?(?:alpha|beta|rc|preview|pre|dev|post|next|canary)(?![a-z])(?:[-. ]?\d{1,3}\b)*"
    r"|(?:a|b|c|-[a-z]+\.?)\d+\b)*(?:\+\w[\w.]*)?",
    re.IGNORECASE,
)
PENDING = re.compile(
    r"\b(?:unreleased|not (?:yet )?released|in development|upcoming|TBD|TBA)\b", re.IGNORECASE
)
_ONLY_PENDING = re.compile(
    r"\W*(?:(?:unreleased|upcoming|in development|not yet released)\b.*"
    r"|(?:dev|development|main|master|head|trunk|v?next|next (?:release|version)|pending|tb[ad])"
    r"\W*(?:unreleased\W*)?|\w+ \(unreleased\))",
    re.IGNORECASE,
)
_DECORATION = re.compile(r"\]\([^)]*\)|<[^>]*>|\{[#:][^}]*\}|[\\\[\]*`]")
_USUAL_LEAD = re.compile(r"(?:(?:version|release|changes in|changes for|new in) ?)*")
_SENTENCE = re.compile(r"\b(?:to|from|with|since|before|than|for|of|upgrad\w+|migrat\w+)\b")
_MAX_TITLE = 300


class Title(NamedTuple):
    """What a release's heading says."""

    version: str | None  # As it is written, without a `v` or a package's name.
    lead: str = ""  # The words before the version, in lower case, unless they are as `Version`.
    date: str | None = None
    pending: bool = False


def plain_title(title: str) -> str:
    """Return a heading's words, without its links and emphasis."""
    return " ".join(_DECORATION.sub("", title[:_MAX_TITLE]).split())


def read_title(title: str) -> Title | None:
    """Return what a heading says of a release, or None if it cannot be a release's."""
    text = plain_title(title)
    date = DATE.search(text)
    version = VERSION.search(text.replace(date[0], " " * len(date[0])) if date else text)
    version = version or VERSION.search(text)  # A calendar version looks like a date.
    if not version:
        if _ONLY_PENDING.fullmatch(text):
            return Title(None, pending=True)
        alone = date and len(re.findall(r"\w+", text.replace(date[0], ""))) <= 2
        return Title(None, date=date[0]) if date and alone else None
    before = DATE.sub("", text[: version.start()]).lower()
    lead = " ".join(re.findall(r"\w+", re.sub(r"(?<![a-z])v\.?$", "", before)))
    lead = "" if _USUAL_LEAD.fullmatch(lead) else re.sub(" (?:version|release)$", "", lead)
    if _SENTENCE.search(lead) and not lead.startswith(("change", "release", "note")):
        return None
    dated = date[0] if date and date[0] != version[0] else None
    return Title(version[0], lead, dated, bool(PENDING.search(text)))


def release_titles(blocks: Sequence[Block], tag: str | None = None) -> dict[int, Title]:
    """Return the titles of the releases, by the index of their headings among `blocks`."""
    headings = [index for index, block in enumerate(blocks) if block.kind is Kind.HEADING]
    found = {index: title for index in headings if (title := read_title(blocks[index].title))}
    for index in headings if tag and not VERSION.search(tag) else ():
        if plain_title(blocks[index].title).split()[:1] == [tag]:
            found[index] = Title(tag)
    found = _without_overviews(found)
    numbered = {index: title for index, title in found.items() if title.version}
    leads = Counter(title.lead for title in numbered.values())
    # A name before the version is the project's if it is common, or if the heading has a date.
    common = max(leads.values(), default=0)
    sure = [
        index
        for index, title in numbered.items()
        if not title.lead or title.date or leads[title.lead] == common > leads[""]
    ]
    likely = set(sure)
    sure = [index for index in sure if not _is_group(index, blocks, found, likely)]
    sure = sure or [index for index, title in found.items() if not title.version]
    if not sure:
        return {}
    level = Counter(blocks[index].level for index in sure).most_common(1)[0][0]
    certain = set(sure)

    def is_release(index: int, title: Title) -> bool:
        own = blocks[index].level
        if index in certain:  # Some tools give a patch release a smaller heading.
            words = _USUAL_LEAD.sub("", DATE.sub("", plain_title(blocks[index].title)).lower())
            is_bare = not re.search("[a-z]{4}", VERSION.sub("", words))
            return own <= level or (is_bare and (title.version or "").count(".") > 1)
        if title.version:
            is_package = title.version.count(".") > 1 or leads[title.lead] > 1
            return own == level and bool(title.lead) and is_package
        is_outermost = index < sure[0] or index > sure[-1]
        return own <= level if title.pending and is_outermost else own == level

    return {index: title for index, title in found.items() if is_release(index, title)}


def _without_overviews(found: dict[int, Title]) -> dict[int, Title]:
    """Where releases are as `4.6.0`, headings such as `4.6` above them tell of a whole series."""
    whole = {i: t.version for i, t in found.items() if t.version and t.version.count(".") > 1}
    series = {first[1] for each in whole.values() if (first := re.match(r"(\d+\.\d+)\.0", each))}
    top = min(whole, default=0)
    above = [i for i, t in found.items() if t.version and not t.date and i < top]
    if len(whole) * 2 <= len(found) or not any(found[index].version in series for index in above):
        return found
    return {index: title for index, title in found.items() if index not in above}


def _is_group(index: int, blocks: Sequence[Block], found: dict[int, Title], sure: set[int]) -> bool:
    """Whether a heading only stands above releases, as `# What is new in 2.0` and `## 2.x` do."""
    for below in range(index + 1, len(blocks)):
        if blocks[below].kind is Kind.HEADING:
            deeper = LABEL_LEVEL > blocks[below].level > blocks[index].level
            is_whole = found[index].date or (found[index].version or "").count(".") > 1
            is_release = below in found and (below in sure or found[below].pending)
            return deeper and is_release and (not is_whole or "x" in (found[index].version or ""))
        if blocks[below].kind is Kind.ITEM:
            break
    return False
