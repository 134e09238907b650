"""Noticing that a pushed commit lands or reverts a PR, which GitHub may show as merely closed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from msgspec import structs

from labelbot.diffs.stacks import is_stack_branch
from labelbot.github.pulls import find_pull
from labelbot.history import landing as history
from labelbot.history.commit import Commit, Person
from labelbot.history.reverts import Target
from labelbot.model.diff import Landing
from labelbot.model.github import Pull, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import PushArgs, PushedCommit
from labelbot.tasks.configuration import load_config
from labelbot.tasks.diffs.lookup import from_store
from labelbot.tasks.scope import Scope
from labelbot.text.fences import with_lf
from labelbot.text.patterns import name_matches

COMMITS_PER_JOB = 50
_TAIL_LENGTH = 1000
_MAY_NAME_A_DIFF = re.compile(r"^[\w -]{1,40}:\s+[^\s<>]*\d[^\s<>]*$", re.MULTILINE)


def jobs_for_push(
    repo: RepoRef, branch: str, default_branch: str, commits: Sequence[tuple[str, str]]
) -> list[Job]:
    """Take (id, message) pairs, oldest first. Only the job can tell a release branch."""
    if is_stack_branch(branch) or branch.startswith("gh-readonly-queue/"):
        return []
    telling = [
        pushed
        for pushed in (_pushed(sha, message, repo) for sha, message in commits)
        if pushed.lands or pushed.reverts or _MAY_NAME_A_DIFF.search(pushed.tail)
    ]
    parts = (telling[at : at + COMMITS_PER_JOB] for at in range(0, len(telling), COMMITS_PER_JOB))
    pushes = (PushArgs(branch, branch == default_branch, tuple(part)) for part in parts)
    return [Job(JobKind.LANDED, repo, args=args) for args in pushes]


def record(scope: Scope, job: Job[PushArgs]) -> list[Job]:
    config, branch = load_config(scope).config.diffs, job.args.branch
    if not (job.args.on_default or name_matches(config.release_branches, branch)):
        return []
    reader, book = history.Reader(scope.ref.full_name, config.systems), _Book(scope, branch)
    for each in job.args.commits:
        pushed = _with_backout(each, reader)
        book.revert(pushed)
        book.land(pushed, next(reversed(reader.diffs(pushed.tail)), None))
    return list(book.jobs())


def standing(scope: Scope, pull: Pull, announced: Landing | None) -> Landing | None:
    """Return a PR's latest landing. What happens to a copy on another branch does not count."""
    known = scope.store.diffs.landings(scope.ref.id, pull.number)
    if announced:
        known = [_updated(each, announced) for each in known]
        if not any(_is_same(each, announced) for each in known):
            known.append(announced)
    at_home = [each for each in known if each.branch in (pull.base_ref, pull.default_branch)]
    return next(reversed(at_home or known), None)


def note_announced(scope: Scope, announced: Landing) -> bool:
    """Keep a landing that an exporter's notice told of. Return whether it is news."""
    diffs, repo_id = scope.store.diffs, scope.ref.id
    stored = diffs.landings(repo_id, announced.number)
    known = next((each for each in stored if _is_same(each, announced)), None)
    if not known:
        diffs.add_landing(repo_id, announced)
    elif announced.reverted_by and not known.reverted_by:
        diffs.revert(repo_id, known, announced.reverted_by)
    return not known


def own_messages(messages: Iterable[str], pull: Pull, repo: RepoRef) -> list[str]:
    """Drop the commits that a PR has picked or merged from elsewhere, with their trailers."""
    said = ((message, _read("", message, repo)) for message in messages)
    return [m for m, each in said if each.number in (None, pull.number) and not each.backport]


