"""Answering "where did this diff or PR go?" from our tables, and from GitHub."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from labelbot.model.diff import DiffStatus, Finding

if TYPE_CHECKING:
    from labelbot.github.client import Repo
    from labelbot.store.store import Store

MAX_FINDINGS = 20


def from_store(
    store: "Store", repo_id: int, number: int | None = None, diff_id: str | None = None
) -> list[Finding]:
    """Look up a PR or a diff. There is a finding for each landing, and confirmed ones lead."""
    if diff_id and not diff_id.isprintable():
        return []
    numbers = [number] if number else store.diffs.numbers(repo_id, diff_id or "")
    found = (finding for each in numbers for finding in _stored(store, repo_id, each))
    wanted = (finding for finding in found if diff_id in (None, finding.diff))
    return sorted(wanted, key=lambda finding: not finding.confirmed)[:MAX_FINDINGS]


def from_github(repo: "Repo", findings: Iterable[Finding], releases: bool = True) -> list[Finding]:
    """Add each PR's labels as they are now and, if asked, the first release with its commit."""
    from labelbot.github.mirror import first_release
    from labelbot.github.pulls import find_pull

    completed = []
    for finding in findings:
        if finding.number and (pull := find_pull(repo, finding.number)):
            finding = replace(finding, title=pull.title, labels=pull.labels)
        if releases and finding.commit:
            release = first_release(repo, finding.commit)
            is_undone = finding.reverted_by and release == first_release(repo, finding.reverted_by)
            finding = replace(finding, release=None if is_undone else release)
        completed.append(finding)
    return completed


def _stored(store: "Store", repo_id: int, number: int) -> Iterator[Finding]:
    link, report = store.diffs.link(repo_id, number), store.diffs.report(repo_id, number)
    if report and report.status is not DiffStatus.UNLINKED:
        # A report's id may be private, and then the link does not hold it.
        link = replace(link or Finding(number), diff=report.id, confirmed=True)
    landings = store.diffs.landings(repo_id, number)
    if link and not landings:
        yield link
    for landing in landings:
        finding = replace(
            link or Finding(number), commit=landing.commit, reverted_by=landing.reverted_by
        )
        yield replace(finding, diff=landing.diff_id, confirmed=True) if landing.diff_id else finding
