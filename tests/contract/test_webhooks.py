"""Whatever GitHub may deliver is accepted or ignored."""

import json

from labelbot.jobs.tickets import Ticket
from labelbot.model.errors import UsageError
from labelbot.model.github import Identity
from labelbot.model.stored import dump
from labelbot.web.events import jobs_for
from labelbot.web.payloads import SCHEMAS
from tests.contract import openapi
from tests.contract.published import needs_packages, webhook_examples

pytestmark = needs_packages

US = Identity("labelbot", 4242)


def refusals(deliveries):
    for event, payload in deliveries:
        try:
            jobs = jobs_for(event, payload, US)
        except UsageError as error:
            yield f"{event}.{payload.get('action')}: {error}"
        else:
            stored = json.loads(json.dumps([dump(Ticket(job)) for job in jobs]))
            assert [Ticket.from_json(each).job for each in stored] == jobs


def test_no_real_payload_is_refused():
    examples = webhook_examples()
    assert examples.keys() >= SCHEMAS.keys()
    assert list(refusals((event, each) for event in examples for each in examples[event])) == []


def test_a_real_pull_request_event_leads_to_that_pull_request():
    opened = [each for each in webhook_examples()["pull_request"] if each["action"] == "opened"]
    assert opened
    for payload in opened:
        [job] = jobs_for("pull_request", payload, US)
        assert (job.repo.id, job.number) == (payload["repository"]["id"], payload["number"])


def test_the_barest_payloads_that_githubs_schemas_allow_are_not_refused():
    barest = [each for each in openapi.barest_deliveries() if each[0] in SCHEMAS]
    assert {event for event, _ in barest} == SCHEMAS.keys()
    for event, payload in barest:
        if event == "merge_group":  # Its schema calls the repository optional, which it cannot be.
            payload["repository"] = {"id": 1, "full_name": "octo/widgets"}
    assert list(refusals(barest)) == []
