"""Noticing that a pushed commit lands or reverts a PR."""

from collections.abc import Sequence

from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job
from labelbot.tasks.scope import Scope


def jobs_for_push(
    repo: RepoRef, branch: str, default_branch: str, commits: Sequence[tuple[str, str]]
) -> list[Job]:
    return []


def record(scope: Scope, job: Job) -> list[Job]:
    return []
