"""Writing the workflow files into a work tree. One that is already there is never replaced."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from labelbot.config.root import Config
from labelbot.github.client import Repo
from labelbot.github.releases import default_branch
from labelbot.model.errors import ConfigError, GitHubError, UsageError
from labelbot.model.github import CHECK_NAME
from labelbot.starter import workflows
from labelbot.starter.workflows import FOLDER, MAIN, PLACEHOLDER, RELEASES, TRIGGER_NAME
from labelbot.tasks.files import read_text, write_text
from labelbot.tasks.init import config_in


def refuse_other_workflow(root: Path) -> None:
    """Beside a workflow that does not follow it, the trigger would start nothing."""
    main = root / FOLDER / MAIN
    if os.path.lexists(main) and TRIGGER_NAME not in read_text(main):
        raise UsageError(
            f"{main} exists, and is left as it is. To replace it, delete it and run this again."
        )


def write_workflows(
    root: Path, action: str | None, github: Repo | str, releases: bool
) -> Iterator[str]:
    """Yield what to tell the user. A config that asks for drafts or marks implies `releases`."""
    try:
        config = config_in(root)
    except ConfigError:
        if releases:
            raise
        config = Config()
    asked = {
        "notes.keep_draft": config.notes.keep_draft,
        "released.on_publish": config.released.on_publish,
    }
    releases = releases or any(asked.values())
    branches = _branches(config, github) if releases else []
    for name, text in workflows.workflow_files(action, branches).items():
        path = root / name
        if os.path.lexists(path):
            yield f"Kept {path} as it is."
        else:
            write_text(path, text)
            yield f"Wrote {path}."
        if PLACEHOLDER in read_text(path):
            yield f"In {path}, replace {PLACEHOLDER} with labelbot's repository and a commit of it."
    yield f"The workflows run once they are on the default branch. Then require `{CHECK_NAME}`."
    if releases:
        yield from _still_lacking(root, [key for key, is_on in asked.items() if not is_on])
    else:
        yield "Add --releases to keep draft releases too, and tell PRs which release has them."


def _branches(config: Config, github: Repo | str) -> list[str]:
    """Return the default branch, or its usual names, and the release branches."""
    trunk = ["main", "master"]
    if isinstance(github, Repo):
        with suppress(GitHubError):  # The user has been told that GitHub could not be read.
            trunk = [default_branch(github)]
    named = config.notes.release_branches
    return [*trunk, *(config.diffs.release_branches if named is None else named)]


def _still_lacking(root: Path, keys: list[str]) -> Iterator[str]:
    if keys:
        yield f"For {RELEASES} to do all that it can, set {' and '.join(keys)} to true."
    main = root / FOLDER / MAIN
    if workflows.DRAFT_OUTPUT not in read_text(main):
        yield (
            f"{main} has no `drafts` job, so a label that changes after the merge reaches the "
            "draft only with the next push. To add it, delete that file and run this again."
        )
