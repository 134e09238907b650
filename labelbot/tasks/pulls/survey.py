"""Reading what it takes to decide about a PR. Nothing here writes to GitHub."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from labelbot.labels.catalog import Catalog
from labelbot.model.change import Suggestion
from labelbot.model.diff import Mirror
from labelbot.model.github import Comment, Files, Pull
from labelbot.model.stored import Memory, Revision
from labelbot.pulls.labelling import label_changes
from labelbot.pulls.reminder import REMINDER
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import judge
from labelbot.tasks.configuration import Configured, load_labels
from labelbot.tasks.diffs import mirror as mirroring
from labelbot.tasks.learning.suggestions import suggest
from labelbot.tasks.pulls.backports import Inheritance, inheritance, reverted_by
from labelbot.tasks.pulls.fragments import Written, read_fragments
from labelbot.tasks.pulls.labelling import observe, observe_history
from labelbot.tasks.pulls.revision import load_revision
from labelbot.tasks.pulls.roles import with_rights
from labelbot.tasks.scope import Scope
from labelbot.tasks.setbacks import Setbacks
from labelbot.text.markers import own_comments


@dataclass(frozen=True)
class Survey:
    snapshot: Snapshot
    mirror: Mirror | None  # None if it could not be read.
    inherited: str | None  # What `Memory.inherited` becomes once the offers have been taken.
    is_early: bool  # GitHub did not have the PR's files or commits yet.


def survey(
    scope: Scope,
    configured: Configured,
    pull: Pull,
    comments: Sequence[Comment] | None,
    memory: Memory,
    setbacks: Setbacks,
) -> Survey:
    """After any setback the picture is partial: enough for a check, but not to label or remind."""
    config = configured.config
    catalog = Catalog(config, load_labels(scope))
    revision, mirror, inherited = Revision(), None, Inheritance(memory.inherited)
    is_whole, written = True, Written()
    with setbacks.tolerated():
        pull = with_rights(scope, config, pull)
        revision, is_whole = load_revision(scope, pull)
        written = read_fragments(scope, config, pull, revision)
        if written.fragments:
            pull = with_rights(scope, config, replace(pull, fragments=written.fragments))
        if comments is not None:
            mirror = mirroring.read(scope, config, pull, comments, revision.messages)
        if pull.open:
            inherited = inheritance(
                scope, config, catalog, pull, revision.messages, memory.inherited
            )
    snapshot = Snapshot(
        pull=replace(pull, merged=True) if mirror and mirror.landed else pull,
        catalog=catalog,
        handle=scope.identity.handle,
        files=Files(revision.paths, revision.complete),
        fragment_tool=written.tool,
        package=written.package,
        fragment_problems=written.problems,
        acts=observe(scope, pull),
        offers=(*(mirror.labels if mirror else ()), *inherited.offers),
        remarks=mirror.problems if mirror and not mirror.comment else (),
        config_problems=configured.problems,
        config_warnings=configured.warnings,
        proposed_problems=revision.problems,
        has_reminder=bool(own_comments(comments or (), scope.identity, REMINDER)),
        remind_at=memory.remind_at,
        may_label=not setbacks.errors,
    )
    with setbacks.tolerated():
        snapshot = replace(snapshot, suggestions=_suggestions(scope, configured, snapshot))
        if judge(pull, config, catalog).needs:
            snapshot = replace(snapshot, reverted=reverted_by(scope, pull))
    if label_changes(snapshot, config):  # First make sure that they overrule nobody.
        snapshot = replace(snapshot, may_label=False)
        with setbacks.tolerated():
            snapshot = replace(snapshot, acts=observe_history(scope, pull), may_label=True)
    return Survey(snapshot, mirror, inherited.source, not is_whole)


def _suggestions(
    scope: Scope, configured: Configured, snapshot: Snapshot
) -> tuple[Suggestion, ...]:
    found = suggest(scope, configured.config, snapshot.pull, snapshot.files)
    real = ((each, snapshot.catalog.find(each.label)) for each in found)
    return tuple(replace(each, label=label.name) for each, label in real if label)
