"""The passes that decide what is new in a release, in their order.

Each takes the history and what the passes before it found, changes neither, and returns findings.
"""

from collections.abc import Iterator, Sequence

from labelbot.history.cancel_reverts import cancel_inverse_commits, cancel_reverts
from labelbot.history.compare import appends_another_pull
from labelbot.history.copies import By, Copy, find_copies
from labelbot.history.findings import Finding, Findings, History
from labelbot.history.landing import LONGEST_TITLE, Landing, with_parts
from labelbot.history.originals import originals_in_range, originals_of_old, originals_on_trunk
from labelbot.model.change import Status


def judge(history: History) -> Findings:
    findings = Findings()
    for find in (
        empty_merges,
        originals_of_old,
        reverts_in_old,
        already_released,
        emptied_pulls,
        originals_in_range,
        originals_on_trunk,
        reverts,
        cancel_inverse_commits,
        emptied_pulls,
        warnings,
    ):
        findings = findings.plus(find(history, findings))
    return findings


def empty_merges(history: History, known: Findings) -> Iterator[Finding]:
    """Leave out the merges that bring nothing, such as that of the last release's branch."""
    for landing in (*history.landings, *history.old_branch, *history.old_trunk, *history.trunk):
        if landing.is_empty_merge:
            evidence = "This merge brings no commit of the range."
            reason = "merges only commits that were there before"
            yield Finding(landing, evidence, Status.ALREADY_RELEASED, reason)


def reverts_in_old(history: History, known: Findings) -> list[Finding]:
    """Cancel what OLD took back, since that did not ship."""
    sides = history.old_trunk, history.old_branch
    return [finding for side in sides for finding in cancel_reverts(side, known, {})]


def already_released(history: History, known: Findings) -> Iterator[Finding]:
    """Leave out the landings, and the commits of PRs, of which OLD holds a copy."""
    merged = [each for each in history.landings if each.commit.sha not in history.mainline]
    copies: dict[Landing, Copy] = {}
    for ours, side in (history.landings, history.old_branch), (merged, history.old_trunk):
        theirs = _in_effect(side, history, known)
        copies |= find_copies(known.new(with_parts(ours)), with_parts(theirs), known)
    for landing, copy in copies.items():
        if copy.by is not By.TITLE or not appends_another_pull(copy.landing, landing):
            evidence = f"{history.old} holds {copy.landing.name}, which has {copy.how}."
            reason = f"shipped in {history.old} as {copy.landing.name}"
            yield Finding(landing, evidence, Status.ALREADY_RELEASED, reason, (copy.landing,))


def emptied_pulls(history: History, known: Findings) -> Iterator[Finding]:
    """Give a PR none of whose commits is new the status of the first."""
    for landing in history.landings:
        if landing.parts and known.is_new(landing) and not known.new(landing.parts):
            yield Finding(landing, "None of its commits is new.", *known.status(landing.parts[0]))


def reverts(history: History, known: Findings) -> list[Finding]:
    """Cancel the changes of the range against their reverts, and link relands to them."""
    return cancel_reverts(history.landings, known, history.held)


def warnings(history: History, known: Findings) -> Iterator[Finding]:
    """Point out what the statuses cannot show."""
    matched = {copy for finding in known.all() for copy in finding.shipped_as}
    for landing in _in_effect(history.old_branch, history, known):
        is_revert = known.has(landing, Status.REVERT) or known.only_reverts(
            known.first_original(landing)
        )
        is_lost = landing.commit.sha not in history.held and matched.isdisjoint(
            (landing, *landing.parts)
        )
        if is_revert and is_lost:
            warning = (
                f"only {history.old} has {landing.name}, {landing.title!r}. What it took out "
                "is back in this release, though no commit of the range says so."
            )
            yield Finding(landing, warning=warning)
    for landing in (each for each in history.landings if len(each.title) > LONGEST_TITLE):
        warning = f"only {LONGEST_TITLE:,} characters of the title of {landing.name} were read."
        yield Finding(landing, warning=warning)


def _in_effect(side: Sequence[Landing], history: History, known: Findings) -> list[Landing]:
    """Return what OLD gained and did not take back, and its lasting reverts of what NEW holds."""
    standing = {known.first_original(each) for each in known.new(side)}

    def lasts(revert: Landing) -> bool:
        held = (each for each in known.undone_by(revert) if each.commit.sha in history.held)
        return any(known.first_original(each) not in standing for each in held)

    return [e for e in side if known.is_new(e) or (known.has(e, Status.REVERT) and lasts(e))]
