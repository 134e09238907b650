"""Checking what messages say of PRs against GitHub, and finding the PRs that they leave out."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from labelbot.history.commit import Pull
from labelbot.history.grouping import join
from labelbot.history.landing import Landing, Reader

if TYPE_CHECKING:
    from labelbot.github.history_pulls import PullReader


def identify(landings: Sequence[Landing], pulls: "PullReader", reader: Reader) -> list[Landing]:
    """Return the landings with their true PRs. The commits of a rebased PR become one."""
    pulls.read(landing.number for landing in landings)
    doubtful = [each for each in landings if each.live and _is_doubtful(each, pulls.known)]
    associated = pulls.associated([each.commit.sha for each in doubtful])
    pulls.read(associated.values())
    for landing in doubtful:
        _correct(landing, associated.get(landing.commit.sha), pulls.known)
    by_pull: dict[int, list[Landing]] = defaultdict(list)
    for landing in landings:
        if landing.number:
            by_pull[landing.number].append(landing)
    joined = join(landings, (by_pull[number] for number in set(associated.values())))
    for landing in joined:
        if pull := pulls.known.get(landing.number or 0):
            reader.describe(landing, pull.title, pull.body)
    return joined


def _is_doubtful(landing: Landing, known: dict[int, Pull | None]) -> bool:
    """A PR that a bot landed is closed, not merged, and the commit's own word is all there is."""
    pull = known.get(landing.number or 0)
    return not pull or pull.merge_commit not in (None, landing.commit.sha)


def _correct(landing: Landing, number: int | None, known: dict[int, Pull | None]) -> None:
    stated = landing.number
    if stated and not known.get(stated):
        landing.note(f"Its message names #{stated}, which is no PR of this repository.")
        landing.number = stated = None
    if number and number != stated:
        landing.note(f"GitHub says that #{number} brought {landing.commit.sha[:10]}.")
        landing.number = number
        landing.others += (stated,) if stated else ()
    elif stated and not number:
        landing.note(f"GitHub merged #{stated} as another commit, so this was picked or rebased.")
