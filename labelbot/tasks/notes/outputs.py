"""Refusing an output that would destroy what a person wrote, before anything is written."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.config.sources import CONFIG_PATHS
from labelbot.model.errors import UsageError
from labelbot.tasks.files import check_writable, is_same_file, is_stream, read_bytes, read_text
from labelbot.tasks.notes.files import OVERRIDES_PATH, read_saved
from labelbot.text.counts import first_few


class Inputs(NamedTuple):
    """The files that a run reads."""

    overrides: Path
    loaded: Sequence[Path]
    config: Path | None
    template: Path | None

    def refuse_overwriting(self, path: Path, flag: str, spares_loaded: bool = False) -> None:
        usual = {OVERRIDES_PATH: "overrides"} | dict.fromkeys(CONFIG_PATHS, "config")
        named = [
            (self.overrides, "overrides"),
            (self.config, "config"),
            (self.template, "template"),
        ]
        named += [(path, what) for name, what in usual.items() if path.absolute().match(name)]
        named += [] if spares_loaded else [(each, "saved changes") for each in self.loaded]
        for other, what in named:
            if other and is_same_file(path, other):
                raise UsageError(f"{flag} would overwrite the {what} in {path}. Name another file.")


def with_template(config: Config, path: Path) -> Config:
    """Return the config with this template in place of its own, for every output."""
    text = read_text(path)
    notes = replace(
        config.notes, template=str(path), template_text=text, template_in_changelog=True
    )
    return replace(config, notes=notes)


def check_output(
    path: Path, form: str, is_share: bool, inputs: Inputs, changelog: Path | None
) -> None:
    """Check the file that `-o` names. One that was loaded may be refreshed, if nothing is lost."""
    check_writable(path)
    if changelog and is_same_file(path, changelog):
        raise UsageError(f"-o would overwrite all of {changelog}. Give --changelog alone.")
    inputs.refuse_overwriting(path, "-o", spares_loaded=True)
    if not path.exists() or is_stream(path):
        return
    from labelbot.notes.overwriting import lost_by_saving, releases_in

    if any(is_same_file(path, each) for each in inputs.loaded):
        lost = "the changes of other areas" if is_share else None
        if lost := lost or lost_by_saving(read_saved(path), str(path), form):
            raise UsageError(f"-o would overwrite {path}, and lose {lost}. Name another file.")
    elif len(releases := releases_in(read_bytes(path).decode(errors="replace"), path.name)) > 1:
        raise UsageError(
            f"-o would overwrite the notes of {first_few(releases)} in {path}. "
            "To add a release to it, use --changelog."
        )
