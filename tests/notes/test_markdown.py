"""How the notes read."""

import html
import re

import cmarkgfm
import pytest

from labelbot.model.change import Note, Status
from labelbot.model.override import Override
from tests.notes.samples import (
    BREAKING,
    CPU,
    CUDA,
    FEATURE,
    FIX,
    SKIP,
    change,
    configured,
    markdown,
    shape,
)

MIXED = (
    change(1, "Fix a leak", CUDA, FIX),
    change(2, "Add streams", CUDA, FEATURE),
    change(3, "Drop Python 3.8", BREAKING),
    change(4, "Tune loops", CPU),
    change(5, "Tidy tests", SKIP),
    change(6, "Something"),
    change(7, "Undone", FEATURE, status=Status.REVERTED),
)


def test_a_small_release_reads_like_this():
    fix = change(1, "[cuda] fix a leak.", CUDA, FIX, author="ann", first_contribution=True)
    assert markdown(fix) == (
        "# v1.1.0\n\n## Bug fixes\n\n### CUDA\n\n"
        "- Fix a leak ([#1](https://github.com/octo/widgets/pull/1), @ann)\n\n"
        "## Contributors\n\nThanks to @ann.\n\n### First-time contributors\n\n"
        "- @ann in [#1](https://github.com/octo/widgets/pull/1)\n\n"
        "**Full changelog:** "
        "[v1.0.0...v1.1.0](https://github.com/octo/widgets/compare/v1.0.0...v1.1.0)\n"
    )


def test_topics_hold_areas_with_breaking_changes_first_and_the_uncategorized_last():
    assert list(shape(markdown(*MIXED)).items()) == [
        ("Breaking changes", ["Drop Python 3.8 (#3)"]),
        ("New features / CUDA", ["Add streams (#2)"]),
        ("Bug fixes / CUDA", ["Fix a leak (#1)"]),
        ("Other changes / CPU", ["Tune loops (#4)"]),
        ("Uncategorized", ["Something (#6)"]),
    ]


def test_areas_can_hold_topics_and_breaking_changes_still_come_first():
    text = markdown(*MIXED, config=configured("notes: {group_by: area}"))
    assert list(shape(text)) == [
        "Breaking changes",
        "CPU",
        "CUDA / New features",
        "CUDA / Bug fixes",
        "Uncategorized",
    ]


def test_areas_become_the_sections_where_few_changes_have_a_topic():
    assert list(shape(markdown(change(1, None, CUDA), change(2, None, CPU)))) == ["CPU", "CUDA"]


def test_a_stray_conventional_title_then_stays_with_its_area():
    changes = change(1, "A", CUDA), change(2, "B", CUDA), change(3, "fix: a leak", CUDA)
    assert shape(markdown(*changes)) == {"CUDA": ["A (#1)", "B (#2)", "fix: a leak (#3)"]}


def test_an_area_that_is_a_kind_of_change_joins_that_section():
    text = markdown(
        change(1, "feat: A", "release notes: fixes"),
        change(2, "B", FIX),
        change(3, "C", "release notes: api and breaking changes"),
    )
    assert list(shape(text).items()) == [
        ("API and breaking changes", ["C (#3)"]),
        ("Bug fixes", ["A (#1)", "B (#2)"]),
    ]


def test_the_config_names_orders_and_shares_sections():
    config = configured("""
notes:
  sections:
    - {title: Mended, topics: [bug fixes], labels: [regression]}
  areas:
    - {title: Processors, areas: [cuda, cpu]}
""")
    changes = change(1, "A", CUDA, FEATURE), change(2, "B", CPU, FIX), change(3, "C", "regression")
    assert list(shape(markdown(*changes, config=config)).items()) == [
        ("Mended", ["C (#3)"]),
        ("Mended / Processors", ["B (#2)"]),
        ("New features / Processors", ["A (#1)"]),
    ]


