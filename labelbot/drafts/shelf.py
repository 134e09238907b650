"""A repository's drafts and releases, and which of them belongs to what."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from labelbot.drafts.body import ATTACHMENT
from labelbot.drafts.page import START, Course, Page, read_page
from labelbot.model.change import Release
from labelbot.model.draft import Draft
from labelbot.text.versions import Version, version_of

UNNAMED_TAG = "next"  # For when the last version says nothing about the next.
_LAST = (10**14,)  # The rank of a tag that is no version.


@dataclass(frozen=True)
class Shelved:
    """A draft or a published release, with what its body records."""

    draft: Draft

    @cached_property
    def page(self) -> Page:
        return read_page(self.draft.body)

    @cached_property
    def version(self) -> Version | None:
        return version_of(self.draft.tag)

    @property
    def rank(self) -> tuple[int, ...]:
        return self.version.rank if self.version else _LAST

    @property
    def is_kept(self) -> bool:
        """Whether the server has been keeping it."""
        return bool(self.page.proposed_tag)

    @property
    def has_proposed_tag(self) -> bool:
        """Whether its tag is still the server's guess, and nobody's choice."""
        return self.draft.tag == self.page.proposed_tag and not self.page.course.tag_is_chosen

    @property
    def is_untouched(self) -> bool:
        """Whether it holds nothing of a person's."""
        has_our_name = self.draft.name in (self.draft.tag, self.page.course.name)
        return self.page.is_untouched and has_our_name and self.draft.assets.keys() <= {ATTACHMENT}

    @property
    def branch(self) -> str | None:
        """The branch that it follows, or followed before it was pinned."""
        return self.page.course.branch if self.draft.is_pinned else self.draft.target

    @property
    def pin(self) -> str | None:
        """The commit that a person chose as its target, and not one that `--draft` set."""
        course = self.page.course
        by_first_release = course == Course() and START in self.draft.body and not self.is_kept
        ours = self.draft.target == course.target or (by_first_release and self.page.checksums)
        return self.draft.target if self.draft.is_pinned and not ours else None


class Shelf:
    """The drafts and releases of the package that `release` is of."""

    def __init__(self, listed: Iterable[Draft], release: Release) -> None:
        self._release = release
        everything = list(map(Shelved, listed))
        self.published = {each.draft.tag for each in everything if each.draft.published}
        self._by_tag = {e.draft.tag: e for e in reversed(everything) if not e.draft.published}
        self.all = sorted(filter(self._is_of_package, everything), key=lambda each: each.rank)

    def tagged_as(self, tag: str) -> Shelved | None:
        return self._by_tag.get(tag)

    def waiting(self, tags: Collection[str]) -> list[Shelved]:
        """Return the drafts whose tags have not been pushed, lowest version first."""
        return [e for e in self.all if not e.draft.published and e.draft.tag not in tags]

    def begun_by_hand(self, tag: str, branch: str) -> Shelved | None:
        found = self.tagged_as(tag)
        return found if found and found.branch == branch else None

    def first_page(self, tag: str) -> Page:
        """Return the page that a new draft starts from: its candidate's, with the hand edits."""
        version = version_of(tag)
        candidates = {
            each.version: each
            for each in self.all
            if version and each.version and each.rank == version.rank and each.version < version
        }
        for page in (candidates[each].page for each in sorted(candidates, reverse=True)):
            if page.checksums and page.course.since == self._release.old:
                return replace(page, course=Course(), proposed_tag=None, warnings=())
        return Page("")

    def _is_of_package(self, each: Shelved) -> bool:
        if not (package := self._release.package):
            return True
        if each.version and each.version.lead == package.tag_prefix:
            return True
        return not each.draft.published and each.page.course.package == package.name
