"""Reading what a release holds, from a clone, from GitHub, or from both."""

import posixpath
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change, Release
from labelbot.model.errors import UsageError
from labelbot.notes.history.changes import Assembler, authors, lineage
from labelbot.notes.history.commit import Commit
from labelbot.notes.history.copies import mend_keys, possible_originals, worth_comparing
from labelbot.notes.history.grouping import forks_of, landings_of, line_to
from labelbot.notes.history.landed import usual_repository
from labelbot.notes.history.landing import Landing, Reader, with_parts
from labelbot.notes.history.source import Source
from labelbot.notes.history.verdicts import credit_originals, in_effect, judge, subtract
from labelbot.tasks.history_pulls import identify
from labelbot.tasks.history_range import End, choose_range

if TYPE_CHECKING:
    from labelbot.github.client import Client
    from labelbot.github.history_pulls import PullReader

_GITHUB = "https://github.com"
_SAMPLE = 200  # Commits enough to tell which repository their trailers name.
_MOST_MERGED_BRANCHES = 3
_ORIGINAL_WITHIN = 14 * 24 * 3600  # An urgent fix may be picked before it has landed.


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class ReleaseRequest:
    range: str | None = None  # `OLD..NEW`, `OLD..`, `NEW`, or nothing.
    clone: Clone | None = None  # Without one, everything is read through `client`.
    repo: str | None = None  # `OWNER/NAME`; by default, the clone's remote.
    tag: str | None = None  # The name of a release that is not tagged yet.
    paths: tuple[str, ...] = ()
    client: "Client | None" = None  # Without one, no request is made.
    progress: Callable[[str, int, int], None] = _ignore  # What is being read, done, total.
    say: Callable[[str], None] = _ignore  # A sentence for the user, such as the baseline chosen.


def read_release(request: ReleaseRequest, config: Config) -> Release:
    """Return every commit of the range in exactly one change. Shipped ones are uncategorized."""
    remote = request.clone.remote() if request.clone else None
    repo = request.repo or (remote.full_name if remote else None)
    web_url = remote.web_url if remote else _web_url(request.client)
    paths = [posixpath.normpath(path.replace("\\", "/")).strip("/") for path in request.paths]
    paths = [] if "." in paths else paths
    source, pulls = _open(request, repo)
    with closing(source):
        old, new = choose_range(source, request.range, request.tag, paths, request.say)
        commits = source.commits(old and old.sha, new.sha)
        repo = repo or usual_repository(commit.body for commit in commits[:_SAMPLE])
        reading = _Reading(source, pulls, Reader(repo, config.diffs.systems), request.say)
        landings = reading.judged(commits, old, new, every_file=bool(paths))
        changes = reading.changes(landings, old, config, repo and f"{web_url}/{repo}/pull/")
    if old and not commits:
        request.say(f"Warning: {new.name} has no commit that {old.name} lacks.")
    if paths and changes and not (changes := _touching(changes, paths)):
        request.say(f"Warning: no change touches {', '.join(paths)}, from the repository's top.")
    newest = max((commit.committed_at for commit in commits), default=None)
    date = None if newest is None else time.strftime("%Y-%m-%d", time.gmtime(newest))
    return Release(repo, old and old.name, new.name, changes, web_url, date, new.sha, new.tagged)


