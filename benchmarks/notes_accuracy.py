"""Compare the PRs that `labelbot notes` announces with those in a project's own changelog.

For each of a clone's latest final releases, the notes are made offline with `--tag` alone, and
every PR on either side is put under one kind of agreement or difference.

    python -m benchmarks.notes_accuracy CLONE... [--releases 10] [--list]
"""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from pathlib import Path

from labelbot.changelog.reader import read_changelog
from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.git.tree import CloneTree
from labelbot.model.package import Package, is_within
from labelbot.tasks.history.packages import list_packages
from labelbot.tasks.history.span import ReleaseRequest
from labelbot.text.versions import Version, version_of

CHANGELOG = re.compile(r"(?i)(^|/)(change-?log|changes|history|news|release[-_]?(notes|s))[^/]*$")
# Kept apart from labelbot's own reading of commits, which is what is being measured.
LANDS = re.compile(r"\(#(\d+)\)|merge (?:pull request |of )?#(\d+)", re.IGNORECASE)
SHIPPED = ("listed", "uncategorized", "hidden")


class Kind(Enum):
    SAME = "both have it"
    RELATED = "both have it, and we link its original or its backport"
    REPEATED = "theirs alone: we say already released, and an earlier section has it or its pick"
    RELEASED = "theirs alone: we say already released, and no earlier section has it"
    REVERTED = "theirs alone: we say reverted, or a revert"
    ABSORBED = "theirs alone: its commit is in a change with another number"
    ELSEWHERE = "theirs alone: it is in the range, but touches another package"
    BEFORE = "theirs alone: it landed before the range"
    AFTER = "theirs alone: it landed after the range, or on another branch"
    STALE = "ours alone: they published it under a version that is no later than our baseline"
    LATER = "ours alone: they published it under another version"
    OMITTED = "ours alone: their changelog never cites it"
    UNLINKED = "not judged: we link no PR, though the title names this one"
    NO_PULL = "not judged: no commit lands this number, so it may be an issue"


FOUND = (Kind.SAME, Kind.RELATED)
THEIRS = [kind for kind in Kind if kind.value.startswith(("both", "theirs"))]
OURS = [kind for kind in Kind if kind.value.startswith(("both", "ours"))]


