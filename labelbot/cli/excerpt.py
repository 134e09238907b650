"""`labelbot excerpt`: the lines of a log that the CI summary would quote."""

from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from labelbot.cli.options import EXISTING_FILE
from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.config.ci import LogsConfig


@click.command("excerpt")
@click.argument("logfile", type=click.File("rb"))
@click.option(
    "--config",
    type=EXISTING_FILE,
    help="Take `ci.logs` from this config, not from the current repository's.",
)
def command(logfile: BinaryIO, config: Path | None) -> None:
    """Print the lines of a CI log that show why the job failed.

    At most five are printed, each as LINE_NUMBER: text. Standard error tells whether they are
    specific enough to be compared with another job's. LOGFILE may be - for standard input.

    Example: gh run view --job 123 --log | labelbot excerpt -
    """
    from labelbot.ci.blocks import BLOCK_BYTES
    from labelbot.ci.excerpts import excerpt_of
    from labelbot.ci.rules import own_rules

    rules = own_rules(_logs_config(config))
    start = logfile.read(BLOCK_BYTES)
    if b"\0" in start[:16]:
        raise UsageError("The log is not UTF-8 text. Unpack it, or save it as UTF-8.")
    if b"\r" in start and b"\n" not in start:
        raise UsageError("The log's lines end in CR alone. Save it with LF or CRLF line ends.")
    excerpt = excerpt_of(chain([start], iter(partial(logfile.read, BLOCK_BYTES), b"")), rules)
    for line in excerpt.lines:
        click.echo(f"{line.number}: {line.text}".encode())
    if excerpt.infrastructure:
        click.echo("An infrastructure failure: the job would be called flaky.", err=True)
    elif excerpt.signature:
        click.echo("A specific failure: it can be compared with trunk.", err=True)
    else:
        click.echo("Not specific enough to compare with trunk; see `ci.logs.failures`.", err=True)


def _logs_config(path: Path | None) -> "LogsConfig":
    from labelbot.config.sources import File, assemble, find
    from labelbot.git.clone import Clone
    from labelbot.tasks.files import read_config

    file: File | None = None
    if path:
        file = read_config(path)
    elif clone := Clone.find(Path.cwd()):
        file = find(clone.read_file)
    return assemble(file, lambda _: None).config.ci.logs
