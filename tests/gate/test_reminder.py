import re

import pytest

CUDA = "release notes: cuda"
AREAS = [f"release notes: {name}" for name in ["a", "amp", "jit", "mps", "onnx", "z"]]
SKIP = '@labelbot label "release notes: none"'


def offered(comment):
    return re.findall(r"^@labelbot .*$", comment.body, re.MULTILINE)


def test_the_reminder_reassures_explains_and_offers_real_labels(repo):
    (reminder,) = repo.open_pull().bot_comments

    assert "Your code is not at fault" in reminder.body
    assert "The CUDA backend" in reminder.body
    assert "a maintainer can choose" in reminder.body
    assert offered(reminder) == [
        '@labelbot label "release notes: cuda"',
        '@labelbot label "release notes: mps"',
        '@labelbot label "release notes: none"',
    ]


@pytest.mark.parametrize(
    "labels",
    [
        ["bug", "enhancement"],
        [],
        ['release notes: the "new" one', "release notes: it's `odd`, \\ really"],
        [f"release notes: area {number}" for number in range(30)],
    ],
)
def test_every_offered_command_turns_the_check_green(make_repo, labels):
    repo = make_repo(labels=labels)
    (reminder,) = repo.open_pull().bot_comments
    commands = offered(reminder) + re.findall(r"^- `(@.*)`", reminder.body, re.MULTILINE)[:2]
    assert commands

    for command in commands:
        pull = repo.open_pull()
        pull.comment(command)
        assert (pull.check.conclusion, pull.bot_comments) == ("success", [])


@pytest.mark.parametrize(
    ("details", "area", "reason"),
    [
        ({"files": ["torch/onnx/export.py"]}, "onnx", "it changes `torch/onnx/export.py`"),
        ({"title": "[ONNX] Support mps", "files": ["mps/a.py"]}, "onnx", "the title says `onnx`"),
        ({"title": "Teach the JIT about sets"}, "jit", "the title says `jit`"),
    ],
)
def test_it_leads_with_an_area_that_the_pull_names(make_repo, details, area, reason):
    (reminder,) = make_repo(labels=AREAS).open_pull(**details).bot_comments

    assert offered(reminder)[0] == f'@labelbot label "release notes: {area}"'
    assert f"suggested because {reason}" in reminder.body


def test_with_no_evidence_it_shows_the_choices_alike_and_the_skip_label_last(make_repo):
    files = ["src/one.py", "src/two.py", "onnx/three.py"]
    pull = make_repo(labels=AREAS).open_pull(title="Add a widget", files=files)
    (reminder,) = pull.bot_comments

    assert re.findall(r'^- `@labelbot label "(.*)"`', reminder.body, re.MULTILINE) == AREAS
    assert offered(reminder) == [SKIP]
    assert reminder.body.rindex("@labelbot") == reminder.body.index(SKIP)
    assert "Only if users will not notice this change" in reminder.body
    assert pull.check.actions == []


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ('Revert "Quicker sums"', "Reverts octo/widgets#{number}"),
        ('Revert "Quicker sums (#{number})"', ""),
        ('Revert "Quicker sums"', "This reverts commit {sha}."),
    ],
)
def test_a_reverts_reminder_offers_the_originals_labels(repo, title, body):
    original = repo.open_pull(labels=["release notes: mps", "topic: bug fixes", "ciflow/trunk"])
    original.merge()
    facts = {"number": original.number, "sha": original.merge_commit}

    pull = repo.open_pull(title=title.format(**facts), body=body.format(**facts))

    (reminder,) = pull.bot_comments
    assert offered(reminder)[0] == '@labelbot label "release notes: mps"'
    assert f"because this reverts #{original.number}" in reminder.body
    assert "topic: bug fixes" in reminder.body
    assert "ciflow" not in reminder.body
    assert pull.labels == set()


def test_a_skip_label_comes_last_even_when_it_is_suggested(repo):
    original = repo.open_pull(labels=["topic: not user facing"])
    original.merge()

    (reminder,) = repo.open_pull(title=f"Revert #{original.number}").bot_comments

    assert offered(reminder)[2:] == ['@labelbot label "topic: not user facing"']
    assert f"instead (suggested because this reverts #{original.number}" in reminder.body


