"""Rendering the JSON with a user's template, which can read no file and cannot run for ever."""

from typing import Any

from minijinja import Environment, TemplateError

from labelbot.model.errors import UsageError
from labelbot.text.markdown import escape

# Enough to pass over the changes many times, as a template does for each of its own sections.
_BASE_FUEL = 200_000
_FUEL_PER_CHANGE = 5_000


def render_template(source: str, path: str, data: dict[str, Any]) -> str:
    """`data` must be plain, because a template may call the methods of an object."""
    environment = Environment(
        templates={path: source},
        filters={"markdown": _markdown},
        finalizer=lambda value: "" if value is None else NotImplemented,
        fuel=_BASE_FUEL + _FUEL_PER_CHANGE * len(data["changes"]),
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


def _is_html(path: str) -> bool:
    return bool({"html", "htm", "xml"} & set(path.lower().split(".")[-2:]))
