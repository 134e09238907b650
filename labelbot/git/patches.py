"""Reading patches, for the few commits that may copy or undo another.

Two commits can do that only if they touch the same files and change their sizes by the same
amount, and both are known without reading any contents.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

from labelbot.git.process import Process
from labelbot.model.errors import GitError
from labelbot.notes.history.commit import Commit, Patch
from labelbot.notes.history.landing import Landing

DIFF_TREE = (
    *("diff-tree", "--stdin", "-r", "--root", "--always"),
    *("--no-renames", "--ignore-submodules=none"),
)
# One line of context tells apart like edits in different places, and survives edits nearby.
_AS_PATCH = ("--unified=1", "--full-index", "--no-indent-heuristic", "--format=%x00%H")
_FETCH = (
    *("-c", "fetch.negotiationAlgorithm=noop", "-c", "gc.auto=0", "fetch", "--stdin"),
    *("--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", "--filter=blob:none", "--"),
)
_NO_BLOB_MODES = ("000000", "160000")

Start = Callable[[Sequence[str], str], Process]


def diff_request(commit: Commit) -> str:
    """A merge is compared with its first parent."""
    return f"{commit.sha} {commit.parents[0]}\n" if len(commit.parents) > 1 else f"{commit.sha}\n"


class PatchReader:
    def __init__(
        self,
        start: Start,
        edits: Mapping[str, str],
        promisor: str | None,
        say: Callable[[str], None],
    ) -> None:
        self._start, self._edits, self._promisor, self._say = start, edits, promisor, say
        self._has_contents = True

    def read(self, ours: Sequence[Landing], theirs: Sequence[Landing]) -> None:
        by_files: dict[tuple[str, ...], list[Landing]] = defaultdict(list)
        for landing in (*ours, *theirs):
            if landing.files and landing.commit.sha in self._edits and landing.is_one_diff:
                by_files[landing.files].append(landing)
        groups = [group for group in by_files.values() if len(group) > 1]
        members = [landing for group in groups for landing in group]
        if not members:
            return
        texts: dict[str, str] = {}
        if self._fetch(members):
            growth, others = self._growth(members), {*theirs}
            members = [each for group in groups for each in _suspects(group, growth, others)]
            texts = self._texts(members)
        for landing in members:
            text = texts.get(landing.commit.sha, "")
            landing.patch = _patch(landing.files or (), self._lines(landing), text)

    def _lines(self, landing: Landing) -> list[list[str]]:
        """For each file: its old and new mode, and its old and new blob."""
        lines = self._edits[landing.commit.sha].split("\0")[:-1:2]
        return [line.lstrip("\n:").split()[:4] for line in lines]

    def _fetch(self, landings: list[Landing]) -> bool:
        """A partial clone would fetch each blob by itself. Return whether they are all there."""
        if self._promisor and self._has_contents:
            blobs = {
                blob for each in landings for line in self._lines(each) for blob in _blobs(line)
            }
            self._has_contents = False
            with suppress(GitError):
                self._start(
                    [*_FETCH, self._promisor], "".join(f"{b}\n" for b in blobs if b)
                ).output()
                self._has_contents = True
            if not self._has_contents:
                self._say(
                    "Warning: this partial clone could not fetch file contents, so a revert or a "
                    "cherry-pick that only its patch gives away may be missed."
                )
        return self._has_contents

    def _growth(self, landings: list[Landing]) -> dict[Landing, int]:
        """Return by how many bytes each one grows its first file."""
        pairs = [
            _blobs(self._edits[each.commit.sha].partition("\0")[0].lstrip("\n:").split())
            for each in landings
        ]
        blobs = list({blob: None for pair in pairs for blob in pair if blob})
        asked = "".join(f"{blob}\n" for blob in blobs)
        answer = self._start(
            ["cat-file", "--buffer", "--batch-check=%(objectsize)"], asked
        ).output()
        sizes = {"": 0}
        for blob, size in zip(blobs, answer.splitlines(), strict=True):
            sizes[blob] = int(size) if size.isdigit() else 0
        return {
            each: sizes[new] - sizes[old] for each, (old, new) in zip(landings, pairs, strict=True)
        }

    def _texts(self, landings: list[Landing]) -> dict[str, str]:
        asked = "".join(diff_request(each.commit) for each in landings)
        output = self._start([*DIFF_TREE, *_AS_PATCH], asked).output() if asked else ""
        return dict(record.partition("\n")[::2] for record in f"\n{output}".split("\n\0")[1:])


def _blobs(line: list[str]) -> tuple[str, str]:
    old_mode, new_mode, old, new = line[:4]
    return "" if old_mode in _NO_BLOB_MODES else old, "" if new_mode in _NO_BLOB_MODES else new


def _suspects(
    group: list[Landing], growth: dict[Landing, int], theirs: set[Landing]
) -> Iterator[Landing]:
    """Of landings that touch the same files, yield those whose patches could settle something."""
    sizes = Counter((each in theirs, growth[each]) for each in group)
    titles = {(each in theirs, each.key) for each in group}
    has_revert = any(each.revert for each in group)
    for each in group:
        side, size = each in theirs, growth[each]
        has_opposite = sizes[side, -size] > (size == 0)
        if has_revert or has_opposite or sizes[not side, size] or (not side, each.key) in titles:
            yield each


def _patch(paths: tuple[str, ...], lines: list[list[str]], text: str) -> Patch:
    """Whole files give one fingerprint, and hunks another, for files that had other edits too."""
    files = text.split("\ndiff --git ")[1:]
    whole = tuple(hash((paths, *(tuple(line[side::2]) for line in lines))) for side in (0, 1))
    before: list[object] = []
    after: list[object] = []
    removed: set[int] = set()
    added: set[int] = set()
    for path, file, line in zip(paths, files, lines, strict=False):
        hunks = [each for each in file.partition("\n@@")[2].split("\n")[1:] if each[:1] in " +-"]
        for side, sign, state, changed in ((0, "-", before, removed), (1, "+", after, added)):
            own = [each[1:] for each in hunks if each.startswith((" ", sign))]
            state += (path, line[side], tuple(own) if hunks else line[side + 2])
            # Braces and blank lines are in every patch, and say nothing of which one it is.
            texts = (each[1:].strip() for each in hunks if each.startswith(sign))
            changed.update(hash((path, each)) for each in texts if len(each) > 2)
    in_place = (hash(tuple(before)), hash(tuple(after)))
    pairs = ((whole[0], whole[1]), in_place)
    return Patch(tuple(p for p in pairs if p[0] != p[1]), frozenset(removed), frozenset(added))
