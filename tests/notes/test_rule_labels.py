"""Rules give a change in the notes what they gave its PR, or say what they lacked."""

import pytest

from labelbot.notes.summary import warnings
from tests.notes.samples import CPU, change, configured, release


def placed(condition, *changes):
    config = configured(f"rules: {{add: [{{label: 'release notes: cuda', {condition}}}]}}")
    return release(*changes, config=config)


@pytest.mark.parametrize(
    ("condition", "areas"),
    [
        ("branch: 'feat/*'", ("cuda",)),
        ("branch: main", ()),
        ("base_branch: main", ("cuda",)),
        ("base_branch: 'feat/*'", ()),
    ],
)
def test_a_rule_tells_the_branch_from_the_base_branch(condition, areas):
    result = placed(condition, change(1, branch="main", head_branch="feat/lid"))
    assert result.changes[0].areas == areas
    assert list(warnings(result, {})) == []


def test_a_login_that_one_commit_shows_holds_for_its_authors_others():
    known, unknown = change(1, author="ann", author_name="Ann E"), change(2, author_name="Ann E")
    assert [each.areas for each in placed("author: ann", known, unknown).changes] == [("cuda",)] * 2


@pytest.mark.parametrize(
    ("key", "words"),
    [("author", "author's login"), ("branch", "branch"), ("base_branch", "base branch")],
)
def test_a_rule_that_lacks_a_fact_says_so_where_it_might_have_applied(key, words):
    changes = change(1, "Kernel: a"), change(2, "Other"), change(3, "Kernel: c", CPU)

    result = placed(f"{key}: x, title: Kernel", *changes)

    assert result.changes[0].reason.endswith(f"a rule could not be applied without its {words}")
    assert list(warnings(result, {})) == [
        f"Rules that ask for the {words} could not be applied to 1 change, since it is unknown: #1."
    ]
