"""A git that would give wrong answers is refused."""

import os
import shutil

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main


@pytest.fixture
def notes_with(project, tmp_path, monkeypatch):
    """Run `labelbot notes` with the real git, which claims another version."""
    project.commit("Fix a leak (#2)")

    def run(version):
        (tmp_path / "bin").mkdir()
        (git := tmp_path / "bin/git").write_text(
            "#!/bin/sh\n"
            "for last; do :; done\n"
            f'[ "$last" = version ] && exec echo "git version {version}"\n'
            f'exec "{shutil.which("git")}" "$@"\n'
        )
        git.chmod(0o755)
        monkeypatch.setenv("PATH", str(git.parent), prepend=os.pathsep)
        monkeypatch.chdir(project.directory)
        return CliRunner().invoke(main, ["notes", "--offline", "v1.0.0..main"])

    return run


@pytest.mark.parametrize("version", ["2.21.4", "2.9.5", "1.8.3.1"])
def test_an_old_git_is_refused_with_both_versions(notes_with, version):
    result = notes_with(version)

    assert (result.exit_code, result.stdout) == (3, "")
    assert f"needs git 2.22 or later, and the git on PATH is {version}." in result.stderr


@pytest.mark.parametrize(
    "version", ["2.22.0", "2.39.5 (Apple Git-154)", "2.100.0", "3.0.0", "next"]
)
def test_a_newer_or_unnumbered_git_is_used(notes_with, version):
    assert "Fix a leak" in notes_with(version).stdout
