import pytest

from tests.text.rendering import Rendered

CUDA, MPS = "release notes: cuda", "release notes: mps"


@pytest.fixture
def pull(repo):
    return repo.open_pull(draft=True)  # A draft has no reminder among its replies.


def reply_to(pull, text, **more):
    command = pull.comment(text, **more)
    (reply,) = pull.bot_comments
    assert command.reactions == []
    return reply.body


def test_a_label_command_turns_the_check_green(repo):
    pull = repo.open_pull(by="outsider")
    assert pull.check.conclusion == "failure"

    command = pull.comment('@labelbot label "release notes: cuda"', by="outsider")

    assert (pull.labels, pull.check.conclusion) == ({CUDA}, "success")
    assert (command.reactions, pull.bot_comments) == (["+1"], [])


@pytest.mark.parametrize("say", ["review", "review_comment"])
def test_reviews_carry_commands(pull, say):
    command = getattr(pull, say)("Looks right.\n@labelbot label cuda")
    assert (pull.labels, command.reactions) == ({CUDA}, ["+1"])


def test_a_description_carries_commands_and_runs_them_once(repo):
    pull = repo.open_pull(body="Adds streams.\r\n\r\n@labelbot label cuda")
    assert (pull.labels, pull.reactions, pull.bot_comments) == ({CUDA}, ["+1"], [])

    pull.remove_label(CUDA)
    pull.edit(body="Adds CUDA streams.\n\n@labelbot label cuda\n@labelbot label mps")

    assert pull.labels == {MPS}


def test_commands_run_in_order_and_leave_other_labels_alone(pull):
    pull.add_label("bug")
    pull.comment("@bot label cuda mps\n@bot unlabel cuda\n@bot label -mps +none")
    assert pull.labels == {"bug", "release notes: none"}


@pytest.mark.parametrize("text", [f'@bot "{CUDA}"', f"@bot {CUDA}", "@bot cuda", "@bot +cuda"])
def test_the_verb_may_be_left_out(pull, text):
    pull.comment(text)
    assert pull.labels == {CUDA}


def test_a_sentence_that_holds_a_label_is_not_a_command_without_its_verb(pull):
    reply = reply_to(pull, "@labelbot is this a bug", by="maintainer")
    assert pull.labels == set()
    assert "`@labelbot help`" in reply


def test_a_misspelt_verb_gets_the_right_command(pull):
    assert "Did you mean `@labelbot label cuda`?" in reply_to(pull, "@labelbot lable cuda")


@pytest.mark.parametrize(("name", "offered"), [("core", False), ("noen", True)])
def test_a_skip_label_is_offered_only_to_someone_who_nearly_typed_it(pull, name, offered):
    reply = reply_to(pull, f'@labelbot label "release notes: {name}"')
    assert ("release notes: none" in reply) is offered


def test_one_reply_says_what_was_done_and_what_was_not(pull):
    reply = reply_to(pull, "@labelbot label cuda, mpss, ciflow/trunk")

    assert pull.labels == {CUDA}
    assert f"Added `{CUDA}`" in reply
    assert f'no label `mpss`. Did you mean `@labelbot label "{MPS}"`' in reply
    assert "Did not add `ciflow/trunk`: only someone with triage access" in reply
    assert "mpss" not in pull.repo.labels


def test_an_ambiguous_word_asks_back_unless_the_pull_settles_it(pull):
    pull.repo.create_label("module: cuda")
    assert "fits 2 labels" in reply_to(pull, "@bot label cuda")

    pull.add_label(CUDA)
    pull.comment("@bot unlabel cuda")

    assert pull.labels == set()


def test_a_label_that_is_newer_than_our_list_is_found(pull, hub):
    with hub.quietly():
        pull.repo.create_label("release notes: xpu")
    pull.comment("@bot label xpu")
    assert pull.labels == {"release notes: xpu"}


def test_only_skip_and_declared_labels_are_created(make_repo):
    config = "labels: {declared: [{name: 'release notes: xpu', color: 1d76db}]}"
    repo = make_repo(config, labels=[])

    repo.open_pull().comment('@bot label xpu none "release notes: tpu"', by="maintainer")

    assert set(repo.labels) == {"release notes: xpu", "release notes: none"}
    assert repo.labels["release notes: xpu"].color == "1d76db"


def test_help_lists_the_commands(pull):
    assert "`@labelbot note TEXT`" in reply_to(pull, "@labelbot --help", by="stranger")


def test_a_shared_handle_leaves_other_verbs_alone(make_repo):
    repo = make_repo("commands: {handles: pytorchbot, ignore_verbs: [merge, rebase]}")
    pull = repo.open_pull(draft=True)

    pull.comment("@pytorchbot label cuda\n@pytorchbot merge\n@bot label none\n@labelbot label mps")

    assert (pull.labels, pull.bot_comments) == ({CUDA, MPS}, [])


def test_a_new_handle_does_not_wake_old_comments(pull):
    pull.comment("@pytorchbot label cuda")
    pull.repo.commit({".github/labelbot.yml": "commands: {handles: pytorchbot}"})
    pull.push()
    assert pull.labels == set()


def test_labels_work_on_issues_and_notes_do_not(repo):
    issue = repo.open_issue()

    reply = reply_to(issue, "@bot label good first issue\n@bot note Hello", by="triager")

    assert issue.labels == {"good first issue"}
    assert "only on pull requests" in reply


def test_a_mention_of_someone_else_on_an_issue_costs_nothing(pull, hub):
    issue = pull.repo.open_issue()
    hub.requests.clear()
    issue.comment("@maintainer could you look?")
    assert hub.requests == []


def test_a_note_goes_into_the_description_and_the_check(repo):
    pull = repo.open_pull(body="Some context.", labels=[CUDA])

    pull.comment("@labelbot note First try")
    pull.comment("@labelbot note “Adds `Stream` to CUDA.”")

    assert pull.body == "Some context.\n\n```release-note\nAdds `Stream` to CUDA.\n```"
    assert "Adds `Stream` to CUDA." in pull.check.summary


@pytest.mark.parametrize(
    "note", ["@labelbot label bug", "Release Notes: cuda", "``` @bot label bug"]
)
def test_a_note_is_never_read_as_a_command_or_trailer(pull, note):
    pull.comment(f"@labelbot note {note}")
    pull.edit(body=f"{pull.body}\n\nMore.", by="maintainer")

    assert note in pull.body
    assert pull.labels == set()


def test_what_was_typed_stays_text_in_the_reply(pull):
    reply = reply_to(pull, '@bot label "` @someone <img src=x> `` #1"')
    page = Rendered(reply)

    assert "@someone <img src=x>" in page.text
    assert "img" not in page.tags
    assert "@someone" not in page.prose


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@bot label " + "cuda " * 1000, "at most 2,000 characters"),
        ("@bot label " + "bug," * 101, "at most 100 labels"),
        ("@bot recheck\n" * 31, "first 30 commands"),
        ("@bot label", "Name a label"),
        ("@bot note", "on the same line"),
        ("@bot ci", "`ci.enabled`"),
    ],
    ids=lambda value: value[:20],
)
def test_a_command_that_cannot_run_says_why(pull, text, message):
    assert message in reply_to(pull, text)
