"""The forms in which descriptions, notices and stack lists are written."""

import pytest

from labelbot.config.diffs import PHABRICATOR, DiffsConfig
from labelbot.diffs.claims import read_claim
from labelbot.diffs.notices import trusted_notices
from labelbot.diffs.stacks import is_stack_branch, stack_of
from labelbot.diffs.succession import successors
from labelbot.model.github import Comment

CLAIMS = {
    "a plain trailer": ("Text\n\nDifferential Revision: D12", "D12"),
    "a Markdown link": ("Differential Revision: [D12](https://x.test/D99/)", "D12"),
    "an address": ("Differential Revision: https://x.test/D12", "D12"),
    "a wrapped value": ("Differential Revision:\n[D12](https://x.test)", "D12"),
    "CRLF and lower case": ("Text\r\n\r\ndifferential revision: D12\r\n", "D12"),
    "after an empty summary": ("Summary: Differential Revision: D12", "D12"),
    "the last of two": ("Differential Revision: D1\n\nDifferential Revision: D12", "D12"),
    "a quoted trailer": ("> Differential Revision: D12", None),
    "a fenced trailer": ("```\nDifferential Revision: D12\n```", None),
    "a template's comment": ("<!--\nDifferential Revision: D12\n-->", None),
    "a mention in a sentence": ("See Differential Revision: D12", None),
    "a placeholder": ("Differential Revision: <id>", None),
    "an id of absurd length": ("Differential Revision: D" + "1" * 200, None),
}


@pytest.mark.parametrize(("text", "diff"), CLAIMS.values(), ids=CLAIMS)
def test_a_description_names_its_diff(text, diff):
    claim = read_claim(text, [PHABRICATOR])
    assert (claim and claim.diff.id) == diff


def test_a_back_out_is_its_own_diff_and_names_the_older_one():
    text = (
        "Summary:\nIt broke\nthe build.\nOriginal Phabricator Diff: D7\n\n"
        "Reviewed By: ada, @grace, ada\n\nDifferential Revision: D12"
    )
    claim = read_claim(text, [PHABRICATOR])
    assert (claim.diff.id, claim.backs_out.id) == ("D12", "D7")
    assert claim.reviewers == ("ada", "grace")
    assert claim.summary == "It broke the build."


NOTICES = [
    ("@ada has exported this pull request. See D12.", "exported", "ada", "D12"),
    ("@D5 has **exported** this pull request. See [D12](https://x.test).", "exported", "D5", "D12"),
    ("This pull request was **exported** from Phabricator. It is D12", "exported", None, "D12"),
    (
        "@ada has imported this pull request.  See [it](https://x.test/D12).",
        "imported",
        "ada",
        "D12",
    ),
    ("This pull request has been imported. See D12.\r\n", "imported", None, "D12"),
    ("@ada merged this pull request in cafebabe/defaced@0123abc.", "landed", "ada", "0123abc"),
    ("This pull request has been **merged** in o/r@0123abcdef.", "landed", None, "0123abcdef"),
    ("This pull request has been **reverted** by 0123abc.", "reverted", None, "0123abc"),
]


def notices(body, author="meta-codesync[bot]", can_write=False):
    comment = Comment(1, author, body, 0, by_bot=(author or "").endswith("[bot]"))
    return list(trusted_notices([comment], DiffsConfig(), lambda login: can_write))


@pytest.mark.parametrize(("body", "kind", "who", "subject"), NOTICES)
def test_an_exporters_notice_is_read(body, kind, who, subject):
    (notice,) = notices(body)
    assert (notice.kind, notice.who) == (kind, who)
    assert (notice.commit or notice.diff.id) == subject


IGNORED = {
    "a quoted notice": ("> @ada has imported this pull request. D12", "ada", True),
    "talk of a notice": ("It said: @ada has imported this pull request. D12", "ada", True),
    "a stranger's import": ("@ada has imported this pull request. D12", "ada", False),
    "a maintainer's landing": ("@ada merged this pull request in o/r@0123abc.", "ada", True),
    "another bot's import": ("This pull request has been imported. D12", "other[bot]", True),
    "a deleted account's import": ("This pull request has been imported. D12", None, True),
}


@pytest.mark.parametrize(("body", "author", "can_write"), IGNORED.values(), ids=IGNORED)
def test_this_is_no_notice(body, author, can_write):
    assert notices(body, author, can_write) == []


def test_a_person_speaks_only_for_themselves():
    (notice,) = notices("@grace has imported this pull request. D12", "ada", can_write=True)
    assert notice.who == "ada"


GHSTACK = "Stack from [ghstack](https://x.test/ghstack) (oldest at bottom):"
STACKS = {
    "ghstack": (f"{GHSTACK}\n* #3\n* __->__ #2\n* #1\n\nFixes #9", (3, 2, 1)),
    "ghstack, saved by a browser": (f"{GHSTACK}\r\n\r\n* __->__ #2\r\n* #1\r\n", (2, 1)),
    "ghstack, with titles": (f"{GHSTACK}\n* **#2 Fix #7**\n* #1 Begin\n", (2, 1)),
    "ghstack, wrapped": (GHSTACK.replace("at b", "at\nb") + "\n* __->__ #2\n* #1", (2, 1)),
    "ghstack, as rendered": ("Stack from ghstack:\n\n• -> Fix #7 again #2\n• [A] Begin #1", (2, 1)),
    "stack-pr": ("Stacked PRs:\n * #2\n * __->__#1\n\n--- --- ---\n\n* #9", (2, 1)),
    "a list that follows the stack": (f"{GHSTACK}\n* #2\n\n* #9", (2,)),
    "another repository's number": (f"{GHSTACK}\n* #2\n* other/repo#9\n* #1", (2, 1)),
    "a stack not yet filled in": (f"{GHSTACK}\n* (to be filled)\n\n* #9", ()),
    "a quoted stack": (f"> {GHSTACK}\n> * #2", ()),
    "a fenced stack": (f"```\n{GHSTACK}\n* #2\n```", ()),
    "any other list": ("Related:\n* #2\n* #1", ()),
}


@pytest.mark.parametrize(("body", "numbers"), STACKS.values(), ids=STACKS)
def test_a_stack_is_read(body, numbers):
    assert stack_of(body) == numbers


def test_a_stack_branch_is_known_by_its_name():
    names = ["gh/ada/12/base", "ada/stack/3", "main", "gh-pages", "release/1.0", "fix/stack/leak"]
    assert list(filter(is_stack_branch, names)) == ["gh/ada/12/base", "ada/stack/3"]


@pytest.mark.parametrize(
    ("body", "number"),
    [
        ("Superseded by #8", 8),
        ("superceded by #8.", 8),
        ("Superseeded by: PR #8", 8),
        ("Thanks! Closing in favor of https://github.com/Octo/widgets/pull/8/files", 8),
        ("Replaced by octo/widgets#8", 8),
        ("Superseded by other/widgets#8", None),
        ("Is this superseded by #8?", None),
        ("This is not superseded by #8", None),
        ("> Superseded by #8\n\nNo.", None),
        ("Supersedes #8", None),
    ],
)
def test_a_successor_is_read(body, number):
    found = successors([Comment(1, "ada", body, 0)], "octo/widgets")
    assert [each for _, each in found] == ([number] if number else [])
