"""Telling an author which labels would do, each as a command that is ready to paste."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from labelbot.commands.replies import label_command
from labelbot.config.root import Config
from labelbot.labels.vocabulary import Kind
from labelbot.model.change import Suggestion
from labelbot.model.github import Label
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import GateVerdict, Need, meets
from labelbot.text.markdown import code, escape, fenced, link
from labelbot.text.patterns import name_matches

MAX_LIKELY = 3
MAX_COMMANDS = 4  # With more labels than this to choose from, they are listed and folded.
MAX_LISTED = 80


@dataclass(frozen=True)
class Advice:
    snapshot: Snapshot
    config: Config
    verdict: GateVerdict

    @cached_property
    def likely(self) -> list[Suggestion]:
        """The suggestions that would help, without those that a person has taken off."""
        groups = [*map(self._choices, self._lacking), self._skips() if self._lacking else ()]
        helpful = {label.name for group in groups for label in group}
        helpful -= {act.label for act in self.snapshot.acts if not act.present}
        return [found for found in self.snapshot.suggestions if found.label in helpful][:MAX_LIKELY]

    def markdown(self) -> str:
        blocks = [*self.snapshot.remarks, *self._lead()]
        blocks += (block for need in self._lacking for block in self._ask_for(need))
        blocks += self._surplus() if Need.FEWER_AREAS in self.verdict.needs else self._way_out()
        closing = "Not sure? Leave it, and a maintainer can choose."
        if url := self.config.gate.help_url:
            closing += f" {link('More about these labels', url)}."
        return "\n\n".join([*blocks, closing])

    @property
    def _lacking(self) -> list[Need]:
        return [need for need in self.verdict.needs if need is not Need.FEWER_AREAS]

    def _lead(self) -> Iterator[str]:
        if self.likely:
            which = "one of these" if len(self.likely) > 1 else "this"
            yield f"**Going by earlier PRs, {which} may fit.** Post its command as a comment."
        for found in self.likely:
            label = self.snapshot.catalog.find(found.label) or Label(found.label)
            because = f" (suggested because {found.reason})" if found.reason else ""
            yield self._offer(self._describe(label) + because, label.name)

    def _ask_for(self, need: Need) -> Iterator[str]:
        choices = self._choices(need)
        rest = [label for label in choices if not self._is_likely(label)]
        if not choices:
            yield from self._without_choices(need)
        if not rest:
            return
        meaning = "the part of the project" if need is Need.AREA else "the kind of change"
        if len(rest) < len(choices):
            yield f"**Or choose {need.value} yourself.** It names {meaning}."
        else:
            yield f"**Add {need.value}**, which names {meaning}: post its command as a comment."
        if len(choices) <= MAX_COMMANDS:
            yield from (self._offer(self._describe(label), label.name) for label in rest)
            return
        if len(rest) == len(choices):
            example = self._example(rest)
            yield self._offer(f"For example, {self._describe(example)}", example.name)
        yield self._folded(choices)

    def _is_likely(self, label: Label) -> bool:
        return any(found.label == label.name for found in self.likely)

    def _without_choices(self, need: Need) -> Iterator[str]:
        prefixes = list(self.config.labels.title_prefixes)[:3] if need is Need.TOPIC else []
        if prefixes:
            listed = " or ".join(code(f"{prefix}:") for prefix in prefixes)
            yield f"**Start the title** with its kind of change, such as {listed}."
        else:
            yield f"**Ask a maintainer** for {need.value}: there is none that you may set."

    def _surplus(self) -> Iterator[str]:
        kind = self.snapshot.catalog.vocabulary.kind
        yield f"**Keep at most {self.config.gate.max_areas}.** Post a command to remove the others."
        for name in self.snapshot.pull.labels:
            if kind(name) is Kind.AREA:
                yield fenced(label_command(self.snapshot.handle, name, add=False))

    def _way_out(self) -> Iterator[str]:
        skips = self._skips()
        if skips and not any(map(self._is_likely, skips)):
            lead = "**If users will not notice this change**, leave it out of the notes instead:"
            yield self._offer(lead, skips[0].name)

    def _skips(self) -> list[Label]:
        """Those that exist come first, and among them those that say no more than "skip"."""
        catalog, plain = (
            self.snapshot.catalog,
            {name.casefold() for name in self.config.labels.skip},
        )
        skips = (s for s in self._open_labels() if catalog.vocabulary.kind(s.name) is Kind.SKIP)
        return sorted(
            skips, key=lambda s: (not catalog.exists(s.name), s.name.casefold() not in plain)
        )

    def _choices(self, need: Need) -> list[Label]:
        catalog = self.snapshot.catalog
        found = (
            each for each in self._open_labels() if meets(need, each.name, self.config, catalog)
        )
        return sorted(found, key=lambda label: label.name.casefold())

    def _open_labels(self) -> Iterator[Label]:
        reserved = self.config.commands.reserved_labels
        return (
            each for each in self.snapshot.catalog.labels if not name_matches(reserved, each.name)
        )

    def _example(self, choices: Sequence[Label]) -> Label:
        """People paste the example, so prefer a label that the title or the paths name."""
        title, paths = _words(self.snapshot.pull.title), _words(" ".join(self.snapshot.files.paths))

        def closeness(label: Label) -> tuple[bool, bool]:
            name = _words(self._name(label))
            return name <= title, name <= paths

        return max(choices, key=closeness)

    def _name(self, label: Label) -> str:
        meaning = self.snapshot.catalog.vocabulary.meaning(label.name)
        return meaning.name if meaning else label.name

    def _describe(self, label: Label) -> str:
        is_skip = self.snapshot.catalog.vocabulary.kind(label.name) is Kind.SKIP
        usual = (
            "left out of the notes" if is_skip else f"listed under “{escape(self._name(label))}”"
        )
        return f"{code(label.name)} – {escape(label.description) or usual}"

    def _offer(self, lead: str, label: str) -> str:
        return f"{lead}\n{fenced(label_command(self.snapshot.handle, label))}"

    def _folded(self, choices: Sequence[Label]) -> str:
        lines = [
            f"- {self._describe(label) if label.description else code(label.name)}"
            for label in choices[:MAX_LISTED]
        ]
        if len(choices) > MAX_LISTED:
            lines.append(f"- and {len(choices) - MAX_LISTED} more on the repository's Labels page")
        summary = f"<summary>All {len(choices)} to choose from</summary>"
        return "\n".join([f"<details>{summary}\n", *lines, "\n</details>"])


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
