"""Turning Markdown into reStructuredText that reads the same, and in which text stays text."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

ADORNMENTS = "=-~^\"'"
_PLAIN = re.compile(r"[A-Za-z]{2,}(?: [A-Za-z0-9,'()/-]+)*\.?")
_SPECIAL = re.compile(r"[\\*`|]|_(?![A-Za-z0-9])|(?<=:):(?!\S)")
# What would start a list, a field, a directive, a doctest or a title's adornment.
_BLOCK_START = re.compile(
    r"^(?=[-+•:>/]|\.\.|([^\w\\\s*`])\1|\(?(?:\d+|[A-Za-z#]|[ivx]+)[.)](?: |$))"
)
_OPENS, _CLOSES = " -:/'\"<([{", " -.,:;!?/'\")]}>"


def to_rst(markdown: str, adornments: Sequence[str] = ADORNMENTS) -> str:
    """Convert a text. A heading of level 1 is underlined with the first adornment, and so on."""
    if _PLAIN.fullmatch(markdown):
        return markdown
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    tokens = MarkdownIt("commonmark", {"html": False}).parse(markdown)
    return _blocks(SyntaxTreeNode(tokens), adornments)


def underlined(title: str, adornment: str, least: int = 0) -> list[str]:
    """Return a heading's lines. An adornment of two characters is an overline as well."""
    width = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in title)
    line = adornment[0] * max(width, least, 3)
    return [line, title, line][2 - len(adornment) :]


def _blocks(parent: "SyntaxTreeNode", adornments: Sequence[str]) -> str:
    return "\n\n".join(filter(None, (_block(node, adornments) for node in parent.children)))


def _block(node: "SyntaxTreeNode", adornments: Sequence[str]) -> str:
    match node.type:
        case "paragraph":
            return _BLOCK_START.sub(r"\\", _inline(node.children[0]), count=1)
        case "heading":
            level = min(int(node.tag[1]), len(adornments))
            return "\n".join(underlined(_inline(node.children[0]), adornments[level - 1]))
        case "fence" | "code_block":
            code = indent(node.content.strip("\n"), "    ")
            return f"::\n\n{code}" if code.strip() else ""
        case "bullet_list" | "ordered_list":
            mark = "- " if node.type == "bullet_list" else "#. "
            items = [indent(_blocks(item, adornments), " " * len(mark)) for item in node.children]
            between = "\n\n" if any("\n" in item for item in items) else "\n"
            return between.join(mark + item.lstrip() for item in items)
        case _:
            return _blocks(node, adornments)


def _inline(parent: "SyntaxTreeNode") -> str:
    """Markup counts only between spaces or punctuation; an escaped space parts it from a word."""
    text, after_markup = "", False
    for piece, is_markup in _pieces(parent):
        if not piece:
            continue
        touches_before = is_markup and text and text[-1] not in _OPENS
        touches_after = after_markup and piece[0] not in _CLOSES
        text += f"\\ {piece}" if touches_before or touches_after else piece
        after_markup = is_markup
    return text


def _pieces(parent: "SyntaxTreeNode") -> Iterator[tuple[str, bool]]:
    """Markup cannot be nested, so what is inside emphasis or a link becomes plain text."""
    for node in parent.children:
        words = _words(node).strip()
        if node.type == "code_inline" and words and "``" not in words:
            yield f"``{words}``", True
        elif node.type in ("em", "strong") and any(n.type == "link" for n in node.walk()):
            yield from _pieces(node)
        elif node.type in ("em", "strong") and words:
            stars = "*" if node.type == "em" else "**"
            yield f"{stars}{_escaped(words)}{stars}", True
        elif node.type in ("link", "image"):
            url = str(node.attrs.get("href") or node.attrs.get("src") or "").replace("`", "%60")
            url = re.sub("_$", "%5F", url)
            label = _escaped(words).replace("<", "\\<")
            yield (url if words in (url, "") else f"`{label} <{url}>`__"), True
        else:
            yield _escaped(_words(node)), False


def _words(node: "SyntaxTreeNode") -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return "".join(map(_words, node.children)) if node.children or not node.token else node.content


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
