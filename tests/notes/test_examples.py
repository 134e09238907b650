"""The example configs, on their projects' conventions and on their real changes."""

import json
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.notes.samples import change, configured, release, shape

EXAMPLES = Path(__file__).resolve().parents[2] / "config/examples"


def example(name):
    return configured((EXAMPLES / f"{name}.yml").read_text())


@pytest.mark.parametrize("name", ["pytorch", "executorch", "torchao"])
def test_each_summarises_ci_and_shares_pytorchbots_handle(name):
    config = example(name)
    assert config.ci.enabled
    assert "pytorchbot" in config.commands.handles
    assert {"merge", "revert", "rebase"} <= set(config.commands.ignore_verbs)


@pytest.mark.parametrize(
    ("label", "status", "conclusion"),
    [
        ("module: inference", "listed", "success"),
        ("module: not user facing", "hidden", "success"),
        ("release notes: cuda", "uncategorized", "failure"),
    ],
)
def test_torchao_needs_a_module_label(make_repo, label, status, conclusion):
    assert release(change(1, None, label), config=example("torchao")).changes[0].status == status
    repo = make_repo((EXAMPLES / "torchao.yml").read_text(), labels=[label, "module: core"])
    assert repo.open_pull(labels=[label]).check.conclusion == conclusion


@pytest.mark.parametrize("options", [[], ["--config", EXAMPLES / "pytorch.yml"]])
def test_pytorch_2_8_shows_every_change_that_is_not_hidden_once(notes, shared, options):
    result = notes("--load", shared / "labelled/pytorch-2.8.json", *options)
    assert "3,429 changes: 844 listed, 100 uncategorized, 2,485 hidden." in result.stderr
    assert sum(map(len, shape(result.stdout).values())) == 844 + 100


def test_executorch_is_well_sectioned_offline(notes, shared):
    bundle = shared / "history/executorch.bundle"
    subprocess.run(["git", "clone", "--quiet", "--bare", bundle, "et"], check=True)
    options = "--clone", "et", "--offline", "--config", EXAMPLES / "executorch.yml"
    changes = json.loads(notes("v1.0.1..v1.1.0", *options, "--format", "json").stdout)["changes"]
    statuses = Counter(each["status"] for each in changes)
    assert statuses["uncategorized"] < statuses["listed"] / 50
    listed = [each for each in changes if each["status"] == "listed"]
    for prefix, area in ("NXP backend", "nxp"), ("Qualcomm AI", "qualcomm"), ("[ET-VK]", "vulkan"):
        areas = Counter(each["areas"][0] for each in listed if each["title"].startswith(prefix))
        assert areas[area] > 0.85 * areas.total()
