"""The fake is as unforgiving as GitHub. Were it not, the tests that lean on it could not fail."""

import jwt
import pytest
import requests

from tests.fake_github import FakeGitHub


@pytest.fixture
def widgets():
    with FakeGitHub() as hub:
        yield hub.create_repo("octo/widgets")


@pytest.fixture
def api(widgets):
    with requests.Session() as session:
        session.headers["Authorization"] = f"Bearer {widgets.hub.installation_token(widgets)}"
        yield session


@pytest.fixture
def ask(widgets, api):
    def ask(fields):
        query = f'{{ repository(owner: "octo", name: "widgets") {{ {fields} }} }}'
        return api.post(widgets.hub.graphql_url, json={"query": query})

    return ask


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ("pullRequests { nodes { title } }", "MISSING_PAGINATION_BOUNDARIES"),
        ("pullRequests(first: 101) { nodes { title } }", "EXCESSIVE_PAGINATION"),
        ("pullRequest(number: 7) { title }", "NOT_FOUND"),
        (
            "pullRequests(first: 100) { nodes { mergeCommit { associatedPullRequests(first: 100) {"
            " nodes { files(first: 100) { nodes { path } } } } } } }",
            "MAX_NODE_LIMIT_EXCEEDED",
        ),
    ],
)
def test_graphql_reports_a_broken_rule_with_status_200(ask, fields, error):
    answer = ask(fields)
    assert (answer.status_code, answer.json()["errors"][0]["type"]) == (200, error)


def test_only_a_big_batch_times_out(widgets, ask):
    widgets.hub.faults.graphql_timeout(above=2)
    aliases = [
        f"p{n}: pullRequest(number: {widgets.open_pull().number}) {{ title }}" for n in range(3)
    ]
    assert ask(" ".join(aliases)).status_code == 502
    assert ask(" ".join(aliases[:2])).status_code == 200


def test_a_comparison_holds_250_commits_unless_it_is_paged(widgets, api):
    widgets.tag("v1")
    commits = [widgets.commit([f"{n}.py"]) for n in range(301)]
    url = f"{widgets.url}/compare/v1...main"

    whole = api.get(url).json()
    assert (whole["total_commits"], len(whole["commits"]), len(whole["files"])) == (301, 250, 300)
    last = api.get(url, params={"per_page": 100, "page": 4}).json()
    assert [commit["sha"] for commit in last["commits"]] == commits[-1:]
    assert "files" not in last


def test_the_storage_host_notices_a_token(widgets, api):
    job = widgets.start_run().job("test", "failure", log="It broke")
    moved = api.get(f"{widgets.url}/actions/jobs/{job.id}/logs", allow_redirects=False)

    assert requests.get(moved.headers["Location"]).text == "It broke"
    assert not widgets.hub.storage.saw_token
    api.get(moved.headers["Location"])
    assert widgets.hub.storage.saw_token


def test_a_draft_is_not_found_by_its_tag_and_loses_a_tag_that_is_not_resent(widgets, api):
    draft = widgets.create_release("v2", draft=True)
    assert api.get(f"{widgets.url}/releases/tags/v2").status_code == 404
    api.patch(f"{widgets.url}/releases/{draft.id}", json={"body": "Notes"})
    assert draft.tag.startswith("untagged-")


def test_a_renamed_repository_redirects_reads_and_writes_differently(widgets, api):
    url = f"{widgets.url}/labels"
    widgets.rename("gizmos")
    statuses = [
        api.request(each, url, allow_redirects=False).status_code for each in ("GET", "POST")
    ]
    assert statuses == [301, 307]


def test_a_summary_is_limited_in_bytes(widgets, api):
    output = {"title": "Long", "summary": "é" * 40_000}
    run = {"name": "check", "head_sha": widgets.head_sha, "output": output}
    assert api.post(f"{widgets.url}/check-runs", json=run).status_code == 422


@pytest.mark.parametrize(("lifetime", "status"), [(540, 200), (700, 401), (-1, 401)])
def test_a_jwt_lasts_ten_minutes_at_most(widgets, lifetime, status):
    hub = widgets.hub
    now = int(hub.now().timestamp())
    claims = {"iat": now - 60, "exp": now + lifetime, "iss": str(hub.app_id)}
    headers = {"Authorization": f"Bearer {jwt.encode(claims, hub.private_key, 'RS256')}"}
    assert requests.get(f"{hub.url}/app", headers=headers).status_code == status


def test_a_later_run_hides_a_workflows_check_run_but_not_its_status(widgets, api):
    api.headers["Authorization"] = f"Bearer {widgets.hub.actions_token()}"
    pull = widgets.open_pull()
    pull.start_run("CI")
    run = {"name": "release-notes", "head_sha": pull.head_sha, "conclusion": "success"}
    assert api.post(f"{widgets.url}/check-runs", json=run).headers["X-RateLimit-Limit"] == "1000"
    assert pull.required_check == "passing"

    pull.start_run("CI")
    assert pull.required_check == "expected"

    status = {"context": "release-notes", "state": "success"}
    api.post(f"{widgets.url}/statuses/{pull.head_sha}", json=status)
    pull.start_run("CI")
    assert pull.required_check == "passing"

    widgets.hub.advance(91 * 24 * 3600)
    assert (pull.required_check, pull.checks) == ("expected", [])


def test_an_etag_holds_for_one_token(widgets, api):
    known = {"If-None-Match": api.get(widgets.url).headers["ETag"]}
    assert api.get(widgets.url, headers=known).status_code == 304
    api.headers["Authorization"] = f"Bearer {widgets.hub.installation_token(widgets)}"
    assert api.get(widgets.url, headers=known).status_code == 200


def test_a_comparison_caps_its_total_but_not_how_far_it_is_ahead(widgets, api, monkeypatch):
    monkeypatch.setattr("tests.fake_github.commits.COMPARED_COMMITS", 3)
    widgets.tag("v1")
    for number in range(5):
        widgets.commit([f"{number}.py"])
    answer = api.get(f"{widgets.url}/compare/v1...main", params={"per_page": 100}).json()
    assert (len(answer["commits"]), answer["total_commits"], answer["ahead_by"]) == (3, 3, 5)


def test_editing_a_release_needs_the_right_to_the_workflows_of_the_target_it_has(widgets, api):
    widgets.commit({".github/workflows/ci.yml": "on: push"}, branch="release/1")
    draft = widgets.create_release("v1", draft=True, target="release/1")
    edit = {"tag_name": "v1", "body": "Notes"}
    assert api.patch(f"{widgets.url}/releases/{draft.id}", json=edit).status_code == 403
