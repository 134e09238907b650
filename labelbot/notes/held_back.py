"""Naming the edits after a merge that the notes do not follow."""

from collections.abc import Iterator

from labelbot.config.wording import WordingConfig
from labelbot.history.commit import Later, Pull, Pulls
from labelbot.model.change import Change
from labelbot.notes.wording import in_description
from labelbot.text.footers import breaking_footer
from labelbot.text.markdown import clip, one_line

_MAX_QUOTED_BYTES = 200


def with_held_back(change: Change, pulls: Pulls, config: WordingConfig) -> Change:
    """Add a sentence for each late edit to the change's PRs that would have changed its words."""
    own = (pulls.get(number or 0) for number in (change.number, *change.related))
    said = tuple(
        sentence
        for pull in own
        if pull and pull.later
        for sentence in _sentences(pull, pull.later, config)
    )
    return change.but(held_back=said, evidence=(*change.evidence, *said)) if said else change


def _sentences(pull: Pull, later: Later, config: WordingConfig) -> Iterator[str]:
    lead = f"After #{pull.number} was merged, {later.by}, who is not known to have write access,"
    if later.title != pull.title:
        yield f"{lead} changed its title to {_quoted(later.title)}."
    note = _note(later.body, config)
    if note != _note(pull.body, config):
        yield (
            f"{lead} changed its note to {_quoted(note)}." if note else f"{lead} removed its note."
        )
    if later.original_is_lost:
        yield (
            f"{lead} edited its description, and GitHub no longer has the merged one. "
            "Its commit's message stands in for that."
        )


def _note(body: str, config: WordingConfig) -> str:
    """Return all that a description says to the notes, as one text."""
    wording = in_description(body, config)
    said = [": ".join(filter(None, (note.topic, note.text))) for note in wording.notes]
    said += ["NONE"] if wording.says_none else []
    said += [f"BREAKING CHANGE: {footer}"] if (footer := breaking_footer(body)) else []
    return "; ".join(said)


def _quoted(text: str) -> str:
    return f'"{clip(one_line(text), _MAX_QUOTED_BYTES)}"'
