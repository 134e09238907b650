"""Reading a release's fragments. They come from history, since a release deletes them."""

import posixpath
from collections.abc import Iterable, Mapping, Sequence

from labelbot.fragments.lives import Edit, follow
from labelbot.fragments.owners import Audience, assign
from labelbot.fragments.tools import MANIFEST, Tools, package_name
from labelbot.history.landing import Landing, unique
from labelbot.model.change import Change
from labelbot.tasks.history.span import Span


def with_fragments(
    changes: tuple[Change, ...], landings: Sequence[Landing], span: Span, configs: Mapping[str, str]
) -> tuple[Change, ...]:
    """Return the span's own changes, with their fragments. `configs` has the tools' files."""
    tools, files = Tools(configs), _read_paths(landings, span)
    changes = _with_files(changes, files)
    edits = _read_edits(changes, files, span, tools)
    added = {path for edit in edits for path in edit.after if path not in edit.before}
    lives = follow(edits, _read_released(span, sorted(added)))
    assigned = assign(changes, lives, tools, _read_audience(span))
    for problem in dict.fromkeys(tools.problems):
        span.say(f"Warning: {problem}")
    if not (edits and span.is_partial):
        return span.select(assigned.changes)
    # Where a fragment lies says nothing of which package its change is in.
    bare = (
        change.but(files=tuple(path for path in change.files if not tools.of(path)) or change.files)
        for change in assigned.changes
    )
    kept = {sha for change in span.select(tuple(bare)) for sha in change.commits} | assigned.named
    return tuple(change for change in assigned.changes if not kept.isdisjoint(change.commits))


def _read_audience(span: Span) -> Audience:
    packages = span.parts if span.is_partial else []
    folders = {folder for each in packages for folder in (each.folder, *each.without)}
    texts = _read_at(span, span.new.sha, [posixpath.join(f, MANIFEST) for f in sorted(folders)])
    return Audience(packages, {posixpath.dirname(p): package_name(t) for p, t in texts.items()})


def _read_released(span: Span, paths: Sequence[str]) -> dict[str, str]:
    """Return the texts that OLD has at these paths, or that its own commit consumed."""
    if not (span.old and paths):
        return {}
    tagged = next(iter(span.source.recent_commits(span.old.sha)))
    texts = span.read_files([(sha, p) for sha in (*tagged.parents[:1], tagged.sha) for p in paths])
    return {path: text for (_, path), text in texts.items()}


def _read_paths(landings: Sequence[Landing], span: Span) -> dict[Landing, list[str]]:
    """Return all the paths that each landing touches."""
    landings = [each for each in landings if not each.is_empty_merge]
    unsure = [each for each in landings if _lacks_files(each, span)]
    commits = {e: [p.commit for p in e.parts] if e.is_rebased else [e.commit] for e in unsure}
    files = span.source.files([commit for own in commits.values() for commit in own])
    more = {e: [path for c in own for path in files[c.sha]] for e, own in commits.items()}
    return {each: sorted({*(each.files or ()), *more.get(each, ())}) for each in landings}


def _with_files(
    changes: tuple[Change, ...], files: Mapping[Landing, list[str]]
) -> tuple[Change, ...]:
    by_commit = {landing.commit.sha: paths for landing, paths in files.items()}
    return tuple(
        c.but(files=unique([*c.files, *(p for sha in c.commits for p in by_commit.get(sha, ()))]))
        for c in changes
    )


def _read_edits(
    changes: Sequence[Change], files: Mapping[Landing, list[str]], span: Span, tools: Tools
) -> list[Edit]:
    touched = {each: own for each, paths in files.items() if (own := [*filter(tools.of, paths)])}
    wanted = ((sha, p) for each, paths in touched.items() for sha in _ends(each) for p in paths)
    texts = span.read_files([file for file in dict.fromkeys(wanted) if file[0]])
    by_commit = {sha: change for change in changes for sha in change.commits}
    edits = []
    for landing, paths in touched.items():
        before, after = (
            {path: texts[sha, path] for path in paths if (sha, path) in texts}
            for sha in _ends(landing)
        )
        edits.append(Edit(by_commit[landing.commit.sha], before, after, bool(landing.revert)))
    return edits


def _lacks_files(landing: Landing, span: Span) -> bool:
    """Through the API, only a PR's files are known, and those without the names that they had."""
    pull = span.pulls.known.get(landing.number or 0) if span.pulls else None
    return landing.files is None or bool(pull and pull.renames_files)


def _ends(landing: Landing) -> tuple[str, str]:
    """Return the commits before and after a landing. Before the first commit there is none."""
    first = landing.parts[0] if landing.is_rebased else landing
    return "".join(first.commit.parents[:1]), landing.commit.sha


def _read_at(span: Span, sha: str, paths: Iterable[str]) -> dict[str, str]:
    texts = span.read_files([(sha, path) for path in paths])
    return {path: text for (_, path), text in texts.items()}
