"""Draft releases and their attachments."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import requests

from labelbot.github.answers import Answer, failure
from labelbot.github.client import API_VERSION, TIMEOUT, Repo
from labelbot.model.errors import NotFound, Unavailable


@dataclass(frozen=True, slots=True)
class Asset:
    id: int
    digest: str | None


@dataclass(frozen=True, slots=True)
class Draft:
    id: int
    tag: str
    name: str
    target: str
    body: str
    url: str
    upload_url: str
    assets: Mapping[str, Asset]  # By file name.


def default_branch(repo: Repo) -> str:
    return str(repo.client.get(repo.path())["default_branch"])


def is_published(repo: Repo, tag: str) -> bool:
    try:
        return not repo.client.get(repo.path("releases", "tags", tag))["draft"]
    except NotFound:
        return False


def drafts(repo: Repo) -> Iterator[Draft]:
    """No address finds a draft by its tag, and only those who may push see drafts in the list."""
    return (_draft(data) for data in repo.client.pages(repo.path("releases")) if data["draft"])


def create_draft(repo: Repo, tag: str, body: str, target: str | None, prerelease: bool) -> Draft:
    fields = {"tag_name": tag, "name": tag, "body": body, "draft": True, "prerelease": prerelease}
    fields |= {"target_commitish": target} if target else {}
    return _draft(repo.client.send("POST", repo.path("releases"), fields))


def edit_draft(repo: Repo, draft: Draft) -> Draft:
    """Without `tag_name`, GitHub forgets the tag. With `draft`, we could unpublish a release."""
    fields = {
        "tag_name": draft.tag,
        "name": draft.name,
        "body": draft.body,
        "target_commitish": draft.target,
    }
    return _draft(repo.client.send("PATCH", repo.path("releases", draft.id), fields))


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
        url=data["html_url"],
        upload_url=data["upload_url"].partition("{")[0],
        assets={each["name"]: Asset(each["id"], each.get("digest")) for each in data["assets"]},
    )
