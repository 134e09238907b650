"""`labelbot excerpt`: the lines of a log that the CI summary would quote."""

from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

CHUNK_BYTES = 256 * 1024


@click.command("excerpt")
@click.argument("logfile", type=click.File("rb"))
def command(logfile: BinaryIO) -> None:
    """Print the lines of a CI log that show why the job failed."""
    from labelbot.ci.excerpts import excerpt_of

    for line in excerpt_of(iter(partial(logfile.read, CHUNK_BYTES), b"")).lines:
        click.echo(f"{line.number}: {line.text}")
