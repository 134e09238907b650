"""What a log or a check says about a failure: the lines to quote, and their signature."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from labelbot.ci import evidence
from labelbot.ci.masking import quotable
from labelbot.ci.quoting import MOST_LINES, choose
from labelbot.ci.rules import Kind, Rule
from labelbot.ci.scan import Hit, scan
from labelbot.ci.signatures import digest, steady
from labelbot.model.ci import Excerpt, LogLine

MOST_MARKS = 5000
MOST_SUBJECTS = 30


def excerpt_of(chunks: Iterable[bytes], extra: tuple[Rule, ...] = ()) -> Excerpt:
    """Read a log once, in pieces. `extra` holds a repository's own rules."""
    found = scan(chunks, extra)
    steps, causes = found.steps, [*map(evidence.causes, found.steps)]
    shown = choose(steps, causes)
    lines = tuple(LogLine(hit.number, quotable(hit.text)) for hit in shown)
    # One failed step that we cannot explain may be the real failure, whatever the others say.
    if not (causes and all(causes)):
        return Excerpt(lines)
    specific = evidence.distinct(chain(*causes))
    reasons = sorted({_reason(hit) for hit in shown if hit in specific})
    excerpt = Excerpt(
        lines,
        reason=digest(reasons) if reasons else "",
        names_tests=any(hit.kind is Kind.TEST for hit in specific),
    )
    if not found.complete or len(specific) > MOST_MARKS:
        return excerpt
    context = frozenset(chain(*map(evidence.context, steps, causes)))
    if len(context) > MOST_MARKS:
        return excerpt
    subjects = [*chain(*map(evidence.subjects, steps, causes))]
    few = len(subjects) <= MOST_SUBJECTS
    return replace(
        excerpt,
        signature=frozenset(digest(x.text for x in (hit, *hit.following)) for hit in specific),
        context=context,
        infrastructure=all(map(evidence.is_only_an_outage, steps)),
        subjects=tuple(quotable(hit.text) for hit in subjects) if few else (),
    )


def excerpt_of_report(messages: Iterable[str], extra: tuple[Rule, ...] = ()) -> Excerpt:
    """Read what a check or a status says of itself. There is no log for line numbers to be in."""
    text = "\n".join(filter(None, messages))
    excerpt = excerpt_of([text.encode(errors="replace")], extra)
    return replace(excerpt, lines=tuple(LogLine(0, line.text) for line in excerpt.lines))


def noting_time_out(excerpt: Excerpt, annotations: Iterable[str]) -> Excerpt:
    """Actions cancels a job that runs out of time, and gives that reason only in an annotation."""
    for text in annotations:
        if "exceeded the maximum execution time" in text:
            said = LogLine(0, quotable(text))
            others = [line for line in excerpt.lines if line != said][: MOST_LINES - 1]
            return replace(excerpt, lines=(*others, said), timed_out=True)
    return excerpt


def _reason(hit: Hit) -> str:
    return hit.rule.pattern if hit.rule.one_reason else steady(hit.text)
