"""Answering "where did this diff or PR go?" from a clone alone."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from labelbot.config.diffs import DiffsConfig
from labelbot.diffs.claims import read_claim
from labelbot.diffs.findings import Question
from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.history.commit import Commit
from labelbot.history.landed import usual_repository
from labelbot.history.landing import SHORT_ID, Landing, Reader
from labelbot.model.diff import Finding
from labelbot.tags.series import first_of
from labelbot.text.patterns import name_matches

_TRUNKS = ("HEAD", "main", "master")
_PLACES = ("refs/heads/", "refs/remotes/origin/", "refs/remotes/upstream/")


class CloneSearch:
    """Searches the trunk, release branches and releases. Other refs hold work that never landed."""

    def __init__(self, clone: Clone, repo: str | None, config: DiffsConfig) -> None:
        self.repo = repo
        self._clone, self._config = clone, config
        self._history = CloneHistory(clone, offline=True, say=lambda _: None)

    def find(self, question: Question) -> list[Finding]:
        """Return a finding for each commit that carries the change, the oldest first."""
        asked = {name for name in question if name}
        direct = [each for each in self._naming(asked) if _carries(each, asked, question.number)]
        if not direct:
            return []
        names = {name for each in direct for name in _names(each)}
        related = self._naming(names)
        reverts = [each for each in related if _reverted(each) & names]
        copies = [each for each in related if _copies(each, direct, names)]
        by_commit = {each.commit.sha: each for each in (*direct, *copies)}
        diff = question.diff_id if question.diff_id in names else None
        return [
            self._finding(each, diff, reverts)
            for each in sorted(by_commit.values(), key=lambda each: each.commit.committed_at)
        ]

    def _naming(self, names: Iterable[object]) -> list[Landing]:
        """Let git narrow history down to the messages that hold any of the names."""
        if not self._tips:
            return []
        commits = self._history.commits_naming(names, self._tips)
        self.repo = self.repo or usual_repository(commit.body for commit in commits)
        return list(map(Reader(self.repo, self._config.systems).landing, commits))

    @cached_property
    def _tips(self) -> list[str]:
        branches = (*_TRUNKS, *self._config.release_branches)
        wanted = [place + branch for place in _PLACES for branch in branches]
        listed = self._clone.git("for-each-ref", "--format=%(HEAD)%(refname)").splitlines()
        return [
            line[1:]
            for line in listed
            if name_matches(wanted, line[1:])
            or (line[0] == "*" and self._clone.bare)
            or (line.startswith(" refs/tags/") and first_of([line.removeprefix(" refs/tags/")]))
        ]

    def _finding(self, landing: Landing, diff: str | None, reverts: Sequence[Landing]) -> Finding:
        commit = landing.commit
        revert = next((r.commit.sha for r in reverts if self._follows(r.commit, commit)), None)
        tags = set(self._history.tags_holding([commit.sha]))
        tags.difference_update(self._history.tags_holding([revert]) if revert else ())
        claim = read_claim(commit.body, self._config.systems)
        return Finding(
            landing.proxy.number if landing.proxy else landing.number,
            diff if diff in landing.diffs else next(reversed(landing.diffs), diff),
            confirmed=True,
            title=landing.title,
            summary=(claim and claim.summary) or None,
            commit=commit.sha,
            reverted_by=revert,
            release=first_of(sorted(tags)),
        )

    def _follows(self, later: Commit, earlier: Commit) -> bool:
        beyond = self._clone.git("rev-list", "--max-count=1", earlier.sha, f"^{later.sha}", "--")
        return later != earlier and not beyond


def _names(landing: Landing) -> set[object]:
    """A commit that bundles several changes lends its id to none of them."""
    is_bundle = len(landing.diffs) > 1 or len(landing.carried()) > 1
    return {landing.commit.sha[:SHORT_ID]} if is_bundle else set(landing.names())


def _reverted(landing: Landing) -> set[object]:
    target = landing.revert
    if not target or not target.certain or target.partial:
        return set()
    return {*target.numbers, *target.diffs, *(sha[:SHORT_ID] for sha in target.commits)}


def _carries(landing: Landing, names: set[int | str], number: int | None) -> bool:
    """A revert may bear the id of the diff that it undoes."""
    own = set(landing.names()) - _reverted(landing)
    return not names.isdisjoint(own) or (number is not None and landing.number == number)


def _copies(landing: Landing, originals: Sequence[Landing], names: set[object]) -> bool:
    if landing.revert and not landing.reland:
        return False
    again = landing.reland.numbers if landing.reland else ()
    has_same_title = any(landing.key == each.key for each in originals)
    return not names.isdisjoint((*landing.names(), *again, *(landing.others * has_same_title)))
