"""`labelbot desk`: finish a release on a local page."""

from pathlib import Path
from typing import Any

import click

from labelbot.cli.loopback import listen, page_options, show
from labelbot.cli.notes_options import notes_request, range_among, release_options, say
from labelbot.cli.options import FILE


@click.command("desk")
@click.argument("arguments", metavar="[OLD..NEW]", nargs=-1)
@release_options
@click.option(
    "--changelog",
    type=FILE,
    help="The changelog that the page can write. By default, the package's or the project's.",
)
@page_options
def command(
    arguments: tuple[str, ...], changelog: Path | None, port: int, no_browser: bool, **options: Any
) -> None:
    """Sort, reword and publish a release's changes on a local page.

    Each decision is saved at once to the overrides file, which `labelbot notes` reads too.

    \b
    Example: labelbot desk
             labelbot desk v1.0.0..release/1.1 --tag v1.1.0
    """
    from labelbot.desk.server import open_desk
    from labelbot.notes.summary import summary
    from labelbot.tasks.notes.changelog import own_changelog
    from labelbot.tasks.notes.gather import gather
    from labelbot.tasks.notes.origin import open_origin

    range = range_among(arguments, options)
    with listen(port) as listener:  # First, because history may take a minute to read.
        options["suggest"] = False  # The desk makes its own.
        # Saved changes say whether their end is a tag, which --tag must not be taken to confirm.
        version = options.pop("tag") if options["load"] else None
        with notes_request(range, **options) as request, open_origin(request) as origin:
            notes = gather(request, origin)
        notes.file.save_staged(say)
        changelog = changelog or own_changelog(options["clone"], notes.release)
        desk = open_desk(notes, listener, changelog, say, clone=origin.clone, version=version)
    say(summary(notes.release)[0])
    say(f"Decisions are saved to {notes.file.path}. Press Ctrl+C to stop. The desk is at:")
    show(desk.url, no_browser)
    desk.serve()
