"""The `wording` section: where authors write the words of their entries."""

from dataclasses import dataclass

from labelbot.config.options import Text, option


@dataclass(frozen=True)
class WordingConfig:
    """The keys under `wording`."""

    lines: tuple[Text, ...] = option(
        ("changelog",),
        "A line of a PR's description that starts with one of these and a colon is its entry. "
        "`none` there hides the change.",
    )
    sections: tuple[Text, ...] = option(
        (), "Headings of a PR's description whose text is its entry, such as `Release notes`."
    )
    fragments: bool = option(
        True, "Whether the fragments of towncrier, changesets and changie are read."
    )
    pull_template: str = ""  # The repository's template for descriptions, once it is read.
