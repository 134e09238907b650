"""The options that say which release is meant, which `notes`, `why` and `desk` share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from labelbot.cli.access import user_client, user_token
from labelbot.cli.options import (
    EXISTING_FILE,
    FILE,
    Command,
    clone_option,
    config_option,
    offline_option,
    repo_option,
)
from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.tasks.notes.gather import Notes
    from labelbot.tasks.notes.origin import NotesRequest


def tag_name(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    from labelbot.notes.version import is_tag_name

    if not is_tag_name(value):
        raise click.BadParameter("must be a name that git allows for a tag, such as v1.2.0.")
    return value


_OPTIONS = (
    repo_option(),
    clone_option,
    offline_option,
    click.option(
        "--load",
        multiple=True,
        type=EXISTING_FILE,
        help="Start from saved JSON or CSV, not from history. Edited cells become overrides. "
        "Repeat it to merge files.",
    ),
    click.option(
        "--tag", metavar="NAME", callback=tag_name, help="Name a release that is not tagged yet."
    ),
    click.option(
        "--path",
        "paths",
        metavar="PATH",
        multiple=True,
        help="Keep only the changes that touch this folder or file. May be repeated.",
    ),
    click.option(
        "--package",
        metavar="NAME",
        help="In a monorepo, the package to release. By default, the one that the tag belongs to.",
    ),
    config_option,
    click.option(
        "--overrides",
        type=FILE,
        help="Where decisions are kept. By default, .github/labelbot-overrides.toml.",
    ),
    click.option(
        "--guess/--no-guess",
        default=None,
        help="Guess where unplaced changes belong, or leave them under Uncategorized. "
        "By default, as the config's `notes.guess` says, which is to guess.",
    ),
    click.option("--suggest", is_flag=True, help="Suggest labels for changes that lack them."),
)


def release_options(command: Command) -> Command:
    """Add the options whose values `open_notes` takes."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def range_among(arguments: tuple[str, ...], options: dict[str, Any]) -> str | None:
    """Return the range, and move files to `--load`: a shell spreads `--load *.csv` over both."""
    files = [word for word in arguments if options["load"] and _names_a_file(word)]
    options["load"] += tuple(map(Path, files))
    ranges = [word for word in arguments if word not in files]
    if len(ranges) > 1:
        raise UsageError(f"Give one range, as in {ranges[0]}..{ranges[1]}.")
    return ranges[0] if ranges else None


def _names_a_file(word: str) -> bool:
    return Path(word).suffix.lower() in (".json", ".csv") or Path(word).is_file()


def open_notes(
    range: str | None, *, offline: bool, saves_edits: bool = True, **options: Any
) -> "Notes":
    from labelbot.tasks.notes.origin import open_origin

    with notes_request(range, offline, **options) as request, open_origin(request) as origin:
        # Slow to import, so git is started first.
        from labelbot.tasks.notes.gather import gather

        notes = gather(request, origin)
    if saves_edits:
        notes.file.save_staged(say)
    return notes


@contextmanager
def notes_request(range: str | None, offline: bool, **options: Any) -> Iterator["NotesRequest"]:
    """Add the user's token to the options, and a progress bar for as long as this is open."""
    from labelbot.tasks.notes.origin import NotesRequest

    client = user_client() if not offline and user_token() else None
    if not (client or offline or options.get("load")):
        say("No token is in GH_TOKEN or GITHUB_TOKEN, so this runs offline, without PRs' labels.")
    with _progress_bar(wanted=bool(client) and sys.stderr.isatty()) as progress:
        yield NotesRequest(range=range, client=client, say=say, progress=progress, **options)


def say(message: str) -> None:
    print(message, file=sys.stderr)  # A progress bar redirects this, but not click's own stream.


@contextmanager
def _progress_bar(wanted: bool) -> Iterator[Callable[[str, int, int], None]]:
    if not wanted:
        yield lambda what, done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading history", total=None)
        yield lambda what, done, total: bar.update(
            task, description=what, completed=done, total=total, refresh=True
        )
