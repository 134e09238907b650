"""`labelbot diff`: where a diff or a PR went."""

import json
import os
from pathlib import Path

import click

from labelbot.cli.access import user_client, user_token
from labelbot.cli.notes_options import EXISTING_FILE, repository_name, say


@click.command("diff")
@click.argument("name", metavar="DIFF_OR_PR")
@click.option(
    "--repo",
    metavar="OWNER/NAME",
    callback=repository_name,
    help="The repository on GitHub. By default, the clone's remote.",
)
@click.option(
    "--clone",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A clone, which may be bare. By default, the current directory.",
)
@click.option("--offline", is_flag=True, help="Make no request to GitHub.")
@click.option("--config", type=EXISTING_FILE, help="Use this config, not the repository's.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def command(
    name: str, repo: str | None, clone: Path | None, offline: bool, config: Path | None, form: str
) -> None:
    """Show a diff's PR, commit, labels and first release.

    The answer comes from the clone, and from the server's database if DATABASE_URL is set. With a
    token in GH_TOKEN, labels are read from GitHub. Exits with 1 if nothing is found.

    Example: labelbot diff D82987410
    """
    from labelbot.diffs.findings import findings_json, findings_text
    from labelbot.tasks.diffs.answer import Sources, answer

    client = user_client() if not offline and user_token() else None
    found = answer(name, Sources(clone, repo, config, os.environ.get("DATABASE_URL"), client))
    for warning in found.warnings:
        say(f"Warning: {warning}")
    if form == "json":
        click.echo(json.dumps(findings_json(found.repo, found.findings, found.warnings), indent=2))
    else:
        click.echo(findings_text(found.findings, found.knows_releases))
