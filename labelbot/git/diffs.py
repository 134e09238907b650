"""Reading which files each commit touches, and patches for the few that may copy or undo another.

Two commits can do that only if they touch the same files and change their sizes by the same
amount, and both are known without reading any contents.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from labelbot.git.patches import Edit, edits_in, patch_of, whole_files
from labelbot.git.process import Process, Runner
from labelbot.model.errors import GitError
from labelbot.notes.history.commit import Commit
from labelbot.notes.history.copies import title_suffices
from labelbot.notes.history.landing import Landing

_DIFF_TREE = (
    *("diff-tree", "--stdin", "-r", "--root", "--always", "--format=%x00%H"),
    *("--no-renames", "--ignore-submodules=none"),
)
_AS_PATCH = ("--unified=1", "--full-index", "--no-indent-heuristic")
_LISTINGS_EACH, _PATCHES_EACH = 1000, 30  # About what repays one more process.
_FETCH = (
    *("-c", "fetch.negotiationAlgorithm=noop", "fetch", "--stdin", "--filter=blob:none"),
    *("--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no", "--"),
)


class DiffReader:
    def __init__(self, git: Runner, promisor: str | None, say: Callable[[str], None]) -> None:
        self._git, self._promisor, self._say = git, promisor, say
        self._running: list[Process] = []
        self._raw: dict[str, str] = {}  # What `diff-tree --raw -z` says of each commit.

    def look_ahead(self, commits: Sequence[Commit]) -> None:
        # What a merge of `main` into a feature branch changes is vast, and belongs to no change.
        lines = [_request(each) for each in commits if len(each.parents) < 2 or "#" in each.subject]
        self._running += self._git.start_shared([*_DIFF_TREE, "--raw", "-z"], lines, _LISTINGS_EACH)

    def read_files(self, landings: Sequence[Landing]) -> None:
        while self._running:
            for record in f"\0{self._running.pop().output()}".split("\0\0")[1:]:
                sha, _, edits = record.partition("\0")
                self._raw[sha] = edits
        for landing in landings:
            if landing.is_one_diff and (raw := self._raw.get(landing.commit.sha)) is not None:
                landing.files = tuple(raw.split("\0")[1::2])

    def read_patches(self, ours: Sequence[Landing], theirs: Sequence[Landing]) -> None:
        by_files: dict[tuple[str, ...], list[Landing]] = defaultdict(list)
        for landing in (*ours, *theirs):
            if landing.files and landing.is_one_diff and landing.commit.sha in self._raw:
                by_files[landing.files].append(landing)
        groups = [group for group in by_files.values() if len(group) > 1]
        wanted = [landing for group in groups for landing in group]
        texts: dict[str, str] = {}
        if wanted and self._has_contents(wanted):
            sieve = _Sieve(self._growth(wanted), ours, theirs)
            groups = list(map(sieve.suspects, groups))
            wanted = [landing for group in groups for landing in group]
            unlike = (group for group in groups if not self._between_same_files(group))
            texts = dict(self._texts([landing for group in unlike for landing in group]))
        for landing in wanted:
            landing.patch = patch_of(list(self._edits(landing)), texts.get(landing.commit.sha, ""))

    def _edits(self, landing: Landing) -> Iterator[Edit]:
        return edits_in(self._raw[landing.commit.sha])

    def _between_same_files(self, group: list[Landing]) -> bool:
        """Whether all go from one state of their files to another, or back: lines add nothing."""
        wholes = (whole_files(list(self._edits(landing))) for landing in group)
        return len({frozenset(pair) for pair in wholes}) == 1

    def _has_contents(self, landings: list[Landing]) -> bool:
        """Fetch what a partial clone lacks at once, since git would fetch each blob by itself."""
        if not self._promisor:
            return True
        blobs = {blob for each in landings for edit in self._edits(each) for blob in edit.blobs()}
        try:
            self._git.start([*_FETCH, self._promisor], filter(None, blobs)).output()
        except GitError:
            self._say(
                "Warning: this partial clone could not fetch file contents, so a revert or a "
                "cherry-pick that only its patch gives away may be missed."
            )
            return False
        return True

    def _growth(self, landings: list[Landing]) -> dict[Landing, int]:
        """Return by how many bytes each one grows its first file."""
        pairs = {landing: next(self._edits(landing)).blobs() for landing in landings}
        blobs = list({blob for pair in pairs.values() for blob in pair if blob})
        asking = self._git.start(["cat-file", "--buffer", "--batch-check=%(objectsize)"], blobs)
        sizes = (int(line) if line.isdigit() else 0 for line in asking.output().splitlines())
        size = {"": 0} | dict(zip(blobs, sizes, strict=True))
        return {landing: size[new] - size[old] for landing, (old, new) in pairs.items()}

    def _texts(self, landings: list[Landing]) -> Iterator[tuple[str, str]]:
        lines = [_request(landing.commit) for landing in landings]
        for process in self._git.start_shared([*_DIFF_TREE, *_AS_PATCH], lines, _PATCHES_EACH):
            for record in f"\n{process.output()}".split("\n\0")[1:]:
                yield record.partition("\n")[::2]


class _Sieve:
    """Picks, from landings that touch the same files, those whose patches could settle anything."""

    def __init__(
        self, growth: dict[Landing, int], ours: Sequence[Landing], theirs: Sequence[Landing]
    ) -> None:
        self._growth, self._theirs = growth, {*theirs}
        self._uses = Counter([landing.key for landing in (*ours, *theirs)])

    def suspects(self, group: list[Landing]) -> list[Landing]:
        if any(landing.revert for landing in group):
            return group
        places = {each: (each in self._theirs, self._growth[each]) for each in group}
        sizes = Counter(places.values())
        opposed = [each for each, (side, n) in places.items() if sizes[side, -n] > (n == 0)]
        if len({side for side, _ in sizes}) == 1:
            return opposed
        titled = {(side, each.key): each for each, (side, _) in places.items()}
        namesakes = {each: titled.get((not side, each.key)) for each, (side, _) in places.items()}
        unpaired = [each for each in group if not self._is_pair(each, namesakes[each])]
        left = {places[each] for each in unpaired}
        alike = (each for each in unpaired if (not places[each][0], places[each][1]) in left)
        return list(dict.fromkeys([*opposed, *alike, *filter(namesakes.get, unpaired)]))

    def _is_pair(self, one: Landing, other: Landing | None) -> bool:
        return bool(other and self._uses[one.key] == 2 and title_suffices(one, other))


def _request(commit: Commit) -> str:
    """A merge is compared with its first parent."""
    return f"{commit.sha} {commit.parents[0]}" if len(commit.parents) > 1 else commit.sha
