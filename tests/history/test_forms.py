"""The forms in which messages say that they land, carry, undo or redo a change."""

import pytest

from labelbot.history.backports import read_backport, read_proxy
from labelbot.history.landed import read_landed, usual_repository
from labelbot.history.reverts import read_reland, read_revert

REPO = "octo/widgets"
PULL = "https://github.com/octo/widgets/pull"
SHA = "0123456789abcdef0123456789abcdef01234567"


def split(message):
    subject, _, body = message.partition("\n")
    return subject, body.lstrip(), REPO


@pytest.mark.parametrize(
    ("message", "title", "number", "others"),
    [
        ("Add a knob (#12)", "Add a knob", 12, ()),
        ("Add a knob (#12).", "Add a knob", 12, ()),
        ("gh-7: Add a knob (GH-12)", "gh-7: Add a knob", 12, ()),
        ("Add a knob (#12) (#15)", "Add a knob", 15, (12,)),
        ("Fix (#3) for good", "Fix (#3) for good", None, ()),
        ("Merge pull request #12 from a/b\n\nAdd a knob", "Add a knob", 12, ()),
        ("Auto merge of #12 - a:b, r=c\n\nAdd a knob\n\nMore", "Add a knob", 12, ()),
        (f"Add a knob\n\nPull Request resolved: {PULL}/12", "Add a knob", 12, ()),
        (f"Add a knob\n\nSummary: Pull Request resolved: {PULL}/12", "Add a knob", 12, ()),
        (f"Add a knob\n\nPull Request resolved:\n{PULL}/12", "Add a knob", 12, ()),
        ("Add a knob\r\n\r\nPull Request resolved: #12\r\n", "Add a knob", 12, ()),
        (f"Add a knob\n\nPull-Request: {PULL}/12", "Add a knob", 12, ()),
        ("A\n\nPR-URL: https://github.com/Octo/Widgets/pull/12", "A", 12, ()),
        (f"PR #12: A\n\nCOPYBARA_INTEGRATE_REVIEW={PULL}/12 from a:b {SHA}", "A", 12, ()),
        (f"A (#15)\n\nPull Request resolved: {PULL}/12", "A", 15, (12,)),
        (f"A\n\n```\nPull Request resolved: {PULL}/12\n```", "A", None, ()),
        ("Sync (other/lib#12)", "Sync (other/lib#12)", None, ()),
        ("Sync (octo/widgets#12)", "Sync", 12, ()),
        ("A\n\nPull Request resolved: https://github.com/other/lib/pull/12", "A", None, ()),
        ("A (#12)\n\nPull Request resolved: https://github.com/other/lib/pull/12", "A", None, ()),
        ("A (#12)\n\nPull Request resolved: https://github.com/old/widgets/pull/12", "A", 12, ()),
        ("Add a very lo… (#12)\n\n…ng title\n\nWhy.", "Add a very long title", 12, ()),
        ("Add a very… (#12)\n\nSummary:\n… long\ntitle\n\nWhy.", "Add a very long title", 12, ()),
        ("Add a lo… (#12)\n\n…ng title\nSigned-off-by: A <a@a.test>", "Add a long title", 12, ()),
        ("Add a lo… (#12)\n\n* Add a long title\n\n* Lint", "Add a long title", 12, ()),
        ("Add a lo… (#15)\n\n…ng title (#12)", "Add a long title", 15, (12,)),
        ("Add a lo… (#12)\n\nWhy.", "Add a lo…", 12, ()),
    ],
)
def test_a_message_says_which_pr_it_landed(message, title, number, others):
    assert read_landed(*split(message)) == (title, number, others)


def test_a_clone_with_no_remote_is_known_by_its_trailers():
    bodies = [f"Pull Request resolved: {url}" for url in (f"{PULL}/1", f"{PULL}/2", "a/b#3")]
    assert usual_repository(bodies) == REPO


