"""Reading what a release holds, from a clone, from GitHub, or from both."""

import time
from collections.abc import Sequence

from labelbot.config.root import Config
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change, Release
from labelbot.notes.history.changes import Assembler, authors, lineage
from labelbot.notes.history.copies import mend_keys, possible_originals, worth_comparing
from labelbot.notes.history.grouping import forks_of, landings_of, line_to
from labelbot.notes.history.landed import usual_repository
from labelbot.notes.history.landing import Landing, Reader, with_parts
from labelbot.notes.history.verdicts import credit_originals, in_effect, judge, subtract
from labelbot.tasks.history_pulls import identify
from labelbot.tasks.history_span import ReleaseRequest, Span, open_span

_SAMPLE = 200  # Commits enough to tell which repository their trailers name.
_MOST_MERGED_BRANCHES = 3
_ORIGINAL_WITHIN = 14 * 24 * 3600  # An urgent fix may be picked before it has landed.


def read_release(request: ReleaseRequest, config: Config) -> Release:
    with open_span(request) as span:
        return read_span(span, config)


def read_span(span: Span, config: Config) -> Release:
    """Return every commit of the range in exactly one change. Shipped ones are uncategorized."""
    reading, old, new = _Reading(span, config), span.old, span.new
    changes = reading.changes(reading.judged())
    if old and not changes:
        span.say(f"Warning: {new.name} has no commit that {old.name} lacks.")
    if span.paths and changes and not (changes := _touching(changes, span.paths)):
        span.say(f"Warning: no change touches {', '.join(span.paths)}, from the repository's top.")
    date = time.strftime("%Y-%m-%d", time.gmtime(reading.newest)) if reading.commits else None
    return Release(
        reading.repo, old and old.name, new.name, changes, span.web_url, date, new.sha, new.tagged
    )


class _Reading:
    def __init__(self, span: Span, config: Config) -> None:
        self._span, self._source, self._config = span, span.source, config
        self.commits = span.source.commits(span.old and span.old.sha, span.new.sha)
        span.source.look_ahead(self.commits)
        self.newest = max([commit.committed_at for commit in self.commits], default=0)
        self.repo = span.repo or usual_repository(each.body for each in self.commits[:_SAMPLE])
        self._reader = Reader(self.repo, config.diffs.systems)

    def judged(self) -> list[Landing]:
        source, old = self._source, self._span.old
        # Not `new..old`: a release branch that was merged back has picks that both ends hold.
        line, fork = line_to(self._span.new.sha, self.commits)
        shipped = source.commits(fork, old.sha) if old and fork not in (None, old.sha) else []
        source.look_ahead(shipped)
        landings = self._identified(landings_of(self.commits, self._reader.landing))
        earlier = self._identified(landings_of(shipped, self._reader.landing))
        mend_keys([*landings, *earlier])
        picks, trunk = self._beside_default_branch(landings)
        merged = [each for each in landings if each.commit.sha not in line and each.live]
        held = self._held_by(old.sha, merged) if old else []
        self._read_contents(landings, [*earlier, *trunk, *held])
        name = old.name if old else ""
        subtract(merged, held, name)
        judged = judge(landings, earlier, name, self._span.say)
        if merged:
            credit_originals(merged, [e for e in landings if e.commit.sha in line and e.live])
        credit_originals(picks, trunk)
        return judged

    def changes(self, landings: Sequence[Landing]) -> tuple[Change, ...]:
        pulls, old = self._span.pulls, self._span.old
        if pulls:
            pulls.read(n for each in landings for n in (*lineage(each, {}), *each.others))
        people = (authors(landing)[0] for landing in landings if landing.live)
        vocabulary = Vocabulary(self._config)
        return Assembler(
            self.repo and f"{self._span.web_url}/{self.repo}/pull/",
            pulls=pulls.known if pulls else {},
            is_release_label=lambda label: bool(vocabulary.meaning(label)),
            diffs_in=self._reader.diffs,
        ).changes(landings, self._source.veterans(old.sha, people) if old else ())

    def _identified(self, landings: list[Landing]) -> list[Landing]:
        pulls = self._span.pulls
        return identify(landings, pulls, self._reader) if pulls else landings

    def _read_contents(self, landings: list[Landing], others: list[Landing]) -> None:
        ours, theirs = with_parts(landings), with_parts(others)

        def needed() -> set[Landing]:
            compared = worth_comparing(landings, theirs)
            own = landings if self._span.paths else worth_comparing(compared, landings)
            return {*own, *compared}

        self._source.read_files([*ours, *theirs], needed)
        for landing in (*landings, *others):
            landing.complete_files()
        self._source.read_patches(ours, theirs)

    def _beside_default_branch(
        self, landings: list[Landing]
    ) -> tuple[list[Landing], list[Landing]]:
        """Return what only a release branch has, and what on the default branch it may copy."""
        new, default = self._span.new.sha, self._source.default_branch()
        cut = self._source.merge_base(new, default) if default and landings else None
        if not default or cut in (None, new, default):
            return [], []
        picks = _after(cut, landings)
        return picks, self._originals(picks, self._later(new, default))

    def _held_by(self, old: str, merged: list[Landing]) -> list[Landing]:
        """Return what in `old` may be copied by a maintenance branch that was merged forward."""
        forks = [fork for fork in forks_of(merged, self.commits) if fork != old]
        stretches = (in_effect(self._later(fork, old)) for fork in forks[:_MOST_MERGED_BRANCHES])
        later = {each.commit.sha: each for stretch in stretches for each in stretch}
        return self._originals(merged, list(later.values())) if later else []

    def _later(self, base: str, tip: str) -> list[Landing]:
        commits = self._source.later_commits(base, tip, until=self.newest + _ORIGINAL_WITHIN)
        return landings_of(commits, self._reader.landing)

    def _originals(self, picks: list[Landing], later: list[Landing]) -> list[Landing]:
        mend_keys([*picks, *later])
        found = possible_originals(picks, later)
        self._source.look_ahead([commit for each in found for commit in each.commits()])
        return self._identified(found)


def _after(sha: str | None, landings: list[Landing]) -> list[Landing]:
    places = (place for place, landing in enumerate(landings, 1) if landing.commit.sha == sha)
    return landings[next(places, 0) :]


def _touching(changes: Sequence[Change], paths: Sequence[str]) -> tuple[Change, ...]:
    folders = tuple(f"{path}/" for path in paths)
    return tuple(c for c in changes if any(f"{file}/".startswith(folders) for file in c.files))
