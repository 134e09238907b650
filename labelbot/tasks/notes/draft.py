"""Creating and updating a draft release: for `--draft`, and for the server as PRs land."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from labelbot.config.root import Config
from labelbot.github import releases
from labelbot.github.client import Repo
from labelbot.github.contents import read_file
from labelbot.github.releases import Draft
from labelbot.model.change import Release
from labelbot.model.errors import Forbidden, NotFound, Rejected, UsageError
from labelbot.model.jobs import Job
from labelbot.notes.categorize import categorize
from labelbot.notes.draft import ATTACHMENT, NOTICE, draft_body
from labelbot.notes.draft_page import Page, read_page
from labelbot.notes.overrides import parse_overrides
from labelbot.notes.version import is_candidate, next_version
from labelbot.tasks.notes.files import OVERRIDES_PATH

if TYPE_CHECKING:
    from labelbot.tasks.scope import Scope

UNNAMED_TAG = "next"  # For when the last version says nothing about the next.
_COMMIT = re.compile("[0-9a-f]{40,64}")


class Drafted(NamedTuple):
    url: str
    messages: tuple[str, ...]  # What was done, in plain sentences.


def update_draft(repo: Repo, tag: str, release: Release, config: Config) -> Drafted:
    """Make the draft for `tag` show a categorized release. A published one is refused."""
    if releases.is_published(repo, tag):
        raise UsageError(f"{tag} is published already, and labelbot never alters such a release.")
    draft = next((draft for draft in releases.drafts(repo) if draft.tag == tag), None)
    page = read_page(draft.body if draft else "")
    named = replace(release, new=tag)
    try:
        return _write(repo, draft, page, named, config)
    except (Rejected, Forbidden, NotFound):
        if not release.head:
            raise
    url, messages = _write(repo, draft, page, replace(named, head=None), config)
    warning = (
        f"Warning: GitHub would not take {release.head[:10]} as the draft's target. "
        "Push that commit, or choose the target before you publish."
    )
    return Drafted(url, (*messages, warning))


def refresh(scope: "Scope", job: Job) -> list[Job]:
    """Keep the draft of the default branch's next release current."""
    from labelbot.tasks.configuration import load_config
    from labelbot.tasks.history.release import read_release
    from labelbot.tasks.history.span import ReleaseRequest

    config, repo = load_config(scope).config, scope.repo
    if not config.notes.keep_draft:
        return []
    branch = releases.default_branch(repo)
    overrides = parse_overrides(read_file(repo, OVERRIDES_PATH) or "", OVERRIDES_PATH)
    request = ReleaseRequest(range=branch, repo=repo.full_name, client=repo.client)
    release = categorize(read_release(request, config), config, overrides)
    if not release.changes:
        return []
    proposed = next_version(release) or UNNAMED_TAG
    # Drafts are read last, so that there is next to no time for an edit to come in between.
    drafts = list(releases.drafts(repo))
    on_branch = {branch, *(commit for change in release.changes for commit in change.commits)}
    draft, page = _kept_draft([each for each in drafts if each.target in on_branch], proposed)
    tag = draft.tag if draft and draft.tag != page.proposed_tag else proposed  # A person's stays.
    taken = any(other.tag == tag and other is not draft for other in drafts)
    if not taken and not releases.is_published(repo, tag):
        page.proposed_tag = proposed
        _write(repo, draft, page, replace(release, new=tag, head=branch), config)
    return []


def _kept_draft(drafts: list[Draft], proposed: str) -> tuple[Draft | None, Page]:
    """Find the server's own draft, whatever it is called by now, or else one with that tag."""
    pages = [(draft, read_page(draft.body)) for draft in drafts]
    own = [(draft, page) for draft, page in pages if page.proposed_tag]
    namesakes = [(draft, page) for draft, page in pages if draft.tag == proposed]
    return [*own, *namesakes, (None, read_page(""))][0]


def _write(repo: Repo, old: Draft | None, page: Page, release: Release, config: Config) -> Drafted:
    tag, body = release.new or UNNAMED_TAG, draft_body(page, release, config)
    if not old:
        draft = releases.create_draft(repo, tag, body.text, release.head, is_candidate(tag))
        done = "Created the draft"
    else:
        # A draft that follows a branch goes on doing so. One that is pinned moves with its notes.
        pinned = release.head if _COMMIT.fullmatch(old.target) else None
        name = tag if old.name == old.tag else old.name
        draft = replace(old, tag=tag, name=name, body=body.text, target=pinned or old.target)
        if draft == replace(old, body=body.text) and _lines(old.body) == _lines(body.text):
            done = "Nothing changed in the draft"
        else:
            draft, done = releases.edit_draft(repo, draft), "Updated the draft"
    if body.attachment:
        releases.attach(repo, draft, ATTACHMENT, body.attachment)
    elif NOTICE in page.deleted or any(row.key == NOTICE for row in page.rows):
        releases.detach(repo, draft, ATTACHMENT)
    return Drafted(draft.url, (f"{done} {tag}: {draft.url}", *body.messages))


def _lines(body: str) -> list[str]:
    return body.strip().splitlines()
