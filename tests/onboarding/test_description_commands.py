"""Commands in a description, where the two workflows get no event that says who wrote them."""

import pytest

from labelbot.starter.workflows import workflow_files
from tests.conftest import LABELS
from tests.onboarding.test_workflows import play

pytestmark = pytest.mark.usefixtures("slept")

CUDA, NONE = "release notes: cuda", "release notes: none"


@pytest.fixture
def repo(hub):
    return hub.create_repo(labels=LABELS, files=workflow_files("octo/labelbot@v1"))


def test_a_command_in_the_description_runs_once(repo):
    pull = repo.open_pull(fork=True, body="Faster.\n\n@labelbot label cuda")
    play(repo)
    assert (pull.labels, pull.reactions) == ({CUDA}, ["+1"])

    pull.comment("@labelbot unlabel cuda")
    play(repo)
    pull.push()
    play(repo)
    assert (pull.labels, pull.required_check) == (set(), "failing")


def test_a_description_that_got_a_reply_does_not_run_again_until_it_is_mended(repo):
    pull = repo.open_pull(fork=True, body="@labelbot label mps\n@labelbot label nonsense")
    play(repo)
    pull.comment("@labelbot unlabel mps")
    play(repo)
    pull.push()
    play(repo)
    assert pull.labels == set()
    assert sum("nonsense" in comment.body for comment in pull.bot_comments) == 1

    pull.edit(body="@labelbot label cuda")
    play(repo)
    assert pull.labels == {CUDA}


def test_an_author_who_thinks_again_is_heard_once(hub, repo):
    pull = repo.open_pull(fork=True, body=f'@labelbot label "{NONE}"')
    play(repo)
    hub.advance(60)

    pull.edit(body="@labelbot label cuda")
    [step] = play(repo)
    [reply] = pull.bot_comments
    assert (pull.labels, len(step.requests) <= 10) == ({CUDA}, True)
    assert f"Done.\n\n- ✅ Added `{CUDA}`.\n- ✅ Removed `{NONE}`." in reply.body

    pull.comment("@labelbot label -cuda +mps")
    pull.edit(body="Faster.\n\n@labelbot label cuda")
    play(repo)
    assert (pull.labels, pull.bot_comments) == ({"release notes: mps"}, [reply])


@pytest.mark.parametrize(("is_later", "labels"), [(True, {CUDA}), (False, {CUDA, NONE})])
def test_a_command_overrules_only_what_was_decided_before_its_edit(hub, repo, is_later, labels):
    pull = repo.open_pull(fork=True)
    steps = [lambda: pull.add_label(NONE), lambda: pull.edit(body="@labelbot label cuda")]
    for step in steps if is_later else reversed(steps):
        hub.advance(60)
        step()
    play(repo)
    assert pull.labels == labels


@pytest.mark.parametrize(
    ("author", "editor", "labels"),
    [("outsider", "maintainer", {"ciflow/trunk"}), ("maintainer", "summariser[bot]", set())],
)
def test_a_command_has_the_rights_of_whoever_wrote_it(repo, author, editor, labels):
    pull = repo.open_pull(by=author, body="Faster.")
    pull.edit(body="Faster.\n@labelbot label ciflow/trunk", by=editor)
    play(repo)
    assert pull.labels == labels


def test_deleting_a_version_does_not_lend_it_the_next_editors_rights(hub, repo):
    pull = repo.open_pull(by="outsider", fork=True, body="Fatser.")
    pull.edit(body="Fatser.\n@labelbot label ciflow/trunk", by="outsider")
    pull.edit(body="Faster.\n@labelbot label ciflow/trunk", by="maintainer")
    pull.versions[1].deleted_at = hub.now()
    play(repo)
    assert pull.labels == set()


def test_without_graphql_the_commands_count_as_the_authors(hub, repo):
    hub.faults.fail("POST /graphql", 404, times=None)
    pull = repo.open_pull(fork=True, body="@labelbot label cuda")
    play(repo)
    assert (pull.labels, pull.reactions) == ({CUDA}, ["+1"])
