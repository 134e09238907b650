"""Answers that a query has fetched ahead of time, by the URL that would give them."""

import json
from typing import Any

from labelbot.github.answers import Answer
from labelbot.model.errors import GitHubError


class ReadAhead:
    """Whatever is not here is read from GitHub as usual, so nothing depends on what is."""

    def __init__(self) -> None:
        self._answers: dict[str, tuple[Answer | GitHubError, bool]] = {}

    def put(self, url: str, data: Any, once: bool = False) -> None:
        """`data` is JSON, or the error that the URL gives.

        What our own writes can change is given `once`: whoever reads it again wants it afresh.
        """
        answer = data if isinstance(data, GitHubError) else Answer(200, {}, json.dumps(data))
        self._answers[url] = answer, once

    def take(self, url: str) -> Answer | None:
        answer, once = self._answers.get(url, (None, False))
        if once:
            del self._answers[url]
        if isinstance(answer, GitHubError):
            raise answer
        return answer

    def forget(self, path: str) -> None:
        for url in [url for url in self._answers if url.partition("?")[0] == path]:
            del self._answers[url]

    def clear(self) -> None:
        self._answers.clear()
