"""What is fixed about a PR until its next push, so that it is read only once."""

from contextlib import suppress

from labelbot.config.sources import CONFIG_PATHS, assemble, find
from labelbot.github import pulls
from labelbot.github.contents import read_file
from labelbot.model.errors import ConfigError, NotFound
from labelbot.model.github import Files, Pull
from labelbot.model.stored import REVISION, Revision
from labelbot.tasks.scope import Scope


def load_revision(scope: Scope, pull: Pull) -> tuple[Revision, bool]:
    """Return the revision, and whether GitHub had all of it yet. Only then is it kept."""
    documents, version = scope.documents(pull.number), f"{pull.base_ref}..{pull.head_sha}"
    revision = documents.get(REVISION)
    if revision and revision.version == version and (revision.paths or revision.complete):
        return revision, True
    listed = messages = None
    with suppress(NotFound):
        listed = pulls.list_files(scope.repo, pull)
    with suppress(NotFound):
        messages = pulls.list_messages(scope.repo, pull.number)
    files = listed or Files(complete=False)
    problems = _validate(scope, pull) if set(CONFIG_PATHS) & set(files.paths) else ()
    revision = Revision(version, files.paths, files.complete, messages or (), problems, files.added)
    if is_whole := listed is not None and messages is not None:
        documents.put(REVISION, revision)
    return revision, is_whole


def _validate(scope: Scope, pull: Pull) -> tuple[str, ...]:
    """The head's config is checked, and never applied."""
    try:
        assemble(find(lambda path: read_file(scope.repo, path, pull.head_sha)), lambda path: None)
    except ConfigError as error:
        return error.problems
    return ()
