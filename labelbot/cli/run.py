"""`labelbot run`: one event inside GitHub Actions, with no server."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from labelbot.cli.access import user_client, user_token
from labelbot.model.errors import Forbidden, GitHubError, UsageError
from labelbot.model.github import ACTIONS_SLUG, CHECK_NAME, Check

if TYPE_CHECKING:
    from labelbot.github.client import Repo
    from labelbot.tasks.scope import Workflow


@click.command("run")
@click.option(
    "--app-slug",
    metavar="SLUG",
    default=ACTIONS_SLUG,
    help="The App whose token is given. Needed only where GitHub will not say.",
)
@click.option(
    "--draft-branch",
    metavar="BRANCH",
    default="",
    help="Refresh the drafts, this branch's among them, in place of handling the event.",
)
@click.option(
    "--released",
    metavar="TAG",
    default="",
    help="Mark this release in place of handling the event.",
)
def command(app_slug: str, draft_branch: str, released: str) -> None:
    """Handle one event inside GitHub Actions, with no server or database.

    Reads GITHUB_EVENT_NAME, GITHUB_EVENT_PATH and GITHUB_TOKEN. The verdict goes to the
    release-notes check, so a missing label exits with 0. It exits with 1 only on a
    `pull_request` event whose token may not write that check.

    Example: labelbot run
    """
    from labelbot.github.client import Repo
    from labelbot.github.identity import identity_of
    from labelbot.jobs.inline import Inline
    from labelbot.model.jobs import JobKind
    from labelbot.tasks.scope import Workflow
    from labelbot.web.workflow_event import read_event

    event = read_event(os.environ)
    if not user_token():
        raise UsageError(
            "GITHUB_TOKEN is not set. Give the step `GITHUB_TOKEN: ${{ github.token }}`."
        )
    presumed = identity_of(app_slug.strip().removesuffix("[bot]") or ACTIONS_SLUG)
    jobs, relay = event.jobs(presumed), event.relay()
    published = [job.args.tag for job in jobs if job.kind is JobKind.RELEASED]
    if draft_branch or released or published:
        from labelbot.cli.run_releases import mark_release, refresh_drafts

        repo = Repo(user_client(), event.ref.full_name)
        if draft_branch:
            refresh_drafts(event.ref, repo, presumed, draft_branch)
        for tag in [released.strip()] if released else published:
            mark_release(repo, tag, is_asked=bool(released))
        return
    if not (jobs or relay):
        click.echo(f"This {event.name} event asks nothing of labelbot.")
        return
    if event.is_review_of_fork:
        _annotate("warning", "A review of a fork's PR has a read-only token. Use a comment.")
        return
    repo = Repo(user_client(), event.ref.full_name)
    workflow = Workflow(_run_url(repo))
    inline = Inline(event.ref, repo, presumed, workflow)
    try:
        inline.run(jobs, relay)
    except Forbidden as error:
        if event.name != "pull_request":
            raise
        _annotate("warning", f"{error}. `labelbot init --workflow` serves forks too.")
        _stand_in_for_check(repo, jobs[0].number)
        return
    if workflow.draft_branch and (outputs := os.environ.get("GITHUB_OUTPUT")):
        with Path(outputs).open("a", encoding="utf-8") as file:
            file.write(f"draft-branch={workflow.draft_branch}\n")
    _report(event.name, workflow)


def _run_url(repo: "Repo") -> str:
    server = os.environ.get("GITHUB_SERVER_URL") or "https://github.com"
    runs, run_id = f"{server}/{repo.full_name}/actions", os.environ.get("GITHUB_RUN_ID")
    return f"{runs}/runs/{run_id}" if run_id else runs


def _report(event: str, workflow: "Workflow") -> None:
    """A status has no summary of its own, so it links to this run's."""
    for check in workflow.verdicts.values():
        named = ", ".join(f"#{number}" for number in check.numbers) or "The merge group"
        click.echo(f"{named}: {CHECK_NAME} is {check.conclusion}: {check.title}")
        _summarize(check)
    for kind, refusal in workflow.outdated.items():
        raise GitHubError(
            f"The commit also has a {CHECK_NAME} {kind}, which still says otherwise. "
            f"A new push leaves it behind. {refusal}."
        )
    if workflow.check_may_be_hidden:
        _annotate(
            "warning",
            f"A later run on this commit can hide the {CHECK_NAME} check run. "
            "Add `statuses: write` to this job's permissions, for a status that stays.",
        )
    if not workflow.verdicts:
        click.echo(f"Handled the {event} event.")


def _stand_in_for_check(repo: "Repo", number: int) -> None:
    """Give the verdict as the job's own summary and exit status."""
    from labelbot.github.overview import read_overview
    from labelbot.tasks.pulls.dry_run import dry_run

    read_overview(repo, number, whole=True)
    check = dry_run(repo, number)[1].check
    _summarize(check)
    _annotate("notice" if check.passes else "error", f"#{number}: {check.title}")
    if not check.passes:
        raise SystemExit(1)


def _summarize(check: Check) -> None:
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"### {check.title}\n\n{check.summary}\n\n")


def _annotate(level: str, message: str) -> None:
    from labelbot.text.markdown import one_line

    click.echo(f"::{level}::{one_line(message).replace('%', '%25')}")
