"""`labelbot init`: a first config, from what a repository already has."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from labelbot.cli.access import user_client, user_token
from labelbot.cli.options import offline_option, repo_option
from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.git.clone import Clone
    from labelbot.github.client import Repo


@click.command("init")
@repo_option("The repository whose labels are read. By default, the clone's remote.")
@offline_option
@click.option(
    "--create-labels",
    is_flag=True,
    help="Create the labels that the config names and the repository lacks. Needs GH_TOKEN, "
    "and works with an existing config too.",
)
@click.option(
    "--workflow",
    is_flag=True,
    help="Also write the GitHub Actions workflows that run labelbot with no server. Works with "
    "an existing config too.",
)
@click.option(
    "--action",
    metavar="OWNER/REPO@REF",
    help="Where those workflows get labelbot. Without it, they hold a line to fill in.",
)
@click.option(
    "--releases",
    is_flag=True,
    help="Have those workflows keep draft releases and mark published ones too. A config that "
    "asks for either implies it.",
)
def command(
    repo: str | None,
    offline: bool,
    create_labels: bool,
    workflow: bool,
    action: str | None,
    releases: bool,
) -> None:
    """Write a first .github/labelbot.yml from what the repository has.

    Reads its labels, and release.yml, release-drafter.yml, labeler.yml and pytorch-probot.yml in
    .github. Proposes the areas of recent changes as labels with path rules. Says what it could not
    carry over, asks nothing, and never replaces a config.

    Example: labelbot init --create-labels
    """
    from labelbot.git.clone import Clone
    from labelbot.starter.workflows import ACTION
    from labelbot.tasks.init import initialize
    from labelbot.tasks.init_workflows import refuse_other_workflow, write_workflows
    from labelbot.text.markdown import one_line

    if action is not None and not (workflow and ACTION.fullmatch(action)):
        raise UsageError("--action goes with --workflow, and takes OWNER/REPO@REF.")
    if releases and not workflow:
        raise UsageError("--releases goes with --workflow.")
    clone = Clone.find(Path.cwd())
    if clone and clone.bare:
        raise UsageError("This is a bare repository. Run `labelbot init` in a work tree.")
    github = "--offline was given." if offline else _find_on_github(repo, clone)
    if create_labels and isinstance(github, str):
        raise UsageError(f"--create-labels needs GitHub. {github}")
    if create_labels and not user_token():
        raise UsageError("--create-labels needs a token with write access, in GH_TOKEN.")
    root = Path(os.path.relpath(clone.directory)) if clone else Path()
    if workflow:
        refuse_other_workflow(root)
    for line in initialize(root, github, create_labels, may_exist=workflow, releases=releases):
        click.echo(one_line(line))
    for line in write_workflows(root, action, github, releases) if workflow else ():
        click.echo(one_line(line))


def _find_on_github(name: str | None, clone: "Clone | None") -> "Repo | str":
    """Return the repository, or else why there is none."""
    from labelbot.github.client import DEFAULT_API_URL, Repo
    from labelbot.github.manifest import web_url

    client = user_client()
    if name:
        return Repo(client, name)
    remote = clone and clone.remote()
    if not remote:
        return "There is no remote on GitHub here; --repo OWNER/NAME names one."
    if client.api_url == DEFAULT_API_URL and remote.web_url != web_url(DEFAULT_API_URL):
        return f"The remote is on {remote.web_url}; for Enterprise Server, set GITHUB_API_URL."
    return Repo(client, remote.full_name)
