"""Writing an entry in a changelog's form."""

import re
from textwrap import indent
from urllib.parse import quote

from labelbot.changelog.blocks import Markup
from labelbot.changelog.entry_form import MARKERS, PR, SCOPE, SHA, WHO, EntryForm
from labelbot.changelog.news import Edition, Item, Person
from labelbot.changelog.rst import to_rst
from labelbot.text.markdown import escape

_LOGIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,38}")
_WORD = re.compile(r"(?:(`+).+?\1|\[[^\]]*\]|\\ |\S)+")
_STARTS_A_BLOCK = re.compile(r"[-+*=>|~<:_]|#+$|\d+[.)]$|\.\.|```")


class EntryWriter:
    """`definitions` collects the addresses of the links that the entries use by name."""

    def __init__(
        self, form: EntryForm, markup: Markup, edition: Edition, defined: set[str]
    ) -> None:
        self.form, self._edition, self._defined = form, edition, defined
        self._rst = markup is Markup.RST
        self.definitions: dict[str, str] = {}

    def entry(self, item: Item) -> list[str]:
        form, first = self.form, item.text.partition("\n")[0]
        rest = item.text[len(first) :]
        words = self._words(first, item)
        if self._rst:
            words, rest = to_rst(words), rest and f"\n\n{to_rst(rest)}"
        tag = f"[{item.tag}] " if item.tag else ""
        head = tag + self.filled(form.prefix, item) + words + self.filled(form.suffix, item)
        if words.endswith((".", "!", "?", ":")) and head.endswith(f"{words}."):
            head = head[:-1]
        return self.bulleted(head.strip() or "Untitled", rest)

    def bulleted(self, head: str, rest: str = "", bullet: str | None = None) -> list[str]:
        bullet = bullet or self.form.bullet
        margin = " " * len(bullet)
        width = self.form.width and self.form.width - len(margin)
        lines = [wrapped for line in head.split("\n") for wrapped in _wrap(line, width)]
        return (bullet + indent("\n".join(lines) + rest, margin).lstrip()).split("\n")

    def filled(self, shape: str, item: Item) -> str:
        """Put an item's citations in place of a shape's markers, dropping those that it lacks."""
        cited = [self._pull(number) for number in item.numbers]
        commits = [self._commit(commit) for commit in item.commits]
        if not cited and SHA not in self.form.prefix + self.form.suffix:
            cited = commits
        values = {
            PR: [*cited, *map(self._text, item.diffs)],
            SHA: commits,
            WHO: list(filter(None, map(self.person, item.people))),
        }
        for marker in MARKERS:
            if marker in shape and not values[marker]:
                shape = _without(shape, marker)
        return re.sub(f"[{MARKERS}]", lambda m: ", ".join(dict.fromkeys(values[m[0]])), shape)

    def person(self, person: Person) -> str:
        """Credit someone as the file does, or by their bare name if that needs a login."""
        model = self.form.person or "@"
        login = person.login if person.login and _LOGIN.fullmatch(person.login) else None
        name = " ".join(re.sub(r"[`<>\[\]\\*_@]", " ", person.name or "").split()) or login
        by_name = model.endswith("`_") and "<" not in model
        if by_name and name and name.casefold() in self._defined:
            return f"`{name}`_"
        if not login:
            return self._text((person.name or person.login or "").lstrip("@"))
        url = f"{self._edition.web_url}/{login}"
        label = f"@{login}" if "@" in model else name if " " in model.replace(" <", "") else login
        if role := re.match(r"[:{]\w+[:}]", model):
            return f"{role[0]}`{name} <{login}>`" if "<" in model else f"{role[0]}`{login}`"
        if by_name:
            self.definitions[name or login] = url
            return f"`{name}`_"
        if model.endswith(")"):
            return f"[{label if '@' in model else escape(label or login)}]({url})"
        if model.endswith("_"):
            return f"`{label} <{url}>`__"
        if model.startswith("["):
            self.definitions[f"@{login}"] = url
            return f"[@{login}]" + "[]" * model.endswith("[]")
        return "@" + (self._text(login) if self._rst else login)

    def _words(self, text: str, item: Item) -> str:
        form = self.form
        if form.scope and text and not form.keeps_type:
            own = SCOPE.match(text)
            scope, text = (own[2], text[own.end() :]) if own else (item.scope, text)
            scope = scope and (scope if own else escape(scope))
            text = f"{form.scope[0]}{scope}{form.scope[1]} {text}" if scope else text
        if form.period and text and not text.endswith((".", "!", "?", ":")):
            text += "."
        elif form.period is False and not text.endswith(("..", "etc.", "\\.")):
            text = text.removesuffix(".")
        return f"**Breaking:** {text}" if item.marked_breaking else text

    def _pull(self, number: int) -> str:
        home, model = self._edition.home, self.form.pull
        url = f"{home}/{'issues' if '/issues/' in (model or '') else 'pull'}/{number}"
        if not model:
            return self._link(f"#{number}", home and url)
        # The `BUG` of `[BUG #1](…)` is about that one entry.
        before, linked, after = _around_url(re.sub(r"^\[(?!PR)[A-Z]+ ", "[", model))
        by_name = not linked and (model.startswith("[") or model.endswith("`_"))
        if not home and (linked or by_name):
            return f"#{number}"
        if by_name:
            self.definitions[f"#{number}"] = url
        return re.sub(r"\d+", str(number), before) + (url if linked else "") + after

    def _commit(self, commit: str) -> str:
        home, model = self._edition.home, self.form.commit
        commit = quote(commit, safe="")
        if not model:
            short = commit[:7] if self._rst and home else self._text(f"`{commit[:7]}`")
            return self._link(short, home and f"{home}/commit/{commit}")
        before, linked, after = _around_url(model)
        if linked and not home:
            return commit[:7]
        before = re.sub("[0-9a-f]{7,}", lambda found: commit[: len(found[0])], before)
        length = len(linked.rpartition("/")[2])
        return before + (f"{home}/commit/{commit[:length]}" if linked else "") + after

    def _link(self, label: str, url: str | None) -> str:
        if not url:
            return label
        return f"`{label} <{url}>`__" if self._rst else f"[{label}]({url})"

    def _text(self, text: str) -> str:
        return to_rst(escape(text)) if self._rst else escape(text)


