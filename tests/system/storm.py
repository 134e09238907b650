"""A storm: people at work on many PRs while GitHub, the workers and the database all fail.

Catch-up stays off, so that no sweep can hide a lost event. As an operator would, the storm sends
again only what the server did not acknowledge.
"""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from labelbot.pulls.reminder import REMINDER
from labelbot.text.markers import marker
from tests.fake_github import FakeGitHub, webhooks
from tests.system.server import Server, eventually

AREA = "release notes: by hand"
COMMANDED = [f"release notes: area {letter}" for letter in "abcdefgh"]
REPEATED = 0.2
RESEND_PAUSE = 0.25


@dataclass
class Story:
    """What people did on one PR, and so what must be true of it in the end."""

    pull: object
    unused: list = field(default_factory=lambda: list(COMMANDED))
    labels: set = field(default_factory=set)
    obeyed: dict = field(default_factory=dict)  # Each command's label, by its comment.
    refused: int = 0

    def act(self, rng):
        """Do one thing that causes one delivery."""
        pull, kind = self.pull, rng.choice(["push", "edit", "toggle", "command", "undo", "typo"])
        standing = [label for label in self.obeyed.values() if label in self.labels]
        if kind == "command" and self.unused:
            self._command("label", self.unused.pop())
        elif kind == "undo" and standing:
            self._undo(standing[0], rng)
        elif kind == "typo":
            self.refused += 1
            pull.comment(f"@labelbot label nonesuch{self.refused}")
        elif kind == "toggle":
            (pull.remove_label if AREA in self.labels else pull.add_label)(AREA)
            self.labels ^= {AREA}
        elif kind == "push":
            pull.push(message=f"Try {rng.random()}")
        else:
            pull.edit(title=f"Change {rng.random()}")

    def _command(self, verb, label):
        self.obeyed[self.pull.comment(f'@labelbot {verb} "{label}"')] = label
        self.labels ^= {label}

    def _undo(self, label, rng):
        """Once a command is answered, a person may undo it: a second run would then show."""
        answered = all(comment.reactions for comment in self.obeyed)
        if rng.random() < 0.5 and answered and label in self.pull.labels:
            self.pull.remove_label(label)
            self.labels.remove(label)
        else:
            self._command("unlabel", label)

    def faults(self):
        pull = self.pull
        markers = Counter(comment.body.partition("\n")[0] for comment in pull.bot_comments)
        reminders = markers.pop(marker(REMINDER), 0)
        added = Counter(e.label.name for e in pull.events if e.kind == "labeled")
        unanswered = [comment for comment in self.obeyed if not comment.reactions]
        verdict = "success" if self.labels else "failure"
        found = {
            "lost events": unanswered or len(markers) < self.refused,
            "doubled comments": reminders > 1 or markers.total() > self.refused,
            "commands run twice": any(added[label] > 1 for label in COMMANDED),
            "wrong labels": pull.labels != self.labels,
            "wrong checks": [check.conclusion for check in pull.checks] != [verdict],
            "wrong reminders": bool(reminders) == bool(self.labels),
        }
        return {name: bool(wrong) for name, wrong in found.items()}


