"""GitHub Actions for the fake: starts the workflows of a repository's default branch.

Each run gets only the rights that GitHub would give it. A step that uses labelbot calls
`labelbot run` in this process, and every other step succeeds.
"""

import json
import re
import tempfile
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from click.testing import CliRunner
from ruamel.yaml import YAML

from labelbot.cli.main import main
from tests.fake_github.hub import ACTIONS_BOT
from tests.fake_github.workflows import Run

USUAL_TYPES = {"pull_request": ["opened", "synchronize", "reopened"]}
# What a workflow's own token does starts no run, but for these, which wait for approval.
STARTED_BY_WORKFLOWS = [("pull_request", action) for action in USUAL_TYPES["pull_request"]]
ALWAYS_STARTED = ("workflow_run", "workflow_dispatch")


@dataclass
class Step:
    """One call of `labelbot run`."""

    event: str
    exit_code: int
    output: str
    summary: str
    requests: list
    rights: dict
    outputs: dict


class Actions:
    """`play()` runs what the events so far have started, and returns labelbot's steps.

    newcomers            logins whose forks' runs wait in `held` until `approve()`
    token                if set, what the step is given in place of the workflow's own
    """

    def __init__(self, repo):
        self.hub, self.repo = repo.hub, repo
        self.newcomers, self.held, self.token = set(), [], None

    def play(self):
        steps = []
        while deliveries := self.hub.take_deliveries():
            for delivery in deliveries:
                for started in self._started_by(delivery):
                    if self._awaits_approval(*started):
                        self.held.append(started)
                    else:
                        steps += self._run(*started)
        return steps

    def approve(self):
        held, self.held = self.held, []
        return [step for started in held for step in self._run(*started)] + self.play()

    def _workflows(self):
        tree = self.repo.git.tree(self.repo.resolve())
        paths = (path for path in tree if path.startswith(".github/workflows/"))
        return [YAML(typ="safe").load(tree[path]) | {"path": path} for path in paths]

    def _started_by(self, delivery):
        payload = {key: value for key, value in delivery.payload.items() if key != "installation"}
        events = [delivery.event]
        if payload["sender"]["login"] == ACTIONS_BOT and delivery.event not in ALWAYS_STARTED:
            events *= (delivery.event, delivery.action) in STARTED_BY_WORKFLOWS
        elif delivery.event == "pull_request" and self.repo.allows_pull_request_target:
            events.append("pull_request_target")
        for workflow in self._workflows():
            for event in workflow["on"].keys() & events:
                filters = workflow["on"][event] or {}
                types = filters.get("types") or USUAL_TYPES.get(delivery.event) or [delivery.action]
                if delivery.action in types and _passes(filters, workflow, event, payload):
                    yield workflow, event, payload

    def _pull(self, event, payload):
        is_on_pull = event.startswith("pull_request")
        return self.repo.find_pull(payload["pull_request"]["number"]) if is_on_pull else None

    def _awaits_approval(self, workflow, event, payload):
        if event != "pull_request":
            return False
        pull = self._pull(event, payload)
        return payload["sender"]["login"] == ACTIONS_BOT or (
            pull.fork and pull.author in self.newcomers
        )

    def _run(self, workflow, event, payload):
        pull, repo = self._pull(event, payload), self.repo
        sha = payload["pull_request"]["head"]["sha"] if pull else repo.head_sha
        run = Run(
            repo, workflow["name"], sha, pull.branch if pull else repo.default_branch, event, pull
        )
        ref_name = payload.get("ref", f"refs/heads/{repo.default_branch}").split("/", 2)[2]
        github = {"event_name": event, "event": payload, "ref_name": ref_name}
        steps, context = [], {"github": github, "inputs": payload.get("inputs"), "needs": {}}
        for name, job in workflow["jobs"].items():
            if not evaluate(job.get("if", "true"), context):
                run.job(name, "skipped")
                continue
            granted = job.get("permissions", workflow["permissions"])
            is_read_only = pull and pull.fork and event != "pull_request_target"
            rights = {
                k.replace("-", "_"): "read" if is_read_only else v for k, v in granted.items()
            }
            ours = [step for step in job["steps"] if "labelbot@" in step.get("uses", "")]
            context["steps"] = {}
            for step in ours:
                given = {key: expand(text, context) for key, text in step.get("with", {}).items()}
                steps.append(self._step(run, workflow["path"], payload, rights, given))
                context["steps"][step.get("id")] = {"outputs": steps[-1].outputs}
            outputs = {key: expand(text, context) for key, text in job.get("outputs", {}).items()}
            context["needs"][name] = {"outputs": outputs}
            run.job(name, "failure" if any(step.exit_code for step in steps) else "success")
        run.finish()
        return steps

    def _step(self, run, path, payload, rights, inputs):
        before, event = len(self.hub.requests), run.event
        with tempfile.TemporaryDirectory() as temp:
            given, summary = Path(temp, "event.json"), Path(temp, "summary.md")
            given.write_text(json.dumps(payload))
            summary.touch()
            (written := Path(temp, "outputs")).touch()
            variables = {
                "GH_TOKEN": self.token or self.hub.actions_token(rights | {"metadata": "read"}),
                "GITHUB_API_URL": self.hub.url,
                "GITHUB_SERVER_URL": self.hub.web_url,
                "GITHUB_RUN_ID": str(run.id),
                "GITHUB_EVENT_NAME": event,
                "GITHUB_EVENT_PATH": str(given),
                "GITHUB_STEP_SUMMARY": str(summary),
                "GITHUB_OUTPUT": str(written),
                "GITHUB_WORKFLOW_REF": f"{self.repo.full_name}/{path}@refs/heads/main",
            }
            command = ["run", *(f"--{name}={value}" for name, value in inputs.items())]
            result = CliRunner().invoke(main, command, env=variables, catch_exceptions=False)
            run.summary = summary.read_text()
            outputs = dict(line.split("=", 1) for line in written.read_text().splitlines())
        requests = self.hub.requests[before:]
        return Step(event, result.exit_code, result.output, run.summary, requests, rights, outputs)


def _passes(filters, workflow, event, payload):
    if event == "push":
        _, kind, name = payload["ref"].split("/", 2)
        patterns = filters.get("tags" if kind == "tags" else "branches", ())
        return any(fnmatchcase(name, pattern) for pattern in patterns)
    if event == "workflow_dispatch":
        return payload["workflow"] == workflow["path"]
    return event != "workflow_run" or payload["workflow"]["name"] in filters["workflows"]


def expand(text, context):
    return re.sub(r"\${{(.*?)}}", lambda match: evaluate(match[1], context) or "", text)


def evaluate(expression, context):
    """Evaluate as much of GitHub's expressions as our workflows need."""

    def look_up(match):
        value = context
        for key in match[0].split("."):
            value = (value or {}).get(key)
        return repr(value)

    python = re.sub("!(?!=)", " not ", expression.replace("||", " or ").replace("&&", " and "))
    python = re.sub(r"\b(?:github|inputs|needs|steps)\.[\w.-]+", look_up, python.strip())
    return eval(python, {"true": True, "contains": lambda text, part: part in (text or "")})
