"""The workflow files that run labelbot with no server."""

import re
from importlib.resources import files

FOLDER = ".github/workflows"
MAIN, TRIGGER = "labelbot.yml", "labelbot-trigger.yml"
TRIGGER_NAME = "labelbot trigger"  # By which the main workflow follows the other.
PLACEHOLDER = "OWNER/labelbot@COMMIT"
ACTION = re.compile(r"\w[\w.-]*(?:/[\w.-]+)+@\w[\w./+-]*", re.ASCII)


def workflow_files(action: str | None) -> dict[str, str]:
    """Return each file's text by its path. `action` is OWNER/REPO@REF, if it is known."""
    templates = files(__package__) / "workflow_files"
    texts = {name: (templates / name).read_text(encoding="utf-8") for name in (TRIGGER, MAIN)}
    uses = action or PLACEHOLDER
    return {f"{FOLDER}/{name}": text.replace(PLACEHOLDER, uses) for name, text in texts.items()}
