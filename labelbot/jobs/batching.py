"""Group commit: threads that would queue up for the disk share one transaction instead."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Batcher(Generic[Item]):
    """Nothing waits for a batch to fill: it is whatever came while the last was being written."""

    def __init__(self, write: Callable[[list[Item]], None]) -> None:
        self._write = write
        self._waiting: deque[tuple[Sequence[Item], Future[None]]] = deque()
        self._writing = threading.Lock()

    def write(self, items: Sequence[Item]) -> None:
        """Return once the items are written, or raise what their batch raised."""
        written: Future[None] = Future()
        self._waiting.append((items, written))
        with self._writing:
            if not written.done():
                self._write_all_waiting()
        written.result()

    def _write_all_waiting(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            self._write([item for items, _ in batch for item in items])
        except Exception as error:
            for _, written in batch:
                written.set_exception(error)
        else:
            for _, written in batch:
                written.set_result(None)