class _Book:
    """Enters the commits of one branch in order. Entering them again changes nothing."""

    def __init__(self, scope: Scope, branch: str) -> None:
        self._scope, self._branch = scope, branch
        self._diffs, self._repo_id = scope.store.diffs, scope.ref.id
        self._pulls: dict[int, Pull | None] = {}

    def revert(self, pushed: PushedCommit) -> None:
        diffs, repo_id = self._diffs, self._repo_id
        if len(pushed.reverted_numbers) == len(pushed.reverted_commits) == 1:
            # It may have landed before we were installed.
            number, sha = pushed.reverted_numbers[0], pushed.reverted_commits[0]
            if not self._landings(number):
                self._add(Landing(number, sha, self._branch))
        by_commit = (
            landing.number
            for sha in pushed.reverted_commits
            for landing in diffs.landings_with(repo_id, sha)
            if landing.commit.startswith(sha)
        )
        by_diff = chain.from_iterable(map(self._tied_to, pushed.reverted_diffs))
        for number in {*pushed.reverted_numbers, *by_commit, *by_diff}:
            self._undo(number, pushed.sha)

    def land(self, pushed: PushedCommit, diff_id: str | None) -> None:
        numbers: Sequence[int] = pushed.lands
        if diff_id and not (numbers or pushed.reverts):
            numbers = self._tied_to(diff_id)
        for number in numbers:
            own_diff = None if diff_id in pushed.reverted_diffs else diff_id
            self._add(Landing(number, pushed.sha, self._branch, own_diff))
        for earlier in self._restored(pushed):
            self._add(replace(earlier, commit=pushed.sha, reverted_by=None))

    def jobs(self) -> Iterator[Job]:
        for pull in filter(None, self._pulls.values()):
            if not (pull.open or pull.merged):
                yield Job(JobKind.CLOSED, self._scope.ref, pull.number)
            elif pull.open or self._diffs.link(self._repo_id, pull.number):
                yield Job(JobKind.RECONCILE, self._scope.ref, pull.number)

    def _restored(self, pushed: PushedCommit) -> Iterator[Landing]:
        """Yield the reverted landings that a commit brings back."""
        for number in pushed.relands:
            yield from (each for each in self._landings(number)[-1:] if each.reverted_by)
        for sha in pushed.reverted_commits:
            for each in self._diffs.landings_with(self._repo_id, sha):
                if each.branch == self._branch and (each.reverted_by or "").startswith(sha):
                    yield each

    def _tied_to(self, diff_id: str) -> list[int]:
        """Anyone can type a diff's id into a PR, so a claim is not enough."""
        found = from_store(self._scope.store, self._repo_id, diff_id=diff_id)
        return list(dict.fromkeys(each.number for each in found if each.confirmed and each.number))

    def _landings(self, number: int) -> list[Landing]:
        everywhere = self._diffs.landings(self._repo_id, number)
        return [each for each in everywhere if each.branch == self._branch]

    def _add(self, landing: Landing) -> None:
        """A number that is no PR yet was another repository's, and must not mark a later PR."""
        if self._pull(landing.number):
            self._diffs.add_landing(self._repo_id, landing)

    def _undo(self, number: int, by: str) -> None:
        landings = self._landings(number)
        # When a push is heard of again, its revert must not reach a later landing.
        is_repeat = any(by in (each.reverted_by, each.commit) for each in landings)
        if landings and self._pull(number) and not is_repeat:
            for landing in (each for each in landings if not each.reverted_by):
                self._diffs.revert(self._repo_id, landing, by)

    def _pull(self, number: int) -> Pull | None:
        if number not in self._pulls:
            self._pulls[number] = find_pull(self._scope.repo, number)
        return self._pulls[number]


def _pushed(sha: str, message: str, repo: RepoRef) -> PushedCommit:
    said = _read(sha, message, repo)
    reverted = _wholly_reverted(said)
    return PushedCommit(
        sha,
        lands=tuple(filter(None, (said.number, said.proxy and said.proxy.number))),
        relands=said.reland.numbers if said.reland else (),
        reverted_numbers=reverted.numbers,
        reverted_commits=reverted.commits,
        reverted_diffs=reverted.diffs,
        tail=said.commit.body[-_TAIL_LENGTH:],
        subject=said.commit.subject[:_TAIL_LENGTH],
    )


def _with_backout(pushed: PushedCommit, reader: history.Reader) -> PushedCommit:
    """Add the diff that a back-out names in a trailer which only the config knows."""
    commit = Commit(pushed.sha, (), pushed.subject, pushed.tail, Person(""), 0, 0)
    diffs = pushed.reverted_diffs or _wholly_reverted(reader.landing(commit)).diffs
    return structs.replace(pushed, reverted_diffs=diffs)


def _wholly_reverted(said: history.Landing) -> Target:
    revert = said.revert
    return revert if revert and revert.certain and not revert.partial else Target()


def _read(sha: str, message: str, repo: RepoRef) -> history.Landing:
    subject, _, body = with_lf(message).partition("\n")
    commit = Commit(sha, (), subject.strip(), body.strip(), Person(""), 0, 0)
    return history.Reader(repo.full_name, ()).landing(commit)


def _is_same(first: Landing, second: Landing) -> bool:
    return first.commit.startswith(second.commit) or second.commit.startswith(first.commit)


def _updated(known: Landing, announced: Landing) -> Landing:
    if not _is_same(known, announced):
        return known
    return replace(known, reverted_by=known.reverted_by or announced.reverted_by)
