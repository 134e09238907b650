"""What trunk shows about a failure: how the job fared on the merge base, and recent flakes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from labelbot.ci.cells import namesakes, same_cell
from labelbot.ci.landings import is_revert
from labelbot.config.ci import CiConfig
from labelbot.model.ci import CiJob, Excerpt, Origin, Outcome, TrunkCommit
from labelbot.text.patterns import name_matches

MOST_ANCESTORS = 10
# Another app's check costs a request for each commit, where a workflow's jobs share one.
MOST_ANCESTORS_FOR_CHECKS = 3
RECENT_COMMITS = 8
MOST_FLAKES = 8


class Trunk(Protocol):
    """The branch that a PR is compared with. Each answer may cost requests, so ask lazily."""

    @property
    def merge_base(self) -> str | None: ...

    def ancestors(self) -> Sequence[TrunkCommit]:
        """The merge base and what came before it, nearest first."""

    def recent(self) -> Sequence[TrunkCommit]:
        """The branch's last commits, newest first."""

    def results(self, sha: str, like: CiJob) -> Sequence[CiJob]:
        """Every attempt of the jobs in this job's workflow, or of this check or status."""

    def had_trouble(self, sha: str, like: CiJob) -> bool:
        """Whether this job's workflow failed on a commit, or was run again."""

    def excerpt(self, job: CiJob) -> Excerpt: ...


@dataclass(frozen=True)
class Sighting:
    """A job on a trunk commit."""

    sha: str
    job: CiJob


@dataclass(frozen=True)
class Baseline:
    """The same job on the nearest commit that has its result."""

    nearest: Sighting | None = None
    same_failure: bool = False
    awaits: tuple[str, ...] = ()
    # Whether several cells have the job's name there, so that it is unknown which is this one.
    ambiguous: bool = False


def is_named(wildcards: Sequence[str], job: CiJob) -> bool:
    return name_matches(wildcards, job.name) or name_matches(wildcards, job.title)


def find_baseline(job: CiJob, excerpt: Excerpt, trunk: Trunk, config: CiConfig) -> Baseline:
    depth = MOST_ANCESTORS if job.origin is Origin.ACTIONS else MOST_ANCESTORS_FOR_CHECKS
    awaits: tuple[str, ...] = ()
    for commit in trunk.ancestors()[:depth]:
        results = trunk.results(commit.sha, job)
        twins = _twins(job, results, config)
        if match := _same_failure(excerpt, twins, trunk):
            return Baseline(Sighting(commit.sha, match), True, awaits)
        # A job that waits for another does not exist yet, though its run is under way.
        if any(other.outcome.unfinished for other in twins or results):
            awaits += (commit.sha,)
        elif telling := _most_telling(job, twins):
            ambiguous = telling.outcome.went_wrong and len(namesakes(telling, twins)) > 1
            return Baseline(Sighting(commit.sha, telling), False, awaits, ambiguous)
    return Baseline(awaits=awaits)


def find_flake(job: CiJob, excerpt: Excerpt, trunk: Trunk, config: CiConfig) -> Sighting | None:
    """A recent run of the same job that failed in this way, and then passed."""
    if not excerpt.signature or job.origin is not Origin.ACTIONS:
        return None
    flakes = islice(_recoveries(job, trunk, config, excerpt.names_tests), MOST_FLAKES)
    alike = (f for f in flakes if excerpt.marks <= trunk.excerpt(f.job).marks)
    return next(alike, None)


def find_newer_failure(
    job: CiJob, excerpt: Excerpt, trunk: Trunk, config: CiConfig
) -> Sighting | None:
    """The same failure at the branch's tip, with which Actions merges a PR before testing it."""
    if not excerpt.signature or job.origin is not Origin.ACTIONS:
        return None
    recent = trunk.recent()[:RECENT_COMMITS]
    troubled = (commit.sha for commit in recent if trunk.had_trouble(commit.sha, job))
    for sha in islice(troubled, 1):
        if match := _same_failure(excerpt, _twins(job, trunk.results(sha, job), config), trunk):
            return Sighting(sha, match)
    return None


def _twins(job: CiJob, results: Sequence[CiJob], config: CiConfig) -> list[CiJob]:
    """The job's shards and attempts, its exact namesakes first."""
    return [o for o in same_cell(job, results, config) if not is_named(config.unstable, o)]


def _same_failure(excerpt: Excerpt, twins: Sequence[CiJob], trunk: Trunk) -> CiJob | None:
    """All that failed here must have failed there, though perhaps spread over several shards."""
    if not excerpt.signature:
        return None
    unexplained, first = excerpt.marks, None
    for twin in twins:
        # Any of the cells that share a name may be this one, so each must show the failure.
        cells = namesakes(twin, twins)
        if all(
            c.outcome.went_wrong and excerpt.signature & trunk.excerpt(c).signature for c in cells
        ):
            shown = frozenset.intersection(*(trunk.excerpt(cell).marks for cell in cells))
            unexplained, first = unexplained - shown, first or twin
            if not unexplained:
                return first
    return None


def _most_telling(job: CiJob, twins: Sequence[CiJob]) -> CiJob | None:
    """A cancellation says nothing of a job's health, unless a cancellation is what we explain."""
    if job.outcome is not Outcome.CANCELLED and all(t.outcome is Outcome.CANCELLED for t in twins):
        return None
    order = (job.outcome, Outcome.FAILED, Outcome.CANCELLED, Outcome.PASSED)
    return next((twin for outcome in order for twin in twins if twin.outcome is outcome), None)


def _recoveries(
    like: CiJob, trunk: Trunk, config: CiConfig, across_commits: bool
) -> Iterator[Sighting]:
    commits = trunk.recent()[:RECENT_COMMITS]
    for index, commit in enumerate(commits):
        if not trunk.had_trouble(commit.sha, like):
            continue
        twins = _twins(like, trunk.results(commit.sha, like), config)
        for job in twins:
            if job.outcome is not Outcome.FAILED or len(namesakes(job, twins)) > 1:
                continue
            if _passed_on_retry(job, twins) or (
                across_commits and _was_a_blip(job, commits, index, trunk, config)
            ):
                yield Sighting(commit.sha, job)


def _passed_on_retry(job: CiJob, results: Sequence[CiJob]) -> bool:
    return any(
        o.name == job.name and o.id > job.id and o.outcome is Outcome.PASSED for o in results
    )


def _was_a_blip(
    job: CiJob, commits: Sequence[TrunkCommit], index: int, trunk: Trunk, config: CiConfig
) -> bool:
    """It failed on one commit only, and no revert ended that. More would be a break and its fix."""

    def outcomes(commit: TrunkCommit) -> set[Outcome]:
        return {twin.outcome for twin in _twins(job, trunk.results(commit.sha, job), config)}

    if index == 0 or is_revert(commits[index - 1]):
        return False
    before = [c for c in commits[index + 1 : index + 2] if trunk.had_trouble(c.sha, job)]
    if any(Outcome.FAILED in outcomes(commit) for commit in before):
        return False
    return outcomes(commits[index - 1]) == {Outcome.PASSED}
