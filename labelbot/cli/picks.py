"""`labelbot picks`: compare a release branch with trunk."""

from pathlib import Path

import click

from labelbot.cli.notes_options import notes_request, say
from labelbot.cli.notes_output import write_notes
from labelbot.cli.options import clone_option, config_option, offline_option, repo_option


@click.command("picks")
@click.argument("branch")
@click.option(
    "--trunk", metavar="REF", help="What to compare it with. By default, the default branch."
)
@repo_option()
@clone_option
@offline_option
@config_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "json"], case_sensitive=False),
    default="text",
    help="By default text. The Markdown suits a tracking issue.",
)
def command(
    branch: str,
    trunk: str | None,
    repo: str | None,
    clone: Path | None,
    offline: bool,
    config: Path | None,
    form: str,
) -> None:
    """Show which of trunk's changes a release branch has, which it lacks, and which it alone has.

    What needs action comes first: missing fixes and what a label or a milestone asked for, with
    their `git cherry-pick` commands; changes that the next release may lose; and picks that trunk
    has since reverted.

    \b
    Example: labelbot picks release/1.1
             labelbot picks v1.0.1 --trunk v1.1.0 --format markdown
    """
    from labelbot.picks import report
    from labelbot.tasks.notes.picks import compare

    with notes_request(None, offline, repo=repo, clone=clone, config=config) as request:
        comparison = compare(request, branch, trunk)
    render = {"text": report.render_text, "markdown": report.render_markdown}
    text = render.get(form, report.render_json)(comparison)
    write_notes(text, None, for_spreadsheet=False)
    if form == "markdown" and len(text) > report.MAX_ISSUE:
        say(f"Warning: GitHub allows an issue {report.MAX_ISSUE:,} characters, and this has more.")
