"""The draft that a release manager asks for, with `--draft` or at the desk."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.drafts.proposal import series_of
from labelbot.drafts.shelf import Shelf, Shelved
from labelbot.github import releases
from labelbot.github.client import Repo
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.tasks.drafts.plan import DraftWrite, plan_write
from labelbot.text.counts import counted
from labelbot.text.versions import version_of

# Reads the same release again, from this branch or commit on.
ReadFrom = Callable[[str], Release]


class _Target(NamedTuple):
    name: str | None  # A branch or a commit.
    branch: str | None = None  # The branch whose tip the notes end at, if that is known.
    remarks: tuple[str, ...] = ()


def plan_draft(
    repo: Repo,
    tag: str,
    release: Release,
    config: Config,
    *,
    renames: str | None = None,
    read_from: ReadFrom | None = None,
) -> DraftWrite:
    """Work out the write that makes the draft for `tag` show a categorized release.

    With no such draft, the one tagged `renames` gets the tag, or else the one that the server
    keeps for these changes. A published release is refused.
    """
    shelf = Shelf(releases.list_releases(repo), release)
    if tag in shelf.published:
        raise UsageError(f"{tag} is published already, and labelbot never alters such a release.")
    own = shelf.tagged_as(tag) or shelf.tagged_as(renames or "")
    own = own or _kept_by_the_server(repo, shelf, release, config)
    remarks = [f"It was called {own.draft.tag}."] if own and own.draft.tag != tag else []
    if earlier := _earlier_draft(repo, shelf, tag, release, own):
        release, remark = _after(earlier, release, read_from)
        remarks.append(remark)
        shelf = Shelf(releases.list_releases(repo), release)  # That reading may have taken long.
        own = own and shelf.tagged_as(own.draft.tag)
    target = _target(repo, own, release, config)
    page = own.page if own else shelf.first_page(tag)
    course = replace(
        page.course,
        branch=target.branch or page.course.branch,
        target=target.name if target.branch and not (own and own.pin) else None,
        tag_is_chosen=True,
    )
    named = replace(release, new=tag, tagged=True)
    old = own.draft if own else None
    write = plan_write(old, replace(page, course=course), named, config, target.name)
    return replace(write, remarks=(*remarks, *target.remarks, *write.remarks))


def _kept_by_the_server(
    repo: Repo, shelf: Shelf, release: Release, config: Config
) -> Shelved | None:
    """Find the draft that has these changes under a version that was only proposed."""
    for each in shelf.waiting(()):
        same_start = each.page.course.since in (None, release.old)
        if each.has_proposed_tag and same_start and not _is_pushed(repo, each):
            target = _target(repo, each, release, config)
            if release.head and each.branch in (target.name, target.branch):
                return each
    return None


def _earlier_draft(
    repo: Repo, shelf: Shelf, tag: str, release: Release, own: Shelved | None
) -> Shelved | None:
    """Find the draft of a version that is to come out between the last release and this one.

    A patch that an older series' branch is collecting may come out at any time, so it is none.
    """
    version, last = version_of(tag), version_of(release.old or "")
    if not version or (release.old and not last):
        return None
    for each in reversed(shelf.waiting(())):
        is_between = (last.rank if last else ()) < each.rank < version.rank
        same_kind = each.version and each.version.prefix == version.prefix
        is_aside = last and series_of(each.branch or "") == last.rank[:2] != version.rank[:2]
        is_earlier = is_between and same_kind and not is_aside and each is not own
        if is_earlier and not _is_pushed(repo, each):
            return each
    return None


def _is_pushed(repo: Repo, each: Shelved) -> bool:
    return releases.has_ref(repo, "tags", each.draft.tag)


def _after(earlier: Shelved, release: Release, read_from: ReadFrom | None) -> tuple[Release, str]:
    """Start the release where an untagged draft ends, if that is known and can be read."""
    tag, end = earlier.draft.tag, earlier.draft.target or ""
    try:
        later = read_from(end) if read_from else None
    except UsageError:  # The clone has no such branch or commit.
        later = None
    short = end[:10] if earlier.draft.is_pinned else end
    if later and later.changes:
        return replace(later, old=tag), f"It starts from {short}, where the draft {tag} ends."
    return release, (
        f"Warning: the draft {tag} has no tag yet, so these notes cannot start from it, and repeat "
        f"its entries. Push that tag, or give the commit at which {tag} ends as OLD."
    )


def _target(repo: Repo, own: Shelved | None, release: Release, config: Config) -> _Target:
    """Choose the target so that publishing tags the code that the notes describe."""
    head, old = release.head, own.draft.target if own else None
    if not head:
        return _Target(old)
    if (branches := releases.branches_at(repo, head)) is None:
        warning = (
            f"Warning: GitHub does not have {head[:10]}, so it cannot be the draft's target. "
            "Push that commit, or choose the target before you publish."
        )
        return _Target(old, remarks=(warning,))
    of_release = next(filter(config.is_release_branch, branches), None)
    branch = of_release or next(iter(branches), None)
    if not own or own.draft.is_pinned:
        moved = own and own.pin and own.pin != head
        remark = f"Its target moved from {(old or '')[:10]} to {head[:10]}, where the notes end."
        known = own.branch if own and own.branch in branches else None
        return _Target(head, known or branch, (remark,) if moved else ())
    if old in branches:
        return _Target(old, old)
    later = None if of_release else releases.commits_after(repo, head, old or "")
    if later is None:
        remark = f"It now targets {branch or head[:10]}, where the notes end, and no longer {old}."
        return _Target(branch or head, branch, (remark,))
    warning = (
        f"Warning: the draft targets {old}, which has {counted(later, 'commit')} after these "
        "notes. Publishing it would release those too."
    )
    return _Target(old, remarks=(warning,))
