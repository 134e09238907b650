"""Reading `Key: value` lines from commit messages and PR descriptions."""

import re
from functools import lru_cache

from labelbot.text.fences import without_blocks


def trailers(text: str, *keys: str) -> list[str]:
    """Return the value of each line that starts with one of `keys` and a colon, in order.

    Letter case is ignored. A value may be wrapped onto the next line. Quoted lines, code fences
    and HTML comments are passed over.
    """
    return _pattern(keys).findall("\n" + without_blocks(text)) if keys else []


@lru_cache(maxsize=256)
def _pattern(keys: tuple[str, ...]) -> re.Pattern[str]:
    # Starting with a literal newline instead of `^` lets the engine skip from line to line,
    # and the initials let it give most lines up at once.
    names = "|".join(map(re.escape, keys))
    initials = re.escape("".join(key[:1] + key[:1].swapcase() for key in keys))
    wrapped = r"(?:\r?\n[ \t]*+(?![\w -]{1,40}:\s))?"
    return re.compile(rf"\n(?=[{initials}])(?i:{names}):[ \t]*+{wrapped}(\S(?:.*\S)?)")
