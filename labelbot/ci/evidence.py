"""What a failed step's lines prove: its causes, and what another log needs to be the same."""

import re
from collections.abc import Iterable, Iterator

from labelbot.ci.rules import INTERRUPTION, Kind
from labelbot.ci.scan import CONTEXT_LINES, NEAR_LINES, Hit, Step
from labelbot.ci.signatures import fingerprint, steady

SUBJECTS = (Kind.CUSTOM, Kind.TEST, Kind.DIAGNOSTIC)
ERRORS = (Kind.INFRASTRUCTURE, Kind.EXCEPTION)
SUMMARIES = (Kind.STOP, Kind.SUMMARY)

FEWEST_WORDS = 7  # A shorter message of a script's own says no more than that it failed.
OUTLINE_CHARACTERS = 160  # Further on, a line tends to hold request ids.

_TEST_ID = re.compile(r"(?<!\S)\S+\.py::[^\s\[]+(?:\[.*?\](?!\S))?")
_OWN_ERROR = re.compile(r"\W?(?:error|fatal)\W", re.I)
_NUMBER = re.compile(r"0x[0-9a-f]+|\d+")


def causes(step: Step) -> list[Hit]:
    """The step's specific lines, or none if they do not account for its failure."""
    hits = [hit for hit in step.hits if hit.kind in SUBJECTS + ERRORS]
    if any(_is_firm(hit) or step.is_near_the_end(hit) for hit in hits):
        return hits
    return [hit for hit in step.hits if _is_a_last_message(hit, step)]


def context(step: Step, found: list[Hit]) -> Iterator[str]:
    """Digests of all else that tells of trouble, which may be a failure that no rule knows."""
    since = next(filter(_is_firm, found), found[-1]).number - NEAR_LINES
    for hit in step.hits:
        is_hint = hit.kind is Kind.HINT and hit.number >= since
        if is_hint or hit.kind in SUMMARIES or is_interruption(hit):
            yield _outline(hit, *hit.following)
        elif hit.heading:
            yield _outline(*hit.heading, hit)
    yield from map(_outline, _surroundings(step, found))


def subjects(step: Step, found: list[Hit]) -> list[Hit]:
    """What a rule about flakes has to account for."""
    named = distinct(hit for hit in found if hit.kind in SUBJECTS)
    others = (
        hit
        for hit in step.hits
        if hit.kind is Kind.STOP or is_interruption(hit) or _is_a_last_message(hit, step)
    )
    return distinct([*(named or found[-1:]), *others])


def is_only_an_outage(step: Step) -> bool:
    """An outage excuses nothing if something else had failed, or the step went on after it."""
    telling = [hit for hit in step.hits if hit.kind is not Kind.GENERIC]
    if any(hit.kind not in (Kind.INFRASTRUCTURE, Kind.HINT) for hit in telling):
        return False
    last = telling[-1]
    went_on = any(hit.number > last.number for hit in words(step.ending))
    return last.kind is Kind.INFRASTRUCTURE and not went_on


def is_interruption(hit: Hit) -> bool:
    return hit.kind is Kind.GENERIC and bool(re.match(INTERRUPTION, hit.text))


def distinct(hits: Iterable[Hit]) -> list[Hit]:
    """Each message once. pytest names a test twice, and the later line has the error."""
    latest: dict[tuple[str, ...], Hit] = {}
    for hit in hits:
        test = _TEST_ID.search(hit.text) if hit.kind is Kind.TEST else None
        latest[(test[0],) if test else (hit.text, *(line.text for line in hit.following))] = hit
    return list(latest.values())


def words(lines: Iterable[Hit]) -> list[Hit]:
    """The lines that say something."""
    return [hit for hit in lines if hit.kind > Kind.FRAME and re.search(r"\w", hit.text)]


def _is_firm(hit: Hit) -> bool:
    """Whether the line by itself tells one failure from another."""
    return hit.kind in SUBJECTS and not hit.rule.vague


def _is_a_last_message(hit: Hit, step: Step) -> bool:
    """Whether a script or an action that no rule knows gave up with a whole sentence."""
    distance = step.end - hit.number
    is_error = distance == 0 or (distance <= CONTEXT_LINES and bool(_OWN_ERROR.match(hit.text)))
    is_sentence = hit.kind is Kind.HINT and len(hit.text.split()) >= FEWEST_WORDS
    return step.marked and is_error and is_sentence


def _surroundings(step: Step, found: list[Hit]) -> list[Hit]:
    """The part of the step's ending that has to agree too, since its causes leave doubt."""
    near = [*filter(step.is_near_the_end, found)]
    # The reason for a vague line may precede it, and an exception may have been survived.
    starts = [hit.number - CONTEXT_LINES for hit in near if hit.rule.vague]
    if not any(map(_is_firm, found)):
        starts += [0 if hit.kind is Kind.HINT else hit.number for hit in near]
    since = min(starts, default=step.end)
    return [hit for hit in step.ending if hit.number >= since and hit.kind >= Kind.FRAME]


def _outline(*lines: Hit) -> str:
    """Counts and line numbers vary with shards and with harmless edits."""
    texts = (_NUMBER.sub("#", steady(line.text))[:OUTLINE_CHARACTERS] for line in lines)
    return fingerprint("\n".join(("outline", *texts)))
