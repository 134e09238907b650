"""What we know of a pull request's life in an internal review system."""

from dataclasses import dataclass
from enum import StrEnum

from labelbot.model.acts import LabelAct
from labelbot.model.github import Comment

MAX_NUMBER = 999_999_999


@dataclass(frozen=True, slots=True)
class Diff:
    """A change in a review system. `url` always comes from the config's template."""

    id: str
    system: str | None = None
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    """What a description or a commit message says. Anyone can type one."""

    diff: Diff
    reviewers: tuple[str, ...] = ()
    summary: str = ""
    backs_out: Diff | None = None


class NoticeKind(StrEnum):
    EXPORTED = "exported"
    IMPORTED = "imported"
    REVIEWED = "reviewed"
    UNLINKED = "unlinked"
    LANDED = "landed"
    REVERTED = "reverted"


@dataclass(frozen=True, slots=True)
class Notice:
    """A comment or a review in which an exporter says what happened."""

    kind: NoticeKind
    comment: Comment
    who: str | None = None
    diff: Diff | None = None
    commit: str | None = None


class DiffStatus(StrEnum):
    DRAFT = "draft"
    NEEDS_REVIEW = "needs_review"
    NEEDS_REVISION = "needs_revision"
    ACCEPTED = "accepted"
    LANDED = "landed"
    REVERTED = "reverted"
    ABANDONED = "abandoned"
    UNLINKED = "unlinked"


@dataclass(frozen=True, slots=True)
class Report:
    """What the review system told the endpoint. A field that is not public is emptied for use."""

    id: str | None = None
    version: int | None = None
    status: DiffStatus | None = None
    exported_by: str | None = None
    imported_by: str | None = None
    reviewers: tuple[str, ...] = ()
    accepted_by: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    note: str | None = None
    head_sha: str | None = None
    serial: int = 0  # Stands for this version of this diff, and reveals neither. Later is larger.


@dataclass(frozen=True, slots=True)
class Landing:
    """A commit that carried a PR onto a branch."""

    number: int
    commit: str
    branch: str
    diff_id: str | None = None
    reverted_by: str | None = None


@dataclass(frozen=True, slots=True)
class Trail:
    """What earlier looks at a PR saw, and GitHub does not keep."""

    claimed: str | None = None  # The id that its texts named.
    unlinked_at: int = 0  # Notices up to this comment id are about a link that has gone.
    transfer: str | None = None  # Stands for the latest export, import or reported version.
    head_sha: str | None = None  # The PR's head at that time, if we were there to see it.


@dataclass(frozen=True, slots=True)
class Link:
    """A PR's tie to a diff. With no `transfer`, only a claim speaks for it."""

    diff: Diff | None  # None when its id is not public.
    transfer: NoticeKind | None = None  # Exported or imported.
    by: str | None = None
    exports: int = 0
    claim: Claim | None = None
    report: Report | None = None
    accepted_by: tuple[str, ...] = ()
    copied_sha: str | None = None  # The PR's commit that the internal copy matches, if known.


@dataclass(frozen=True, slots=True)
class Offer:
    """The release-note labels of a superseded PR, and who named its successor."""

    successor: int
    actor: str
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Mirror:
    """What a PR should show because of its internal diff, its landing or its predecessor."""

    labels: tuple[LabelAct, ...] = ()
    comment: str | None = None
    problems: tuple[str, ...] = ()  # Why a label that was asked for is not set.
    review: str | None = None  # One that has yet to be posted.
    landed: bool = False  # Closed without a merge, but landed by a commit.
    link: Link | None = None
    trail: Trail = Trail()
    announced: Landing | None = None  # What the exporter's notices say of its landing.
    offer: Offer | None = None
    repeats: tuple[Comment, ...] = ()  # Notices to hide.

    @property
    def linked(self) -> bool:
        return self.link is not None


@dataclass(frozen=True, slots=True)
class Finding:
    """One answer to "where did this diff or PR go?". What is unknown is None."""

    number: int | None
    diff: str | None = None
    confirmed: bool = False  # Whether more than the PR's own texts tie the two together.
    title: str | None = None
    summary: str | None = None
    commit: str | None = None
    reverted_by: str | None = None
    labels: tuple[str, ...] | None = None
    release: str | None = None
