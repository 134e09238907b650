"""Reading a version from a tag's name or a heading, in the schemes that projects use."""

import re
from typing import NamedTuple

_CANDIDATE, _FINAL = 3, 4
_STAGES = {"dev": 0, "canary": 0, "next": 0, "a": 1, "alpha": 1, "b": 2, "beta": 2, "m": 2}
_STAGES |= dict.fromkeys(("final", "release", "stable", "ga", "post", "p"), _FINAL)
_NUMBERS = (
    r"(?:19|20)\d\d-\d\d-\d\d(?:[T._-]\d{1,9})*",  # A date, perhaps with a time or a count.
    *(rf"\d{{1,14}}(?:[{separator}]\d{{1,14}})+" for separator in "._-"),
    r"\d{1,14}",
)
_NAME = r"""(?ix)
    (?P<lead> (?: (?!\d\.\d) . )*? ) (?<!\d) (?P<digits> %s ) (?!\d)
    (?:
        (?P<letter> [a-z] ) (?![a-z\d.])
    |   [-._]?
        (?P<stage> dev|canary|next|alpha|beta|a|b|m|rc|cr|c|preview|pre|post|p|final|release|stable
            |ga|(?<=-)(?=\d) ) (?![a-z])
        [-._]? (?P<count> \d{0,14} )
    )?
    (?P<variant> [\w.-]* ) (?P<build> \+[\w.-]+ )?
"""
_NAMES = [_NAME % numbers for numbers in _NUMBERS]  # Slow to compile, and two do for most tags.
_NUMBER = re.compile(r"\d+")
_CLOSING_V = re.compile(r"(?<![a-z])[vV]\.?$")


class Version(NamedTuple):
    rank: tuple[int, ...]  # The numbers padded with zeros. Versions sort by the first three fields.
    stage: int  # 0 for a `dev` build, then alpha, beta, candidate and final.
    step: tuple[int, ...]  # From `rc2`, `post1`, `+k3s2`, or the letter of `1.1.1w`.
    tag: str
    lead: str  # All before the numbers, such as `cli-v`.
    prefix: str  # The same without a closing `v`.
    digits: str  # The numbers as written, such as `1.2.3`, `8_5_0` or `2025-04-02`.
    numbers: tuple[int, ...]
    variant: str  # An ending that we do not know, such as `-test`.

    @property
    def final(self) -> bool:
        return self.stage == _FINAL


def version_of(name: str) -> Version | None:
    """Return the version that a name ends in. Only the other tags show if `pr-12` is a release."""
    matches = (re.fullmatch(pattern, name[:300]) for pattern in _NAMES)
    if not (match := next(filter(None, matches), None)):
        return None
    lead, digits, letter, word, count, variant, build = match.groups()
    numbers, builds = (tuple(map(int, _NUMBER.findall(part))) for part in (digits, build or ""))
    if letter in ("a", "b", "c") and digits.count(".") > 1:  # `1.2.0a` is an alpha, `3.3a` a patch.
        letter, word = None, letter
    stage = _FINAL if word is None else _STAGES.get(word.lower(), _CANDIDATE)
    step = (ord(letter) if letter else int(count or 0), *builds)
    prefix, rank = _CLOSING_V.sub("", lead), (*numbers, *[0] * 7)[:8]
    return Version(rank, stage, step, name, lead, prefix, digits, numbers, variant)


def version_in(text: str) -> Version | None:
    """Return the first word that is a version on its face, as `1.2` and `v8` are and `8` is not."""
    found = filter(None, (version_of(word.strip(".")) for word in re.findall(r"[\w.@/+=-]+", text)))
    return next((each for each in found if "." in each.digits or each.lead != each.prefix), None)
