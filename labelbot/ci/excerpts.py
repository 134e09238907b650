"""Chooses the few lines of a log that show why a job failed, and derives their signature."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, takewhile

from labelbot.ci.masking import quotable
from labelbot.ci.rules import Kind, Rule
from labelbot.ci.scan import CONTEXT_LINES, Hit, Step, scan
from labelbot.ci.signatures import digest, steady
from labelbot.model.ci import Excerpt, Line

MOST_LINES = 5
MOST_SIGNATURE_LINES = 5000
MOST_SUBJECTS = 30
# An exception, or an outage, further than this from a step's end did not end the step.
NEAR_LINES = 60
OUTAGE_LINES = 10
HINT_CHARACTERS = 100  # Further on, a line tends to hold request ids.

_SUBJECTS = (Kind.CUSTOM, Kind.TEST, Kind.DIAGNOSTIC)
_ERRORS = (Kind.INFRASTRUCTURE, Kind.EXCEPTION)
_SUMMARIES = (Kind.STOP, Kind.SUMMARY)
_TEST_ID = re.compile(r"(?<!\S)\S+\.py::[^\s\[]+(?:\[[^\]]*\])?")


def excerpt_of(chunks: Iterable[bytes], extra: tuple[Rule, ...] = ()) -> Excerpt:
    """Read a log once, in pieces. `extra` holds a repository's own rules."""
    found = scan(chunks, extra)
    causes = [_causes(step) for step in found.steps]
    specific = _distinct(chain.from_iterable(causes))
    shown = _choose(found.steps, causes)
    lines = tuple(Line(hit.number, quotable(hit.text)) for hit in shown)
    # One failed step that we cannot explain may be the real failure, whatever the others say.
    if not (specific and all(causes)):
        return Excerpt(lines)
    trusted = found.complete and len(specific) <= MOST_SIGNATURE_LINES
    subjects = [
        hit for step, hits in zip(found.steps, causes, strict=True) for hit in _subjects(step, hits)
    ]
    few = trusted and len(subjects) <= MOST_SUBJECTS
    return Excerpt(
        lines,
        signature=_signature(found.steps, causes) if trusted else frozenset(),
        reason=digest(sorted({_reason(hit) for hit in shown if hit in specific})),
        infrastructure=trusted and all(map(_only_an_outage, found.steps)),
        names_tests=any(hit.kind is Kind.TEST for hit in specific),
        subjects=tuple(quotable(hit.text) for hit in subjects) if few else (),
    )


def excerpt_of_report(messages: Iterable[str], extra: tuple[Rule, ...] = ()) -> Excerpt:
    """Read what a check or a status says of itself. There is no log for line numbers to be in."""
    text = "\n".join(filter(None, messages))
    excerpt = excerpt_of([text.encode(errors="replace")], extra)
    return replace(excerpt, lines=tuple(Line(0, line.text) for line in excerpt.lines))


def _causes(step: Step) -> list[Hit]:
    """The step's specific lines, or none if they do not account for its failure."""
    hits = [hit for hit in step.hits if hit.kind in _SUBJECTS + _ERRORS]
    if any(hit.kind in _SUBJECTS or step.end - hit.number <= NEAR_LINES for hit in hits):
        return hits
    return []


def _subjects(step: Step, causes: list[Hit]) -> list[Hit]:
    named = _distinct(hit for hit in causes if hit.kind in _SUBJECTS)
    return [*(named or causes[-1:]), *_latest_first(step, Kind.STOP)]


def _only_an_outage(step: Step) -> bool:
    """An outage excuses nothing if something else had failed, or went wrong after it."""
    telling = [hit for hit in step.hits if hit.kind is not Kind.GENERIC]
    others = any(hit.kind not in (Kind.INFRASTRUCTURE, Kind.HINT) for hit in telling)
    last = telling[-1]
    return (
        not others and last.kind is Kind.INFRASTRUCTURE and step.end - last.number <= OUTAGE_LINES
    )


def _signature(steps: Sequence[Step], causes: Sequence[list[Hit]]) -> frozenset[str]:
    telling = _distinct(chain.from_iterable(causes))
    for step, hits in zip(steps, causes, strict=True):
        # A line that only tells of trouble may be a second failure, of a kind that no rule knows.
        # It proves nothing, but the other log must have it too. Counts vary with shards.
        telling += [
            Hit(hit.number, re.sub(r"\d+", "#", steady(hit.text))[:HINT_CHARACTERS], hit.rule)
            for hit in step.hits
            if hit.kind in _SUMMARIES or (hit.kind is Kind.HINT and hit.number > hits[-1].number)
        ][:MOST_SIGNATURE_LINES]
    return frozenset(digest(line.text for line in (hit, *hit.following)) for hit in telling)


def _reason(hit: Hit) -> str:
    return hit.rule.pattern if hit.rule.one_reason else steady(hit.text)


