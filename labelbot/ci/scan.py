"""One pass over a log of any size, in bounded memory, that finds the lines that rules match."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile

import re2

from labelbot.ci.blocks import LINE_BYTES, OVERLAP_BYTES, Block, blocks
from labelbot.ci.rules import BUILT_IN, Kind, Rule
from labelbot.model.errors import ConfigError

# Matching lines cost far more than others. After this many, only the log's end is searched.
MOST_MATCHES = 30_000
TAIL_BLOCKS = 2
MOST_STEPS = 500
CONTEXT_LINES = 10
# How much of a step's end is kept. An exception further from the end did not end the step.
NEAR_LINES = 60
# How far from a match its neighbouring lines are looked for, in bytes.
MARGIN = 4096

# What may stand before a message: the runner's mark, or Compose's or Turborepo's name for a task.
_LEAD = r"[ \t]*(?:##\[error\]|[\w.-]+[-_]\d+ +\| |[a-z@][\w/-]*:[a-z][\w:-]*: )?[ \t]*"
_ERROR_MARK = "##[error]"
_STEP_LINES = r"##\[group\]Run |##\[endgroup\]|shell: \S+ .*\{0\}|with:$|Post job cleanup\.$"


@dataclass(frozen=True, slots=True)
class Hit:
    """A line that may belong in the excerpt, and the lines that complete its message."""

    number: int
    text: str
    rule: Rule
    following: tuple["Hit", ...] = ()
    heading: tuple["Hit", ...] = ()

    @property
    def kind(self) -> Kind:
        return self.rule.kind


@dataclass(frozen=True)
class Step:
    """What was found in one failed step of a job."""

    hits: list[Hit]
    # The number of the step's last `##[error]` line, and the lines before that error.
    end: int
    ending: list[Hit]
    # The lines before a traced `exit`, after which only clean-up is printed.
    parting: list[Hit]
    # The last error before the step, which may have left it a bad input.
    earlier: Hit | None
    # Whether the runner marked the end. If not, this may be only a report, or part of a log.
    marked: bool

    def is_near_the_end(self, hit: Hit) -> bool:
        return self.end - hit.number <= NEAR_LINES


@dataclass(frozen=True)
class Scan:
    """The steps that failed, and whether every line was searched."""

    steps: list[Step]
    complete: bool


@dataclass
class _Reading:
    """A step while it is read. Its passages are each some text, and the next line's number."""

    earlier: Hit | None = None
    hits: list[Hit] = field(default_factory=list)
    start: int = 0  # The last line of the echoed script.
    end: int = 0  # Of a step that failed.
    ending: tuple[bytes, int] = (b"", 0)
    parting: tuple[bytes, int] = (b"", 0)


_CONTEXT = Rule(Kind.CONTEXT, "")
_SILENT = (Kind.IGNORED, Kind.NOISE, Kind.FRAME, Kind.CONTEXT)


def scan(chunks: Iterable[bytes], extra: tuple[Rule, ...] = ()) -> Scan:
    """Search a log that arrives in pieces of any size."""
    scanner = _Scanner(_matcher(extra))
    tail: deque[Block] = deque(maxlen=TAIL_BLOCKS)
    complete, last = True, None
    for last in blocks(chunks):
        if scanner.matches < MOST_MATCHES:
            scanner.read(last)
        else:
            complete = complete and len(tail) < TAIL_BLOCKS
            tail.append(last)
    for block in tail:
        scanner.read(block)
    failed = [step for step in scanner.steps if step.end]
    marked = bool(failed)
    if last and not marked:
        # Not a runner's log, or one that was cut short: all of it may tell of the failure.
        end = last.number + last.text.count(b"\n")
        hits = [hit for step in scanner.steps for hit in step.hits]
        ending = last.text_before(len(last.text), OVERLAP_BYTES), end
        failed = [replace(scanner.steps[-1], hits=hits, end=end, ending=ending, earlier=None)]
    steps = [scanner.finished(step, marked) for step in failed]
    return Scan(steps, complete and len(scanner.steps) < MOST_STEPS)


