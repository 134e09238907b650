"""What the `release-notes` check run says."""

from collections.abc import Sequence
from dataclasses import replace

from labelbot.config.gate import Mode
from labelbot.config.root import Config
from labelbot.model.github import Button, Check, Conclusion, Pull
from labelbot.notes.preview import preview
from labelbot.pulls.advice import MAX_LIKELY, Advice
from labelbot.pulls.hints import Hint
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import GateVerdict, as_change, blocks, judge
from labelbot.text.digest import digest
from labelbot.text.markdown import clip, fenced, one_line

MAX_SUMMARY_BYTES = 65_535
_MAX_BUTTON_LABEL, _MAX_BUTTON_DESCRIPTION = 20, 40
_MAX_PROBLEM_BYTES = 300


def check(advice: Advice) -> Check:
    """A commit that heads several PRs gets the same words, whichever of them is being looked at."""
    snapshot, config = advice.snapshot, advice.config
    siblings = (replace(each, fragments=snapshot.pull.fragments) for each in snapshot.siblings)
    pulls = sorted((snapshot.pull, *siblings), key=lambda pull: pull.number)
    numbers = tuple(pull.number for pull in pulls)
    if config.gate.mode is Mode.OFF:
        return Check(Conclusion.NEUTRAL, "Turned off", "The config sets `gate.mode: off`.", numbers)
    verdicts = [judge(pull, config, snapshot.catalog) for pull in pulls]
    if snapshot.siblings:
        title, text = _shared(pulls, verdicts, snapshot.handle)
    else:
        title, text = _title(advice.verdict), _single(advice)
    if snapshot.proposed_problems:
        title = "This PR breaks labelbot's config"
    conclusion = Conclusion.SUCCESS
    if snapshot.proposed_problems or any(verdict.needs for verdict in verdicts):
        conclusion = Conclusion.FAILURE if blocks(config, snapshot.catalog) else Conclusion.NEUTRAL
    summary = clip("\n\n".join([*_problems(snapshot), text]), MAX_SUMMARY_BYTES)
    hints = [*advice.likely, *filter(None, [advice.likely_skip])][:MAX_LIKELY]
    buttons = () if snapshot.siblings else tuple(_button(hint, snapshot) for hint in hints)
    return Check(conclusion, title, summary, numbers, buttons)


def button_id(label: str) -> str:
    """GitHub allows 20 characters, which is less than a label may have."""
    return f"label:{digest(label.casefold())}"


def _title(verdict: GateVerdict) -> str:
    if verdict.needs:
        return f"Needs {' and '.join(need.value for need in verdict.needs)}"
    return "No label needed" if verdict.exemption else "Ready for the release notes"


def _single(advice: Advice) -> str:
    if advice.verdict.needs:
        return f"The code is not at fault.\n\n{advice.markdown()}"
    shown = "\n\n".join([_preview(advice.snapshot, advice.config), *advice.on_withheld()])
    exemption = advice.verdict.exemption
    return f"No label is needed, because {exemption}.\n\n{shown}" if exemption else shown


def _preview(snapshot: Snapshot, config: Config) -> str:
    pull = snapshot.pull
    return preview(as_change(pull).but(author=pull.author), config)


def _shared(pulls: Sequence[Pull], verdicts: Sequence[GateVerdict], handle: str) -> tuple[str, str]:
    judged = list(zip(pulls, verdicts, strict=True))
    lines = [f"- #{pull.number}: {_title(verdict)}" for pull, verdict in judged]
    opening = "This commit heads several open PRs, and passes only when all of them do."
    waiting = ", ".join(f"#{pull.number}" for pull, verdict in judged if verdict.needs)
    if not waiting:
        return _title(GateVerdict()), "\n".join([f"{opening}\n", *lines])
    advice = f"\nLabel or close {waiting}. Comment `@{handle} help` there to see how."
    return clip(f"Waiting for labels on {waiting}", 200), "\n".join(
        [f"{opening}\n", *lines, advice]
    )


def _problems(snapshot: Snapshot) -> list[str]:
    kinds = {
        "**This PR's change to labelbot's config is not valid.** "
        "`labelbot config check` shows the same on your machine.": snapshot.proposed_problems,
        "**labelbot's config on the default branch is not valid.** Until a maintainer mends it, "
        "the last good one applies, or else the defaults.": snapshot.config_problems,
        "**labelbot could not read one of the repository's files**, and goes on without it.": (
            snapshot.config_warnings
        ),
        "**labelbot could not read this PR's fragment.**": snapshot.fragment_problems,
    }
    return [
        f"{lead}\n" + fenced("\n".join(clip(one_line(line), _MAX_PROBLEM_BYTES) for line in lines))
        for lead, lines in kinds.items()
        if lines
    ]


def _button(found: Hint, snapshot: Snapshot) -> Button:
    meaning = snapshot.catalog.vocabulary.meaning(found.label)
    return Button(
        clip(meaning.name if meaning else found.label, _MAX_BUTTON_LABEL),
        clip(f"Add {found.label}", _MAX_BUTTON_DESCRIPTION),
        button_id(found.label),
    )
