"""What a PR template or a re-export leaves in a description."""

import pytest

from tests.diffs.exports import export_again, open_export


@pytest.mark.parametrize(
    "line",
    [
        "Release notes: cuda | mps | none",
        "Release notes: cuda / mps",
        "Release notes: cuda, mps, none",
        "Release notes:\n- none\n- cuda",
        "Release notes:\n- [ ] cuda",
    ],
)
def test_a_list_of_choices_sets_nothing_and_is_no_mistake(repo, line):
    pull = repo.open_pull(body=line)

    assert (pull.labels, pull.check.conclusion) == (set(), "failure")
    assert "No label was set" not in pull.bot_comments[0].body


def test_a_typo_is_named_in_the_reminder_of_a_pull_without_a_diff(repo):
    (reminder,) = repo.open_pull(body="Release Notes: cdua").bot_comments
    assert "`cdua` is not a release-note label here. Did you mean" in reminder.body


def test_a_note_is_put_back_over_the_wording_that_it_replaced(repo):
    pull = open_export(repo)
    internal = f"{pull.body}\n\n```release-note\nInternal words\n```"
    pull.edit(body=internal)
    pull.comment("@labelbot note Better words")

    export_again(pull)
    pull.edit(body=internal)

    assert "Better words" in pull.body
    assert "Internal words" not in pull.body
