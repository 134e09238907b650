"""`labelbot run`: one event inside GitHub Actions, with no server."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from labelbot.cli.access import user_client, user_token
from labelbot.model.errors import Forbidden, UsageError
from labelbot.model.github import CHECK_NAME, Conclusion, Identity

if TYPE_CHECKING:
    from labelbot.github.client import Repo

ACTIONS_SLUG = "github-actions"


@click.command("run")
@click.option(
    "--app-slug",
    metavar="SLUG",
    default=ACTIONS_SLUG,
    help="The App whose token is given, if that is not the workflow's own.",
)
def command(app_slug: str) -> None:
    """Handle one event inside GitHub Actions, with no server or database.

    Reads GITHUB_EVENT_NAME, GITHUB_EVENT_PATH and GITHUB_TOKEN. The verdict goes to the
    release-notes check, so a missing label exits with 0. It exits with 1 only on a
    `pull_request` event whose token may not write that check.

    Example: labelbot run
    """
    from labelbot.github.client import Repo
    from labelbot.jobs.inline import Inline
    from labelbot.web.workflow_event import read_event

    event = read_event(os.environ)
    if not user_token():
        raise UsageError(
            "GITHUB_TOKEN is not set. Give the step `GITHUB_TOKEN: ${{ github.token }}`."
        )
    slug = app_slug.strip() or ACTIONS_SLUG
    # Every workflow is github-actions, so that name is no way to address labelbot.
    identity = Identity(slug, alias="labelbot" if slug == ACTIONS_SLUG else None)
    jobs = event.jobs(identity)
    if not jobs or not (ref := jobs[0].repo):
        click.echo(f"This {event.name} event asks nothing of labelbot.")
        return
    if event.is_review_of_fork:
        _annotate("warning", "A review of a fork's PR has a read-only token. Use a comment.")
        return
    repo = Repo(user_client(), ref.full_name)
    inline = Inline(ref, repo, identity)
    try:
        inline.run(jobs)
    except Forbidden as error:
        if event.name != "pull_request":
            raise
        _annotate("warning", f"{error}. On pull_request_target, a fork's token may write too.")
        _stand_in_for_check(repo, jobs[0].number)
        return
    lines = [f"#{n}: {CHECK_NAME} is {run.conclusion}: {run.title}" for n, run in inline.checks()]
    click.echo("\n".join(lines) or f"Handled the {event.name} event.")


def _stand_in_for_check(repo: "Repo", number: int) -> None:
    """Give the verdict as the job's own summary and exit status."""
    from labelbot.tasks.pulls.dry_run import dry_run

    check = dry_run(repo, number)[1].check
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(f"### {check.title}\n\n{check.summary}\n")
    failed = check.conclusion is Conclusion.FAILURE
    _annotate("error" if failed else "notice", f"#{number}: {check.title}")
    if failed:
        raise SystemExit(1)


def _annotate(level: str, message: str) -> None:
    from labelbot.text.markdown import one_line

    click.echo(f"::{level}::{one_line(message).replace('%', '%25')}")
