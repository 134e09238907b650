"""GitHub's .github/release.yml keeps its meaning."""

import pytest

from labelbot.config.sources import File, assemble
from labelbot.model.override import Override
from tests.notes.samples import CUDA, change, markdown, release, shape

RELEASE_YML = """
changelog:
  exclude:
    labels: [ignore]
    authors: [robot]
  categories:
    - title: Features 🎉
      labels: [feature, enhancement]
      exclude: {labels: [experimental], authors: [intern]}
    - title: GPUs
      labels: ["release notes: cuda"]
    - title: Previews
      labels: [experimental]
    - title: The rest
      labels: ["*"]
      exclude: {labels: [dependencies]}
"""


def assembled(text=RELEASE_YML, own=None):
    return assemble(own and File("labelbot.yml", own), {".github/release.yml": text}.get)


CASES = {
    "the first match wins": ([CUDA, "Enhancement"], None, "listed", "Features 🎉"),
    "an excluded label passes it on": (["feature", "experimental"], None, "listed", "Previews"),
    "so does an excluded author": (["feature"], "intern", "uncategorized", "The rest"),
    "what only the star takes is uncategorized": (["bug"], None, "uncategorized", "The rest"),
    "the star takes a PR with no label": ([], None, "uncategorized", "The rest"),
    "what nothing takes is still shown": (["dependencies"], None, "uncategorized", "Uncategorized"),
    "a label can hide it": (["feature", "ignore"], None, "hidden", None),
    "so can its author": (["feature"], "robot[bot]", "hidden", None),
}


@pytest.mark.parametrize(("labels", "author", "status", "heading"), CASES.values(), ids=CASES)
def test_a_change_goes_where_github_would_put_it(labels, author, status, heading):
    given, config = change(1, None, *labels, author=author), assembled().config
    assert release(given, config=config).changes[0].status == status
    assert next(iter(shape(markdown(given, config=config))), None) == heading


@pytest.mark.parametrize("override", [Override(areas=("cuda",)), Override(topics=("gpus",))])
def test_an_override_moves_a_change_to_a_category(override):
    text = markdown(
        change(1, None, "feature"), config=assembled().config, overrides={"1": override}
    )
    assert list(shape(text)) == ["GPUs"]


def test_a_file_with_only_exclusions_keeps_the_default_sections():
    config = assembled("changelog: {exclude: {authors: [robot]}}").config
    text = markdown(change(1, None, "bug"), change(2, None, "bug", author="robot"), config=config)
    assert shape(text) == {"Bug fixes": ["Change 1 (#1)"]}


def test_sections_of_our_own_take_its_place():
    config = assembled(own="notes: {sections: [{title: Ours, labels: [feature]}]}").config
    assert list(shape(markdown(change(1, None, "feature"), config=config))) == ["Ours"]


@pytest.mark.parametrize("text", ["changelog: [", "name: Release\non: push", "changelog: 3"])
def test_a_file_that_cannot_be_read_is_only_a_warning(text):
    result = assembled(text)
    assert result.warnings[0].startswith(".github/release.yml:")
    assert result.config.notes.sections == ()


def test_real_files_are_read_without_a_warning(shared):
    paths = list((shared / "configs/release").iterdir())
    assert paths
    for path in paths:
        result = assembled(path.read_text())
        assert result.warnings == ()
        assert result.config.notes.sections or result.config.notes.exclude.authors