def test_only_a_stacks_reminder_mentions_the_flag(repo):
    stacked = repo.open_pull(number=12, body="Stacked PRs:\n * #11\n * #12\n")

    assert "`@labelbot label --stack`" in stacked.bot_comments[0].body
    assert "--stack" not in repo.open_pull().bot_comments[0].body


def test_so_does_that_of_one_of_githubs_own_stacks(repo):
    lower = repo.open_pull()
    upper = repo.open_pull(base=lower.branch)
    repo.stack(lower, upper)

    upper.push()

    assert "--stack" in upper.bot_comments[0].body


def test_a_reserved_label_is_not_offered(make_repo):
    pull = make_repo("commands: {reserved_labels: '*mps'}").open_pull()
    assert "mps" not in pull.bot_comments[0].body


def test_it_waits_for_the_grace(repo, bot):
    bot.patient = False
    pull = repo.open_pull()
    bot.wait(3)
    pull.edit(title="Another title")
    assert (pull.check.conclusion, pull.bot_comments) == ("failure", [])

    bot.wait(2)

    assert len(pull.bot_comments) == 1


def test_labels_are_read_again_just_before_reminding(repo, hub, bot):
    bot.patient = False
    pull = repo.open_pull()
    with hub.quietly():
        pull.add_label(CUDA)

    bot.wait(5)

    assert (pull.check.conclusion, pull.bot_comments) == ("success", [])


def test_a_draft_is_reminded_only_once_it_is_ready(repo):
    pull = repo.open_pull(draft=True)
    assert pull.bot_comments == []

    pull.ready()

    assert len(pull.bot_comments) == 1


@pytest.mark.parametrize(
    "ending", [lambda pull: pull.add_label(CUDA), lambda pull: pull.close()], ids=["label", "close"]
)
def test_it_goes_away(repo, ending):
    pull = repo.open_pull()
    ending(pull)
    assert pull.bot_comments == []


def test_it_is_found_behind_pages_of_comments_and_among_imitations(repo, hub):
    with hub.quietly():
        pull = repo.open_pull()
        imitation = pull.comment("<!-- labelbot:reminder -->\nNot from the bot", by="labelbot")
        for _ in range(130):
            pull.comment("+1")
    pull.push()
    pull.push()
    assert len(pull.bot_comments) == 1

    pull.add_label(CUDA)

    assert pull.bot_comments == []
    assert imitation in pull.comments


def test_of_two_reminders_the_older_stays(repo, hub):
    pull = repo.open_pull()
    (older,) = pull.bot_comments
    pull.comment(older.body, by=hub.bot)

    pull.push()

    assert pull.bot_comments == [older]


@pytest.mark.parametrize("reminded_before", [True, False])
def test_a_pull_that_merges_unlabelled_gets_one_reminder(repo, reminded_before):
    pull = repo.open_pull(draft=not reminded_before)
    pull.merge()
    pull.comment("Thanks!")
    (reminder,) = pull.bot_comments
    assert "has been merged" in reminder.body

    pull.comment("@labelbot label cuda")

    assert (pull.labels, pull.bot_comments, pull.check.conclusion) == ({CUDA}, [], "success")


def test_a_merged_pulls_reminder_stays_deleted(repo):
    pull = repo.open_pull()
    pull.merge()

    pull.bot_comments[0].delete(by="maintainer")
    pull.comment("Thanks!")

    assert pull.bot_comments == []


def test_pulls_from_before_the_installation_get_checks_and_no_flood(hub, bot):
    with hub.quietly():
        repo = hub.create_repo(labels=[CUDA])
        waiting, merged = repo.open_pull(), repo.open_pull()
        merged.merge()
    hub.advance(3600)

    bot.reconcile(waiting, background=True)
    merged.comment("Was this ever released?")

    assert waiting.check.conclusion == "failure"
    assert waiting.bot_comments == merged.bot_comments == []


def test_advice_says_that_it_does_not_block(make_repo):
    (reminder,) = make_repo(labels=["bug"]).open_pull().bot_comments
    assert "does not block" in reminder.body


def test_too_many_areas_are_offered_for_removal(make_repo):
    pull = make_repo("gate: {max_areas: 1}").open_pull(labels=[CUDA, "release notes: mps"])
    assert offered(pull.bot_comments[0])[1] == '@labelbot unlabel "release notes: mps"'


def test_the_config_can_do_without_it(make_repo):
    pull = make_repo("gate: {remind: false}").open_pull()
    assert (pull.check.conclusion, pull.bot_comments) == ("failure", [])