def _distinct(hits: Iterable[Hit]) -> list[Hit]:
    """Each message once. pytest names a test twice, and the later line has the error."""
    latest: dict[tuple[str, ...], Hit] = {}
    for hit in hits:
        test = _TEST_ID.search(hit.text) if hit.kind is Kind.TEST else None
        latest[(test[0],) if test else (hit.text, *(line.text for line in hit.following))] = hit
    return list(latest.values())


def _choose(steps: Sequence[Step], causes: Sequence[list[Hit]]) -> list[Hit]:
    """The first failed step has the first say, but leaves room for the others."""
    offers = [
        _best_lines(step, hits) for step, hits in zip(steps[:MOST_LINES], causes, strict=False)
    ]
    order = chain(
        *(offer[:3] for offer in offers[:1]), *(offer[:2] for offer in offers[1:]), *offers
    )
    chosen: dict[int, Hit] = {}
    for hit in order:
        if len(chosen) < MOST_LINES:
            chosen.setdefault(hit.number, hit)
    generic = [hit for step in steps for hit in step.hits if hit.kind is Kind.GENERIC]
    # A cancellation is worth quoting even after other lines; an exit code never is.
    if generic and not any(causes) and (not chosen or _is_cancellation(generic[-1].text)):
        chosen = {**dict(list(chosen.items())[: MOST_LINES - 1]), generic[-1].number: generic[-1]}
    return [chosen[number] for number in sorted(chosen)]


def _is_cancellation(line: str) -> bool:
    """Whether this is the runner's way of saying that it was told to stop."""
    return bool(re.match(r"(?:Error: )?The (?:operation|job|run) was cancell?ed", line))


def _best_lines(step: Step, causes: list[Hit]) -> list[Hit]:
    """What the step offers for the excerpt, best first."""
    summaries = _latest_first(step, *_SUMMARIES)
    ranked = [
        lines
        for kind in (*_SUBJECTS, *_ERRORS)
        if (lines := _ends_first(kind, _distinct(hit for hit in causes if hit.kind is kind)))
    ]
    if not ranked:
        return _guesses(step, summaries)
    leaders = [lines[0] for lines in ranked]
    # An error that was printed before anything failed is probably a passing test's.
    since = min(hit.number for hit in (*ranked[0], *summaries))
    rest = (hit for lines in ranked for hit in lines[1:MOST_LINES] if hit.number >= since)
    closing = max(causes[-1].number, step.end - CONTEXT_LINES)
    later = [hit for hit in _latest_first(step, Kind.HINT) if hit.number > closing]
    return [
        *leaders,
        *ranked[0][1:2],
        *leaders[0].following,
        *leaders[-1].following,
        *(line for hit in ranked[0][1:2] for line in hit.following[:1]),
        *summaries[:1],
        *rest,
        *summaries[1:2],
        *(later[:2] if leaders[0].kind is Kind.EXCEPTION else ()),
    ]


def _guesses(step: Step, summaries: list[Hit]) -> list[Hit]:
    """No rule explains the failure, so offer what is likeliest to help a reader."""
    hints = _latest_first(step, Kind.HINT, *_ERRORS)
    near = [hit for hit in hints if step.end - hit.number <= NEAR_LINES]
    ending = _last_words(step.ending)
    if not (hints or summaries or ending):
        recent = step.earlier and step.end - step.earlier.number <= 2 * NEAR_LINES
        return [step.earlier] if step.earlier and recent else []
    likely = [
        *_last_words(step.parting)[:3],
        *summaries[:1],
        *(line for hit in near[:1] for line in (hit, *hit.following[:1])),
        *(line for hit in summaries[:1] for line in hit.following),
        *summaries[1:3],
        *near[1:2],
        *near[-1:],
        *(line for hit in near[:1] for line in hit.following),
    ]
    if not likely:
        return [*ending[:3], *hints[:2], *ending]
    return [*likely, *(() if summaries or step.parting else ending[:1]), *hints[:3]]


def _latest_first(step: Step, *kinds: Kind) -> list[Hit]:
    hits = _distinct(hit for hit in step.hits if hit.kind in kinds)
    return sorted(hits, key=lambda hit: -hit.number)


def _ends_first(kind: Kind, hits: list[Hit]) -> list[Hit]:
    """A compiler's first complaint causes the others; a program's last error is what ended it."""
    if kind in _ERRORS:
        return hits[::-1]
    return [hits[0], hits[-1], *hits[1:-1]] if len(hits) > 2 else hits


def _last_words(lines: Sequence[Hit]) -> list[Hit]:
    own = takewhile(lambda hit: not hit.text.startswith("##[endgroup]"), reversed(lines))
    return [hit for hit in own if hit.kind > Kind.NOISE and re.search(r"\w", hit.text)]
