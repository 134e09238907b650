"""Finding the commands in what a person wrote."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from labelbot.commands.verbs import VERBS, Verb
from labelbot.commands.words import ADD, QUOTES
from labelbot.text.markdown import one_line
from labelbot.text.prose import prose_lines

MAX_COMMANDS = 30
MAX_LINE_LENGTH = 2000

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
_ADDRESS = re.compile(
    r"@(?P<handle>[\w-]+)(?:\[bot\])?(?P<pause>[:,]?)(?: (?:please,? )?(?P<rest>.*))?",
    re.IGNORECASE,
)
_STACK = re.compile(r"(?<!\S)(?:--|[–—])stack(?!\S)", re.IGNORECASE)
_THANKS = re.compile(r"(?:thanks?|thx|ty)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Command:
    """With no `verb`, `text` is all that followed the handle: labels, or an unknown command."""

    verb: Verb | None
    text: str = ""
    stack: bool = False
    too_long: bool = False


def addressed_lines(text: str, previous: str = "") -> tuple[str, ...]:
    """Return the lines of the writer's own that start with a mention, and are not in `previous`."""
    old = Counter(_mentions(previous))
    new = []
    for line in _mentions(text):
        old[line] -= 1
        if old[line] < 0:
            new.append(line)
    return tuple(new)


def parse(
    lines: Iterable[str], handles: Iterable[str], ignored: Iterable[str] = ()
) -> list[Command]:
    """Return the commands that these lines give to any of `handles`, except `ignored` verbs."""
    ours = {handle.removeprefix("@").casefold() for handle in handles}
    left_alone = {word.casefold() for word in ignored}
    commands = []
    for line in lines:
        address = _ADDRESS.fullmatch(line)
        if not address or address["handle"].casefold() not in ours:
            continue
        for rest in _chained(address["rest"] or "", address["handle"]):
            if _first_word(rest) not in left_alone and not _is_chat(rest, bool(address["pause"])):
                commands.append(_command(rest, too_long=len(line) > MAX_LINE_LENGTH))
    return commands


def may_hold_command(lines: Iterable[str], handle: str) -> bool:
    """Whether the lines are worth reading the config for, which may name further handles.

    They are if they address `handle` or anything called a bot, or go on as a command does.
    """
    for address in filter(None, map(_ADDRESS.fullmatch, lines)):
        name, rest = address["handle"].casefold(), address["rest"] or ""
        looks_like_one = _first_word(rest) in VERBS or rest.startswith((*QUOTES, ADD))
        if name == handle.casefold() or name.endswith("bot") or looks_like_one:
            return True
    return False


def _mentions(text: str) -> list[str]:
    if "@" not in text:
        return []
    lines = (one_line(line.translate(_INVISIBLE)) for line in prose_lines(text))
    return [line[: MAX_LINE_LENGTH + 1] for line in lines if line.startswith("@")]


def _chained(rest: str, handle: str) -> Iterator[str]:
    """Split a line where the handle is repeated, but never inside a note or a code span."""
    again = re.compile(rf"`[^`]*`|(?P<again> @{re.escape(handle)} )", re.IGNORECASE)
    start = 0
    for match in again.finditer(rest):
        if match["again"] and _first_word(rest[start : match.start()]) != Verb.NOTE:
            yield rest[start : match.start()]
            start = match.end()
    yield rest[start:]


def _is_chat(rest: str, paused: bool) -> bool:
    """A comma or a colon after the handle starts a sentence, as in `@bot, note that ...`."""
    verb = VERBS.get(_first_word(rest))
    if paused:
        return verb is Verb.NOTE or not (verb or rest.startswith((*QUOTES, ADD)))
    return bool(_THANKS.match(rest))


def _first_word(text: str) -> str:
    return text.partition(" ")[0].casefold().rstrip(".,:;!?")


def _command(rest: str, too_long: bool) -> Command:
    verb = VERBS.get(_first_word(rest)) if rest else Verb.HELP
    text = rest.partition(" ")[2] if verb else rest
    if text in ("--help", "-h"):
        return Command(Verb.HELP)
    if verb is Verb.NOTE:
        return Command(verb, text, too_long=too_long)
    text, stack = _STACK.subn("", text)
    return Command(verb, text.strip(), bool(stack), too_long)
