"""The composite action and the example workflow."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.conftest import LABELS

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "config/examples/workflows/labelbot.yml"
WORKFLOW = YAML(typ="safe").load(EXAMPLE)
ACTION = YAML(typ="safe").load(ROOT / "action.yml")
(JOB,) = WORKFLOW["jobs"].values()


def test_actionlint_accepts_the_workflow_and_the_action_that_it_uses(clone):
    if not (actionlint := shutil.which("actionlint")):
        pytest.skip("needs actionlint")
    root = clone()
    (root / ".github/workflows").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", root)
    local = EXAMPLE.read_text().replace(JOB["steps"][0]["uses"], "./")
    (root / ".github/workflows/local.yml").write_text(local)
    shutil.copy(EXAMPLE, root / ".github/workflows")

    result = subprocess.run([actionlint], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_nothing_from_a_pr_can_run():
    assert [list(step) for step in JOB["steps"]] == [["uses"]]
    assert "labelbot@" in JOB["steps"][0]["uses"]
    for step in ACTION["runs"]["steps"]:
        assert "uses" not in step
        assert "${{" not in step["run"]


def test_the_actions_step_works_with_just_the_workflows_permissions(hub, here):
    files = {".github/labelbot.yml": "gate: {grace_seconds: 0}"}
    pull = hub.create_repo(labels=LABELS, files=files).open_pull(fork=True)
    (here / "event.json").write_text(json.dumps(hub.take_deliveries()[0].payload))
    (here / "labelbot").mkdir()
    (here / "labelbot/bin").symlink_to(Path(sys.executable).parent)
    granted = {name.replace("-", "_"): level for name, level in JOB["permissions"].items()}
    inputs = {
        "${{ inputs.token }}": hub.actions_token(granted | {"metadata": "read"}),
        "${{ inputs.app-slug }}": ACTION["inputs"]["app-slug"]["default"],
    }
    step = ACTION["runs"]["steps"][-1]
    variables = {name: inputs[value] for name, value in step["env"].items()} | {
        "RUNNER_TEMP": str(here),
        "GITHUB_API_URL": hub.url,
        "GITHUB_EVENT_NAME": "pull_request_target",
        "GITHUB_EVENT_PATH": "event.json",
    }
    subprocess.run(["bash", "-e", "-c", step["run"]], env=os.environ | variables, check=True)

    assert pull.check.conclusion == "failure"
    assert len(pull.comments) == 1
