"""Checking what messages say of PRs against GitHub's word, and adding the PRs that they omit."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from labelbot.history.commit import Pulls
from labelbot.history.grouping import combined
from labelbot.history.landing import Landing, Reader


def is_doubtful(landing: Landing, pulls: Pulls) -> bool:
    """Whether GitHub must be asked which PR brought it.

    A PR that a bot landed is closed, not merged, and the commit's own word is all there is.
    """
    pull = pulls.get(landing.number or 0)
    agrees = pull and pull.merge_commit in (None, landing.commit.sha)
    return not agrees and not landing.is_empty_merge


def identify(
    landings: Sequence[Landing], pulls: Pulls, brought: Mapping[str, int], reader: Reader
) -> list[Landing]:
    """Return the landings with their true PRs, given the PR that `brought` each doubtful commit.

    The commits of a rebased PR become one landing, in the place of the last.
    """
    corrected = [
        _corrected(each, brought.get(each.commit.sha), pulls) if is_doubtful(each, pulls) else each
        for each in landings
    ]
    rebased, by_pull = set(brought.values()), defaultdict(list)
    for landing in corrected:
        by_pull[landing.number if landing.number in rebased else landing].append(landing)
    last = {parts[-1]: parts for parts in by_pull.values()}
    identified = []
    for landing in (each for each in corrected if each in last):
        if len(parts := last[landing]) > 1:
            whole = Landing(landing.commit, landing.title, landing.number, key=landing.key)
            landing = combined(replace(whole, brought_by=landing.brought_by), parts)
        if pull := pulls.get(landing.number or 0):
            landing = replace(reader.described(landing, pull.title, pull.body), files=pull.files)
        identified.append(landing)
    return identified


def _corrected(landing: Landing, number: int | None, pulls: Pulls) -> Landing:
    pull = pulls.get(number or 0)
    if pull and pull.merge_commit in landing.brought_by:
        number = None  # That PR merged its whole branch, and grouping has weighed that.
    stated, others, evidence = landing.number, landing.others, [*landing.evidence]
    if stated and not pulls.get(stated):
        evidence.append(f"Its message names #{stated}, which is no PR of this repository.")
        stated = None
    if number and number != stated:
        evidence.append(f"GitHub says that #{number} brought {landing.commit.sha[:10]}.")
        others += (stated,) if stated else ()
    elif stated and not number:
        evidence.append(
            f"GitHub merged #{stated} as another commit, so this was picked or rebased."
        )
    return replace(landing, number=number or stated, others=others, evidence=tuple(evidence))
