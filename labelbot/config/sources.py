"""Joining labelbot's own config file with the other tools' files that it understands."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.model.errors import ConfigError

CONFIG_PATHS = (".github/labelbot.yml", ".github/labelbot.yaml")
RELEASE_PATHS = (".github/release.yml", ".github/release.yaml")
TEMPLATE_PATHS = tuple(
    f"{folder}{name}.md"
    for folder in (".github/", "", "docs/")
    for name in ("pull_request_template", "PULL_REQUEST_TEMPLATE")
)

ReadFile = Callable[[str], str | None]


class File(NamedTuple):
    path: str
    text: str


class Assembled(NamedTuple):
    config: Config
    warnings: tuple[str, ...] = ()


def find(read: ReadFile, paths: tuple[str, ...] = CONFIG_PATHS) -> File | None:
    """Return the first of `paths` that exists."""
    for path in paths:
        if (text := read(path)) is not None:
            return File(path, text)
    return None


def assemble(own: File | None, read: ReadFile) -> Assembled:
    """Load our own file, if any, and the repository's other files that apply.

    A fault in our own file raises ConfigError. One in another tool's file is a warning.
    The parsers are imported only when there is a file to parse.
    """
    config = Config()
    warnings: list[str] = []
    if own:
        from labelbot.config.load import parse_config

        config = parse_config(own.text, own.path)
    try:
        if not config.notes.has_own_sections and (file := find(read, RELEASE_PATHS)):
            from labelbot.config.release_file import with_release_file

            config = with_release_file(config, file.text, file.path)
    except ConfigError as error:
        warnings += error.problems
    try:
        config = _with_labeler(_with_pull_template(config, read), read)
    except ConfigError as error:
        warnings += error.problems
    if path := config.notes.template:
        if (text := read(path)) is None:
            warnings.append(f"{path}: notes.template names this file, but it does not exist")
        config = replace(config, notes=replace(config.notes, template_text=text))
    return Assembled(config, tuple(warnings))


def _with_pull_template(config: Config, read: ReadFile) -> Config:
    """Add the PR template, where the config names parts of it as the place for notes."""
    own = config.wording
    if not own.sections and own.lines in ((), Config().wording.lines):
        return config
    file = find(read, TEMPLATE_PATHS)
    return replace(config, wording=replace(own, pull_template=file.text)) if file else config


def _with_labeler(config: Config, read: ReadFile) -> Config:
    path = config.rules.labeler
    if not path:
        return config
    from labelbot.config.labeler_file import with_labeler_file

    if (text := read(path)) is None:
        raise ConfigError(f"{path}: rules.labeler names this file, but it does not exist")
    return with_labeler_file(config, text, path)
