"""The `packages` list: the parts of a repository that have tags of their own."""

from dataclasses import dataclass
from typing import Annotated

from labelbot.config.options import REQUIRED, Text, not_blank, option


def _in_repository(value: str) -> None:
    not_blank(value)
    if ".." in value.replace("\\", "/").split("/"):
        raise ValueError("must lie within the repository, so it cannot hold `..`")


Path = Annotated[str, _in_repository]


@dataclass(frozen=True)
class PackageConfig:
    """One item of `packages`."""

    name: Text = option(REQUIRED, "What `--package` calls it.")
    path: Path = option(REQUIRED, "Its folder, from the top of the repository. `.` is the top.")
    tag_prefix: str | None = option(
        None,
        "What its tags have before the numbers, such as `parser-v`. By default, as in the tags "
        "that are named after it.",
    )
    changelog: Path | None = option(
        None, "Its changelog, from the top of the repository. By default, the one in its folder."
    )


def check_distinct(packages: tuple[PackageConfig, ...]) -> None:
    """Refuse two packages that a name or a tag could not tell apart."""
    names = [package.name.casefold() for package in packages]
    prefixes = [package.tag_prefix for package in packages if package.tag_prefix is not None]
    for key, values in (("name", names), ("tag_prefix", prefixes)):
        if twice := [value for value in values if values.count(value) > 1]:
            raise ValueError(f"two packages have the {key} {twice[0]!r}")
