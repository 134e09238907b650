"""A write to the changelog or the draft, as it is shown before it is made."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.desk.earlier_names import earlier_draft, earlier_section
from labelbot.desk.tags import Tags
from labelbot.desk.views import Json
from labelbot.github.client import Repo
from labelbot.model.change import Release
from labelbot.model.draft import Draft
from labelbot.notes.version import is_released
from labelbot.tasks.drafts.asked import plan_draft
from labelbot.tasks.notes.changelog import plan_changelog
from labelbot.text.digest import digest


class Review(NamedTuple):
    summary: str
    action: str | None  # The words on the button. None if there is nothing to write.
    offer: str | None  # The words of an offer to rename.
    difference: str
    remarks: tuple[str, ...]
    fingerprint: str  # Of all that is read and written. The page sends it back to confirm.
    write: Callable[[], Json]

    def shown(self) -> Json:
        return {name: value for name, value in self._asdict().items() if name != "write"}


def review_changelog(
    path: Path, release: Release, config: Config, tags: Tags, renames: bool
) -> Review:
    earlier = earlier_section(path, release, tags)
    plan = plan_changelog(path, release, config, earlier if renames else None)
    section = f"The section {f'for {release.new}' if is_released(release) else 'Unreleased'}"
    if not plan.changes:
        summary = f"{section} in {path} is up to date."
    elif path.exists():
        summary = f"{section} will be written to {path}."
    else:
        summary = f"{section} will be written to a new file, {path}."
    return Review(
        summary,
        "Write the changelog" if plan.changes else None,
        earlier and f"Rename the section {earlier} to {release.new}, and keep its hand edits",
        plan.difference(),
        plan.remarks,
        digest(repr((plan.old, plan.new))),
        lambda: {"message": " ".join(plan.write())},
    )


def review_draft(repo: Repo, release: Release, config: Config, renames: bool) -> Review:
    tag, earlier = release.new or "", earlier_draft(repo, release, config)
    plan = plan_draft(repo, tag, release, config, renames=earlier if renames else None)
    action: str | None = "Update the draft"
    if not plan.old:
        summary, action = f"A new draft, {tag}, will be created.", "Create the draft"
    elif plan.old.tag != tag:
        summary = f"The draft {plan.old.tag} will become {tag}. No new one will be created."
    elif plan.changes or plan.attachment:
        summary = f"The draft {tag} will be updated."
    else:
        summary, action = f"The draft {tag} is up to date.", None

    def write() -> Json:
        url, messages = plan.write(repo)
        return {"message": " ".join(messages).replace(f": {url}", "."), "url": url}

    return Review(
        " ".join([summary, *_settings(plan.old, plan.new)]),
        action,
        earlier and f"Rename the draft {earlier} to {tag}, and keep its hand edits",
        plan.difference(),
        plan.remarks,
        digest(repr((plan.old, plan.new, plan.attachment))),
        write,
    )


def _settings(old: Draft | None, new: Draft) -> list[str]:
    """Say what will change besides the draft's tag and its text."""
    target = (new.target or "")[: 10 if new.is_pinned else None]
    told = {
        f"Its title will be “{new.name}”.": new.name not in (new.tag, old and old.name),
        f"Its target will be {target}.": target and new.target != (old and old.target),
        "It will be a prerelease.": new.prerelease and not (old and old.prerelease),
        "It will no longer be a prerelease.": old and old.prerelease and not new.prerelease,
    }
    return [sentence for sentence, holds in told.items() if holds]
