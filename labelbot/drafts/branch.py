"""Which draft the server keeps for a branch, and how it stands to the other drafts."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from labelbot.drafts.page import Course
from labelbot.drafts.proposal import series_of, starts_a_series
from labelbot.drafts.shelf import Shelf, Shelved
from labelbot.model.change import Release
from labelbot.text.versions import version_of


@dataclass(frozen=True)
class BranchDrafts:
    """The drafts of one package, as seen from a branch whose unreleased changes are `release`."""

    shelf: Shelf
    release: Release
    branch: str
    default_branch: str
    tags: Collection[str]  # A draft whose tag has been pushed is finished, and is left alone.
    is_us: Callable[[str | None], bool]

    @cached_property
    def own(self) -> Shelved | None:
        """The branch's draft. A new release branch takes over the default branch's."""
        if here := self._on(self.branch):
            chosen = [each for each in here if self.has_chosen_tag(each)]
            # A pinned draft ends at its pin, so a later one is the branch's own.
            return here[-1] if not chosen or chosen[-1].pin else chosen[-1]
        if self.branch != self.default_branch and starts_a_series(self.branch, self.release):
            for each in self._on(self.default_branch):
                fits = each.has_proposed_tag or each.rank[:2] == series_of(self.branch)
                if fits and not each.pin and each.page.course.since in (None, self.release.old):
                    return each
        return None

    def has_chosen_tag(self, each: Shelved) -> bool:
        """Whether a person chose its tag. If the record is lost, we take our own draft's back."""
        if each.page.lacks_record and self.is_us(each.draft.author):
            return False
        return not each.has_proposed_tag

    def earlier(self) -> list[Shelved]:
        """Return the drafts that are to come out before the branch's own, the highest first.

        A candidate stands for its version until the final release's draft has been begun.
        """
        own, last = self.own, version_of(self.release.old or "")
        coming = [*reversed(self.shelf.waiting(self.tags)), *self._candidates()]
        return [
            each
            for each in sorted(coming, key=lambda each: each.rank, reverse=True)
            if each is not own and each.version and not (last and each.rank <= last.rank)
            if not (own and self.has_chosen_tag(own) and each.rank >= own.rank)
            if self._has_an_end(each)
        ]

    def outrun_by(self) -> str | None:
        """Return the tag that has come out under another name than the one that we proposed."""
        own, tag = self.own, self.release.old
        if not (own and own.has_proposed_tag) or not self._starts_at_a_tag(own):
            return None
        since, last = version_of(own.page.course.since or ""), version_of(tag or "")
        if since and last and last.rank < since.rank:  # It starts after a branch's candidate.
            return None
        has_page = any(each.draft.tag == tag for each in self.shelf.all)
        return None if has_page or tag == own.page.course.since else tag

    def last_tagged(self) -> Shelved | None:
        """Return the branch's latest kept draft whose tag has been pushed, if it is unpublished."""
        tagged = [e for e in self.shelf.all if e.draft.tag in self.tags and e.branch == self.branch]
        last = max((e for e in tagged if e.version), key=lambda e: e.version or (), default=None)
        is_waiting = last and last.is_kept and not last.draft.published
        return last if last and is_waiting and self._starts_at_a_tag(last) else None

    def rivals(self) -> list[Shelved]:
        """Return the other drafts that people have named for the branch, and that follow it."""
        others = (each for each in self._on(self.branch) if each is not self.own)
        return [each for each in others if not (each.has_proposed_tag or each.draft.is_pinned)]

    def doubles(self) -> list[Shelved]:
        """Return the drafts that the server began for the branch, and `own` has replaced."""
        here = self._on(self.branch)
        return [e for e in here if e is not self.own and e.has_proposed_tag and not e.pin]

    def other_branches(self) -> set[str]:
        """Return the other branches for which the server keeps a draft, or is to begin one."""
        coming = (*self.shelf.waiting(self.tags), *self._candidates())
        return {each.branch for each in coming if each.is_kept and each.branch} - {self.branch}

    def _candidates(self) -> list[Shelved]:
        """Return the tagged candidates that no final release of their series has followed."""
        finals = [version for version in map(version_of, self.tags) if version and version.final]
        tagged = {e.version: e for e in self.shelf.all if e.version and e.draft.tag in self.tags}
        return [
            tagged[version]
            for version in sorted(tagged, reverse=True)
            if not version.final
            if not any(
                (final.prefix, final.rank[:2]) == (version.prefix, version.rank[:2])
                and final.rank >= version.rank
                for final in finals
            )
        ]

    def _starts_at_a_tag(self, each: Shelved) -> bool:
        """Whether it is known to start at a pushed tag, or else at the project's beginning."""
        course = each.page.course
        return course.since in self.tags if course.since else course != Course()

    def _has_an_end(self, each: Shelved) -> bool:
        """Whether it ends behind the branch's tip: at a commit, or on a branch cut from this."""
        if each in self._on(self.branch):
            return each.draft.is_pinned and each not in self.doubles()
        is_trunk = self.branch == self.default_branch
        return is_trunk and starts_a_series(each.branch or "", self.release)

    def _on(self, branch: str) -> list[Shelved]:
        """Return the waiting drafts that labelbot has written for a branch."""
        commits = {commit for change in self.release.changes for commit in change.commits}
        return [
            each
            for each in self.shelf.waiting(self.tags)
            if "<!-- labelbot:notes" in each.draft.body or self.is_us(each.draft.author)
            if each.branch == branch or (not each.branch and each.draft.target in commits)
        ]
