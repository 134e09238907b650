"""Keeping a PR's one record of its internal diff current."""

from collections.abc import Sequence

from labelbot.config.root import Config
from labelbot.model.diff import Mirror
from labelbot.model.github import Comment, Pull
from labelbot.model.jobs import Job
from labelbot.tasks.scope import Scope


def read(
    scope: Scope, config: Config, pull: Pull, comments: Sequence[Comment], messages: Sequence[str]
) -> Mirror:
    return Mirror()


def write(
    scope: Scope, config: Config, pull: Pull, comments: Sequence[Comment], mirror: Mirror
) -> list[Job]:
    return []
