from labelbot.model.jobs import Job, JobKind
from labelbot.tasks.dispatch import perform

PATH = ".github/labelbot.yml"
CUDA = "release notes: cuda"
ADVISE = "gate:\n  mode: advise\n"
MISSPELT = "gate:\n  mode: advise\n  require_topics: true\n"


def test_a_pull_cannot_bring_its_own_config(repo):
    pull = repo.open_pull(files={PATH: "gate: {exempt_authors: outsider}"})
    assert pull.check.conclusion == "failure"


def test_a_pull_that_breaks_the_config_is_told_where(repo):
    pull = repo.open_pull(files={PATH: MISSPELT}, labels=[CUDA])

    assert pull.check.conclusion == "failure"
    assert f"{PATH}:3: gate.require_topics: unknown key" in pull.check.summary
    assert "did you mean `require_topic`?" in pull.check.summary

    pull.push(files={PATH: ADVISE})

    assert pull.check.conclusion == "success"


def test_the_last_good_config_applies_while_it_is_broken(make_repo):
    repo = make_repo(ADVISE)
    pull = repo.open_pull()

    repo.commit({PATH: MISSPELT})

    assert pull.check.conclusion == "neutral"
    assert f"{PATH}:3" in pull.check.summary


def test_the_defaults_apply_when_there_never_was_a_good_one(make_repo):
    pull = make_repo(MISSPELT).open_pull()

    assert pull.check.conclusion == "failure"
    assert f"{PATH}:3" in pull.check.summary


def test_a_push_that_leaves_the_config_alone_looks_at_no_pull(repo, hub):
    repo.open_pull()
    hub.requests.clear()

    repo.commit({"README.md": "Hello"})

    assert not [request for request in hub.requests if "/pulls/" in request.path]


def test_the_owners_config_applies_and_is_followed(make_repo):
    defaults = make_repo(ADVISE, name="octo/.github")
    pull = make_repo().open_pull()
    assert pull.check.conclusion == "neutral"

    defaults.commit({PATH: "gate: {mode: block}"})

    assert pull.check.conclusion == "failure"


def test_another_tools_broken_file_is_only_a_warning(make_repo):
    pull = make_repo(files={".github/release.yml": "changelog: ["}).open_pull(labels=[CUDA])

    assert pull.check.conclusion == "success"
    assert ".github/release.yml:1" in pull.check.summary


def test_recheck_reads_a_config_whose_push_was_lost(repo, hub):
    pull = repo.open_pull()
    with hub.quietly():
        repo.commit({PATH: ADVISE})

    pull.comment("@labelbot recheck")

    assert pull.check.conclusion == "neutral"


def test_a_push_whose_job_is_cut_short_and_rerun_still_reaches_open_pulls(repo, hub, bot):
    pull, push = repo.open_pull(), Job(JobKind.PUSH, bot.ref(repo))
    with hub.quietly():
        repo.commit({PATH: ADVISE})

    perform(push, bot.scope(repo))  # Its worker dies before storing the jobs that follow.
    bot.run(push)

    assert pull.check.conclusion == "neutral"


def test_a_config_that_is_taken_back_while_pulls_are_being_judged_by_it_is_undone(repo, hub, bot):
    pull, push = repo.open_pull(), Job(JobKind.PUSH, bot.ref(repo))
    with hub.quietly():
        repo.commit({PATH: ADVISE})
    reconcile, *rest = perform(push, bot.scope(repo))
    bot.run(reconcile)
    assert pull.check.conclusion == "neutral"

    repo.commit({PATH: None})
    bot.run(*rest)

    assert pull.check.conclusion == "failure"
