"""Headings for areas: the config's, else the area's name as the project itself spells it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from labelbot.config.notes import NotesConfig
from labelbot.model.change import Change
from labelbot.notes.sections import plain
from labelbot.text.patterns import name_matches

_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]*")
_USUAL = {
    word.lower(): word
    for word in (
        *("API", "CI", "CLI", "CPU", "CUDA", "FX", "GPU", "HTTP", "iOS", "JIT", "LLM", "macOS"),
        *("NN", "SDK", "SQL", "UI", "x86"),
    )
} | {"cpp": "C++"}
_SAMPLE = 4000  # Titles enough to learn how a name is spelt.


class Area(NamedTuple):
    rank: int
    order: str
    title: str
    names: tuple[str, ...]  # What a title's prefix may call it.


class Areas:
    def __init__(self, config: NotesConfig, changes: Sequence[Change]) -> None:
        self._headings = config.areas
        self._changes = changes
        self.named = cache(lambda name: self._configured(name) or self._derived(name))

    def is_configured(self, name: str) -> bool:
        return self._configured(name) is not None

    def _configured(self, name: str) -> Area | None:
        for rank, heading in enumerate(self._headings):
            if name_matches(heading.areas, name) or plain(heading.title) == plain(name):
                # Where several areas share the heading, their names still tell them apart.
                own = heading.areas if len(heading.areas) == 1 else ()
                return Area(rank, "", heading.title, (heading.title, *own, *heading.title_prefixes))
        return None

    def _derived(self, name: str) -> Area:
        words = name.replace("_", " ")
        title = words
        if "." not in name:  # `torch.func` is code, and keeps its case.
            title = _WORD.sub(lambda word: self._spelling(word[0]), words)
            first = _WORD.match(title)
            if first and first[0].islower() and first[0] not in _USUAL:
                title = title[0].upper() + title[1:]
        return Area(len(self._headings), plain(name), title, (name,))

    def _spelling(self, word: str) -> str:
        """Follow the titles where they mostly write a word with inner capitals, as `ROCm`."""
        if word in _USUAL:
            return _USUAL[word]
        forms = self._forms.get(word, Counter())
        for form, count in forms.most_common():
            if form[1:] != word[1:] and count * 3 >= forms.total():
                return form
        return word

    @cached_property
    def _forms(self) -> dict[str, Counter[str]]:
        titles = " ".join(change.title for change in self._changes[-_SAMPLE:])
        wanted = {
            word
            for name in {area for change in self._changes for area in change.areas}
            for word in _WORD.findall(name)
        }
        forms: dict[str, Counter[str]] = {}
        for form, count in Counter(re.findall(r"\w+", titles)).items():
            if form.lower() in wanted:
                forms.setdefault(form.lower(), Counter())[form] = count
        return forms
