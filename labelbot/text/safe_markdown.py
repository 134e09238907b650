"""Keeping an author's Markdown, but not its HTML, mentions or headings.

The text is parsed and written afresh, so nothing that it leaves open can reach what follows it.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from textwrap import indent
from typing import TYPE_CHECKING

from labelbot.text.markdown import code, escape, fenced, tidy_note

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode as Node

MAX_LENGTH = 10_000  # Parsing slows down on long text, so past this it is kept as plain text.
_MAX_NESTING = 20  # The parser drops what lies deeper.
_EMPHASIS = {"em": "*", "strong": "**", "s": "~~"}
_LISTS = ("bullet_list", "ordered_list")
_NO_MARKUP = re.compile(r"[A-Za-z][^\n\\*_~\[<&]*")
_DEFINITION = re.compile(r"\n *\[[^\]\n]+\]: *<?https?://")
_SAFE_TARGET = re.compile(r"https?://|mailto:|[^:]*$|[^:]*[/#?]", re.IGNORECASE)
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ |:-]+$", re.MULTILINE)
_NO_PARAGRAPH = re.compile(r"```+[\w+#.-]*\n|- |\d+\. |>")
_NEEDS_NO_GAP = re.compile(r"```+[\w+#.-]*\n|- |1\. ")


@lru_cache(maxsize=4096)
def safe_markdown(text: str, lead: str = "") -> str:
    """Return `text` as Markdown whose first line is a whole paragraph.

    Where it starts with a list or with code, that line is `lead`, which is plain text.
    """
    text = tidy_note(text)
    if _NO_MARKUP.fullmatch(text) or len(text) > MAX_LENGTH:
        return escape(text)
    from markdown_it.tree import SyntaxTreeNode

    # "[`lint`]: typo" is a sentence, though it has the form of a link's definition.
    tokens = _parser(references=bool(_DEFINITION.search(text))).parse(text)
    inner = (child for token in tokens for child in (token, *(token.children or ())))
    if any(token.level >= _MAX_NESTING - 1 for token in inner):
        return escape(text)
    nodes = SyntaxTreeNode(tokens).children
    if len(nodes) == 1 and nodes[0].type in _LISTS and len(nodes[0].children) == 1:
        nodes = nodes[0].children[0].children  # The entry is a list item already.
    blocks = list(filter(None, map(_block, nodes)))
    if not blocks or _NO_PARAGRAPH.match(blocks[0]):
        blocks.insert(0, escape(lead) or "Untitled")
    return _joined(blocks)


def literal(text: str) -> str:
    """Return a note that shows one line of plain text, which is escaped only if it must be."""
    return text if safe_markdown(text) == escape(text) else escape(text)


def _block(node: "Node") -> str:
    match node.type:
        case "paragraph" if _TABLE_RULE.search(node.children[0].content):
            return fenced(node.children[0].content)
        case "paragraph":
            return _inline(node.children[0].children).strip()
        case "heading":
            words = _inline(node.children[0].children, frozenset({"strong"})).strip()
            return words and f"**{words}**"
        case "fence" | "code_block":
            language = re.match(r"[\w+#.-]*", node.info.strip())
            return fenced(node.content.removesuffix("\n"), language[0] if language else "")
        case "blockquote":
            quoted = _joined(_block(child) for child in node.children)
            return "\n".join(f"> {line}" if line else ">" for line in quoted.split("\n") if quoted)
        case "bullet_list" | "ordered_list":
            return "\n".join(_items(node))
    return ""


def _items(node: "Node") -> Iterator[str]:
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        if text := _joined(_block(child) for child in item.children):
            marker = f"{number}. " if node.type == "ordered_list" else "- "
            yield marker + indent(text, " " * len(marker)).lstrip()


def _joined(blocks: Iterable[str]) -> str:
    """Join blocks with as few blank lines as will do, since one spaces out the whole list."""
    text = ""
    for block in filter(None, blocks):
        text += ("" if not text else "\n" if _NEEDS_NO_GAP.match(block) else "\n\n") + block
    return text


def _inline(nodes: "list[Node]", within: frozenset[str] = frozenset()) -> str:
    """Escape each run of text as a whole, so that no mention or tag forms where two pieces meet."""
    written, run = "", ""
    for is_markup, piece in _pieces(nodes, within):
        if is_markup:
            written += _text(run)
            if written.endswith("!") and piece.startswith("["):  # That would be an image.
                written = written[:-1] + r"\!"
            written, run = written + piece, ""
        else:
            run += piece
    return written + _text(run)


def _pieces(nodes: "list[Node]", within: frozenset[str]) -> Iterator[tuple[bool, str]]:
    """Yield finished markup as (True, it), and text that is still to be escaped as (False, it)."""
    for node in nodes:
        kind = "link" if node.type == "image" else node.type
        target = str(node.attrs.get("href") or node.attrs.get("src") or "")
        if kind == "code_inline":
            yield False, code(node.content)
        elif kind in ("softbreak", "hardbreak"):
            yield False, " "
        elif kind not in (*_EMPHASIS, "link"):
            yield False, node.content
        elif kind in within or node.markup == "autolink" or not _SAFE_TARGET.match(target):
            yield from _pieces(node.children, within)
        elif kind == "link":
            words = _inline(node.children, within | {kind}).strip() or node.type
            address = re.sub(r"[()\\]|&(?=#?\w+;)", lambda found: f"%{ord(found[0]):02X}", target)
            yield True, f"[{words}]({address})"
        elif words := _inline(node.children, within | {kind}).strip():
            yield True, f"{_EMPHASIS[kind]}{words}{_EMPHASIS[kind]}"


def _text(run: str) -> str:
    words = escape(run)
    return f"{' ' * run[:1].isspace()}{words}{' ' * bool(words and run[-1].isspace())}"


@cache
def _parser(*, references: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _MAX_NESTING})
    parser.enable("strikethrough")
    return parser if references else parser.disable("reference")
