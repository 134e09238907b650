"""Reading history through GitHub's API, for when there is no clone."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from labelbot.github.client import PAGE_SIZE, Repo
from labelbot.github.comparisons import Progress, commits_between, merge_base, read_commit
from labelbot.github.contents import get_ref
from labelbot.github.history_pulls import PullReader
from labelbot.github.releases import default_branch
from labelbot.history.commit import Commit, Patch, Person
from labelbot.history.graph import mainline_of
from labelbot.history.people import aliases
from labelbot.model.errors import GitHubError, NotFound, Rejected, UsageError

MAX_LATER_COMMITS = 1000
_COMMIT_ID = re.compile("[0-9a-f]{40,64}")

Diffs = tuple[tuple[str, str], ...]


class ApiHistory:
    """The `Source` that asks GitHub. The files or the lines of a commit cost a request."""

    has_contents = False

    def __init__(
        self, repo: Repo, pulls: PullReader, progress: Progress, say: Callable[[str], None]
    ) -> None:
        self._repo, self._pulls, self._progress, self._say = repo, pulls, progress, say
        self._get = repo.client.get

    def resolve(self, name: str) -> str:
        name = self._default_name if name == "HEAD" else name
        cache = self._repo.cache
        if sha := cache.stored.facts.get("tags", {}).get(name) or cache.tips.get(name):
            return str(sha)
        try:
            commit = self._commit(name) if _COMMIT_ID.fullmatch(name) else self._fetch(name)
        except (NotFound, Rejected):
            get_ref(self._repo)  # It may be the repository that is missing.
            raise UsageError(
                f"{self._repo.full_name} has no tag, branch or commit named {name!r}."
            ) from None
        if name != commit.sha:
            cache.note_tip(name, commit.sha)
        return commit.sha

    def tags(self) -> dict[str, str]:
        return read_tags(self._repo)

    def committed_at(self, sha: str) -> int:
        return self._commit(sha).committed_at

    def tagged_at(self, tag: str) -> int | None:
        return None

    def default_branch(self) -> str | None:
        return self._default_branch

    def merge_base(self, one: str, other: str) -> str | None:
        if one == other:
            return one
        try:
            return merge_base(self._repo, one, other)
        except NotFound:
            return None

    def fork_point(self, tip: str, other: str) -> str | None:
        try:
            commits = self._following(other, tip)
        except NotFound:  # They have no ancestor in common.
            return None
        # Where the list was cut short, its newest commit stands for the tip.
        is_whole = not commits or any(commit.sha == tip for commit in commits)
        return mainline_of(tip if is_whole else commits[-1].sha, commits)[1]

    def recent_commits(self, tip: str) -> list[Commit]:
        def fetch() -> list[Commit]:
            listed = self._get(self._repo.path("commits"), list, sha=tip, per_page=PAGE_SIZE)
            return list(map(read_commit, listed))

        return self._repo.cache.recall(list[Commit], f"recent {tip}", fetch)

    def commits(self, base: str | None, tip: str) -> list[Commit]:
        return commits_between(self._repo, base, tip, None, self._progress)

    def later_commits(self, base: str, tip: str, until: int) -> list[Commit]:
        commits = self._following(base, tip)
        timely = [commit for commit in commits if commit.committed_at <= until]
        if len(timely) == len(commits) and all(commit.sha != tip for commit in commits):
            self._say(
                "A backport that does not name its original is looked for only in the "
                f"{len(commits):,} commits of the default branch that follow the branch point."
            )
        return timely

    def look_ahead(self, commits: Sequence[Commit]) -> None:
        """Files come with the PRs."""

    def expect(self, old: str | None, new: str) -> None:
        """Requests are made one at a time."""

    def files(self, commits: Sequence[Commit]) -> dict[str, tuple[str, ...]]:
        return {sha: tuple(path for path, _ in diff) for sha, diff in self._diffs(commits).items()}

    def patches(self, commits: Sequence[Commit]) -> dict[str, Patch]:
        """Return their lines. A fingerprint needs the ids of files as they were before."""
        return {sha: Patch((), diff) for sha, diff in self._diffs(commits).items()}

    def earlier_contributors(self, old: str, people: Iterable[Person]) -> Collection[str]:
        by_account: dict[str, set[Person]] = defaultdict(set)
        for someone in people:
            by_account[someone.login or someone.name].add(someone)
        accounts = {
            tuple(sorted({each.email for each in same if each.email})): same
            for same in by_account.values()
        }
        try:
            new = self._pulls.newcomers(old, [emails for emails in accounts if emails])
        except GitHubError as error:
            self._say(f"Warning: the notes name no first contributions. {error}")
            new = set()
        earlier = [same for emails, same in accounts.items() if emails not in new]
        return {alias for same in earlier for someone in same for alias in aliases(someone)}

    def close(self) -> None:
        """Nothing is held."""

    @cached_property
    def _default_name(self) -> str:
        return self._repo.cache.default_branch or default_branch(self._repo)

    @cached_property
    def _default_branch(self) -> str:
        return self.resolve("HEAD")

    def _diffs(self, commits: Sequence[Commit]) -> dict[str, Diffs]:
        """Return each file of each commit with its diff, which GitHub omits if it is large."""

        def fetch(sha: str) -> Diffs:
            self._progress("Reading the files of commits", len(found), len(commits))
            files = self._repo.client.pages(self._repo.path("commits", sha), "files")
            return tuple(sorted(each for file in files for each in _sides(file)))

        found: dict[str, Diffs] = {}
        for sha in (each.sha for each in commits):
            found[sha] = self._repo.cache.recall(Diffs, f"diffs {sha}", partial(fetch, sha))
        return found

    def _following(self, base: str, tip: str) -> list[Commit]:
        return commits_between(self._repo, base, tip, MAX_LATER_COMMITS, self._progress)

    def _commit(self, sha: str) -> Commit:
        return self._repo.cache.recall(Commit, f"commit {sha}", partial(self._fetch, sha))

    def _fetch(self, name: str) -> Commit:
        return read_commit(self._get(self._repo.path("commits", name), per_page=1))


def read_tags(repo: Repo) -> dict[str, str]:
    """Return the commit of each tag."""

    def fetch() -> dict[str, str]:
        return {tag["name"]: tag["commit"]["sha"] for tag in repo.client.pages(repo.path("tags"))}

    return repo.cache.recall(dict[str, str], "tags", fetch)


def _sides(file: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Return a file with its diff. As in a clone, one that was renamed counts under both names."""
    former = [(file["previous_filename"], "")] if file.get("status") == "renamed" else []
    return [(file["filename"], file.get("patch", "")), *former]
