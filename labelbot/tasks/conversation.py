"""Which commands on a PR or issue have run, and which answers we still owe.

A command is recorded with its answer as soon as it has taken effect. The answer is sent after the
check, so that a failing comment neither delays the check nor runs the command again.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from labelbot.commands.parse import addressed_lines
from labelbot.github import issues
from labelbot.model.errors import Forbidden, NotFound, Rejected
from labelbot.model.github import Comment
from labelbot.model.utterance import Place, Utterance
from labelbot.tasks.scope import Scope
from labelbot.tasks.sticky import keep_comment
from labelbot.text.digest import digest

_KIND = "commands"


class Conversation:
    def __init__(self, scope: Scope, number: int) -> None:
        self._scope, self._number = scope, number
        stored = scope.store.documents.get(scope.ref.id, number, _KIND) or {}
        self._done: list[str] = stored.get("done", [])
        self._owed: list[dict[str, Any]] = stored.get("owed", [])
        self._through: int = stored.get("through", 0)  # Comments up to this id have been read.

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
        fresh = (said for said in found if said.lines or said.button)
        done = set(self._done)
        new = (said for said in fresh if _fingerprint(said) not in done)
        return sorted(new, key=lambda said: (said.at, said.id))

    def record(self, said: Utterance, reply: str | None) -> None:
        self._done.append(_fingerprint(said))
        target = replace(said, lines=()).to_json()
        self._owed.append({"to": target, "reply": reply, "marker": f"reply:{self._done[-1]}"})
        self._save()

    def caught_up(self, comments: Sequence[Comment]) -> None:
        """A handle that the config gains later must not wake the comments that came before."""
        if unread := self._unread(comments):
            self._through = max(comment.id for comment in unread)
            self._save()

    def answer(self, comments: Sequence[Comment] | None) -> None:
        while self._owed:
            owed = self._owed[0]
            # A locked conversation or a deleted comment takes no answer, now or later.
            with suppress(Forbidden, NotFound, Rejected):
                if owed["reply"]:
                    keep_comment(self._scope, self._number, owed["marker"], owed["reply"], comments)
                else:
                    issues.react(self._scope.repo, Utterance.from_json(owed["to"]))
            del self._owed[0]
            self._save()

    def _unread(self, comments: Sequence[Comment]) -> list[Comment]:
        others = (c for c in comments if not self._scope.identity.is_us(c.author))
        return [c for c in others if c.id > self._through and "@" in c.body]

    def _save(self) -> None:
        stored = {"done": self._done, "owed": self._owed, "through": self._through}
        self._scope.store.documents.put(self._scope.ref.id, self._number, _KIND, stored)


def _fingerprint(said: Utterance) -> str:
    """A button may be pressed again, while the same words in one comment run only once."""
    content = f"{said.actor} {said.button} {said.at}" if said.button else "\n".join(said.lines)
    return f"{said.key}-{digest(content)}"
