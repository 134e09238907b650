"""One repository: whether the App serves it, its config and labels, and its required checks."""

from collections.abc import Iterator

from labelbot.config.gate import Mode
from labelbot.config.root import Config
from labelbot.config.settings import Settings
from labelbot.config.sources import assemble
from labelbot.doctor import access
from labelbot.doctor.finding import Finding, fail, ok, warn
from labelbot.github import issues, releases
from labelbot.github.app import DRAFT_PERMISSIONS, RELEASE_EVENT
from labelbot.github.auth import App
from labelbot.github.client import Repo
from labelbot.github.contents import read_file
from labelbot.github.registration import Grant, required_checks
from labelbot.labels.catalog import Catalog
from labelbot.labels.missing import missing_labels, names_of
from labelbot.labels.vocabulary import Kind
from labelbot.model.errors import ConfigError, NotFound
from labelbot.model.github import CHECK_NAME
from labelbot.pulls.verdict import blocks
from labelbot.tasks.configuration import find_remote_config

_ANY_APP = (None, -1)


def examine(app: App, asked: Grant, settings: Settings, name: str) -> Iterator[Finding]:
    owner = name.partition("/")[0]
    if not settings.serves(owner):
        yield fail("Repository", f"{owner} is not served.", "Add it to LABELBOT_ALLOWED_OWNERS.")
        return
    try:
        repo = Repo(app.installation(app.installation_of(name)), name)
    except NotFound:
        text = f"The App is not installed on {name}, or there is no such repository."
        yield fail("Repository", text, access.install_advice(asked))
        return
    yield ok("Repository", f"The App is installed on {name}.")
    try:
        file = find_remote_config(repo)
        assembled = assemble(file, lambda path: read_file(repo, path))
    except ConfigError as error:
        yield fail("Config", str(error), "Mend the file. `labelbot config check` tests it.")
        return
    yield ok("Config", f"{file.path} is valid." if file else "There is none, so defaults apply.")
    for warning in assembled.warnings:
        yield warn("Config", warning, "Mend that file. Until then labelbot goes on without it.")
    config = assembled.config
    if config.notes.keep_draft and access.lacking(asked, DRAFT_PERMISSIONS):
        text = "notes.keep_draft is on, but the App may not write contents."
        yield fail("Config", text, f"{access.WHERE}, grant contents: write.")
    if config.released.on_publish and RELEASE_EVENT not in asked.events:
        text = f"released.on_publish is on, but the App does not receive {RELEASE_EVENT}."
        yield fail("Config", text, f"{access.WHERE}, subscribe to it.")
    catalog = Catalog(config, issues.list_labels(repo))
    yield _labels(config, catalog)
    yield _requirement(repo, config, catalog, app.identity().app_id)


def _labels(config: Config, catalog: Catalog) -> Finding:
    # The catalog holds those that are created when they are first used.
    missing = [label for label in missing_labels(config, catalog) if not catalog.find(label.name)]
    if missing:
        text = f"The config names labels that do not exist: {names_of(missing)}."
        return warn("Labels", text, "Correct them, or run `labelbot init --create-labels`.")
    kinds = [catalog.vocabulary.kind(label.name) for label in catalog.labels]
    if not set(kinds) - {Kind.SKIP, None}:
        fix = 'Create some, such as "release notes: core", or name yours under `labels`.'
        return warn("Labels", "No label gives a change a place in the notes.", fix)
    return ok("Labels", ", ".join(f"{kinds.count(k)} {k}" for k in Kind if k in kinds) + ".")


def _requirement(repo: Repo, config: Config, catalog: Catalog, app_id: int | None) -> Finding:
    branch = releases.default_branch(repo)
    required = required_checks(repo, branch)
    where = f"the branch protection or ruleset of {branch}"
    if CHECK_NAME not in required:
        if not blocks(config, catalog):
            return ok("Check", f"{CHECK_NAME} is not required, and gate.mode does not block.")
        text = f"{CHECK_NAME} is not required, so a PR can merge while it is red."
        return warn("Check", text, f"Require it in {where}.")
    if config.gate.mode is Mode.OFF:
        text = f"{CHECK_NAME} is required, but gate.mode is off, so PRs wait for ever."
        return fail("Check", text, f"Remove it from {where}, or change gate.mode.")
    if required[CHECK_NAME] not in (*_ANY_APP, app_id):
        text = f"{CHECK_NAME} is required from another App, so PRs wait for ever."
        return fail("Check", text, f"Choose this App as its source in {where}.")
    return ok("Check", f"{CHECK_NAME} is required on {branch}.")
