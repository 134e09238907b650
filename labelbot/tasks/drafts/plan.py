"""One write to a draft release: worked out first, so that it can be shown, and then made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import unified_diff
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.drafts.body import ATTACHMENT, NOTICE, draft_body
from labelbot.drafts.page import Page, read_page
from labelbot.github import releases
from labelbot.github.client import Repo
from labelbot.model.change import Release
from labelbot.model.draft import Draft
from labelbot.model.errors import Forbidden, NotFound
from labelbot.notes.template import draft_name, templated
from labelbot.notes.version import is_candidate


class Drafted(NamedTuple):
    url: str
    messages: tuple[str, ...]  # What was done, in plain sentences.


@dataclass(frozen=True)
class DraftWrite:
    old: Draft | None
    new: Draft
    attachment: str | None  # The full notes, if the body had to be shortened.
    was_shortened: bool
    remarks: tuple[str, ...]

    @property
    def changes(self) -> bool:
        """A browser saves other line ends, which are no change."""
        return not self.old or _as_compared(self.old) != _as_compared(self.new)

    def difference(self) -> str:
        """Return a unified diff of what readers would see."""
        old = read_page(self.old.body).text() if self.old else ""
        texts = (text.replace("\r\n", "\n") for text in (old, read_page(self.new.body).text()))
        names = self.old.tag if self.old else "no draft", self.new.tag
        before, after = (text.splitlines(keepends=True) for text in texts)
        return "".join(unified_diff(before, after, *names))

    def write(self, repo: Repo) -> Drafted:
        draft, done = self.new, "Nothing changed in the draft"
        if self.changes:
            draft, done = self._save(repo), "Updated the draft" if self.old else "Created the draft"
        if self.attachment:
            releases.attach(repo, draft, ATTACHMENT, self.attachment)
        elif self.was_shortened:
            releases.detach(repo, draft, ATTACHMENT)
        return Drafted(draft.url, (f"{done} {draft.tag}: {draft.url}", *self.remarks))

    def _save(self, repo: Repo) -> Draft:
        try:
            return releases.save_draft(repo, self.new)
        except (Forbidden, NotFound) as error:
            target = (self.new.target or "")[: 10 if self.new.is_pinned else None]
            raise Forbidden(
                f"GitHub refused the draft {self.new.tag}, and nothing was written. The token "
                "needs write access to contents. If the workflows of the draft's target "
                f"({target or 'the default branch'}) differ from the default branch's, it also "
                "needs the `workflows` permission, or a classic token's `workflow` scope.",
                error.status,
            ) from None


def plan_write(
    old: Draft | None,
    page: Page,
    release: Release,
    config: Config,
    target: str | None,
    warnings: Sequence[str] = (),
) -> DraftWrite:
    """Work out the draft that shows a categorized release, under the tag that `release.new` is.

    Its name, and whether it is a prerelease, follow the tag unless a person has set them.
    """
    tag = release.new or ""
    name, prerelease = draft_name(release, config) or tag, is_candidate(tag)
    package = release.package.name if release.package else None
    course = replace(page.course, package=package, since=release.old, name=name)
    if old and old.name not in (old.tag, page.course.name, ""):
        name = old.name
    if old and prerelease == is_candidate(old.tag):
        prerelease = old.prerelease
    template = (lambda shown: templated(shown, config) or "") if config.notes.template else None
    body = draft_body(replace(page, course=course), release, config, template, warnings)
    new = replace(
        old or Draft(tag, name, target, body.text),
        tag=tag,
        name=name,
        target=target,
        body=body.text,
        prerelease=prerelease,
    )
    return DraftWrite(old, new, body.attachment, NOTICE in page.keys | page.deleted, body.messages)


def _as_compared(draft: Draft) -> Draft:
    return replace(draft, body="\n".join(draft.body.strip().splitlines()))
