"""The bot without its server: deliveries become jobs, and jobs run at once, on the fake's clock."""

import json
from collections import deque
from dataclasses import replace

from labelbot.github.auth import App, load_private_key
from labelbot.jobs.tickets import Ticket
from labelbot.model.errors import RateLimited, Unavailable
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import dump
from labelbot.store.database import Database
from labelbot.store.store import Store
from labelbot.tasks.dispatch import perform
from labelbot.tasks.scope import Scope
from labelbot.web.events import jobs_for

MAX_JOBS = 5000
MAX_TRIES = 6


class Bot:
    """Hears of every story action, and works until nothing is left, waiting out delays.

    patient = False      leaves delayed jobs in `waiting` until `wait(seconds)`
    tolerant = True      keeps the error of a job that gave up in `failures`, instead of raising
    behind = True        runs jobs as in a backlog, where a PR that is unchanged is left alone
    done                 the jobs that ran; run(job) runs one more, and what follows from it
    scope(repo)          for calling a task directly; store is the database
    """

    def __init__(self, hub):
        self.hub = hub
        self.app = App(str(hub.app_id), load_private_key(hub.private_key), hub.url)
        self.store = Store(Database.in_memory(), lambda: hub.now().timestamp())
        self.patient, self.tolerant, self.behind = True, False, False
        self.ready, self.waiting, self.done, self.failures = deque(), [], [], []
        hub.on_action = self.settle

    def ref(self, repo):
        return RepoRef(repo.id, repo.full_name, repo.installation.id)

    def scope(self, repo):
        return self._scope(self.ref(repo))

    def run(self, *jobs):
        self.enqueue(jobs)
        self.settle()

    def reconcile(self, pull, **more):
        self.run(Job(JobKind.RECONCILE, self.ref(pull.repo), pull.number, **more))

    def receive(self, *deliveries):
        for delivery in deliveries:
            self.enqueue(jobs_for(delivery.event, delivery.payload, self.app.identity()))

    def wait(self, seconds):
        self.hub.advance(seconds)
        self.settle()

    def enqueue(self, jobs):
        for job in jobs:
            stored = Ticket.from_json(json.loads(json.dumps(dump(Ticket(job))))).job
            assert stored == job, f"A job changes as it is stored: {job}"
            stored = replace(stored, if_changed=stored.if_changed and self.behind)
            if stored.delay:
                self.waiting.append((self.store.clock() + stored.delay, stored))
            elif stored.repo:
                self.ready.append(stored)

    def settle(self):
        with self.hub.serving():
            for _ in range(MAX_JOBS):
                self.receive(*self.hub.take_deliveries())
                if not (self.ready or self._wake()):
                    return
                self.step()
        raise AssertionError(f"The bot never comes to rest. Its last job: {self.done[-1]}")

    def step(self):
        """Run the next job, as the queue would: absorbing its like, and again after a fault."""
        job = self.ready.popleft()
        if job.coalesces:
            self.ready = deque(other for other in self.ready if other != job)
        for tries_left in reversed(range(MAX_TRIES)):
            self.done.append(job)
            try:
                return self.enqueue(perform(job, self._scope(job.repo, job.number)))
            except Exception as error:
                if tries_left and isinstance(error, Unavailable | RateLimited):
                    self.hub.advance(getattr(error, "wait", 0))
                elif self.tolerant:
                    return self.failures.append(error)
                else:
                    raise
        return None

    def _wake(self):
        self.waiting.sort(key=lambda entry: entry[0])
        if self.waiting and self.patient:
            self.hub.advance(max(0, self.waiting[0][0] - self.store.clock()) + 0.001)
        while self.waiting and self.waiting[0][0] <= self.store.clock():
            self.ready.append(self.waiting.pop(0)[1])
        return bool(self.ready)

    def _scope(self, ref, number=0):
        store = self.store.for_job(ref.id, number)
        return Scope.open(ref, self.app.repo(ref), store, self.app.identity())
