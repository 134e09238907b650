"""Turning the reStructuredText of a note, with Sphinx's roles, into Markdown."""

import re
from collections.abc import Iterator, Mapping, Sequence
from textwrap import dedent, indent

from labelbot.text.markdown import code, fenced, link

_INLINE = re.compile(
    r"``(?P<literal>\S.*?)``(?!`)"
    r"|(?::(?P<role>[\w.+-]{1,40}(?::[\w.+-]{1,40}){0,3}):)?`(?P<text>[^`]+)`(?P<link>__?)?"
    r"|(?P<url>https?://[^\s<>`]+)|\\(?P<escaped>.)|(?P<word>\b[A-Za-z0-9][\w.-]{0,80}_\b)"
    r"|(?P<special>(?<![A-Za-z0-9])_+|_+(?![A-Za-z0-9])|[\[\]~])",
    re.DOTALL,
)
_MYST_ROLE = re.compile(r"(?P<code>`+)[^`]+(?P=code)|\{(?P<role>[\w:.+-]+)\}`(?P<text>[^`]+)`")
_TITLED = re.compile(r"(?P<title>.*?\S) ?<(?P<target>[^<>]+)>")
_TARGET = re.compile(r"^ *\.\. _`?([^:`\n]+)`?:\s+(https?://\S+)", re.MULTILINE)
_DIRECTIVE = re.compile(r"\.\.(?: +(?P<name>[\w:-]+):: *(?P<argument>.*)| .*)?")
_ITEM = re.compile(r"(?:[-*+•]|(?P<number>#|\d+)[.)]) +")
_ADORNMENT = re.compile(r"([=~^\"'#*+-])\1{2,}")
_OPTION = re.compile(r"\A(?: *:[\w-]+:(?: .*)?\n)+")
_CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "doctest", "testcode", "math")
_NUMBER_ROLES = ("issue", "pr", "pull", "gh", "ghissue", "ghpull", "pull-request")
_PROSE_ROLES = ("ref", "doc", "term", "abbr", "guilabel", "menuselection", "dfn", "pypi")
_STANDARDS = {
    "pep": "https://peps.python.org/pep-{:0>4}/",
    "rfc": "https://datatracker.ietf.org/doc/html/rfc{}",
}
_MAX_NESTING = 10


def from_rst(text: str) -> str:
    targets = {name.casefold(): url for name, url in _TARGET.findall(text)}
    return _markdown(dedent(text.expandtabs()), targets, 0)


def from_myst(text: str) -> str:
    """Return Markdown without its Sphinx roles, which MyST writes as {func}`name`."""
    return _MYST_ROLE.sub(lambda m: _role(m["role"], m["text"]) if m["role"] else m[0], text)


def _markdown(text: str, targets: Mapping[str, str], depth: int) -> str:
    if depth > _MAX_NESTING:
        return fenced(text)
    lines = [line.rstrip() for line in text.split("\n")]
    return "\n\n".join(filter(None, _blocks(lines, targets, depth + 1)))


def _blocks(lines: Sequence[str], targets: Mapping[str, str], depth: int) -> Iterator[str]:
    index, is_literal = 0, False
    while index < len(lines):
        line = lines[index]
        if not line:
            index += 1
            continue
        end = _end_of_indented(lines, index + 1)
        below = dedent("\n".join(lines[index + 1 : end]))
        expects_code, is_literal = is_literal, False
        if line[0] == " ":
            inner = dedent("\n".join(lines[index:end])).strip("\n")
            yield fenced(inner) if expects_code else _markdown(inner, targets, depth)
        elif line.startswith("```"):  # Markdown's, which people also type there.
            closing = (n for n in range(index + 1, len(lines)) if lines[n].startswith("```"))
            end = next(closing, len(lines)) + 1
            yield "\n".join(lines[index:end])
        elif directive := _DIRECTIVE.fullmatch(line):
            yield _directive(directive["name"], directive["argument"], below, targets, depth)
        elif item := _ITEM.match(line):
            marker = f"{item['number'].replace('#', '1')}. " if item["number"] else "- "
            words = _markdown(f"{line[item.end() :]}\n{below}", targets, depth)
            yield marker + indent(words, " " * len(marker)).lstrip()
        else:
            end = _end_of_paragraph(lines, index + 1)
            is_literal = lines[end - 1].endswith("::")
            yield _paragraph(lines[index:end], targets)
        index = end


