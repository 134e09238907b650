"""The commands that exist. The help reply and the reference page are made from this list."""

from dataclasses import dataclass
from enum import StrEnum


class Verb(StrEnum):
    LABEL = "label"
    UNLABEL = "unlabel"
    NOTE = "note"
    RECHECK = "recheck"
    CI = "ci"
    HELP = "help"


@dataclass(frozen=True)
class Usage:
    verb: Verb
    example: str
    effect: str
    aliases: tuple[str, ...] = ()


USAGES = (
    Usage(
        Verb.LABEL,
        'label "LABEL"',
        "Adds labels. `+a -b` adds one and removes another, and `--stack` labels a whole stack.",
        aliases=("labels",),
    ),
    Usage(Verb.UNLABEL, 'unlabel "LABEL"', "Removes labels.", aliases=("remove-label",)),
    Usage(Verb.NOTE, "note TEXT", "Sets the wording that the release notes prefer to the title."),
    Usage(Verb.RECHECK, "recheck", "Runs the check again, with the config and labels read afresh."),
    Usage(Verb.CI, "ci", "Refreshes the summary of CI failures.", aliases=("drci",)),
    Usage(Verb.HELP, "help", "Lists the commands.", aliases=("--help", "-h")),
)

VERBS = {word: usage.verb for usage in USAGES for word in (usage.verb.value, *usage.aliases)}
