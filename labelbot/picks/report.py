"""The comparison as text, as Markdown for a tracking issue, and as JSON. Action comes first."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from labelbot.model.change import Change
from labelbot.notes.json_format import SCHEMA, change_data
from labelbot.picks.comparison import DEFAULT_BRANCH, Comparison
from labelbot.picks.states import Pick, State
from labelbot.text.counts import counted
from labelbot.text.markdown import escape, fenced, one_line

MAX_ISSUE = 65_536  # The characters that GitHub allows an issue.
_MAX_TITLE = 200


class _Section(NamedTuple):
    title: str
    rows: list[tuple[Change, str]]  # Each with a remark, or none.
    needs_action: bool = True
    commands: tuple[str, ...] = ()


def render_text(comparison: Comparison) -> str:
    blocks = [_summary(comparison)]
    for section in (each for each in _sections(comparison) if each.rows):
        rows = (
            f"  {change.name[:10]:<10} {_title(change)}{f' ({one_line(remark)})' * bool(remark)}"
            for change, remark in section.rows
        )
        blocks.append("\n".join([f"{one_line(section.title)} ({len(section.rows):,}):", *rows]))
        blocks += ["\n".join(f"  {line}" for line in section.commands)] if section.commands else []
    return "\n\n".join(blocks) + "\n"


def render_markdown(comparison: Comparison) -> str:
    """What needs no action is folded, and is left out if an issue has no room for it."""
    text = escape(_summary(comparison)) + "\n"
    for section in (each for each in _sections(comparison) if each.rows):
        title = f"{escape(section.title)} ({len(section.rows):,})"
        rows = "\n".join(_item(change, remark, section) for change, remark in section.rows)
        if section.needs_action:
            commands = f"\n{fenced(chr(10).join(section.commands), 'sh')}\n"
            text += f"\n## {title}\n\n{rows}\n{commands if section.commands else ''}"
            continue
        folded = f"\n<details><summary>\n\n{title}\n\n</summary>\n\n{rows}\n\n</details>\n"
        fits = len(text) + len(folded) < MAX_ISSUE - 500
        text += folded if fits else f"\n{title}: too many to list in an issue.\n"
    return text


def render_json(comparison: Comparison) -> str:
    release = comparison.release
    reasons = {id(wanted.pick): wanted.reason for wanted in comparison.wanted()}
    changes = [
        change_data(pick.change)
        | {
            "state": pick.state.value,
            "wanted": reasons.get(id(pick)),
            "commands": _commands([pick]),
            "picked_as": pick.picked_as,
            "reverted_by": pick.undone_by and pick.undone_by.key,
        }
        for pick in comparison.picks
    ]
    trunk = None if release.new == DEFAULT_BRANCH else release.new
    names = {"repository": release.repository, "branch": release.old, "trunk": trunk}
    data = {"schema": SCHEMA, **names, "changes": changes}
    return json.dumps(data, indent=1, ensure_ascii=False) + "\n"


def _summary(comparison: Comparison) -> str:
    picked, missing, own = (len(comparison.in_state(state)) for state in State)
    branch, trunk = comparison.release.old, comparison.release.new
    return one_line(
        f"Since they parted, {trunk} has gained {counted(picked + missing, 'change')}. "
        f"{branch} has {picked:,} of them, lacks {missing:,}, and has {own:,} of its own."
    )


def _sections(comparison: Comparison) -> Iterator[_Section]:
    branch, trunk = comparison.release.old, comparison.release.new
    wanted, at_risk, undone = comparison.wanted(), comparison.at_risk(), comparison.undone()
    rows = [(each.pick.change, each.reason) for each in wanted]
    yield _Section(f"To pick to {branch}", rows, True, _commands([each.pick for each in wanted]))
    rows = [(pick.change, "") for pick in at_risk]
    yield _Section(f"Only on {branch}, so the next release from {trunk} may lose them", rows)
    reverts = {pick.undone_by: None for pick in undone if pick.undone_by}
    rows = [(p.change, f"reverted by {p.undone_by.name[:10]}") for p in undone if p.undone_by]
    commands = _commands([pick for pick in comparison.picks if pick.change in reverts])
    yield _Section(f"Picked, and since reverted on {trunk}", rows, True, commands)
    shown = {id(pick) for pick in (*(each.pick for each in wanted), *undone)}
    for title, state in (("Picked", State.PICKED), ("Other changes, not picked", State.MISSING)):
        rest = (pick.change for pick in comparison.in_state(state) if id(pick) not in shown)
        in_effect = [c for c in rest if c.status.shipped or state is State.PICKED]
        yield _Section(title, [(change, "") for change in in_effect], needs_action=False)


def _commands(picks: list[Pick]) -> tuple[str, ...]:
    return tuple(f"git cherry-pick -x {step}" for pick in picks for step in pick.steps)


def _item(change: Change, remark: str, section: _Section) -> str:
    """The title comes first: GitHub would replace a leading number with the PR's title."""
    name = change.name if change.number else escape(change.name[:10])
    details = ", ".join(filter(None, [name, escape(remark)]))
    return f"- {'[ ] ' * section.needs_action}{escape(_title(change))} ({details})"


def _title(change: Change) -> str:
    title = one_line(change.title)
    return title if len(title) <= _MAX_TITLE else f"{title[: _MAX_TITLE - 1]}…"
