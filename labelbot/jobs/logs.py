"""One stream of structured logs on standard error, from us and our libraries, with no secret."""

import logging
import re
import sys
from collections.abc import Iterable, MutableMapping
from typing import Any

import structlog
from structlog.typing import Processor

_SECRET_FORMS = (
    r"\b(?:gh[pousr]_|github_pat_)[\w.-]+",
    r"\beyJ[\w-]+\.[\w-]+\.[\w-]*",
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*",
    r"(?<=://)[^\s/@]+(?=@)",
    r"(?<=password=)[^\s&]+",
)
_SHORTEST_SECRET = 8  # Hiding a shorter one would cut holes in ordinary words.


class Redactor:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        long_enough = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]
        literals = map(re.escape, sorted(long_enough, key=len, reverse=True))
        self._pattern = re.compile("|".join([*literals, *_SECRET_FORMS]))

    def clean(self, text: str) -> str:
        return self._pattern.sub("[redacted]", text)

    def __call__(self, logger: Any, method: str, event: MutableMapping[str, Any]) -> dict[str, Any]:
        return {
            name: value if isinstance(value, int | float) else self.clean(str(value))
            for name, value in event.items()
            if value is not None
        }


def configure_logs(level: str, secrets: Iterable[str] = ()) -> None:
    """Write a line of JSON for each event, or plain text when a person is watching."""
    formatter = structlog.stdlib.ProcessorFormatter
    common: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso", key="time"),
    ]
    finish: list[Processor] = [
        structlog.processors.format_exc_info,
        Redactor(secrets),
        structlog.dev.ConsoleRenderer(timestamp_key="time")
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer(),
    ]
    threshold = logging.getLevelNamesMapping()[level.upper()]
    structlog.configure(
        processors=[*common, *finish],
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        formatter(
            foreign_pre_chain=[*common, structlog.stdlib.add_logger_name],
            processors=[formatter.remove_processors_meta, *finish],
        )
    )
    # Below WARNING, libraries print addresses, headers and bodies.
    handler.addFilter(lambda record: record.levelno >= logging.WARNING or _is_ours(record))
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
    logging.getLogger("labelbot").setLevel(threshold)
    for name in ("dbos", "gunicorn.error"):
        library = logging.getLogger(name)
        library.handlers, library.propagate = [handler], False


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.startswith("labelbot")
