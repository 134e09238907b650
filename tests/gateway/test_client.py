"""The traps of GitHub's API and of PyGithub, one by one."""

import logging
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from labelbot.github import issues
from labelbot.github.auth import App, load_private_key
from labelbot.github.client import Client, Repo, Token
from labelbot.model.errors import Forbidden, RateLimited, Unavailable
from labelbot.model.github import RepoRef
from tests.fake_github import FakeGitHub

QUERY = """query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) {
  here: pullRequest(number: 1) { title }
  gone: pullRequest(number: 9) { title }
} }"""
NAMES = {"owner": "octo", "name": "widgets"}


def connect(hub, story):
    app = App(str(hub.app_id), load_private_key(hub.private_key), hub.url)
    return app.repo(RepoRef(story.id, story.full_name, story.installation.id))


@pytest.fixture
def pull(hub):
    return hub.create_repo().open_pull()


@pytest.fixture
def gateway(hub, pull):
    return connect(hub, pull.repo)


def minted(hub):
    return sum(request.path.endswith("/access_tokens") for request in hub.requests)


def test_a_failed_read_is_tried_twice_more(hub, gateway):
    hub.faults.fail("GET *", times=2)
    assert issues.list_comments(gateway, 1) == ()

    hub.faults.fail("GET *", times=3)
    with pytest.raises(Unavailable):
        issues.list_comments(gateway, 1)


def test_a_failed_write_is_never_repeated_in_place(hub, gateway, pull):
    hub.faults.lose("POST */comments", times=None)
    with pytest.raises(Unavailable):
        issues.post_comment(gateway, 1, "Once")
    assert len(pull.comments) == 1


@pytest.mark.parametrize("status", [403, 429])
@pytest.mark.parametrize(
    ("limit", "wait"),
    [
        ({"wait": 900}, 900),
        ({"secondary": True, "wait": 7}, 7),
        ({"secondary": True, "wait": None}, 60),
    ],
)
def test_a_rate_limit_says_how_long_to_wait(hub, gateway, status, limit, wait):
    hub.faults.rate_limit("GET *", status=status, **limit)
    with pytest.raises(RateLimited) as error:
        issues.list_comments(gateway, 1)
    assert error.value.wait == pytest.approx(wait, rel=0.05)


@pytest.mark.parametrize("kind", ["RATE_LIMITED", "RATE_LIMIT"])
def test_graphql_reports_its_limit_with_status_200(hub, gateway, kind):
    hub.faults.graphql_rate_limit(kind)
    with pytest.raises(RateLimited):
        gateway.client.graphql(QUERY, NAMES)


def test_a_missing_pull_does_not_cost_a_query_its_other_answers(gateway, pull):
    found = gateway.client.graphql(QUERY, NAMES)["repository"]
    assert found == {"here": {"title": pull.title}, "gone": None}


def test_a_write_follows_a_renamed_repository(gateway, pull):
    pull.repo.rename("gadgets")
    issues.post_comment(gateway, 1, "Still here")
    assert [comment.body for comment in issues.list_comments(gateway, 1)] == ["Still here"]


@pytest.mark.parametrize("name", ["ciflow/trunk", "50% done?", "a#b & c", "🐛", "..x"])
def test_a_label_is_one_segment_of_a_path(gateway, pull, name):
    pull.add_label(name)
    issues.remove_label(gateway, 1, name)
    assert pull.labels == set()


def test_an_unchanged_answer_costs_no_quota(hub, gateway, pull):
    pull.comment("Hello")
    first = issues.list_comments(gateway, 1)
    assert issues.list_comments(gateway, 1) == first
    assert hub.requests[-1].status == 304


def test_a_page_that_appears_behind_an_unchanged_one_is_read(gateway, pull):
    for _ in range(100):
        pull.comment("Hello")
    issues.list_comments(gateway, 1)
    pull.comment("The next page")
    assert len(issues.list_comments(gateway, 1)) == 101


def test_threads_share_one_token_and_never_a_request(hub, gateway, pull):
    def post(number):
        return gateway.client.send("POST", gateway.path("issues", 1, "comments"), {"body": number})

    numbers, interval = [str(number) for number in range(80)], sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            answers = [comment["body"] for comment in pool.map(post, numbers)]
    finally:
        sys.setswitchinterval(interval)
    assert (answers, minted(hub)) == (numbers, 1)


def test_a_revoked_token_is_replaced(hub, gateway):
    issues.list_comments(gateway, 1)
    hub.revoke_tokens()
    assert (issues.list_comments(gateway, 1), minted(hub)) == ((), 2)


def test_a_missing_permission_is_named(gateway, pull):
    pull.repo.installation.permissions["checks"] = "read"
    with pytest.raises(Forbidden, match='needs the permission "checks: write"'):
        gateway.client.send("POST", gateway.path("check-runs"), {"name": "x", "head_sha": "0"})


def test_enterprise_server_has_its_own_paths():
    with FakeGitHub(prefix="/api/v3") as hub:
        pull = hub.create_repo().open_pull()
        gateway = connect(hub, pull.repo)
        for _ in range(101):
            pull.comment("Hello")

        assert len(issues.list_comments(gateway, 1)) == 101
        assert gateway.client.graphql(QUERY, NAMES)["repository"]["here"]


def test_a_server_that_is_down_is_a_passing_fault():
    with FakeGitHub() as hub:
        gateway = Repo(Client(hub.url, Token(None)), "octo/widgets")
    with pytest.raises(Unavailable, match="Could not reach GitHub"):
        issues.post_comment(gateway, 1, "Hello")


def test_no_token_reaches_a_log(hub, gateway, caplog):
    with caplog.at_level(logging.DEBUG):
        issues.list_comments(gateway, 1)
    assert hub.tokens
    assert not [token for token in hub.tokens if token in caplog.text + repr(gateway)]


@pytest.mark.parametrize(
    "paste",
    [
        lambda pem: pem.replace("\n", "\\n"),
        lambda pem: pem.replace("\n", "\r\n"),
        lambda pem: pem.replace("\n", " "),
        lambda pem: f'"{pem}"',
    ],
)
def test_a_key_works_as_people_paste_it(hub, paste):
    expected = load_private_key(hub.private_key).private_numbers()
    assert load_private_key(paste(hub.private_key)).private_numbers() == expected
