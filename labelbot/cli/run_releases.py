"""The parts of `labelbot run` that follow a release: its drafts, and its marks."""

import os
import time

import click

from labelbot.cli.released import write_marks
from labelbot.github import actions, releases
from labelbot.github.client import Repo
from labelbot.github.marks import ThreadReader
from labelbot.jobs.inline import Inline
from labelbot.model.errors import GitHubError
from labelbot.model.github import Identity, RepoRef
from labelbot.model.stored import MINUTE
from labelbot.tasks.marks.asked import published
from labelbot.tasks.marks.pace import wait_for_quota
from labelbot.tasks.marks.plan import plan_marks
from labelbot.tasks.marks.unasked import read_if_news, read_tagged
from labelbot.tasks.notes.configuration import notes_config
from labelbot.tasks.scope import Workflow

LONGEST_RUN = 45 * MINUTE  # An App's token lasts for an hour.


def refresh_drafts(ref: RepoRef, repo: Repo, presumed: Identity, branch: str) -> None:
    def spare_the_gate(writes: bool) -> None:
        if not writes and (wait := wait_for_quota(repo.client)):
            raise GitHubError(
                "The drafts were not refreshed, since the rest of this hour's requests is left to "
                f"the checks. Re-run this job in {wait / MINUTE:.0f} minutes, or await the next."
            )

    inline = Inline(ref, repo.guarded(spare_the_gate), presumed, Workflow(""))
    click.echo(inline.refresh_drafts(branch))


def mark_release(repo: Repo, given: str, is_asked: bool) -> None:
    """Mark for as long as one run may, and start another for the rest. `given` may be OLD..TAG."""
    config, started = notes_config(None, None, repo, click.echo), time.monotonic()
    publication = published(repo, given)
    if is_asked:
        release = read_tagged(repo, given, config)
    elif isinstance(news := read_if_news(repo, publication, config, time.time()), str):
        click.echo(f"{given} is not marked: {news}. To mark it, run this workflow with that tag.")
        return
    else:
        release = news
    marking = plan_marks(ThreadReader(repo), release, publication, config.released)
    if write_marks(repo, marking, LONGEST_RUN - (time.monotonic() - started)):
        _hand_over(repo, given)


def _hand_over(repo: Repo, tag: str) -> None:
    """A dispatch is an event with which a workflow's own token may start a run."""
    workflow = os.environ.get("GITHUB_WORKFLOW_REF", "").partition("@")[0].rpartition("/")[2]
    try:
        actions.dispatch(repo, workflow, releases.default_branch(repo), {"tag": tag})
    except GitHubError as error:
        raise GitHubError(
            "Could not start the run that goes on from here. The job needs `actions: write`, and "
            f"its workflow a `workflow_dispatch` input `tag`. {error}"
        ) from None
    click.echo(f"Started another run of {workflow} for the rest.")
