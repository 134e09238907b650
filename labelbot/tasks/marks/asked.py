"""The marks of a release that a person names. However old it is, they have asked."""

from labelbot.github.client import Repo
from labelbot.github.marks import ThreadReader, find_publication
from labelbot.model.errors import UsageError
from labelbot.model.marks import Publication
from labelbot.tasks.history.release import read_span
from labelbot.tasks.history.span import Span
from labelbot.tasks.marks.plan import Marking, plan_marks
from labelbot.tasks.notes.origin import NotesRequest, open_origin


def plan_asked(request: NotesRequest) -> tuple[Repo, Marking]:
    """The request's range is TAG, or OLD..TAG."""
    with open_origin(request) as (_, _, repo, span, config):
        if not repo:
            raise UsageError("Say which repository on GitHub this is, with --repo OWNER/NAME.")
        publication = published(repo, request.range or "")
        assert isinstance(span, Span)
        release = read_span(span, config)
    reader = ThreadReader(repo, request.progress)
    return repo, plan_marks(reader, release, publication, config.released)


def published(repo: Repo, given: str) -> Publication:
    """Return the release that TAG or OLD..TAG names."""
    if not (tag := given.strip().rpartition("..")[2]):
        raise UsageError("Name the tag of a published release, as in `labelbot released v1.1.0`.")
    if not (publication := find_publication(repo, tag)):
        raise UsageError(f"{repo.full_name} has no published release {tag}. Publish it first.")
    return publication
