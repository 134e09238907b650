"""The outputs of `labelbot notes`: the notes themselves, the changelog and the draft."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from labelbot.cli.notes_options import say
from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.model.change import Release
    from labelbot.tasks.drafts.asked import ReadFrom
    from labelbot.tasks.notes.changelog import ChangelogWrite
    from labelbot.tasks.notes.gather import Notes
    from labelbot.tasks.notes.outputs import Inputs


def render_notes(release: "Release", notes: "Notes", form: str | None) -> str:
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


def write_notes(text: str, output: Path | None, for_spreadsheet: bool) -> None:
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


def check_changelog(changelog: Path, notes: "Notes", inputs: "Inputs") -> "ChangelogWrite":
    from labelbot.tasks.notes.changelog import plan_changelog

    inputs.refuse_overwriting(changelog, "--changelog")
    return plan_changelog(changelog, notes.release, notes.config)


def write_draft(notes: "Notes", tag: str, dry_run: bool, read_from: "ReadFrom | None") -> None:
    from labelbot.tasks.drafts.asked import plan_draft

    if not notes.repo:
        raise UsageError("--draft needs to know the repository. Give --repo OWNER/NAME.")
    planned = plan_draft(notes.repo, tag, notes.release, notes.config, read_from=read_from)
    if not dry_run:
        say("\n".join(planned.write(notes.repo).messages))
        return
    write_notes(planned.difference(), None, for_spreadsheet=False)
    done = f"Would {'update' if planned.old else 'create'} the draft {tag}."
    say("\n".join([done if planned.changes else f"The draft {tag} is current.", *planned.remarks]))


def tell_dry_run(notes: "Notes", output: Path | None, planned: "ChangelogWrite | None") -> None:
    if notes.file.staged:
        say(f"Would save the spreadsheet's edits in {notes.file.path}.")
    if output:
        say(f"Would write {output}.")
    if planned:
        write_notes(planned.difference(), None, for_spreadsheet=False)
        done = (
            f"Would update {planned.path}." if planned.changes else f"{planned.path} is up to date."
        )
        say("\n".join([done, *planned.remarks]))
