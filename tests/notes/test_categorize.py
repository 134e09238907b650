"""History beats an override, an override beats a label, and a label beats a rule."""

import pytest

from labelbot.config.root import Config
from labelbot.model.change import Note, Release, Status
from labelbot.model.override import Override
from labelbot.notes.categorize import Categorizer
from labelbot.notes.preview import preview
from labelbot.notes.version import next_version
from tests.notes.samples import BREAKING, CPU, CUDA, FEATURE, FIX, SKIP, change, configured, release

RULES = configured("""
rules:
  not_user_facing: {enabled: true}
  add:
    - {label: "release notes: cpu", any_file: "cpu/**"}
    - {label: "release notes: cuda", any_file: "cuda/**"}
    - {label: "release notes: metal", title: "^Metal:"}
notes:
  exclude: {authors: ["release-robot"], labels: ["skip-*"]}
""")
NONE = "```release-note\r\nNo\r\n```"

VERDICTS = {
    "an area alone lists a change": (change(1, None, CUDA), "listed", f"labelled {CUDA}"),
    "a topic alone lists a change": (change(1, None, FIX), "listed", f"labelled {FIX}"),
    "GitHub's own label is a topic": (change(1, None, "bug"), "listed", "labelled bug"),
    "a skip label beats an area": (change(1, None, CUDA, SKIP), "hidden", f"labelled {SKIP}"),
    "another label places nothing": (change(1, None, "ciflow/x"), "uncategorized", "no label"),
    "a conventional prefix is a topic": (change(1, "fix: a leak"), "listed", "topic bug fixes"),
    "a note that says no hides it": (change(1, None, CUDA, body=NONE), "hidden", "says none"),
    "a path rule gives an area": (change(1, files=("cpu/a.c",)), "listed", f"a rule gives {CPU}"),
    "a rule hides tests": (change(1, files=("tests/a.py",)), "hidden", f"a rule gives {SKIP}"),
    "a label beats that rule": (change(1, None, CUDA, files=("tests/a.py",)), "listed", CUDA),
    "an excluded author": (change(1, None, FIX, author="release-robot[bot]"), "hidden", "excluded"),
    "an excluded label": (change(1, None, FIX, "skip-notes"), "hidden", "labelled skip-notes"),
    "a dependency bot": (change(1, author="dependabot[bot]"), "listed", "dependencies"),
    "the revert of a shipped change": (change(1, 'Revert "Add x"'), "listed", "reverts"),
}


@pytest.mark.parametrize(("given", "status", "reason"), VERDICTS.values(), ids=VERDICTS)
def test_every_change_gets_a_status_and_a_reason(given, status, reason):
    (placed,) = release(given, config=RULES).changes
    assert placed.status == status
    assert reason in placed.reason


@pytest.mark.parametrize(
    ("excluded", "hidden"),
    [
        ("*[bot]", ["robot[bot]"]),
        ("Robot", ["robot", "robot[bot]"]),
        ("robot[bot]", ["robot", "robot[bot]"]),
        ("@ann", ["ann"]),
    ],
)
def test_an_exclusion_hides_the_authors_that_it_names_and_no_others(excluded, hidden):
    config = configured(f"notes: {{exclude: {{authors: '{excluded}'}}}}")
    changes = (change(1, None, FIX, author=each) for each in ("ann", "robot", "robot[bot]"))

    placed = release(*changes, config=config).changes

    assert [each.author for each in placed if each.status is Status.HIDDEN] == hidden


AREAS = {
    "a label beats a rule": (change(1, None, CUDA, files=("cpu/a",)), ("cuda",)),
    "most files come first": (change(1, files=("cpu/a", "cuda/a", "cuda/b")), ("cuda", "cpu")),
    "a title beats files": (change(1, "Metal: x", files=("cpu/a", "cpu/b")), ("metal", "cpu")),
}


