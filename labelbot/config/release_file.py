"""GitHub's own `.github/release.yml`, read as sections and exclusions of the notes."""

from dataclasses import dataclass, replace
from typing import Any

from labelbot.config.notes import Exclusion, Section
from labelbot.config.options import REQUIRED, option
from labelbot.config.root import Config
from labelbot.model.errors import ConfigError

_KEYS = {"changelog", "exclude", "categories", "title", "labels", "authors"}


@dataclass(frozen=True)
class _Changelog:
    """The keys under `changelog`."""

    exclude: Exclusion = option(Exclusion(), "What is left out.")
    categories: tuple[Section, ...] = option((), "The sections, in order.")


@dataclass(frozen=True)
class _ReleaseFile:
    """The keys at the top of the file."""

    changelog: _Changelog = option(REQUIRED, "Everything that GitHub reads.")


def with_release_file(config: Config, text: str, path: str) -> Config:
    """Add the file's categories and exclusions to the config. Raises ConfigError."""
    if "changelog" not in text:  # Other tools use this path too.
        raise ConfigError(f"{path}:1: has no `changelog` key, so it is not GitHub's release file")
    from labelbot.config.document import read_yaml
    from labelbot.config.load import load

    document = read_yaml(text, path)
    changelog = load(_ReleaseFile, replace(document, data=_known(document.data))).changelog
    own = config.notes.exclude
    notes = replace(
        config.notes,
        sections=changelog.categories,
        release_file=path if changelog.categories else None,
        exclude=Exclusion(
            labels=own.labels + changelog.exclude.labels,
            authors=own.authors + changelog.exclude.authors,
        ),
    )
    return replace(config, notes=notes)


def _known(data: Any) -> Any:
    """Drop keys that mean nothing to us: the file is GitHub's, and may gain some."""
    if isinstance(data, dict):
        return {key: _known(value) for key, value in data.items() if key in _KEYS}
    return [_known(item) for item in data] if isinstance(data, list) else data
