"""Each job's excerpt: from its log, which is read once, or else from what its check says."""

from dataclasses import replace

from labelbot.ci.excerpts import excerpt_of, excerpt_of_report, noting_time_out
from labelbot.ci.rules import own_rules
from labelbot.ci.signatures import fingerprint
from labelbot.config.ci import CiConfig
from labelbot.github.actions import list_annotations
from labelbot.github.actions_logs import stream_log
from labelbot.model.ci import CiJob, Excerpt, Origin, Outcome
from labelbot.model.errors import Forbidden, NotFound
from labelbot.model.stored import CI_EXCERPT, MINUTE
from labelbot.tasks.scope import Scope

# A log reaches the storage host a little after its job ends.
UPLOAD_TIME = MINUTE


class Logs:
    def __init__(self, scope: Scope, config: CiConfig) -> None:
        self._scope = scope
        self._rules = own_rules(config.logs)
        self._known: dict[CiJob, Excerpt] = {}
        self.expected: set[CiJob] = set()  # Jobs whose log may yet appear.

    def excerpt(self, job: CiJob) -> Excerpt:
        if job not in self._known:
            self._known[job] = self._recall(job)
        return self._known[job]

    def _recall(self, job: CiJob) -> Excerpt:
        if job.origin is Origin.WORKFLOW:
            return Excerpt()
        if job.origin is Origin.STATUS:
            return excerpt_of_report([job.message], self._rules)
        # Another app may rewrite a check that it has concluded.
        record = CI_EXCERPT.of(job.id, fingerprint(job.message))
        if known := self._scope.documents().get(record):
            return known
        excerpt = self._from_log(job) if job.origin is Origin.ACTIONS else self._from_check(job)
        if job not in self.expected:
            self._scope.documents().put(record, excerpt)
        return excerpt

    def _from_log(self, job: CiJob) -> Excerpt:
        try:
            excerpt = excerpt_of(stream_log(self._scope.repo, job.id), self._rules)
        except (NotFound, Forbidden):
            if self._scope.now() - job.ended_at < UPLOAD_TIME:
                self.expected.add(job)
            return self._from_check(job)
        if job.outcome is Outcome.CANCELLED:
            return noting_time_out(excerpt, list_annotations(self._scope.repo, job)[0])
        return excerpt

    def _from_check(self, job: CiJob) -> Excerpt:
        errors, complete = list_annotations(self._scope.repo, job)
        excerpt = noting_time_out(excerpt_of_report([job.message, *errors], self._rules), errors)
        # Actions keeps only a step's first few annotations, so they may not show all that failed.
        if complete and job.origin is Origin.CHECK:
            return excerpt
        return replace(excerpt, signature=frozenset(), context=frozenset(), subjects=())