def test_one_pr_may_carry_several_notes():
    body = "```release-note\nFix a hang.\n```\n```release-note: performance\nStart faster.\n```"
    assert shape(markdown(change(1, "wip", FIX, body=body))) == {
        "Bug fixes": ["Fix a hang. (#1)"],
        "Performance": ["Start faster. (#1)"],
    }


def test_overrides_reword_promote_and_merge():
    overrides = {
        "2": Override(text=(Note("Streams are here"),), highlight=True),
        "6": Override(merge_into="2"),
    }
    found = shape(markdown(*MIXED, overrides=overrides))
    assert next(iter(found.items())) == ("Highlights", ["Streams are here (#2, #6)"])
    assert "Uncategorized" not in found


def test_neither_promoting_nor_merging_buries_a_breaking_change():
    promoted = shape(markdown(*MIXED, overrides={"3": Override(highlight=True)}))
    assert promoted["Highlights"] == promoted["Breaking changes"]
    merged = shape(markdown(*MIXED, overrides={"3": Override(merge_into="1")}))
    assert merged["Breaking changes / CUDA"] == ["Drop Python 3.8 (#1, #3)"]


def test_entries_with_the_same_tag_stay_together():
    titles = "[io] One", "[net] Two", "Three", "[io][tls] Four"
    text = markdown(*(change(n, title, FIX) for n, title in enumerate(titles, 1)))
    assert shape(text)["Bug fixes"] == [
        "Three (#3)",
        "io: One (#1)",
        "io, tls: Four (#4)",
        "net: Two (#2)",
    ]


def test_a_tag_is_spelt_one_way():
    text = markdown(change(1, "[Web] One", FIX), change(2, "web: Two", FIX))
    assert shape(text)["Bug fixes"] == ["Web: One (#1)", "Web: Two (#2)"]


def test_prefixes_that_stay_are_kept_together_whatever_their_scope():
    titles = "test(io): a", "ci: b", "test: c", "ci(lint): d"
    text = markdown(*(change(n, title) for n, title in enumerate(titles, 1)))
    assert [entry[-2] for entry in shape(text)["For developers"]] == ["2", "4", "1", "3"]


def test_chores_of_one_title_share_an_entry_and_fixes_do_not():
    titles = "ci: pin it", "ci: pin it", "fix: a leak", "fix: a leak"
    assert shape(markdown(*(change(n, title) for n, title in enumerate(titles, 1)))) == {
        "Bug fixes": ["A leak (#3)", "A leak (#4)"],
        "For developers": ["ci: pin it (#1, #2)"],
    }


def test_a_security_bump_does_not_repeat_its_heading():
    text = markdown(change(1, "fix(deps): update steam to v2 [SECURITY]"))
    assert shape(text) == {"Security fixes": ["Update steam to v2 (#1)"]}


def test_long_notes_get_contents_and_folds_but_breaking_changes_never_fold():
    changes = [change(n, None, FIX if n > 30 else BREAKING) for n in range(1, 71)]
    text = markdown(*changes)
    assert "- [Breaking changes](#breaking-changes) (30)\n- [Bug fixes](#bug-fixes) (40)" in text
    assert re.findall("<summary>(.*)</summary>", text) == ["40 changes"]


def test_a_release_with_no_name_proposes_one():
    text = markdown(change(1, None, FEATURE), new="HEAD")
    assert text.startswith("# Unreleased\n\nProposed version: v1.1.0\n")


def test_a_release_with_nothing_to_show_says_so():
    assert "There are no changes to announce." in markdown(change(1, None, SKIP))


