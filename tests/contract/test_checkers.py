"""The checks of this folder can fail."""

import pytest
import requests

from tests.contract import openapi, watch
from tests.contract.published import needs_packages

pytestmark = needs_packages


@pytest.mark.parametrize(
    ("method", "path", "body", "fault"),
    [
        ("GET", "/pulls?states=all", None, "?states is unknown"),
        ("GET", "/pulls?state=merged", None, "?state cannot be merged"),
        ("POST", "/labels", {"name": "bug", "colour": "ffffff"}, "$.colour is unknown"),
        ("POST", "/releases", {"tag_name": "v1", "draft": "yes"}, "$.draft: 'yes' is not of type"),
    ],
)
def test_a_wrong_request_that_the_fake_lets_pass_is_caught(hub, method, path, body, fault):
    repo = hub.create_repo()
    headers = {"Authorization": f"Bearer {hub.installation_token(repo)}"}
    requests.request(method, repo.url + path, json=body, headers=headers).raise_for_status()
    [found] = watch.faults_of(hub.requests[-1])
    assert found.startswith(fault)


def test_a_field_that_github_does_not_send_is_caught(hub):
    hub.create_repo().open_pull()
    delivery = hub.deliveries[-1]
    delivery.payload["pull_request"]["head"]["branch"] = "topic"
    assert openapi.delivery_faults(delivery) == ["$.pull_request.head.branch is unknown"]
