"""GitHub's published descriptions, as ./install leaves them."""

import functools
import json
from pathlib import Path

import graphql
import pytest

MODULES = Path(__file__).with_name("node_modules")
INSTALLED = (MODULES / ".openapi/webhooks.json").exists()

needs_packages = pytest.mark.skipif(
    not INSTALLED, reason="needs Node and the packages that tests/contract/install fetches"
)


def load(name, **options):
    return json.loads((MODULES / name).read_bytes(), **options)


@functools.cache
def graphql_schema():
    introspection = load("@octokit/graphql-schema/schema.json")
    return graphql.build_client_schema(introspection, assume_valid=True)


def webhook_examples():
    """Real payloads, by event."""
    events = load("@octokit/webhooks-examples/api.github.com/index.json")
    return {event["name"]: event["examples"] for event in events}
