"""Copying a label's subscribers in on a PR, by a line in its description."""

import structlog

from labelbot.config.root import Config
from labelbot.github import issues, pulls
from labelbot.labels.subscriptions import Subscription, read_tracking_issue, subscribers, with_cc
from labelbot.model.errors import NotFound
from labelbot.model.github import Pull
from labelbot.model.stored import COPIED_IN, SUBSCRIPTIONS
from labelbot.tasks.scope import Scope

log = structlog.get_logger()


def keep_cc_line(scope: Scope, config: Config, pull: Pull) -> None:
    """Mention each subscriber once. One whom a person takes off the line stays off."""
    if not (config.subscriptions.enabled and pull.open and pull.labels):
        return
    subscriptions = [*config.subscriptions.labels.items(), *_tracked(scope, config)]
    copied = set(scope.documents(pull.number).get(COPIED_IN) or ())
    names = [n for n in subscribers(subscriptions, pull.labels) if n.casefold() not in copied]
    if not names:
        return
    if with_cc(pull.body, names, pull.author) != pull.body:
        # GitHub has no conditional edit, so read again at the last moment to keep the author's.
        latest = pulls.get_pull(scope.repo, pull.number).body
        body = with_cc(latest, names, pull.author)
        if len(body) > pulls.MAX_DESCRIPTION_LENGTH:
            return
        if body != latest:
            pulls.set_description(scope.repo, pull.number, body)
    scope.documents(pull.number).put(COPIED_IN, sorted(copied | {*map(str.casefold, names)}))


def _tracked(scope: Scope, config: Config) -> list[Subscription]:
    number = config.subscriptions.tracking_issue
    if number is None:
        return []

    def fetch() -> list[Subscription]:
        try:
            return list(read_tracking_issue(issues.get_issue(scope.repo, number).body))
        except NotFound:
            log.warning("subscriptions.tracking_issue names no issue", issue=number)
            return []

    return scope.documents().cached(SUBSCRIPTIONS.of(number), fetch)
