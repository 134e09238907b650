"""The options that several commands have."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_REPOSITORY = re.compile(r"(?:https?://[^/]+/)?([\w.-]+/[\w.-]+?)(?:\.git)?/?", re.ASCII)

Command = TypeVar("Command", bound=Callable[..., Any])

clone_option = click.option(
    "--clone",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A clone, which may be bare. By default, the current directory.",
)
offline_option = click.option("--offline", is_flag=True, help="Make no request to GitHub.")
config_option = click.option(
    "--config", type=EXISTING_FILE, help="Use this config, not the repository's."
)


def repo_option(
    help: str = "The repository on GitHub. By default, the clone's remote.",
) -> Callable[[Command], Command]:
    return click.option("--repo", metavar="OWNER/NAME", callback=_repository_name, help=help)


def _repository_name(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if not (match := _REPOSITORY.fullmatch(value.strip())):
        raise click.BadParameter("must be OWNER/NAME, such as pytorch/executorch.")
    return match[1]
