"""The result of one check. Whatever is not in order comes with its fix."""

from dataclasses import dataclass
from enum import StrEnum


class Health(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"


@dataclass(frozen=True)
class Finding:
    health: Health
    subject: str
    text: str
    fix: str | None


def ok(subject: str, text: str) -> Finding:
    return Finding(Health.OK, subject, text, None)


def warn(subject: str, text: str, fix: str) -> Finding:
    return Finding(Health.WARN, subject, text, fix)


def fail(subject: str, text: str, fix: str) -> Finding:
    return Finding(Health.FAIL, subject, text, fix)