@pytest.mark.parametrize(("given", "areas"), AREAS.values(), ids=AREAS)
def test_rules_put_first_the_area_that_a_change_is_mostly_about(given, areas):
    assert release(given, config=RULES).changes[0].areas == areas


def test_of_several_area_labels_the_one_that_the_config_puts_first_wins():
    config = configured("notes: {areas: [{title: CUDA}]}")
    assert release(change(1, None, CPU, CUDA), config=config).changes[0].areas == ("cuda", "cpu")


def test_an_override_beats_labels():
    override = Override(areas=(CPU,), topics=("Performance",), hide=False)
    (placed,) = release(change(1, None, CUDA, FIX, SKIP), overrides={"1": override}).changes
    assert (placed.status, placed.areas, placed.section) == ("listed", ("cpu",), "Performance")


def test_a_label_that_a_section_names_beats_the_title():
    config = configured("""
    notes:
      sections: [{title: Added, topics: [new features]}, {title: Fixed, labels: [regression]}]
    """)
    assert release(change(1, "feat: a", "regression"), config=config).changes[0].section == "Fixed"


def test_the_type_of_a_note_beats_the_title():
    given = change(1, "feat: a cache", body="```release-note: performance\nStart faster.\n```")
    assert next_version(release(given)) == "v1.0.1"


def test_history_beats_an_override():
    reverted = change(1, None, CUDA, status=Status.REVERTED, reason="reverted by #2")
    assert release(reverted, overrides={"1": Override(hide=False)}).changes == (reverted,)


@pytest.mark.parametrize("key", ["7", "9", "abcdef1", "abcdef1234"])
def test_an_override_finds_its_change_by_number_backport_or_commit(key):
    given = change(7, None, CUDA, related=(9,), commits=("abcdef1234" * 4,))
    assert release(given, overrides={key: Override(hide=True)}).changes[0].status == "hidden"


def test_changes_that_are_merged_into_each_other_both_keep_their_entries():
    circle = {"1": Override(merge_into="2"), "2": Override(merge_into="1")}
    placed = release(change(1, None, FIX), change(2, None, FIX), overrides=circle).changes
    assert [each.merged_into for each in placed] == [None, None]


def test_categorizing_again_redoes_only_what_an_override_changed():
    categorizer = Categorizer(Release(None, None, None, (change(1), change(2))), Config())
    first = categorizer.apply({})
    second = categorizer.apply({"2": Override(text=(Note("Better"),), topics=("docs",))})
    assert second.changes[0] is first.changes[0]
    assert second.changes[1].section == "Documentation"
    assert categorizer.apply({}) == first


@pytest.mark.parametrize(
    ("old", "labels", "version"),
    [
        ("v1.2.3", [FIX], "v1.2.4"),
        ("v1.2.3", [FEATURE], "v1.3.0"),
        ("v1.2.3", [BREAKING], "v2.0.0"),
        ("v1.2.3", [BREAKING, SKIP], "v1.2.4"),
        ("0.7.1", [BREAKING], "0.8.0"),
        ("cli-v2.1", [FEATURE], "cli-v2.2"),
        ("v2.0.0-rc1", [FIX], "v2.0.0"),
        ("2025.10.1", [FIX], None),
        ("main", [FIX], None),
    ],
)
def test_the_proposed_version_follows_from_the_changes(old, labels, version):
    assert next_version(release(change(1, None, *labels), old=old)) == version


def test_the_preview_shows_the_place_and_the_wording():
    text = preview(change(1, "[BE][cuda] fix <b> for @ann", CUDA, FIX), Config())
    assert text.endswith("**Bug fixes › CUDA**\n\n- Fix &lt;b> for `@ann`")


def test_the_preview_warns_when_a_breaking_change_would_be_left_out():
    text = preview(change(1, None, BREAKING, SKIP), Config())
    assert "leave this change out" in text
    assert "also marked bc breaking" in text
