"""Letting the lesser parts of a job fail without stopping the check."""

from collections.abc import Iterator
from contextlib import contextmanager

from labelbot.model.errors import RateLimited


class Setbacks:
    """Holds failures until the job has done what it can. The job then fails, and runs again."""

    def __init__(self) -> None:
        self.errors: list[Exception] = []

    @contextmanager
    def tolerated(self) -> Iterator[None]:
        try:
            yield
        except RateLimited:
            raise  # GitHub wants no further request.
        except Exception as error:
            self.errors.append(error)

    def raise_first(self) -> None:
        if self.errors:
            raise self.errors[0]
