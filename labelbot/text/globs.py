"""Path globs with minimatch's meaning, dot files included, matched in linear time.

Braces are expanded first, as minimatch does. What is left is runs of fixed width with gaps between
them: `*` between characters, and `**` between segments. The earliest place for each run is as good
as any other, so the regular expression commits to it with an atomic group and never goes back.
"""

import re
from collections.abc import Callable
from functools import lru_cache

MAX_LENGTH = 500
MAX_ALTERNATIVES = 100

_CLASS = r"\[(?P<negated>[!^]?+)(?P<members>\]?+(?:\\.|[^]\\])*+)\]"
_TOKEN = re.compile(rf"\*+|{_CLASS}|\\.|.", re.DOTALL)
_MEMBER = re.compile(r"\\?(.)(?:-\\?(.))?", re.DOTALL)
_CHOICE = re.compile(
    r"\\.|(?<!\$)\{(?:(?P<low>\d+|[A-Za-z])\.\.(?P<high>\d+|[A-Za-z])"
    r"|(?P<commas>(?:\\.|[^{},\\])*+,(?:\\.|[^{}\\])*+))\}"
    r"|(?P<group>[@?])\((?P<bars>[^(){}/]*+)\)"
)
_EXCEPT = re.compile(r"(?P<before>[^*(]*)!\((?P<bars>[^()]*)\)(?P<after>[^(]*)")
_SEGMENT_END = r"(?:/|\Z)"
_NEVER = "(?!)"


def check(glob: str) -> None:
    """Raise ValueError for a glob that is too large, or that could take more than linear time."""
    if len(glob) > MAX_LENGTH:
        raise ValueError(f"a glob may have at most {MAX_LENGTH} characters")
    if re.search(r"(?<!\\)[*+]\(.*\)", glob):
        raise ValueError("`*(…)` and `+(…)` can take very long to match; use `*` or `{a,b}`")
    if re.search(r"\[:[a-z]+:\]", glob):
        raise ValueError("named classes such as `[:alpha:]` are not supported; use `[a-zA-Z]`")
    for alternative in alternatives(glob):
        for segment in alternative.split("/") if "!(" in alternative else ():
            if "!(" in segment and not _EXCEPT.fullmatch(segment):
                raise ValueError("a part of a path may have one `!(…)`, with no `*` before it")


@lru_cache(maxsize=4096)
def matcher(glob: str) -> Callable[[str], object]:
    """Return a test of one path, for a glob that `check` accepts."""
    is_comment = glob.startswith("#")
    body = _NEVER if is_comment else "|".join(map(_path, alternatives(glob)))
    return re.compile(f"(?!{body})" if is_negated(glob) else body).match


def is_negated(glob: str) -> bool:
    return (len(glob) - len(glob.lstrip("!"))) % 2 == 1


def alternatives(glob: str) -> list[str]:
    """Expand `{a,b}`, `{1..3}`, `@(a|b)` and `?(a|b)`, innermost first, and drop a leading `!`."""
    done: list[str] = []
    pending = [glob.lstrip("!")]
    seen = set(pending)
    while pending:
        text = pending.pop()
        choice = next((match for match in _CHOICE.finditer(text) if match.lastgroup), None)
        if choice is None:
            done.append(text)
            continue
        for word in _words(choice):
            if (expanded := text[: choice.start()] + word + text[choice.end() :]) not in seen:
                seen.add(expanded)
                pending.append(expanded)
        if len(done) + len(pending) > MAX_ALTERNATIVES:
            raise ValueError(f"a glob's braces may give at most {MAX_ALTERNATIVES} alternatives")
    return done


def _words(choice: re.Match[str]) -> list[str]:
    if choice["commas"]:
        return re.split(r"(?<!\\),", choice["commas"])
    if choice["group"]:
        return choice["bars"].split("|") + ([""] if choice["group"] == "?" else [])
    ends = choice["low"], choice["high"]
    if ends[0].isdigit() != ends[1].isdigit():
        raise ValueError(f"`{choice[0]}` must run between two numbers or two letters")
    low, high = sorted(map(int if ends[0].isdigit() else ord, ends))
    steps = range(low, high + 1)[: MAX_ALTERNATIVES + 1]
    if not ends[0].isdigit():
        return [chr(step) for step in steps]
    width = max(map(len, ends)) if any(re.match(r"0\d", end) for end in ends) else 0
    return [str(step).zfill(width) for step in steps]


def _path(glob: str) -> str:
    segments = re.split("/+", glob)
    if segments[-1] == "**":
        segments.append("*")
    runs = [""]
    for segment in segments:
        if segment == "**":
            runs.append("")
        else:
            runs[-1] += _segment(segment)
    return _with_gaps(runs, gap="(?:[^/]++/)*?") + r"\Z"


def _segment(glob: str) -> str:
    if match := _EXCEPT.fullmatch(glob):
        before, after = match["before"], match["after"]
        refused = "|".join(_segment(before + word + after) for word in match["bars"].split("|"))
        return f"(?!{refused}){_segment(f'{before}*{after}')}"
    runs = [""]
    for token in _TOKEN.finditer(glob):
        if token[0].startswith("*"):
            runs.append("")
        else:
            runs[-1] += _character(token)
    return f"(?=[^/])(?>{_with_gaps(runs, gap='[^/]*?')}{_SEGMENT_END})"


def _with_gaps(runs: list[str], gap: str) -> str:
    if len(runs) == 1:
        return runs[0]
    first, *middle, last = runs
    return first + "".join(f"(?>{gap}{run})" for run in middle) + gap + last


def _character(token: re.Match[str]) -> str:
    if token[0] == "?":
        return "[^/]"
    if token["members"] is None:
        return re.escape(token[0][-1])
    ranges = [(low, high or low) for low, high in _MEMBER.findall(token["members"])]
    members = "".join(f"{re.escape(low)}-{re.escape(high)}" for low, high in ranges if low <= high)
    return f"(?!/)[{'^' if token['negated'] else ''}{members}]" if members else _NEVER
