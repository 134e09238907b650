"""Makes a stranger's line of text safe to repeat: no credentials, no control characters."""

import re

MASK = "***"
MOST_CHARACTERS = 300

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_INVISIBLE = re.compile(r"[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SECRET_WORD = r"(?:token|secret|passw(?:or)?d|credentials?|(?:api|access|private|account)[_-]?key)"

# The first group of each pattern is kept, and the rest of the match is masked.
_CREDENTIALS = [
    re.compile(pattern)
    for pattern in (
        r"()(?:gh[pousr]_|github_pat_)[\w.-]{16,}",
        r"()\b(?:glpat-|xox[a-z]-|pypi-|sk-|[sr]k_live_|AIza|ya29\.|dckr_pat_)[\w.-]{20,}",
        r"()\b(?:(?:npm|hf)_[A-Za-z0-9]{30,}|(?:AKIA|ASIA)[A-Z0-9]{16})",
        r"()\beyJ[\w-]{8,}\.[\w.-]{8,}",
        r"(://)[^\s/]+(?=@)",
        r"(hooks\.slack\.com/services/)\S+",
        r"(?i)(\b(?:authorization|cookie)[\"']?\s*[:=]\s*[\"']?)[^\"']+",
        r"(?i)(\bbearer\s+)[\w.~+/=-]{12,}",
        r"(?i)([?&](?:sig|key|[\w-]*signature)=)[^\s&\"']+",
        # After a colon, a word of lower-case letters is prose: "unexpected token: identifier".
        rf"(?i)({_SECRET_WORD}(?:_\w{{1,20}})?[\"']?(?:\s?=(?!=)|:(?!:)(?!\s*(?-i:[a-z]+)\b(?<!\w{{13}})\s))\s*)"
        r"(?:\"[^\"]+\"|'[^']+'|[^\s\"',;&]{4,})",
        rf"(?i)(--[\w-]{{0,20}}{_SECRET_WORD}\s+)\S+",
        r"(\s(?:-u|--user)\s+[^\s:]+:)\S+",
        r"(-----BEGIN [A-Z ]*PRIVATE KEY-----).+",
        # A line of a PEM key.
        r"^()(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]{40,}={0,2}$",
    )
]


def quotable(text: str) -> str:
    """One line, masked before it is cut so that no part of a credential survives the cut."""
    text = _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text)).strip()
    for pattern in _CREDENTIALS:
        text = pattern.sub(rf"\1{MASK}", text)
    return text if len(text) <= MOST_CHARACTERS else text[: MOST_CHARACTERS - 1] + "…"
