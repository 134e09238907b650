"""Who may set which label. Removing a label takes the same right as adding it."""

from labelbot.config.root import Config
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.github import Issue, Pull, Role
from labelbot.text.patterns import name_matches


def needed_role(
    label: str, actor: str | None, target: Issue, config: Config, vocabulary: Vocabulary
) -> Role:
    """Return the least role with which `actor` may set `label` on this PR or issue."""
    rules = config.commands
    if name_matches(rules.reserved_labels, label):
        return Role.WRITE
    is_for_notes = isinstance(target, Pull) and vocabulary.kind(label) is not None
    if is_author(actor, target) and (is_for_notes or name_matches(rules.author_labels, label)):
        return Role.NONE
    return Role.NONE if name_matches(rules.open_labels, label) else Role.TRIAGE


def is_author(actor: str | None, target: Issue) -> bool:
    return bool(actor) and (actor or "").casefold() == (target.author or "").casefold()
