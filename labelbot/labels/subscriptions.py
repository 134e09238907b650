"""Who follows a PR's labels, and the one `cc @a @b` line that tells them."""

import re
from collections.abc import Iterable, Iterator

from labelbot.config.subscriptions import NAME
from labelbot.text.fences import blocks, without_blocks
from labelbot.text.patterns import name_matches

MAX_NAMES = 50  # In one description. A larger audience is better served by a team.

Subscription = tuple[str, tuple[str, ...]]  # A label or a wildcard, and who follows it.

_MENTION = re.compile(rf"(?<![\w/@`])@({NAME})")
_ENTRY = re.compile(r"^[ \t]*+[*+-][ \t]++(?P<label>[^@\n]++)(?P<names>@.*)", re.MULTILINE)
_CC_LINE = re.compile(rf"^ {{0,3}}cc:?(?:[ \t,]++@{NAME})++(?=[ \t,.]*+$)", re.I | re.MULTILINE)
_CODE_SPAN = re.compile(r"`[^`\n]*`")


def read_tracking_issue(body: str) -> Iterator[Subscription]:
    """Yield the lines that read `* label @a @b`."""
    for entry in _ENTRY.finditer(without_blocks(body)):
        label = entry["label"].strip().removesuffix(":").strip("`\"' ")
        yield label, tuple(_MENTION.findall(entry["names"]))


def subscribers(subscriptions: Iterable[Subscription], labels: Iterable[str]) -> list[str]:
    labels = tuple(labels)
    return [
        name.removeprefix("@")
        for wildcard, names in subscriptions
        if any(name_matches([wildcard], label) for label in labels)
        for name in names
    ]


def with_cc(body: str, names: Iterable[str], author: str | None) -> str:
    """Add to the cc line those whom `body` does not mention yet. Nothing else in it changes."""
    prose = _CODE_SPAN.sub(" ", without_blocks(body))
    mentioned = {name.casefold() for name in _MENTION.findall(prose)}
    room = max(0, MAX_NAMES - len(mentioned))
    new: dict[str, str] = {}
    for name in names:
        if name.casefold() not in mentioned and name.casefold() != (author or "").casefold():
            new.setdefault(name.casefold(), f" @{name}")
    addition = "".join(list(new.values())[:room])
    return _insert(body, addition) if addition else body


def _insert(body: str, addition: str) -> str:
    text = body.replace("\r", " ")  # Lines that end in LF, with every position as it is in `body`.
    hidden = list(blocks(text))
    starts = [0, *(block.end for block in hidden)]
    ends = [*(block.start for block in hidden), len(text)]
    for start, end in reversed(list(zip(starts, ends, strict=True))):
        if lines := list(_CC_LINE.finditer(text, start, end)):
            return body[: lines[-1].end()] + addition + body[lines[-1].end() :]
    gap = "\r\n\r\n" if "\r\n" in body else "\n\n"
    if hidden and not hidden[-1].closed:  # It would swallow a line at the end.
        return f"cc{addition}{gap}{body}"
    return f"{body.rstrip()}{gap}cc{addition}" if body.strip() else f"cc{addition}"
