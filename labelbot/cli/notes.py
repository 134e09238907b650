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
    from labelbot.tasks.notes.changelog import ChangelogWrite
    from labelbot.tasks.notes.gather import Notes
    from labelbot.tasks.notes.outputs import Inputs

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
    type=FILE,
    help="Write this version's section into a file, in that file's own form.",
)
@click.option(
    "--draft",
    metavar="TAG",
    callback=tag_name,
    help="Create or update the draft release for this tag. Hand edits survive.",
)
@click.option(
    "--dry-run", is_flag=True, help="Write nothing, and show how the changelog would change."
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
    if draft and (options["offline"] or not user_token()):
        raise UsageError("--draft needs a token in GH_TOKEN, and cannot go with --offline.")
    if draft and options["tag"] not in (None, draft):
        raise UsageError("--tag and --draft name two different releases.")
    options["tag"] = options["tag"] or draft
    click.get_current_context().with_resource(_no_collection())
    notes = open_notes(range_among(arguments, options), saves_edits=False, **options)
    from labelbot.tasks.notes.outputs import Inputs, check_output, with_template

    if template:
        notes.config = with_template(notes.config, template)
    release = _share(notes, areas)

    # All is rendered and checked before anything is written.
    text = None
    is_wanted = output or form or not (changelog or draft)
    output = None if str(output) == "-" else output
    if is_wanted:
        form = form or _FORMATS.get(output.suffix.lower() if output and not template else "")
        text = _render(release, notes, form)
    inputs = Inputs(notes.file.path, options["load"], options["config"], template)
    if output:
        check_output(output, form or "markdown", bool(areas), inputs, changelog)
    planned = _plan(changelog, notes, inputs) if changelog else None
    if draft:
        _draft(notes, draft, dry_run)
    if dry_run:
        _foretell(notes, output, planned)
    else:
        notes.file.save_staged(say)
        if text is not None:
            _write(text, output, for_spreadsheet=form == "csv")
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


def _render(release: "Release", notes: "Notes", form: str | None) -> str:
    if form == "json":
        from labelbot.notes.json_format import render_json

        return render_json(release, notes.config)
    if form == "csv":
        from labelbot.notes.csv_format import render_csv

        return render_csv(release, notes.release)
    if notes.config.notes.template:
        from labelbot.notes.template import templated

        return templated(release, notes.config) or ""
    from labelbot.notes.markdown import render

    return render(release, notes.config)


def _write(text: str, output: Path | None, for_spreadsheet: bool) -> None:
    from labelbot.tasks.files import write_text

    if output:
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


def _plan(changelog: Path, notes: "Notes", inputs: "Inputs") -> "ChangelogWrite":
    from labelbot.tasks.notes.changelog import plan_changelog

    inputs.refuse_overwriting(changelog, "--changelog")
    return plan_changelog(changelog, notes.release, notes.config)


def _draft(notes: "Notes", tag: str, dry_run: bool) -> None:
    from labelbot.tasks.notes.draft import update_draft

    if not notes.repo:
        raise UsageError("--draft needs to know the repository. Give --repo OWNER/NAME.")
    if dry_run:
        say(f"Would create or update the draft {tag}.")
        return
    say("\n".join(update_draft(notes.repo, tag, notes.release, notes.config).messages))


def _foretell(notes: "Notes", output: Path | None, planned: "ChangelogWrite | None") -> None:
    if notes.file.staged:
        say(f"Would save the spreadsheet's edits in {notes.file.path}.")
    if output:
        say(f"Would write {output}.")
    if planned:
        _write(planned.difference(), None, for_spreadsheet=False)
        done = (
            f"Would update {planned.path}." if planned.changes else f"{planned.path} is up to date."
        )
        say("\n".join([done, *planned.remarks]))
