"""Whose a failure is. To clear a real failure is the worst error, so doubt never clears one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from labelbot.ci.trunk import (
    Baseline,
    Sighting,
    Trunk,
    find_baseline,
    find_flake,
    find_newer_failure,
    is_named,
)
from labelbot.config.ci import CiConfig, FlakyRule
from labelbot.model.ci import CiJob, CiVerdict, Excerpt, Finding, Origin, Outcome
from labelbot.text.patterns import search

# Chance does not strike this many jobs of one commit, or attempts of one job, in the same way.
TOO_MANY_FOR_CHANCE = 3


def judge(job: CiJob, excerpt: Excerpt, trunk: Trunk, config: CiConfig) -> Finding:
    """Give a verdict on a job that failed or was cancelled."""
    if is_named(config.unstable, job):
        return Finding(job, excerpt, CiVerdict.UNSTABLE)
    if job.origin is Origin.WORKFLOW:
        if job.outcome is Outcome.CANCELLED:
            return Finding(job, excerpt, CiVerdict.CANCELLED)
        seen = "the workflow could not start its jobs"
        return Finding(job, excerpt, CiVerdict.NEW, seen, job.url)
    baseline = find_baseline(job, excerpt, trunk, config)
    if baseline.nearest and baseline.same_failure:
        seen = f"same failure on {_place(baseline.nearest, trunk)}"
        finding = Finding(job, excerpt, CiVerdict.BROKEN_TRUNK, seen, baseline.nearest.job.url)
    else:
        finding = _flaky(job, excerpt, trunk, config) or _uncleared(job, excerpt, baseline, trunk)
    if finding.verdict is CiVerdict.NEW and (
        newer := find_newer_failure(job, excerpt, trunk, config)
    ):
        seen = f"but {_place(newer, trunk)} failed in the same way"
        finding = replace(
            finding, evidence=f"{finding.evidence}, {seen}", evidence_url=newer.job.url
        )
    return replace(finding, awaits=baseline.awaits)


def unjudged(job: CiJob, excerpt: Excerpt, why: str, config: CiConfig) -> Finding:
    """Stands in for a verdict that could not be reached."""
    if is_named(config.unstable, job):
        return Finding(job, excerpt, CiVerdict.UNSTABLE)
    if _was_only_cancelled(job, excerpt):
        return Finding(job, excerpt, CiVerdict.CANCELLED)
    return Finding(job, excerpt, CiVerdict.UNKNOWN, why)


def doubt_repeats(findings: Sequence[Finding]) -> list[Finding]:
    """A test that once flaked on trunk, and now fails everywhere or every time, has been broken."""
    counts = Counter(finding.excerpt.signature for finding in findings)
    seen = "flaked on trunk, but fails too often here for chance"
    return [
        replace(finding, verdict=CiVerdict.NEW, evidence=seen)
        if finding.by_likeness
        and max(counts[finding.excerpt.signature], finding.job.attempt) >= TOO_MANY_FOR_CHANCE
        else finding
        for finding in findings
    ]


def _was_only_cancelled(job: CiJob, excerpt: Excerpt) -> bool:
    """A job that hung, or in which a test had already failed, has failed whatever GitHub says."""
    return job.outcome is Outcome.CANCELLED and not (excerpt.timed_out or excerpt.names_tests)


def _flaky(job: CiJob, excerpt: Excerpt, trunk: Trunk, config: CiConfig) -> Finding | None:
    if is_named(config.never_flaky, job):
        return None
    if excerpt.infrastructure:
        return Finding(job, excerpt, CiVerdict.FLAKY, "a runner or a service failed", job.url)
    for rule in config.flaky:
        if _applies(rule, job, excerpt):
            return Finding(job, excerpt, CiVerdict.FLAKY, "listed as flaky", rule.url or job.url)
    if trunk.merge_base and (flake := find_flake(job, excerpt, trunk, config)):
        seen = f"same failure on trunk at {flake.sha[:7]}, where the job then passed"
        return Finding(job, excerpt, CiVerdict.FLAKY, seen, flake.job.url, by_likeness=True)
    return None


def _applies(rule: FlakyRule, job: CiJob, excerpt: Excerpt) -> bool:
    """One known flake among other failures excuses nothing."""
    lines = excerpt.subjects
    matched = bool(lines) and all(search(rule.failure, line) for line in lines)
    return matched and is_named(rule.jobs, job)


def _uncleared(job: CiJob, excerpt: Excerpt, baseline: Baseline, trunk: Trunk) -> Finding:
    nearest = baseline.nearest
    if nearest and baseline.ambiguous:
        place = _place(nearest, trunk)
        verdict, seen = CiVerdict.UNKNOWN, f"several jobs have this name on {place}, and differ"
    elif nearest:
        verdict, seen = _contrast(job, excerpt, nearest, trunk)
    elif trunk.merge_base is None:
        verdict, seen = CiVerdict.UNKNOWN, "no merge base to compare with"
    elif baseline.awaits:
        verdict, seen = CiVerdict.UNKNOWN, "still running on trunk"
    else:
        verdict, seen = CiVerdict.UNKNOWN, "no result on trunk to compare with"
    if _was_only_cancelled(job, excerpt):
        verdict, seen = CiVerdict.CANCELLED, seen if nearest else ""
    return Finding(job, excerpt, verdict, seen, nearest.job.url if nearest else "")


def _contrast(
    job: CiJob, excerpt: Excerpt, nearest: Sighting, trunk: Trunk
) -> tuple[CiVerdict, str]:
    there, place = nearest.job, _place(nearest, trunk)
    if there.outcome is Outcome.PASSED:
        return CiVerdict.NEW, f"passed on {place}"
    if there.outcome is Outcome.CANCELLED:
        also = "also " if job.outcome is Outcome.CANCELLED else ""
        return CiVerdict.UNKNOWN, f"{also}cancelled on {place}"
    if excerpt.signature and (theirs := trunk.excerpt(there).signature):
        if excerpt.signature <= theirs:
            return CiVerdict.UNKNOWN, f"same error on {place}, but the output around it differs"
        how = "in part the same way" if excerpt.signature & theirs else "differently"
        return CiVerdict.NEW, f"failed {how} on {place}"
    also = "also " if job.outcome is Outcome.FAILED else ""
    seen = f"{also}failed on {place}, but nothing shows that the cause is the same"
    return CiVerdict.UNKNOWN, seen


def _place(sighting: Sighting, trunk: Trunk) -> str:
    return "the merge base" if sighting.sha == trunk.merge_base else f"trunk at {sighting.sha[:7]}"
