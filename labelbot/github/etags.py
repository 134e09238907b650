"""Remembering answers by ETag, because an answer of 304 costs no quota."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from labelbot.github.answers import Answer

MAX_CHARACTERS = 4_000_000
_ENTRY_OVERHEAD = 500


class ETagCache:
    """Keeps the most recently used answers, up to a total size."""

    def __init__(self) -> None:
        self._answers: OrderedDict[Hashable, Answer] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Answer | None:
        with self._lock:
            if key in self._answers:
                self._answers.move_to_end(key)
            return self._answers.get(key)

    def put(self, key: Hashable, answer: Answer) -> None:
        headers = {
            name: answer.headers[name] for name in ("etag", "link") if name in answer.headers
        }
        with self._lock:
            if old := self._answers.pop(key, None):
                self._size -= _size(old)
            self._answers[key] = Answer(answer.status, headers, answer.text)
            self._size += _size(answer)
            while self._size > MAX_CHARACTERS:
                self._size -= _size(self._answers.popitem(last=False)[1])


def _size(answer: Answer) -> int:
    return len(answer.text) + _ENTRY_OVERHEAD