@pytest.mark.parametrize(
    ("message", "title", "numbers", "commits"),
    [
        (f"Fix it\n\n(cherry picked from commit {SHA})", "Fix it", (), (SHA,)),
        (f"Fix it\n\n(cherry picked from commit\n{SHA})", "Fix it", (), (SHA,)),
        ("Backport PR #12: Fix it", "Fix it", (12,), ()),
        ("Backport PR #12 on branch 1.x (Fix it)", "Fix it", (12,), ()),
        ("Automated cherry pick of #12: Fix it", "Fix it", (12,), ()),
        ("Fix it (backport #12)", "Fix it", (12,), ()),
        ("Fix it\n\nBackport of: #12", "Fix it", (12,), ()),
        ("Fix it\n\nThis is an automatic backport of pull request #12.", "Fix it", (12,), ()),
        (f"Fix it\n\nThis is a cherry-pick of\n{PULL}/12 and\n{PULL}/13", "Fix it", (12, 13), ()),
        ("[PR #12/0123abcd backport][8.3.x] Fix it", "Fix it", (12,), ()),
        ("Fix it\n\n**This is a backport of PR #12 as merged into main.**", "Fix it", (12,), ()),
        (f"[5.0.x] Fix it\n\nBackport of {SHA} from main", "Fix it", (), (SHA,)),
        ("release-23.1: Fix it", "Fix it", (), ()),
        ("[3.12] Fix it (GH-12)", "Fix it", (12,), ()),
        ("[release/1.2] Fix it", "Fix it", (), ()),
        ("[Release Only] Fix it", "Fix it", (), ()),
        ("Manual cherry-pick: Fix it", "Fix it", (), ()),
        ("[1.x] Fix it\n\nBackport of other/lib#12", "Fix it", (), ()),
    ],
)
def test_a_backport_names_its_original(message, title, numbers, commits):
    assert read_backport(*split(message))[:3] == (title, numbers, commits)


@pytest.mark.parametrize(
    "message",
    [
        "Add a cherry-pick workflow",
        "[1/2] Fix it",
        "Fix it\n\nWe may want a backport of #12 too.",
        "Fix it\n\n> Backport of #12",
        "Fix it\n\n<!--\nBackport of #12\n-->",
    ],
)
def test_talk_of_backports_is_not_one(message):
    assert read_backport(*split(message)) is None


def test_a_proxy_names_the_real_pr_and_author_across_a_wrapped_line():
    assert read_proxy(f"By a bot.\nghstack PR number: {PULL}/12 by\n@a-b\n", REPO) == (12, "a-b")


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ('Revert "Add a knob"', {"titles": ("Add a knob",)}),
        ('Revert "Add a "big" knob (#12)"', {"titles": ('Add a "big" knob',), "numbers": (12,)}),
        ('Revert "Add a kn…', {"titles": ("Add a kn…",)}),
        ('Revert "Add a knob (#1…', {"titles": ("Add a knob…",)}),
        ('Revert "A (#1)" and "B (#2)"', {"titles": ("A", "B"), "numbers": (1, 2)}),
        ("Revert #1 #2, #3 and #4", {"numbers": (1, 2, 3, 4)}),
        ("Revert D1234: Add a knob", {"diffs": ("D1234",), "titles": ("Add a knob",)}),
        ('revert: "feat: a knob"', {"titles": ("feat: a knob",)}),
        ('[gpu] Revert "A"', {"titles": ("A",)}),
        (f'Revert "A"\n\nThis reverts commit {SHA}.', {"commits": (SHA,), "titles": ("A",)}),
        ('Revert "A"\n\nReverts octo/widgets#12', {"numbers": (12,), "titles": ("A",)}),
        ('Revert "A"\n\nReverts other/lib#12', {"titles": ("A",)}),
        (f'Revert "A"\n\nReverted {PULL}/12 on behalf of b', {"numbers": (12,), "titles": ("A",)}),
    ],
)  # fmt: skip
def test_a_revert_names_what_it_undoes(message, named):
    target = read_revert(*split(message))
    assert {key: value for key, value in target._asdict().items() if value} == named | {
        "certain": True
    }


@pytest.mark.parametrize(
    "message",
    ["Partially revert #12", "Revert part of #12", "A\n\nThis partially reverts commit 0123abc."],
)
def test_a_revert_may_say_that_it_is_partial(message):
    assert read_revert(*split(message)).partial


@pytest.mark.parametrize(
    "message", ["Revert a stray edit from #12", f"Fix the build\n\nThis reverts commit {SHA}."]
)
def test_a_loosely_worded_revert_is_not_certain(message):
    assert not read_revert(*split(message)).certain


@pytest.mark.parametrize(
    "message",
    [
        'Revert "Revert "Add a knob""',
        'Back out "Back out "Add a knob""',
        'Reapply "Add a knob"',
        "[Reland] Add a knob",
        "Re-land: Add a knob",
        "Add a knob (Try 2)",
        "Add a knob, take 2",
        "Add a knob (re-land)",
        "Add a knob\n\nThis is a reland of #12.",
    ],
)
def test_a_reland_gives_the_title_of_its_original(message):
    assert read_reland(*split(message)).titles == ("Add a knob",)


@pytest.mark.parametrize(
    "message",
    ['Revert "Add a knob"', 'Revert "Reapply "Add a knob""', "Retry 2 times", "Take 2 args"],
)
def test_these_are_no_relands(message):
    assert read_reland(*split(message)) is None
