"""What a write to a changelog left undone, because a person's lines stood in the way."""

from collections.abc import Iterator, Sequence

from labelbot.changelog.merge import Citations
from labelbot.changelog.news import Edition
from labelbot.changelog.place import family, version_in
from labelbot.changelog.writer import Result
from labelbot.model.change import Release, Status
from labelbot.text.counts import counted, first_few
from labelbot.text.markdown import clip, one_line


def remarks(
    result: Result, name: str, release: Release, edition: Edition, cited: Citations
) -> Iterator[str]:
    outcome, section = result.outcome, result.section
    names = {change.key: change.name for change in release.changes}

    def named(keys: Sequence[str]) -> str:
        return first_few(
            [names.get(k) or f'"{clip(one_line(k), 50)}"' for k in dict.fromkeys(keys)]
        )

    if outcome.reworded:
        yield f"Kept the wording that {name} has for {named(outcome.reworded)}."
    if outcome.elsewhere:
        yield f"Left {named(outcome.elsewhere)} under another heading than the notes have."
    if outcome.deleted:
        yield f"Left out {named(outcome.deleted)}, which someone deleted from {name}."
    listed = {cited.own(entry.text, entry.headings) for entry in result.log.entries(section)}
    if hidden := [c.key for c in release.changes if c.status is Status.HIDDEN and c.key in listed]:
        yield f"{name} still lists {named(hidden)}, which the notes hide."
    if result.left_pending:
        count = counted(result.left_pending, "line")
        yield f"Left {count} under Unreleased for citing no PR of {edition.tag}."
    if edition.tag and section.unreleased:
        yield f"{name}:{section.heading.start + 1} still calls {edition.tag} unreleased."
    yield from _namesakes(result, name, edition, cited)


def _namesakes(result: Result, name: str, edition: Edition, cited: Citations) -> Iterator[str]:
    """A release that was written under another version before has two sections now."""
    before = Edition(edition.previous, None, None, edition.today, None).version
    for other in family(result.log, edition)[:3] if before else ():
        version = version_in(other)
        if other is result.section or not (before and version and version.final):
            continue
        texts = (result.log.text_of(block) for block in other.blocks)
        if version.rank > before.rank and any(cited.of(text, ()) for text in texts):
            yield (
                f"Warning: {name}:{other.heading.start + 1}: {other.version} lists changes of this "
                "release too. If that is its earlier name, remove that section."
            )
