"""Score `--changelog` on real changelogs, against what their projects published.

    python benchmarks/changelog_form.py FOLDER [--show]

FOLDER holds changelogs named OWNER+NAME.md or OWNER+NAME.rst. From each, the newest final release
is cut out and written again from its own entries, so that the project's heading, place and spelling
are the right answer. Then the next version is written into the untouched file.
"""

import re
import sys
from collections import Counter
from datetime import date
from difflib import unified_diff
from pathlib import Path

from labelbot.changelog.blocks import BULLET, DEFINITION
from labelbot.changelog.citations import PULL
from labelbot.changelog.dates import DATE
from labelbot.changelog.entry_form import MARKERS, shape_of
from labelbot.changelog.memory import Memory
from labelbot.changelog.page import name_of
from labelbot.changelog.reader import read_changelog
from labelbot.config.root import Config
from labelbot.labels.kinds import whole_kinds_of
from labelbot.model.change import Change, Release
from labelbot.model.errors import UsageError
from labelbot.notes.categorize import categorize
from labelbot.notes.changelog import with_section

TODAY = date(2030, 10, 20)
TITLES = ("feat: add a lid", "fix: stop a leak in `boil()`", "feat!: drop the manual mode", "Tidy")


def write(text, path, changes, old, new):
    repository = path.stem.replace("+", "/")
    release = Release(repository, old, new, tuple(changes), date=str(TODAY), tagged=True)
    release = categorize(release, Config(), {})
    return with_section(text, path.name, release, Config(), Memory(), TODAY), release


def change(number, title, *labels):
    commit = f"{number:07d}abc".ljust(40, "f")[::-1][30:] + "0" * 30
    return Change(number, title, labels=labels, commits=(commit,), author="ann", author_name="Ann")


def tag_of(text, version):
    """Return a version as the file's own links spell its tag."""
    linked = re.search(rf"(?:/compare/|\.\.|/tag/|/tree/)([\w@/-]*?){re.escape(version)}", text)
    return (linked[1] if linked else "v") + version


def finals(log):
    released = (each for each in log.releases if not each.unreleased)
    return [each for each in released if re.fullmatch(r"[\d.]+", each.version or "")]


def undated(text):
    """Dates are compared by their format alone."""
    return DATE.sub(lambda found: re.sub(r"[A-Za-z]+", "M", re.sub(r"\d+", "9", found[0])), text)


def habits(log, entry):
    """Return an entry's bullet, how it spells a PR, and the order of what it cites."""
    pulls = {re.sub(r"\d+|https?://[^\s)>]+", "", each) for each in PULL.findall(entry.text)}
    order = "".join(dict.fromkeys(c for c in shape_of(entry.text) if c in MARKERS))
    return BULLET.match(log.lines[entry.line].lstrip())[0], pulls, order


def rewrite_newest(text, path):
    log = read_changelog(text, path.name)
    if len(found := finals(log)) < 2:
        return {}
    newest, before = found[:2]
    following = log.releases[log.releases.index(newest) + 1]
    cut = "\n".join([*log.lines[: newest.start], *log.lines[following.start :]]) + "\n"
    theirs = log.entries(newest)
    changes = []
    for number, entry in enumerate(theirs, 900_001):
        kinds = sorted(whole_kinds_of((entry.tag or "".join(entry.headings[-1:])).strip("*_ ")))
        changes.append(
            change(number, f"Change {number}", *(f"topic: {k.topic}" for k in kinds[:1]))
        )
    tags = tag_of(text, before.version), tag_of(text, newest.version)
    new = read_changelog(write(cut, path, changes, *tags)[0].text, path.name)
    section = next((each for each in new.releases if each.version == newest.version), None)
    if not section:
        return {"place": False}
    ours = {int(n): e for e in new.entries(section) for n in re.findall(r"hange (\d+)", e.text)}
    if any(each.number not in ours for each in changes):
        return {"place": False}
    ours = [ours[each.number] for each in changes]
    bullet, pulls, order = habits(new, ours[0]) if ours else (None, set(), "")
    published = [habits(log, entry) for entry in theirs]
    citing = [each for each in published if each[1]]
    kinded = [(a, b) for a, b, c in zip(theirs, ours, changes, strict=True) if c.labels]
    return {
        "place": section.start == newest.start,
        "heading": undated(new.text_of(section.heading)).splitlines()[0]
        == undated(log.text_of(newest.heading)).splitlines()[0],
        "bullet": not theirs or any(each[0] == bullet for each in published),
        "citation": not citing or any(pulls == p and order == o for _, p, o in citing),
        "sections": all(place_of(a) == place_of(b) for a, b in kinded),
    }


def place_of(entry):
    return tuple(map(name_of, entry.headings)), entry.tag


def add_next(text, path):
    log = read_changelog(text, path.name)
    newest = (finals(log) or log.releases)[0]
    highest = max(int(each.version.split(".")[0]) for each in log.releases[:5] if each.version)
    version = f"{highest + 1}.0.0"
    changes = [change(number, title) for number, title in enumerate(TITLES, 900_001)]
    old = tag_of(text, newest.version)
    update, release = write(text, path, changes, old, old.replace(newest.version, version))
    again = (
        with_section(update.text, path.name, release, Config(), memory, TODAY).text
        for memory in (update.memory, Memory())
    )
    new = read_changelog(update.text, path.name)
    if "--show" in sys.argv:
        print(*unified_diff(log.lines, new.lines, n=2, lineterm=""), sep="\n")
    after = iter(new.lines)
    is_kept = all(line in after for line in log.lines if not DEFINITION.match(line))
    versions = [each.version for each in new.releases if each.version]
    return {
        "one section": versions == [version, *(e.version for e in log.releases if e.version)],
        "no other line": is_kept,
        "second run": all(each == update.text for each in again),
    }


def main():
    passed, tried, whole = Counter(), Counter(), 0
    paths = sorted(Path(sys.argv[1]).iterdir())
    for path in paths:
        text = path.read_text("utf-8")
        try:
            checks = add_next(text, path) | rewrite_newest(text, path)
        except UsageError as error:
            checks = {"one section": False}
            print(error)
        tried.update(list(checks))
        passed.update(name for name, holds in checks.items() if holds)
        whole += all(checks.values())
        print(path.name, ", ".join(f"not: {name}" for name in checks if not checks[name]) or "ok")
    print(*(f"{name}: {passed[name]} of {tried[name]}" for name in tried), sep="\n")
    print(f"all checks: {whole} of {len(paths)}")


if __name__ == "__main__":
    main()
