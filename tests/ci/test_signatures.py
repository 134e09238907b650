import pytest

from labelbot.ci.signatures import job_key
from labelbot.model.ci import CiJob, Origin, Outcome


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("test (default, 1, 5, linux.4xlarge)", "test (default, 3, 6, lf.linux.2xlarge)", True),
        ("test 1/4", "test 3/4", True),
        ("e2e (shard 2 of 8)", "e2e (shard 7 of 8)", True),
        ("test (ubuntu-22.04)", "test (ubuntu-latest)", True),
        ("test (ubuntu-latest)", "test (windows-latest)", False),
        ("test (3.11)", "test (3.12)", False),
        ("test (18)", "test (20)", False),
        ("test (default, 1, 5)", "test (distributed, 1, 5)", False),
        ("macos-py3-arm64 / build", "macos-py3-x86 / build", False),
        ("test (ubuntu-24.04)", "test (ubuntu-24.04-arm)", False),
    ],
)
def test_shards_and_runner_names_do_not_make_another_job(one, other, same):
    keys = {job_key(CiJob(1, Origin.ACTIONS, name, Outcome.FAILED)) for name in (one, other)}

    assert (len(keys) == 1) is same
