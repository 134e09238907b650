"""An edit after the merge counts only if someone with write access made or accepted it."""

import pytest

from labelbot.config.root import Config
from labelbot.drafts.page import Page
from labelbot.drafts.warnings import warnings as draft_warnings
from labelbot.github.client import Client, Token
from labelbot.model.change import Note
from labelbot.model.override import Override
from labelbot.notes.categorize import categorize
from labelbot.notes.summary import warnings
from labelbot.notes.version import next_version
from labelbot.tasks.history.release import read_release
from labelbot.tasks.history.span import ReleaseRequest

MERGED = "```release-note: breaking\nLids are gone.\n```"
SPAM = "```release-note: breaking\nBuy [pots](https://example.org).\n```"


@pytest.fixture
def pull(repo):
    repo.git.tags["v1.0.0"] = repo.tip("main")
    pull = repo.open_pull(title="Drop lids", body="A first try", by="outsider")
    pull.edit(body=MERGED)
    pull.merge()
    return pull


def edit(pull, **words):
    pull.hub.advance(60)
    pull.edit(**words)


def read(pull, overrides=None, **request):
    client = Client(pull.hub.url, Token(pull.hub.user_token("maintainer")))
    request = ReleaseRequest("v1.0.0..main", repo=pull.repo.full_name, client=client, **request)
    return categorize(read_release(request, Config()), Config(), overrides)


def words(pull):
    release = read(pull)
    (change,) = release.changes
    return change.title, [note.text for note in change.notes], "\n".join(warnings(release, {}))


def test_an_outsiders_edits_are_held_back_and_named(pull):
    edit(pull, title="Buy pots", body="```release-note\nNONE\n```")

    title, notes, said = words(pull)

    assert (title, notes, next_version(read(pull))) == ("Drop lids", ["Lids are gone."], "v2.0.0")
    assert 'changed its title to "Buy pots"' in said
    assert 'outsider, who is not known to have write access, changed its note to "NONE"' in said
    assert list(draft_warnings(Page(""), {}, read(pull))) == [f"Warning: {said}"]


def test_a_maintainers_edit_counts_until_the_next_outsiders(pull):
    edit(pull, title="Remove lids", body=MERGED.replace("gone", "no more"), by="maintainer")
    assert words(pull) == ("Remove lids", ["Lids are no more."], "")

    edit(pull, title="Buy pots", body=SPAM)

    assert words(pull)[:2] == ("Remove lids", ["Lids are no more."])


def test_a_maintainer_accepts_a_text_by_editing_it_and_a_bot_does_not(pull):
    reworded = MERGED.replace("gone", "no more")
    edit(pull, title="Buy pots", body=reworded)
    edit(pull, body=f"{reworded}\ncc someone", by="helper[bot]")
    assert words(pull)[1] == ["Lids are gone."]

    edit(pull, body=f"{reworded}\nThanks!", by="maintainer")

    assert words(pull)[:2] == ("Drop lids", ["Lids are no more."])


def test_after_the_merge_only_a_maintainer_sets_or_accepts_a_note_by_command(pull):
    pull.hub.advance(60)
    pull.comment("@labelbot note Buy pots.")
    assert "only someone with write access may" in pull.bot_comments[-1].body
    edit(pull, body=MERGED.replace("gone", "no more"))
    pull.hub.advance(60)

    pull.comment("@labelbot note Lids are no more.", by="maintainer")

    assert words(pull) == ("Drop lids", ["Lids are no more."], "")


def test_an_override_settles_it(pull):
    edit(pull, body=SPAM)
    overrides = {"1": Override(text=(Note("No lids."),))}

    assert list(warnings(read(pull, overrides), overrides)) == []


def test_an_edit_that_leaves_the_wording_alone_is_not_named(pull):
    edit(pull, body=f"{MERGED}\n\nA follow-up is coming.")

    assert words(pull) == ("Drop lids", ["Lids are gone."], "")


def test_when_the_merged_description_was_deleted_the_commit_stands_in(pull):
    edit(pull, body=SPAM)
    pull.versions[-2].deleted_at = pull.hub.now()

    _, notes, said = words(pull)

    assert notes == ["Lids are gone."]
    assert "GitHub no longer has the merged one" in said


def test_without_graphql_the_doubt_is_flagged(pull):
    edit(pull, body=SPAM)
    pull.hub.faults.fail("POST */graphql", status=404, times=100)
    said = []

    read(pull, say=said.append)

    assert sum("cannot tell who edited" in each for each in said) == 1


def test_only_a_late_edit_costs_requests(pull):
    def cost():
        pull.hub.requests.clear()
        read(pull)
        return len(pull.hub.requests)

    before = cost()
    edit(pull, body=SPAM)

    assert cost() == before + 2  # The edits, and the editor's rights.
