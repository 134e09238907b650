"""The CI summary: finding the PRs that a CI event is about, and refreshing one PR's comment."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from labelbot.ci.comment import Summary, render
from labelbot.ci.signatures import fingerprint
from labelbot.config.ci import CiConfig
from labelbot.github import issues, pulls
from labelbot.github.client import PAGE_SIZE
from labelbot.model.ci import CiVerdict
from labelbot.model.errors import NotFound
from labelbot.model.github import Comment
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import (
    CI_COMMENT,
    CI_HEADS,
    CI_VERDICTS,
    CommitArgs,
    SummaryArgs,
    SummaryComment,
)
from labelbot.tasks.ci.budget import OverBudget, delay, rationed
from labelbot.tasks.ci.findings import Examination
from labelbot.tasks.ci.results import read_results
from labelbot.tasks.ci.trunk import find_merge_base, forget_results, note_event, trunk_branch
from labelbot.tasks.configuration import load_config
from labelbot.tasks.scope import Scope
from labelbot.tasks.sticky import keep_comment
from labelbot.text.markers import marker, own_comments

KIND = "ci-summary"
SHORTER_BYTES = 16_000
MOST_ROUNDS = 12


def route(scope: Scope, job: Job[CommitArgs]) -> list[Job]:
    """Ask for a summary of each PR that a commit heads, or whose verdicts wait for it."""
    if not load_config(scope).config.ci.enabled:
        return []
    sha = job.args.sha
    try:
        numbers = scope.store.pulls.open_numbers(scope.ref.id, sha) or _look_up(scope, job.args)
    except OverBudget as limit:
        return [replace(job, delay=limit.wait)]
    numbers = sorted({*numbers, *note_event(scope, sha)})
    return [Job(JobKind.CI_SUMMARY, scope.ref, number, delay=delay(scope)) for number in numbers]


def summarize(scope: Scope, job: Job[SummaryArgs]) -> list[Job]:
    """Bring one PR's comment up to date."""
    config = load_config(scope).config.ci
    if not config.enabled:
        return []
    try:
        with rationed(scope) as rationed_scope:
            finished = _refresh(rationed_scope, job.number, config, job.args.asked)
    except OverBudget as limit:
        return [replace(job, delay=limit.wait)]
    rounds = job.args.round + 1
    if finished or rounds >= MOST_ROUNDS:
        return []
    return [replace(job, args=SummaryArgs(round=rounds), delay=delay(scope) * rounds)]


def _look_up(scope: Scope, commit: CommitArgs) -> list[int]:
    """Find PRs that the gate has not seen. Most such commits head none, so that is remembered."""
    sha, owner, branch = commit.sha, commit.owner, commit.branch
    filters = {"head": f"{owner}:{branch}"} if owner and branch else {}

    def fetch() -> list[int]:
        with rationed(scope) as limited:
            found = pulls.list_pulls(
                limited.repo, state="open", sort="updated", direction="desc", **filters
            )
            return [pull.number for pull in islice(found, PAGE_SIZE) if pull.head_sha == sha]

    return scope.documents().cached(CI_HEADS.of(sha, fingerprint(str(filters))), fetch)


def _refresh(scope: Scope, number: int, config: CiConfig, asked: bool) -> bool:
    """Return whether there is nothing left to examine."""
    documents = scope.documents(number)
    pull = pulls.find_pull(scope.repo, number)
    is_wanted = asked or documents.get(CI_COMMENT) is not None
    if pull is None or not (pull.open or is_wanted):
        return True
    results = read_results(scope, pull.head_sha)
    may_wait = config.only_on_failure and not is_wanted
    telling = [job for job in results.jobs if job.outcome.went_wrong] if may_wait else results.jobs
    if not (telling or is_wanted):
        return True
    merge_base = find_merge_base(scope, pull)
    if asked:
        documents.delete(CI_COMMENT, CI_VERDICTS)
        forget_results(scope, merge_base or pull.head_sha)
    examination = Examination(scope, pull, merge_base, config)
    summary = Summary(
        scope.ref.full_name,
        pull,
        results,
        examination.findings(results.jobs),
        trunk_branch(pull),
        merge_base,
        scope.identity.handle,
    )
    # Only its log tells whether a cancelled job has failed.
    if not may_wait or any(found.verdict is not CiVerdict.CANCELLED for found in summary.findings):
        _publish(scope, number, render(summary, config), render(summary, config, SHORTER_BYTES))
    return not examination.unfinished


def _publish(scope: Scope, number: int, body: str, shorter: str) -> None:
    """Our comment's id is remembered, since finding it in a long thread takes many requests."""
    documents, said = scope.documents(number), fingerprint(body)
    if known := documents.get(CI_COMMENT):
        if known.said == said:
            return
        # An edit can take effect and still be answered with an error.
        documents.put(CI_COMMENT, SummaryComment(known.id, None))
        comment = Comment(known.id, scope.identity.login, marker(KIND), 0)
        with suppress(NotFound):
            keep_comment(scope, number, KIND, body, [comment], shorter)
            documents.put(CI_COMMENT, SummaryComment(known.id, said))
            return
    keep_comment(scope, number, KIND, body, shorter=shorter)
    for comment in own_comments(issues.list_comments(scope.repo, number), scope.identity, KIND):
        documents.put(CI_COMMENT, SummaryComment(comment.id, said))
