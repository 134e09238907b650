"""One pass over a log of any size, in bounded memory, that finds the lines that rules match."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, takewhile

import re2

from labelbot.ci.rules import BUILT_IN, Kind, Rule
from labelbot.model.errors import ConfigError

BLOCK_BYTES = 256 * 1024
LINE_BYTES = 1000
# Matching lines cost far more than others. After this many, only the log's end is searched.
MOST_MATCHES = 30_000
TAIL_BLOCKS = 2
CONTEXT_LINES = 10
MARGIN = 4096  # How far from a match its neighbouring lines are looked for, in bytes.

_COLOUR = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")
# The runner's time stamp, alone or as `gh run view --log` shows it; then what Docker's builder
# and torchrun put before each line.
_STAMP = rb"(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT[\d:.]+Z ?"
_PREFIX = re.compile(
    rb"\n(?:%b|[^\t\n]++\t[^\t\n]++\t%b|\xef\xbb\xbf)?(?:#\d+ \d+\.\d+ |\[rank\d+\]: ?)?"
    % (_STAMP, _STAMP)
)
# A progress bar returns to the start of its line, and a terminal shows only what comes last.
_OVERWRITTEN = re.compile(rb"\n(?!##\[)[^\n]*\r(?=[^\n])")
# What makes a bare `error:` a compiler's: rustc gives the place on the next line.
_PLACE = re.compile(r"--> \S+:\d+")
_ERROR_MARK = "##[error]"
_STEP_LINES = r"##\[group\]Run |##\[endgroup\]|shell: \S+ .*\{0\}|with:$|Post job cleanup\.$"


@dataclass(frozen=True, slots=True)
class Hit:
    """A line that may belong in the excerpt, and the lines that complete its message."""

    number: int
    text: str
    rule: Rule
    following: tuple["Hit", ...] = ()

    @property
    def kind(self) -> Kind:
        return self.rule.kind


@dataclass
class Step:
    """What was found in one step of a job."""

    hits: list[Hit] = field(default_factory=list)
    failed: bool = False
    # The lines before the step's last `##[error]`, and that line's number.
    ending: list[Hit] = field(default_factory=list)
    end: int = 0
    # The lines before a traced `exit`, after which only clean-up is printed.
    parting: list[Hit] = field(default_factory=list)
    # The last error before the step, which may have left it a bad input.
    earlier: Hit | None = None


@dataclass(frozen=True)
class Scan:
    """The steps that failed, and whether every line was searched."""

    steps: list[Step]
    complete: bool


@dataclass(frozen=True)
class _Block:
    """Whole lines, the number of the first, and the text around them."""

    number: int
    text: bytes
    before: bytes
    after: bytes


_CONTEXT = Rule(Kind.CONTEXT, "")
_SILENT = (Kind.IGNORED, Kind.NOISE, Kind.CONTEXT)


def scan(chunks: Iterable[bytes], extra: tuple[Rule, ...] = ()) -> Scan:
    """Search a log that arrives in pieces of any size."""
    scanner = _Scanner(_matcher(extra))
    tail: deque[_Block] = deque(maxlen=TAIL_BLOCKS)
    complete, last = True, None
    for last in _blocks(chunks):
        if scanner.matches < MOST_MATCHES:
            scanner.read(last)
        else:
            complete = complete and len(tail) < TAIL_BLOCKS
            tail.append(last)
    for block in tail:
        scanner.read(block)
    failed = [step for step in scanner.steps if step.failed]
    if failed or last is None:
        return Scan(failed, complete)
    # Not a runner's log, or one that was cut short: all of it may tell of the failure.
    end = last.number + last.text.count(b"\n")
    hits = [hit for step in scanner.steps for hit in step.hits]
    ending = scanner.preceding(last, len(last.text), end)
    return Scan([Step(hits, False, ending, end, scanner.steps[-1].parting)], complete)


class _Matcher:
    """All rules at once: one automaton finds a line, another tells which rules match it."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        options = re2.Options()
        options.never_nl = options.never_capture = True
        options.log_errors = False
        options.max_mem = 48 << 20
        self._rules = sorted(rules, key=lambda rule: rule.kind)
        self._which = re2.Set.MatchSet(options)
        start = r"[ \t]*(?:##\[error\][ \t]*)?"
        for rule in self._rules:
            self._which.Add(f"{start}(?:{rule.pattern})".encode())
        self._which.Compile()
        wanted = [f"(?:{rule.pattern})" for rule in self._rules if rule.kind not in _SILENT]
        self.finder = re2.compile(
            f"(?m)^{start}(?:{'|'.join(wanted)}|{_STEP_LINES})".encode(), options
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
        self.steps = [Step()]
        self.matches = 0
        self._matcher = matcher
        # Where in the current step a `Run` group began. A script can open such a group too, so
        # it starts a new step only once the runner's own `shell:` or `with:` line follows.
        self._group: int | None = None
        self._echoing = False

    def read(self, block: _Block) -> None:
        text, number, counted, position = block.text, block.number, 0, 0
        while position < len(text) and (match := self._matcher.finder.search(text, position)):
            start = match.start()
            if start == len(text):
                return
            number += text.count(b"\n", counted, start)
            counted, position = start, text.index(b"\n", start) + 1
            self.matches += 1
            self._take(block, start, position, number)

    def preceding(self, block: _Block, start: int, number: int) -> list[Hit]:
        text = (block.before + block.text[max(0, start - MARGIN) : start])[-MARGIN:]
        lines = text.split(b"\n")[1 if len(text) == MARGIN else 0 : -1][-CONTEXT_LINES:]
        return [self._hit(n, line) for n, line in enumerate(lines, number - len(lines))]

    def _take(self, block: _Block, start: int, end: int, number: int) -> None:
        line = block.text[start : end - 1]
        if self._follows_steps(line) or self._echoing:
            return
        step, hit = self.steps[-1], self._hit(number, line)
        if line.startswith(_ERROR_MARK.encode()):
            if not step.failed or number > step.end + CONTEXT_LINES:
                step.ending = self.preceding(block, start, number)
            step.failed, step.end = True, number
        if hit.kind is Kind.EXIT:
            step.parting = self.preceding(block, start, number)
        elif hit.kind not in _SILENT:
            step.hits.append(_completed(hit, block, end) if hit.rule.follow else hit)

    def _begin_step(self) -> None:
        last = self.steps[-1]
        errors = (hit for hit in reversed(last.hits) if hit.kind is Kind.EXCEPTION)
        self.steps.append(Step(earlier=next(errors, last.earlier)))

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


def _completed(hit: Hit, block: _Block, end: int) -> Hit:
    """The hit with the lines that continue its message, which the runner's own never do."""
    text = (block.text[end : end + MARGIN] + block.after)[:MARGIN]
    lines = enumerate(text.split(b"\n", 2 * hit.rule.follow)[:-1], hit.number + 1)
    own = takewhile(lambda pair: not pair[1].startswith(b"##["), lines)
    following = [Hit(n, _decode(line), _CONTEXT) for n, line in own if line.strip()]
    placed = following and _PLACE.match(following[0].text)
    rule = replace(hit.rule, kind=Kind.DIAGNOSTIC) if placed and hit.kind is Kind.HINT else hit.rule
    return Hit(hit.number, hit.text, rule, tuple(following[: hit.rule.follow]))


def _decode(line: bytes) -> str:
    return line[:LINE_BYTES].decode(errors="replace").strip().removeprefix(_ERROR_MARK).strip()


def _blocks(chunks: Iterable[bytes]) -> Iterator[_Block]:
    number, before, text = 1, b"", b""
    for after in chain(map(_plain, _whole_lines(chunks)), [b""]):
        if text:
            yield _Block(number, text, before[-MARGIN:], after[:MARGIN])
            number += text.count(b"\n")
        before, text = text, after


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Pieces that end in a newline. A line that is longer than a block loses its middle."""
    held = bytearray()
    for chunk in chunks:
        for start in range(0, len(chunk), BLOCK_BYTES):
            held += chunk[start : start + BLOCK_BYTES]
            if len(held) < BLOCK_BYTES:
                continue
            if end := held.rfind(b"\n") + 1:
                yield bytes(held[:end])
                del held[:end]
            else:
                del held[LINE_BYTES:]
    if held:
        yield bytes(held).removesuffix(b"\n") + b"\n"


def _plain(text: bytes) -> bytes:
    text = _COLOUR.sub(b"", text).replace(b"\r\n", b"\n").replace(b"\r\n", b"\n")
    text = _PREFIX.sub(b"\n", b"\n" + text)
    return (_OVERWRITTEN.sub(b"\n", text) if b"\r" in text else text)[1:]
