"""Comparing commits through GitHub's API. When a branch has gone on, only the new step is read."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count, islice
from typing import Any

from msgspec.structs import replace

from labelbot.github.answers import login, timestamp
from labelbot.github.cache import Comparison, Step
from labelbot.github.client import PAGE_SIZE, Repo
from labelbot.history.commit import Commit
from labelbot.history.people import person
from labelbot.model.errors import GitHubError, NotFound, UsageError

MAX_COMMITS_WITHOUT_BASELINE = 2000
_MOST_FILES = 300  # That a comparison lists.
_MOST_STEPS = 100

Progress = Callable[[str, int, int], None]


def merge_base(repo: Repo, one: str, other: str) -> str:
    """Raises NotFound if they have no ancestor in common."""
    if not (found := _known(repo, one, other)):
        found = Comparison(_compare(repo, one, other, per_page=1)["merge_base_commit"]["sha"])
        repo.cache.stored.comparisons[f"{one}..{other}"] = found
    return found.merge_base


def commits_between(
    repo: Repo, base: str | None, tip: str, limit: int | None, progress: Progress
) -> list[Commit]:
    """Return the commits that `tip` has and `base` lacks, oldest first, or the first `limit`."""
    found = _known(repo, base or "", tip)
    if not found or found.commits is None or not (found.is_whole or limit):
        found = _read(repo, base, tip, limit, progress) if base else _read_all(repo, tip)
        repo.cache.stored.comparisons[f"{base or ''}..{tip}"] = found
    return (found.commits or [])[:limit]


def steps_back(repo: Repo, sha: str) -> Iterator[Step]:
    """Yield the steps by which a branch came to this commit, the latest first."""
    for _ in range(_MOST_STEPS):
        if not (step := _step_to(repo, sha)):
            return
        yield step
        sha = step.start


def read_commit(data: Mapping[str, Any]) -> Commit:
    written, committed = data["commit"]["author"] or {}, data["commit"]["committer"] or {}
    author = person(written.get("name", ""), written.get("email", ""))
    subject, _, body = data["commit"]["message"].strip().partition("\n")
    return Commit(
        sha=data["sha"],
        parents=tuple(parent["sha"] for parent in data["parents"]),
        subject=subject,
        body=body.lstrip(),
        author=author._replace(login=login(data["author"]) or author.login),
        written_at=int(timestamp(written.get("date"))),
        committed_at=int(timestamp(committed.get("date"))),
    )


def _known(repo: Repo, base: str, tip: str) -> Comparison | None:
    """Find this comparison in the cache, or bring forward one of earlier tips of the two."""
    known = repo.cache.stored.comparisons
    if not known or f"{base}..{tip}" in known:
        return known.get(f"{base}..{tip}")
    for old_base, base_gained in _earlier_tips(repo, base):
        for old_tip, gained in _earlier_tips(repo, tip):
            if not (old := known.get(f"{old_base}..{old_tip}")):
                continue
            sides = (old_base, base_gained, old_tip), (old_tip, gained, old_base)
            overlap = {each.sha for each in gained} & {each.sha for each in base_gained}
            if overlap or not all(_stays_apart(repo, old.merge_base, *side) for side in sides):
                return None
            if old.commits is not None and old.is_whole:
                old = replace(old, commits=[*old.commits, *gained])
            del known[f"{old_base}..{old_tip}"]
            known[f"{base}..{tip}"] = old
            return old
    return None


def _earlier_tips(repo: Repo, sha: str) -> Iterator[tuple[str, list[Commit]]]:
    """Yield a commit and the earlier tips of its branch, each with the commits that followed."""
    gained: list[Commit] = []
    yield sha, gained
    for step in steps_back(repo, sha):
        gained = [*step.commits, *gained]
        yield step.start, gained


def _stays_apart(repo: Repo, shared: str, start: str, gained: list[Commit], other: str) -> bool:
    """Whether a branch that went on from `start` can have gained none of `other`'s commits."""
    if not gained or shared == other:
        return True
    if shared != start and all(len(each.parents) < 2 for each in gained):
        return True
    known = repo.cache.stored.comparisons
    own = known.get(f"{shared}..{other}") or known.get(f"{start}..{other}")
    if not (own and own.is_whole) or own.commits is None:
        return False
    return {each.sha for each in own.commits}.isdisjoint(each.sha for each in gained)


def _step_to(repo: Repo, sha: str) -> Step | None:
    """There is none after a forced push, or after more commits than a page holds."""
    steps = repo.cache.stored.steps
    if sha not in steps and (start := repo.cache.moved_from.pop(sha, None)):
        try:
            answer = _compare(repo, start, sha, per_page=PAGE_SIZE)
        except NotFound:
            return None
        commits, files = list(map(read_commit, answer["commits"])), answer.get("files")
        if not answer["behind_by"] and len(commits) == answer["ahead_by"]:
            is_listed = files is not None and len(files) < _MOST_FILES
            steps[sha] = Step(start, commits, _paths(files) if is_listed else None)
    return steps.get(sha)


def _paths(files: list[Mapping[str, Any]]) -> dict[str, bool]:
    renamed = (file["previous_filename"] for file in files if file["status"] == "renamed")
    return dict.fromkeys(renamed, False) | {f["filename"]: f["status"] != "removed" for f in files}


def _compare(repo: Repo, base: str, tip: str, **paging: int) -> Any:
    return repo.client.get(repo.path("compare", f"{base}...{tip}"), **paging)


def _read(repo: Repo, base: str, tip: str, limit: int | None, progress: Progress) -> Comparison:
    commits: dict[str, Commit] = {}
    for page in count(1):
        answer = _compare(repo, base, tip, per_page=PAGE_SIZE, page=page)
        commits |= {each["sha"]: read_commit(each) for each in answer["commits"]}
        # GitHub caps the list and `total_commits`, but not `ahead_by`.
        if not limit and answer["ahead_by"] > answer["total_commits"]:
            raise GitHubError(
                f"The range has {answer['ahead_by']:,} commits, and GitHub lists only "
                f"{answer['total_commits']:,}. Run this in a clone, so that none is left out."
            )
        total = min(answer["total_commits"], limit or answer["total_commits"])
        progress("Reading commits", len(commits), total)
        if len(commits) >= total:
            break
        if len(commits) < page * PAGE_SIZE:
            raise GitHubError(
                f"GitHub counts {total:,} commits in {base[:10]}..{tip[:10]} but listed only "
                f"{len(commits):,}. Run this in a clone, so that none is left out."
            )
    shared = answer["merge_base_commit"]["sha"]
    return Comparison(shared, list(commits.values()), len(commits) >= answer["ahead_by"])


def _read_all(repo: Repo, tip: str) -> Comparison:
    listed = repo.client.pages(repo.path("commits"), sha=tip)
    commits = list(map(read_commit, islice(listed, MAX_COMMITS_WITHOUT_BASELINE + 1)))
    if len(commits) > MAX_COMMITS_WITHOUT_BASELINE:
        raise UsageError(
            f"There is no earlier release, and over {MAX_COMMITS_WITHOUT_BASELINE:,} commits. "
            "Say where to start, as in OLD..NEW, or run this in a clone."
        )
    return Comparison("", commits[::-1])
