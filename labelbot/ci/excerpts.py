"""Chooses the few lines of a log that show why a job failed, and derives their signature."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from labelbot.ci.masking import quotable
from labelbot.ci.rules import Kind, Rule
from labelbot.ci.scan import Hit, Step, scan
from labelbot.ci.signatures import digest, steady
from labelbot.model.ci import Excerpt, Line

MOST_LINES = 5
MOST_SIGNATURE_LINES = 5000
MOST_SUBJECTS = 30
# An exception or an outage further than this from a step's end did not end the step.
NEAR_LINES = 60

_SUBJECTS = (Kind.CUSTOM, Kind.TEST, Kind.DIAGNOSTIC)
_ERRORS = (Kind.INFRASTRUCTURE, Kind.EXCEPTION)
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
    subjects = [hit for hit in specific if hit.kind in _SUBJECTS]
    errors = [hit for hit in specific if hit.kind in _ERRORS]
    few = trusted and len(subjects) <= MOST_SUBJECTS
    return Excerpt(
        lines,
        signature=_signature(found.steps, causes) if trusted else frozenset(),
        reason=digest(sorted({_reason(hit) for hit in shown if hit in specific})),
        infrastructure=trusted and all(hit.kind is Kind.INFRASTRUCTURE for hit in specific),
        names_tests=any(hit.kind is Kind.TEST for hit in specific),
        subjects=tuple(quotable(hit.text) for hit in subjects) if few else (),
        last_error=quotable(errors[-1].text) if errors and few else "",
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


def _signature(steps: Sequence[Step], causes: Sequence[list[Hit]]) -> frozenset[str]:
    telling = _distinct(chain.from_iterable(causes))
    for step, hits in zip(steps, causes, strict=True):
        # A later line that only hints at trouble may be a second failure, of a kind that no rule
        # knows. It proves nothing, but the other log must have it too. Counts vary with shards.
        telling += [
            Hit(hit.number, re.sub(r"\d+", "#", steady(hit.text)), hit.rule)
            for hit in step.hits
            if hit.kind is Kind.HINT and hit.number > hits[-1].number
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
    offers = [_best_lines(step, hits) for step, hits in zip(steps[:MOST_LINES], causes, strict=False)]
    order = chain(
        *(offer[:3] for offer in offers[:1]), *(offer[:2] for offer in offers[1:]), *offers
    )
    chosen: dict[int, Hit] = {}
    for hit in order:
        if len(chosen) < MOST_LINES:
            chosen.setdefault(hit.number, hit)
    generic = [hit for step in steps for hit in step.hits if hit.kind is Kind.GENERIC]
    # A cancellation is worth quoting even after other lines; an exit code never is.
    if generic and not any(causes) and (not chosen or is_cancellation(generic[-1].text)):
        chosen = {**dict(list(chosen.items())[: MOST_LINES - 1]), generic[-1].number: generic[-1]}
    return [chosen[number] for number in sorted(chosen)]


def is_cancellation(line: str) -> bool:
    """Whether this is the runner's way of saying that it was told to stop."""
    return bool(re.match(r"(?:Error: )?The (?:operation|job|run) was cancell?ed", line))


def _best_lines(step: Step, causes: list[Hit]) -> list[Hit]:
    """What the step offers for the excerpt, best first."""
    ranked = [
        lines
        for kind in (*_SUBJECTS, *_ERRORS)
        if (lines := _ends_first(kind, _distinct(hit for hit in causes if hit.kind is kind)))
    ]
    if ranked:
        leaders = [lines[0] for lines in ranked]
        rest = chain.from_iterable(lines[1:MOST_LINES] for lines in ranked)
        return [*leaders, *ranked[0][1:2], *leaders[0].following, *leaders[-1].following, *rest]
    hints = _distinct(hit for hit in step.hits if hit.kind in (Kind.HINT, *_ERRORS))[::-1]
    near = [hit for hit in hints if step.end - hit.number <= NEAR_LINES]
    ending = list(_last_words(step))
    following = near[0].following if near else ()
    return [*near[:2], *following, *ending[:2], *hints[:3], *ending]


def _ends_first(kind: Kind, hits: list[Hit]) -> list[Hit]:
    """A compiler's first complaint causes the others; a program's last error is what ended it."""
    if kind in _ERRORS:
        return hits[::-1]
    return [hits[0], hits[-1], *hits[1:-1]] if len(hits) > 2 else hits


def _last_words(step: Step) -> Iterator[Hit]:
    for hit in reversed(step.ending):
        if hit.text.startswith("##[endgroup]"):
            return
        if hit.kind not in (Kind.IGNORED, Kind.GENERIC, Kind.NOISE) and re.search(r"\w", hit.text):
            yield hit
