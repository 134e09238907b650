"""What GitHub caps or fails to answer, when there is no clone."""

import pytest

from labelbot.github.client import Client
from labelbot.model.errors import GitHubError, NotFound, Unavailable
from tests.history.test_github import Site


@pytest.fixture
def api(hub, project):
    return Site(hub, project, with_clone=False)


def test_a_range_beyond_githubs_cap_is_refused_at_once(api, project, monkeypatch):
    project.commit("Add a knob")
    get = Client.get

    def capped(client, path, **params):
        answer, counts = get(client, path, **params), {"ahead_by": 12_000, "total_commits": 10_000}
        return answer | counts if "/compare/" in path else answer

    monkeypatch.setattr(Client, "get", capped)

    with pytest.raises(
        GitHubError, match=r"has 12,000 commits.* only 10,000\. Run this in a clone"
    ):
        api.release()


@pytest.mark.parametrize(
    "answer",
    [
        Unavailable("GitHub timed out."),
        NotFound("GitHub has no such page.", 404),
        {"repository": {"object": None}},
        {"repository": {"object": {"n0": None}}},
        {"repository": {"object": {"n0": {"nodes": None}}}},
    ],
)
def test_the_notes_do_without_first_contributions(api, project, monkeypatch, answer):
    api.pull(2, project.commit("Add a knob (#2)", by="newcomer"), title="Add a knob")
    graphql = Client.graphql

    def failing(client, query, *variables, **options):
        if "history(" not in query:
            return graphql(client, query, *variables, **options)
        if isinstance(answer, Exception):
            raise answer
        return answer

    monkeypatch.setattr(Client, "graphql", failing)

    (change,) = api.release().changes

    assert (change.title, change.first_contribution) == ("Add a knob", False)
    assert project.said[-1].startswith("Warning: the notes name no first contributions. GitHub")
