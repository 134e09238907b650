"""Releases and their assets, with the traps that drafts hold."""

import hashlib
import re
from dataclasses import dataclass

from tests.fake_github.routing import ApiError, action, found, invalid, limit, paged, route, stamp
from tests.fake_github.server import Response

READ, WRITE = "contents=read", "contents=write"
BODY_LIMIT = 125_000
UPLOADS = "/api/uploads"
WORKFLOWS = ".github/workflows/"


@dataclass
class Asset:
    id: int
    release: object
    name: str
    content_type: str
    data: bytes

    def json(self):
        repo, slug = self.release.repo, self.release.slug
        return {
            "id": self.id,
            "name": self.name,
            "content_type": self.content_type,
            "size": len(self.data),
            "digest": f"sha256:{hashlib.sha256(self.data).hexdigest()}",
            "state": "uploaded",
            "url": f"{repo.url}/releases/assets/{self.id}",
            "browser_download_url": f"{repo.html_url}/releases/download/{slug}/{self.name}",
        }


class Release:
    def __init__(self, repo, tag, name, body, draft, prerelease, target, by):
        self.hub, self.repo, self.id = repo.hub, repo, repo.hub.next_id()
        self.tag, self.name, self.body, self.author = tag, name, body, by
        self.draft, self.prerelease, self.target = True, prerelease, target or repo.default_branch
        self.created_at, self.published_at = self.hub.now(), None
        self.assets = {}
        repo.releases.append(self)
        if not draft:
            self.publish(by)

    def __repr__(self):
        return f"<Release {self.tag}{' (draft)' if self.draft else ''}>"

    @property
    def slug(self):
        """A draft's addresses do not hold its tag, and change when it is published."""
        return f"untagged-{self.id:020x}" if self.draft else self.tag

    @property
    def html_url(self):
        return f"{self.repo.html_url}/releases/tag/{self.slug}"

    @action
    def edit(self, body, by="maintainer"):
        """Save new text in the browser, which sends its line ends as CRLF."""
        self.body = re.sub(r"\r?\n", "\r\n", body)
        if not self.draft:
            self._emit("edited", by, changes={})

    @action
    def publish(self, by="maintainer"):
        self.draft, self.published_at = False, self.hub.now()
        if self.tag not in self.repo.git.tags:
            self.repo.tag(self.tag, self.target, by)
        self._emit("published", by)

    @action
    def promote(self, by="maintainer"):
        """Untick "pre-release"."""
        self.prerelease = False
        self._emit("released", by)

    def _emit(self, change, by, **more):
        self.repo.emit("release", by, action=change, release=self.json(), **more)

    def json(self):
        path = f"/repos/{self.repo.full_name}/releases/{self.id}"
        return {
            "id": self.id,
            "tag_name": self.tag,
            "target_commitish": self.target,
            "name": self.name,
            "body": self.body,
            "draft": self.draft,
            "prerelease": self.prerelease,
            "author": self.hub.user(self.author),
            "created_at": stamp(self.created_at),
            "published_at": stamp(self.published_at),
            "assets": [asset.json() for asset in self.assets.values()],
            "url": self.hub.url + path,
            "html_url": self.html_url,
            "assets_url": f"{self.hub.url}{path}/assets",
            "upload_url": f"{self.hub.origin}{UPLOADS}{path}/assets{{?name,label}}",
        }


def _visible(request):
    sees_drafts = request.caller.pushes_to(request.repo)
    return [each for each in reversed(request.repo.releases) if sees_drafts or not each.draft]


def _published(request):
    return [release for release in _visible(request) if not release.draft]


def _release_of(request, release_id):
    return found(next((each for each in _visible(request) if each.id == int(release_id)), None))


def _asset_of(request, asset_id):
    assets = (asset for release in _visible(request) for asset in release.assets.values())
    return found(next((asset for asset in assets if asset.id == int(asset_id)), None))


