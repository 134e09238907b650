"""Telling an author exactly what to add, where the config requires a written note."""

from collections.abc import Iterator

from labelbot.config.root import Config
from labelbot.fragments.tool import PLACEHOLDER
from labelbot.model.kinds import TopicKind
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import place
from labelbot.text.markdown import code, escape, fenced


def ask_for_note(snapshot: Snapshot, config: Config) -> Iterator[str]:
    """Offer the project's own way of writing one. A merged PR can no longer gain a file."""
    pull, wording = snapshot.pull, config.wording
    placed = place(pull, config)
    whom = "every PR" if config.gate.require_note else f"a PR marked {_marks(placed.topics)}"
    lead = f"**Write a note** for users, which this project asks of {whom}."
    if pull.merged:
        yield f"{lead} Someone with write access can post it as a comment:"
        yield fenced(f"@{snapshot.handle} note {PLACEHOLDER}")
    elif tool := snapshot.fragment_tool:
        kind = next((kind for kind in TopicKind if kind in placed.kinds), TopicKind.FIX)
        example = tool.example(pull.number, kind, snapshot.package)
        yield f"{lead} Add the file {code(example.path)}, in your own words:"
        yield fenced(example.text)
        if others := [code(each) for each in tool.types if each != example.type]:
            yield f"In place of {code(example.type)}, it may be {' or '.join(others)}."
    else:
        yield f"{lead} Add this to the description, in your own words:"
        if wording.sections:
            yield fenced(f"## {wording.sections[0]}\n\n{PLACEHOLDER}")
        elif wording.lines:
            yield fenced(f"{wording.lines[0].rstrip(': ')}: {PLACEHOLDER}")
        else:
            yield fenced(fenced(PLACEHOLDER, "release-note"))


def _marks(topics: tuple[str, ...]) -> str:
    return " and ".join(f"“{escape(topic)}”" for topic in topics) or "as this one is"