@pytest.mark.parametrize(
    ("title", "entry"),
    [
        ("[BE][1/N] Speed up sums", "Speed up sums"),
        ("[CUDA] fix a leak", "Fix a leak"),
        ("CUDA backend: Fix a leak", "Fix a leak"),
        ("cuda - Fix a leak", "Fix a leak"),
        ("fix(cuda): handle empty input", "Handle empty input"),
        ("fix(io): handle empty input", "io: Handle empty input"),
        ("[Widgets][Reland] Use streams (Try 2)", "Use streams"),
        ("[1.2] Use streams (#99)", "Use streams"),
        ("[graphs 2/3] Capture events", "graphs: Capture events"),
        ('Reapply "[BE] Use streams (#99)"', "Use streams"),
        ("added lids", "Added lids"),
        ("re-implement lids", "Re-implement lids"),
        ("addmm supports half", "addmm supports half"),
        ("io : strip the token", "io: Strip the token"),
        ("io: cuda: correctly free", "io: Correctly free"),
        ("serve s3: stopped leaking - fixes #12", "serve s3: Stopped leaking"),
        ("* io: fix a leak (closes #12)", "io: Fix a leak"),
        ("Fixes #12", "Fixes #12"),
        ("Fix the error: no such file", "Fix the error: no such file"),
        ("Feat -- new lids", "New lids"),
        ("Wait for it...", "Wait for it..."),
        ("[BE]", r"\[BE\]"),
    ],
)
def test_titles_lose_what_was_meant_for_reviewers(title, entry):
    assert shape(markdown(change(1, title, CUDA, FIX))) == {"Bug fixes / CUDA": [f"{entry} (#1)"]}


@pytest.mark.parametrize(
    ("title", "label", "entry"),
    [
        ("fix: a leak", FIX, "A leak"),
        ("fix: a typo", "topic: docs", "fix: a typo"),
        ("docs: a typo", "topic: docs", "A typo"),
        ("perf: sums", FEATURE, "perf: sums"),
        ("fix!: drop streams", BREAKING, "Drop streams"),
        ("ci: use streams", "topic: devs", "ci: use streams"),
    ],
)
def test_a_conventional_prefix_goes_only_where_the_heading_says_as_much(title, label, entry):
    assert list(shape(markdown(change(1, title, label))).values()) == [[f"{entry} (#1)"]]


@pytest.mark.parametrize(
    "title",
    [
        "Support @schema and @Bean",
        "Use an unclosed <picture>",
        "Read `<path>` lazily",
        "Add <Header> to <App>",
        "Close </details> <!-- early",
        "# Not a heading",
        "Keep *stars*, __init__ and [x](http://a.example)",
        "Two\nlines | and a ``` fence",
    ],
)
def test_titles_stay_text(title):
    page = cmarkgfm.github_flavored_markdown_to_html(
        markdown(change(1, title, FIX), change(2, "After", FIX))
    )
    first, second = re.findall("<li>(.*?)</li>", page)
    assert set(re.findall(r"<(\w+)", first)) <= {"a", "code"}
    assert "@" not in re.sub("<code>.*?</code>", "", first)
    shown = html.unescape(re.sub("<[^>]+>", "", first))
    assert shown.replace("`", "") == " ".join(f"{title} (#1)".split()).replace("`", "")
    assert second.startswith("After")


def test_a_deleted_author_gets_no_credit_and_mentions_nobody():
    text = markdown(change(1, None, FIX), change(2, None, FIX, author="ghost"))
    assert "@" not in text
    assert "Contributors" not in text


def test_a_name_in_git_is_never_a_mention():
    assert "@" not in markdown(change(1, None, FIX, author_name="@octocat"))


def test_everyone_who_shipped_is_thanked_once_and_bots_are_not():
    text = markdown(
        change(1, None, FIX, author="zed", author_name="Zed Z", coauthors=("Bea B",)),
        change(2, None, SKIP, author="ann", coauthors=("Zed Z", "renovate[bot]")),
        change(3, None, FIX, author="dependabot[bot]"),
        change(4, None, FIX, author="undone", status=Status.REVERTED),
    )
    assert "Thanks to @ann, Bea B, @zed.\n" in text


def test_assistants_and_addresses_are_not_thanked_and_nobody_twice():
    helpers = ("Claude Opus 4.8 (1M context)", "Cursor", "ann@a.example", "Claude Monet", "annlee")
    changes = (
        change(1, author_name="Ann Lee", coauthors=helpers),
        change(2, author="bo-b", coauthors=("@bob", "Bo B")),
    )
    assert "Thanks to ann, Ann Lee, @bo-b, @bob, Claude Monet." in markdown(*changes)


