"""`labelbot why`: explain the verdict on one pull request or commit."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from labelbot.cli.notes_options import open_notes, release_options, say
from labelbot.model.errors import LabelbotError

if TYPE_CHECKING:
    from labelbot.model.change import Release


@click.command("why")
@click.argument("subject", metavar="NUMBER|SHA")
@click.argument("range", metavar="[OLD..NEW]", required=False)
@release_options
def command(subject: str, range: str | None, **options: Any) -> None:
    """Explain why a PR or a commit is in the release notes, or is not.

    The range is chosen as `labelbot notes` chooses it. If you give none and the change is not in
    that one, the first release that holds it is explained. Exits with 1 if it is not found.

    \b
    Example: labelbot why 14574 v1.0.1..v1.1.0
    """
    from labelbot.history.explanation import changes_of, explain, read_subject, refuse_foreign

    wanted = read_subject(subject)
    name = f"#{wanted}" if isinstance(wanted, int) else wanted
    notes = open_notes(range, **options)
    release = notes.release
    refuse_foreign(subject, release.repository)
    if not changes_of(wanted, release):
        missing = f"{name} is not in {_span(release)}.{_other_packages(release)}"
        if _has_override(str(wanted), notes.file.overrides):
            missing += f" Its override in {notes.file.path} has no effect there."
        tag = None if options["load"] else _first_release(wanted, release, options["clone"])
        if not tag or range or options["tag"] or tag == release.new:
            raise LabelbotError(
                f"{missing} The first release to hold it is {tag}." if tag else missing
            )
        say(f"{missing} Looking in {tag}, the first release to hold it.")
        release = open_notes(tag, **options).release
    if not (changes := changes_of(wanted, release)):
        raise LabelbotError(f"{name} is not in {_span(release)}.{_other_packages(release)}")
    click.echo(f"In {_span(release)}:\n")
    click.echo("\n\n".join(explain(change, release) for change in changes))


def _has_override(subject: str, keys: Iterable[str]) -> bool:
    """A commit may be named by a longer or a shorter start of its id."""
    if subject.isdecimal():
        return subject in keys
    return any(not k.isdecimal() and (k.startswith(subject) or subject.startswith(k)) for k in keys)


def _span(release: "Release") -> str:
    return "..".join(filter(None, (release.old, release.new))) or "the saved changes"


def _other_packages(release: "Release") -> str:
    package = release.package
    if not package or not (package.folder or package.without):
        return ""
    return f" Only the package {package.name} was read; --package names another."


def _first_release(wanted: int | str, release: "Release", directory: Path | None) -> str | None:
    from labelbot.git.clone import Clone
    from labelbot.tasks.history.search import first_release

    try:
        clone = Clone.find(directory or Path.cwd())
        # The notes may be those of another repository than the one that we are standing in.
        if not clone or clone.shallow or not release.head or not clone.has(release.head):
            return None
        prefix = release.package.tag_prefix if release.package else ""
        return first_release(clone, wanted, release.repository, prefix)
    except LabelbotError:  # This is only a hint, and the notes may have needed no clone.
        return None
