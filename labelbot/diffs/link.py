"""Weighing claims, notices and reports into one answer: which diff is this PR, and in what state?

A report beats a notice, and a notice beats a claim.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from labelbot.config.diffs import DiffsConfig, ReportField
from labelbot.diffs.claims import named_diff, read_claim
from labelbot.diffs.notices import TRANSFERS, is_exporter
from labelbot.model.diff import Claim, Diff, DiffStatus, Link, Notice, NoticeKind, Report, Trail
from labelbot.model.github import Pull


@dataclass(frozen=True)
class Evidence:
    pull: Pull
    messages: Sequence[str]  # Of the PR's own commits, oldest first.
    notices: Sequence[Notice]  # The trusted ones, oldest first.
    report: Report | None
    trail: Trail
    since: float  # When we began to watch the repository.


def weigh(evidence: Evidence, config: DiffsConfig) -> tuple[Link | None, Trail]:
    """Return the PR's link, and the trail to keep for the next look."""
    texts = (evidence.pull.body, *reversed(evidence.messages))
    claims = [claim for text in texts if (claim := read_claim(text, config.systems))]
    trail = _follow_claims(evidence, claims)
    transfers, unlinked = _standing_transfers(evidence.notices, trail)
    report = evidence.report
    if report and report.status is DiffStatus.UNLINKED:
        transfers = [n for n in transfers if n.diff and n.diff.id != report.id]
        unlinked.add(report.id)
        report = None
    claims = [claim for claim in claims if claim.diff.id not in unlinked]

    shown = report and _public_part(report, config)
    named = [*(n.diff for n in reversed(transfers) if n.diff), *(c.diff for c in claims)]
    if report and shown and report.id:
        # An id that is not public shows only where the PR has already given it away.
        is_out = shown.id or report.id in (each.id for each in named)
        named = [named_diff(report.id, config.systems)] if is_out else []
    diff = next(iter(named), None)
    if not diff and not shown:
        return None, trail
    transfers = [notice for notice in transfers if notice.diff in (None, diff)]
    link = Link(
        diff,
        *_transfer(evidence.pull, transfers, report if shown else None, config),
        exports=sum(notice.kind is NoticeKind.EXPORTED for notice in transfers),
        claim=_merged([claim for claim in claims if claim.diff == diff]),
        report=shown,
        accepted_by=shown.accepted_by if shown else (),
    )
    trail = _follow_head(evidence, trail, link, transfers, config)
    return replace(link, copied_sha=(shown and shown.head_sha) or trail.head_sha), trail


def with_reviews(link: Link, notices: Sequence[Notice]) -> Link:
    """Add the people whose internal acceptance was echoed, unless a report knows better."""
    if link.report and link.report.status:
        return link
    echoed = (n.who for n in notices if n.kind is NoticeKind.REVIEWED and n.who)
    return replace(link, accepted_by=tuple(dict.fromkeys([*link.accepted_by, *echoed])))


def _public_part(report: Report, config: DiffsConfig) -> Report | None:
    public = {
        field.value: getattr(report, field) for field in ReportField if field in config.public
    }
    if not any(public.values()):
        return None
    return Report(**public, head_sha=report.head_sha, serial=report.serial)


def _follow_claims(evidence: Evidence, claims: Sequence[Claim]) -> Trail:
    """Unlinking takes the trailer out of the PR, and leaves the old notices standing."""
    trail = evidence.trail
    if trail.claimed and not claims:
        about_it = (
            notice.comment.id
            for notice in evidence.notices
            if not notice.diff or notice.diff.id == trail.claimed
        )
        return Trail(unlinked_at=max(about_it, default=trail.unlinked_at))
    if claims and claims[0].diff.id != trail.claimed:
        return replace(trail, claimed=claims[0].diff.id, unlinked_at=0)
    return trail


def _standing_transfers(
    notices: Sequence[Notice], trail: Trail
) -> tuple[list[Notice], set[str | None]]:
    """Return the exports and imports since the last unlinking, and the ids that it ended."""
    standing: list[Notice] = []
    unlinked: set[str | None] = set()
    for notice in notices:
        if notice.kind is NoticeKind.UNLINKED:
            unlinked |= {each.diff.id for each in (*standing, notice) if each.diff}
            standing = []
        elif notice.kind in TRANSFERS and notice.comment.id > trail.unlinked_at:
            unlinked.discard(notice.diff.id if notice.diff else None)
            standing.append(notice)
    return standing, unlinked


def _transfer(
    pull: Pull, transfers: Sequence[Notice], report: Report | None, config: DiffsConfig
) -> tuple[NoticeKind | None, str | None]:
    """Return which way the change went last, and who sent it."""
    if report and (sender := report.imported_by or report.exported_by):
        kind = NoticeKind.IMPORTED if report.imported_by else NoticeKind.EXPORTED
        known = next((notice.who for notice in reversed(transfers) if notice.kind is kind), None)
        return kind, sender if ReportField(f"{kind}_by") in config.public else known
    if transfers:
        return transfers[-1].kind, transfers[-1].who
    return (NoticeKind.EXPORTED if report or is_exporter(pull.author, config) else None), None


def _merged(claims: Sequence[Claim]) -> Claim | None:
    """A re-export may update the commit's message and leave the description as it was."""
    if not claims:
        return None
    return Claim(
        claims[0].diff,
        next((claim.reviewers for claim in claims if claim.reviewers), ()),
        next((claim.summary for claim in claims if claim.summary), ""),
        next((claim.backs_out for claim in claims if claim.backs_out), None),
    )


def _follow_head(
    evidence: Evidence, trail: Trail, link: Link, transfers: Sequence[Notice], config: DiffsConfig
) -> Trail:
    """Note the PR's head at each transfer, since neither a notice nor GitHub tells it later."""
    last = transfers[-1].comment if transfers else None
    transfer = f"{last.id if last else 0}/{link.report.serial if link.report else 0}"
    head = evidence.pull.head_sha
    if link.transfer is NoticeKind.EXPORTED and _head_names(link.diff, evidence, config):
        # A push that is itself an export comes before its notice, or with none.
        return replace(trail, transfer=transfer, head_sha=head)
    if transfer == trail.transfer or not link.transfer:
        return trail
    watched = link.report or (last or evidence.pull).created_at >= evidence.since
    return replace(trail, transfer=transfer, head_sha=head if watched else None)


def _head_names(diff: Diff | None, evidence: Evidence, config: DiffsConfig) -> bool:
    claim = read_claim(evidence.messages[-1], config.systems) if evidence.messages else None
    return claim is not None and claim.diff == diff
