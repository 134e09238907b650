"""Versions, order and warnings follow a topic's kind, whatever its heading is called."""

import pytest

from labelbot.config.release_file import with_release_file
from labelbot.config.root import Config
from labelbot.labels.kinds import kinds_of
from labelbot.model.override import Override
from labelbot.notes.summary import warnings
from labelbot.notes.version import next_version
from tests.notes.samples import BREAKING, FIX, SKIP, change, configured, markdown, release, shape


def following(*categories):
    text = "changelog:\n  categories:\n" + "".join(f"    - {each}\n" for each in categories)
    return with_release_file(Config(), text, ".github/release.yml")


def sections(*changes, config):
    return [each.section for each in release(*changes, config=config).changes]


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("Backwards-incompatible changes", ["breaking"]),
        ("Semver-Major", ["breaking"]),
        ("release-note/breaking-change", ["breaking"]),
        ("Security fixes", ["security"]),
        ("Deprecated features", ["deprecation"]),
        ("Exciting New Features 🎉", ["feature"]),
        ("Features & Enhancements", ["feature", "improvement"]),
        (":bug: Bug Fixes", ["fix"]),
        ("kind/bug", ["fix"]),
        ("Improved documentation", ["docs"]),
        ("Dependency Updates", ["dependencies"]),
        ("circuit breaking", []),
        ("non-breaking changes", []),
        ("feature flags", []),
        ("module: security", []),
        ("Other changes", []),
    ],
)
def test_a_name_has_a_kind_only_if_every_word_is_understood(name, kinds):
    assert list(kinds_of(name)) == kinds


@pytest.mark.parametrize(
    ("section", "label", "version"),
    [
        ("{title: Brüche, labels: [breaking]}", "breaking", "v2.0.0"),
        ("{title: Brüche, labels: [bruch], kind: breaking}", "bruch", "v2.0.0"),
        ("{title: Breaking Changes 🛠, labels: [boom]}", "boom", "v2.0.0"),
        ("{title: Removed, labels: [gone], kind: other}", "gone", "v1.0.1"),
        ("{title: Circuit breaking, labels: [circuits]}", "circuits", "v1.0.1"),
        ("{title: Changes, labels: [breaking, tweak]}", "tweak", "v1.0.1"),
        ("{title: Changes, labels: [breaking, tweak]}", "breaking", "v2.0.0"),
        (
            "{title: Breaking changes and deprecations, labels: [deprecated]}",
            "deprecated",
            "v1.1.0",
        ),
    ],
)
def test_the_version_follows_the_kind(section, label, version):
    config = configured(f"notes: {{sections: [{section}]}}")
    assert next_version(release(change(1, None, label), config=config)) == version


def test_an_area_with_breaking_in_its_name_is_only_an_area():
    area = "release notes: circuit breaking"
    placed = release(change(1, None, area), change(2, None, area, SKIP))
    assert next_version(placed) == "v1.0.1"
    assert list(warnings(placed, {})) == []


def test_a_renamed_breaking_section_keeps_its_highlights_and_never_folds():
    config = configured("notes: {fold_after: 1, sections: [{title: Care, topics: [bc breaking]}]}")
    changes = change(1, None, BREAKING), change(2, "fix!: use litres")
    text = markdown(*changes, config=config, overrides={"1": Override(highlight=True)})
    assert shape(text) == {
        "Highlights": ["Change 1 (#1)"],
        "Care": ["Change 1 (#1)", "Use litres (#2)"],
    }
    assert "<details>" not in text


def test_a_section_takes_the_titles_and_topics_of_its_kinds():
    config = configured("notes: {sections: [{title: Features & Fixes, labels: [shiny]}]}")
    changes = change(1, "feat: a"), change(2, None, FIX), change(3, "docs: c")
    assert sections(*changes, config=config) == [*["Features & Fixes"] * 2, "Documentation"]


def test_a_category_of_release_yml_takes_the_titles_of_its_kind():
    config = following(
        "{title: Style, labels: [style]}",
        "{title: Neu, labels: [kind/feature]}",
        "{title: Maintenance, labels: [upkeep]}",
        "{title: Testing, labels: [qa]}",
        "{title: Rest, labels: ['*']}",
    )
    titles = "feat: a", "feat!: b", "ci: c", "test: d", "fix: e"
    changes = [*(change(1, title) for title in titles), change(2, "feat: f", "qa")]
    assert [(c.section, c.status) for c in release(*changes, config=config).changes] == [
        ("Neu", "listed"),
        ("Neu", "listed"),
        ("Maintenance", "listed"),
        ("Testing", "listed"),
        ("Rest", "uncategorized"),
        ("Testing", "listed"),
    ]


def test_a_breaking_title_leaves_a_labelled_change_in_its_category_if_none_is_for_breaks():
    config = following("{title: Neu, labels: [feature]}", "{title: Pumps, labels: [pump]}")
    placed = release(change(1, "feat!: a", "pump"), config=config)
    assert (placed.changes[0].section, next_version(placed)) == ("Pumps", "v2.0.0")


@pytest.mark.parametrize(
    ("topic", "section", "version"),
    [("new features", "Bug fixes", "v1.0.1"), ("breaking", "Breaking changes", "v2.0.0")],
)
def test_a_label_beats_the_type_of_a_note_unless_that_is_urgent(topic, section, version):
    given = change(1, None, FIX, body=f"```release-note: {topic}\nA lid.\n```")
    assert shape(markdown(given)) == {section: ["A lid. (#1)"]}
    assert next_version(release(given)) == version
