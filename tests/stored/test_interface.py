"""What a release has made public stays."""

import re
import tomllib
from importlib.metadata import version

from tests.stored.interface import ROOT, listed, public_names


def test_no_public_name_has_gone(tmp_path):
    assert sorted(listed() - public_names(tmp_path)) == []


def test_only_the_dbos_that_is_tested_may_be_installed():
    """jobs/backlog.py reads its table, which is not public."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert set(re.findall(r"'(dbos[^']*)'", str(declared))) == {f"dbos=={version('dbos')}"}
