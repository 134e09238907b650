"""The requests that only the mirror of internal diffs makes."""

from labelbot.github.answers import timestamp
from labelbot.github.client import Repo
from labelbot.model.errors import GitHubError
from labelbot.model.github import Comment

MAX_COMPARISONS = 30
_MINIMIZE = """mutation($subject: ID!) {
  minimizeComment(input: {subjectId: $subject, classifier: DUPLICATE}) { clientMutationId }
}"""


def post_review(repo: Repo, number: int, body: str) -> None:
    """The review only ever comments: labelbot never approves a PR."""
    review = {"body": body, "event": "COMMENT"}
    repo.client.send("POST", repo.path("pulls", number, "reviews"), review)


def minimize(repo: Repo, comment: Comment) -> None:
    repo.client.graphql(_MINIMIZE, {"subject": comment.node_id})


def first_release(repo: Repo, sha: str) -> str | None:
    """Return the tag of the earliest final release that holds a commit.

    Ancestry decides. Dates only rule out the releases that were out before the commit was made.
    """
    made_at = timestamp(repo.client.get(repo.path("commits", sha))["commit"]["committer"]["date"])
    published = sorted(
        (timestamp(release["published_at"]), release["id"], str(release["tag_name"]))
        for release in repo.client.pages(repo.path("releases"))
        if not (release["draft"] or release["prerelease"])
    )
    later = [tag for at, _, tag in published if at >= made_at]
    for tag in later[:MAX_COMPARISONS]:
        if not repo.client.get(repo.path("compare", f"{tag}...{sha}"), per_page=1)["ahead_by"]:
            return tag
    if len(later) > MAX_COMPARISONS:
        raise GitHubError(f"None of the next {MAX_COMPARISONS} releases holds {sha[:12]}.")
    return None
