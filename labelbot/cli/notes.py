"""`labelbot notes`: compile the release notes, and print or publish them."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from labelbot.cli.access import user_token
from labelbot.cli.notes_options import open_notes, range_among, release_options, say, tag_name
from labelbot.cli.options import EXISTING_FILE, FILE
from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.model.change import Release
    from labelbot.tasks.notes.gather import Notes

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
@click.option("--template", type=EXISTING_FILE, help="Render the JSON with this Jinja template.")
@click.option(
    "--area",
    "areas",
    metavar="AREA",
    multiple=True,
    help="Print only this area's changes; `none` gives those with no area. May be repeated.",
)
@click.option("-o", "--output", type=FILE, help="Write to this file, not to standard output.")
@click.option("--changelog", type=FILE, help="Add or replace this version's section in a file.")
@click.option(
    "--draft",
    metavar="TAG",
    callback=tag_name,
    help="Create or update the draft release for this tag. Hand edits survive.",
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
    _check_outputs(form, template, output, changelog)
    if areas and (changelog or draft):
        raise UsageError("--area gives a part of the notes; --changelog and --draft need them all.")
    if draft and (options["offline"] or not user_token()):
        raise UsageError("--draft needs a token in GH_TOKEN, and cannot go with --offline.")
    if draft and options["tag"] not in (None, draft):
        raise UsageError("--tag and --draft name two different releases.")
    options["tag"] = options["tag"] or draft
    click.get_current_context().with_resource(_no_collection())
    notes = open_notes(range_among(arguments, options), **options)
    release = _share(notes, areas)

    if output or form or template or not (changelog or draft):
        form = form or _FORMATS.get(output.suffix.lower() if output else "", "markdown")
        _write(_render(release, notes, form, template), output, form == "csv" and not template)
    _publish(notes, changelog, draft)
    _report(release, notes, strict)


def _check_outputs(
    form: str | None, template: Path | None, output: Path | None, changelog: Path | None
) -> None:
    if form and template:
        raise UsageError("--template is a format of its own, so it cannot go with --format.")
    if output and changelog and output.resolve() == changelog.resolve():
        raise UsageError(f"-o would overwrite all of {changelog}. Give --changelog alone.")
    if output and output.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise UsageError("For a spreadsheet, give -o a name that ends in .csv.")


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


def _render(release: "Release", notes: "Notes", form: str, template: Path | None) -> str:
    if template:
        from labelbot.notes.json_format import release_data
        from labelbot.notes.template import render_template
        from labelbot.tasks.files import read_text

        data = release_data(release, notes.config)
        return render_template(read_text(template), str(template), data)
    if form == "json":
        from labelbot.notes.json_format import render_json

        return render_json(release, notes.config)
    if form == "csv":
        from labelbot.notes.csv_format import render_csv

        return render_csv(release, notes.release)
    from labelbot.notes.markdown import render

    return render(release, notes.config)


def _write(text: str, output: Path | None, for_spreadsheet: bool) -> None:
    from labelbot.tasks.files import write_text

    if output and str(output) != "-":
        # Without the mark, Excel reads UTF-8 as its own code page.
        write_text(output, f"\ufeff{text}" if for_spreadsheet and not text.isascii() else text)
        say(f"Wrote {output}.")
        return
    try:
        click.echo(text.encode(errors="replace"), nl=False)
    except BrokenPipeError:
        raise  # The reader has had enough, and click ends quietly.
    except OSError as error:
        raise UsageError(f"Could not write the notes: {error.strerror}.") from None


def _report(release: "Release", notes: "Notes", strict: bool) -> None:
    from labelbot.notes import summary

    for warning in summary.warnings(release, notes.file.overrides):
        say(f"Warning: {warning}")
    say("\n".join(summary.summary(release)))
    if strict and (failure := summary.uncategorized(release)):
        say(f"Error: {failure}")
        raise SystemExit(1)


def _publish(notes: "Notes", changelog: Path | None, draft: str | None) -> None:
    if changelog:
        from labelbot.tasks.notes.files import write_changelog

        changed = write_changelog(changelog, notes.release, notes.config)
        say(f"Updated {changelog}." if changed else f"{changelog} is up to date.")
    if draft:
        from labelbot.tasks.notes.draft import update_draft

        if not notes.repo:
            raise UsageError("--draft needs to know the repository. Give --repo OWNER/NAME.")
        say("\n".join(update_draft(notes.repo, draft, notes.release, notes.config).messages))
