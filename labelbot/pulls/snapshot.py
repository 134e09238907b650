"""Everything that deciding about a PR takes, as it was read."""

from dataclasses import dataclass

from labelbot.fragments.tool import Tool
from labelbot.labels.catalog import Catalog
from labelbot.model.acts import LabelAct
from labelbot.model.change import Suggestion
from labelbot.model.github import Files, Pull


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    pull: Pull  # One that landed by a commit counts as merged.
    catalog: Catalog
    handle: str
    files: Files = Files()
    siblings: tuple[Pull, ...] = ()  # The other open PRs that its commit heads.
    fragment_tool: Tool | None = None  # What a required note is best written for.
    package: str = ""  # What a changeset of this PR would name.
    fragment_problems: tuple[str, ...] = ()

    acts: tuple[LabelAct, ...] = ()  # The latest act on each label.
    offers: tuple[LabelAct, ...] = ()  # What a backport's original or an internal diff asks for.
    suggestions: tuple[Suggestion, ...] = ()
    reverted: tuple[Pull, ...] = ()  # The PRs that it undoes. Read only while it needs a label.
    may_label: bool = True
    remarks: tuple[str, ...] = ()  # Why a trailer set no label, in Markdown.

    config_problems: tuple[str, ...] = ()  # In the config on the default branch.
    config_warnings: tuple[str, ...] = ()  # In other tools' files there.
    proposed_problems: tuple[str, ...] = ()  # In the config as this PR would leave it.

    has_reminder: bool = False
    may_remind: bool = True  # Whether a new reminder may be posted.
    remind_at: float | None = None  # When a grace that has already begun ends.
