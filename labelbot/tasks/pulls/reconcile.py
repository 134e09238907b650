"""Making one PR what its live state requires: run its commands, read, decide, write the difference.

The check comes first among the writes that follow from the labels, and nothing but GitHub's refusal
to show the PR, its config or the repository's labels keeps it from concluding.
"""

from collections.abc import Sequence
from dataclasses import replace

from labelbot.commands.parse import addressed_lines
from labelbot.config.gate import Mode
from labelbot.config.root import Config
from labelbot.github import issues, pulls
from labelbot.model.errors import NotFound
from labelbot.model.github import Check, Comment, Pull
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import MEMORY, Args, CommandArgs, EchoArgs, Memory
from labelbot.model.utterance import Place, Utterance
from labelbot.pulls.labelling import label_changes, labels_after
from labelbot.pulls.plan import Plan, plan
from labelbot.pulls.reminder import REMINDER
from labelbot.pulls.snapshot import Snapshot
from labelbot.store.pulls import Head
from labelbot.tasks.configuration import forget_config, forget_labels, load_config
from labelbot.tasks.diffs import mirror
from labelbot.tasks.drafts.kept import draft_job
from labelbot.tasks.pulls.checks import find_siblings, keep_check
from labelbot.tasks.pulls.commands import Runner, commands_in
from labelbot.tasks.pulls.conversation import Conversation
from labelbot.tasks.pulls.labelling import change_labels
from labelbot.tasks.pulls.reports import read_reports
from labelbot.tasks.pulls.roles import with_rights
from labelbot.tasks.pulls.subscriptions import keep_cc_line
from labelbot.tasks.pulls.survey import Survey, survey
from labelbot.tasks.scope import Scope
from labelbot.tasks.setbacks import Setbacks
from labelbot.tasks.sticky import keep_comment
from labelbot.tasks.wording import keep_note
from labelbot.text.digest import digest


def reconcile(scope: Scope, job: Job) -> list[Job]:
    memory = scope.documents(job.number).get(MEMORY) or Memory()
    if job.kind is JobKind.REMIND and memory.remind_at is None:
        return []  # The reminder has been posted meanwhile, or is no longer needed.
    if job.kind is JobKind.RECHECK:
        forget_config(scope)
        forget_labels(scope)
    said = job.args.said if isinstance(job.args, CommandArgs) else None
    if said and job.args.on_issue and not commands_in(said, scope, load_config(scope).config):
        return []
    if pull := pulls.find_pull(scope.repo, job.number):
        if memory.settled:
            if job.if_changed and memory.settled == digest(repr(pull)):
                return _reminder_job(scope, job, memory)
            # Before any write, since the PR may change back while a crash has left it half done.
            scope.documents(job.number).put(MEMORY, memory := replace(memory, settled=None))
        return _Reconcile(scope, job, memory).run(pull, said)
    if said and job.args.on_issue:  # Only now is it sure: an emulator calls every thread an issue.
        return _answer_on_issue(scope, job, said)
    if again := job.after_miss():
        return [again]
    if job.background:  # No event announced it, so it may long have been deleted.
        return []
    raise NotFound(f"GitHub keeps answering 404 for {scope.ref.full_name}#{job.number}.", 404)


def follow_echo(scope: Scope, job: Job[EchoArgs]) -> list[Job]:
    """A label was changed under our name. Unless the ledger knows of that, it was not by us."""
    change = job.args.label.casefold(), job.args.present
    acts = scope.store.pulls.acts(scope.ref.id, job.number)
    is_known = any((act.label.casefold(), act.present) == change for act in acts)
    return [] if is_known else [Job(JobKind.RECONCILE, scope.ref, job.number)]


def _answer_on_issue(scope: Scope, job: Job, said: Utterance) -> list[Job]:
    number = job.number
    try:
        issue, comments = (
            issues.get_issue(scope.repo, number),
            issues.list_comments(scope.repo, number),
        )
    except NotFound:
        return [again] if (again := job.after_miss()) else []
    runner = Runner(scope, load_config(scope).config, issue, Conversation(scope, number))
    runner.run(comments, said)
    runner.conversation.answer(comments, setbacks := Setbacks())
    setbacks.raise_first()
    return runner.jobs


