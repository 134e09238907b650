"""What the App asks for is what it uses, in GitHub's words."""

from labelbot.github.app import EVENTS, PERMISSIONS
from labelbot.web.payloads import SCHEMAS
from tests.contract import openapi
from tests.contract.published import needs_packages
from tests.fake_github import apps

LEVELS = {name: permission.level for name, permission in PERMISSIONS.items()}


def test_every_story_runs_with_just_the_permissions_that_the_app_asks_for():
    assert apps.PERMISSIONS == LEVELS


def test_the_app_subscribes_to_the_events_that_it_reads():
    always_sent = {"installation", "installation_repositories"}
    assert set(EVENTS) == SCHEMAS.keys() - always_sent


@needs_packages
def test_github_knows_each_permission():
    schema = {"$ref": "#/components/schemas/app-permissions"}
    assert openapi.description("rest").faults(LEVELS, schema) == []