def test_a_newcomer_is_named_as_in_the_thanks_and_a_placeholder_is_not():
    first = change(1, author_name="annlee", first_contribution=True)
    text = markdown(first, change(2, author_name="Name", coauthors=("@annlee", "GitHub Actions")))
    assert "Thanks to @annlee.\n" in text
    assert "- @annlee in " in text


def test_the_merge_of_an_advisory_is_a_security_fix_in_its_own_words():
    bodies = "* fix: split paths safely\n\n* a comment", "Fold the\nhost. It was unsafe.", ""
    changes = (change(n, "Merge commit from fork", body=b) for n, b in enumerate(bodies, 1))
    assert shape(markdown(*changes)) == {
        "Security fixes": [
            "Split paths safely (#1)",
            "Fold the host (#2)",
            "Merge commit from fork (#3)",
        ]
    }


@pytest.mark.parametrize(
    ("body", "entry"),
    [
        ("* fix: escape HTML\n* add a test", "Escape HTML"),
        ("Reject odd hosts, e.g. empty ones.", "Reject odd hosts, e.g. empty ones"),
        ("Fold" + " " * 60_000 + "it", "Merge commit from fork"),
    ],
    ids=["a list", "an abbreviation", "no sentence of any sane length"],
)
def test_an_advisorys_entry_is_one_whole_sentence(body, entry):
    found = shape(markdown(change(1, "Merge commit from fork", body=body)))
    assert found == {"Security fixes": [f"{entry} (#1)"]}


def test_the_tagged_lines_of_a_note_go_to_their_sections():
    body = "```release-notes\n[BUGFIX] IO: Fix a hang.\n[FEATURE] Add lids.\n```"
    other = "```release-notes\n[CUDA] Fix a leak.\n```"
    assert shape(markdown(change(1, body=body), change(2, None, FIX, body=other))) == {
        "New features": ["Add lids. (#1)"],
        "Bug fixes": [r"\[CUDA\] Fix a leak. (#2)", "IO: Fix a hang. (#1)"],
    }


def test_a_bump_that_is_called_a_chore_joins_the_others_of_its_dependency():
    titles = (
        "chore: update steam to v1.1",
        "deps: update steam to v1.2",
        "fix: update steam to v1.3",
    )
    assert shape(markdown(*(change(n, title) for n, title in enumerate(titles, 1)))) == {
        "Bug fixes": ["Update steam to v1.3 (#3)"],
        "Dependencies": ["Update steam to v1.2 (#1, #2)"],
    }


def test_ci_and_chore_need_no_colon_but_prose_about_ci_is_no_prefix():
    titles = "CI Fix the image", "CHORE tidy up", "CI servers are now detected"
    found = shape(markdown(*(change(n, title) for n, title in enumerate(titles, 1))))
    assert found["For developers"] == ["CI Fix the image (#1)", "Tidy up (#2)"]


def test_a_name_that_is_a_login_is_not_thanked_beside_it():
    changes = change(1, None, FIX, author_name="Ann"), change(2, None, FIX, author="ann")
    assert "Thanks to @ann.\n" in markdown(*changes)


@pytest.mark.parametrize("old", ["origin/release/1.0", "v1.0.0~3"])
def test_no_version_is_proposed_from_a_baseline_that_is_no_release(old):
    assert "Proposed" not in markdown(change(1, None, FIX), old=old, new="HEAD")


def test_a_first_contribution_links_to_the_earliest_pr():
    changes = (change(n, None, FIX, author="new", first_contribution=True) for n in (8, 3))
    assert shape(markdown(*changes))["Contributors / First-time contributors"] == ["@new in #8"]


def test_a_commit_with_no_pr_links_to_itself():
    text = markdown(change(None, "fix: a leak", commits=("abcdef12" * 5,)))
    assert f"([`abcdef1`](https://github.com/octo/widgets/commit/{'abcdef12' * 5}))" in text