class _Reconcile:
    def __init__(self, scope: Scope, job: Job, memory: Memory) -> None:
        self._scope, self._job = scope, job
        self._before = self._memory = memory
        self._setbacks = Setbacks()
        self._jobs: list[Job] = []

    def run(self, pull: Pull, said: Utterance | None) -> list[Job]:
        scope, tolerated, as_read = self._scope, self._setbacks.tolerated, pull
        self._note_head(pull)
        comments = self._comments(pull, said)
        runner = Runner(scope, load_config(scope).config, pull, Conversation(scope, pull.number))
        with tolerated():
            runner.run(comments or (), said or self._unheard_description(pull))
        pull = replace(pull, labels=runner.target.labels, body=runner.target.body)
        self._jobs += runner.jobs

        configured = load_config(scope)  # A command may have asked for it afresh.
        config = configured.config
        seen = survey(scope, configured, pull, comments, self._memory, self._setbacks)
        if seen.is_early:
            self._look_again(pull)
        snapshot = self._label(self._restore_note(seen), config, seen.inherited)
        wanted = plan(snapshot, config, scope.now())
        self._check(snapshot, config, wanted.check)

        pull = replace(pull, labels=snapshot.pull.labels, body=snapshot.pull.body)
        runner.conversation.answer(comments, self._setbacks)
        if comments is not None:
            with tolerated():
                self._remind(snapshot.pull, wanted, comments)
        if comments is not None and seen.mirror:
            with tolerated():
                self._jobs += mirror.write(scope, config, pull, comments, seen.mirror)
        with tolerated():
            keep_cc_line(scope, config, pull)
        return self._finish(pull, config, is_untouched=pull == as_read)

    def _note_head(self, pull: Pull) -> None:
        known, head = self._scope.store.pulls, Head(pull.head_sha, pull.open)
        if known.head(self._scope.ref.id, pull.number) != head:
            known.set_head(self._scope.ref.id, pull.number, head)

    def _comments(self, pull: Pull, said: Utterance | None) -> Sequence[Comment] | None:
        if pull.comment_count == 0 and self._before == Memory() and not said:
            return ()
        with self._setbacks.tolerated():
            return issues.list_comments(self._scope.repo, pull.number)
        return None

    def _unheard_description(self, pull: Pull) -> Utterance | None:
        """When a sweep is the first to see a new PR, its opening event was lost."""
        is_missed = self._job.background and self._before == Memory() and pull.open
        if not (is_missed and pull.author and pull.created_at >= self._scope.since):
            return None
        lines = addressed_lines(pull.body)
        return Utterance(
            Place.DESCRIPTION, pull.number, pull.author, pull.created_at, lines, pull.by_bot
        )

    def _look_again(self, pull: Pull) -> None:
        """Only the first look at a commit starts asking, since a 404 may also last."""
        is_new = pull.open and self._before.sha != pull.head_sha
        look = replace(self._job, kind=JobKind.RECONCILE, args=Args())
        if (is_new or look.misses) and (again := look.after_miss()):
            self._jobs.append(again)

    def _restore_note(self, seen: Survey) -> Snapshot:
        pull = seen.snapshot.pull
        if seen.mirror:
            with self._setbacks.tolerated():
                pull = keep_note(self._scope, pull, seen.mirror.linked)
        return replace(seen.snapshot, pull=pull)

    def _label(self, snapshot: Snapshot, config: Config, inherited: str | None) -> Snapshot:
        """Apply the plan's labels, and return what is true after that has worked or failed."""
        pull, changes = snapshot.pull, label_changes(snapshot, config)
        with self._setbacks.tolerated():
            change_labels(self._scope, pull, changes, snapshot.catalog)
            pull = replace(pull, labels=labels_after(pull, changes))
            if snapshot.may_label:
                self._memory = replace(self._memory, inherited=inherited)
        may_remind = not self._setbacks.errors and self._may_remind(pull)
        return replace(snapshot, pull=pull, may_label=False, may_remind=may_remind)

    def _may_remind(self, pull: Pull) -> bool:
        """Old PRs get no flood of reminders, and a merged one gets no second."""
        memory, job, since = self._memory, self._job, self._scope.since
        if memory.remind_at is not None:
            return True
        if pull.open:
            return not job.background or pull.created_at >= since
        return not memory.reminded and (job.kind is JobKind.CLOSED or pull.closed_at >= since)

    def _check(self, snapshot: Snapshot, config: Config, alone: Check) -> None:
        pull = snapshot.pull

        def decide(siblings: tuple[Pull, ...]) -> Check:
            siblings = tuple(with_rights(self._scope, config, other) for other in siblings)
            with_them = replace(snapshot, siblings=siblings)
            return plan(with_them, config, self._scope.now()).check if siblings else alone

        # The end of a grace is no event, so a check that we have just written needs no reading.
        if self._job.kind is JobKind.REMIND and self._memory.check == _fingerprint(pull, alone):
            return
        if pull.open or pull.merged:
            create = pull.open and config.gate.mode is not Mode.OFF
            written = keep_check(self._scope, pull, decide, create)
            self._memory = replace(self._memory, check=_fingerprint(pull, written))

    def _remind(self, pull: Pull, wanted: Plan, comments: Sequence[Comment]) -> None:
        is_due = wanted.remind_at is None
        if is_due:
            keep_comment(self._scope, pull.number, REMINDER, wanted.reminder, comments)
        if wanted.reminder or not self._setbacks.errors:
            # Once a PR has merged, a reminder that someone deleted still counts as given.
            reminded = (is_due and bool(wanted.reminder)) or (pull.merged and self._memory.reminded)
            self._memory = replace(self._memory, remind_at=wanted.remind_at, reminded=reminded)

    def _former_siblings(self, pull: Pull) -> Sequence[int]:
        """Return the PRs whose commit this one no longer heads, since it was pushed or closed."""
        scope, sha = self._scope, self._before.sha
        if scope.workflow and self._job.kind is JobKind.CLOSED:  # Only the commit remembers them.
            shown = read_reports(scope, pull.head_sha)
            return [other.number for other in find_siblings(scope, pull, shown.numbers)]
        has_left = not (pull.open and pull.head_sha == sha)
        return scope.store.pulls.open_numbers(scope.ref.id, sha) if sha and has_left else ()

    def _finish(self, pull: Pull, config: Config, is_untouched: bool) -> list[Job]:
        scope, before = self._scope, self._before
        memory = replace(self._memory, sha=pull.head_sha if pull.open else None)
        self._jobs += [Job(JobKind.RECONCILE, scope.ref, n) for n in self._former_siblings(pull)]
        if config.ci.enabled and pull.open and before.check != memory.check:
            self._jobs.append(Job(JobKind.CI_SUMMARY, scope.ref, pull.number))
        if config.notes.keep_draft and pull.merged and scope.workflow:
            scope.workflow.draft_branch = pull.base_ref
        elif config.notes.keep_draft and pull.merged:
            memory = replace(memory, drafted=digest(repr((pull.title, pull.body, pull.labels))))
            self._jobs += [draft_job(scope.ref)] if memory.drafted != before.drafted else []
        if self._job.if_changed and is_untouched and not (self._jobs or self._setbacks.errors):
            memory = replace(memory, settled=digest(repr(pull)))
        if memory != before:
            scope.documents(pull.number).put(MEMORY, memory)
        if self._setbacks.errors:
            if not self._jobs:
                self._setbacks.raise_first()
            # Failing would lose these jobs. Each is asked for once, so the repeat can fail.
            return [*self._jobs, replace(self._job, delay=0)]
        return [*self._jobs, *_reminder_job(scope, self._job, memory)]


def _reminder_job(scope: Scope, job: Job, memory: Memory) -> list[Job]:
    """Return the job for the end of a reminder's grace, if one is waiting."""
    if memory.remind_at is None:
        return []
    wait = max(0, memory.remind_at - scope.now())
    return [Job(JobKind.REMIND, scope.ref, job.number, Args(), wait, job.background)]


def _fingerprint(pull: Pull, check: Check) -> str:
    return digest(f"{pull.head_sha} {check.conclusion} {check.title} {check.summary}")
