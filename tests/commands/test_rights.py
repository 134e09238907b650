import pytest

CUDA = "release notes: cuda"
CONFIG = """
commands:
  author_labels: ciflow/*
  open_labels: good first issue
  reserved_labels: "release notes: mps"
  allowed_bots: helper[bot]
"""


@pytest.mark.parametrize("verb", ["label", "unlabel"])
@pytest.mark.parametrize(
    ("actor", "label", "allowed"),
    [
        ("outsider", CUDA, True),
        ("outsider", "topic: bug fixes", True),
        ("outsider", "release notes: none", True),
        ("outsider", "ciflow/trunk", True),
        ("outsider", "urgent", False),
        ("outsider", "release notes: mps", False),
        ("stranger", CUDA, False),
        ("stranger", "ciflow/trunk", False),
        ("stranger", "good first issue", True),
        ("triager", "urgent", True),
        ("triager", "release notes: mps", False),
        ("maintainer", "release notes: mps", True),
        ("helper[bot]", "urgent", True),
    ],
)
def test_who_may_set_what(make_repo, verb, actor, label, allowed):
    repo = make_repo(CONFIG)
    repo.create_label("urgent")
    pull = repo.open_pull(by="outsider", draft=True, labels=[label] * (verb == "unlabel"))
    before = pull.labels

    pull.comment(f'@labelbot {verb} "{label}"', by=actor)

    assert (pull.labels != before) is allowed
    assert len(pull.bot_comments) == (0 if allowed else 1)


def test_a_custom_role_counts_as_the_one_it_is_built_on(repo):
    repo.grant("gardener", "Gardener", inherits="triage")
    pull = repo.open_pull()
    pull.comment("@bot label ciflow/trunk", by="gardener")
    assert pull.labels == {"ciflow/trunk"}


def test_the_author_of_an_issue_is_not_the_author_of_a_pull(repo):
    issue = repo.open_issue(by="outsider", body="@bot label cuda")
    assert (issue.labels, len(issue.bot_comments)) == (set(), 1)


def test_a_bot_is_not_obeyed_or_answered(repo):
    pull = repo.open_pull(by="writer[bot]", body="@bot label cuda", draft=True)
    pull.comment("@bot label cuda")
    assert (pull.labels, pull.bot_comments) == (set(), [])


@pytest.mark.parametrize(("actor", "allowed"), [("triager", True), ("stranger", False)])
def test_a_note_needs_the_author_or_triage(repo, actor, allowed):
    pull = repo.open_pull()
    pull.comment("@bot note New words", by=actor)
    assert ("New words" in (pull.body or "")) is allowed


def test_an_edit_runs_as_its_editor_and_only_what_is_new(repo):
    pull = repo.open_pull()
    comment = pull.comment("@bot label ciflow/trunk", by="stranger")

    comment.edit("@bot label ciflow/trunk\n@bot label bug", by="maintainer")

    assert pull.labels == {"bug"}


def test_an_edit_whose_event_was_lost_does_not_run_as_the_comments_author(repo, hub):
    pull = repo.open_pull()
    with hub.quietly():
        comment = pull.comment("Hello", by="maintainer")
        hub.advance(5)
        comment.edit("@bot label ciflow/trunk", by="rewriter[bot]")

    pull.push()

    assert pull.labels == set()


def test_rights_that_cannot_be_checked_have_their_own_message(repo, hub):
    pull = repo.open_pull(draft=True)
    hub.faults.fail("GET */permission", 403)

    pull.comment("@bot label bug", by="maintainer")

    assert "would not tell me your rights" in pull.bot_comments[0].body
