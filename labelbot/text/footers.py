"""The `BREAKING CHANGE:` footer of a description or a commit message."""

import re

from labelbot.text.fences import without_blocks
from labelbot.text.noteblock import is_placeholder, says_nothing

_FOOTER = re.compile(
    r"^(?:\*\*)?BREAKING[ -]CHANGES?(?:\*\*)?:(?:\*\*)?[ \t]*+(?:\n\n?(?![#\n]|[\w-]+: ))?(.*)",
    re.MULTILINE,
)


def breaking_footer(body: str) -> str | None:
    """Return the footer's first line of text, unless it is empty or says that nothing breaks."""
    if "BREAKING" not in body:
        return None
    texts = (match[1].strip() for match in _FOOTER.finditer(without_blocks(body)))
    return next((t for t in texts if t and not says_nothing(t) and not is_placeholder(t)), None)
