"""The notes as JSON, and reading that JSON back. Fields may be added, but never changed."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from labelbot.config.root import Config
from labelbot.model.change import Change, Note, Release, Status
from labelbot.model.errors import UsageError
from labelbot.model.fragment import Fragment
from labelbot.model.kinds import TopicKind
from labelbot.model.package import Package, as_folder
from labelbot.notes.contributors import contributors
from labelbot.notes.markdown import compare_url
from labelbot.notes.outline import Entry, outline
from labelbot.notes.version import next_version

SCHEMA = 1
_REPOSITORY = re.compile(r"[\w.-]+/[\w.-]+", re.ASCII)
_STATUSES = {status.value: status for status in Status}

Item = TypeVar("Item")


def render_json(release: Release, config: Config) -> str:
    return json.dumps(release_data(release, config), indent=1, ensure_ascii=False) + "\n"


def release_data(release: Release, config: Config) -> dict[str, Any]:
    """Return a categorized release as plain data, with the outline that its Markdown has."""
    people = contributors(release)
    return {
        **header_data(release),
        "next_version": next_version(release),
        "compare_url": compare_url(release),
        "changes": [change_data(change) for change in release.changes],
        "sections": [
            {
                "title": part.title,
                "kind": part.kind.value,
                "groups": [
                    {"title": group.title, "entries": [_entry(entry) for entry in group.entries]}
                    for group in part.groups
                ],
            }
            for part in outline(release, config)
        ],
        "contributors": people.everyone,
        "first_time_contributors": list(people.first_time),
    }


def header_data(release: Release) -> dict[str, Any]:
    return {
        "schema": SCHEMA,
        "repository": release.repository,
        "from": release.old,
        "to": release.new,
        "tagged": release.tagged,
        "head": release.head,
        "date": release.date,
        "web_url": release.web_url,
        "package": release.package and _package_data(release.package),
    }


def change_data(change: Change) -> dict[str, Any]:
    return {
        "number": change.number,
        "related": list(change.related),
        "title": change.title,
        "notes": [{"text": note.text, "topic": note.topic} for note in change.notes],
        "url": change.url,
        "author": change.author,
        "author_name": change.author_name,
        "coauthors": list(change.coauthors),
        "first_contribution": change.first_contribution,
        "by_writer": change.by_writer,
        "body": change.body,
        "fragments": [each._asdict() for each in change.fragments],
        "held_back": list(change.held_back),
        "branch": change.branch,
        "head_branch": change.head_branch,
        "milestone": change.milestone,
        "commits": list(change.commits),
        "files": list(change.files),
        "diffs": list(change.diffs),
        "labels": list(change.labels),
        "rule_labels": list(change.rule_labels),
        "areas": list(change.areas),
        "topics": list(change.topics),
        "kinds": [kind.value for kind in TopicKind if kind in change.kinds],
        "withheld": list(change.withheld),
        "status": change.status.value,
        "reason": change.reason,
        "guess": change.guess and change.guess._asdict(),
        "evidence": list(change.evidence),
        "highlight": change.highlight,
        "merged_into": change.merged_into,
        "suggestions": [
            {"label": each.label, "confidence": each.confidence, "reason": each.reason}
            for each in change.suggestions
        ],
    }


def parse_json(text: str, path: str) -> Release:
    """Read what `render_json` wrote, or as little as the number, title and labels of each."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not valid JSON: {error}.") from None
    try:
        return read_release({"changes": data} if isinstance(data, list) else data)
    except ValueError as error:
        raise UsageError(f"{path}: {error}.") from None


def read_release(data: Any) -> Release:
    """Raises ValueError, which names the field."""
    if not isinstance(data, dict) or not isinstance(data.get("changes"), list):
        raise ValueError("needs a list of `changes`, as `labelbot notes --format json` writes")
    if data.get("schema", SCHEMA) not in (SCHEMA, str(SCHEMA)):
        raise ValueError(f"`schema` is {_shown(data['schema'])}, and this labelbot reads {SCHEMA}")
    changes = []
    for index, item in enumerate(data["changes"]):
        try:
            changes.append(_change(item))
        except ValueError as error:
            raise ValueError(f"changes[{index}]: {error}") from None
    repository = _one(data, "repository", _text)
    if repository and not _REPOSITORY.fullmatch(repository):
        raise ValueError(f"`repository` must be OWNER/NAME, not {_shown(repository)}")
    return Release(
        repository,
        _one(data, "from", _text),
        _one(data, "to", _text),
        tuple(changes),
        web_url=_one(data, "web_url", _text) or "https://github.com",
        date=_one(data, "date", _text),
        head=_one(data, "head", _text),
        tagged=data.get("tagged") is True,
        package=_one(data, "package", _package),
    )


