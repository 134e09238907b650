"""The routes by which the notes leave the desk: files, the changelog and the draft release."""

import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from flask import Blueprint, Response, request

from labelbot.desk.reviews import Review, review_changelog, review_draft
from labelbot.desk.session import Session
from labelbot.desk.snapshot import Snapshot
from labelbot.desk.tags import Tags
from labelbot.desk.views import Json
from labelbot.model.change import Release
from labelbot.model.errors import GitHubError, UsageError
from labelbot.notes.csv_format import render_csv
from labelbot.notes.json_format import render_json
from labelbot.notes.markdown import render
from labelbot.notes.template import templated
from labelbot.notes.version import is_tag_name

OFFLINE = "This needs the repository's name, a token in GH_TOKEN, and no --offline."


def notes_routes(session: Session, tags: Tags) -> Blueprint:
    """The version, and the notes as files."""
    routes = Blueprint("notes", __name__)

    @routes.post("/version")
    def name() -> Json:
        """With no version given, the release goes back to its own, or to the proposed one."""
        if (version := request.args.get("version")) and (version := version.strip()):
            if not is_tag_name(version):
                raise UsageError("A version is a name that git allows for a tag, such as v1.2.0.")
            with suppress(GitHubError):  # It is asked again before any write.
                tags.refuse_published(version, session.current().release)
        session.name(version)
        return {}

    @routes.get("/notes.<any(md, json, csv):form>")
    def download(form: str) -> Response:
        snapshot = session.current()
        release = _named(snapshot)
        if form == "md":
            text = templated(release, snapshot.config) or render(release, snapshot.config)
        else:
            release = replace(release, tagged=_has_tag(snapshot, tags))
            if form == "json":
                text = render_json(release, snapshot.config)
            else:  # Without the mark, Excel reads UTF-8 as its own code page.
                text = f"\ufeff{render_csv(release, release)}"
        return Response(text.encode(errors="replace"), mimetype="text/plain")

    return routes


def write_routes(session: Session, tags: Tags, changelog: Path) -> Blueprint:
    """Reviewing a write to the changelog or the draft, and making it."""
    routes = Blueprint("writes", __name__)
    one_at_a_time = threading.Lock()  # Two requests at once could create two drafts.

    def review(target: str) -> Review:
        snapshot, renames = session.current(), request.args.get("rename") != "false"
        release, config = _named(snapshot), snapshot.config
        if snapshot.version:
            tags.refuse_published(snapshot.version, snapshot.release)
        if target == "changelog":
            return review_changelog(changelog, release, config, tags, renames)
        if not session.repo:
            raise UsageError(OFFLINE)
        if not snapshot.version:
            raise UsageError("A draft release needs a version. Type one above.")
        return review_draft(session.repo, release, config, renames)

    @routes.get("/<any(changelog, draft):target>")
    def show(target: str) -> Json:
        with one_at_a_time:
            return review(target).shown()

    @routes.post("/<any(changelog, draft):target>")
    def write(target: str) -> Json:
        """Make the write that was reviewed. If it would now be another, answer with that one."""
        with one_at_a_time:
            now = review(target)
            is_reviewed = now.fingerprint == request.args.get("fingerprint")
            return now.write() if is_reviewed else {"instead": now.shown()}

    return routes


def _named(snapshot: Snapshot) -> Release:
    version = snapshot.version
    return replace(snapshot.release, new=version, tagged=True) if version else snapshot.release


def _has_tag(snapshot: Snapshot, tags: Tags) -> bool:
    """Whether the version is known to be a tag. Saved changes say so of their own."""
    version, release = snapshot.version, snapshot.release
    if version and (tags.clone or tags.repo):
        with suppress(GitHubError):
            return tags.find(version) == version
    return release.tagged and version == release.new