def _around_url(citation: str) -> tuple[str, str, str]:
    found = re.search(r"https?://[^\s)>]+", citation)
    return citation.partition(found[0]) if found else (citation, "", "")


def _without(shape: str, marker: str) -> str:
    """Drop a marker with the words and punctuation that only served it."""
    lead = r"(?:,|\s[-–—])?\s*(?:(?i:contributed by|by|in|via|thanks(?: to)?|PR|pull request)\s+)?"
    shape = re.sub(rf"(?<=[(\[]){marker},\s*", "", shape)
    shape = re.sub(rf"(?<=\.){lead}{marker}\.", "", shape)
    shape = re.sub(rf"{lead}(?:\({marker}\)|\[{marker}\]|{marker}!?)", "", shape)
    shape = re.sub(r"\s*(?:\(\s*\)|\[\s*\])", "", shape).replace("( ", "(")
    if not set(shape) & set(MARKERS):
        return "." if shape.endswith(".") else ""
    return shape.lstrip() if shape.endswith(" ") else shape


def _wrap(text: str, width: int | None) -> list[str]:
    """Break between words, but not within code or a link's text, nor before what starts a block."""
    if not width or len(text) <= width:
        return [text]
    words: list[str] = []
    for found in _WORD.finditer(text):
        if words and _STARTS_A_BLOCK.match(found[0]) and not re.match(r":\w+:`", found[0]):
            words[-1] += f" {found[0]}"
        else:
            words.append(found[0])
    lines = words[:1]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines
