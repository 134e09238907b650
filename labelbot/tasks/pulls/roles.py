"""The role with which someone's commands run."""

from labelbot.config.root import Config
from labelbot.github import issues
from labelbot.model.errors import Forbidden
from labelbot.model.github import Role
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
