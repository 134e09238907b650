"""Reading the manual: its fenced blocks, links, headings and labelbot commands."""

import re
import shlex
from dataclasses import dataclass
from itertools import dropwhile, groupby
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
_ASSIGNMENT = re.compile(r"\w+=")
_OPERATOR = re.compile(r"[|&;<>()]+")


@dataclass(frozen=True)
class Block:
    where: str
    text: str

    def __str__(self):
        return self.where


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def blocks(*languages):
    return [
        Block(f"{page.relative_to(ROOT)}:{token.map[0] + 1}", token.content)
        for page in PAGES
        for token in tokens(page)
        if token.type == "fence" and token.info.strip() in languages
    ]


def spans(page):
    return [child for token in tokens(page) for child in token.children or ()]


def links(page):
    targets = (span.attrs.get("href") or span.attrs.get("src") for span in spans(page))
    return [target for target in targets if target]


def anchors(page):
    """The ids that GitHub gives a page's headings."""
    parsed = tokens(page)
    headings = (parsed[n + 1] for n, token in enumerate(parsed) if token.type == "heading_open")
    titles = ("".join(span.content for span in heading.children) for heading in headings)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def commands(script):
    """Yield the arguments of each labelbot command in a script, without its variables."""
    for line in script.replace("\\\n", " ").splitlines():
        if not re.search(r"(^|[\s/])labelbot ", line):
            continue
        lexer = shlex.shlex(re.sub(r"(^|\s)#.*", "", line), posix=True, punctuation_chars=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        for _, part in groupby(lexer, lambda word: bool(_OPERATOR.fullmatch(word))):
            words = list(dropwhile(_ASSIGNMENT.match, part))
            if words and words[0].rpartition("/")[2] == "labelbot":
                yield words[1:]
