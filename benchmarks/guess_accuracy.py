"""Compare guessed sections with those that projects published, each left out of its own training.

Usage: python -m benchmarks.guess_accuracy CLONES [FILE...] [--habits OWNER/NAME...]

CLONES is the folder of `python -m tools.topic_model`. A FILE holds saved changes, each with the
`kind` under which it was published. With --habits, a project's latest releases are read from its
clone, and guessed both with and without its earlier changelog.

right     of those published as a feature, fix, speed-up, docs or internal work, those so placed
buried    of the features, fixes and speed-ups, those placed under docs or internal work
quiet     of those published as internal work or not at all, those under docs or internal work
unsorted  of all changes, those under Uncategorized
"""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import chdir
from functools import cache
from pathlib import Path
from statistics import fmean
from zlib import crc32

from click.testing import CliRunner

from labelbot.changelog.reader import read_changelog
from labelbot.cli.notes import command
from labelbot.git.clone import Clone
from labelbot.git.earlier import earlier_changes
from labelbot.git.tree import CloneTree
from labelbot.guessing import model
from labelbot.guessing.lessons import published
from labelbot.model.guess import Unsorted
from labelbot.notes.json_format import read_release
from labelbot.tasks.notes.habits import changelogs_in
from tools.topic_model.projects import gather
from tools.topic_model.training import train

FOLDS = 4
# Projects that share their maintainers are left out together.
KIN = {"cortexproject": "prometheus", "thanos-io": "prometheus", "jupyter-server": "jupyter"}
KIN |= {"jupyterlab": "jupyter", "jupyterhub": "jupyter"}
ALIKE = {"improvement": "feature", "security": "fix", "dependencies": "internal"}
ALIKE |= {Unsorted.LEFT_OUT: "omitted"}
FOR_READERS, QUIET = {"feature", "fix", "performance"}, {"docs", "internal"}
LEAST_JUDGED, ENOUGH_JUDGED = 30, 200  # Smaller releases are taken together.

Pairs = list[tuple[str, str]]  # The published kind of each change, and the kind of its section.


def fold_of(repository: str) -> int:
    owner = repository.partition("/")[0]
    return crc32(KIN.get(owner, owner).encode()) % FOLDS


def leaving_out(clones: Path, folder: Path) -> Callable[[str], None]:
    """Return a function that makes labelbot use a model that never saw a repository."""
    projects = cache(lambda: gather(clones))

    def use(repository: str) -> None:
        fold = fold_of(repository)
        model.SHIPPED = folder / f"fold-{fold}.tsv"
        model.shipped.cache_clear()
        if not model.SHIPPED.exists():
            others = {name: each for name, each in projects().items() if fold_of(name) != fold}
            model.SHIPPED.write_text(train(others), encoding="utf-8")

    return use


def notes(*arguments: str) -> dict:
    result = CliRunner().invoke(command, [*arguments, "--offline", "--format", "json"])
    if result.exit_code:
        raise SystemExit(f"{arguments}: {result.stderr} {result.exception!r}")
    return json.loads(result.stdout)


def without_clone(saved: dict) -> dict:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("changes.json").write_text(json.dumps(saved))
        return notes("--load", "changes.json")


def paired(kinds: dict[int, str], written: dict) -> Pairs:
    placed = {}
    for section in written["sections"]:
        kind = "unsorted" if section["title"] == "Uncategorized" else section["kind"]
        for entry in (entry for group in section["groups"] for entry in group["entries"]):
            placed |= {change["number"]: ALIKE.get(kind, kind) for change in entry["changes"]}
    return [(kind, placed.get(number, "internal")) for number, kind in kinds.items()]


def of_file(saved: dict) -> Pairs:
    kinds = {change["number"]: change.pop("kind") for change in saved["changes"]}
    return paired(kinds, without_clone(saved))


