"""A first config for a repository, from its labels and the files of the tools that it uses."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from labelbot.config.document import read_yaml
from labelbot.config.labeler_file import with_labeler_file
from labelbot.config.labels import LabelsConfig
from labelbot.config.release_file import with_release_file
from labelbot.config.root import Config
from labelbot.config.sources import File, ReadFile, find
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change
from labelbot.model.errors import ConfigError, UsageError
from labelbot.starter import label_habits
from labelbot.starter.areas import adopt_areas
from labelbot.starter.draft import Draft
from labelbot.starter.drafter import Drafter, read_drafter
from labelbot.starter.drafter_template import adopt_templates

Found = TypeVar("Found")


def propose(
    read: ReadFile,
    labels: Sequence[str] | None,
    changes: Sequence[Change] = (),
    project: str | None = None,
) -> Draft:
    """Without the repository's `labels`, those that the files name stand in.

    `changes` are the recent ones of `project`, which is OWNER/NAME.
    """
    draft = Draft()

    def adopt(name: str, reader: Callable[[Draft, File], Found]) -> Found | None:
        try:
            file = find(read, (f".github/{name}.yml", f".github/{name}.yaml"))
            return reader(draft, file) if file else None
        except UsageError as error:
            draft.left.append(str(error).partition("\n")[0])
            return None

    github = adopt("release", _release_file) or Config()
    drafter = (
        adopt("release-drafter", lambda _, file: _drafter(draft, file, github, read)) or Drafter()
    )
    labeled = adopt("labeler", _labeler) or []
    adopt("pytorch-probot", _probot)

    named = [*github.notes.placing_labels, *drafter.labels, *labeled]
    names = list(dict.fromkeys(named if labels is None else labels))
    hiding = [*drafter.excluded, *github.notes.hiding_labels]
    label_habits.adopt_skips(
        draft, list(dict.fromkeys([*hiding, *names])), are_all=labels is not None
    )
    label_habits.adopt_prefixes(draft, names)
    if labels and not (github.notes.sections or drafter.sections):
        label_habits.adopt_topics(draft, labels)
    # GitHub's file has no place for areas, and a labeler that adds some needs no second.
    if not github.notes.sections and not Vocabulary(draft.config()).read(labeled).areas:
        adopt_areas(draft, names, changes, project)
    # A config file would turn `auto` into `block`, and every open PR red.
    mode = "block" if labels and label_habits.has_default_areas(labels) else "advise"
    why = "`block` fails the check of a PR that lacks a label. `advise` only reminds its author."
    draft.set("gate.mode", mode, why)
    why = "Sum up a PR's failed CI jobs in one comment. This needs the App, not the Action."
    draft.set("ci.enabled", True, why)
    draft.set("ci.only_on_failure", True, "A PR on which nothing has failed gets no such comment.")
    draft.proposed.append("a summary of CI, which the App posts only when a job has failed.")
    return draft


def _release_file(draft: Draft, file: File) -> Config:
    config = with_release_file(Config(), file.text, file.path)
    draft.used.append(f"{file.path}: followed as it is, so keep it")
    if config.notes.sections:
        draft.remarks.append(f"The sections of the notes come from {file.path}.")
    return config


def _drafter(draft: Draft, file: File, github: Config, read: ReadFile) -> Drafter:
    found = read_drafter(read_yaml(file.text, file.path))
    taken = []
    excluded = {"labels": [name for name in found.excluded if not label_habits.is_skip(name)]}
    if found.sections and github.notes.sections:
        draft.left.append(f"{file.path}: categories: those of {github.notes.release_file} apply")
    elif found.sections:
        why = "The headings, in order. A change goes under the first that takes it."
        if draft.set("notes.sections", found.sections, why):
            taken.append("categories")
        if found.title_prefixes:
            prefixes = {**LabelsConfig().title_prefixes, **found.title_prefixes}
            draft.set("labels.title_prefixes", prefixes, "The topic of a title such as `fix: …`.")
        # GitHub's file is not read beside sections of our own.
        excluded["labels"] += github.notes.exclude.labels
        excluded["authors"] = list(github.notes.exclude.authors)
    if exclude := {key: names for key, names in excluded.items() if names}:
        draft.set("notes.exclude", exclude, "These are left out of the notes.")
    if found.excluded:
        taken.append("exclusions")
    if found.rules and draft.set("rules.add", found.rules, "Labels that are added unasked."):
        taken.append("autolabeler")
    taken += adopt_templates(draft, found.templates, read)
    if taken:
        draft.used.append(f"{file.path}: {', '.join(taken)}")
    draft.left += found.left
    return found


def _labeler(draft: Draft, file: File) -> list[str]:
    rules = with_labeler_file(Config(), file.text, file.path).rules
    if rules.from_labeler:
        draft.set("rules.labeler", file.path, "Add labels as actions/labeler does.")
        draft.used.append(f"{file.path}: followed as it is, so keep it; its workflow can go")
    if dead := [glob for glob in rules.globs if glob.startswith("./")]:
        draft.left.append(
            f"{file.path}: {', '.join(dead)}: a glob that starts with ./ never matches"
        )
    return [label for label, _ in rules.from_labeler]


def _probot(draft: Draft, file: File) -> None:
    document = read_yaml(file.text, file.path)
    if not isinstance(data := document.data or {}, dict):
        raise ConfigError(document.problem((), "must be a mapping of keys to values"))
    if issue := data.pop("tracking_issue", None):
        number = int(issue) if re.fullmatch("[0-9]{1,10}", str(issue)) else issue
        why = "This issue lists who is copied in on each label."
        if draft.set("subscriptions.tracking_issue", number, why):
            draft.used.append(f"{file.path}: tracking_issue")
    if data:
        draft.left.append(f"{file.path}: {', '.join(data)}: pytorch-probot goes on doing this")