class _Matcher:
    """All rules at once: one automaton finds a line, another tells which rules match it."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        options = re2.Options()
        options.never_nl = options.never_capture = True
        options.log_errors = False
        options.max_mem = 48 << 20
        self._rules = sorted(rules, key=lambda rule: rule.kind)
        self._which = re2.Set.MatchSet(options)
        for rule in self._rules:
            self._which.Add(f"{_LEAD}(?:{rule.pattern})".encode())
        self._which.Compile()
        wanted = [f"(?:{rule.pattern})" for rule in self._rules if rule.kind not in _SILENT]
        self.finder = re2.compile(
            f"(?m)^{_LEAD}(?:{'|'.join(wanted)}|{_STEP_LINES})".encode(), options
        )

    def rule_for(self, line: bytes) -> Rule:
        found = self._which.Match(line)
        return self._rules[min(found)] if found else _CONTEXT


@lru_cache(maxsize=4)
def _matcher(extra: tuple[Rule, ...]) -> _Matcher:
    try:
        return _Matcher((*BUILT_IN, *extra))
    except re2.error:
        raise ConfigError("ci.logs: these patterns cannot be combined; simplify them") from None


class _Scanner:
    """Sorts matching lines into steps, and leaves out the script that a step begins by echoing."""

    def __init__(self, matcher: _Matcher) -> None:
        self.steps = deque([_Reading()], maxlen=MOST_STEPS)
        self.matches = 0
        self._matcher = matcher
        # Where in the current step a `Run` group began. A script can open such a group too, so
        # it starts a new step only once the runner's own `shell:` or `with:` line follows.
        self._group: int | None = None
        self._echoing = False

    def read(self, block: Block) -> None:
        text, number, counted, position = block.text, block.number, 0, 0
        while position < len(text) and (match := self._matcher.finder.search(text, position)):
            start = match.start()
            if start == len(text):
                return
            number += text.count(b"\n", counted, start)
            counted, position = start, text.index(b"\n", start) + 1
            self.matches += 1
            self._take(block, start, position, number)

    def finished(self, step: _Reading, marked: bool) -> Step:
        ending, parting = (
            [hit for hit in self._last_lines(*passage) if hit.number > step.start]
            for passage in (step.ending, step.parting)
        )
        return Step(step.hits, step.end, ending, parting, step.earlier, marked)

    def _last_lines(self, text: bytes, next_number: int) -> list[Hit]:
        lines = text.split(b"\n")[-NEAR_LINES - 1 : -1]
        return [self._hit(n, line) for n, line in enumerate(lines, next_number - len(lines))]

    def _take(self, block: Block, start: int, end: int, number: int) -> None:
        line = block.text[start : end - 1]
        if self._echoing and line.startswith(b"##[endgroup]"):
            self.steps[-1].start = number
        if self._follows_steps(line) or self._echoing:
            return
        step, hit = self.steps[-1], self._hit(number, line)
        if line.startswith(_ERROR_MARK.encode()):
            if not step.end or number > step.end + CONTEXT_LINES:
                step.ending = block.text_before(start, OVERLAP_BYTES), number
            step.end = number
        if hit.kind is Kind.EXIT:
            step.parting = block.text_before(start, MARGIN), number
        elif hit.kind not in _SILENT:
            hit = _completed(hit, block, end) if hit.rule.follow else hit
            step.hits.append(_headed(hit, block, start) if hit.rule.heading else hit)

    def _begin_step(self) -> None:
        last = self.steps[-1]
        errors = (hit for hit in reversed(last.hits) if hit.kind is Kind.EXCEPTION)
        self.steps.append(_Reading(earlier=next(errors, last.earlier)))

    def _follows_steps(self, line: bytes) -> bool:
        hits = self.steps[-1].hits
        if line.startswith(b"##[group]Run "):
            self._group, self._echoing = len(hits), False
        elif line.startswith(b"##[endgroup]"):
            self._group, self._echoing = None, False
        elif line.startswith((b"shell: ", b"with:")) and self._group is not None:
            del hits[self._group :]
            self._begin_step()
            self._group, self._echoing = None, True
        elif line == b"Post job cleanup.":
            self._begin_step()
        else:
            return False
        return True

    def _hit(self, number: int, line: bytes) -> Hit:
        return Hit(number, _decode(line), self._matcher.rule_for(line))


def _completed(hit: Hit, block: Block, end: int) -> Hit:
    """The hit with the lines that continue its message, which the runner's own never do."""
    text = block.text_after(end, MARGIN)
    lines = enumerate(text.split(b"\n", 2 * hit.rule.follow)[:-1], hit.number + 1)
    own = takewhile(lambda pair: not pair[1].startswith(b"##["), lines)
    following = [Hit(n, _decode(line), _CONTEXT) for n, line in own if line.strip()]
    following, rule = following[: hit.rule.follow], hit.rule
    if rule.confirmed and any(re.match(rule.confirmed[1], line.text) for line in following):
        rule = replace(rule, kind=rule.confirmed[0])
    return Hit(hit.number, hit.text, rule, tuple(following))


def _headed(hit: Hit, block: Block, start: int) -> Hit:
    lines = block.text_before(start, MARGIN).rsplit(b"\n", CONTEXT_LINES + 1)[-CONTEXT_LINES - 1 :]
    heading = re.compile(rb"\s*(?:%b)" % hit.rule.heading.encode())
    for distance, line in enumerate(reversed(lines)):
        if heading.match(line, 0, LINE_BYTES):
            return replace(hit, heading=(Hit(hit.number - distance, _decode(line), _CONTEXT),))
    return hit


def _decode(line: bytes) -> str:
    return line[:LINE_BYTES].decode(errors="replace").strip().removeprefix(_ERROR_MARK).strip()
