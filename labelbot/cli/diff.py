"""`labelbot diff`: where a diff or a PR went."""

import json
import os
from pathlib import Path

import click

from labelbot.cli.access import user_client, user_token
from labelbot.cli.options import clone_option, config_option, offline_option, repo_option


@click.command("diff")
@click.argument("name", metavar="DIFF_OR_PR")
@repo_option()
@clone_option
@offline_option
@config_option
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
        click.echo(f"Warning: {warning}", err=True)
    if form == "json":
        click.echo(json.dumps(findings_json(found.repo, found.findings, found.warnings), indent=2))
    else:
        click.echo(findings_text(found.findings, found.knows_releases))
