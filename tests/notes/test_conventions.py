"""Titles, footers and bots, as they are really typed."""

import pytest

from labelbot.model.override import Override
from labelbot.notes.version import next_version
from tests.notes.samples import FIX, change, configured, markdown, release, save, shape

BREAKS, SECURITY, FEATURES = "Breaking changes", "Security fixes", "New features"
FIXES, DOCS, DEVS, DEPS = "Bug fixes", "Documentation", "For developers", "Dependencies"


def entries(*changes, **more):
    return shape(markdown(*changes, **more))


@pytest.mark.parametrize(
    ("title", "section", "entry"),
    [
        ("feat(pump)!: drop a mode", BREAKS, "pump: Drop a mode"),
        ("feat!(pump): drop a mode", BREAKS, "pump: Drop a mode"),
        ("Breaking: Drop a mode", BREAKS, "Drop a mode"),
        ("BREAKING CHANGE: drop a mode", BREAKS, "Drop a mode"),
        ("[BC-breaking] Drop a mode", BREAKS, "Drop a mode"),
        ("[fix][breaking] Drop a mode", BREAKS, "Drop a mode"),
        ("💥 feat: drop a mode", BREAKS, "Drop a mode"),
        ("✨ feat: add a lid", FEATURES, "Add a lid"),
        (":sparkles: Add a lid", FEATURES, "Add a lid"),
        ("🎉 Feature: Add a lid", FEATURES, "Add a lid"),
        ("feat: ✨ add a lid", FEATURES, "Add a lid"),
        ("✨ fix: stop a leak", FIXES, "Stop a leak"),
        ("⚡️ Cache the index", "Performance", "Cache the index"),
        ("[BUGFIX] Stop a leak", FIXES, "Stop a leak"),
        ("[3.x][pump][Bug Fix] Stop a leak", FIXES, "pump: Stop a leak"),
        ("fix (pump): stop a leak", FIXES, "pump: Stop a leak"),
        ("fix:stop a leak", FIXES, "Stop a leak"),
        ("Fix/stop a leak", FIXES, "Stop a leak"),
        ("ENH Round the spout", "Improvements", "Round the spout"),
        ("DOC: explain descaling", DOCS, "Explain descaling"),
        ("ci: cache the tools", DEVS, "ci: cache the tools"),
        ("Use a private folder (CVE-2099-0001)", SECURITY, "Use a private folder (CVE-2099-0001)"),
        ("fix(security): check the lid", SECURITY, "Check the lid"),
        ("docs: mention CVE-2099-0001", DOCS, "Mention CVE-2099-0001"),
        ("build(deps-dev): bump steam from 1 to 2", DEPS, "Bump steam from 1 to 2"),
        ("Bump steam from 1.0 to 1.1", DEPS, "Bump steam from 1.0 to 1.1"),
        ("fix(deps): resolve cycles", FIXES, "deps: Resolve cycles"),
    ],
)
def test_a_title_gives_the_section_and_does_not_repeat_it(title, section, entry):
    assert entries(change(1, title)) == {section: [f"{entry} (#1)"]}


@pytest.mark.parametrize(
    "title",
    [
        "Breaking out of the loop early",
        "Avoid a breaking change in the lid",
        "[non-breaking] Round the spout",
        "circuit breaking: count the open ones",
        "select!: handle no branches",
        "cli: test: handle no arguments",
        "[docs](https://example.org) moved",
        "test::lid is public",
        "Bump version from 1.0 to 1.1",
    ],
)
def test_ordinary_words_say_nothing(title):
    assert release(change(1, title)).changes[0].topics == ()


@pytest.mark.parametrize(
    ("body", "version"),
    [
        ("Why.\r\n\r\nBREAKING CHANGE: cups are litres", "v2.0.0"),
        ("BREAKING-CHANGE: cups are litres", "v2.0.0"),
        ("**BREAKING CHANGES:**\n\n- cups are litres", "v2.0.0"),
        ("BREAKING CHANGE: none", "v1.0.1"),
        ("BREAKING CHANGE: <what breaks>", "v1.0.1"),
        ("BREAKING CHANGE:\n\n## Tests", "v1.0.1"),
        ("BREAKING CHANGE:\nSigned-off-by: Ann", "v1.0.1"),
        ("<!--\nBREAKING CHANGE: say what\n-->", "v1.0.1"),
        ("```\nBREAKING CHANGE: an example\n```", "v1.0.1"),
        ("This is no BREAKING CHANGE: all still works", "v1.0.1"),
    ],
)
def test_a_footer_makes_a_change_breaking_whatever_its_label(body, version):
    assert next_version(release(change(1, "Use litres", FIX, body=body))) == version


