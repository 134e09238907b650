"""What `desk` and `setup` share: a page that only this machine can reach."""

import os
import socket

import click

from labelbot.cli.options import Command
from labelbot.model.errors import UsageError

_PORT = click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=0,
    help="The local page's port. By default, any that is free.",
)
_NO_BROWSER = click.option("--no-browser", is_flag=True, help="Only print the page's address.")


def page_options(command: Command) -> Command:
    return _PORT(_NO_BROWSER(command))


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UsageError(f"Could not listen on port {port}: {cause}. Try another --port.") from None


def show(url: str, no_browser: bool) -> None:
    click.echo(url)
    if not no_browser:
        click.launch(url)
