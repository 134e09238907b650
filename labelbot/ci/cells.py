"""Which jobs are one cell of a workflow's matrix, and so may speak for each other.

Every part of a job's name counts, its runner included, except one that is clearly a shard's number.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from labelbot.config.ci import CiConfig
from labelbot.model.ci import CiJob
from labelbot.text.patterns import regex

_NUMBER = r"[0-9]{1,4}(?!\w|\.\d)"
_INDEX, _TOTAL = f"(?P<index>{_NUMBER})", f"(?P<total>{_NUMBER})"
_AFTER_WORD = rf"[ _:=#-]*{_INDEX}(?:(?: ?/ ?|[ -]of[ -]){_TOTAL})?"
# These say by themselves that they count shards.
_EVIDENT = (
    re.compile(rf"(?<![a-z])shard{_AFTER_WORD}", re.I),
    re.compile(rf"(?<![\w.]){_INDEX}[ -]?of[ -]?{_TOTAL}", re.I),
)
# These may be versions or sizes, as in `(18, 20)`, `java 8/11` and `chunk 512`.
_POSSIBLE = (
    re.compile(rf"(?<![a-z])(?:split|chunk|partition){_AFTER_WORD}", re.I),
    re.compile(rf"(?<![\w.]){_INDEX} ?/ ?{_TOTAL}"),
    re.compile(rf"(?:(?<=\()|(?<=, )){_INDEX}(?=, {_TOTAL}[,)])"),
)


class _Shard(NamedTuple):
    """One way to read a name as that of a shard."""

    around: tuple[str, str]  # What comes before its numbers, and after them.
    number: int
    total: int | None
    evident: bool


def same_cell(job: CiJob, others: Sequence[CiJob], config: CiConfig) -> list[CiJob]:
    """Return those of one commit's jobs that are this job or its shards, the job itself first."""
    own = _name(job.name, config.shards)
    named = [(o, _name(o.name, config.shards)) for o in others if o.family == job.family]
    cell = {own}
    for shard in _readings(own):
        alike = {name: s for _, name in named for s in _readings(name) if s.around == shard.around}
        if shard.evident or _is_whole_set(list(alike.values())):
            cell.update(alike)
    found = (other for other, name in named if name in cell)
    return sorted(found, key=lambda other: other.name != job.name)


def namesakes(job: CiJob, others: Sequence[CiJob]) -> list[CiJob]:
    """Return the job and any that ran beside it under its name: cells that cannot be told apart."""
    if not job.workflow:  # Other apps number no attempts, and repeat a check under its name.
        return [job]
    place = job.name, job.suite_id, job.attempt
    return [other for other in others if (other.name, other.suite_id, other.attempt) == place]


def _is_whole_set(shards: Sequence[_Shard]) -> bool:
    """Whether these are all the shards of one job: two or more, numbered with no gap."""
    count, numbers = len(shards), sorted(shard.number for shard in shards)
    return (
        count > 1
        and {shard.total for shard in shards} in ({count}, {None})
        and numbers in (list(range(count)), list(range(1, count + 1)))
    )


@lru_cache(maxsize=4096)
def _name(name: str, shards: tuple[str, ...]) -> str:
    """Return a job's name without what the config calls a shard."""
    for pattern in shards:
        name = regex(pattern).sub("", name.encode(errors="replace").decode())
    return name


@lru_cache(maxsize=4096)
def _readings(name: str) -> tuple[_Shard, ...]:
    return (*_read(name, _EVIDENT, evident=True), *_read(name, _POSSIBLE, evident=False))


def _read(name: str, patterns: Sequence[re.Pattern[str]], evident: bool) -> Iterator[_Shard]:
    for match in (match for pattern in patterns for match in pattern.finditer(name)):
        number, total = int(match["index"]), int(match["total"]) if match["total"] else None
        if total is None or number <= total:
            end = max(match.end("index"), match.end("total"))
            yield _Shard((name[: match.start("index")], name[end:]), number, total, evident)
