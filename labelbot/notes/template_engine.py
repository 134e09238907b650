"""Running a template, which may come from anyone's repository, in a process of its own.

The engine reads no file and counts its steps, but the steps that a large release is allowed can
fill gigabytes. Only a process can be held to a limit on memory.
"""

import json
import re
import subprocess
import sys
from typing import Any

from labelbot.model.errors import UsageError
from labelbot.text.markdown import escape
from labelbot.text.patterns import regex

# Enough to pass over the changes many times, as a template does for each of its own sections.
_BASE_FUEL = 200_000
_FUEL_PER_CHANGE = 5_000
_MAX_MEMORY = 1 << 30
_MAX_SECONDS = 60
_MAX_CHARACTERS = 50_000_000
_GROUP = re.compile(r"\$(\$|&|\d\d?)")


def render_template(source: str, path: str, data: dict[str, Any]) -> str:
    """Return a template's text for JSON `data`, or raise UsageError."""
    # With -P, a module in the current directory, which may be a stranger's clone, is not run.
    command = [sys.executable, "-P", "-m", __name__]
    request = json.dumps([source, path, data]).encode()
    try:
        done = subprocess.run(command, input=request, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise UsageError(f"{path}: it runs for too long") from None
    if done.returncode:
        raise UsageError(f"{path}: it needs too much memory, or is nested too deeply")
    text, problem = json.loads(done.stdout)
    if problem:
        raise UsageError(problem)
    return str(text)


def _answer() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    source, path, data = json.load(sys.stdin)
    try:
        text = _render(source, path, data)
        if len(text) > _MAX_CHARACTERS:
            raise UsageError(f"{path}: it writes more than {_MAX_CHARACTERS:,} characters")
        json.dump([text, None], sys.stdout)
    except UsageError as error:
        json.dump([None, str(error)], sys.stdout)


def _render(source: str, path: str, data: dict[str, Any]) -> str:
    from minijinja import Environment, TemplateError

    environment = Environment(
        templates={path: source},
        filters={"markdown": _markdown, "regex_replace": _regex_replace},
        finalizer=lambda value: "" if value is None else NotImplemented,
        fuel=_BASE_FUEL + _FUEL_PER_CHANGE * len(data.get("changes", ())),
        undefined_behavior="strict",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_escape_callback=lambda name: "html" if _is_html(name) else None,
    )
    try:
        return environment.render_template(path, **data)
    except TemplateError as error:
        problem = "it runs for too long" if error.kind == "OutOfFuel" else error.message
        line = error.line or 1
        raise UsageError(f"{path}:{line}: {problem.removesuffix(f' (in {path}:{line})')}") from None
    except (TypeError, ValueError, LookupError, AttributeError) as error:
        raise UsageError(f"{path}: a filter or a method was used wrongly: {error}") from None


def _markdown(value: object) -> str:
    return escape("" if value is None else str(value))


def _regex_replace(text: object, pattern: str, replacement: str, count: int = 0) -> str:
    """`$1` in the replacement is a group, `$&` the whole match, and `$$` a dollar sign."""

    def expanded(match: Any) -> str:
        groups = {str(n): group or "" for n, group in enumerate(match.groups(), 1)}
        groups |= {"$": "$", "&": match.group(0)}
        return _GROUP.sub(lambda name: groups.get(name[1], name[0]), replacement)

    return str(regex(pattern).sub(expanded, str(text), count))


def _is_html(path: str) -> bool:
    return bool({"html", "htm", "xml"} & set(path.lower().split(".")[-2:]))


if __name__ == "__main__":
    _answer()
