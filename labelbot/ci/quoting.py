"""Chooses the few lines of a log that best show a reader why the job failed."""

from collections.abc import Sequence
from itertools import chain

from labelbot.ci.evidence import ERRORS, SUBJECTS, SUMMARIES, distinct, is_interruption, words
from labelbot.ci.rules import Kind
from labelbot.ci.scan import CONTEXT_LINES, NEAR_LINES, Hit, Step

MOST_LINES = 5


def choose(steps: Sequence[Step], causes: Sequence[list[Hit]]) -> list[Hit]:
    """The first failed step has the first say, but leaves room for the others."""
    offers = [*map(_best_lines, steps[:MOST_LINES], causes)]
    order = [*chain(*(o[:3] for o in offers[:1]), *(o[:2] for o in offers[1:]), *offers)]
    last = [hit for step in steps for hit in step.hits if hit.kind is Kind.GENERIC][-1:]
    # An interruption is worth quoting beside other lines; a plain exit code never is.
    chosen = {hit.number: hit for hit in last if not order or is_interruption(hit)}
    for hit in order:
        if len(chosen) < MOST_LINES:
            chosen.setdefault(hit.number, hit)
    return [chosen[number] for number in sorted(chosen)]


def _best_lines(step: Step, causes: list[Hit]) -> list[Hit]:
    """What the step offers for the excerpt, best first."""
    summaries = _latest_first(step, *SUMMARIES)
    ranked = [
        lines
        for kind in (*SUBJECTS, *ERRORS)
        if (lines := _ends_first(kind, distinct(hit for hit in causes if hit.kind is kind)))
    ]
    if not ranked:
        return _guesses(step, summaries)
    leaders, seconds = [lines[0] for lines in ranked], ranked[0][1:2]
    # An error that was printed before anything failed is probably a passing test's.
    since = min(hit.number for hit in (*ranked[0], *summaries))
    rest = (hit for lines in ranked for hit in lines[1:MOST_LINES] if hit.number >= since)
    # Such a leader may not be what ended the step.
    doubtful = leaders[0].kind is Kind.EXCEPTION or leaders[0].rule.vague
    # Between it and the step's last lines comes clean-up, which has errors of its own.
    clean_up = range(leaders[0].number, step.end - CONTEXT_LINES + 1)
    near = filter(step.is_near_the_end, _latest_first(step, Kind.HINT))
    hints = [hit for hit in near if hit.number not in clean_up]
    return [
        *leaders,
        *seconds,
        *(() if doubtful else leaders[0].heading),
        *leaders[0].following,
        *leaders[-1].following,
        *(line for hit in seconds for line in hit.following[:1]),
        *summaries[:1],
        *(_last_words(step.parting)[:1] if doubtful else ()),
        *rest,
        *summaries[1:2],
        *((*hints[:2], *leaders[0].heading) if doubtful else ()),
    ]


def _guesses(step: Step, summaries: list[Hit]) -> list[Hit]:
    """No rule explains the failure, so offer what is likeliest to help a reader."""
    hints = _latest_first(step, Kind.HINT, Kind.DIAGNOSTIC, *ERRORS)
    near = [*filter(step.is_near_the_end, hints)]
    ending = _last_words(step.ending)
    if not (hints or summaries or ending):
        recent = step.earlier and step.end - step.earlier.number <= 2 * NEAR_LINES
        return [step.earlier] if step.earlier and recent else []
    crashes = [hit for hit in hints if hit.kind is Kind.DIAGNOSTIC]
    likely = [
        *_last_words(step.parting)[:3],
        *summaries[:1],
        *(line for hit in crashes[:1] + near[:1] for line in (hit, *hit.following[:1])),
        *(line for hit in summaries[:1] for line in hit.following),
        *summaries[1:3],
        *near[1:2],
        *near[-1:],
        *(line for hit in near[:1] for line in (*hit.following, *hit.heading)),
    ]
    if not likely:
        return [*ending[:3], *hints[:2], *ending]
    # With nothing but "make: Error 1" to go by, the reason is in what was printed before it.
    unexplained = not (near or crashes or step.parting)
    before = [hit for hit in ending if hit.number < likely[0].number] if unexplained else []
    return [*likely, *(() if summaries or step.parting else ending[:1]), *hints[:3], *before]


def _latest_first(step: Step, *kinds: Kind) -> list[Hit]:
    hits = distinct(hit for hit in step.hits if hit.kind in kinds)
    return sorted(hits, key=lambda hit: -hit.number)


def _ends_first(kind: Kind, hits: list[Hit]) -> list[Hit]:
    """A compiler's first complaint causes the others; a program's last error is what ended it."""
    if kind in ERRORS:
        return hits[::-1]
    return [hits[0], hits[-1], *hits[1:-1]] if len(hits) > 2 else hits


def _last_words(lines: Sequence[Hit]) -> list[Hit]:
    return words(reversed(lines[-CONTEXT_LINES:]))
