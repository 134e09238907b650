"""Finding the PR that a finished workflow run was for.

A fork's PR can rewrite the workflow that it starts, so nothing that the run made is read. GitHub's
own record of it says where to look, and the PR is then judged as it is now.
"""

from dataclasses import dataclass
from itertools import islice

from labelbot.commands.parse import addressed_lines, may_hold_command
from labelbot.github import pulls
from labelbot.github.client import PAGE_SIZE, Repo
from labelbot.model.errors import NotFound
from labelbot.model.github import Pull, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import CommandArgs
from labelbot.model.utterance import Place, Utterance

CLOSING_TIME = 300  # A run that was queued this soon after a PR was closed is for that event.


@dataclass(frozen=True)
class Relay:
    sha: str
    head: str | None  # OWNER:BRANCH, unless the fork has been deleted.
    queued_at: float


def jobs_for_relay(repo: Repo, ref: RepoRef, relay: Relay, handle: str) -> list[Job]:
    """GitHub names no PR for a fork's run, nor for its commit, so the branch is looked up.

    Raises NotFound if no listed PR can be the run's, as when the list lags behind GitHub's events.
    """
    filters = {"head": relay.head} if relay.head else {}
    listed = pulls.list_pulls(repo, state="all", sort="updated", direction="desc", **filters)
    recent = list(islice(listed, PAGE_SIZE))
    # A name such as `patch-1` is used again and again, so the branch may have older PRs.
    since = relay.queued_at - CLOSING_TIME
    if not any(p.open or p.head_sha == relay.sha or p.closed_at >= since for p in recent):
        raise NotFound(f"GitHub lists no PR for the run on {relay.sha[:12]}.")
    jobs = []
    for pull in recent:
        if pull.open and (relay.head or pull.head_sha == relay.sha):
            jobs.append(_look(ref, pull, handle))
        elif pull.head_sha == relay.sha:
            is_closing = relay.queued_at - pull.closed_at < CLOSING_TIME
            if is_closing or pull.merged:
                kind = JobKind.CLOSED if is_closing else JobKind.RECONCILE
                jobs.append(Job(kind, ref, pull.number))
    return jobs


def _look(ref: RepoRef, pull: Pull, handle: str) -> Job:
    """No event says who wrote the description's commands, so they count as its author's."""
    lines = addressed_lines(pull.body)
    if not (pull.author and may_hold_command(lines, handle)):
        return Job(JobKind.RECONCILE, ref, pull.number)
    said = Utterance(
        Place.DESCRIPTION, pull.number, pull.author, pull.created_at, lines, pull.by_bot
    )
    return Job(JobKind.COMMANDS, ref, pull.number, CommandArgs(said))