@dataclass
class Storm:
    folder: object
    database_url: str
    restart_database: object  # A function that takes the database away, and brings it back.
    deliveries: int = 5000
    pulls: int = 500
    owners: int = 10
    rounds: int = 20
    kills: int = 8
    workers: int = 1  # Beside the server.
    worker_timeout: int = 15
    seed: int = 0
    patience: float = 600

    def run(self):
        """Return the counts of what happened, and each kind of fault with the PRs that show it."""
        self.rng, self.counts, self.stories, self.sent = random.Random(self.seed), Counter(), [], []
        settings = {
            "DATABASE_URL": self.database_url,
            "LABELBOT_WORKER_TIMEOUT": self.worker_timeout,
        }
        with FakeGitHub() as self.hub, Server.for_hub(self.folder, self.hub, **settings) as server:
            self.server, self.hub.app.webhook_url = server, server.webhook_url
            self.victims = [server.web, *(server.spawn() for _ in range(self.workers))]
            faults = self._prepare()
            for number in range(self.rounds):
                self._round(number)
            self._wait_until_all_run()
            server.settle(timeout=self.patience)
            self.counts["GitHub requests"] += len(self.hub.requests)
            self.counts["GitHub faults"] = sum(fault.struck for fault in faults)
            self.counts["jobs recovered"] = sum(r["count"] for r in server.logged("recovered jobs"))
            self.counts["jobs set aside"] = int(
                server.metric("labelbot_queue_depth", state="set_aside")
            )
        verdicts = {story.pull: story.faults() for story in self.stories}
        kinds = next(iter(verdicts.values()))
        return self.counts, {kind: [p for p in verdicts if verdicts[p][kind]] for kind in kinds}

    def _prepare(self):
        hub, labels = self.hub, [AREA, *COMMANDED]
        self.repos = [hub.create_repo(f"owner{n}/project", labels) for n in range(self.owners)]
        hub.rate_limit = 10**6
        hub.faults.random.seed(self.seed)
        return [
            hub.faults.fail(share=0.046),
            hub.faults.lose(share=0.048),
            hub.faults.rate_limit(secondary=True, wait=1, share=0.005),
            hub.faults.rate_limit(status=429, wait=1, share=0.005),
        ]

    def _round(self, number):
        size = self.deliveries // self.rounds
        repeats = round(size * REPEATED)
        with self.hub.lock:
            self.counts["GitHub requests"] += len(self.hub.requests)
            self.hub.requests.clear()
            self.hub.deliveries.clear()  # The echoes of the bot's own writes.
            for _ in range(size - repeats):
                self._act()
            fresh = self.hub.take_deliveries()
        self.sent += fresh
        batch = fresh + self.rng.choices(self.sent, k=repeats)
        self.rng.shuffle(batch)
        with ThreadPoolExecutor(4) as senders:
            results = [senders.submit(self._send, delivery) for delivery in batch]
            results[len(batch) // 3].result()
            if number == self.rounds // 2:
                self._wait_until_all_run()  # One that starts without its database would exit.
                self.restart_database()
                self.counts["database restarts"] += 1
            if self.counts["kills"] < (number + 1) * self.kills // self.rounds:
                self._kill()
        self.counts["deliveries"] += len(batch)
        self.counts["sent again"] += sum(result.result() for result in results)

    def _act(self):
        """All PRs are opened within the first half."""
        opening = 2 * self.pulls / (self.deliveries * (1 - REPEATED))
        if not self.stories or (len(self.stories) < self.pulls and self.rng.random() < opening):
            self.stories.append(Story(self.rng.choice(self.repos).open_pull(by="outsider")))
            self.counts["pull requests"] += 1
        else:
            self.rng.choice(self.stories).act(self.rng)

    def _send(self, delivery):
        for failures in range(int(self.patience / RESEND_PAUSE)):
            if webhooks.send(self.hub, delivery) == 202:
                return failures
            time.sleep(RESEND_PAUSE)
        raise TimeoutError(f"Never acknowledged: {delivery}\n{self.server.log()[-3000:]}")

    def _wait_until_all_run(self):
        for victim in self.victims:
            victim.wait_for("taking jobs")

    def _kill(self):
        """Take turns between the processes, and strike while GitHub is answering one of them."""
        index = self.counts["kills"] % len(self.victims)
        self._wait_until_all_run()
        seen = len(self.hub.requests)
        quiet = time.monotonic() + 5
        eventually(lambda: len(self.hub.requests) > seen or time.monotonic() > quiet)
        self.victims[index].kill()
        self.counts["kills"] += 1
        self.victims[index] = self.server.spawn() if index else self.server.start().web
