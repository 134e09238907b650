"""Gives each of a PR's failures a verdict, as far as one round's requests allow.

Verdicts are kept, so that a refresh pays only for what is new, and none changes for no reason.
"""

from collections.abc import Sequence

import structlog

from labelbot.ci.signatures import fingerprint
from labelbot.ci.verdicts import doubt_repeats, judge, unjudged
from labelbot.config.ci import CiConfig
from labelbot.model.ci import CiJob, CiVerdict, Excerpt, Finding, Outcome
from labelbot.model.errors import RateLimited, Unavailable
from labelbot.model.github import Pull
from labelbot.model.stored import CI_VERDICTS
from labelbot.tasks.ci.budget import RoundOver, for_one_round
from labelbot.tasks.ci.logs import Logs
from labelbot.tasks.ci.trunk import StoredTrunk
from labelbot.tasks.scope import Scope

# More cancellations than this have one cause outside the jobs, and their logs do not tell it.
MOST_CANCELLED_LOGS = 10

log = structlog.get_logger()


class Examination:
    """One round. If it is left `unfinished`, another can be expected to tell more."""

    def __init__(self, scope: Scope, pull: Pull, merge_base: str | None, config: CiConfig) -> None:
        self.unfinished = False
        self._config, self._documents = config, scope.documents(pull.number)
        self._basis = fingerprint(f"{merge_base} {config}")
        self._earlier = self._documents.get(CI_VERDICTS) or {}
        self._settled: dict[str, tuple[CiVerdict, str, str, bool]] = {}
        limited = for_one_round(scope)
        self._logs = Logs(limited, config)
        self._trunk = StoredTrunk(limited, pull, merge_base, self._logs)

    def findings(self, jobs: Sequence[CiJob]) -> list[Finding]:
        failed = [job for job in jobs if job.outcome is Outcome.FAILED]
        cancelled = [job for job in jobs if job.outcome is Outcome.CANCELLED]
        if len(cancelled) <= MOST_CANCELLED_LOGS:
            found = [self._examine(job) for job in (*failed, *cancelled)]
        else:
            found = [self._examine(job) for job in failed]
            found += [unjudged(job, Excerpt(), "", self._config) for job in cancelled]
        if self._settled != self._earlier:
            self._documents.put(CI_VERDICTS, self._settled)
        overtaken = self._trunk.wait_for({sha for finding in found for sha in finding.awaits})
        self.unfinished |= overtaken or bool(self._logs.expected)
        return doubt_repeats(found)

    def _examine(self, job: CiJob) -> Finding:
        excerpt = Excerpt()
        try:
            excerpt = self._logs.excerpt(job)
            return self._verdict(job, excerpt)
        except (RoundOver, Unavailable):
            self.unfinished = True
            return unjudged(job, excerpt, "not examined yet", self._config)
        except RateLimited:
            raise
        except Exception:  # One log that we cannot cope with must not hide the other failures.
            log.exception("ci_examination_failed", ci_job=job.id)
            return unjudged(job, excerpt, "could not be examined", self._config)

    def _verdict(self, job: CiJob, excerpt: Excerpt) -> Finding:
        key = fingerprint(f"{self._basis} {job}")
        if key in self._earlier:
            finding = Finding(job, excerpt, *self._earlier[key])
        else:
            finding = judge(job, excerpt, self._trunk, self._config)
        if key in self._earlier or not (finding.awaits or self._logs.expected):
            evidence = finding.evidence, finding.evidence_url, finding.by_likeness
            self._settled[key] = (finding.verdict, *evidence)
        return finding
