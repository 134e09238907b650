"""A release and its changes, each commit in exactly one."""

import time
from collections.abc import Sequence
from itertools import chain

from labelbot.config.root import Config
from labelbot.fragments.candidates import AT_THE_TOP, beside, configs_for, may_set_up_a_tool
from labelbot.history.changes import Assembler, Credits
from labelbot.history.findings import Findings
from labelbot.history.landed import usual_repository
from labelbot.history.landing import Landing, Reader
from labelbot.history.passes import judge
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change, Release
from labelbot.model.errors import GitError
from labelbot.notes.wording import in_description
from labelbot.tasks.history.reading import read_history
from labelbot.tasks.history.span import ReleaseRequest, Span, open_span


def read_release(request: ReleaseRequest, config: Config) -> Release:
    with open_span(request, lambda: config) as span:
        return read_span(span, config)


def read_span(span: Span, config: Config) -> Release:
    """Return every commit of the range in exactly one change. Shipped ones are uncategorized."""
    old, new, commits = span.old, span.new, span.log.commits
    reader = reader_for(span, config)
    history = read_history(span, reader)
    findings = judge(history)
    for finding in findings.all():
        if finding.warning:
            span.say(f"Warning: {finding.warning}")
    changes = changes_of(history.landings, findings, span, reader, config)
    if old and not changes:
        span.say(f"Warning: {new.name} has no commit that {old.name} lacks.")
    changes = _with_wording(changes, history.landings, span, config)
    newest = max([commit.committed_at for commit in commits], default=0)
    date = time.strftime("%Y-%m-%d", time.gmtime(newest)) if commits else None
    release = Release(
        reader.repo,
        old and old.name,
        new.name,
        changes,
        span.web_url,
        date,
        new.sha,
        new.tagged,
        package=span.package,
    )
    if not (span.pulls and config.commands.reserved_labels):
        return release
    from labelbot.tasks.history.writers import with_writers  # Offline, PyGithub is never imported.

    return with_writers(release, config, span.pulls.repo)


def reader_for(span: Span, config: Config) -> Reader:
    repo = span.repo or usual_repository(each.body for each in span.log.commits)
    return Reader(repo, config.diffs.systems)


def _with_wording(
    changes: tuple[Change, ...], landings: Sequence[Landing], span: Span, config: Config
) -> tuple[Change, ...]:
    """Return the span's own changes, with their fragments and the edits that were held back."""
    if span.pulls:
        from labelbot.notes.held_back import with_held_back

        changes = tuple(with_held_back(c, span.pulls.known, config.wording) for c in changes)
    try:
        if config.wording.fragments and (configs := _tool_configs(changes, landings, span)):
            from labelbot.tasks.history.fragments import with_fragments  # Few projects need it.

            return with_fragments(changes, landings, span, configs)
    except GitError as error:  # A partial clone may lack the files.
        span.say(f"Warning: fragments could not be looked for. {error}")
    return span.select(changes)


def _tool_configs(
    changes: Sequence[Change], landings: Sequence[Landing], span: Span
) -> dict[str, str]:
    """Return the configs of fragment tools, if any change may have touched a fragment."""
    wanted = configs_for(set(chain.from_iterable(change.files for change in changes)))
    if wanted or any(each.files is None and not each.is_empty_merge for each in landings):
        folders = [each.folder for each in span.parts] or [""]
        wanted += (path for folder in folders for path in beside(folder, AT_THE_TOP))
    texts = span.read_files([(span.new.sha, p) for p in dict.fromkeys(wanted)]) if wanted else {}
    return {path: text for (_, path), text in texts.items() if may_set_up_a_tool(path, text)}


def changes_of(
    landings: Sequence[Landing], findings: Findings, span: Span, reader: Reader, config: Config
) -> tuple[Change, ...]:
    """Read the PRs and people that judged landings are credited to, and return their changes."""
    credits = Credits(findings, {})
    if span.pulls:
        span.pulls.read(n for each in landings for n in (*credits.lineage(each), *each.others))
        credits = Credits(findings, span.pulls.known)
    people = (credits.authors(landing)[0] for landing in findings.new(landings))
    known = span.source.earlier_contributors(span.old.sha, people) if span.old else ()
    url, vocabulary = reader.repo and f"{span.web_url}/{reader.repo}/pull/", Vocabulary(config)
    assembler = Assembler(
        credits,
        url,
        is_release_label=lambda label: bool(vocabulary.meaning(label)),
        diffs_in=reader.diffs,
        has_note=lambda body: bool(in_description(body, config.wording).notes),
    )
    return assembler.changes(landings, known)
