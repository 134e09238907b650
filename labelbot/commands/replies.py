"""What the bot says when a command did not simply succeed. Each sentence says what to do next."""

from collections.abc import Sequence
from difflib import get_close_matches

from labelbot.commands.outcome import Outcome
from labelbot.commands.parse import MAX_COMMANDS, MAX_LINE_LENGTH
from labelbot.commands.resolve import Wish
from labelbot.commands.verbs import USAGES, Verb
from labelbot.commands.words import quoted
from labelbot.config.root import Config
from labelbot.model.github import Role
from labelbot.text.markdown import clip, code, escape

_MAX_QUOTED_BYTES = 120
_MAX_CHOICES = 5

TOO_LONG = f"A command may have at most {MAX_LINE_LENGTH:,} characters. Please shorten it."
TOO_MANY_COMMANDS = f"Only the first {MAX_COMMANDS} commands ran. Post the rest as a new comment."
MORE_UNKNOWN = "Further words fit no label either."
CI_IS_OFF = "The CI summary is off here. A maintainer can set `ci.enabled` in labelbot's config."
NO_STACK = "The description lists no stack, so `--stack` reached this PR alone."
_RIGHTS_UNKNOWN = "GitHub would not tell me your rights here. Please ask a maintainer."


def label_command(handle: str, label: str, add: bool = True) -> str:
    """Return a command that is ready to paste."""
    return f"@{handle} {Verb.LABEL if add else Verb.UNLABEL} {quoted(label)}"


def answer(
    actor: str, outcome: Outcome, handle: str, config: Config, may_react: bool = True
) -> str | None:
    """Return the one reply to a person's commands, or None if a reaction says it all."""
    has_report = outcome.refusals or outcome.cautions or not may_react
    parts = [_report(actor, outcome)] if has_report else []
    if Verb.HELP in outcome.asked:
        parts.append(help_text(handle, config))
    return "\n\n".join(parts) or None


def _report(actor: str, outcome: Outcome) -> str:
    """Say what was done, then what was not and why."""
    several = len(outcome.labels) > 1
    done = [
        f"{deed} {', '.join(map(code, names))}{f' on #{number}' if several else ''}."
        for number, wanted in outcome.labels.items()
        for deed, add in (("Added", True), ("Removed", False))
        if (names := [name for name in wanted if wanted[name] is add])
    ]
    if outcome.note is not None:
        done.append("Set the release note.")
    points = [*(f"✅ {line}" for line in done), *(f"❌ {line}" for line in outcome.refusals)]
    points += (f"⚠️ {line}" for line in outcome.cautions if done)
    opening = "I did only part of that." if done else "I changed nothing."
    if not outcome.refusals:
        is_hidden = done and outcome.cautions
        opening = "Done, but the release notes will not show it yet." if is_hidden else "Done."
    listed = "\n".join(f"- {point}" for point in dict.fromkeys(points))
    return f"@{actor} {opening}\n\n{listed}".rstrip()


def unresolved(wish: Wish, near: Sequence[str], add: bool, handle: str) -> str:
    choices = " or ".join(code(label_command(handle, name, add)) for name in near[:_MAX_CHOICES])
    if wish.fits:
        return f"{_typed(wish.typed)} fits {len(wish.fits)} labels. Choose one: {choices}."
    advice = f"Did you mean {choices}?" if near else "The repository's Labels page lists them all."
    return f"There is no label {_typed(wish.typed)}. {advice}"


def label_count(count: int, limit: int, handle: str) -> str:
    if count:
        return f"One command may name at most {limit} labels."
    return f"Name a label, as in {code(label_command(handle, 'LABEL'))}."


def label_refused(
    label: str, add: bool, needed: Role, role: Role | None, author_may: bool, number: int | None
) -> str:
    start = (
        f"Did not {'add' if add else 'remove'} {code(label)}{f' on #{number}' if number else ''}"
    )
    if role is None:
        return f"{start}: {_RIGHTS_UNKNOWN}"
    who = "the author or someone" if author_may else "someone"
    return f"{start}: only {who} with {needed.name.lower()} access may. Please ask a maintainer."


def still_hidden(label: str, needed: Role, number: int | None) -> str:
    return (
        f"{code(label)} still hides {_change(number)}. Only someone with {needed.name.lower()} "
        "access may remove it, so please ask a maintainer."
    )


def still_says_none(handle: str, number: int | None) -> str:
    return (
        f"The description says that no release note is needed, which still hides "
        f"{_change(number)}. Delete that, or replace it with {code(f'@{handle} note TEXT')}."
    )


def note_refused(role: Role | None) -> str:
    reason = "only the author or someone with triage access may. Please ask one of them."
    return f"Did not set the note: {_RIGHTS_UNKNOWN if role is None else reason}"


def late_note_refused(role: Role | None) -> str:
    reason = "once a PR is merged or closed, only someone with write access may. Please ask one."
    return f"Did not set the note: {_RIGHTS_UNKNOWN if role is None else reason}"


def note_without_text(handle: str) -> str:
    return f"Put the wording on the same line, as in {code(f'@{handle} note Adds a dark theme.')}"


def only_on_pulls(verb: Verb) -> str:
    return f"`{verb}` works only on pull requests."


def refused_by_github(error: Exception) -> str:
    return f"Could not make the change. {escape(str(error))}"


def unknown_command(text: str, handle: str) -> str:
    word, _, rest = text.partition(" ")
    start = f"{_typed(word)} is not a command that I know."
    if close := get_close_matches(word.lower()[:30], list(Verb), n=1):
        return f"{start} Did you mean {_typed(f'@{handle} {close[0]} {rest}')}?"
    return f"{start} {code(f'@{handle} help')} lists them."


def help_text(handle: str, config: Config) -> str:
    ignored = {word.casefold() for word in config.commands.ignore_verbs}
    rows = [
        f"| {code(f'@{handle} {usage.example}')} | {usage.effect} |"
        for usage in USAGES
        if usage.verb not in ignored and (usage.verb is not Verb.CI or config.ci.enabled)
    ]
    return "\n".join(
        [
            "Start a line of a comment with one of these.\n",
            "| Command | What it does |\n|---|---|",
            *rows,
            "\nA PR's author may set its release-notes labels and its note. "
            "Other labels need triage access, unless the config opens them.",
        ]
    )


def _change(number: int | None) -> str:
    return f"#{number}" if number else "this change"


def _typed(text: str) -> str:
    return code(clip(text, _MAX_QUOTED_BYTES))
