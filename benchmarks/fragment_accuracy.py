"""Check that each fragment which a real release consumed is in our notes once, under its kind.

The fragments are those that the range deleted together with an edit to the project's changelog.
They are read here with none of labelbot's code, and matched to entries by their words.

    python -m benchmarks.fragment_accuracy CLONE OLD..NEW FOLDER CHANGELOG [--package NAME]
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial

from ruamel.yaml import YAML

SAME = 0.75  # The share of words that a fragment and its entry have in common.


def git(clone: str, *arguments: str) -> str:
    return subprocess.check_output(["git", "-C", clone, *arguments], text=True)


def consumed(options: argparse.Namespace, by_old: bool) -> Iterator[tuple[str, str, str]]:
    """Yield the path, type and text of each fragment of this release, or of those that OLD has."""
    run = partial(git, options.clone)
    published = run("show", f"{options.range.partition('..')[0]}:{options.changelog}").splitlines()
    for sha in run("rev-list", "--no-merges", options.range, "--", options.changelog).split():
        edit = run("diff", f"{sha}^", sha, "--", options.changelog)
        headings = re.findall(r"^\+(?!\+)(.*\d\.\d.*)", edit, re.MULTILINE)
        if not headings or (headings[0] in published) != by_old:
            continue
        deleted = ("diff", "--name-only", "--no-renames", "--diff-filter=D", f"{sha}^", sha)
        for path in run(*deleted, "--", options.folder).splitlines():
            text = run("show", f"{sha}^:{path}")
            if path.endswith(".yaml"):
                fields = YAML().load(text)
                yield path, fields["kind"], fields["body"]
            elif path.startswith(".changeset/"):
                _, bumps, note = [*text.split("---", 2), "", ""][:3]
                if bump := (YAML().load(bumps) or {}).get(options.package):
                    yield path, bump, note
            else:
                yield path, path.rpartition("/")[2].split(".")[1], text


def words(text: str) -> set[str]:
    without_markup = re.sub(
        r":[\w:-]+:(?=`)|\{\w+\}(?=`)|<[^>]*>`|https?://\S+|`~[\w.]+\.", " ", text
    )
    return set(re.findall(r"[a-z0-9]+", without_markup.lower()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("clone", "range", "folder", "changelog", "--package"):
        parser.add_argument(name)
    options = parser.parse_args()
    command = ["notes", options.range, "--clone", options.clone, "--offline", "--format", "json"]
    notes = json.loads(
        subprocess.check_output([sys.executable, "-m", "labelbot", *command, "--no-guess"])
    )
    entries = [
        (words(entry["markdown"]), section["title"])
        for section in notes["sections"]
        for group in section["groups"]
        for entry in group["entries"]
    ]

    def sections_with(text: str) -> list[str]:
        own = words(text)
        scores = [(len(own & its) / len(own | its), title) for its, title in entries]
        best = max(SAME, *(score for score, _ in scores))
        return [title for score, title in scores if score == best]

    placed: Counter[str] = Counter()
    fragments = [each for each in consumed(options, by_old=False) if words(each[2])]
    for path, kind, text in fragments:
        if len(found := sections_with(text)) == 1:
            placed[f"{kind} -> {found[0]}"] += 1
        else:
            print(f"{path}: in the notes {len(found)} times")
    for pair, count in sorted(placed.items()):
        print(f"{count:4} {pair}")
    print(f"{placed.total()} of {len(fragments)} fragments are in the notes once")
    if earlier := list(consumed(options, by_old=True)):
        again = [path for path, _, text in earlier if sections_with(text)]
        print(f"{len(again)} of {len(earlier)} that OLD published are there again", *again)


if __name__ == "__main__":
    main()
