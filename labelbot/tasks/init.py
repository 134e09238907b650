"""Writing a work tree's first config, and creating the labels that it names."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from labelbot.config.gate import Mode
from labelbot.config.root import Config
from labelbot.config.sources import CONFIG_PATHS, File, ReadFile, assemble, find
from labelbot.git.clone import Clone
from labelbot.git.earlier import earlier_changes
from labelbot.github import issues
from labelbot.github.client import Repo
from labelbot.labels.catalog import Catalog
from labelbot.labels.missing import missing_labels, names_of
from labelbot.model.errors import GitError, GitHubError, NotFound, NotGitHub, UsageError
from labelbot.model.github import Label
from labelbot.starter.propose import propose
from labelbot.tasks.files import check_writable, tree_reader, write_text
from labelbot.text.counts import counted

RECENT_CHANGES = 1000


def initialize(
    root: Path,
    github: Repo | str,
    create_labels: bool,
    may_exist: bool = False,
    releases: bool = False,
) -> Iterator[str]:
    """Yield what to tell the user. `github` is the repository, or else why there is none.

    With `releases`, a new config asks for drafts and marks.
    """
    read = tree_reader(root)
    existing = next((path for path in CONFIG_PATHS if os.path.lexists(root / path)), None)
    if existing and not (create_labels or may_exist):
        raise UsageError(
            f"{root / existing} exists, and is left as it is. `labelbot config check` tests it."
        )
    labels = None
    if isinstance(github, str):
        yield f"Using the files alone, without the repository's labels. {github}"
    else:
        try:
            labels = issues.list_labels(github)
        except GitHubError as error:
            if create_labels or isinstance(error, NotGitHub):
                raise
            cause = str(error).rstrip(".")
            hint = " For a private repository, set GH_TOKEN." if isinstance(error, NotFound) else ""
            yield f"Using the files alone, without the repository's labels. {cause}.{hint}"
    if existing:
        yield f"Kept {root / existing} as it is."
    else:
        yield from _write(root, read, labels, releases)
    if labels is not None and isinstance(github, Repo):
        yield from _mind_labels(github, config_in(root), labels, create_labels)


def config_in(root: Path) -> Config:
    read = tree_reader(root)
    return _load(find(read), read)


def _write(
    root: Path, read: ReadFile, labels: Sequence[Label] | None, releases: bool
) -> Iterator[str]:
    names = None if labels is None else [label.name for label in labels]
    changes, project = [], None
    if (clone := Clone.find(root)) and clone.has("HEAD"):
        project = remote.full_name if (remote := clone.remote()) else None
        try:
            changes = earlier_changes(clone, "HEAD", project, RECENT_CHANGES, offline=True)
        except GitError as error:  # A partial clone may lack the lists of files.
            yield f"Proposing no areas, since the history could not be read. {error}"
    draft = propose(read, names, changes, project)
    if releases:
        draft.set("notes.keep_draft", True, "Keep a draft release current as PRs land.")
        draft.set("released.on_publish", True, "Tell PRs and issues which release has them.")
    file = File(CONFIG_PATHS[0], draft.text())
    config = _load(file, read)
    check_writable(root / file.path, makes_folder=True)
    for path, text in draft.files.items():
        write_text(root / path, text)
        yield f"Wrote {root / path}."
    write_text(root / file.path, file.text)
    yield f"Wrote {root / file.path}. It applies once it is on the default branch."
    used = [*([f"the repository's {counted(len(labels), 'label')}"] if labels else []), *draft.used]
    for heading, lines in (
        ("Used:", used),
        ("Proposed:", draft.proposed),
        ("Not carried over:", draft.left),
    ):
        yield from [heading, *(f"- {line}" for line in lines)] if lines else ()
    if config.gate.mode is Mode.BLOCK:
        yield "gate.mode is `block`, since there are release-note labels: a PR without one fails."
    else:
        yield "gate.mode is `advise`, so no check turns red. Make it `block` when you are ready."


def _load(file: File | None, read: ReadFile) -> Config:
    def leniently(path: str) -> str | None:
        try:
            return read(path)
        except UsageError:  # Another tool's file. It has been reported as left.
            return None

    return assemble(file, leniently).config


def _mind_labels(
    repo: Repo, config: Config, labels: Sequence[Label], create: bool
) -> Iterator[str]:
    missing = missing_labels(config, Catalog(config, labels))
    if not create:
        if missing:
            yield f"`labelbot init --create-labels` creates {names_of(missing)}."
        return
    for label in missing:
        issues.create_label(repo, label.name, label.description, label.color)
        yield f'Created the label "{label.name}" in {repo.full_name}.'
    if not missing:
        yield f"{repo.full_name} has every label that the config names."
