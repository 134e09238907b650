"""Release-note labels that come from a trailer, a report or a superseded PR."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from labelbot.commands.resolve import Resolver
from labelbot.commands.rights import is_author, needed_role
from labelbot.config.root import Config
from labelbot.diffs import wording
from labelbot.diffs.succession import successors
from labelbot.github import issues
from labelbot.github.pulls import find_pull
from labelbot.labels.catalog import Catalog
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.diff import Offer, Report
from labelbot.model.errors import Forbidden
from labelbot.model.github import Comment, Pull, Role
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import OFFER_FROM, OFFER_MADE, ROLE
from labelbot.tasks.configuration import load_labels
from labelbot.tasks.scope import Scope
from labelbot.text.markdown import code
from labelbot.text.trailers import trailers

NO_ROLE_LIFETIME = 600
_MAX_TRAILERS, _MAX_TRAILER_LENGTH = 10, 300
# What a PR template leaves to be filled in: `<area>`, a list below the line, or `cuda | none`.
_PLACEHOLDER = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|[-*+] |.*(?:\|| / | or )")


def role(scope: Scope, number: int, login: str) -> Role:
    """Write access is kept with the PR: what a person did there stands after they have left."""
    documents, record = scope.documents(number), ROLE.of(login.casefold())
    known = documents.get(record)
    if known is None:
        known = Role.NONE
        with suppress(Forbidden):
            known = issues.role_of(scope.repo, login)
        documents.put(record if known is Role.WRITE else record.lasting(NO_ROLE_LIFETIME), known)
    return known


@dataclass
class Requested:
    """Resolves the labels that a PR's texts and its report ask for, and collects what fails."""

    scope: Scope
    config: Config
    pull: Pull
    problems: list[str] = field(default_factory=list)

    def by_trailer(self, messages: Sequence[str]) -> Iterator[LabelAct]:
        """The description is heard first, then the newest commit that has such a line."""
        keys, author = self.config.diffs.label_trailers, self.pull.author
        found = (trailers(text, *keys) for text in (self.pull.body, *reversed(messages)))
        asked = ([value for value in values if not _PLACEHOLDER.match(value)] for values in found)
        for value in next(filter(None, asked), [])[:_MAX_TRAILERS]:
            typed = value[:_MAX_TRAILER_LENGTH]
            for label in self._resolve(typed):
                if _may_set(self.scope, self.config, label, author, self.pull):
                    reason = f"the PR says {code(f'{keys[0]}: {typed}')}"
                    yield LabelAct(label, True, Cause.TRAILER, author, reason)
                else:
                    self.problems.append(wording.label_refused(label))

    def by_report(self, report: Report | None) -> Iterator[LabelAct]:
        for typed in report.labels if report else ():
            for label in self._resolve(typed):
                yield LabelAct(label, True, Cause.INTERNAL, reason="the internal diff has it")

    def _resolve(self, typed: str) -> list[str]:
        """All or nothing, since a sentence may happen to hold a label's name."""
        kind = self._catalog.vocabulary.kind
        labels: list[str] = []
        for wish in self._resolver.wishes(typed):
            fits = [label for label in wish.fits if kind(label) is not Kind.TOPIC] or wish.fits
            if len(fits) != 1:
                near = fits or self._resolver.nearest(wish.typed)
                self.problems.append(wording.label_unknown(wish.typed, near))
                return []
            labels += fits
        is_list_of_choices = {Kind.AREA, Kind.SKIP} <= set(map(kind, labels))
        return [] if is_list_of_choices else labels

    @cached_property
    def _catalog(self) -> Catalog:
        return Catalog(self.config, load_labels(self.scope))

    @cached_property
    def _resolver(self) -> Resolver:
        names = (label.name for label in self._catalog.labels)
        return Resolver(filter(self._catalog.vocabulary.kind, names))


def offer_of(scope: Scope, config: Config, pull: Pull, comments: Sequence[Comment]) -> Offer | None:
    """Return what an abandoned PR leaves to the successor that its author or a maintainer named."""
    for actor, number in reversed(list(successors(comments, scope.ref.full_name))):
        if number != pull.number and (is_author(actor, pull) or role(scope, pull.number, actor)):
            return Offer(number, actor, tuple(filter(Vocabulary(config).kind, pull.labels)))
    return None


def offers_to(scope: Scope, number: int) -> dict[int, Offer]:
    offers = scope.documents(number).all(OFFER_FROM)
    return {int(source): offer for source, offer in offers.items() if offer}


def keep_offer(scope: Scope, config: Config, number: int, offer: Offer | None) -> list[Job]:
    """Leave with the successor the labels that whoever named it could have set there."""
    earlier, left = scope.documents(number).get(OFFER_MADE), OFFER_FROM.of(number)
    if offer == earlier:
        return []
    affected = set()
    if earlier and scope.documents(earlier.successor).get(left):
        scope.documents(earlier.successor).delete(left)
        affected.add(earlier.successor)
    if offer and offer.labels and (successor := find_pull(scope.repo, offer.successor)):
        allowed = [x for x in offer.labels if _may_set(scope, config, x, offer.actor, successor)]
        scope.documents(successor.number).put(left, replace(offer, labels=tuple(allowed)))
        affected.add(successor.number)
    scope.documents(number).put(OFFER_MADE, offer)
    return [Job(JobKind.RECONCILE, scope.ref, each) for each in sorted(affected)]


def _may_set(scope: Scope, config: Config, label: str, actor: str | None, pull: Pull) -> bool:
    if not actor:
        return False
    needed = needed_role(label, actor, pull, config, Vocabulary(config))
    return needed is Role.NONE or role(scope, pull.number, actor) >= needed
