"""The fake says nothing that GitHub would not."""

import re

import graphql
import pytest

from tests.contract import openapi, tour
from tests.contract.published import graphql_schema, needs_packages
from tests.fake_github import FakeGitHub, graphql_api
from tests.fake_github.apps import EVENTS
from tests.fake_github.routing import ROUTES

pytestmark = needs_packages

# GitHub sends null for a deleted fork, though only some of its schemas say so.
DELETED_FORK = re.compile(r"head[._]repo(sitory)?: None is not")


def assert_none(faults):
    faults = sorted({fault for fault in faults if not DELETED_FORK.search(fault)})
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def toured():
    with FakeGitHub() as hub:
        tour.tell(hub)
    return hub


def test_the_tour_visits_every_route_and_causes_every_event(toured):
    missed = set(ROUTES) - {request.route for request in toured.requests}
    assert [route.template for route in missed] == ["/graphql"]
    assert {delivery.event for delivery in toured.deliveries} >= set(EVENTS)


def test_its_routes_and_answers_are_githubs(toured):
    assert_none(
        f"{request.method} {request.route.template}: {fault}"
        for request in toured.requests
        for fault in openapi.request_faults(request) or openapi.answer_faults(request)
    )


def test_its_webhooks_are_githubs(toured):
    assert_none(
        f"{delivery.event}.{delivery.action}: {fault}"
        for delivery in toured.deliveries
        for fault in openapi.delivery_faults(delivery)
    )


def test_its_graphql_schema_is_part_of_githubs():
    # GitHub's schema, taken as a later version of ours, must break no query.
    changes = graphql.find_breaking_changes(graphql_api.schema(), graphql_schema())
    # Directives are graphql-core's own.
    assert [each.description for each in changes if "DIRECTIVE" not in each.type.name] == []
