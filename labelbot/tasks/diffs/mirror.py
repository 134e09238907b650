"""Keeping a PR's one record of its internal diff current.

`read` asks GitHub nothing about an ordinary PR, and only for the reviews of one that has a diff.
"""

from collections.abc import Sequence
from functools import partial

from labelbot.config.root import Config
from labelbot.diffs import marks, wording
from labelbot.diffs.link import Evidence, weigh, with_reviews
from labelbot.diffs.notices import announced_landing, repeats, trusted_notices
from labelbot.github import pulls
from labelbot.github.mirror import minimize, post_review
from labelbot.model.diff import Finding, Link, Mirror, Notice, Trail
from labelbot.model.errors import Forbidden, NotFound, Rejected, Unavailable
from labelbot.model.github import Comment, Pull, Role
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import HIDDEN_NOTICES, REPORTED_NOTE, TRAIL
from labelbot.notes.wording import TITLE, in_description
from labelbot.tasks.diffs import landing as landings
from labelbot.tasks.diffs.labels import Requested, keep_offer, offer_of, offers_to, role
from labelbot.tasks.scope import Scope
from labelbot.tasks.sticky import keep_comment
from labelbot.tasks.wording import write_note
from labelbot.text.markers import marker, own_comments

COMMENT_KIND = "diff"


def read(
    scope: Scope, config: Config, pull: Pull, comments: Sequence[Comment], messages: Sequence[str]
) -> Mirror:
    """Work out what the PR should show. Nothing is written to GitHub."""
    store, key = scope.store, (scope.ref.id, pull.number)
    trusted = partial(_trusted, scope, config, pull)
    messages = landings.own_messages(messages, pull, scope.ref)
    notices = trusted(comments)
    trail = scope.documents(pull.number).get(TRAIL) or Trail()
    evidence = Evidence(pull, messages, notices, store.diffs.report(*key), trail, scope.since)
    link, trail = weigh(evidence, config.diffs)
    review = None
    if link:
        reviews = pulls.list_reviews(scope.repo, pull.number)
        link = with_reviews(link, [*notices, *trusted(reviews)])
        review = _missing_review(scope, link, reviews)

    announced = announced_landing(notices, pull)
    landing = landings.standing(scope, pull, announced)
    closed = not (pull.open or pull.merged)
    landed = closed and landing is not None and not landing.reverted_by
    requested = Requested(scope, config, pull)
    wanted = [
        *marks.state_labels(pull, link, landing, config.diffs.labels),
        *requested.by_report(link.report if link else None),
        *requested.by_trailer(messages),
        *marks.inherited_labels(offers_to(scope, pull.number)),
    ]
    return Mirror(
        labels=marks.with_withdrawals(wanted, store.pulls.acts(*key)),
        comment=(
            wording.mirror_comment(link, pull, landing, requested.problems)
            if link and config.diffs.comment
            else None
        ),
        problems=tuple(requested.problems),
        review=review,
        landed=landed,
        link=link,
        trail=trail,
        announced=announced,
        offer=offer_of(scope, config, pull, comments) if closed and not landed else None,
        repeats=tuple(repeats(notices, config.diffs)) if config.diffs.minimize_notices else (),
    )


def write(
    scope: Scope, config: Config, pull: Pull, comments: Sequence[Comment], mirror: Mirror
) -> list[Job]:
    """`pull` has its labels and its description as the reconcile left them."""
    _remember(scope, pull, mirror)
    keep_comment(scope, pull.number, COMMENT_KIND, mirror.comment, comments)
    if mirror.review:
        post_review(scope.repo, pull.number, mirror.review)
    _hide(scope, pull.number, mirror.repeats)
    jobs = keep_offer(scope, config, pull.number, mirror.offer)
    if _keep_note(scope, config, pull, mirror.link):
        jobs.append(Job(JobKind.RECONCILE, scope.ref, pull.number))
    if mirror.announced and landings.note_announced(scope, mirror.announced) and mirror.landed:
        jobs.append(Job(JobKind.CLOSED, scope.ref, pull.number))
    return jobs


def _trusted(scope: Scope, config: Config, pull: Pull, comments: Sequence[Comment]) -> list[Notice]:
    def can_write(login: str) -> bool:
        return role(scope, pull.number, login) is Role.WRITE

    return list(trusted_notices(comments, config.diffs, can_write))


def _missing_review(scope: Scope, link: Link, reviews: Sequence[Comment]) -> str | None:
    text = wording.acceptance_review(link)
    if not (text and link.report):
        return None
    kind = f"diff-accepted:{link.report.serial}"
    return None if own_comments(reviews, scope.identity, kind) else f"{marker(kind)}\n{text}"


def _remember(scope: Scope, pull: Pull, mirror: Mirror) -> None:
    store, key, link = scope.store, (scope.ref.id, pull.number), mirror.link
    if mirror.trail != (scope.documents(pull.number).get(TRAIL) or Trail()):
        scope.documents(pull.number).put(TRAIL, mirror.trail)
    finding = _finding(pull, link) if link else None
    if finding != store.diffs.link(*key):
        store.diffs.set_link(*key, finding)


def _finding(pull: Pull, link: Link) -> Finding:
    return Finding(
        pull.number,
        link.diff.id if link.diff else None,
        confirmed=link.transfer is not None,
        title=pull.title,
        summary=(link.claim and link.claim.summary) or None,
        labels=pull.labels,
    )


def _hide(scope: Scope, number: int, comments: Sequence[Comment]) -> None:
    """Try each comment once: REST does not tell which are hidden, and a person may unhide one."""
    tried = (scope.documents(number).get(HIDDEN_NOTICES) or []) if comments else []
    for comment in comments:
        if comment.id in tried:
            continue
        try:
            minimize(scope.repo, comment)
        except Unavailable:
            return
        except (Forbidden, NotFound, Rejected):
            pass
        tried.append(comment.id)
        scope.documents(number).put(HIDDEN_NOTICES, tried)


def _keep_note(scope: Scope, config: Config, pull: Pull, link: Link | None) -> bool:
    """Write reported wording when it is new or has been wiped, and leave a person's rewording."""
    note = link and link.report and link.report.note
    if not note:
        return False
    documents = scope.documents(pull.number)
    if note == documents.get(REPORTED_NOTE) and in_description(pull.body, config.wording) != TITLE:
        return False
    before = write_note(scope, pull.number, note)
    documents.put(REPORTED_NOTE, note)
    return before != note
