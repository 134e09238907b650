"""What the App asks for is what it uses, in GitHub's words."""

from labelbot.github.app import DRAFT_PERMISSIONS, EVENTS, PERMISSIONS
from labelbot.web.payloads import SCHEMAS
from tests.contract import openapi
from tests.contract.published import needs_packages
from tests.fake_github import apps

LEVELS = {name: each.level for name, each in (PERMISSIONS | DRAFT_PERMISSIONS).items()}


def test_the_fake_grants_just_what_an_app_that_keeps_drafts_asks_for():
    assert apps.PERMISSIONS == LEVELS


def test_the_app_subscribes_to_the_events_that_it_reads():
    always_sent = {"installation", "installation_repositories"}
    assert set(EVENTS) == SCHEMAS.keys() - always_sent


@needs_packages
def test_github_knows_each_permission():
    schema = {"$ref": "#/components/schemas/app-permissions"}
    assert openapi.description("rest").faults(LEVELS, schema) == []
