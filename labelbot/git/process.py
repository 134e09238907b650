"""Running git so that neither the user's settings nor the text of an argument changes its answer."""

import os
import subprocess
from pathlib import Path

from labelbot.model.errors import GitError

# A hook or an alias may have set these, and they would win over the directory that was named.
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_NAMESPACE", "GIT_DIFF_OPTS")
_PATHSPEC_MODES = ("GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS")
_ENVIRONMENT = {
    "LC_ALL": "C",
    "GIT_FLUSH": "0",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_TERMINAL_PROMPT": "0",
}


def run(directory: Path, *arguments: str, stdin: str = "") -> str:
    """Return what git printed. Raises GitError with git's own words if it fails.

    Use plumbing commands, which ignore the settings that shape `git log` and `git diff`. Put what
    a user typed after `--end-of-options`, or in `stdin`.
    """
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in _REDIRECTING and name not in _PATHSPEC_MODES
    }
    try:
        done = subprocess.run(
            ["git", "-C", str(directory), *arguments],
            input=stdin.encode(errors="replace"),
            capture_output=True,
            env=environment | _ENVIRONMENT,
            check=False,
        )
    except OSError as error:
        raise GitError(f"Could not run git ({error.strerror}). Is it installed?") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise GitError(f"git failed in {directory}: {said or f'exit status {done.returncode}'}")
    return done.stdout.decode(errors="replace")
