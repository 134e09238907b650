"""Spelling an area's name for a heading, as the project's own titles spell it."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]*")
_USUAL = {
    word.lower(): word
    for word in (
        *("API", "CI", "CLI", "CPU", "CSS", "CUDA", "FFI", "FS", "FX", "GPU", "HTML", "HTTP", "IO"),
        *("iOS", "JIT", "JSON", "LLM", "LSP", "macOS", "NN", "SDK", "SQL", "UI", "x86", "XML"),
    )
} | {"cpp": "C++"}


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

    def of_folder(self, name: str) -> str:
        """Titles may call `cortex_m` "Cortex-M", and a package's name such as `sdk-node` stays."""
        words = re.split("[-_]", name := name.strip("_") or name)
        forms = self._forms.get(name, Counter())
        if len(words) > 1:
            pattern = rf"\b{'[- ]?'.join(map(re.escape, words))}\b"
            forms = Counter(re.findall(pattern, self._text, re.IGNORECASE))
        # Titles that use the folder's own name say little of how its subject is spelt.
        forms = Counter({form: n // 6 if form == name else n for form, n in forms.items()})
        return _usual_form(forms) or (name if "-" in name else self.heading(name))

    def _word(self, word: str) -> str:
        return _USUAL.get(word) or _usual_form(self._forms.get(word, Counter())) or word

    @cached_property
    def _text(self) -> str:
        return " ".join(self._titles)

    @cached_property
    def _forms(self) -> dict[str, Counter[str]]:
        counts = Counter(re.findall(r"\w+", self._text))
        special = {form.lower() for form in counts if _has_inner_capital(form)}
        forms: dict[str, Counter[str]] = {word: Counter() for word in special}
        for form, count in counts.items():
            if form.lower() in special:
                forms[form.lower()][form] = count
        return forms


def _usual_form(forms: Counter[str]) -> str | None:
    """Return a form with inner capitals, such as `ROCm`, if it is a common one."""
    common = (form for form, count in forms.most_common() if count * 3 >= forms.total())
    return next(filter(_has_inner_capital, common), None)


def _has_inner_capital(form: str) -> bool:
    return form[1:] != form[1:].lower()
