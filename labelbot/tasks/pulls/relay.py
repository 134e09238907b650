"""Finding the PR that a finished workflow run was for.

A fork's PR can rewrite the workflow that it starts, so nothing that the run made is read. GitHub's
own record of it says where to look, and the PR is then judged as it is now.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from labelbot.commands.parse import addressed_lines, may_hold_command
from labelbot.github import pulls
from labelbot.github.client import PAGE_SIZE, Repo
from labelbot.github.edits import description_versions
from labelbot.history.edits import Version
from labelbot.model.errors import NotFound
from labelbot.model.github import Pull, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import CommandArgs
from labelbot.model.utterance import Place, Utterance

CLOSING_TIME = 300  # A run that was queued this soon after a PR was closed is for that event.
MAX_WRITINGS = 3  # Each costs every run a request, so only a description's latest are looked at.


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
            jobs += _look(repo, ref, pull, handle)
        elif pull.head_sha == relay.sha:
            is_closing = relay.queued_at - pull.closed_at < CLOSING_TIME
            if is_closing or pull.merged:
                kind = JobKind.CLOSED if is_closing else JobKind.RECONCILE
                jobs.append(Job(kind, ref, pull.number))
    return jobs


def _look(repo: Repo, ref: RepoRef, pull: Pull, handle: str) -> list[Job]:
    """Return a job for each writing of commands that still stand in the description."""
    standing = {line for line in addressed_lines(pull.body) if may_hold_command([line], handle)}
    versions = description_versions(repo, pull.number) if standing else []
    written = [said for said in _writings(pull, versions, handle) if standing & set(said.lines)]
    jobs = [Job(JobKind.COMMANDS, ref, pull.number, CommandArgs(said)) for said in written]
    return jobs[-MAX_WRITINGS:] or [Job(JobKind.RECONCILE, ref, pull.number)]


def _writings(pull: Pull, versions: Sequence[Version], handle: str) -> Iterator[Utterance]:
    """Yield the commands that each version of the description added, oldest first.

    The first is answered by the description's one thumbs-up. The others count as edits.
    """
    previous, follows_gap, is_edit = "", True, False
    for at, editor, text in versions or [Version(pull.created_at, pull.author, pull.body)]:
        # Lines from a version that was deleted must not get the rights of the next editor.
        writer, follows_gap = pull.author if follows_gap else editor, text is None
        if text is None:
            continue
        lines, previous = addressed_lines(text, previous), text
        if writer and may_hold_command(lines, handle):
            by_bot = writer.endswith("[bot]")
            yield Utterance(
                Place.DESCRIPTION, pull.number, writer, at, lines, by_bot, is_edit=is_edit
            )
            is_edit = True
