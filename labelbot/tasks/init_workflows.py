"""Writing the workflow files into a work tree. One that is already there is never replaced."""

import os
from collections.abc import Iterator
from pathlib import Path

from labelbot.model.errors import UsageError
from labelbot.model.github import CHECK_NAME
from labelbot.starter.workflows import FOLDER, MAIN, PLACEHOLDER, TRIGGER_NAME, workflow_files
from labelbot.tasks.files import read_text, write_text


def refuse_other_workflow(root: Path) -> None:
    """Beside a workflow that does not follow it, the trigger would start nothing."""
    main = root / FOLDER / MAIN
    if os.path.lexists(main) and TRIGGER_NAME not in read_text(main):
        raise UsageError(
            f"{main} exists, and is left as it is. To replace it, delete it and run this again."
        )


def write_workflows(root: Path, action: str | None) -> Iterator[str]:
    """Yield what to tell the user."""
    for name, text in workflow_files(action).items():
        if os.path.lexists(root / name):
            yield f"Kept {root / name} as it is."
        else:
            write_text(root / name, text)
            yield f"Wrote {root / name}."
    main = root / FOLDER / MAIN
    if PLACEHOLDER in read_text(main):
        yield f"In {main}, replace {PLACEHOLDER} with labelbot's repository and a commit of it."
    yield f"The workflows run once they are on the default branch. Then require `{CHECK_NAME}`."
