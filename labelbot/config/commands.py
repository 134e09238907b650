"""The `commands` section: who the bot listens to, and who may set which label."""

from dataclasses import dataclass

from labelbot.config.options import Text, Wildcard, option


@dataclass(frozen=True)
class CommandsConfig:
    """The keys under `commands`."""

    handles: tuple[Text, ...] = option(
        ("labelbot", "bot"), "The names that the bot answers to, besides the App's own."
    )
    ignore_verbs: tuple[Text, ...] = option(
        (), "Verbs, such as `merge`, that are left to another bot which shares a handle."
    )
    allowed_bots: tuple[Wildcard, ...] = option(
        (), "Bots whose commands are run, with the rights of triage. `*` is a wildcard."
    )
    author_labels: tuple[Wildcard, ...] = option(
        (), "Further labels that the author of a PR or issue may set on it. `*` is a wildcard."
    )
    open_labels: tuple[Wildcard, ...] = option(
        (), "Labels that anyone may set on any PR or issue. `*` is a wildcard."
    )
    reserved_labels: tuple[Wildcard, ...] = option(
        (), "Labels that need write access, whatever else would allow them. `*` is a wildcard."
    )
