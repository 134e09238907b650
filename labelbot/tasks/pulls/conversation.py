"""Which commands on a PR or issue have run, and which answers we still owe.

A command is recorded with its answer as soon as it has taken effect. The answer is sent after the
check, so that a failing comment neither delays the check nor runs the command again.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from labelbot.commands.parse import addressed_lines
from labelbot.github import issues
from labelbot.model.errors import Forbidden, NotFound, Rejected
from labelbot.model.github import Comment
from labelbot.model.stored import ANSWER, READ_THROUGH, Answer
from labelbot.model.utterance import Place, Utterance
from labelbot.tasks.scope import Scope
from labelbot.tasks.setbacks import Setbacks
from labelbot.tasks.sticky import keep_comment, remove_doubles
from labelbot.text.digest import digest
from labelbot.text.markers import is_marked, own_comments

_REPLY = "reply:"  # Starts the marker of a reply.


class Conversation:
    def __init__(self, scope: Scope, number: int) -> None:
        self._scope, self._number = scope, number
        self._documents = scope.documents(number)
        self._answers = self._documents.all(ANSWER)  # One for each utterance that has run.

    def unheard(self, comments: Sequence[Comment], carried: Utterance | None) -> list[Utterance]:
        """Return what an event carried, and comments whose events are late or lost, in order.

        Only its event can tell who wrote the words of an edited comment.
        """
        found = [
            Utterance(
                Place.COMMENT, c.id, c.author, c.created_at, addressed_lines(c.body), c.by_bot
            )
            for c in self._unread(comments)
            if c.author and not c.edited and c.created_at >= self._scope.since
        ]
        if carried:
            found = [*(said for said in found if said.key != carried.key), carried]
        new = (said for said in found if not self._has_run(_fingerprint(said), comments))
        return sorted((said for said in new if said.lines or said.button), key=_order)

    def record(self, said: Utterance, reply: str | None) -> None:
        self._keep(_fingerprint(said), {"to": replace(said, lines=()), "reply": reply})

    def caught_up(self, comments: Sequence[Comment]) -> None:
        """A handle that the config gains later must not wake the comments that came before."""
        if unread := self._unread(comments):
            self._documents.put(READ_THROUGH, max(comment.id for comment in unread))

    def answer(self, comments: Sequence[Comment] | None, setbacks: Setbacks) -> None:
        with setbacks.tolerated(), suppress(Forbidden):
            remove_doubles(self._scope, _REPLY, comments or ())
        owed = {key: each for key, each in self._answers.items() if each and "to" in each}
        for key in sorted(owed, key=lambda key: _order(owed[key]["to"])):
            with setbacks.tolerated():
                # A locked conversation or a deleted comment takes no answer, now or later.
                with suppress(Forbidden, NotFound, Rejected):
                    if reply := owed[key].get("reply"):
                        keep_comment(self._scope, self._number, _REPLY + key, reply, comments)
                    else:
                        issues.react(self._scope.repo, owed[key]["to"])
                self._keep(key, {})

    def _has_run(self, key: str, comments: Sequence[Comment]) -> bool:
        """A workflow remembers nothing, but it can see a reply."""
        return key in self._answers or bool(
            own_comments(comments, self._scope.identity, _REPLY + key)
        )

    def _unread(self, comments: Sequence[Comment]) -> list[Comment]:
        is_us = self._scope.identity.is_us
        others = (c for c in comments if not (is_us(c.author) and is_marked(c.body)))
        mentions = [c for c in others if "@" in c.body]
        through = (self._documents.get(READ_THROUGH) or 0) if mentions else 0
        return [c for c in mentions if c.id > through]

    def _keep(self, key: str, answer: Answer) -> None:
        self._documents.put(ANSWER.of(key), answer)
        self._answers[key] = answer


def _order(said: Utterance) -> tuple[float, int]:
    return said.at, said.id


def _fingerprint(said: Utterance) -> str:
    """A text is written once, but the same edit or press of a button can be made again."""
    occasion = [said.actor, str(said.at), said.button] if said.is_edit or said.button else []
    return f"{said.key}-" + digest("\n".join([*occasion, *said.lines]))
