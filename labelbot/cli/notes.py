"""`labelbot notes`: compile the release notes, and print or publish them."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from labelbot.cli.access import user_token
from labelbot.cli.notes_options import open_notes, range_among, release_options, say, tag_name
from labelbot.cli.notes_output import (
    check_changelog,
    render_notes,
    tell_dry_run,
    write_draft,
    write_notes,
)
from labelbot.cli.options import EXISTING_FILE, FILE
from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.model.change import Release
    from labelbot.tasks.drafts.asked import ReadFrom
    from labelbot.tasks.notes.gather import Notes

_OWN_CHANGELOG = Path("(default)")
_FORMATS = {".json": "json", ".csv": "csv"}


@click.command("notes")
@click.argument("arguments", metavar="[OLD..NEW]", nargs=-1)
@release_options
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "json", "csv"], case_sensitive=False),
    help="By default Markdown, or what the name given to -o ends in.",
)
@click.option(
    "--template",
    type=EXISTING_FILE,
    help="Shape the notes, the changelog and the draft with this Jinja template.",
)
@click.option(
    "--area",
    "areas",
    metavar="AREA",
    multiple=True,
    help="Print only this area's changes; `none` gives those with no area. May be repeated.",
)
@click.option("-o", "--output", type=FILE, help="Write to this file, not to standard output.")
@click.option(
    "--changelog",
    metavar="[FILE]",
    type=FILE,
    is_flag=False,
    flag_value=_OWN_CHANGELOG,
    help="Write this version's section into a file, in that file's own form. "
    "By default, the package's or the project's changelog.",
)
@click.option(
    "--draft",
    metavar="TAG",
    callback=tag_name,
    help="Create or update the draft release for this tag. Hand edits survive.",
)
@click.option(
    "--dry-run",
    is_flag=True,
    help="Write nothing, and show what would change.",
)
@click.option("--strict", is_flag=True, help="Exit with 1 while any change is uncategorized.")
def command(
    arguments: tuple[str, ...],
    form: str | None,
    template: Path | None,
    areas: tuple[str, ...],
    output: Path | None,
    changelog: Path | None,
    draft: str | None,
    dry_run: bool,
    strict: bool,
    **options: Any,
) -> None:
    """Compile the release notes for the commits between OLD and NEW.

    NEW defaults to HEAD, and OLD to the release before it. The notes go to standard output, and
    the summary to standard error.

    \b
    Example: labelbot notes v1.0.0..v1.1.0
             labelbot notes --tag v1.2.0 --changelog CHANGELOG.md
             labelbot notes --area cuda -o cuda.csv
    """
    _check_usage(form, template, output, bool(changelog or draft), areas, dry_run)
    _check_targets(changelog, draft, options)
    options["tag"] = options["tag"] or draft
    click.get_current_context().with_resource(_no_collection())
    given = range_among(arguments, options)
    notes = open_notes(given, saves_edits=False, **options)
    from labelbot.tasks.notes.outputs import Inputs, check_output, with_template

    if changelog == _OWN_CHANGELOG:
        from labelbot.tasks.notes.changelog import own_changelog

        changelog = own_changelog(options["clone"], notes.release)
    if template:
        notes.config = with_template(notes.config, template)
    release = _share(notes, areas)

    # All is rendered and checked before anything is written.
    text = None
    is_wanted = output or form or not (changelog or draft)
    output = None if str(output) == "-" else output
    if is_wanted:
        form = form or _FORMATS.get(output.suffix.lower() if output and not template else "")
        text = render_notes(release, notes, form)
    inputs = Inputs(notes.file.path, options["load"], options["config"], template)
    if output:
        check_output(output, form or "markdown", bool(areas), inputs, changelog)
    planned = check_changelog(changelog, notes, inputs) if changelog else None
    if draft:
        write_draft(notes, draft, dry_run, _later_start(given, options))
    if dry_run:
        tell_dry_run(notes, output, planned)
    else:
        notes.file.save_staged(say)
        if text is not None:
            write_notes(text, output, for_spreadsheet=form == "csv")
        if planned:
            say("\n".join(planned.write()))
    _report(release, notes, strict)


def _check_usage(
    form: str | None,
    template: Path | None,
    output: Path | None,
    publishes: bool,
    areas: tuple[str, ...],
    dry_run: bool,
) -> None:
    if form and template:
        raise UsageError("--template is a format of its own, so it cannot go with --format.")
    if output and output.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise UsageError("For a spreadsheet, give -o a name that ends in .csv.")
    if areas and publishes:
        raise UsageError("--area gives a part of the notes; --changelog and --draft need them all.")
    if dry_run and not publishes:
        raise UsageError("--dry-run shows what --changelog or --draft would do. Give one of them.")


def _check_targets(changelog: Path | None, draft: str | None, options: dict[str, Any]) -> None:
    if changelog and re.fullmatch(r"[^.].*\.\.[^/\\]*", changelog.name):
        raise UsageError(f"--changelog took {changelog} for its file. Give the range before it.")
    if draft and (options["offline"] or not user_token()):
        raise UsageError("--draft needs a token in GH_TOKEN, and cannot go with --offline.")
    if draft and options["tag"] not in (None, draft):
        raise UsageError("--tag and --draft name two different releases.")


def _later_start(given: str | None, options: dict[str, Any]) -> "ReadFrom | None":
    """Return a way to read the release from another start, unless the user has chosen that."""
    old, _, new = (given or "").rpartition("..")
    if old or options["load"]:
        return None

    def read_from(start: str) -> "Release":
        with redirect_stderr(StringIO()):  # The first reading has said all that this would.
            return open_notes(f"{start}..{new}", saves_edits=False, **options).release

    return read_from


@contextmanager
def _no_collection() -> Iterator[None]:
    """A release is many small objects with no cycles, which the collector would scan in vain."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _share(notes: "Notes", areas: tuple[str, ...]) -> "Release":
    if not areas:
        return notes.release
    from labelbot.notes.share import share

    return share(notes.release, notes.config, areas)


def _report(release: "Release", notes: "Notes", strict: bool) -> None:
    from labelbot.notes import summary
    from labelbot.notes.overrides import outside
    from labelbot.text.counts import first_few

    for warning in summary.warnings(release, notes.file.overrides):
        say(f"Warning: {warning}")
    say("\n".join(summary.summary(release)))
    if names := outside(notes.file.overrides, notes.release.changes):
        say(f"Overrides for changes outside this release have no effect: {first_few(names)}.")
    if strict and (failure := summary.uncategorized(release)):
        say(f"Error: {failure}")
        raise SystemExit(1)
