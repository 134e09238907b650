"""The `labelbot` command: finds a subcommand's file, and turns expected failures into messages."""

from importlib import import_module
from typing import Any

import click

from labelbot import __version__
from labelbot.model.errors import LabelbotError

COMMANDS = (
    *("notes", "why", "picks", "released", "desk", "diff", "check", "excerpt"),
    *("init", "config", "setup", "doctor"),
    *("serve", "worker", "migrate", "jobs", "run"),
)


class _Labelbot(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"labelbot.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except LabelbotError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(error.exit_status)


@click.group(cls=_Labelbot, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="labelbot")
def main() -> None:
    """Gate pull requests on a release-notes label, and compile the notes.

    Example: labelbot notes v1.0.0..v1.1.0
    """
