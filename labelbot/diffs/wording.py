"""What the mirror says. Names are shown as code, so that no internal name mentions a stranger."""

from collections.abc import Iterable, Iterator, Sequence

from labelbot.model.diff import Diff, DiffStatus, Landing, Link, NoticeKind
from labelbot.model.github import Pull
from labelbot.text import markdown
from labelbot.text.markdown import code, escape


def mirror_comment(link: Link, pull: Pull, landing: Landing | None, problems: Sequence[str]) -> str:
    facts = [
        f"- **{name}:** {value}" for name, value in _facts(link, pull, landing) if value is not None
    ]
    return "\n\n".join(filter(None, [_headline(link), "\n".join(facts), *problems]))


def acceptance_review(link: Link) -> str | None:
    """Return None unless the review system has reported an acceptance."""
    report = link.report
    if not report or report.status not in (DiffStatus.ACCEPTED, DiffStatus.LANDED):
        return None
    if report.status is DiffStatus.LANDED and not report.accepted_by:
        return None
    version = f" (version {report.version})" if report.version else ""
    by = f" by {_names(report.accepted_by)}" if report.accepted_by else ""
    return (
        f"Accepted in internal review{by}: **{_title(link.diff)}**{version}. "
        "This is a record of that review, not an approval on GitHub."
    )


def label_unknown(typed: str, near: Sequence[str]) -> str:
    advice = f" Did you mean {' or '.join(map(code, near))}?" if near else ""
    return f"No label was set, because {code(typed)} is not a release-note label here.{advice}"


def label_refused(label: str) -> str:
    return f"The author may not set {code(label)}. Please ask a maintainer to add it."


def _headline(link: Link) -> str:
    if not link.transfer:
        return (
            f"This PR says that it is **{_title(link.diff)}**. "
            "The review system has not confirmed that."
        )
    verb = "Exported from" if link.transfer is NoticeKind.EXPORTED else "Imported into"
    by = f" by {code(link.by)}" if link.by else ""
    return f"{verb} **{_title(link.diff)}**{by}."


def _facts(link: Link, pull: Pull, landing: Landing | None) -> Iterator[tuple[str, str | None]]:
    report, claim = link.report, link.claim
    yield "State", _state(link, pull, landing)
    yield "Version", str(report.version) if report and report.version else None
    yield "Reviewers", _names(report.reviewers) if report else None
    yield "Accepted by", _names(link.accepted_by)
    if claim:
        yield "Reviewed by, according to the PR", _names(claim.reviewers)
        yield (
            "Backs out, according to the PR",
            _linked(claim.backs_out) if claim.backs_out else None,
        )
    yield "Exports", str(link.exports) if link.exports else None
    if link.transfer and pull.open:
        yield "Internal copy", _copy(link, pull)


def _state(link: Link, pull: Pull, landing: Landing | None) -> str | None:
    if landing and landing.reverted_by:
        return f"landed in {landing.commit}, reverted by {landing.reverted_by}"
    if landing:
        return f"landed in {landing.commit}"
    if pull.merged:
        return "merged"
    if link.report and link.report.status:
        return link.report.status.replace("_", " ")
    if not link.transfer:
        return None
    if not pull.open:
        return "closed"
    return "accepted" if link.accepted_by and not link.report else "open"


def _copy(link: Link, pull: Pull) -> str:
    if not link.copied_sha:
        return "not known whether it has this PR's latest commits"
    if link.copied_sha == pull.head_sha:
        return "up to date"
    return (
        f"out of date. It stops at {link.copied_sha}, and this PR has changed since. "
        "Import the PR again before landing the diff."
    )


def _title(diff: Diff | None) -> str:
    if not diff:
        return "an internal diff"
    return f"{escape(diff.system or 'internal')} diff {_linked(diff)}"


def _linked(diff: Diff) -> str:
    return markdown.link(code(diff.id), diff.url)


def _names(names: Iterable[str]) -> str | None:
    return ", ".join(map(code, names)) or None
