"""The `notes` section: how the release notes are laid out, and what they leave out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from labelbot.config.options import REQUIRED, Text, Wildcard, between, option
from labelbot.model.kinds import TopicKind
from labelbot.text.patterns import name_matches

ANYTHING = "*"


def _inside_repository(path: str) -> None:
    if not re.fullmatch(r"[^/\\:]+(?:/[^/\\:]+)*", path) or {"..", ".git"} & set(path.split("/")):
        raise ValueError("must be a path from the top of the repository, such as .github/notes.j2")


Count = Annotated[int, between(0, 100_000)]
RepositoryPath = Annotated[str, _inside_repository]


class Layout(StrEnum):
    TOPIC = "topic"
    AREA = "area"


@dataclass(frozen=True)
class Exclusion:
    """The changes that the notes, or one section, leave out."""

    labels: tuple[Wildcard, ...] = option((), "Changes that have one of these labels.")
    authors: tuple[Wildcard, ...] = option((), "Changes by one of these logins.")

    def has_author(self, login: str) -> bool:
        """GitHub spells an App's login both with and without `[bot]`, and so do configs."""
        names = [name.removeprefix("@").casefold() for name in self.authors]
        bare = login.removesuffix("[bot]").casefold()
        # Only a whole name may supply the suffix, or `*[bot]` would fit everyone.
        return f"{bare}[bot]" in names or name_matches(names, login) or name_matches(names, bare)


@dataclass(frozen=True)
class Section:
    """A heading, and the topics and labels that belong under it."""

    title: Text = option(REQUIRED, "The heading.")
    topics: tuple[Text, ...] = option((), "The topics that belong here, without their prefix.")
    labels: tuple[Wildcard, ...] = option(
        (), "Labels that belong here. A lone `*` takes every change that no earlier section took."
    )
    exclude: Exclusion = option(Exclusion(), "Changes that pass on to the later sections.")
    kind: TopicKind | None = option(
        None,
        "The kind of change that it holds, which decides the proposed version, and which titles "
        "it takes. Unset, it is read from the heading, the topics and the labels.",
    )


@dataclass(frozen=True)
class AreaHeading:
    """A heading for one or more areas."""

    title: Text = option(REQUIRED, "The heading.")
    areas: tuple[Wildcard, ...] = option(
        (), "The areas that share it, without their prefix. By default, the one named as the title."
    )
    title_prefixes: tuple[Text, ...] = option(
        (), "Other names of the area, which are dropped from the start of a title under it."
    )


@dataclass(frozen=True)
class NotesConfig:
    """The keys under `notes`."""

    group_by: Layout | None = option(
        None,
        "`topic` puts areas within topics, and `area` puts topics within areas. Unset, it is "
        "`topic`, unless most changes are guessed to belong to one of several backends.",
    )
    sections: tuple[Section, ...] = option(
        (),
        "Headings for topics and labels, in order; a change goes to the first that takes it. "
        "Other topics keep their default sections. With none, `.github/release.yml` is followed.",
    )
    areas: tuple[AreaHeading, ...] = option(
        (), "Headings for areas, in order. Other areas follow alphabetically."
    )
    exclude: Exclusion = option(Exclusion(), "Changes that are hidden.")
    noise: tuple[Wildcard, ...] = option(
        (), "Bracketed tags to drop from the start of titles, besides `[BE]`, `[1/N]` and the like."
    )
    guess: bool = option(
        True,
        "Whether to guess the topic and the area of a change that nothing else places. "
        "Without guesses, such changes stand under Uncategorized.",
    )
    fold_after: Count = option(25, "A list of more entries than this is folded. 0 never folds.")
    contents_after: Count = option(
        60, "Notes of more entries than this get a table of contents. 0 never adds one."
    )
    authors: bool = option(True, "Whether each entry names its author.")
    contributors: bool = option(True, "Whether the notes end with a list of contributors.")
    diff_ids: bool = option(False, "Whether Markdown entries show their internal diff ids.")
    keep_draft: bool = option(
        False,
        "Whether a draft release is kept current for the default branch, each release branch and "
        "each package. The App or the workflow needs write access to contents.",
    )
    release_branches: tuple[Wildcard, ...] | None = option(
        None,
        "The branches that releases are made from, besides the default one. Unset, those of "
        "`diffs.release_branches` whose names hold a number.",
    )
    template: RepositoryPath | None = option(
        None,
        "The path of a Jinja template in the repository. It shapes the notes, the draft release "
        "and the changelog.",
    )
    template_in_changelog: bool = option(
        True, "Whether `template` shapes the changelog too. If not, that keeps its own form."
    )
    draft_name: Text | None = option(
        None, "A template for the name of a draft release, such as `Widgets {{ version }}`."
    )
    draft_tag: Text | None = option(
        None, "A template for the tag that the server's draft proposes, such as `v{{ version }}`."
    )
    template_text: str | None = None  # What the file that `template` names holds.
    release_file: str | None = None  # The path of GitHub's file, when the sections came from it.

    @property
    def has_own_sections(self) -> bool:
        return bool(self.sections) and not self.release_file

    @property
    def placing_labels(self) -> tuple[str, ...]:
        return _literal(label for section in self.sections for label in section.labels)

    @property
    def hiding_labels(self) -> tuple[str, ...]:
        return _literal(self.exclude.labels)


def _literal(wildcards: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name in wildcards if ANYTHING not in name))
