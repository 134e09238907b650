"""`labelbot released`: tell a release's PRs and issues that it has them."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

import click

from labelbot.cli.access import user_token
from labelbot.cli.notes_options import notes_request, say
from labelbot.cli.options import clone_option, config_option, repo_option
from labelbot.model.errors import GitHubError, UsageError

if TYPE_CHECKING:
    from labelbot.github.client import Repo
    from labelbot.tasks.marks.marker import Marker
    from labelbot.tasks.marks.plan import Marking


@click.command("released")
@click.argument("tag")
@repo_option()
@clone_option
@config_option
@click.option("--dry-run", is_flag=True, help="List what it would do, and write nothing.")
def command(
    tag: str, repo: str | None, clone: Path | None, config: Path | None, dry_run: bool
) -> None:
    """Tell each PR of a published release, and the issues that it closed, "Released in TAG".

    The config's `released` section chooses a comment, a label or both. Writes are paced to leave
    room under GitHub's limits, so a large release takes hours. It is safe to stop: the same command
    goes on where it was. Give OLD..TAG to choose the release before it.

    \b
    Example: labelbot released v1.1.0 --dry-run
    """
    from labelbot.marks import report
    from labelbot.tasks.marks.asked import plan_asked

    if not user_token():
        raise UsageError("Set GH_TOKEN to a token that may write to issues and pull requests.")
    with notes_request(tag, False, repo=repo, clone=clone, config=config) as request:
        on_github, marking = plan_asked(request)
    if not dry_run:
        write_marks(on_github, marking)
        return
    for mark in marking.due:
        click.echo(report.describe(mark))
    name = marking.publication.tag
    say(report.tally("Would mark", name, marking.due, marking.done, marking.locked))
    _marker(on_github, marking)


def write_marks(repo: "Repo", marking: "Marking", seconds: float = math.inf) -> int:
    """Write for at most so long, and say what was done. Return how many threads are left."""
    from labelbot.marks import report

    marker, tag = _marker(repo, marking), marking.publication.tag
    try:
        marker.run(seconds)
    finally:
        say(report.tally("Marked", tag, marker.written, marking.done, marker.locked))
        for number, refusal in marker.refused.items():
            say(f"Could not mark #{number}. {refusal}")
        if marker.left:
            say(f"{len(marker.left):,} left. `labelbot released {tag}` goes on from here.")
    if marker.refused and not (marker.left and marker.written):
        raise GitHubError(f"GitHub refused {len(marker.refused):,} of the marks.")
    return len(marker.left)


def _marker(repo: "Repo", marking: "Marking") -> "Marker":
    """Return what writes the marks, after saying how long that takes if it is long."""
    from labelbot.marks import report
    from labelbot.tasks.marks.marker import Marker

    marker = Marker(repo, marking, say, lambda mark: click.echo(report.describe(mark)))
    if (seconds := marker.estimate()) > 60:
        say(f"To stay within GitHub's limits, the marks take about {report.duration(seconds)}.")
    return marker
