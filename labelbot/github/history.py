"""Reading history through GitHub's API, for when there is no clone."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import count, islice
from typing import Any

from labelbot.github.answers import login, timestamp
from labelbot.github.client import PAGE_SIZE, Repo
from labelbot.github.history_pulls import Progress, PullReader
from labelbot.history.commit import Commit, Patch, Person
from labelbot.history.graph import mainline_of
from labelbot.history.people import aliases, person
from labelbot.model.errors import GitHubError, NotFound, Rejected, UsageError

MAX_COMMITS_WITHOUT_BASELINE = 2000
MAX_LATER_COMMITS = 1000


class ApiHistory:
    """The `Source` that asks GitHub. The files or the lines of a commit cost a request."""

    has_contents = False

    def __init__(
        self, repo: Repo, pulls: PullReader, progress: Progress, say: Callable[[str], None]
    ) -> None:
        self._repo, self._pulls, self._progress, self._say = repo, pulls, progress, say
        self._get = repo.client.get
        self._read: dict[str, tuple[tuple[str, str], ...]] = {}
        self._following = cache(lambda base, tip: self._between(base, tip, MAX_LATER_COMMITS))

    def resolve(self, name: str) -> str:
        name = self._default_name if name == "HEAD" else name
        try:
            sha: str = self._get(self._repo.path("commits", name), per_page=1)["sha"]
        except (NotFound, Rejected):
            self._default_name  # noqa: B018 - it may be the repository that is missing.
            raise UsageError(
                f"{self._repo.full_name} has no tag, branch or commit named {name!r}."
            ) from None
        return sha

    def tags(self) -> dict[str, str]:
        listed = self._repo.client.pages(self._repo.path("tags"))
        return {tag["name"]: tag["commit"]["sha"] for tag in listed}

    def committed_at(self, sha: str) -> int:
        return _commit(self._get(self._repo.path("commits", sha), per_page=1)).committed_at

    def tagged_at(self, tag: str) -> int | None:
        return None

    def default_branch(self) -> str | None:
        return self._default_branch

    def merge_base(self, one: str, other: str) -> str | None:
        if one == other:
            return one
        try:
            sha: str = self._compare(one, other, per_page=1)["merge_base_commit"]["sha"]
        except NotFound:  # They have no ancestor in common.
            return None
        return sha

    def fork_point(self, tip: str, other: str) -> str | None:
        try:
            commits = self._following(other, tip)
        except NotFound:  # They have no ancestor in common.
            return None
        # Where the list was cut short, its newest commit stands for the tip.
        is_whole = not commits or any(commit.sha == tip for commit in commits)
        return mainline_of(tip if is_whole else commits[-1].sha, commits)[1]

    def recent_commits(self, tip: str) -> list[Commit]:
        return list(
            map(_commit, self._get(self._repo.path("commits"), sha=tip, per_page=PAGE_SIZE))
        )

    def commits(self, base: str | None, tip: str) -> list[Commit]:
        return self._between(base, tip, None) if base else self._all_of(tip)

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
        name: str = self._get(self._repo.path())["default_branch"]
        return name

    @cached_property
    def _default_branch(self) -> str:
        return self.resolve("HEAD")

    def _diffs(self, commits: Sequence[Commit]) -> dict[str, tuple[tuple[str, str], ...]]:
        """Return each file of each commit with its diff, which GitHub omits if it is large."""
        unread = [each.sha for each in commits if each.sha not in self._read]
        for done, sha in enumerate(unread):
            self._progress("Reading the files of commits", done, len(unread))
            files = self._repo.client.pages(self._repo.path("commits", sha), "files")
            self._read[sha] = tuple(sorted(each for file in files for each in _sides(file)))
        return {each.sha: self._read[each.sha] for each in commits}

    def _compare(self, base: str, tip: str, **paging: int) -> Any:
        return self._get(self._repo.path("compare", f"{base}...{tip}"), **paging)

    def _between(self, base: str, tip: str, limit: int | None) -> list[Commit]:
        commits: dict[str, Commit] = {}
        for page in count(1):
            answer = self._compare(base, tip, per_page=PAGE_SIZE, page=page)
            commits |= {each["sha"]: _commit(each) for each in answer["commits"]}
            # GitHub caps the list and `total_commits`, but not `ahead_by`.
            if not limit and answer["ahead_by"] > answer["total_commits"]:
                raise GitHubError(
                    f"The range has {answer['ahead_by']:,} commits, and GitHub lists only "
                    f"{answer['total_commits']:,}. Run this in a clone, so that none is left out."
                )
            total = min(answer["total_commits"], limit or answer["total_commits"])
            self._progress("Reading commits", len(commits), total)
            if len(commits) >= total:
                break
            if len(commits) < page * PAGE_SIZE:
                raise GitHubError(
                    f"GitHub counts {total:,} commits in {base[:10]}..{tip[:10]} but listed only "
                    f"{len(commits):,}. Run this in a clone, so that none is left out."
                )
        return list(commits.values())

    def _all_of(self, tip: str) -> list[Commit]:
        listed = self._repo.client.pages(self._repo.path("commits"), sha=tip)
        commits = list(map(_commit, islice(listed, MAX_COMMITS_WITHOUT_BASELINE + 1)))
        if len(commits) > MAX_COMMITS_WITHOUT_BASELINE:
            raise UsageError(
                f"There is no earlier release, and over {MAX_COMMITS_WITHOUT_BASELINE:,} commits. "
                "Say where to start, as in OLD..NEW, or run this in a clone."
            )
        return commits


def _sides(file: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Return a file with its diff. As in a clone, one that was renamed counts under both names."""
    former = [(file["previous_filename"], "")] if file.get("status") == "renamed" else []
    return [(file["filename"], file.get("patch", "")), *former]


def _commit(data: Mapping[str, Any]) -> Commit:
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
