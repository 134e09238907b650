"""A whole config file."""

from dataclasses import dataclass

from labelbot.config.ci import CiConfig
from labelbot.config.commands import CommandsConfig
from labelbot.config.diffs import DiffsConfig
from labelbot.config.gate import GateConfig
from labelbot.config.labels import LabelsConfig
from labelbot.config.notes import NotesConfig
from labelbot.config.options import option
from labelbot.config.packages import PackageConfig, check_distinct
from labelbot.config.picks import PicksConfig
from labelbot.config.released import ReleasedConfig
from labelbot.config.rules import RulesConfig
from labelbot.config.subscriptions import SubscriptionsConfig
from labelbot.config.suggestions import SuggestionsConfig
from labelbot.config.wording import WordingConfig
from labelbot.text.patterns import name_matches


@dataclass(frozen=True)
class Config:
    """The keys at the top of the file."""

    gate: GateConfig = option(GateConfig(), "The `release-notes` check and its reminder.")
    labels: LabelsConfig = option(LabelsConfig(), "Which labels are areas, topics and skips.")
    commands: CommandsConfig = option(CommandsConfig(), "Comment commands and who may use them.")
    notes: NotesConfig = option(NotesConfig(), "How the release notes are laid out.")
    packages: tuple[PackageConfig, ...] = option(
        (),
        "The parts of a monorepo that have tags of their own. With none, they are found from the "
        "tags and the manifests.",
    )
    wording: WordingConfig = option(WordingConfig(), "Where authors write their entries.")
    picks: PicksConfig = option(PicksConfig(), "How a PR asks to be picked to a release branch.")
    released: ReleasedConfig = option(
        ReleasedConfig(), "Telling PRs and issues which release has them."
    )
    rules: RulesConfig = option(RulesConfig(), "Labels that are added without asking.")
    suggestions: SuggestionsConfig = option(
        SuggestionsConfig(), "Labels that are learned from the repository's merged PRs."
    )
    subscriptions: SubscriptionsConfig = option(
        SubscriptionsConfig(), "People and teams who are copied in on a label."
    )
    diffs: DiffsConfig = option(DiffsConfig(), "Changes exported from an internal review system.")
    ci: CiConfig = option(CiConfig(), "The comment that summarises CI failures.")
    from_file: bool = False  # Whether the repository, or its owner, has written a config.

    def __post_init__(self) -> None:
        check_distinct(self.packages)

    def is_release_branch(self, branch: str | None) -> bool:
        if not branch or self.notes.release_branches is not None:
            return bool(branch and name_matches(self.notes.release_branches or (), branch))
        return any(map(str.isdigit, branch)) and name_matches(self.diffs.release_branches, branch)
