"""The role with which someone's commands run, and their words count."""

from dataclasses import replace
from functools import partial

from labelbot.config.root import Config
from labelbot.github import issues
from labelbot.model.errors import Forbidden
from labelbot.model.github import Pull, Role
from labelbot.model.stored import BY_WRITER
from labelbot.pulls.verdict import place
from labelbot.tasks.scope import Scope
from labelbot.text.patterns import name_matches


def role_in_commands(scope: Scope, config: Config, actor: str, is_bot: bool) -> Role | None:
    """Return None if GitHub will not tell. A bot has no role there, so the config gives it one."""
    if is_bot:
        return Role.TRIAGE if name_matches(config.commands.allowed_bots, actor) else Role.NONE
    try:
        return issues.role_of(scope.repo, actor)
    except Forbidden:
        return None


def with_rights(scope: Scope, config: Config, pull: Pull) -> Pull:
    """Find out whether the author has write access, if the PR's words ask for what is reserved."""
    if not (pull.author and config.commands.reserved_labels and place(pull, config).withheld):
        return pull
    role = partial(role_in_commands, scope, config, pull.author, pull.by_bot)
    by_writer = scope.documents(pull.number).cached(BY_WRITER, lambda: role() is Role.WRITE)
    return replace(pull, by_writer=by_writer)
