"""The real `labelbot serve` and `labelbot worker`, as processes, against any GitHub API.

    with Server(folder, hub.url, hub.app_id, hub.private_key, hub.webhook_secret) as server:
        hub.send_deliveries(server.webhook_url)     # or server.deliver(event, payload)
        server.settle()                             # until no job is ready, running or delayed

Further keywords are settings, such as DATABASE_URL=... Catch-up is off unless one of them sets
LABELBOT_SWEEP_INTERVAL. `Server.for_hub(folder, hub)` is short for the above.
"""

import contextlib
import hmac
import json
import os
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import requests
from prometheus_client.parser import text_string_to_metric_families

PATIENCE = 90
_SETTINGS = ("LABELBOT_", "GITHUB_", "GH_", "DATABASE_URL", "PORT", "WEB_CONCURRENCY", "DBOS")


def eventually(probe, timeout=PATIENCE, what=None, pause=0.03):
    """Return the first true result of `probe`."""
    deadline = time.monotonic() + timeout
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(what() if what else f"{probe} stayed false for {timeout} s")
        time.sleep(pause)
    return result


def signed_headers(secret, event, body, guid=None):
    return {
        "Content-Type": "application/json",
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": guid or str(uuid.uuid4()),
        "X-Hub-Signature-256": "sha256=" + hmac.digest(secret.encode(), body, "sha256").hex(),
    }


class Process:
    """One labelbot command in a process group of its own, logging to a file."""

    def __init__(self, command, folder, environment):
        self.log_file = Path(folder) / f"{command}-{uuid.uuid4().hex[:8]}.log"
        with self.log_file.open("wb") as log:
            self.popen = subprocess.Popen(
                [sys.executable, "-m", "labelbot", command],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def logged(self, event=None):
        lines = self.log_file.read_text().splitlines(keepends=True)
        records = [json.loads(line) for line in lines if line[0] == "{" and line[-1] == "\n"]
        return [record for record in records if event in (None, record["event"])]

    def wait_for(self, event):
        def probe():
            assert self.popen.poll() is None, f"labelbot stopped:\n{self.log_file.read_text()}"
            return self.logged(event)

        return eventually(probe, what=self.log_file.read_text)[0]

    def terminate(self):
        """Send SIGTERM, and return the exit status."""
        self.popen.terminate()
        return self.popen.wait(PATIENCE)

    def kill(self):
        if self.popen.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()


class Server:
    def __init__(self, folder, api_url, app_id, private_key, webhook_secret, **settings):
        self.folder, self.secret = Path(folder), webhook_secret
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_SETTINGS)}
        self.environment = inherited | {
            "GITHUB_API_URL": api_url,
            "LABELBOT_APP_ID": str(app_id),
            "LABELBOT_PRIVATE_KEY": private_key,
            "LABELBOT_WEBHOOK_SECRET": webhook_secret,
            "LABELBOT_HOST": "127.0.0.1",
            "LABELBOT_SWEEP_INTERVAL": "0",
            "PORT": "0",
            **{name: str(value) for name, value in settings.items()},
        }
        self.processes = []
        self.web = self.url = self.webhook_url = None

    @classmethod
    def for_hub(cls, folder, hub, **settings):
        return cls(folder, hub.url, hub.app_id, hub.private_key, hub.webhook_secret, **settings)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *exception):
        self.close()

    def start(self):
        """Start `labelbot serve`, on the same port as before, and wait until it is ready."""
        self.web = self.spawn("serve")
        port = self.environment["PORT"] = str(self.web.wait_for("listening")["port"])
        self.url = f"http://127.0.0.1:{port}"
        self.webhook_url = f"{self.url}/webhook"
        self.web.wait_for("taking jobs")
        eventually(lambda: self.get("/readyz").ok, what=self.log)
        return self

    def spawn(self, command="worker"):
        self.processes.append(Process(command, self.folder, self.environment))
        return self.processes[-1]

    def close(self):
        for process in self.processes:
            process.kill()

    def run(self, *arguments):
        """Run a command, such as `jobs`, with the server's settings."""
        command = [sys.executable, "-m", "labelbot", *arguments]
        options = {"cwd": self.folder, "env": self.environment, "timeout": PATIENCE}
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    def get(self, path):
        return requests.get(self.url + path, timeout=PATIENCE)

    def deliver(self, event, payload, guid=None):
        body = json.dumps(payload).encode()
        headers = signed_headers(self.secret, event, body, guid)
        return requests.post(self.webhook_url, body, headers=headers, timeout=PATIENCE).status_code

    def metric(self, name, **labels):
        """Sum the samples that have these labels. Each label is one value, or a tuple of them."""
        answer = self.get("/metrics")
        answer.raise_for_status()
        wanted = {key: (v,) if isinstance(v, str) else v for key, v in labels.items()}
        return sum(
            sample.value
            for family in text_string_to_metric_families(answer.text)
            for sample in family.samples
            if sample.name == name and all(sample.labels[key] in wanted[key] for key in wanted)
        )

    def settle(self, states=("ready", "running", "delayed"), timeout=PATIENCE):
        def idle():
            return self.metric("labelbot_queue_depth", state=states) == 0

        eventually(idle, timeout, what=lambda: self.log()[-5000:], pause=0.2)

    def logged(self, event=None):
        return [record for process in self.processes for record in process.logged(event)]

    def log(self):
        return "".join(process.log_file.read_text() for process in self.processes)
