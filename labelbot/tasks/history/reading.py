"""Reading all that the passes need to know of a range, and of the branches beside it."""

from collections.abc import Iterable, Sequence
from functools import cache

from labelbot.history.candidates import complete_titles, possible_copies, possible_originals
from labelbot.history.commit import Commit, comparable, without_merges
from labelbot.history.findings import History
from labelbot.history.graph import mainline_of, merged_forward
from labelbot.history.grouping import landings_of
from labelbot.history.identify import identify, is_doubtful
from labelbot.history.landing import Landing, Reader, after, with_parts
from labelbot.history.namesakes import undecided_namesakes
from labelbot.history.numbers import Numbering
from labelbot.tasks.history.span import Span


def read_history(span: Span, reader: Reader) -> History:
    source, old = span.source, span.old
    commits, mainline, in_old, cut, in_trunk, horizon = span.log
    source.look_ahead([*commits, *in_old])
    landings, old_branch = complete_titles(*(_landings(span, e, reader) for e in (commits, in_old)))
    merged = [each for each in landings if each.commit.sha not in mainline]
    beside = _read_old_trunk(span, merged, commits, horizon), in_trunk
    landings, old_trunk, trunk = complete_titles(
        landings, *(landings_of([*map(reader.landing, each)], Numbering({})) for each in beside)
    )
    old_trunk = _identified(span, _candidates(span, merged, old_trunk), reader)
    trunk = _identified(span, _candidates(span, after(cut, landings), trunk), reader)
    sides = _with_contents(span, landings, old_branch, old_trunk, trunk)
    shared = {each.sha for each in beside[0]} - {each.sha for each in in_old}
    return History(
        old=old.name if old else "",
        landings=sides[0],
        mainline=mainline,
        old_branch=sides[1],
        old_trunk=sides[2],
        held=dict.fromkeys(shared, "") | merged_forward(landings, in_old),
        cut=cut,
        trunk=sides[3],
    )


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


def _landings(span: Span, commits: Sequence[Commit], reader: Reader) -> list[Landing]:
    """Return the landings of these commits, each under its true PR."""

    @cache
    def latest() -> int | None:
        recent = span.source.recent_commits(span.old.sha) if span.old else ()
        return next(filter(None, (reader.landing(each).number for each in recent)), None)

    files = span.source.files(without_merges(commits)) if span.source.has_contents else {}
    singles = [reader.landing(each, files.get(each.sha)) for each in commits]
    if span.pulls:
        span.pulls.read(each.number for each in singles)
    numbering = Numbering(span.pulls.known if span.pulls else {}, latest)
    return _identified(span, landings_of(singles, numbering), reader)


def _candidates(span: Span, picks: Sequence[Landing], trunk: list[Landing]) -> list[Landing]:
    if not picks or not trunk:
        return []
    both = [each.commit for each in with_parts([*picks, *trunk]) if not each.is_empty_merge]
    return possible_originals(
        picks, trunk, span.source.files(both) if span.source.has_contents else {}
    )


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
    if not span.source.has_contents:  # Each commit costs a request.
        theirs = possible_copies(ours, theirs)
        wanted = [*(ours if span.is_partial else possible_copies(theirs, ours)), *theirs]
        wanted = [each for each in wanted if each.files is None]
    commits = [each.commit for each in wanted if not each.is_empty_merge]
    files = span.source.files(commits)
    compared = comparable(commits, files)
    if not span.source.has_contents:
        mine, theirs = ([e.with_contents(files, {}) for e in side] for side in (ours, theirs))
        compared = [each.commit for each in undecided_namesakes(mine, theirs)]
    patches = span.source.patches(compared)
    return [tuple(each.with_contents(files, patches) for each in side) for side in sides]
