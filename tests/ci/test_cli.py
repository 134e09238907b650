import json
import re
import subprocess

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from tests.ci.stage import failing, log

RULES = """
ci:
  logs:
    failures: {pattern: "^size check: ", follow: 1}
    ignore: [harmless]
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def excerpt(*arguments, given=None):
    return CliRunner().invoke(main, ["excerpt", *map(str, arguments)], input=given)


def test_lines_are_printed_with_their_numbers_counted_by_newlines_alone():
    result = excerpt("-", given="a\fb\u2028c\x0bd\n" + failing("test_add"))

    assert result.stdout == "6: FAILED tests/test_ops.py::test_add - KeyError: 'x'\n"
    assert "A specific failure" in result.stderr


def test_the_current_repositorys_rules_apply(tmp_path):
    subprocess.run(["git", "init", "-q"], check=True)
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github" / "labelbot.yml").write_text(RULES)

    result = excerpt("-", given=log("OSError: harmless", "  size check: too large", "by 3 KB", "x"))

    assert result.stdout == "6: size check: too large\n7: by 3 KB\n"


def test_a_bad_pattern_is_a_config_error(tmp_path):
    (tmp_path / "bad.yml").write_text("ci:\n  logs:\n    ignore: ['(?<!x)y']\n")

    result = excerpt("-", "--config", "bad.yml", given=log())

    assert result.exit_code == 2
    assert "bad.yml:3" in result.stderr


def test_an_empty_log_prints_nothing():
    result = excerpt("-", given="")

    assert (result.exit_code, result.stdout) == (0, "")


@pytest.mark.parametrize(
    ("given", "cause"),
    [(log().encode("utf-16"), "not UTF-8 text"), (log().replace("\n", "\r"), "end in CR alone")],
    ids=["UTF-16", "CR"],
)
def test_a_log_that_cannot_be_read_as_lines_is_refused_with_the_cause(given, cause):
    result = excerpt("-", given=given)

    assert result.exit_code == 2
    assert cause in result.stderr


def test_the_failure_is_quoted_from_at_least_39_of_41_real_logs(shared):
    expected = json.loads((shared / "logs" / "expected.json").read_text())
    missed = []
    for name, culprits in expected.items():
        numbers = re.findall(r"^(\d+):", excerpt(shared / "logs" / name).stdout, re.M)
        if len(numbers) > 5 or set(map(int, numbers)).isdisjoint(culprits):
            missed.append(name)

    assert len(expected) - len(missed) >= 39, missed
