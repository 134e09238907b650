"""Separating what a person says from what they quote, show as code or comment out."""

import re
from functools import cache
from typing import TYPE_CHECKING

from labelbot.text.fences import with_lf

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_INLINE = re.compile(
    r"(?<![`\\])(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)"
    r"|<!--.*?(?:-->|\Z)"
    r"|<(?P<tag>code|pre|blockquote)\b.*?(?:</(?P=tag)>|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_DEEP_QUOTE = re.compile(r"^>(?: ?>)++", re.MULTILINE)  # Each level would cost the parser a pass.
_HTML_QUOTE = re.compile(r"<(/?)(?:blockquote|pre|code)\b", re.IGNORECASE)


def prose_lines(text: str) -> list[str]:
    """Return the lines of `text`'s own paragraphs, without indentation or list markers.

    Code spans stay, backticks included; one that spans lines is joined onto the line it starts on.
    """
    lines: list[str] = []
    depth = 0
    tokens = _parser().parse(_DEEP_QUOTE.sub(">", with_lf(text)))
    for token in tokens:
        if token.type.startswith("blockquote_"):
            depth += token.nesting
        elif token.type in ("inline", "html_block") and depth <= 0:
            lines += _INLINE.sub(_flatten, token.content).split("\n")
        if token.type == "html_block" and not token.content.lstrip().startswith("<!--"):
            for closing in _HTML_QUOTE.findall(token.content):
                depth = max(0, depth + (-1 if closing else 1))
    return [line.strip() for line in lines]


def _flatten(match: re.Match[str]) -> str:
    """Keep what stands on the line, and see that nothing inside the match starts one."""
    if match["tag"]:
        return match[0].partition("\n")[0]
    return match[0].replace("\n", " ") if match["ticks"] else ""


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Inline parsing takes seconds on a comment full of brackets, and blocks are all that we need.
    return MarkdownIt("commonmark", {"maxNesting": 8}).disable(["inline", "reference"])
