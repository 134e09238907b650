"""Telling a release that has just come out from one that nobody has asked us to mark.

GitHub announces a publication also when an old release is published again, and when an old tag
gets its page at last. Marking those would notify people of what they have long had.
"""

from labelbot.config.root import Config
from labelbot.github import releases
from labelbot.github.client import Repo
from labelbot.github.marks import committed_at, recent_publications
from labelbot.model.change import Release
from labelbot.model.marks import Publication
from labelbot.model.stored import DAY
from labelbot.tasks.history.release import read_release
from labelbot.tasks.history.span import ReleaseRequest
from labelbot.text.versions import Version, version_of

LATEST_EVENT = 3 * DAY  # As far back as GitHub redelivers.
OLD_COMMIT = 7 * DAY


def read_if_news(repo: Repo, publication: Publication, config: Config, now: float) -> Release | str:
    """Return the release's changes, or else why publishing it marks nothing."""
    version = version_of(publication.tag)
    if not config.released.on_publish:
        return "released.on_publish is off"
    if not version:
        return "its tag holds no version"
    if (publication.prerelease or not version.final) and not config.released.prereleases:
        return "released.prereleases is off"
    if now - publication.published_at > LATEST_EVENT:
        return "it was published more than three days ago"
    tags = (version_of(each["name"]) for each in repo.client.pages(repo.path("tags")))
    versions = sorted(filter(None, tags))
    if later := _superseded_by(repo, publication, _above(version, versions), now):
        return f"{later} came after it"
    release = read_tagged(repo, publication.tag, config)
    is_stray = any(each.prefix != version.prefix for each in versions)
    if is_stray and not (release.old or (release.package and release.package.folder)):
        return "no release comes before it, so it would mark all of history"
    return release


def read_tagged(repo: Repo, tag: str, config: Config) -> Release:
    request = ReleaseRequest(range=tag, repo=repo.full_name, client=repo.client)
    return read_release(request, config)


def _above(version: Version, others: list[Version]) -> list[str]:
    """Return the higher tags of its series, but for the prereleases of other versions."""
    higher = (e for e in others if e.prefix == version.prefix and e[:3] > version[:3])
    return [each.tag for each in higher if each.final or each.rank == version.rank]


def _superseded_by(repo: Repo, release: Publication, higher: list[str], now: float) -> str | None:
    """Return a higher tag that makes a release old. A fresh patch of an older line has none."""
    if not higher:
        return None
    before = {e.tag for e in recent_publications(repo) if e.published_at <= release.published_at}
    following = next((tag for tag in higher if tag in before), None)
    if following and releases.commits_after(repo, release.tag, following) is not None:
        return following
    made = committed_at(repo, release.tag)
    return higher[-1] if now - made > OLD_COMMIT and committed_at(repo, higher[-1]) > made else None
