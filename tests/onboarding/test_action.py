"""The composite action, what it installs, and the workflows that use it."""

import json
import os
import shutil
import subprocess
import venv
from importlib import metadata
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.conftest import LABELS
from tests.onboarding.actions import expand

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "config/examples/workflows").iterdir())
ACTION = YAML(typ="safe").load(ROOT / "action.yml")
LINES = (ROOT / "requirements-run.txt").read_text().splitlines()
NEEDED = [line for line in LINES if line and not line.startswith("#")]
CONFIG = """
gate: {grace_seconds: 0}
notes: {keep_draft: true}
released: {on_publish: true}
rules: {labeler: .github/labeler.yml, add: [{label: bug, title: "^Fix"}]}
subscriptions: {labels: {bug: [alice]}}
"""


def test_actionlint_accepts_what_init_writes_and_the_examples(clone, labelbot):
    if not (actionlint := shutil.which("actionlint")):
        pytest.skip("needs actionlint")
    root = clone()
    assert labelbot("init", "--offline", "--workflow", "--releases").exit_code == 0
    shutil.copy(ROOT / "action.yml", root)
    written = [*(root / ".github/workflows").iterdir()]
    for index, example in enumerate([*EXAMPLES, *written]):  # As a local action, its inputs count.
        local = example.read_text().replace("OWNER/labelbot@COMMIT", "./")
        (root / f".github/workflows/local-{index}.yml").write_text(local)

    result = subprocess.run([actionlint], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_nothing_from_a_pr_can_run_where_there_are_rights():
    for example in EXAMPLES:
        workflow = YAML(typ="safe").load(example)
        [job] = workflow["jobs"].values()
        assert workflow["permissions"] == {}
        if "pull_request" in workflow["on"]:
            assert "permissions" not in job
        else:
            assert job["steps"] == [{"uses": "OWNER/labelbot@COMMIT"}]
    for step in ACTION["runs"]["steps"]:
        assert "uses" not in step
        assert "${{" not in step["run"]


def test_all_that_the_action_installs_is_pinned():
    pins = {line.split("==")[0] for line in (ROOT / "requirements.txt").read_text().splitlines()}
    assert set(NEEDED) <= pins


@pytest.fixture
def step(hub, here):
    """Runs the action's last step on an event, where only requirements-run.txt is installed."""
    venv.create(here / "labelbot", symlinks=True)
    packages = next((here / "labelbot").glob("lib/*/site-packages"))
    (packages / "labelbot").symlink_to(ROOT / "labelbot")
    for distribution in map(metadata.distribution, NEEDED):
        for name in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            (packages / name).symlink_to(distribution.locate_file(name))
    (packages / "sitecustomize.py").write_text("import time; time.sleep = lambda seconds: None")
    last = ACTION["runs"]["steps"][-1]
    defaults = {name: each["default"] for name, each in ACTION["inputs"].items()}

    def run(event, given=None):
        context = {"inputs": defaults | {"token": hub.actions_token()} | (given or {})}
        *_, delivery = (each for each in hub.take_deliveries() if each.event == event)
        (here / "event.json").write_text(json.dumps(delivery.payload))
        variables = {name: expand(value, context) for name, value in last["env"].items()} | {
            "RUNNER_TEMP": str(here),
            "GITHUB_API_URL": hub.url,
            "GITHUB_EVENT_NAME": event,
            "GITHUB_EVENT_PATH": "event.json",
        }
        command, variables = ["bash", "-e", "-c", last["run"]], os.environ | variables
        done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr

    return run


def test_what_the_action_installs_is_enough_for_run(hub, step):
    """If this fails on an import, add the package to requirements-run.txt, or import it later."""
    files = {
        ".github/labelbot.yml": CONFIG,
        ".github/labeler.yml": "bug: [{changed-files: [{any-glob-to-any-file: 'fixes/**'}]}]",
        ".github/release.yml": "changelog: {exclude: {authors: [someone]}}",
        ".github/labelbot-overrides.toml": "# None yet",
    }
    repo = hub.create_repo(labels=LABELS, files=files)
    repo.tag("v1.0.0")
    pull = repo.open_pull(fork=True, title="Fix the *widget*", body="Thanks, @alice <b>!</b>")
    step("pull_request")
    assert (pull.labels, pull.required_check, len(pull.comments)) == ({"bug"}, "failing", 1)

    pull.comment("@labelbot label cuda\n@labelbot note It no longer [leaks](#1).")
    step("issue_comment")
    assert pull.required_check == "passing"

    pull.merge()
    step("push")
    assert "no longer" in repo.releases[0].body

    pull.add_label("topic: bug fixes")
    step("pull_request", {"draft-branch": "main"})
    assert "Bug fixes" in repo.releases[0].body

    repo.releases[0].publish()
    step("release")
    assert "Released in" in pull.comments[-1].body
