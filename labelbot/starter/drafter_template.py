"""Release Drafter's templates and replacers, as a Jinja template and two one-line ones."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from labelbot.config.document import Document
from labelbot.config.sources import ReadFile
from labelbot.starter.draft import Draft
from labelbot.starter.values import listed
from labelbot.text.patterns import regex

TEMPLATE_PATH = ".github/labelbot-notes.md.j2"
_BODY_KEYS = ("header", "template", "footer", "change-template", "category-template", "replacers")
KEYS = (*_BODY_KEYS, "no-changes-template", "change-title-escapes", "name-template", "tag-template")

_VARIABLE = re.compile(r"( ?[(\[]?[@#]?)\$([A-Z]+(?:_[A-Z]+)*)([)\]]?)")
_VERSIONS = {
    "RESOLVED_VERSION": "version",
    "INPUT_VERSION": "version",
    "RESOLVED_TAG": "tag",
    "NEXT_MAJOR_VERSION": "next_major",
    "NEXT_MINOR_VERSION": "next_minor",
    "NEXT_PATCH_VERSION": "next_patch",
    "PREVIOUS_TAG": "from",
    "OWNER": '(repository or "/") | split("/") | first',
    "REPOSITORY": '(repository or "/") | split("/") | last',
}
_OF_RELEASE = {
    "CHANGES": "changes_text | trim",
    "CONTRIBUTORS": "contributors_text",
    "NEW_CONTRIBUTORS": "newcomers_text | trim",
}
# With its sign, a variable stands for all of a merged entry's, and is left out if there is none.
_OPTIONAL = {"#NUMBER": "entry.references", "@AUTHOR": "entry.mentions", "AUTHORS": "entry.credits"}
_OF_CHANGE = {
    "TITLE": "entry.summary",
    "NUMBER": "entry.changes[0].number",
    "AUTHOR": "entry.changes[0].author | markdown",
    "URL": "entry.url",
    "BODY": "entry.body | markdown",
    "HEAD_REF_NAME": "entry.branch | markdown",
    "CATEGORY": "section.title",
}
_CHANGES = """\
{# As in Release Drafter, changes in no category come first, under no heading. #}
{# Breaking changes and the like keep a heading all the same. #}
{% set categories = CATEGORIES %}
{% set loose = sections | rejectattr("urgent") | rejectattr("title", "in", categories) | list %}
{% set changes_text %}
{% for section in loose + sections | reject("in", loose) | list %}
{% if section not in loose %}

CATEGORY

{% endif %}
{% for entry in section.entries %}
CHANGE
{% if entry.details %}
{{ entry.details | indent(2, true) }}
{% endif %}
{% endfor %}
{% else %}
NO_CHANGES
{% endfor %}
{% endset %}
"""
_PEOPLE = {
    "contributors_text": """\
{% set contributors_text = credits[:-1] | join(", ") ~ " and " ~ credits[-1] if credits[1:]
    else credits | join or "No contributors" %}
""",
    "newcomers_text": """\
{% set newcomers_text %}
{% for each in newcomers %}
* {{ each.credit }} made their first contribution in {{ each.reference }}
{% endfor %}
{% endset %}
""",
}


@dataclass
class Templates:
    body: str | None = None
    name: str | None = None
    tag: str | None = None
    keys: list[str] = field(default_factory=list)  # Those of the file that the body stands for.
    left: list[str] = field(default_factory=list)


def read_templates(document: Document, categories: list[str]) -> Templates:
    """`categories` holds the titles of the file's own categories."""
    data, found = document.data or {}, Templates()
    # Whichever version the tag is made of is the release's, also when a person names another.
    in_tag = re.findall(r"\$(NEXT_[A-Z]+_VERSION)", str(data.get("tag-template")))

    def converted(key: str, names: Mapping[str, str], default: str = "") -> str:
        text = data.get(key, default)
        versions = _VERSIONS | dict.fromkeys(in_tag if key != "tag-template" else (), "version")
        jinja, unknown = _as_jinja(str(text or ""), {**versions, **names})
        found.left += [document.problem((key,), f"${name} stays as text") for name in unknown]
        return jinja

    found.name = converted("name-template", {}).strip() or None
    found.tag = converted("tag-template", {}).strip() or None
    found.keys = [key for key in _BODY_KEYS if data.get(key)]
    if not found.keys:
        return found
    parts = {
        "CATEGORIES": json.dumps(categories, ensure_ascii=False),
        "CATEGORY": converted("category-template", {"TITLE": "section.title"}, "## $TITLE"),
        "CHANGE": converted("change-template", _OF_CHANGE, "* $TITLE (#$NUMBER) @$AUTHOR"),
        "NO_CHANGES": converted("no-changes-template", {}, "* No changes"),
    }
    changes = re.sub(r"\b[A-Z_]{6,}\b", lambda name: parts[name[0]].strip("\n"), _CHANGES)
    body = converted("header", _OF_RELEASE) + converted("template", _OF_RELEASE, "$CHANGES")
    body = (body + converted("footer", _OF_RELEASE)).strip("\n") + "\n"
    if filters := _filters(document, found.left):
        body = f"{{% filter {filters} %}}\n{body}{{% endfilter %}}\n"
    found.body = changes + "".join(text for name, text in _PEOPLE.items() if name in body) + body
    return found


def adopt_templates(draft: Draft, found: Templates, read: ReadFile) -> list[str]:
    """Put the templates into a first config, and return the keys that were carried over."""
    taken = []
    draft.left += found.left
    if found.body and read(TEMPLATE_PATH) not in (None, found.body):
        draft.left.append(f"{', '.join(found.keys)}: {TEMPLATE_PATH} exists, and is left as it is")
    elif found.body:
        draft.files[TEMPLATE_PATH] = found.body
        draft.set("notes.template", TEMPLATE_PATH, "This shapes the notes and the draft release.")
        draft.set("notes.template_in_changelog", False, "A changelog keeps its own form.")
        taken += found.keys
    if found.name and draft.set("notes.draft_name", found.name, "The name of a draft release."):
        taken.append("name-template")
    if found.tag and draft.set("notes.draft_tag", found.tag, "The tag that a draft proposes."):
        taken.append("tag-template")
    return taken


def _as_jinja(text: str, names: Mapping[str, str]) -> tuple[str, list[str]]:
    """Return the text with Jinja's expressions for its variables, and those that have none."""
    unknown: list[str] = []

    def expression(match: re.Match[str]) -> str:
        before, name, after = match.groups()
        signed = before[-1:] + name if before.endswith(("@", "#")) else name
        if signed in _OPTIONAL and "TITLE" in names:
            value, before = _OPTIONAL[signed], before.rstrip("@#")
            is_enclosed = before.endswith(("(", "[")) == bool(after)
            if not is_enclosed or (after == "]" and match.string[match.end() :].startswith("(")):
                return f"{before}{{{{ {value} }}}}{after}"
            around = filter(None, (before and json.dumps(before), value, after and f'"{after}"'))
            return f"{{{{ {' ~ '.join(around)} if {value} else none }}}}"
        if name not in names:
            unknown.append(name)
            return match[0]
        return f"{before}{{{{ {names[name]} }}}}{after}"

    literal = re.sub(r"\{(?=[{%#$])", '{{ "{" }}', text)
    return _VARIABLE.sub(expression, literal), list(dict.fromkeys(unknown))


def _filters(document: Document, left: list[str]) -> str:
    filters = []
    for index, replacer in enumerate(listed(document.data.get("replacers"))):
        try:
            filters.append(_filter(replacer))
        except ValueError as error:
            left.append(document.problem(("replacers", index), str(error)))
    return "\n    | ".join(filters)


def _filter(replacer: Any) -> str:
    """A search is `/pattern/flags` as in JavaScript, or else plain text."""
    if not isinstance(replacer, dict) or not replacer.get("search"):
        raise ValueError("needs `search` and `replace`")
    search, count = str(replacer["search"]), ""
    if parts := re.fullmatch(r"/(.+)/([a-zA-Z]*)", search, re.DOTALL):
        flags = "".join(flag for flag in "ims" if flag in parts[2])
        pattern = (f"(?{flags})" if flags else "") + parts[1].replace("\\/", "/")
        count = "" if "g" in parts[2] else ", 1"
    else:
        pattern = re.sub(r"[\\^$.|?*+()\[\]{}]", r"\\\g<0>", search)
    regex(pattern)
    texts = (pattern, str(replacer.get("replace") or ""))
    return f"regex_replace({', '.join(json.dumps(t, ensure_ascii=False) for t in texts)}{count})"
