"""The drafts that `notes.keep_draft` keeps current: one for each branch and package."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from labelbot.drafts.branch import BranchDrafts
from labelbot.drafts.page import read_page
from labelbot.drafts.proposal import is_released_from, proposed_tag
from labelbot.drafts.shelf import Shelf, Shelved
from labelbot.github import releases
from labelbot.model.change import Release
from labelbot.model.draft import Draft
from labelbot.model.errors import Forbidden, LabelbotError, UsageError
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import DraftArgs
from labelbot.tasks.configuration import load_config
from labelbot.tasks.drafts.plan import DraftWrite, plan_write
from labelbot.tasks.drafts.project import Project, open_project
from labelbot.tasks.scope import Scope
from labelbot.text.counts import counted

DELAY = 20  # GitHub takes a moment to tie a new commit to its PR, and merges come in bursts.


def draft_job(ref: RepoRef, branch: str = "") -> Job:
    """Return the job that refreshes the drafts of a branch, by default the default one."""
    return Job(JobKind.DRAFT, ref, args=DraftArgs(branch), delay=DELAY, background=True)


def refresh(scope: Scope, job: Job[DraftArgs]) -> list[Job]:
    """Bring the drafts of one branch up to date, and ask for those that may depend on them."""
    config, branch = load_config(scope).config, job.args.branch
    if not config.notes.keep_draft or (branch and not config.is_release_branch(branch)):
        return []
    with open_project(scope, config, branch) as project:
        keeper = _Keeper(scope, project, branch or project.default_branch)
        if project.has_branch(keeper.branch):
            keeper.keep_all()
    # Trunk has the overrides and the originals of picks, and its draft starts after a branch's.
    others = [] if job.args.alone else [""] if branch else sorted(keeper.other_branches)
    return [replace(job, args=DraftArgs(other, alone=True), delay=0) for other in others]


class _Keeper:
    """Keeps the drafts of one branch."""

    def __init__(self, scope: Scope, project: Project, branch: str) -> None:
        self._scope, self._project, self.branch = scope, project, branch
        self.other_branches: set[str] = set()  # Those that have kept drafts too.
        self._listed: list[Draft] | None = None  # Dropped after whatever takes time, or writes.
        self._failures: list[LabelbotError] = []

    def keep_all(self) -> None:
        """Read history first and the drafts last, so that an edit has no time to come between."""
        project, unreleased = self._project, {}
        is_trunk = self.branch == project.default_branch
        for index, package in enumerate(project.packages(self.branch)):
            with self._holding_up_no_other():
                whole = project.unreleased(package, self.branch)
                if is_trunk or not index or is_released_from(self.branch, whole):
                    unreleased[package] = whole
        for package, whole in unreleased.items():
            with self._holding_up_no_other():
                self._keep(package, whole)
        if self._failures:
            raise self._failures[0]

    @contextmanager
    def _holding_up_no_other(self) -> Iterator[None]:
        try:
            yield
        except (UsageError, Forbidden) as error:
            self._failures.append(error)

    def _keep(self, package: str | None, whole: Release) -> None:
        drafts = self._drafts(whole)
        self.other_branches |= drafts.other_branches()
        self._give_to_other_tag(package, drafts)
        self._end_at_tag(package, self._drafts(whole))
        release = self._narrowed(package, self._drafts(whole))
        if release is not whole:
            self._listed = None
        drafts = self._drafts(whole)
        if drafts.own or any(change.status.shipped for change in release.changes):
            self._write(drafts, release)

    def _drafts(self, whole: Release) -> BranchDrafts:
        if self._listed is None:
            self._listed = self._project.list_releases()
        shelf, project = Shelf(self._listed, whole), self._project
        is_us = self._scope.identity.is_us
        return BranchDrafts(shelf, whole, self.branch, project.default_branch, project.tags, is_us)

    def _apply(self, write: DraftWrite) -> None:
        if write.changes:
            self._listed = None
        write.write(self._scope.repo)

    def _apply_unless_changed(self, write: DraftWrite) -> None:
        """Look again first. Whoever has just pushed a tag is about to edit or publish its draft."""
        self._listed = self._project.list_releases()
        if write.old in self._listed:
            self._apply(write)

    def _give_to_other_tag(self, package: str | None, drafts: BranchDrafts) -> None:
        """Give the draft, with its hand edits, to a tag that was pushed under another name."""
        repo, own, tag = self._scope.repo, drafts.own, drafts.outrun_by()
        if own and tag and releases.commits_after(repo, tag, self.branch) is not None:
            self._apply_unless_changed(self._for_tag(package, own, tag))

    def _end_at_tag(self, package: str | None, drafts: BranchDrafts) -> None:
        """Update a draft whose tag was pushed, if that tag has other changes than the draft.

        A tag often comes with a last commit, or seconds after a merge, before we have listed it.
        """
        if last := drafts.last_tagged():
            write = self._for_tag(package, last, last.draft.tag)
            if read_page(write.new.body).changes != last.page.changes:
                self._apply_unless_changed(write)

    def _for_tag(self, package: str | None, kept: Shelved, tag: str) -> DraftWrite:
        tagged = self._project.between(package, kept.page.course.since, tag)
        return plan_write(kept.draft, kept.page, tagged, self._project.config, kept.draft.target)

    def _narrowed(self, package: str | None, drafts: BranchDrafts) -> Release:
        """Start where an earlier version's draft ends, and end where a person pinned this one."""
        project, whole, pin = self._project, drafts.release, drafts.own and drafts.own.pin
        for earlier in (each.draft for each in drafts.earlier()):
            if earlier.is_pinned or project.has_branch(earlier.target or ""):
                later = project.between(package, earlier.target, pin or self.branch)
                return replace(later, old=earlier.tag)
        return project.between(package, whole.old, pin) if pin else whole

    def _write(self, drafts: BranchDrafts, release: Release) -> None:
        config, shelf = self._project.config, drafts.shelf
        elsewhere = (each for each in shelf.all if each.branch not in (None, self.branch))
        taken = [e.version for e in elsewhere if e.version and config.is_release_branch(e.branch)]
        proposed = proposed_tag(release, config, self.branch, taken)
        own = drafts.own or shelf.begun_by_hand(proposed, self.branch)
        is_chosen = bool(own and drafts.has_chosen_tag(own))
        tag = own.draft.tag if own and is_chosen else proposed
        if tag in shelf.published or tag in self._project.tags:
            raise UsageError(f"The next draft for {self.branch} would be {tag}, which is taken.")
        page = own.page if own else shelf.first_page(tag)
        course = replace(page.course, branch=self.branch, target=None, tag_is_chosen=is_chosen)
        page = replace(page, course=course, proposed_tag=proposed)
        pin = own and own.pin
        warnings = [_left_behind(each) for each in drafts.doubles() if not each.is_untouched]
        warnings += [_not_current(each, self.branch) for each in drafts.rivals()]
        if pin and release.head != drafts.release.head:
            warnings.append(_pinned(pin, self.branch, drafts.release, release))
        old, named = own.draft if own else None, replace(release, new=tag, tagged=True)
        self._apply(plan_write(old, page, named, config, pin or self.branch, warnings))
        if not own:  # Another run may have begun one at the same moment. Both keep the same one.
            drafts = self._drafts(drafts.release)
        for double in (each for each in drafts.doubles() if each.is_untouched):
            releases.delete_draft(self._scope.repo, double.draft)


def _left_behind(double: Shelved) -> str:
    return (
        f"Warning: the draft {double.draft.tag} has hand edits, and is no longer kept current. "
        "Copy them here, and delete it."
    )


def _not_current(rival: Shelved, branch: str) -> str:
    return (
        f"Warning: the draft {rival.draft.tag} targets {branch} too, and is not kept current. "
        "Pin it to the commit at which it ends, or delete it."
    )


def _pinned(pin: str, branch: str, whole: Release, release: Release) -> str:
    later = counted(len(whole.changes) - len(release.changes), "change")
    return (
        f"Warning: this draft is pinned to {pin[:10]}, and lacks {later} of {branch}. "
        f"To follow {branch} again, make it the target."
    )
