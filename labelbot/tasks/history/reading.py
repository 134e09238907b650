"""Judging the commits of a range, and making changes of them."""

from collections.abc import Iterable, Sequence

from labelbot.config.root import Config
from labelbot.history.changes import Assembler, authors, lineage
from labelbot.history.commit import Commit
from labelbot.history.copies import mend_keys, possible_originals, worth_comparing
from labelbot.history.grouping import forks_of, landings_of
from labelbot.history.landed import usual_repository
from labelbot.history.landing import Landing, Reader, with_parts
from labelbot.history.verdicts import credit_originals, in_effect, judge, subtract
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change
from labelbot.tasks.history.log import Log
from labelbot.tasks.history.pulls import identify
from labelbot.tasks.history.span import Span

_SAMPLE = 200  # Commits enough to tell which repository their trailers name.
_MOST_MERGED_BRANCHES = 3


class Reading:
    def __init__(self, span: Span, log: Log, config: Config) -> None:
        self._span, self._source, self._log, self._config = span, span.source, log, config
        self.repo = span.repo or usual_repository(each.body for each in log.commits[:_SAMPLE])
        self._reader = Reader(self.repo, config.diffs.systems)

    def judged(self) -> list[Landing]:
        log, old, line = self._log, self._span.old, self._log.line
        shipped = list(log.shipped)
        self._source.look_ahead(shipped)
        landings = self._identified(self._landings(log.commits))
        earlier = self._identified(self._landings(shipped))
        mend_keys([*landings, *earlier])
        picks = _after(log.cut, landings) if log.cut else []
        trunk = self._originals(picks, self._landings(log.trunk))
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
        ).changes(landings, lambda: self._source.veterans(old.sha, people) if old else ())

    def _landings(self, commits: Iterable[Commit]) -> list[Landing]:
        return landings_of(list(commits), self._reader.landing)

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

    def _held_by(self, old: str, merged: list[Landing]) -> list[Landing]:
        """Return what in `old` may be copied by a maintenance branch that was merged forward."""
        forks = [fork for fork in forks_of(merged, self._log.commits) if fork != old]
        later: dict[str, Landing] = {}
        for fork in forks[:_MOST_MERGED_BRANCHES]:
            commits = self._source.later_commits(fork, old, self._log.horizon)
            later |= {each.commit.sha: each for each in in_effect(self._landings(commits))}
        return self._originals(merged, list(later.values()))

    def _originals(self, picks: list[Landing], later: list[Landing]) -> list[Landing]:
        if not later:
            return []
        mend_keys([*picks, *later])
        found = possible_originals(picks, later)
        self._source.look_ahead([commit for each in found for commit in each.commits()])
        return self._identified(found)


def _after(sha: str, landings: list[Landing]) -> list[Landing]:
    places = (place for place, landing in enumerate(landings, 1) if landing.commit.sha == sha)
    return landings[next(places, 0) :]
