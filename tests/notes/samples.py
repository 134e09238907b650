"""Small releases, and a way to read Markdown notes as their reader would."""

import json
import re
from pathlib import Path

from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.model.change import Change, Release
from labelbot.notes.categorize import categorize
from labelbot.notes.markdown import render

CUDA, CPU = "release notes: cuda", "release notes: cpu"
FIX, FEATURE = "topic: bug fixes", "topic: new features"
BREAKING, SKIP = "topic: bc breaking", "topic: not user facing"


def change(number, title=None, *labels, **more):
    return Change(number, title or f"Change {number}", labels=labels, **more)


def configured(text):
    return parse_config(text, "labelbot.yml")


def release(*changes, config=None, overrides=None, old="v1.0.0", new="v1.1.0"):
    return categorize(Release("octo/widgets", old, new, changes), config or Config(), overrides)


def markdown(*changes, config=None, **more):
    return render(release(*changes, config=config, **more), config or Config())


def shape(text):
    """Return the entries under each path of headings, with links reduced to their text."""
    found, path = {}, []
    for line in text.splitlines():
        if heading := re.match(r"(##+) (.*)", line):
            path = [*path[: len(heading[1]) - 2], heading[2]]
        elif line.startswith("- ") and path:
            entry = re.sub(r"\[([^\]]*)\]\(http[^)]*\)", r"\1", line[2:])
            found.setdefault(" / ".join(path), []).append(entry)
    return found


def save(*changes, path="changes.json", **top):
    """Write a file for --load. Each change is a dict, or (number, title, label...)."""
    rows = [
        each
        if isinstance(each, dict)
        else {"number": each[0], "title": each[1], "labels": each[2:]}
        for each in changes
    ]
    data = {"schema": 1, "repository": "octo/widgets", "changes": rows, **top}
    Path(path).write_text(json.dumps(data))
    return path