def _validate(request, tag, target, is_draft, release=None):
    repo = request.repo
    limit("body", request.json.get("body"), BODY_LIMIT)
    # Any number of drafts may share a tag.
    if not is_draft and any(
        each.tag == tag and each is not release for each in _published(request)
    ):
        raise invalid("tag_name", "tag_name already exists", "already_exists")
    if not (commit := repo.resolve(target)) or target in repo.git.tags:
        raise invalid("target_commitish", "target_commitish is invalid", "invalid")
    usual, proposed = (_workflows(repo, each) for each in (repo.resolve(), commit))
    if proposed - usual and request.caller.app and not request.caller.holds("workflows=write"):
        raise ApiError(403, "Resource not accessible by integration")


def _workflows(repo, commit):
    return {item for item in repo.git.tree(commit).items() if item[0].startswith(WORKFLOWS)}


@route("GET ~/releases", READ)
def list_releases(request):
    return paged(request, _visible(request))


@route("GET ~/releases/latest", READ)
def get_latest(request):
    return found(next((each for each in _published(request) if not each.prerelease), None)).json()


@route("GET ~/releases/tags/{tag}", READ)
def get_by_tag(request, tag):
    return found(next((each for each in _published(request) if each.tag == tag), None)).json()


@route("GET ~/releases/{release_id}", READ)
def get_release(request, release_id):
    return _release_of(request, release_id).json()


@route("POST ~/releases", WRITE)
def create_release(request):
    fields = request.json
    tag, target = fields.get("tag_name"), fields.get("target_commitish")
    if not tag:
        raise invalid("tag_name", "tag_name cannot be blank", "missing_field")
    _validate(request, tag, target, fields.get("draft", False))
    options = {name: fields[name] for name in ("name", "body", "prerelease") if name in fields}
    release = request.repo.create_release(
        tag, draft=fields.get("draft", False), target=target, by=request.caller.login, **options
    )
    return Response(201, release.json())


@route("PATCH ~/releases/{release_id}", WRITE)
def update_release(request, release_id):
    release, fields = _release_of(request, release_id), request.json
    tag = fields.get("tag_name", release.slug)  # So a draft loses a tag that is not sent again.
    target = fields.get("target_commitish", release.target)
    is_draft = fields.get("draft", release.draft)
    _validate(request, tag, target, is_draft, release)
    release.tag, release.target = tag, target
    for name in fields.keys() & {"name", "body", "prerelease"}:
        setattr(release, name, fields[name])
    if release.draft and not is_draft:
        release.publish(request.caller.login)
    release.draft = is_draft
    return release.json()


@route("DELETE ~/releases/{release_id}", WRITE)
def delete_release(request, release_id):
    request.repo.releases.remove(_release_of(request, release_id))


@route("GET ~/releases/{release_id}/assets", READ)
def list_assets(request, release_id):
    return paged(request, _release_of(request, release_id).assets.values())


@route("POST ~/releases/{release_id}/assets", WRITE)
def upload_asset(request, release_id):
    release = _release_of(request, found(release_id if request.is_upload else None))
    name = re.sub(r"[^\w+@-]+", ".", request.query.get("name", ""), flags=re.ASCII).strip(".")
    if not name or not request.body or "Content-Type" not in request.headers:
        raise invalid("name", "an asset needs a name, a content type and content", "invalid")
    if name in release.assets:
        raise invalid("name", "name already exists", "already_exists")
    kind = request.headers["Content-Type"]
    release.assets[name] = Asset(request.hub.next_id(), release, name, kind, request.body)
    return Response(201, release.assets[name].json())


@route("GET ~/releases/assets/{asset_id}", READ)
def get_asset(request, asset_id):
    asset = _asset_of(request, asset_id)
    if request.headers.get("Accept") == "application/octet-stream":
        return request.hub.storage.redirect(f"/storage/assets/{asset.id}", asset.data)
    return asset.json()


@route("DELETE ~/releases/assets/{asset_id}", WRITE)
def delete_asset(request, asset_id):
    asset = _asset_of(request, asset_id)
    del asset.release.assets[asset.name]
