"""Running the commands on a PR or issue: in order, each once, and each with an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

from labelbot.commands import replies
from labelbot.commands.decide import Request, decide
from labelbot.commands.outcome import Outcome
from labelbot.commands.parse import Command, parse
from labelbot.commands.verbs import Verb
from labelbot.commands.words import quoted
from labelbot.config.root import Config
from labelbot.diffs.stacks import stack_of
from labelbot.github import pulls
from labelbot.labels.catalog import Catalog
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.errors import Forbidden, Rejected
from labelbot.model.github import Comment, Issue, Pull
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import SummaryArgs
from labelbot.model.utterance import Utterance
from labelbot.pulls.check import button_id
from labelbot.pulls.labelling import labels_after
from labelbot.pulls.unhide import unhide
from labelbot.tasks.configuration import forget_config, forget_labels, load_labels
from labelbot.tasks.pulls.conversation import Conversation
from labelbot.tasks.pulls.labelling import change_labels, decided_since
from labelbot.tasks.pulls.roles import role_in_commands
from labelbot.tasks.scope import Scope
from labelbot.tasks.wording import set_note
from labelbot.text.patterns import name_matches

MAX_STACK = 50


@dataclass
class Runner:
    """`target` follows the changes that the commands make, and `jobs` is what they ask for."""

    scope: Scope
    config: Config
    target: Issue
    conversation: Conversation
    jobs: list[Job] = field(default_factory=list)
    _has_fresh_labels: bool = False

    def run(self, comments: Sequence[Comment], carried: Utterance | None) -> None:
        for said in self.conversation.unheard(comments, carried):
            if commands := commands_in(said, self.scope, self.config):
                self.conversation.record(said, self._carry_out(said, commands))
        self.conversation.caught_up(comments)

    @cached_property
    def _catalog(self) -> Catalog:
        return Catalog(self.config, load_labels(self.scope))

    def _carry_out(self, said: Utterance, commands: list[Command]) -> str | None:
        """Return the reply, or None if a reaction says it all."""
        role = cache(partial(role_in_commands, self.scope, self.config, said.actor, said.by_bot))
        handle, stack = self.scope.identity.handle, cache(self._stack)
        request = Request(said.actor, self.target, self.config, self._catalog, handle, role, stack)
        outcome = decide(commands, request)
        if outcome.missed and not self._has_fresh_labels:  # The label may be newer than our list.
            forget_labels(self.scope)
            del self._catalog
            self._has_fresh_labels = True
            request = replace(request, catalog=self._catalog)
            outcome = decide(commands, request)
        unhide(request, outcome)
        self._label(said, outcome, request)
        self._note(said, outcome)
        others = (number for number in outcome.labels if number != self.target.number)
        self.jobs += [Job(JobKind.RECONCILE, self.scope.ref, number) for number in others]
        if Verb.RECHECK in outcome.asked:
            forget_config(self.scope)
            forget_labels(self.scope)
        if Verb.CI in outcome.asked:
            asked = SummaryArgs(asked=True)
            self.jobs.append(Job(JobKind.CI_SUMMARY, self.scope.ref, self.target.number, asked))
        # Every relayed run finds the description's edits, and only a reply shows that one has run.
        is_found_again = said.is_edit and self.scope.workflow and self.scope.workflow.is_relayed
        return replies.answer(said.actor, outcome, handle, self.config, not is_found_again)

    def _label(self, said: Utterance, outcome: Outcome, request: Request) -> None:
        stack = (request.stack() or ()) if set(outcome.labels) - {self.target.number} else ()
        for target in (self.target, *stack):
            wanted = outcome.labels.get(target.number, {})
            # A command whose delivery came late must not undo what was decided after it.
            overruled = decided_since(self.scope, target, said) if wanted else set()
            for label in [label for label in wanted if label.casefold() in overruled]:
                del wanted[label]  # So that no reply says it was done.
            acts = tuple(
                LabelAct(label, add, Cause.COMMAND, said.actor, said.key, said.at)
                for label, add in wanted.items()
            )
            try:
                change_labels(self.scope, target, acts, request.catalog)
            except (Forbidden, Rejected) as error:
                del outcome.labels[target.number]
                outcome.refusals.append(replies.refused_by_github(error))
            else:
                if target is self.target:
                    self.target = replace(target, labels=labels_after(target, acts))

    def _note(self, said: Utterance, outcome: Outcome) -> None:
        if outcome.note is None or not isinstance(self.target, Pull):
            return
        try:
            self.target = set_note(self.scope, self.target, outcome.note, said.at)
        except (Forbidden, Rejected) as error:
            outcome.note = None
            outcome.refusals.append(replies.refused_by_github(error))

    def _stack(self) -> list[Pull] | None:
        """Return the other PRs of the target's stack: GitHub's own, or else a tool's."""
        own = self.target.stack if isinstance(self.target, Pull) else None
        listed = pulls.list_stacked(self.scope.repo, own) if own else stack_of(self.target.body)
        if not listed:
            return None
        numbers = [number for number in listed if number != self.target.number][:MAX_STACK]
        found = filter(None, (pulls.find_pull(self.scope.repo, number) for number in numbers))
        # Anyone can type a list, so a PR is in a tool's stack only if its own list says so too.
        return [pull for pull in found if own or self.target.number in stack_of(pull.body)]


def commands_in(said: Utterance, scope: Scope, config: Config) -> list[Command]:
    rules, identity = config.commands, scope.identity
    is_welcome = not said.by_bot or name_matches(rules.allowed_bots, said.actor)
    if not is_welcome:
        return []
    if said.button:
        labels = Catalog(config, load_labels(scope)).labels
        pressed = [label.name for label in labels if button_id(label.name) == said.button]
        return [Command(Verb.LABEL, quoted(name)) for name in pressed] or [Command(Verb.RECHECK)]
    return parse(said.lines, (identity.handle, *rules.handles), rules.ignore_verbs)