@dataclass(frozen=True)
class _Reading:
    source: Source
    pulls: "PullReader | None"
    reader: Reader
    say: Callable[[str], None]

    def judged(
        self, commits: list[Commit], old: End | None, new: End, every_file: bool
    ) -> list[Landing]:
        source = self.source
        source.look_ahead(commits)
        # Not `new..old`: a release branch that was merged back has picks that both ends hold.
        line, fork = line_to(new.sha, commits)
        shipped = source.commits(fork, old.sha) if old and fork not in (None, old.sha) else []
        source.look_ahead(shipped)
        if old:
            source.look_back(old.sha)
        landings, earlier = self._identified(commits), self._identified(shipped)
        mend_keys([*landings, *earlier])
        picks, trunk = self._beside_default_branch(landings, commits, new)
        merged = [each for each in landings if each.live and each.commit.sha not in line]
        held = self._held_by(old.sha, merged, commits) if old else []
        ours, theirs = with_parts(landings), with_parts([*earlier, *trunk, *held])
        compared = worth_comparing(landings, theirs)
        needed = landings if every_file else worth_comparing(compared, landings)
        source.read_files([*ours, *theirs], {*needed, *compared})
        for landing in (*landings, *earlier, *trunk, *held):
            landing.complete_files()
        source.read_patches(ours, theirs)
        name = old.name if old else ""
        subtract(merged, held, name)
        judged = judge(landings, earlier, name, self.say)
        credit_originals(
            merged, [each for each in landings if each.live and each.commit.sha in line]
        )
        credit_originals(picks, trunk)
        return judged

    def changes(
        self, landings: Sequence[Landing], old: End | None, config: Config, pull_url: str | None
    ) -> tuple[Change, ...]:
        if self.pulls:
            self.pulls.read(n for each in landings for n in (*lineage(each, {}), *each.others))
        people = (authors(landing)[0] for landing in landings if landing.live)
        vocabulary = Vocabulary(config)
        return Assembler(
            pull_url,
            pulls=self.pulls.known if self.pulls else {},
            is_release_label=lambda label: bool(vocabulary.meaning(label)),
            diffs_in=self.reader.diffs,
        ).changes(landings, self.source.veterans(old.sha, people) if old else ())

    def _identified(self, commits: list[Commit]) -> list[Landing]:
        landings = landings_of(commits, self.reader.landing)
        return identify(landings, self.pulls, self.reader) if self.pulls else landings

    def _beside_default_branch(
        self, landings: list[Landing], commits: list[Commit], new: End
    ) -> tuple[list[Landing], list[Landing]]:
        """Return what only a release branch has, and what on the default branch it may copy."""
        default = self.source.default_branch()
        cut = self.source.merge_base(new.sha, default) if default and commits else None
        if not default or cut in (None, new.sha, default):
            return [], []
        picks = _after(cut, landings)
        return picks, self._originals(picks, self._later(new.sha, default, commits))

    def _held_by(self, old: str, merged: list[Landing], commits: list[Commit]) -> list[Landing]:
        """Return what in `old` may be copied by a maintenance branch that was merged forward."""
        forks = [fork for fork in forks_of(merged, commits) if fork != old]
        stretches = (self._later(fork, old, commits) for fork in forks[:_MOST_MERGED_BRANCHES])
        later = {each.commit.sha: each for stretch in stretches for each in in_effect(stretch)}
        return self._originals(merged, list(later.values())) if later else []

    def _later(self, base: str, tip: str, commits: list[Commit]) -> list[Landing]:
        until = max(commit.committed_at for commit in commits) + _ORIGINAL_WITHIN
        return landings_of(self.source.later_commits(base, tip, until), self.reader.landing)

    def _originals(self, picks: list[Landing], later: list[Landing]) -> list[Landing]:
        mend_keys([*picks, *later])
        found = possible_originals(picks, later)
        self.source.look_ahead([commit for each in found for commit in each.commits()])
        return identify(found, self.pulls, self.reader) if self.pulls else found


def _after(sha: str | None, landings: list[Landing]) -> list[Landing]:
    places = (place for place, landing in enumerate(landings, 1) if landing.commit.sha == sha)
    return landings[next(places, 0) :]


def _open(request: ReleaseRequest, repo: str | None) -> "tuple[Source, PullReader | None]":
    pulls = None
    if request.client and repo:
        from labelbot.github.client import Repo
        from labelbot.github.history import ApiHistory
        from labelbot.github.history_pulls import PullReader

        on_github = Repo(request.client, repo)
        pulls = PullReader(on_github, request.progress, with_files=not request.clone)
        if not request.clone:
            request.say(
                "With no clone, file contents are not compared, so a revert or a cherry-pick "
                "that only its patch gives away is missed."
            )
            return ApiHistory(on_github, pulls, request.progress, request.say), pulls
    if not request.clone:
        raise UsageError("Give a clone, or a repository's name and a token.")
    return CloneHistory(request.clone, offline=not request.client, say=request.say), pulls


def _web_url(client: "Client | None") -> str:
    if not client:
        return _GITHUB
    return client.api_url.removesuffix("/api/v3").replace("://api.", "://", 1)


def _touching(changes: Sequence[Change], paths: Sequence[str]) -> tuple[Change, ...]:
    folders = tuple(f"{path}/" for path in paths)
    return tuple(c for c in changes if any(f"{file}/".startswith(folders) for file in c.files))
