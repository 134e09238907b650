"""Putting other people's text into Markdown so that it stays text."""

import re
from textwrap import dedent

_CODE = re.compile(
    r"(?<!`)(?P<ticks>`++)(?P<span>.+?)(?<!`)(?P=ticks)(?!`)"
    r"|(?P<url>\bhttps?://[^\s<>`]*[A-Za-z0-9/])"
    r"|(?<![A-Za-z0-9])(?P<mention>(?:@[A-Za-z0-9](?:[\w./-]*\w)?)+)"
)
_ENTITY_START = re.compile(r"&(?=#?\w+;)")
_SPECIAL = re.compile(
    r"[\\`*\[\]<~|$]"
    rf"|{_ENTITY_START.pattern}"
    r"|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])"
    # What is left of an address must not become a link, which would show our backslashes.
    r"|(?<=www)\.|:(?=//)"
)
# Most titles need nothing done to them, and a release has thousands.
_PLAIN = re.compile(
    r"[A-Za-z](?:[A-Za-z0-9,'\"()/+=-]++| (?=\S)"
    r"|(?<=[A-Za-z0-9])_(?=[A-Za-z0-9])|(?<!www)\.|:(?!//))*+"
)
_ENTITIES = {"<": "&lt;", "&": "&amp;"}
_BLOCK_START = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[>=+-]|#+(?: |$)))")
_MORE_THAN_PROSE = re.compile(r"^ *(?:$|[-+*#>|=]|```|~~~|\d+[.)] )", re.MULTILINE)
_CONTROL = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def one_line(text: str) -> str:
    """Collapse white space, and drop characters that steer a terminal or reverse the text."""
    if not text.isprintable():
        text = _CONTROL.sub("", text)
    return " ".join(text.split())


def tidy_note(text: str) -> str:
    """Like `one_line`, but keep lines and their indentation, unless they are one paragraph."""
    lines = _CONTROL.sub("", text).splitlines()
    text = dedent("\n".join(line.rstrip() for line in lines)).strip()
    return text if _MORE_THAN_PROSE.search(text) else " ".join(text.split())


def escape(text: str) -> str:
    """Return one line that renders as `text`: no HTML, mention or layout; code spans survive."""
    if _PLAIN.fullmatch(text):
        return text
    text = one_line(text)
    pieces: list[str] = []
    literal, position = "", 0  # Code spans that touch would fuse their backticks, so join them.
    for match in _CODE.finditer(text):
        plain = text[position : match.start()]
        if plain or match["url"]:
            pieces += [code(literal), _escape_plain(plain)]
            literal = ""
        if match["url"]:
            pieces.append(f"<{_ENTITY_START.sub('&amp;', match['url'])}>")
        else:
            literal += match["mention"] or _unpadded(match["span"])
        position = match.end()
    pieces += [code(literal), _escape_plain(text[position:])]
    return _BLOCK_START.sub(r"\g<0>\\", "".join(pieces))


def code(text: str) -> str:
    """Return `text` as one code span that nothing in it can close."""
    text = one_line(text)
    if not text:
        return ""
    ticks = "`" * (_longest_run(text) + 1)
    padding = " " if "`" in (text[0], text[-1]) else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"


def fenced(text: str, info: str = "") -> str:
    """Return `text` as a code block that nothing in it can close."""
    ticks = "`" * max(3, _longest_run(text) + 1)
    return f"{ticks}{info}\n{text}\n{ticks}"


def link(markdown: str, url: str | None) -> str:
    """Link text that is already Markdown. Anything but a web address gives no link."""
    if not url or not url.startswith(("https://", "http://")):
        return markdown
    target = re.sub(r"[\x00-\x20<>()\\`|\"]", lambda match: f"%{ord(match[0]):02X}", url)
    return f"[{markdown}]({target})"


def clip(text: str, limit: int) -> str:
    """Shorten `text` to `limit` UTF-8 bytes, which is the strictest way that GitHub counts."""
    encoded = text.encode(errors="replace")
    if len(encoded) <= limit:
        return text
    return encoded[: limit - len("…".encode())].decode(errors="ignore") + "…"


def _escape_plain(text: str) -> str:
    return _SPECIAL.sub(lambda match: _ENTITIES.get(match[0], "\\" + match[0]), text)


def _unpadded(span: str) -> str:
    return span.strip() or span


def _longest_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
