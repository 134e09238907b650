"""Finding the section and the draft that a release was given under a version it no longer has."""

from datetime import UTC, datetime
from pathlib import Path

from labelbot.changelog.merge import Citations
from labelbot.changelog.place import family, version_in
from labelbot.changelog.reader import read_changelog
from labelbot.config.root import Config
from labelbot.desk.tags import Tags, is_same
from labelbot.drafts.shelf import Shelf, Shelved
from labelbot.github import releases
from labelbot.github.client import Repo
from labelbot.model.change import Release
from labelbot.notes.changelog import edition_of
from labelbot.tasks.files import read_text
from labelbot.text.versions import version_of

_TELLING_LENGTH = 15  # A shorter title, such as "Fix typo", may be in any release.


def earlier_section(path: Path, release: Release, tags: Tags) -> str | None:
    """Return the version of a section that lists this release's changes, and has no tag."""
    edition, old = edition_of(release, datetime.now(UTC).date()), version_of(release.old or "")
    if not (edition.tag and path.is_file()):
        return None
    log = read_changelog(read_text(path, "utf-8"), str(path), edition.tag)
    cited = Citations({c.key[:7]: c.key for c in release.changes if c.key}, release.repository)
    # For files that cite no PRs. A form may change the case of the first letter.
    titles = [c.title[1:] for c in release.changes if len(c.title) >= _TELLING_LENGTH]
    lead = known.lead if (known := edition.version or old) else ""
    found = []
    for section in family(log, edition):
        version, tag = version_in(section), f"{lead}{section.version}"
        if section.version and is_same(tag, edition.tag):
            return None
        if version and not (old and version[:3] <= old[:3]):
            found.append((tag, "\n".join(map(log.text_of, section.blocks))))
    for tag, text in found:
        is_ours = cited.of(text, ()) or any(title in text for title in titles)
        if is_ours and not tags.find(tag):
            return tag
    return None


def earlier_draft(repo: Repo, release: Release, config: Config) -> str | None:
    """Return the tag of a draft that starts where this release does, and has not been pushed."""
    shelf = Shelf(releases.list_releases(repo), release)
    if shelf.tagged_as(release.new or ""):
        return None
    for each in reversed(shelf.waiting(())):
        # A draft whose tag the server only proposed is renamed without asking.
        if each.page.checksums and each.page.course.since == release.old:
            is_other = each.has_proposed_tag or _ends_elsewhere(repo, each, release, config)
            if not (is_other or releases.has_ref(repo, "tags", each.draft.tag)):
                return each.draft.tag
    return None


def _ends_elsewhere(repo: Repo, each: Shelved, release: Release, config: Config) -> bool:
    """Whether a person pinned the draft to another commit, or it is of another release line."""
    if not release.head:
        return False
    if each.pin:
        return each.pin != release.head
    if not (each.branch and config.is_release_branch(each.branch)):
        return False
    return releases.commits_after(repo, release.head, each.branch) is None
