"""Reading that a commit or PR undoes earlier changes, or lands them again."""

import re
from collections.abc import Callable
from typing import NamedTuple

from labelbot.history.references import REFERENCE, REFERENCES, our_numbers
from labelbot.history.subjects import ELLIPSIS, split_numbers
from labelbot.text.fences import without_blocks

_REVERT = r"revert(?:s|ing|ed)?|back(?:ing)? ?out|roll(?:ing)? ?back|undo"
_RELAND = r"re-?land(?:s|ing)?|re-?appl(?:y|ies)|re-?submit|re-?do"
_PLAIN_VERBS = ("revert", "back out")
_TAGS = r"(?:\[[^\]]{0,40}\]:?\s*|[\w ()-]{1,30}:\s+|[\w #,]{1,40} -- ){0,3}?"
_DIFF = r"D[0-9]{3,12}\b"
_REVERT_TITLE = re.compile(rf"{_TAGS}\[?(?:{_REVERT})\b(?:\([^)]*\))?[\]:!]*\s*(.*)", re.I)
_RELAND_TITLE = re.compile(rf"{_TAGS}\[?(?:{_RELAND})\b(?: ?v?\d\])?[\]:]*\s*(?:of )?(.*)", re.I)
_AGAIN = re.compile(
    rf"[ ,:-]+[(\[]?(?:{_RELAND}|(?:try|take|attempt) #?\d|(?:2nd|second) (?:try|attempt))[)\]]?$",
    re.IGNORECASE,
)
_RELAND_WITHIN = re.compile(r" re-?land ", re.IGNORECASE)
_IN_PART = re.compile(
    rf"\bpartial(?:ly)? (?:{_REVERT})|\b(?:{_REVERT}) (?:a |the )?(?:part|some|half)s? of"
    r"|\(partial(?:ly)?\)|\[partial\]",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'["“](.+?)(?:["”](?:,? and |, | & )(?=["“])|["”](?!.*["”])|$)')
_ONLY_NAMES = re.compile(
    rf"(?:PRs? |commits? )?(?:(?:{REFERENCE}|{_DIFF}|[0-9a-f]{{3,64}}\b)"
    r"(?:[\s,&+]|and){0,8})++(?::\s*(.*))?"
)
_NAMING_LINE = re.compile(
    r"^(?:Summary: )?(?:This (?:(?:PR|diff|commit|change) )?(partially )?)?revert(?:s|ed)\s+"
    rf"(?:commit\s+([0-9a-f]{{7,64}})\b|(?:PR\s+)?({REFERENCES})|({_DIFF}))",
    re.IGNORECASE | re.MULTILINE,
)
_RELAND_LINE = re.compile(
    rf"^(?:Summary: )?(?:This (?:PR )?(?:is an? )?)?(?:{_RELAND})(?: of)?:?\s+({REFERENCES})",
    re.IGNORECASE | re.MULTILINE,
)
_HINT = re.compile(r"revert|back(?:ing)? ?out|roll(?:ing)? ?back|undo")
_RELAND_HINT = re.compile(r"re-?(?:land|appl|submit|do\b)|t(?:ry|ake|tempt) #?\d|nd (?:try|att)")


class Target(NamedTuple):
    """Earlier changes, as a message names them. One change may be named in several ways."""

    numbers: tuple[int, ...] = ()
    commits: tuple[str, ...] = ()  # Ids, perhaps shortened.
    diffs: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()  # One that was cut ends in an ellipsis.
    certain: bool = True  # False when the words may mean something less, or something more.
    partial: bool = False
    more: bool = False  # Whether the title goes on after what it quotes.


