"""What a person is told of the marks that are due, or have been written."""

from collections.abc import Sequence

from labelbot.model.marks import Mark, Thread
from labelbot.text.counts import counted, first_few
from labelbot.text.markdown import one_line


def describe(mark: Mark) -> str:
    """Return a line such as `#12 Fix a leak: comment, add "released"`."""
    thread = mark.thread
    steps = ["update the comment" if thread.marks else "comment"] if mark.text else []
    steps += [f'add "{mark.add_label}"'] if mark.add_label else []
    steps += [f'remove "{label}"' for label in mark.stale_labels]
    steps += ["delete a doubled comment"] if mark.doubles else []
    kind = "" if thread.is_pull else " (issue)"
    return one_line(f"#{thread.number}{kind} {thread.title}: {', '.join(steps)}")


def tally(
    verb: str, tag: str, marks: Sequence[Mark], done: Sequence[Thread], locked: Sequence[Thread]
) -> str:
    """`verb` is "Marked" or "Would mark"."""
    pulls = sum(each.thread.is_pull for each in marks)
    issues = f" and {counted(len(marks) - pulls, 'issue')}" if len(marks) > pulls else ""
    said = [f"{verb} {counted(pulls, 'PR')}{issues} as released in {tag}."]
    if done:
        said.append(f"{len(done):,} had the mark already.")
    if locked:
        names = first_few([f"#{each.number}" for each in locked])
        said.append(f"Skipped {counted(len(locked), 'locked thread')}: {names}.")
    return " ".join(said)


def duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    return counted(minutes, "minute") if minutes < 120 else counted(round(minutes / 60), "hour")
