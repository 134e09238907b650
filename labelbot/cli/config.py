"""`labelbot config check`: validating a config before it is pushed."""

from pathlib import Path

import click

from labelbot.cli.options import EXISTING_FILE
from labelbot.config.sources import CONFIG_PATHS, assemble
from labelbot.model.errors import UsageError
from labelbot.tasks.files import read_config, tree_reader


@click.group("config")
def command() -> None:
    """Work with a repository's config.

    Example: labelbot config check
    """


@command.command()
@click.argument("file", required=False, type=EXISTING_FILE)
def check(file: Path | None) -> None:
    """Validate FILE, or else the .github/labelbot.yml of this work tree.

    Each problem is given with its line and key, and any problem exits with 2.

    Example: labelbot config check .github/labelbot.yml
    """
    file = file or _nearest_config()
    folder = file.resolve().parent
    root = folder.parent if folder.name == ".github" else Path.cwd()
    for warning in assemble(read_config(file), tree_reader(root)).warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(f"{file} is valid.")


def _nearest_config() -> Path:
    for levels in range(len(Path.cwd().parents) + 1):
        for name in CONFIG_PATHS:
            if (path := Path(*[".."] * levels, name)).is_file():
                return path
    raise UsageError(f"There is no {CONFIG_PATHS[0]} here. Name a file, or run `labelbot init`.")
