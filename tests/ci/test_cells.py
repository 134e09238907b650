"""Only the same cell of a matrix may excuse a failure."""

import pytest

from labelbot.ci.cells import same_cell
from labelbot.config.ci import CiConfig
from labelbot.model.ci import CiJob, Origin, Outcome
from tests.ci.stage import failing

NEW, UNKNOWN, BROKEN = "New failures", "Failures of unknown origin", "Broken trunk"
ADD = failing("test_add")


def cell_of(name, on_trunk, shards=()):
    job, *others = (CiJob(1, Origin.ACTIONS, each, Outcome.FAILED) for each in (name, *on_trunk))
    return [other.name for other in same_cell(job, others, CiConfig(shards=shards))]


@pytest.mark.parametrize(
    "names",
    [
        ["e2e (shard 2 of 8)", "e2e (shard 7 of 8)"],
        ["e2e_shard_1", "e2e_shard_5"],
        ["test 1-of-4", "test 3-of-4"],
        ["test 1/3", "test 2/3", "test 3/3"],
        ["test (cpu, 1, 2, linux.2xlarge)", "test (cpu, 2, 2, linux.2xlarge)"],
        ["test (20, 1, 2)", "test (20, 2, 2)"],
        ["test (0, 2)", "test (1, 2)"],
        ["rspec (split 1)", "rspec (split 2)"],
    ],
    ids=str,
)
def test_shards_are_one_job(names):
    assert cell_of(names[0], names) == names


@pytest.mark.parametrize(
    "names",
    [
        ["test (ubuntu-22.04)", "test (ubuntu-latest)"],
        ["test (18)", "test (20)"],
        ["test (1)", "test (2)", "test (3)"],
        ["test (14, 18)", "test (16, 18)", "test (18, 18)"],
        ["test (1, 2)", "test (2, 2)", "test (1, 3)", "test (2, 3)"],
        ["test (3, 11)", "test (3, 12)"],
        ["java 8/11", "java 11/17"],
        ["read (chunk 512)", "read (chunk 1024)"],
        ["test (shard 1, 3.11)", "test (shard 1, 3.12)"],
        ["test (mongo-shard 4.4)", "test (mongo-shard 5.4)"],
        ["test (default, 1, 2)", "test (distributed, 2, 2)"],
        ["test (1, 2, linux.2xlarge)", "test (2, 2, linux.g5.4xlarge.nvidia.gpu)"],
    ],
    ids=str,
)
def test_other_numbers_and_runners_make_another_job(names):
    assert cell_of(names[0], names) == names[:1]


@pytest.mark.parametrize(
    ("broken", "sound"),
    [
        ("ubuntu-22.04", "ubuntu-24.04"),
        ("macos-13", "macos-14"),
        ("18, 14", "20, 16"),
        ("linux.2xlarge", "linux.g5.4xlarge.nvidia.gpu"),
    ],
)
def test_a_cell_that_is_broken_on_trunk_excuses_no_other(ci, broken, sound):
    ci.land({f"test ({broken})": ADD, f"test ({sound})": "success"})

    summary = ci.summary(ci.pull({f"test ({broken})": ADD, f"test ({sound})": ADD}))

    assert summary.headline == "❌ 1 new failure, 1 unrelated failure"
    assert summary.sections == {NEW: [f"CI / test ({sound})"], BROKEN: [f"CI / test ({broken})"]}


@pytest.mark.parametrize("cured_by", ["a retry", "the next commit"])
@pytest.mark.parametrize(("here", "verdict"), [("test (3.11)", "Flaky"), ("test (3.12)", NEW)])
def test_a_flake_excuses_only_its_own_cell(ci, cured_by, here, verdict):
    run = ci.land({"test (3.11)": ADD, "test (3.12)": "success"})
    if cured_by == "a retry":
        run.rerun().jobs["test (3.11)"].finish("success")
        run.finish()
    ci.land({"test (3.11)": "success", "test (3.12)": "success"})

    assert ci.summary(ci.pull({here: ADD})).verdict == verdict


def test_many_cells_do_not_speak_for_one_that_failed_otherwise_on_trunk(ci):
    alike = {f"test ({letter})": ADD for letter in "abcd"}
    ci.land(alike | {"test (z)": failing("test_mul")})

    summary = ci.summary(ci.pull(alike | {"test (z)": ADD}))

    assert summary.sections[NEW] == ["CI / test (z)"]


def test_a_test_that_moved_to_another_shard_is_still_trunks(ci):
    ci.land({"test (cpu, 1, 2)": "success", "test (cpu, 2, 2)": ADD})

    assert ci.summary(ci.pull({"test (cpu, 1, 3)": ADD})).verdict == BROKEN


@pytest.mark.parametrize(("shards", "verdict"), [([], UNKNOWN), ([r"\(\d+", r"lf\."], BROKEN)])
def test_the_config_can_name_shards_and_equal_runners(ci, shards, verdict):
    ci.configure(shards=shards)
    ci.land({"test (1, linux)": "success", "test (2, linux)": ADD})

    assert ci.summary(ci.pull({"test (1, lf.linux)": ADD})).verdict == verdict


@pytest.mark.parametrize(
    ("state", "log", "verdict"),
    [("success", "", UNKNOWN), ("failure", failing("test_mul"), UNKNOWN), ("failure", ADD, BROKEN)],
    ids=["one passed", "one failed otherwise", "both failed so"],
)
def test_cells_that_share_a_name_excuse_only_together(ci, state, log, verdict):
    run = ci.repo.start_run("CI")
    run.job("test", "failure", log=ADD, runner="cpu")
    run.job("test", state, log=log, runner="gpu")
    run.finish()

    summary = ci.summary(ci.pull({"test": ADD}))

    assert summary.verdict == verdict
    assert ("several jobs have this name" in summary) is (verdict == UNKNOWN)
