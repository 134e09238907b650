"""What a first config says, for each kind of label and of other tools' files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labelbot.config.document import read_yaml
from labelbot.config.sources import File, assemble
from labelbot.labels.rules import Facts, labels_by_rule
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change
from labelbot.notes.placement import Placer
from labelbot.notes.wording import TITLE
from labelbot.starter.propose import propose
from labelbot.starter.yaml_text import entry

DRAFTER, RELEASE = ".github/release-drafter.yml", ".github/release.yml"
TEXT = st.text("anul.1 :#-*'\"\\,[{\t\n\x85\u2028\ufeffé🐛") | st.sampled_from(["null", "~", "a "])


def start(files=None, labels=None):
    """Return the config as it is then loaded, and what was left."""
    read = (files or {}).get
    draft = propose(read, labels)
    return assemble(File("labelbot.yml", draft.text()), read).config, "\n".join(draft.left)


def heading(config, title="A change", labels=()):
    placed = Placer(config).place(Change(1, title, labels=tuple(labels)), TITLE)
    return "hidden" if placed.status == "hidden" else placed.section


HABITS = {
    "Kubernetes' prefixes": {
        **dict.fromkeys(["area/api", "area/cli"], "area"),
        **dict.fromkeys(["kind/bug", "kind/cleanup"], "topic"),
        "release-note-none": "skip",
        "sig/node": None,
    },
    "Rust's letters": {"A-parser": "area", "A-lints": "area", "C-bug": "topic", "C-meta": "topic"},
    "topics that are really areas": {"topic-zarr": "area", "topic-plotting": "area"},
    "release-note labels win over other families": {
        "release notes: cuda": "area",
        "module: cuda": None,
        "module: mps": None,
        "skip news": "skip",
        "release notes: none": "skip",
    },
    "one label is no family": {"area/api": None, "type-checking": None},
    "plain labels": {"bug": "topic", "Performance": "topic", "wontfix": None, "no-news-yet": None},
}


@pytest.mark.parametrize("kinds", HABITS.values(), ids=HABITS)
def test_existing_labels_keep_their_meaning(kinds):
    config, _ = start(labels=list(kinds))

    assert {label: Vocabulary(config).kind(label) for label in kinds} == kinds


def test_a_usual_skip_label_still_hides_when_the_repositorys_labels_could_not_be_read():
    config, _ = start({DRAFTER: "exclude-labels: [no-changelog]"})

    assert heading(config, labels=["release notes: none"]) == "hidden"
    assert config.labels.skip[0] == "no-changelog", "reminders offer the project's own"


OLDER = """
categories:
  - title: The rest
  - {title: "🐛 Fixes", labels: [fix, "type: bug"]}
  - {title: "1.10", label: "no"}
exclude-labels: [no-changelog, duplicate]
"""
WHEN = """
categories:
  - {title: Breaking, when: {conventional: {breaking: true}}}
  - title: New
    when: [{label: shiny}, {conventional: {types: [feat, add]}}]
  - {title: Builds, when: {conventional: {type: build}}}
  - {title: Chores, when: {conventional: {type: chore}}}
  - {type: pre-exclude, when: {labels: [internal]}}
"""


@pytest.mark.parametrize(
    ("text", "title", "labels", "expected"),
    [
        (OLDER, "A change", ["type: bug"], "🐛 Fixes"),
        (OLDER, "A change", ["no"], "1.10"),
        (OLDER, "A change", [], "The rest"),
        (OLDER, "A change", ["fix", "no-changelog"], "hidden"),
        (OLDER, "A change", ["duplicate"], "hidden"),
        (WHEN, "feat!: A change", [], "Breaking"),
        (WHEN, "add: A change", [], "New"),
        (WHEN, "A change", ["shiny"], "New"),
        (WHEN, "build: A change", [], "Builds"),
        (WHEN, "chore: A change", [], "Chores"),
        (WHEN, "feat: A change", ["internal"], "hidden"),
    ],
    ids=lambda value: {OLDER: "older", WHEN: "when"}.get(str(value), str(value)),
)
def test_a_change_lands_where_release_drafter_put_it(text, title, labels, expected):
    config, left = start({DRAFTER: text})

    assert heading(config, title, labels) == expected
    assert left == ""


@pytest.mark.parametrize(
    "when",
    [
        "{labels: [a, b], labels-mode: all}",
        "{label: a, path: src/**}",
        "{conventional: {type: fix, scope: deps}}",
        "just text",
    ],
)
def test_a_condition_that_a_section_would_widen_is_reported_instead(when):
    config, left = start({DRAFTER: f"categories:\n  - title: Narrow\n    when: {when}"})

    assert config.notes.sections == ()
    assert f'{DRAFTER}:2: categories[0]: a condition of "Narrow"' in left


AUTOLABELER = r"""
autolabeler:
  - {label: docs, files: ["*.md", /manual]}
  - {label: fix, branch: ['/^fix\/.+/', '/a|b/'], title: '/\bfix(es)?\b/i', body: /JIRA/}
  - {label: peek, title: '/a(?=b)/'}
"""


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"files": ("deep/down/a.md",)}, ["docs"]),
        ({"files": ("manual/a/b.txt",)}, ["docs"]),
        ({"files": ("src/manual/b.txt",)}, []),
        ({"head_branch": "fix/leak"}, ["fix"]),
        ({"title": "Fixes a leak"}, ["fix"]),
        ({"title": "Prefix a leak", "head_branch": "prefix/a"}, []),
    ],
)
def test_the_autolabeler_becomes_rules(facts, expected):
    config, left = start({DRAFTER: AUTOLABELER})

    assert [label for label, _ in labels_by_rule(config, Facts(**facts))] == expected
    assert all(f"autolabeler{key}" in left for key in ("[1].branch", "[1].body", "[2].title"))


def test_githubs_categories_win_over_release_drafters():
    release = "changelog: {categories: [{title: Theirs, labels: fix}]}"
    config, left = start({DRAFTER: OLDER, RELEASE: release})

    assert heading(config, labels=["fix"]) == "Theirs"
    assert "categories" in left


def test_githubs_exclusions_survive_release_drafters_categories():
    config, _ = start({DRAFTER: OLDER, RELEASE: "changelog: {exclude: {authors: [robot]}}"})

    assert config.notes.exclude.authors == ("robot",)


def test_the_tracking_issue_is_carried_over_and_no_rights_are_granted():
    text = "tracking_issue: 12\nciflow_push_tags: [ciflow/trunk]"
    config, left = start({".github/pytorch-probot.yml": text})

    assert config.subscriptions.tracking_issue == 12
    assert config.commands.author_labels == ()
    assert "ciflow_push_tags" in left


def test_a_value_that_would_break_the_config_is_reported_instead():
    config, left = start({".github/pytorch-probot.yml": "tracking_issue: soon"})

    assert config.subscriptions.tracking_issue is None
    assert "subscriptions.tracking_issue: must be a whole number" in left


@given(TEXT, st.lists(TEXT, min_size=1, max_size=3))
def test_any_text_is_read_back_as_it_was(key, names):
    value = {f"k{key}": names, "entries": [{"title": names[0]}]}

    assert read_yaml("\n".join(entry("top", value)), "file").data == {"top": value}