def latest_releases(clone: Clone, name: str) -> Iterator[tuple[str, dict[int, str]]]:
    """Yield the range of each recent release whose PRs the changelog sorts, and their kinds."""
    texts = changelogs_in(CloneTree(clone, "HEAD", offline=True))
    logs = [read_changelog(text, path) for path, text in texts.items()]
    entries = [e for log in logs for release in log.releases for e in log.entries(release, name)]
    changes = earlier_changes(clone, "HEAD", name, 3000, offline=True)
    said = published(changes, entries)
    tagged = set(clone.git("rev-list", "--no-walk", "--tags").split())
    new, kinds = None, {}
    for change in reversed(changes):
        if change.commits[0] in tagged and (not new or judged(kinds.values()) >= LEAST_JUDGED):
            if new:
                yield f"{change.commits[0]}..{new}", kinds
            new, kinds = change.commits[0], {}
        if change.number and said.get(change.key, Unsorted.UNKNOWN) is not Unsorted.UNKNOWN:
            kinds[change.number] = ALIKE.get(said[change.key], said[change.key])
        elif not kinds and change.commits[0] in tagged:
            new = change.commits[0]


def judged(kinds: Iterable[str]) -> int:
    return sum(kind in FOR_READERS | QUIET for kind in kinds)


def of_clone(directory: Path, name: str) -> tuple[Pairs, Pairs]:
    """Return the pairs of the latest releases without the changelog's help, and with it."""
    alone: Pairs = []
    helped: Pairs = []
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "labelbot.yml")  # With sections, so that `release.yml` is not read.
        config.write_text("notes: {sections: [{title: New features}]}")
        for span, kinds in latest_releases(Clone(directory, bare=True), name):
            where = ["--clone", str(directory), "--repo", name, "--config", str(config)]
            written = notes(span, *where, "--path", ".")
            shipped = {c.number for c in read_release(written).changes if c.status.shipped}
            kinds = {number: kind for number, kind in kinds.items() if number in shipped}
            helped += paired(kinds, written)
            alone += paired(kinds, without_clone(written))
            if judged(kind for kind, _ in helped) >= ENOUGH_JUDGED:
                break
    return alone, helped


def figures(pairs: Pairs) -> list[float]:
    shares = (
        [got == kind for kind, got in pairs if kind in FOR_READERS | QUIET],
        [got in QUIET for kind, got in pairs if kind in FOR_READERS],
        [got in QUIET for kind, got in pairs if kind in ("internal", "omitted")],
        [got == "unsorted" for _, got in pairs],
    )
    return [fmean(each) if each else float("nan") for each in shares]


def show(name: str, *rows: list[float]) -> None:
    names = ("right", "buried", "quiet", "unsorted")
    cells = (" ".join(f"{n} {v:.3f}" for n, v in zip(names, row, strict=True)) for row in rows)
    print(f"{name:32}", "  ->  ".join(cells), flush=True)


def means(rows: list[list[float]]) -> list[float]:
    return [
        fmean(value for value in column if value == value) for column in zip(*rows, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--habits", nargs="+", default=[], metavar="OWNER/NAME")
    parser.add_argument("--models", type=Path, help="a folder that keeps the models between runs")
    arguments = parser.parse_args()
    clones, scratch = arguments.clones.resolve(), tempfile.TemporaryDirectory()
    use = leaving_out(clones, (arguments.models or Path(scratch.name)).resolve())
    rows, alone, helped = [], [], []
    for path in arguments.files:
        saved = json.loads(path.read_text(encoding="utf-8"))
        use(saved["repository"])
        rows.append(figures(of_file(saved)))
        show(saved["repository"], rows[-1])
    if rows:
        show("mean", means(rows))
    for name in arguments.habits:
        use(name)
        before, after = of_clone(clones / name, name)
        if not before:
            print(f"{name}: its changelog sorts too few PRs")
            continue
        alone.append(figures(before))
        helped.append(figures(after))
        show(name, alone[-1], helped[-1])
    if alone:
        show("mean", means(alone), means(helped))


if __name__ == "__main__":
    main()
