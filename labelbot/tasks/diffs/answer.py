"""Putting together what a clone, the database and GitHub know of a diff, for the command line."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from labelbot.config.diffs import DiffsConfig
from labelbot.config.sources import assemble, find
from labelbot.diffs.findings import Question, combined, read_question
from labelbot.git.clone import Clone
from labelbot.model.diff import Finding
from labelbot.model.errors import GitError, GitHubError, LabelbotError, UsageError
from labelbot.tasks.diffs.clone import CloneSearch
from labelbot.tasks.diffs.lookup import from_github, from_store
from labelbot.tasks.files import read_config
from labelbot.tasks.notes.origin import project_of

if TYPE_CHECKING:
    from labelbot.github.client import Client


@dataclass(frozen=True)
class Sources:
    clone: Path | None  # By default, the current directory if that is one.
    repo: str | None
    config: Path | None
    database_url: str | None
    client: "Client | None"


@dataclass
class Answer:
    repo: str | None
    findings: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    knows_releases: bool = False


def answer(typed: str, sources: Sources) -> Answer:
    """Raise a LabelbotError if nothing is known. A source that fails beside another only warns."""
    clone = _clone(sources)
    config = _config(sources, clone)
    question = read_question(typed, config.systems)
    remote = clone.remote() if clone else None
    found = Answer(sources.repo or (remote.full_name if remote else None))
    if clone:
        search = CloneSearch(clone, found.repo, config)
        found.findings = search.find(question)
        found.repo, found.knows_releases = search.repo, not clone.shallow
        if clone.shallow:
            found.warnings.append("The clone is shallow. Run `git fetch --unshallow --tags`.")
    if sources.database_url:
        try:
            _add_stored(found, question, sources.database_url)
        except UsageError as error:
            if not clone:
                raise
            found.warnings.append(str(error))
    if not found.findings:
        raise LabelbotError(" ".join([_nothing(question, clone, sources), *found.warnings]))
    if sources.client and found.repo:
        _add_live(found, sources.client, found.repo)
    return found


def _clone(sources: Sources) -> Clone | None:
    clone = Clone.find(sources.clone or Path.cwd())
    if sources.clone and not clone:
        raise GitError(f"{sources.clone} is not a git repository.")
    if not (clone or sources.database_url):
        raise UsageError(
            "This directory is not a git repository. Give --clone DIR, or set DATABASE_URL."
        )
    remote = clone.remote() if clone and not sources.clone and sources.database_url else None
    is_another = (
        remote and sources.repo and project_of(remote.full_name) != project_of(sources.repo)
    )
    return None if is_another else clone


def _config(sources: Sources, clone: Clone | None) -> DiffsConfig:
    read = clone.read_file if clone else lambda path: None
    own = read_config(sources.config) if sources.config else find(read)
    return assemble(own, read).config.diffs


def _add_stored(found: Answer, question: Question, url: str) -> None:
    from labelbot.config.settings import database_url
    from labelbot.store.database import usable
    from labelbot.store.store import Store

    with usable(database_url({"DATABASE_URL": url})) as database:
        if database.file and not database.file.is_file():
            raise UsageError(f"DATABASE_URL: the {database.address} does not exist.")
        store = Store(database)
        refs = [store.repositories.named(found.repo)] if found.repo else store.repositories.all()
        if len(refs) != 1 or not refs[0]:
            raise UsageError("Give --repo OWNER/NAME, naming a repository that the database holds.")
        repo_id, found.repo = refs[0].id, refs[0].full_name
        stored = from_store(store, repo_id, diff_id=question.diff_id) if question.diff_id else []
        stored += from_store(store, repo_id, question.number) if question.number else []
    in_clone, found.findings = found.findings, combined(found.findings, list(dict.fromkeys(stored)))
    found.knows_releases &= not any(each.commit for each in found.findings[len(in_clone) :])


def _add_live(found: Answer, client: "Client", repo: str) -> None:
    from labelbot.github.client import Repo

    try:
        found.findings = from_github(Repo(client, repo), found.findings, not found.knows_releases)
        found.knows_releases = True
    except GitHubError as error:
        found.warnings.append(str(error))


def _nothing(question: Question, clone: Clone | None, sources: Sources) -> str:
    subject = f"#{question.number}" if question.number else question.diff_id
    if not clone:
        return f"The database holds nothing about {subject}."
    also = ", nor does the database" if sources.database_url else ""
    return (
        f"No commit on the clone's trunk, release branches or releases carries {subject}{also}. "
        "It may not have landed, or the clone may need `git fetch --tags`."
    )