def read_revert(
    title: str,
    body: str,
    repo: str | None,
    backed_out: Callable[[str], tuple[str, ...]] = lambda body: (),
) -> Target | None:
    """Read a title, less its own number, and a body. `backed_out` finds diffs in its trailers."""
    hinted = _HINT.search(title.lower())
    if not hinted and "evert" not in body:
        return None
    match = _REVERT_TITLE.fullmatch(title) if hinted else None
    in_part = bool(hinted and _IN_PART.search(title))
    lines, originals = _NAMING_LINE.findall(without_blocks(body)), backed_out(body)
    if not match and not lines and not originals and not in_part:
        return None
    named = _named(match[1] if match else title if in_part else "", repo)
    partly, commits, numbers, diffs = zip(*lines or [("",) * 4], strict=True)
    return Target(
        numbers=our_numbers(" ".join(numbers), repo) or named.numbers,
        commits=tuple(dict.fromkeys(filter(None, commits))) or named.commits,
        # The back-out of a back-out names the older diff first.
        diffs=named.diffs or tuple(filter(None, diffs)) or originals[-1:],
        titles=named.titles,
        certain=bool(match) and (named.certain or bool(lines or originals)),
        partial=in_part or any(partly),
        more=named.more,
    )


def read_reland(title: str, body: str, repo: str | None) -> Target | None:
    """Return what a message lands again. `Revert "Revert "title""` is a revert and a reland."""
    lowered = title.lower()
    if lowered.startswith(_PLAIN_VERBS):
        undone = read_revert(title, "", repo)
        inner = undone.titles[0] if undone and undone.titles else ""
        twice = read_revert(inner, "", repo)
        if not twice or read_reland(inner, "", repo):
            return None
        is_plain = twice.certain or inner.lower().startswith(_PLAIN_VERBS)
        return twice._replace(certain=True) if is_plain else None
    if not _RELAND_HINT.search(lowered) and "eland" not in body and "e-land" not in body:
        return None
    numbers = our_numbers(" ".join(_RELAND_LINE.findall(without_blocks(body))), repo)
    # "Redo", "resubmit" and "attempt 2" are everyday words too, unless they are set apart.
    outright = bool(numbers) or "reland" in lowered or "re-land" in lowered
    if match := _RELAND_TITLE.fullmatch(title):
        named = _named(match[1], repo)
        apart = title[: match.start(1)].rstrip().endswith(("]", ":"))
        certain = outright or apart or named.certain
        return named._replace(numbers=named.numbers or numbers, certain=certain)
    before = _AGAIN.sub("", title)
    plain, appended = split_numbers(before)
    plain = _RELAND_WITHIN.sub(" ", plain)
    if not numbers and plain == title:
        return None
    ending = title[len(before) :].strip()
    apart = bool(ending) and not ending[0].isalpha() and not ending[-1].isalpha()
    return Target(numbers or appended, titles=(plain,), certain=outright or apart)


def _named(text: str, repo: str | None) -> Target:
    """Read what follows the verb of a title."""
    if names := _ONLY_NAMES.fullmatch(text):
        listing, rest = text[: names.start(1)] if names[1] else text, names[1] or ""
        words = re.split(r"[\s,&+:]+", listing)
        bare = (int(word) for word in words if word.isdecimal() and len(word) < 7)
        return Target(
            numbers=(*our_numbers(listing, repo), *bare),
            commits=tuple(word for word in words if re.fullmatch("[0-9a-f]{7,}", word)),
            diffs=tuple(re.findall(_DIFF, listing)),
            titles=_named(rest, repo).titles if rest else (),
        )
    if text.startswith(('"', "“")):
        quoted = [split_numbers(title) for title in _QUOTED.findall(text)]
        return Target(
            numbers=tuple(numbers[-1] for _, numbers in quoted if numbers),
            titles=tuple(_without_cut_number(title) for title, _ in quoted),
            more=not split_numbers(text)[0].rstrip(".").endswith(('"', "”", ELLIPSIS)),
        )
    title, appended = split_numbers(text)
    numbers = appended[-1:] or our_numbers(text, repo)
    diffs = tuple(re.findall(rf"\b{_DIFF}", text))
    return Target(numbers, diffs=diffs, titles=(title,) if title else (), certain=False)


def _without_cut_number(title: str) -> str:
    """Drop what is left of a `(#N)` that was cut."""
    return re.sub(rf" (?:\((?:#\d*\)?)?)?{ELLIPSIS}$", ELLIPSIS, title)
