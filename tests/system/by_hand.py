"""The real queue and runner with no worker threads, so that a test chooses what runs when."""

import functools

from dbos import DBOSClient, DBOSPortableJSONSerializer

from labelbot.github.auth import load_private_key
from labelbot.jobs.runner import Runner
from labelbot.jobs.tickets import Ticket
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.web.app import create_app

private_key = functools.cache(load_private_key)


def variables_for(hub):
    return {
        "GITHUB_API_URL": hub.url,
        "LABELBOT_APP_ID": str(hub.app_id),
        "LABELBOT_PRIVATE_KEY": hub.private_key,
        "LABELBOT_WEBHOOK_SECRET": hub.webhook_secret,
    }


def open_labelled(repo, **more):
    """Open a PR whose check should pass, with one delivery."""
    pull = repo.open_pull(**more)
    with repo.hub.quietly():
        pull.add_label("release notes: cuda")
    return pull


def ref_of(repo):
    return RepoRef(repo.id, repo.full_name, repo.installation.id)


def reconcile(pull, **more):
    return Job(JobKind.RECONCILE, ref_of(pull.repo), pull.number, **more)


class ByHand:
    def __init__(self, hub, service):
        self.hub, self.service = hub, service
        self.web = create_app(service).test_client()
        self.runner = Runner(service, fence=lambda writes: None)
        self.workflows = DBOSClient(
            system_database_engine=service.store.database.engine,
            serializer=DBOSPortableJSONSerializer(),
        ).list_workflows

    def post(self, delivery, secret=None):
        headers = delivery.headers(secret or self.hub.webhook_secret)
        return self.web.post("/webhook", data=delivery.body, headers=headers).status_code

    def deliver(self):
        return [self.post(delivery) for delivery in self.hub.take_deliveries()]

    def waiting(self, kind=None, status=("ENQUEUED", "DELAYED")):
        """The tickets that have not started, in the order that a lane gives them."""
        found = self.workflows(status=list(status))
        tickets = [Ticket.from_json(each.input["args"][0]) for each in found]
        chosen = [ticket for ticket in tickets if kind in (None, ticket.job.kind)]
        return sorted(chosen, key=lambda ticket: ticket.priority)

    def run(self, ticket=None):
        """Run a ticket, by default the first, whether it is due or not."""
        ticket = ticket or self.waiting()[0]
        self.service.queue.cancel([ticket])
        self.runner.run(ticket)

    def run_ready(self):
        while ready := self.waiting(status=["ENQUEUED"]):
            self.run(ready[0])

    def run_all(self):
        """Run everything, as if each delay were over, but a reminder's."""
        while left := [each for each in self.waiting() if each.job.kind is not JobKind.REMIND]:
            self.run(left[0])