def _package_data(package: Package) -> dict[str, str]:
    return {
        "name": package.name,
        "path": package.folder or ".",
        "tag_prefix": package.tag_prefix,
        "changelog": package.changelog,
    }


def _package(value: Any) -> Package:
    if not isinstance(value, dict):
        raise ValueError(f"must be an object, not {_shown(value)}")
    name, path, prefix, changelog = (
        _one(value, key, _text) or "" for key in ("name", "path", "tag_prefix", "changelog")
    )
    folder = as_folder(path)
    changelog = as_folder(changelog or f"{folder}/CHANGELOG.md")
    if changelog.partition("/")[0] == "..":
        raise ValueError("must have its changelog within the repository")
    return Package(name, folder, prefix, changelog)


def _entry(entry: Entry) -> dict[str, Any]:
    changes = [
        {"number": change.number, "url": change.url, "author": change.author}
        for change in entry.changes
    ]
    return {"text": entry.text, "markdown": entry.markdown, "changes": changes}


def _change(data: Any) -> Change:
    """What categorizing decides is not read, since it is decided afresh."""
    if not isinstance(data, dict):
        raise ValueError("must be an object with `number`, `title` and `labels`")
    if (title := _one(data, "title", _text)) is None:
        raise ValueError("has no `title`")
    return Change(
        number=_one(data, "number", _number),
        title=title,
        related=_many(data, "related", _number),
        notes=tuple(
            note for note in _many(data, "notes", _note) if note.text.strip() or note.topic
        ),
        url=_one(data, "url", _text),
        author=_one(data, "author", _login),
        author_name=_one(data, "author_name", _text),
        coauthors=_many(data, "coauthors", _text),
        first_contribution=data.get("first_contribution") is True,
        by_writer=data.get("by_writer") is True,
        body=_one(data, "body", _text) or "",
        fragments=_many(data, "fragments", _fragment),
        held_back=_many(data, "held_back", _text),
        branch=_one(data, "branch", _text),
        head_branch=_one(data, "head_branch", _text),
        milestone=_one(data, "milestone", _text),
        commits=_many(data, "commits", _text),
        files=_many(data, "files", _text),
        diffs=_many(data, "diffs", _text),
        labels=_many(data, "labels", _label),
        rule_labels=_many(data, "rule_labels", _text),
        status=_one(data, "status", _status) or Status.UNCATEGORIZED,
        reason=_one(data, "reason", _text) or "",
        evidence=_many(data, "evidence", _text),
    )


def _one(data: dict[str, Any], name: str, read: Callable[[Any], Item]) -> Item | None:
    try:
        return None if data.get(name) is None else read(data[name])
    except ValueError as error:
        raise ValueError(f"`{name}` {error}") from None


def _many(data: dict[str, Any], name: str, read: Callable[[Any], Item]) -> tuple[Item, ...]:
    if name not in data:
        return ()
    items = _one(data, name, lambda v: tuple(map(read, v if isinstance(v, list) else [v])))
    return items or ()


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(f"must be text, not {_shown(value)}")
    return value if value.isascii() else value.encode(errors="replace").decode()


def _number(value: Any) -> int:
    if not (digits := re.fullmatch(r"#?([1-9][0-9]{0,11})(?:\.0)?", str(value).strip())):
        raise ValueError(f"must be a PR's number, not {_shown(value)}")
    return int(digits[1])


def _label(value: Any) -> str:
    """`gh pr list --json` gives labels, like authors, as objects."""
    return _text(value.get("name") if isinstance(value, dict) else value).strip()


def _login(value: Any) -> str:
    return _text(value.get("login", "") if isinstance(value, dict) else value).strip("@ ")


def _note(value: Any) -> Note:
    if isinstance(value, dict):
        return Note(_text(value.get("text")), _one(value, "topic", _text))
    return Note(_text(value))


def _fragment(value: Any) -> Fragment:
    if not isinstance(value, dict):
        raise ValueError(f"must be an object, not {_shown(value)}")
    path, text, topic, no_entry = (
        _one(value, key, _text) for key in ("path", "text", "topic", "no_entry")
    )
    return Fragment(path or "", text or "", topic, no_entry)


def _status(value: Any) -> Status:
    if not (status := _STATUSES.get(_text(value).strip().lower())):
        raise ValueError(f"must be one of {', '.join(_STATUSES)}, not {_shown(value)}")
    return status


def _shown(value: Any) -> str:
    return json.dumps(value)[:60]