def _end_of_indented(lines: Sequence[str], start: int) -> int:
    return next((n for n in range(start, len(lines)) if lines[n][:1].strip()), len(lines))


def _end_of_paragraph(lines: Sequence[str], start: int) -> int:
    """People often leave out the blank line before a list."""
    for index in range(start, len(lines)):
        follows_colon = lines[index - 1].endswith(":") and _ITEM.match(lines[index].lstrip())
        if not lines[index] or follows_colon or lines[index - 1].endswith("::"):
            return index
    return len(lines)


def _paragraph(lines: Sequence[str], targets: Mapping[str, str]) -> str:
    if lines[0].startswith(">>> "):
        return fenced("\n".join(lines), "pycon")
    text = " ".join(line.strip() for line in lines if not _ADORNMENT.fullmatch(line))
    text = re.sub(r"(?:^| )::$|(?<=:):$", "", text)
    text = _INLINE.sub(lambda match: _inline(match, targets), text)
    return f"**{text}**" if text and _ADORNMENT.fullmatch(lines[-1]) else text


def _directive(
    name: str | None, argument: str | None, body: str, targets: Mapping[str, str], depth: int
) -> str:
    """Without a name it is a comment or a link's target, which readers do not see."""
    if not name:
        return ""
    body = _OPTION.sub("", body + "\n").rstrip()
    if name in _CODE_DIRECTIVES:
        return fenced(dedent(body).strip("\n"), argument or "")
    words = _markdown(f"{argument}\n{body}", targets, depth)
    return indent(f"**{name.capitalize()}:** {words}", "> ", lambda _: True)


def _inline(match: re.Match[str], targets: Mapping[str, str]) -> str:
    if match["literal"]:
        return code(match["literal"])
    if escaped := match["escaped"]:
        return "" if escaped == " " else escaped if escaped.isalnum() else match[0]
    if match["special"]:
        return "".join(f"\\{each}" for each in match["special"])
    if word := match["word"]:
        target = targets.get(word[:-1].casefold())
        return link(word[:-1], target) if target else word
    if not (text := match["text"]):
        return match[0]
    if match["role"] or not match["link"]:
        return _role(match["role"] or "code", text)
    titled = _TITLED.fullmatch(text)
    title, target = titled.groups() if titled else (text.strip("<>"), text.strip("<>"))
    return link(title, targets.get(target.removesuffix("_").casefold(), target.replace(" ", "")))


def _role(role: str, text: str) -> str:
    name = role.rpartition(":")[2].lower()
    titled = _TITLED.fullmatch(text) if name not in ("code", "samp", "file", "literal") else None
    title, target = titled.groups() if titled else (None, text)
    if name in _NUMBER_ROLES:
        numbers = (each.strip() for each in target.split(","))
        return title or ", ".join(f"#{each}" if each.isdecimal() else each for each in numbers)
    if name in ("user", "ghuser"):
        return title or f"@{target.removeprefix('@')}"
    if name in _STANDARDS and (number := target.partition("#")[0]).isdecimal():
        return link(title or f"{name.upper()} {number}", _STANDARDS[name].format(number))
    if name in _PROSE_ROLES:
        return title or target
    if title:
        return title if " " in title else code(title)
    shown = target.rpartition(".")[2].lstrip("~") if target.startswith("~") else target
    is_call = name in ("func", "meth") and not shown.endswith(")")
    return code((shown if name == "code" else shown.lstrip("!")) + "()" * is_call)
