"""What one person's commands come to."""

from dataclasses import dataclass, field

from labelbot.commands.verbs import Verb


@dataclass
class Outcome:
    labels: dict[int, dict[str, bool]] = field(default_factory=dict)  # By PR: is it wanted on?
    note: str | None = None
    asked: set[Verb] = field(default_factory=set)  # Requests that change nothing by themselves.
    refusals: list[str] = field(default_factory=list)  # A sentence of Markdown each.
    cautions: list[str] = field(default_factory=list)  # Why what was done will not show.
    missed: bool = False  # Whether a word fitted no label.