class Project:
    def __init__(self, directory: Path, given: argparse.Namespace) -> None:
        clone = Clone.find(directory)
        remote = clone and clone.remote()
        if not clone or not remote:
            raise SystemExit(f"{directory} is no clone of a GitHub repository.")
        self.clone, self.name, self.labelbot = clone, remote.full_name, given.labelbot
        package = self._package(given.package)
        self.releases = self._finals(package)[: given.releases]
        self.landed: dict[int, set[str]] = defaultdict(set)
        for line in clone.git("log", "--all", "--format=%H %s").split("\n"):
            for numbers in LANDS.findall(line):
                self.landed[int("".join(numbers))].add(line.partition(" ")[0])
        files = [given.changelog] if given.changelog else self._changelogs(package)
        if not files or not self.releases:
            raise SystemExit(f"{self.name} has no changelog or no release. Try --changelog.")
        # A changelog may drop old releases, or have them only on their own branch.
        revisions = ["HEAD", *(release.tag for release in self.releases)]
        readings = (self._published(file, revisions) for file in files)
        self.published = max(readings, key=lambda p: sum(len(p[r.rank]) for r in self.releases))

    def compare(self, release: Version) -> Iterator[tuple[Kind, int]]:
        """Yield each PR that either side has for a release, with its kind."""
        command = [*self.labelbot, "notes", "--offline", "--format=json", f"--tag={release.tag}"]
        run = subprocess.run([*command, "--clone", self.clone.directory], capture_output=True)
        if run.returncode:
            raise SystemExit(f"{self.name} {release.tag}: {run.stderr.decode()}")
        notes, theirs = json.loads(run.stdout), self.published[release.rank]
        old = version_of(notes["from"] or "")
        earlier = {n for rank, ns in self.published.items() if old and rank <= old.rank for n in ns}
        ever = set().union(*self.published.values())
        span = f"{notes['from']}..{release.tag}" if notes["from"] else release.tag
        in_range = set(self.clone.git("rev-list", span, "--").split())
        for number in theirs:
            yield self._kind_of_theirs(number, notes, in_range, earlier), number
        for change in notes["changes"]:
            names = {change["number"], *change["related"]}
            if change["number"] and change["status"] in SHIPPED and not names & theirs:
                kind = Kind.STALE if names & earlier else Kind.LATER if names & ever else None
                yield kind or Kind.OMITTED, change["number"]
            elif not change["number"] and (named := LANDS.search(change["title"])):
                yield Kind.UNLINKED, int(named[1] or named[2])

    def _kind_of_theirs(self, number: int, notes: dict, in_range: set[str], earlier: set) -> Kind:
        changes, commits = notes["changes"], self.landed.get(number, set())
        naming = [c for c in changes if number in (c["number"], *c["related"])]
        if shipped := [each for each in naming if each["status"] in SHIPPED]:
            return Kind.SAME if any(each["number"] == number for each in shipped) else Kind.RELATED
        if reasons := [each["reason"] for each in naming if each["status"] == "already_released"]:
            backports = map(int, re.findall(r"#(\d+)", " ".join(reasons)))
            return Kind.REPEATED if earlier & {number, *backports} else Kind.RELEASED
        if naming:
            return Kind.REVERTED
        if not commits:
            return Kind.NO_PULL
        if any(commits.intersection(each["commits"]) for each in changes):
            return Kind.ABSORBED
        if commits & in_range:
            return Kind.ELSEWHERE
        beyond = (self.clone.git("rev-list", "-1", sha, f"^{notes['to']}", "--") for sha in commits)
        return Kind.AFTER if all(beyond) else Kind.BEFORE

    def _package(self, name: str | None) -> Package:
        packages = list_packages(ReleaseRequest(clone=self.clone), Config())
        if not (chosen := [each for each in packages if name in (None, each.name)]):
            raise SystemExit(f"{self.name} has no package named {name}.")
        return chosen[0]

    def _finals(self, package: Package) -> list[Version]:
        versions = map(version_of, self.clone.git("tag", "--sort=-creatordate").split())
        own = (each for each in versions if each and each.lead == package.tag_prefix)
        return [each for each in own if each.final and not each.variant]

    def _changelogs(self, package: Package) -> list[str]:
        paths = CloneTree(self.clone, "HEAD", offline=True).paths()
        found = [path for path in paths if CHANGELOG.search(path) and package.holds(path)]
        shallow = (p for p in found if is_within(p, package.folder) and p.count("/") < 3)
        return sorted(shallow, key=lambda path: path != package.changelog)[:5]

    def _published(self, file: str, revisions: list[str]) -> dict[tuple[int, ...], set[int]]:
        """Return the numbers that each version cites. Its candidates' sections count as its own."""
        published: dict[tuple[int, ...], set[int]] = defaultdict(set)
        for revision in revisions:
            named = version_of(revision)
            if named and published[named.rank]:
                continue
            text = CloneTree(self.clone, revision, offline=True).read([file]).get(file, "")
            log, known = read_changelog(text, file), {r for r, cited in published.items() if cited}
            for section in log.releases:
                version = version_of(section.version or section.date or "")
                if version and version.rank not in known:
                    entries = log.entries(section, self.name)
                    published[version.rank].update(n for entry in entries for n in entry.numbers)
        return published


def report(project: Project, with_list: bool) -> dict[Kind, list[str]]:
    found: dict[Kind, list[str]] = {kind: [] for kind in Kind}
    judged = [release for release in project.releases if project.published[release.rank]]
    for release in judged:
        for kind, number in project.compare(release):
            found[kind].append(f"{release.tag}#{number}")
    print(f"{project.name}, {len(judged)} releases: {score(found)}")
    for kind, pulls in found.items():
        if pulls:
            listed = with_list and kind not in (*FOUND, Kind.OMITTED, Kind.NO_PULL)
            print(f"{len(pulls):7,}  {kind.value}", *(pulls if listed else ()), flush=True)
    return found


def score(found: dict[Kind, list[str]]) -> str:
    both, theirs, ours = (sum(len(found[k]) for k in kinds) for kinds in (FOUND, THEIRS, OURS))
    return (
        f"we announce {both:,} of their {theirs:,} PRs ({both / max(theirs, 1):.1%}), "
        f"and {len(found[Kind.STALE]):,} of our {ours:,} they had published before"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clones", metavar="CLONE", nargs="+", type=Path)
    parser.add_argument("--releases", type=int, default=10, help="how many of the latest")
    parser.add_argument("--package", help="in a monorepo; by default, the main one")
    parser.add_argument("--changelog", help="by default, the one that cites the most")
    parser.add_argument("--list", action="store_true", help="name the PRs that differ")
    own = [sys.executable, "-m", "labelbot"]
    parser.add_argument("--labelbot", nargs=1, default=own, help="another build to measure")
    given = parser.parse_args()
    results = [report(Project(clone, given), given.list) for clone in given.clones]
    if len(results) > 1:
        print("In all:", score({k: [p for each in results for p in each[k]] for k in Kind}))


if __name__ == "__main__":
    main()
