"""Comparing a release branch with trunk, by the same passes that decide the notes."""

from dataclasses import replace

from labelbot.history.passes import judge
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.picks.comparison import DEFAULT_BRANCH, Comparison
from labelbot.picks.states import branch_only, picks_of
from labelbot.tasks.history.ends import End
from labelbot.tasks.history.reading import read_history
from labelbot.tasks.history.release import changes_of, reader_for
from labelbot.tasks.history.span import Span
from labelbot.tasks.notes.gather import Notes, overrides_file
from labelbot.tasks.notes.origin import NotesRequest, open_origin


def compare(request: NotesRequest, branch: str, trunk: str | None) -> Comparison:
    if ".." in f"{branch} {trunk}":
        raise UsageError("Give one branch, and not a range. --trunk names the other side.")
    request = request._replace(range=f"{branch}..{trunk or 'HEAD'}", paths=(".",))
    with open_origin(request) as origin:
        span, config = origin.content, origin.config
        assert isinstance(span, Span)
        span = span if trunk else span.ending_at(_default_branch(span))
        reader = reader_for(span, config)
        history = read_history(span, reader)
        findings = judge(history)
        on_trunk, on_branch = (
            changes_of(side, findings, span, reader, config)
            for side in (history.landings, branch_only(history, findings))
        )
    release = Release(reader.repo, branch, span.new.name, on_trunk + on_branch, span.web_url)
    placed = Notes(release, config, overrides_file(request, origin)).release.changes
    picks = picks_of(history, findings, placed[: len(on_trunk)], placed[len(on_trunk) :])
    return Comparison(replace(release, changes=()), list(picks), config.picks)


def _default_branch(span: Span) -> End:
    """HEAD is no stand-in for it: whoever picks has the release branch checked out."""
    if not (sha := span.source.default_branch()):
        raise UsageError("The clone does not show which branch is the default. Give --trunk.")
    return End(DEFAULT_BRANCH, sha)
