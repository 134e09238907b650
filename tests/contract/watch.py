"""In every test, holds what labelbot sends and the fake accepts against GitHub's descriptions."""

import functools

import graphql
import pytest

from tests.contract import published
from tests.fake_github import api

_passed = set()


@pytest.fixture(autouse=True)
def _requests_are_ones_that_github_knows(monkeypatch):
    sent, answer = [], api.answer

    def watched(hub, request):
        sent.append(request)
        return answer(hub, request)

    if published.INSTALLED:
        monkeypatch.setattr(api, "answer", watched)
    yield
    ours = [each for each in sent if each.headers.get("User-Agent", "").startswith("labelbot/")]
    faults = [f"{each.method} {each.path}: {fault}" for each in ours for fault in faults_of(each)]
    assert not faults, "\n".join(faults)


def faults_of(request):
    """One request of each shape is checked, as a test may send thousands."""
    if request.route is None or request.response is None or request.status >= 400:
        return []
    if request.path == "/graphql":
        return _query_faults(request.json["query"]) if "data" in request.response.data else []
    from tests.contract import openapi  # Slow to import, and most tests send nothing.

    body = None if request.is_upload else _shape(request.json)
    shape = (request.route, frozenset(request.query), body)
    faults = [] if shape in _passed else openapi.request_faults(request)
    if not faults:
        _passed.add(shape)
    return faults


def _shape(data):
    if isinstance(data, dict):
        return frozenset((key, _shape(value)) for key, value in data.items())
    return frozenset(map(_shape, data)) if isinstance(data, list) else type(data)


@functools.cache
def _query_faults(query):
    errors = graphql.validate(published.graphql_schema(), graphql.parse(query))
    return [error.message for error in errors]