def test_a_title_that_breaks_by_its_footer_loses_its_prefix():
    given = change(1, "refactor(api): remove cups", body="BREAKING CHANGE: use litres")
    assert entries(given) == {BREAKS: ["api: Remove cups (#1)"]}


def test_a_bot_quoting_the_notes_of_a_dependency_breaks_nothing():
    bump = change(1, "Update steam to v2", author="renovate[bot]", body="BREAKING CHANGE: all")
    assert next_version(release(bump)) == "v1.0.1"


def test_a_config_without_prefixes_reads_no_titles():
    config = configured("labels: {title_prefixes: {}}")
    titles = "Breaking: a", "✨ b", "[fix] c", "Mend CVE-2099-0001"
    placed = release(*(change(1, title) for title in titles), config=config).changes
    assert [each.topics for each in placed] == [()] * 4


def test_a_footer_survives_a_spreadsheet(notes):
    saved = save({"number": 1, "title": "fix: litres", "body": "BREAKING CHANGE: no cups"})
    notes("--load", saved, "-o", "sheet.csv")
    assert list(shape(notes("--load", "sheet.csv").stdout)) == [BREAKS]


def bumps(*titles, **more):
    changes = (change(n, each, author="dependabot[bot]") for n, each in enumerate(titles, 1))
    return entries(*changes, config=configured("notes: {authors: false}"), **more)


@pytest.mark.parametrize(
    ("titles", "entry"),
    [
        (("Bump a from 1.0 to 1.1", "fix(deps): bump A from 1.1 to 2.0"), "Bump A from 1.0 to 2.0"),
        (("Bump a from 1.0 to 1.2", "Bump a from 1.2 to 1.1"), "Bump a from 1.0 to 1.1"),
        (("Bump a from 2 to 10 in /x", "Bump a from 1 to 9 in /y"), "Bump a from 1 to 10"),
        (("Update dependency a to v1.1", "Update dependency a to v2"), "Update dependency a to v2"),
        (
            ("Update a requirement from <2,>=1 to >=1,<3", "Update a requirement from <3 to ~=4.0"),
            r"Update a requirement from &lt;2,>=1 to \~=4.0",
        ),
        (
            ("Bump the ci group with 2 updates", "Bump the ci group with 1 update"),
            "Bump the ci group",
        ),
        (("Lock file maintenance", "Lock file maintenance"), "Lock file maintenance"),
    ],
)
def test_the_bumps_of_one_dependency_are_one_entry(titles, entry):
    assert bumps(*titles) == {DEPS: [f"{entry} (#1, #2)"]}


def test_versions_that_a_long_title_lacks_come_from_the_description():
    body = "Bumps [a](https://example.org) from 1.1 to 1.2.\n- Release notes"
    first = change(1, "chore(deps): bump a from 1.0 to 1.1 in /web")
    second = change(2, "chore(deps): bump a in /web", body=body)
    assert entries(first, second) == {DEPS: ["Bump a from 1.0 to 1.2 in /web (#1, #2)"]}


@pytest.mark.parametrize(
    ("title", "entry"),
    [
        ("Bump b in the ci group across 1 directory", "Bump b from 8 to 9.1"),
        ("Bump b from 8 to 9.1 in the ci group", "Bump b from 8 to 9.1"),
        ("Bump the ci group with 2 updates", "Bump the ci group with 2 updates"),
    ],
)
def test_a_bump_in_a_group_names_its_own_versions_and_not_the_group(title, entry):
    body = "Bumps the ci group.\n\nUpdates `a` from 1 to 2\n- Notes\n\nUpdates `b` from 8 to 9.1\n"
    assert entries(change(1, f"deps: {title}", body=body)) == {DEPS: [f"{entry} (#1)"]}


def test_a_bump_that_matters_by_itself_keeps_its_entry():
    titles = (
        "Bump a to 1.1",
        "Bump a to 1.2 [security]",
        "Bump a to 1.3",
        "Bump b to 2",
        "Bump a to 3",
    )
    assert bumps(*titles, overrides={"5": Override(highlight=True)}) == {
        "Highlights": ["Bump a to 3 (#5)"],
        SECURITY: ["Bump a to 1.2 (#2)"],
        DEPS: ["Bump a to 1.3 (#1, #3)", "Bump b to 2 (#4)"],
    }
