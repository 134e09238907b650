"""The words of a change's entry. Everything that shows an entry gets them from `word`."""

import re
from typing import NamedTuple

from labelbot.config.wording import WordingConfig
from labelbot.labels.conventions import is_by_dependency_bot
from labelbot.labels.kinds import kinds_of
from labelbot.model.change import Change, Note
from labelbot.model.override import NO_OVERRIDE, Override
from labelbot.text.bumps import bump_of
from labelbot.text.descriptions import Found, keyed_lines, sections
from labelbot.text.fences import with_lf
from labelbot.text.markdown import one_line, tidy_note
from labelbot.text.noteblock import all_notes, is_placeholder, says_nothing
from labelbot.text.titles import first_prefix

_ONLY_A_LINK = re.compile(r"(?:see )?(?:<?https?://\S+|\[[^\]]*\]\(\S+\)\.?)", re.IGNORECASE)
_NONE_AND_WHY = re.compile(r"\W*(?:none|n/a)\W*?(?:[,.;:(\n]| [-–—(])", re.IGNORECASE)
_TAGGED = re.compile(r"(?:[*-] )?\[([A-Z]{3,20})\] +(\S.*)", re.DOTALL)
_BEFORE_TAG = re.compile(r"(?<![*-])\s(?=(?:[*-] )?\[[A-Z]{3,20}\] )")
_HINT_WORDS = 4  # A shorter line may be in the template by chance.


class Wording(NamedTuple):
    notes: tuple[Note, ...] = ()  # An entry each. With none, the title is the entry.
    says_none: bool = False  # Whether the author wrote that the change needs no entry.
    why_none: str = "its author's note says none"


TITLE = Wording()


def word(change: Change, config: WordingConfig, override: Override = NO_OVERRIDE) -> Wording:
    """Return the wording of the first source that has any."""
    if given := override.text or change.notes:  # A saved change may lack its description.
        wording = Wording(given)
    else:
        wording = (
            _written(_in_blocks(change.body), config)
            or _in_fragments(change, config)
            or _written(_in_lines(change, config), config)
            or TITLE
        )
    # An override that is an empty list sets the author's notes aside.
    return wording._replace(notes=()) if override.text == () else wording


def in_description(body: str, config: WordingConfig) -> Wording:
    """Return the wording that a description gives by itself."""
    return word(Change(None, "", body=body), config)


def _written(notes: list[Note], config: WordingConfig) -> Wording | None:
    """Return what an author's notes come to. Those that a template supplied say nothing."""
    if not notes:
        return None
    found, says_none = [], False
    for note in notes:
        text = _without_template(note.text, config.pull_template)
        if says_nothing(text):
            says_none = True
        elif text or not note.text:  # With only a type, the title is the entry.
            found.append(Note(text, note.topic))
    return Wording(tuple(dict.fromkeys(found)), not found) if found or says_none else None


def _in_blocks(body: str) -> list[Note]:
    """Return the blocks' notes. A block such as `[BUGFIX] a [FEATURE] b` has one for each tag."""
    notes = []
    for note in all_notes(body):
        tagged = [_TAGGED.fullmatch(line) for line in _BEFORE_TAG.split(note.text)]
        typed = [Note(m[2].strip(), topic) for m in tagged if m and (topic := _topic(m[1]))]
        notes += typed if typed and len(typed) == len(tagged) and not note.topic else [note]
    return notes


def _in_fragments(change: Change, config: WordingConfig) -> Wording | None:
    if not change.fragments:
        return None
    notes = [Note(f.text, f.topic) for f in change.fragments if f.text or f.topic]
    if wording := _written(notes, config):
        return wording
    if _written(_in_lines(change, config), config):  # Words beat the mere lack of them.
        return None
    reason = next(filter(None, (each.no_entry for each in change.fragments)), None)
    return Wording((), True, reason) if reason else None


def _in_lines(change: Change, config: WordingConfig) -> list[Note]:
    if not (body := change.body):
        return []
    found = [*keyed_lines(body, config.lines), *sections(body, config.sections)]
    if not found or is_by_dependency_bot(change):
        return []
    if any(keyed_lines(change.title, config.lines)):  # It edits the changelog, and says so.
        return []
    if (bump := bump_of(change.title)) and bump.new:  # A list there is the dependency's changelog.
        found = [each for each in found if not each.is_below]
    return [_note(each) for each in found if each.text and not _ONLY_A_LINK.fullmatch(each.text)]


def _note(found: Found) -> Note:
    """Read the type in `changelog(fix): a`, `changelog: [Fixed] a` or a bare `changelog: fixed`."""
    text = tidy_note(found.text)
    if _NONE_AND_WHY.match(text):
        return Note("none")
    if found.type:
        return Note(text, _topic(found.type) or found.type.lower())
    if " " not in text and (topic := _topic(text)):
        return Note("", topic)
    prefix = first_prefix(text) if "`" not in text[:2] else None
    if prefix and not prefix.scope and (topic := _topic(prefix.type)):
        return Note(prefix.rest, topic)
    return Note(text)


def _topic(name: str) -> str | None:
    return next((kind.topic for kind in kinds_of(name)), None)


def _without_template(text: str, template: str) -> str:
    """Return the part of a note that its author wrote, however the template's part is wrapped."""
    if is_placeholder(text) or (" " in text and one_line(text) in one_line(template)):
        return ""
    for hint in (*with_lf(template).split("\n\n"), *template.splitlines()):
        if len(hint.split()) >= _HINT_WORDS:
            text = text.replace(one_line(hint), "")
    return text.strip()
