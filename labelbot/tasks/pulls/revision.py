"""What is fixed about a PR until its next push, so that it is read only once."""

from labelbot.config.sources import CONFIG_PATHS, assemble, find
from labelbot.github import pulls
from labelbot.github.contents import read_file
from labelbot.model.errors import ConfigError
from labelbot.model.github import Pull
from labelbot.model.stored import REVISION, Revision
from labelbot.tasks.scope import Scope


def load_revision(scope: Scope, pull: Pull) -> Revision:
    documents, version = scope.documents(pull.number), f"{pull.base_ref}..{pull.head_sha}"
    revision = documents.get(REVISION)
    if not revision or revision.version != version:
        files = pulls.list_files(scope.repo, pull)
        messages = tuple(pulls.list_messages(scope.repo, pull.number))
        problems = _validate(scope, pull) if set(CONFIG_PATHS) & set(files.paths) else ()
        revision = Revision(version, files.paths, files.complete, messages, problems)
        documents.put(REVISION, revision)
    return revision


def _validate(scope: Scope, pull: Pull) -> tuple[str, ...]:
    """The head's config is checked, and never applied."""
    try:
        assemble(find(lambda path: read_file(scope.repo, path, pull.head_sha)), lambda path: None)
    except ConfigError as error:
        return error.problems
    return ()
