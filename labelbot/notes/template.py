"""Rendering a project's templates, which can read no file and cannot run for ever."""

import re
from typing import Any

from labelbot.config.root import Config
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.notes.template_data import template_data, version_data
from labelbot.notes.version import is_tag_name
from labelbot.text.markdown import escape, one_line
from labelbot.text.patterns import regex

# Enough to pass over the changes many times, as a template does for each of its own sections.
_BASE_FUEL = 200_000
_FUEL_PER_CHANGE = 5_000
_GROUP = re.compile(r"\$(\$|&|\d\d?)")


def templated(release: Release, config: Config) -> str | None:
    """Return the release's notes as the config's template shapes them, or None if it has none."""
    path, source = config.notes.template, config.notes.template_text
    if not path:
        return None
    if source is None:
        raise UsageError(f"{path}: notes.template names this file, but it does not exist.")
    return render_template(source, path, template_data(release, config))


def draft_tag(release: Release, config: Config) -> str | None:
    """Return the tag that the config proposes for a release that has none yet, if it does."""
    tag = _one_line(config.notes.draft_tag, "notes.draft_tag", release)
    if tag and not is_tag_name(tag):
        raise UsageError(f'notes.draft_tag gives "{tag}", which git does not allow for a tag.')
    return tag


def draft_name(release: Release, config: Config) -> str | None:
    """Return the name that the config gives a release, if it does."""
    return _one_line(config.notes.draft_name, "notes.draft_name", release)


def _one_line(source: str | None, key: str, release: Release) -> str | None:
    """`v{{ version }}` gives None, and not `v`, while no version can be proposed."""
    data = version_data(release)
    if not source or (not data["version"] and re.search(r"\bversion\b[^{]*}}", source)):
        return None
    return one_line(render_template(source, key, data)) or None


def render_template(source: str, path: str, data: dict[str, Any]) -> str:
    """`data` must be plain, because a template may call the methods of an object."""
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
