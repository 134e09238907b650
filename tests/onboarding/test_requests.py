"""What an event costs in a workflow, and that reading ahead changes no result."""

import pytest

from labelbot.github import checks, issues, pulls, statuses
from labelbot.github.client import Client, Repo, Token
from labelbot.github.contents import owner_defaults, read_file
from labelbot.github.identity import identity_of
from labelbot.github.overview import read_overview
from labelbot.model.errors import ConfigError, Forbidden
from labelbot.model.github import Check, Conclusion
from tests.conftest import LABELS
from tests.onboarding.events import FILES, MATTERING, NOT_MATTERING, requests_of

pytestmark = pytest.mark.usefixtures("slept")
WORKFLOW = identity_of("github-actions")


@pytest.mark.parametrize("event", MATTERING)
def test_an_event_costs_at_most_ten_requests(hub, event):
    assert 0 < len(requests_of(hub, MATTERING[event])) <= 10


@pytest.mark.parametrize("event", ["opened, with a rule and a reminder", "a mistyped label"])
def test_so_it_does_among_800_labels(hub, event):
    labels = [*LABELS, *(f"other {number}" for number in range(800 - len(LABELS)))]
    assert len(requests_of(hub, MATTERING[event], labels=labels)) <= 10


@pytest.mark.parametrize(
    "event", ["opened, with a rule and a reminder", "opened, a backport", "opened, a revert"]
)
def test_so_it_does_when_a_label_that_marks_the_need_is_made_and_set(hub, event):
    config = FILES[".github/labelbot.yml"].replace("gate: {", "gate: {needs_label: unplaced, ")
    files = FILES | {".github/labelbot.yml": config}
    assert len(requests_of(hub, MATTERING[event], files=files)) <= 10


@pytest.mark.parametrize("event", NOT_MATTERING)
def test_an_event_that_cannot_matter_costs_none(hub, event):
    assert requests_of(hub, NOT_MATTERING[event]) == []


def connect(hub, permissions=None):
    return Repo(Client(hub.url, Token(hub.actions_token(permissions))), "octo/widgets")


def everything(repo, number):
    pull = pulls.get_pull(repo, number)
    return (
        pull,
        pulls.list_files(repo, pull),
        pulls.list_messages(repo, number),
        pulls.list_reviews(repo, number),
        pulls.numbers_at(repo, pull.head_sha),
        issues.list_comments(repo, number),
        issues.latest_label_events(repo, number),
        issues.list_labels(repo),
        checks.list_own_runs(repo, pull.head_sha, WORKFLOW),
        statuses.find_status(repo, pull.head_sha),
        [read_file(repo, f".github/{name}") for name in ("labelbot.yml", "release.yaml")],
        read_file(owner_defaults(repo), ".github/labelbot.yml"),
    )


@pytest.mark.parametrize(("size", "is_whole"), [(2, True), (101, False)])
def test_what_is_read_ahead_is_what_rest_gives(hub, size, is_whole):
    many = [str(number) for number in range(size)]
    hub.create_repo("octo/.github", files={".github/labelbot.yml": "# Shared"})
    files = {".github/labelbot.yml": "\ufeff# Café\r\n"}
    repo = hub.create_repo(labels=[*LABELS, *many], files=files)
    lower = repo.open_pull()
    pull = repo.open_pull("renovate[bot]", base=lower.branch, files=many, messages=many, draft=True)
    repo.stack(lower, pull)
    for text in many:
        pull.comment(text, by="helper[bot]")
        pull.add_label(text)
        pull.remove_label(text, by="github-actions[bot]")
    pull.add_label("bug")
    pull.review("Fine")
    hub.advance(5)
    pull.comments[0].edit("Reworded")
    check = Check(Conclusion.NEUTRAL, "A title", "A summary", (pull.number,))
    checks.create_run(connect(hub), pull.head_sha, check)
    statuses.set_status(connect(hub), pull.head_sha, check, hub.web_url)
    by_rest, ahead = everything(connect(hub), pull.number), connect(hub)
    hub.requests.clear()

    assert read_overview(ahead, pull.number, whole=True) == "github-actions[bot]"
    assert everything(ahead, pull.number) == by_rest
    assert (len(hub.requests) == 1) == is_whole


def test_what_a_write_may_have_changed_is_read_afresh(hub):
    pull, ahead = hub.create_repo().open_pull(), connect(hub)
    read_overview(ahead, 1, whole=False)
    pull.edit(body="New")
    assert [pulls.get_pull(ahead, 1).body for _ in range(2)] == ["", "New"]


def test_every_label_is_read_ahead_and_a_new_one_is_seen(hub):
    names = [f"{number:03}" for number in range(450)]
    hub.create_repo(labels=names)
    read_overview(ahead := connect(hub), 1, whole=True)
    assert [label.name for label in issues.list_labels(ahead)] == names
    assert len(hub.requests) == 3

    issues.create_label(ahead, "new")
    assert issues.list_labels(ahead)[-1].name == "new"


def test_a_config_that_cannot_be_read_is_not_taken_for_none_or_for_text(hub):
    hub.create_repo(files={".github/labelbot.yml": "# Café".encode("cp1252")}).open_pull()
    for permissions, error in ((None, ConfigError), ({"pull_requests": "read"}, Forbidden)):
        read_overview(ahead := connect(hub, permissions), 1, whole=True)
        with pytest.raises(error):
            read_file(ahead, ".github/labelbot.yml")
