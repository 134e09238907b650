"""Make labelled changes for suggest_accuracy.py from clones of public projects.

Usage: python benchmarks/suggest_data.py CLONES OUT [OWNER/NAME...]
A PR's label is the heading under which CLONES/OWNER/NAME's changelog published it. In a project
whose titles mostly have scopes, it is the scope, which is then taken out of the title.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from labelbot.changelog.reader import read_changelog
from labelbot.git.clone import Clone
from labelbot.git.earlier import earlier_changes
from labelbot.git.tree import CloneTree
from labelbot.model.change import Change
from labelbot.tasks.notes.habits import changelogs_in
from labelbot.text.titles import conventional

CHANGES = 6000
LEAST_USES = 10


def by_scope(changes: list[Change]) -> list[tuple[Change, str]]:
    prefixes = ((change, conventional(change.title)) for change in changes)
    return [(c.but(title=f"{p.type}: {p.rest}"), p.scope) for c, p in prefixes if p and p.scope]


def by_heading(changes: list[Change], clone: Clone, name: str) -> list[tuple[Change, str]]:
    headings = {}
    for path, text in changelogs_in(CloneTree(clone, "HEAD", offline=True)).items():
        log = read_changelog(text, path)
        for entry in (entry for release in log.releases for entry in log.entries(release, name)):
            if heading := entry.tag or "".join(entry.headings[-1:]):
                headings |= dict.fromkeys(entry.numbers, heading)
    return [(change, headings[change.number]) for change in changes if change.number in headings]


def save(clones: Path, out: Path, name: str) -> None:
    clone = Clone(clones / name, bare=True)
    changes = earlier_changes(clone, "HEAD", name, CHANGES, offline=True)
    changes = [change for change in changes if change.number]
    pairs = max(by_scope(changes), by_heading(changes, clone, name), key=len)
    uses = Counter(label.lower() for _, label in pairs)
    rows = [
        {
            "number": change.number,
            "title": change.title,
            "author": change.author_name,
            "files": change.files[:50],
            "labels": [f"release notes: {label.lower()}"],
        }
        for change, label in pairs
        if uses[label.lower()] >= LEAST_USES
    ]
    (out / f"{name.partition('/')[2]}.json").write_text(json.dumps({"changes": rows}))
    print(f"{name}: {len(rows)} PRs")


if __name__ == "__main__":
    for project in sys.argv[3:]:
        save(Path(sys.argv[1]), Path(sys.argv[2]), project)
