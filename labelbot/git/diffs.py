"""Reading the patches of the few commits that may copy or undo another.

Two commits can do that only if they touch the same files and change their sizes by the same
amount, and both are known without reading any contents.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from labelbot.git.files import DIFF_TREE, request
from labelbot.git.patches import Edit, edits_in, patch_of, whole_files
from labelbot.git.process import Runner
from labelbot.history.copies import title_suffices
from labelbot.history.landing import Landing
from labelbot.model.errors import GitError

_AS_PATCH = ("--unified=1", "--full-index", "--no-indent-heuristic")
_PATCHES_EACH = 30  # About what repays one more process.
_FETCH = (
    *("-c", "fetch.negotiationAlgorithm=noop", "fetch", "--stdin", "--filter=blob:none"),
    *("--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no", "--"),
)


class PatchReader:
    def __init__(
        self, git: Runner, raw: Mapping[str, str], promisor: str | None, say: Callable[[str], None]
    ) -> None:
        self._git, self._raw, self._promisor, self._say = git, raw, promisor, say

    def read_patches(self, ours: Sequence[Landing], theirs: Sequence[Landing]) -> None:
        by_files: dict[tuple[str, ...], list[Landing]] = defaultdict(list)
        for landing in (*ours, *theirs):
            if landing.files and landing.is_one_diff and landing.commit.sha in self._raw:
                by_files[landing.files].append(landing)
        groups = [group for group in by_files.values() if len(group) > 1]
        alike = [landing for group in groups for landing in group]
        if readable := bool(alike) and self._has_contents(alike):
            groups = list(map(_Sieve(self._growth(alike), ours, theirs).suspects, groups))
        wholes = {each: whole_files(self._edits(each)) for group in groups for each in group}
        # Where all go from one state of their files to another, or back, lines add nothing.
        unlike = [group for group in groups if len({frozenset(wholes[e]) for e in group}) > 1]
        texts = dict(self._texts([each for group in unlike for each in group])) if readable else {}
        for landing, whole in wholes.items():
            landing.patch = patch_of(whole, texts.get(landing.commit.sha, ""))

    def _edits(self, landing: Landing) -> Iterator[Edit]:
        return edits_in(self._raw[landing.commit.sha])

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
        lines = [request(landing.commit) for landing in landings]
        for process in self._git.start_shared([*DIFF_TREE, *_AS_PATCH], lines, _PATCHES_EACH):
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
        if not other or self._uses[one.key] != 2 or not title_suffices(one, other):
            return False
        return self._growth[one] == self._growth[other]
