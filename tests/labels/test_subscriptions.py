"""One `cc` line tells a label's subscribers, once each."""

import pytest

from labelbot.config.load import parse_config
from labelbot.labels.subscriptions import MAX_NAMES, read_tracking_issue, with_cc
from labelbot.model.errors import ConfigError
from labelbot.model.stored import SUBSCRIPTIONS

CUDA, MPS = "release notes: cuda", "release notes: mps"
CONFIG = f"""
subscriptions:
  labels:
    "{CUDA}": [ada, "@octo/gpu", Outsider]
    "*: mps": [ADA, bo]
"""

BODIES = {
    "an empty description": ("", "cc @ada @bo"),
    "the line goes last": ("Fixes #1\n", "Fixes #1\n\ncc @ada @bo"),
    "names on the line stay": ("cc @zed, @Bo\n\nMore", "cc @zed, @Bo @ada\n\nMore"),
    "line ends stay": ("A\r\n\r\nCC: @zed\r\nB\n", "A\r\n\r\nCC: @zed @ada @bo\r\nB\n"),
    "a mention elsewhere is enough": ("Thanks, @ada.", "Thanks, @ada.\n\ncc @bo"),
    "a longer login is someone else": ("cc @adam @bo-b", "cc @adam @bo-b @ada @bo"),
    "an address or code mentions nobody": ("x@ada `@bo`", "x@ada `@bo`\n\ncc @ada @bo"),
    "a sentence is the author's own": ("cc @zed for docs", "cc @zed for docs\n\ncc @ada @bo"),
    "a line in a fence is not the line": ("```\ncc @ada\n```", "```\ncc @ada\n```\n\ncc @ada @bo"),
    "nor is a template's": ("<!--\ncc @bo\n-->", "<!--\ncc @bo\n-->\n\ncc @ada @bo"),
    "an open fence cannot swallow it": ("```\nlog", "cc @ada @bo\n\n```\nlog"),
}


@pytest.mark.parametrize(("before", "after"), BODIES.values(), ids=BODIES)
def test_the_line(before, after):
    names = ["ada", "Author", "bo", "Ada"]

    assert with_cc(before, names, "author") == after
    assert with_cc(after, names, "author") == after


def test_the_line_has_a_limit():
    assert with_cc("cc @zed", (f"u{n}" for n in range(500)), None).count("@") == MAX_NAMES


def test_a_tracking_issue_is_read_as_people_write_it():
    body = (
        "Add yourself below, or ask @admin.\r\n"
        "* module: nn @ada @octo/nn-team\r\n"
        "  - `release notes: cuda`: @bo, @cy (on leave)\r\n"
        "* nobody yet\r\n"
        "<!--\r\n* label @example\r\n-->"
    )

    assert list(read_tracking_issue(body)) == [
        ("module: nn", ("ada", "octo/nn-team")),
        (CUDA, ("bo", "cy")),
    ]


@pytest.mark.parametrize("name", ["ada bo", "ada, bo", "<b>ada</b>", "a/b/c"])
def test_a_subscriber_is_one_login_or_team_and_never_markup(name):
    with pytest.raises(ConfigError, match="must be one login or `org/team`"):
        parse_config(f"subscriptions: {{labels: {{bug: '{name}'}}}}", "labelbot.yml")


def edits(hub):
    return [w for w in hub.writes if w.method == "PATCH" and "/pulls/" in w.path]


def test_subscribers_join_one_line_as_labels_arrive(make_repo, hub):
    pull = make_repo(CONFIG).open_pull(by="outsider", body="Faster.", labels=[CUDA])
    assert pull.body == "Faster.\n\ncc @ada @octo/gpu"

    pull.comment(f'@labelbot label "{MPS}"', by="outsider")
    pull.remove_label(CUDA)
    pull.push()

    assert pull.body == "Faster.\n\ncc @ada @octo/gpu @bo"
    assert len(edits(hub)) == 2


def test_a_rules_label_copies_in_too(make_repo):
    repo = make_repo(CONFIG + f'rules: {{add: [{{label: "{MPS}", any_file: "mps/**"}}]}}')

    assert repo.open_pull(files=["mps/a.mm"]).body == "cc @ADA @bo"


def test_someone_who_was_taken_off_the_line_is_not_mentioned_again(make_repo):
    pull = make_repo(CONFIG).open_pull(labels=[CUDA])

    pull.edit(body="cc @octo/gpu")
    pull.add_label(MPS)

    assert pull.body == "cc @octo/gpu @bo"


def test_an_edit_made_while_we_work_is_kept(make_repo, hub):
    pull = make_repo(CONFIG).open_pull(body="First draft.")
    hub.faults.before("* */check-runs*", lambda *_: pull.edit(body="Second draft."), times=1)

    pull.add_label(MPS)

    assert pull.body == "Second draft.\n\ncc @ADA @bo"


def test_a_write_whose_answer_was_lost_is_not_repeated(make_repo, hub):
    repo = make_repo(CONFIG)
    hub.faults.lose("PATCH */pulls/*", times=1)

    pull = repo.open_pull(labels=[MPS])

    assert (pull.body, len(edits(hub))) == ("cc @ADA @bo", 1)


def test_a_description_with_no_room_is_left_alone(make_repo):
    pull = make_repo(CONFIG).open_pull(body="x" * 65_530, labels=[MPS])

    assert pull.body == "x" * 65_530


def test_a_closed_pr_copies_in_nobody(make_repo):
    pull = make_repo(CONFIG).open_pull(body="Old.")
    pull.close()

    pull.add_label(MPS)

    assert pull.body == "Old."


def test_people_subscribe_in_a_tracking_issue(make_repo, bot):
    repo = make_repo("subscriptions: {tracking_issue: 1}")
    issue = repo.open_issue(body=f"* {CUDA} @ada")
    assert repo.open_pull(labels=[CUDA]).body == "cc @ada"

    issue.edit(body=f"* {CUDA} @ada @bo")
    bot.wait(SUBSCRIPTIONS.lifetime + 1)

    assert repo.open_pull(labels=[CUDA]).body == "cc @ada @bo"


def test_a_missing_tracking_issue_leaves_the_other_subscriptions_working(make_repo):
    pull = make_repo(CONFIG + "  tracking_issue: 404").open_pull(labels=[MPS])

    assert (pull.body, pull.check.conclusion) == ("cc @ADA @bo", "success")


def test_without_subscriptions_no_description_is_touched(repo, hub):
    repo.open_pull(body="Faster.", labels=[CUDA])

    assert edits(hub) == []
