"""The one comment that asks for a label, or for a note."""

from labelbot.config.gate import Mode
from labelbot.model.github import CHECK_NAME
from labelbot.pulls.advice import Advice
from labelbot.pulls.verdict import Need, blocks

REMINDER = "reminder"  # Its marker.


def reminder(advice: Advice) -> str | None:
    """Return None when the PR should have no reminder."""
    pull, gate, needs = advice.snapshot.pull, advice.config.gate, advice.verdict.needs
    is_waiting = pull.merged or (pull.open and not pull.draft)
    if not (needs and is_waiting and gate.remind) or gate.mode is Mode.OFF:
        return None
    what = "fewer area labels" if needs == (Need.FEWER_AREAS,) else "a release-notes label"
    asks = "where this change belongs in the release notes"
    gain = "A label puts the change in the right place in the release notes."
    if Need.NOTE in needs:
        what = "a release note"
        asks = "what the release notes should say of this change"
        gain = "A note tells users what the change means for them."
    if pull.merged:
        heading = f"This PR has been merged, and still needs {what}"
        opening = "Your code is not at fault, and it is not too late to place it in the notes."
    elif blocks(advice.config, advice.snapshot.catalog):
        heading = f"This PR needs {what}"
        opening = (
            f"Your code is not at fault. The `{CHECK_NAME}` check only asks {asks}, "
            "and turns green once it knows."
        )
    else:
        heading = f"This PR could use {what}"
        opening = f"Your code is not at fault, and this does not block merging. {gain}"
    return f"### {heading}\n\n{opening}\n\n{advice.markdown()}"
