"""Telling an author which labels would do, each as a command that is ready to paste."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from labelbot.commands.replies import label_command
from labelbot.config.root import Config
from labelbot.diffs.stacks import stack_of
from labelbot.labels.vocabulary import Kind
from labelbot.model.github import Label
from labelbot.pulls.hints import Hint, hints
from labelbot.pulls.note_advice import ask_for_note
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import GateVerdict, Need, meets
from labelbot.text.markdown import code, escape, fenced, link
from labelbot.text.patterns import name_matches

MAX_LIKELY = 3
MAX_COMMANDS = 4  # With more labels than this to choose from, they stand in a list.
MAX_UNFOLDED = 20
MAX_LISTED = 80


@dataclass(frozen=True)
class Advice:
    snapshot: Snapshot
    config: Config
    verdict: GateVerdict

    @cached_property
    def likely(self) -> list[Hint]:
        """The hints whose labels would meet a need. A skip label is never among them."""
        helpful = {label.name for need in self._lacking for label in self._choices(need)}
        return [hint for hint in self._hints if hint.label in helpful][:MAX_LIKELY]

    @cached_property
    def likely_skip(self) -> Hint | None:
        skips = {label.name for label in self._skips()}
        return next((hint for hint in self._hints if hint.label in skips), None)

    def markdown(self) -> str:
        blocks = [*self.snapshot.remarks, *self.on_withheld()]
        if Need.NOTE in self.verdict.needs:
            blocks += ask_for_note(self.snapshot, self.config)
        blocks += self._lead()
        blocks += (block for need in self._lacking for block in self._ask_for(need))
        blocks += (*self._optional_topic(), *self._whole_stack())
        blocks += self._surplus() if Need.FEWER_AREAS in self.verdict.needs else self._way_out()
        helps = "help" if Need.NOTE in self.verdict.needs else "choose"
        closing = f"Not sure? Leave it, and a maintainer can {helps}."
        if url := self.config.gate.help_url:
            closing += f" {link('More about these labels', url)}."
        return "\n\n".join([*blocks, closing])

    def on_withheld(self) -> Iterator[str]:
        for label in self.verdict.withheld:
            yield (
                f"{code(label)} is reserved for people with write access, so this PR's own words "
                "cannot stand in for it. If it is right, please ask a maintainer to add that label."
            )

    @property
    def _lacking(self) -> list[Need]:
        """The labels to ask for: none if the fragment that is asked for will do by itself."""
        wants_fragment = Need.NOTE in self.verdict.needs and self.snapshot.pull.open
        tool = self.snapshot.fragment_tool if wants_fragment else None
        if tool and tool.types and self.config.gate.typed_note_suffices:
            return []
        return [need for need in self.verdict.needs if need in (Need.AREA, Need.TOPIC)]

    @cached_property
    def _hints(self) -> list[Hint]:
        return hints(self.snapshot, self.config) if self._lacking else []

    def _lead(self) -> Iterator[str]:
        if self.likely:
            which = "One of these" if len(self.likely) > 1 else "This"
            yield f"**{which} may fit.** Post its command as a comment."
        for hint in self.likely:
            label = self.snapshot.catalog.find(hint.label) or Label(hint.label)
            yield self._offer(self._describe(label) + _because(hint), label.name)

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
        else:
            yield self._listed(rest)

    def _is_likely(self, label: Label) -> bool:
        return any(hint.label == label.name for hint in self.likely)

    def _optional_topic(self) -> Iterator[str]:
        """Name a likely topic that the check does not ask for. It would not turn it green."""
        read = self.snapshot.catalog.vocabulary.read
        if Need.TOPIC in self._lacking or read(self.snapshot.pull.labels).topics:
            return
        topics = {label.name for label in self._choices(Need.TOPIC)}
        if hint := next((hint for hint in self._hints if hint.label in topics), None):
            command = code(label_command(self.snapshot.handle, hint.label))
            yield f"You may also name the kind of change, with {command}{_because(hint)}."

    def _whole_stack(self) -> Iterator[str]:
        pull = self.snapshot.pull
        if self._lacking and (pull.stack or len(stack_of(pull.body)) > 1):
            command = code(f"@{self.snapshot.handle} label --stack")
            yield f"This PR is part of a stack. To label all of it, start with {command} instead."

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
        if not (skips := self._skips()):
            return
        lead = (
            "**Only if users will not notice this change**, as with tests, CI or a refactoring, "
            "leave it out of the notes instead"
        )
        hint = self.likely_skip
        yield self._offer(
            f"{lead}{_because(hint) if hint else ''}:", hint.label if hint else skips[0].name
        )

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

    def _name(self, label: Label) -> str:
        meaning = self.snapshot.catalog.vocabulary.meaning(label.name)
        return meaning.name if meaning else label.name

    def _describe(self, label: Label) -> str:
        usual = f"listed under “{escape(self._name(label))}”"
        return f"{code(label.name)} – {escape(label.description) or usual}"

    def _offer(self, lead: str, label: str) -> str:
        return f"{lead}\n{fenced(label_command(self.snapshot.handle, label))}"

    def _listed(self, choices: Sequence[Label]) -> str:
        """List a command for each. People paste whatever stands out, so none does."""
        lines = [
            f"- {code(label_command(self.snapshot.handle, label.name))}"
            + (f" – {escape(label.description)}" if label.description else "")
            for label in choices[:MAX_LISTED]
        ]
        if len(choices) > MAX_LISTED:
            lines.append(f"- and {len(choices) - MAX_LISTED} more on the repository's Labels page")
        if len(choices) > MAX_UNFOLDED:
            summary = f"<summary>{len(choices)} labels to choose from</summary>"
            lines = [f"<details>{summary}\n", *lines, "\n</details>"]
        return "\n".join(lines)


def _because(hint: Hint) -> str:
    return f" (suggested because {hint.reason})" if hint.reason else ""
