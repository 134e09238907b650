"""Reading all that the passes need to know of a range, and of the branches beside it."""

from collections.abc import Iterable, Sequence

from labelbot.history.commit import Commit, comparable
from labelbot.history.copies import complete_titles, possible_copies, possible_originals
from labelbot.history.findings import History
from labelbot.history.graph import mainline_of
from labelbot.history.grouping import landings_of
from labelbot.history.identify import identify, is_doubtful
from labelbot.history.landing import Landing, Reader, with_parts
from labelbot.tasks.history.span import Span

_ORIGINAL_WITHIN = 14 * 24 * 3600  # An urgent fix may be picked before it has landed.


def read_history(span: Span, commits: Sequence[Commit], reader: Reader) -> History:
    """Return the history of a range that has these commits."""
    source, old = span.source, span.old

    def grouped(commits: Iterable[Commit]) -> list[Landing]:
        return landings_of(list(commits), reader.landing)

    mainline, fork = mainline_of(span.new.sha, commits)
    horizon = max([commit.committed_at for commit in commits], default=0) + _ORIGINAL_WITHIN
    # Not `new..old`: a release branch that was merged back has picks that both ends hold.
    in_old = list(source.commits(fork, old.sha)) if old and fork not in (None, old.sha) else []
    cut, in_trunk = _read_trunk(span, horizon) if commits else (None, ())
    source.look_ahead([*commits, *in_old])
    landings, old_branch = (_identified(span, grouped(each), reader) for each in (commits, in_old))
    landings, old_branch = complete_titles(landings, old_branch)
    merged = [each for each in landings if each.commit.sha not in mainline]
    old_trunk = grouped(_read_old_trunk(span, merged, commits, horizon))
    landings, old_trunk, trunk = complete_titles(landings, old_trunk, grouped(in_trunk))
    old_trunk = _identified(span, possible_originals(merged, old_trunk), reader)
    trunk = _identified(span, possible_originals(landings, trunk), reader)
    ours, *theirs = _with_contents(span, landings, old_branch, old_trunk, trunk)
    return History(old.name if old else "", ours, mainline, theirs[0], theirs[1], cut, theirs[2])


def _read_trunk(span: Span, horizon: int) -> tuple[str | None, Iterable[Commit]]:
    """Return where a release branch left the default branch, and what that has gained since."""
    new, default = span.new.sha, span.source.default_branch()
    cut = span.source.merge_base(new, default) if default else None
    if not default or cut in (None, new, default):
        return None, ()
    return cut, span.source.later_commits(new, default, horizon)


def _read_old_trunk(
    span: Span, merged: Sequence[Landing], commits: Sequence[Commit], horizon: int
) -> Iterable[Commit]:
    """Return what OLD gained after the branches that brought these landings left it."""
    inside = {commit.sha for commit in commits}
    starts = [commit for each in merged for commit in (each.commit, *each.merges)]
    forks = (p for each in starts for p in each.parents[:1] if p not in inside)
    found: dict[str, Commit] = {}
    searched = {span.old and span.old.sha}
    for fork in dict.fromkeys(forks):
        if span.old and mainline_of(fork, found.values())[1] not in searched:
            found |= {c.sha: c for c in span.source.later_commits(fork, span.old.sha, horizon)}
            searched.add(fork)
    return found.values()


def _identified(span: Span, landings: list[Landing], reader: Reader) -> list[Landing]:
    if not (pulls := span.pulls):
        return landings
    pulls.read(landing.number for landing in landings)
    brought = pulls.associated([e.commit.sha for e in landings if is_doubtful(e, pulls.known)])
    pulls.read(brought.values())
    return identify(landings, pulls.known, brought, reader)


def _with_contents(span: Span, *sides: list[Landing]) -> list[tuple[Landing, ...]]:
    """Add files and patches to the landings of the range, and to those of each further side."""
    ours, *others = sides
    theirs = with_parts([each for side in others for each in side])
    wanted = [*with_parts(ours), *theirs]
    if not span.source.has_contents:  # The files of each commit cost a request.
        theirs = possible_copies(ours, theirs)
        wanted = [*(ours if span.is_partial else possible_copies(theirs, ours)), *theirs]
    lacking = [e.commit for e in wanted if e.files is None and not e.is_empty_merge]
    files = span.source.files(lacking)
    patches = span.source.patches(comparable(lacking, files))
    return [tuple(each.with_contents(files, patches) for each in side) for side in sides]
