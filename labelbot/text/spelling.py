"""Spelling an area's name for a heading, as the project's own titles spell it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]*")
_NAMES = """AI API AST CI CLI CPU CSS CSV CUDA DNS DOM FFI FS FTP FX GPU GraphQL gRPC GUI HTML HTTP
    IO iOS JIT JSON JSX LLM LSP macOS MCP NN OpenCL ORM RPC SDK SFTP SMB SQL SSH TCP TLS TUI UI URL
    VCS WebDAV x86 XML YAML"""
_USUAL = {word.lower(): word for word in _NAMES.split()} | {"cpp": "C++"}
_INITIALS = re.compile("[b-df-hj-np-tv-xz]{4}")  # Nobody could say it as a word.
_MIN_COMPOUND = 6  # Letters. A shorter name is not taken for two words.


class Spelling:
    def __init__(self, titles: Iterable[str]) -> None:
        self._titles = titles

    def heading(self, name: str) -> str:
        title = name.replace("_", " ")
        if "." in name:  # `torch.func` is code, and keeps its case.
            return title
        title = _WORD.sub(lambda word: self._word(word[0]), title)
        first = _WORD.match(title)
        is_plain = first and first[0].islower() and first[0] not in _USUAL
        return title[0].upper() + title[1:] if is_plain else title

    def of_folder(self, name: str, project: str = "") -> str:
        """Titles may call `cortex_m` "Cortex-M", and a package's name such as `sdk-node` stays."""
        words = re.split("[-_]", name := name.strip("_") or name)
        if "_" not in name and _has_inner_capital(name):
            return name
        is_compound = len(words) == 1 and len(name) >= _MIN_COMPOUND
        found = self._uses("[- ]?".join(map(re.escape, name if is_compound else words)))
        # Titles that use the folder's own name say little of how its subject is spelt, and tags
        # that do so nothing.
        forms = Counter(form for form, is_tag in found if not (is_tag and form == name))
        forms[name] //= 6
        apart = Counter({f: n for f, n in forms.items() if len(words) > 1 and not f.isalnum()})
        if usual := _common(apart, _has_inner_capital) or _common(forms, _has_inner_capital):
            return usual
        if is_compound and (spaced := _common(forms, lambda form: " " in form)):
            return self.heading(spaced)
        if _INITIALS.fullmatch(name):
            return name.upper()
        is_package = "-" in name or (len(project) > 3 and project in name)
        is_code = is_package or (len(name) <= 2 and name.isalpha() and name not in _USUAL)
        return name if is_code else self.heading(name)

    def _word(self, word: str) -> str:
        if word in _USUAL or not word.islower():
            return _USUAL.get(word, word)
        return _common(Counter(form for form, _ in self._uses(word)), _has_inner_capital) or word

    def _uses(self, pattern: str) -> Iterator[tuple[str, bool]]:
        """Yield each use of a word as it is written, and whether it ends a tag or a scope."""
        text, folded = self._texts
        # A pattern that starts with `\b`, or ignores case, is searched for ten times as slowly.
        for match in re.finditer(rf"{pattern.lower()}\b", folded):
            start, end = match.span()
            if not (text[start - 1].isalnum() or text[start - 1] == "_"):
                yield text[start:end], text.startswith(tuple("]:)/"), end)

    @cached_property
    def _texts(self) -> tuple[str, str]:
        """All titles, and the same in lower case with each character in its place."""
        text = " ".join(("", *self._titles, ""))
        return text, text.encode("ascii", "replace").decode().lower()


def _common(forms: Counter[str], fits: Callable[[str], bool]) -> str | None:
    common = (form for form, count in forms.most_common() if count and count * 3 >= forms.total())
    return next(filter(fits, common), None)


def _has_inner_capital(form: str) -> bool:
    return form[1:] != form[1:].lower()
