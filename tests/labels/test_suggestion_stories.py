"""Training from GitHub, and suggestions on live PRs: in the reminder, as buttons, or applied."""

import re
from dataclasses import replace

import pytest

from labelbot.github import training
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.jobs import Job, JobKind
from tests.labels.history import CUDA, FIX, MPS, past

FAMILIAR = {"title": "[MPS] Repair softmax", "files": ["apple/softmax.cpp"], "by": "apple-fan"}
UNTAGGED = FAMILIAR | {"title": "Softmax"}  # Only what was learned can tell its area.
APPLY = "suggestions: {apply_above: 0.9}"


@pytest.fixture
def with_past(make_repo, hub):
    def make(config=None, count=24, land=lambda pull: pull.merge()):
        repo = make_repo(config)
        with hub.quietly():
            for old in past(count):
                land(
                    repo.open_pull(old.author, old.title, labels=old.labels, files=list(old.files))
                )
        return repo

    return make


@pytest.fixture
def train(bot):
    def run(repo):
        bot.run(Job(JobKind.TRAIN, bot.ref(repo), background=True))
        return repo

    return run


def commands(pull):
    """The labels that the reminder leads with."""
    (reminder,) = pull.bot_comments
    return re.findall(r'suggested because .*\n```\n@\S+ label "(.*)"', reminder.body)


def queries(hub):
    return [request.json["variables"] for request in hub.requests if request.path == "/graphql"]


def test_the_reminder_leads_with_a_command_that_turns_the_check_green(with_past, train, hub):
    repo = train(with_past())
    hub.requests.clear()

    pull = repo.open_pull(**FAMILIAR)

    assert commands(pull)[0] == MPS
    assert "because the title says `[MPS]`" in pull.bot_comments[0].body
    assert (pull.labels, queries(hub)) == (set(), [])

    pull.comment(re.search(r"```\n(.*)", pull.bot_comments[0].body)[1], by="apple-fan")

    assert (pull.labels, pull.check.conclusion, pull.bot_comments) == ({MPS}, "success", [])


def test_a_topic_is_suggested_when_the_check_wants_one(with_past, train):
    repo = train(with_past("gate: {require_topic: true}"))

    assert commands(repo.open_pull(**FAMILIAR, labels=[MPS]))[0] == FIX


def test_a_button_adds_its_label_under_the_rules_for_commands(with_past, train):
    pull = train(with_past()).open_pull(**FAMILIAR)
    button = pull.check.actions[0]
    assert button["label"] == "mps"

    pull.check.press(button["identifier"], by="stranger")
    assert pull.labels == set()

    pull.check.press(button["identifier"], by="maintainer")
    assert (pull.labels, pull.check.conclusion, pull.check.actions) == ({MPS}, "success", [])


def test_a_sure_suggestion_is_applied_when_the_config_says_so_and_people_win(with_past, train):
    repo = train(with_past(APPLY, count=60))

    assert repo.open_pull(title="Something else", files=["other.txt"]).labels == set()
    assert repo.open_pull(**FAMILIAR, labels=[CUDA]).labels == {CUDA, FIX}
    pull = repo.open_pull(**FAMILIAR)
    assert (pull.labels, pull.bot_comments) == ({MPS, FIX}, [])

    pull.remove_label(MPS, by="maintainer")
    pull.push()

    assert pull.labels == {FIX}
    assert MPS not in commands(pull)


def test_our_own_guesses_teach_nothing(with_past, train, bot):
    repo = with_past()
    for number in range(1, 11):
        for label in (CUDA, MPS):
            bot.store.pulls.record(repo.id, number, LabelAct(label, True, Cause.GUESS))

    assert commands(train(repo).open_pull(**UNTAGGED)) == []


def test_before_training_the_reminder_knows_no_authors_habits(with_past):
    pull = with_past().open_pull(**UNTAGGED)

    assert (commands(pull), pull.check.actions) == ([], [])


def test_prs_that_were_closed_teach_only_if_a_merge_bot_landed_them(with_past, train, hub):
    repo = with_past(land=lambda pull: pull.close())
    closed = list(repo.issues.values())
    assert commands(train(repo).open_pull(**UNTAGGED)) == []

    with hub.quietly():
        for pull in closed:
            pull.add_label("Merged")

    assert commands(train(repo).open_pull(**FAMILIAR))[0] == MPS


def test_turned_off_it_reads_no_history_and_suggests_nothing(with_past, train, hub):
    repo = train(with_past())
    repo.commit(files={".github/labelbot.yml": "suggestions: {enabled: false}"})
    hub.requests.clear()

    assert commands(repo.open_pull(**UNTAGGED)) == []
    train(repo)
    assert queries(hub) == []


def test_a_page_that_times_out_is_halved_and_a_rate_limit_loses_no_page(with_past, bot, hub):
    repo = with_past(count=30)
    hub.faults.graphql_timeout(above=25)
    bot.enqueue([Job(JobKind.TRAIN, bot.ref(repo), background=True)])
    bot.step()

    hub.faults.graphql_rate_limit()
    bot.settle()

    asked = [(query["size"], bool(query["after"])) for query in queries(hub)]
    assert asked == [(100, False), (50, False), (25, False), (25, True), (25, True)]
    assert commands(repo.open_pull(**FAMILIAR))[0] == MPS


def test_training_leaves_half_of_the_rate_limit_to_other_work(with_past, train, hub, bot):
    repo = train(with_past())
    quota = bot.scope(repo).repo.client.quota
    quota["graphql"] = replace(quota["graphql"], remaining=quota["graphql"].limit // 3)
    hub.requests.clear()
    bot.patient = False

    train(repo)
    assert queries(hub) == []

    bot.wait(3601)
    assert len(queries(hub)) == 1


def test_the_command_line_reads_the_newest_prs_up_to_a_limit(with_past, bot):
    repo = bot.scope(with_past(count=5)).repo

    assert list(training.merged_pulls(repo, limit=3)) == past(5)[:1:-1]


def test_a_reserved_label_is_never_applied_by_a_guess(with_past, train):
    repo = train(with_past(f"{APPLY}\ncommands: {{reserved_labels: '{MPS}'}}"))

    assert MPS not in repo.open_pull(**FAMILIAR).labels
