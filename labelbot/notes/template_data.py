"""What a template is given: the JSON of the notes, and ready-made pieces of Markdown."""

from typing import Any

from labelbot.config.root import Config
from labelbot.model.change import Change, Release
from labelbot.notes.contributors import author_of, contributors, credit
from labelbot.notes.json_format import release_data
from labelbot.notes.outline import Entry, outline
from labelbot.notes.version import next_version
from labelbot.text.markdown import escape
from labelbot.text.versions import version_of


def template_data(release: Release, config: Config, tag: str | None) -> dict[str, Any]:
    data: dict[str, Any] = release_data(release, config) | version_data(release, tag)
    for section, part in zip(data["sections"], outline(release, config), strict=True):
        section |= {"urgent": part.urgent, "entries": []}
        for group, source in zip(section["groups"], part.groups, strict=True):
            for entry, found in zip(group["entries"], source.entries, strict=True):
                entry |= _entry(found, release)
                section["entries"].append(entry | {"area": source.title})
    people = contributors(release)
    data["credits"] = list(map(credit, people.everyone))
    data["newcomers"] = [
        {"credit": credit(person), "reference": _reference(change), "url": release.url_of(change)}
        for person, change in people.first_time.items()
    ]
    return data


def version_data(release: Release, tag: str | None) -> dict[str, str | None]:
    """Return the release's version, and each possible next one. `tag` may be a proposed one."""
    own = version_of(tag or "") or version_of(next_version(release) or "")
    old = version_of(release.old or "")
    major, minor, patch = old.rank[:3] if old else (0, 0, 0)
    return {
        "repository": release.repository,
        "from": release.old,
        "date": release.date,
        "tag": tag,
        "version": own.tag.removeprefix(own.lead) if own else None,
        "next_major": f"{major + 1}.0.0",
        "next_minor": f"{major}.{minor + 1}.0",
        "next_patch": f"{major}.{minor}.{patch + 1}",
    }


def _entry(entry: Entry, release: Release) -> dict[str, Any]:
    change = entry.changes[0]
    summary, _, details = entry.markdown.partition("\n")
    authors = list(dict.fromkeys(map(credit, filter(None, map(author_of, entry.changes)))))
    return {
        "summary": summary,
        "details": details.strip("\n"),
        "references": ", ".join(filter(None, map(_reference, entry.changes))),
        "credits": ", ".join(authors),
        "mentions": ", ".join(each for each in authors if each.startswith("@")),
        "url": release.url_of(change),
        "body": change.body,
        "branch": change.branch,
    }


def _reference(change: Change) -> str:
    return change.name if change.number is not None else escape(change.key[:10])
