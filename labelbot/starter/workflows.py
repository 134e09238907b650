"""The workflow files that run labelbot with no server."""

import json
import re
from collections.abc import Sequence
from importlib.resources import files

FOLDER = ".github/workflows"
MAIN, TRIGGER, RELEASES = "labelbot.yml", "labelbot-trigger.yml", "labelbot-releases.yml"
TRIGGER_NAME = "labelbot trigger"  # By which the main workflow follows the other.
DRAFT_OUTPUT = "draft-branch"  # By which the gate's job starts the one that writes drafts.
PLACEHOLDER = "OWNER/labelbot@COMMIT"
ACTION = re.compile(r"\w[\w.-]*(?:/[\w.-]+)+@\w[\w./+-]*", re.ASCII)


def workflow_files(action: str | None, branches: Sequence[str] = ()) -> dict[str, str]:
    """Return each file's text by its path. `action` is OWNER/REPO@REF, if it is known.

    With the wildcards of `branches`, they also keep those branches' drafts, and mark releases.
    """
    texts = {name: _template(name) for name in (TRIGGER, MAIN)}
    if branches:
        texts[MAIN] += _template("draft-job.part.yml")
        filters = ", ".join(json.dumps(_filter(each), ensure_ascii=False) for each in branches)
        texts[RELEASES] = _template(RELEASES).replace("BRANCHES", filters)
    uses = action or PLACEHOLDER
    return {f"{FOLDER}/{name}": text.replace(PLACEHOLDER, uses) for name, text in texts.items()}


def _template(name: str) -> str:
    return (files(__package__) / "workflow_files" / name).read_text(encoding="utf-8")


def _filter(wildcard: str) -> str:
    """Spell a config's wildcard as GitHub does, where one `*` stops at a slash."""
    return re.sub(r"\*+", "**", re.sub(r"[+?!\[\]\\]", r"\\\g<0>", wildcard))
