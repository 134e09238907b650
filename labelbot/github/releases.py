"""Draft releases and their attachments."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any

import requests

from labelbot.github.answers import Answer, failure, login
from labelbot.github.client import API_VERSION, PAGE_SIZE, TIMEOUT, Repo
from labelbot.model.draft import Asset, Draft
from labelbot.model.errors import NotFound, Rejected, Unavailable


def default_branch(repo: Repo) -> str:
    return str(repo.client.get(repo.path())["default_branch"])


def list_releases(repo: Repo, until: Collection[int] | None = None) -> list[Draft]:
    """Return the releases, newest first: all, or whole pages `until` these ids have been seen.

    No address finds a draft by its tag, and only those who may push see drafts in the list.
    """
    listed, unseen = list[Draft](), set(until or ())
    for data in repo.client.pages(repo.path("releases")):
        listed.append(_draft(data))
        unseen.discard(data["id"])
        if until is not None and not unseen and len(listed) % PAGE_SIZE == 0:
            break
    return listed


def save_draft(repo: Repo, draft: Draft) -> Draft:
    """Create or edit it. An edit never sends `draft`, with which it could unpublish a release."""
    fields = {"tag_name": draft.tag, "name": draft.name, "body": draft.body}
    fields |= {"target_commitish": draft.target} if draft.target else {}
    flags = {"prerelease": draft.prerelease}
    if draft.id is None:
        created = fields | flags | {"draft": True}
        return _draft(repo.client.send("POST", repo.path("releases"), created))
    return _draft(repo.client.send("PATCH", repo.path("releases", draft.id), fields | flags))


def delete_draft(repo: Repo, draft: Draft) -> None:
    with suppress(NotFound):
        repo.client.send("DELETE", repo.path("releases", draft.id or 0))


def has_ref(repo: Repo, kind: str, name: str) -> bool:
    """Whether a branch or a tag exists. `kind` is `heads` or `tags`."""
    try:
        repo.client.get(repo.path("git", "ref", kind, *name.split("/")))
    except NotFound:
        return False
    return True


def branches_at(repo: Repo, sha: str) -> list[str] | None:
    """Return the branches whose tip is this commit, or None if GitHub does not have it."""
    try:
        listed = repo.client.get(repo.path("commits", sha, "branches-where-head"), list)
    except Rejected:
        return None
    except NotFound:  # Emulators lack this address.
        return [] if commits_after(repo, sha, sha) == 0 else None
    return [branch["name"] for branch in listed]


def commits_after(repo: Repo, commit: str, branch: str) -> int | None:
    """Return how far a branch has gone on from a commit or tag, or None if it does not hold it."""
    try:
        answer = repo.client.get(repo.path("compare", f"{commit}...{branch}"), per_page=1)
    except NotFound:
        return None
    return None if answer["behind_by"] else int(answer["ahead_by"])


def attach(repo: Repo, draft: Draft, name: str, text: str) -> None:
    """Give the draft this Markdown file, in place of any of that name."""
    data = text.encode(errors="replace")
    if name in draft.assets and draft.assets[name].digest == f"sha256:{sha256(data).hexdigest()}":
        return
    detach(repo, draft, name)
    for guard in repo.client.guards:
        guard(True)
    headers = {
        "Authorization": f"Bearer {repo.client.credentials.token()}",
        "Content-Type": "text/markdown; charset=utf-8",
        "X-GitHub-Api-Version": API_VERSION,
    }
    try:  # Uploads go to a host of their own, and are not JSON.
        response = requests.post(
            draft.upload_url,
            data,
            params={"name": name},
            headers=headers,
            auth=lambda request: request,  # Or a .netrc file would replace the token.
            timeout=TIMEOUT,
            allow_redirects=False,
        )
    except requests.RequestException as error:
        raise Unavailable(f"Could not upload {name} ({type(error).__name__}).") from None
    if response.status_code >= 300:
        lowered = {key.lower(): value for key, value in response.headers.items()}
        raise failure(Answer(response.status_code, lowered, response.text), f"the upload of {name}")


def detach(repo: Repo, draft: Draft, name: str) -> None:
    if asset := draft.assets.get(name):
        repo.client.send("DELETE", repo.path("releases", "assets", asset.id))


def _draft(data: Mapping[str, Any]) -> Draft:
    return Draft(
        id=data["id"],
        tag=data["tag_name"],
        name=data["name"] or "",
        target=data["target_commitish"],
        body=data["body"] or "",
        prerelease=data["prerelease"],
        published=not data["draft"],
        author=login(data.get("author")),
        url=data["html_url"],
        upload_url=data["upload_url"].partition("{")[0],
        assets={each["name"]: Asset(each["id"], each.get("digest")) for each in data["assets"]},
    )
