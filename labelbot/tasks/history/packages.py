"""Listing a repository's packages, from a clone or through GitHub's API."""

from contextlib import closing

from labelbot.config.root import Config
from labelbot.model.package import Package
from labelbot.tasks.history.ends import given_ends
from labelbot.tasks.history.span import ReleaseRequest, open_source, read_tags


def list_packages(request: ReleaseRequest, config: Config) -> list[Package]:
    """Return the packages at the request's NEW, the main one first. A plain project has one."""
    remote = request.clone.remote() if request.clone else None
    repo = request.repo or (remote.full_name if remote else None)
    source, _ = open_source(request, repo)
    with closing(source):
        existing = source.tags()
        _, new = given_ends(source, existing, request.range, request.tag)
        return read_tags(request, repo, source, existing, new, config).packages.all()
