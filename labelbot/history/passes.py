"""The passes that decide what is new in a release, in their order.

Each takes the history and what the passes before it found, changes neither, and returns findings.
"""

from collections.abc import Iterator

from labelbot.history.cancel_reverts import cancel_inverse_commits, cancel_reverts
from labelbot.history.copies import Copy, find_copies
from labelbot.history.findings import Finding, Findings, History
from labelbot.history.landing import LONGEST_TITLE, Landing, with_parts
from labelbot.model.change import Status


def judge(history: History) -> Findings:
    findings = Findings()
    for find in (
        empty_merges,
        reverts_in_old,
        already_released,
        emptied_pulls,
        reverts,
        cancel_inverse_commits,
        emptied_pulls,
        originals,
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
    return cancel_reverts(history.old_trunk, known) + cancel_reverts(history.old_branch, known)


def already_released(history: History, known: Findings) -> Iterator[Finding]:
    """Leave out the landings, and the commits of PRs, of which OLD holds a copy."""
    merged = [each for each in history.landings if each.commit.sha not in history.mainline]
    copies: dict[Landing, Copy] = {}
    for ours, theirs in (history.landings, history.old_branch), (merged, history.old_trunk):
        copies |= find_copies(known.new(with_parts(ours)), with_parts(known.new(theirs)), known)
    for landing, (copy, how, _) in copies.items():
        evidence = f"{history.old} holds {copy.name}, which has {how}."
        reason = f"shipped in {history.old} as {copy.name}"
        yield Finding(landing, evidence, Status.ALREADY_RELEASED, reason, shipped_as=(copy,))


def emptied_pulls(history: History, known: Findings) -> Iterator[Finding]:
    """Give a PR none of whose commits is new the status of the first."""
    for landing in history.landings:
        if landing.parts and known.is_new(landing) and not known.new(landing.parts):
            yield Finding(landing, "None of its commits is new.", *known.status(landing.parts[0]))


def reverts(history: History, known: Findings) -> list[Finding]:
    """Cancel the changes of the range against their reverts, and link relands to them."""
    return cancel_reverts(history.landings, known)


def originals(history: History, known: Findings) -> Iterator[Finding]:
    """Link each backport to its original: in the range, or else on the default branch."""
    new = known.new(history.landings)
    merged = [each for each in new if each.commit.sha not in history.mainline]
    mainline = [each for each in new if each.commit.sha in history.mainline]
    shas = [each.commit.sha for each in history.landings]
    picks = history.landings[shas.index(history.cut) + 1 if history.cut in shas else 0 :]
    trunk = known.new(history.trunk)
    copies = find_copies(known.new(picks), trunk, known) | find_copies(merged, mainline, known)
    by_number = {each.number: each for each in (*trunk, *mainline)}
    for landing, (copy, how, _) in copies.items():
        named = tuple(by_number[number] for number in landing.others if number in by_number)
        if landing.backport and len(named) > 1:
            yield Finding(landing, "It backports several PRs.", originals=named)
        elif len(landing.carried()) < 2 and not known.originals(landing):
            yield Finding(landing, f"It copies {copy.name}, which has {how}.", originals=(copy,))


def warnings(history: History, known: Findings) -> Iterator[Finding]:
    """Point out what the statuses cannot show."""
    matched = {copy for finding in known.all() for copy in finding.shipped_as}
    for landing in known.new(history.old_branch):
        if known.only_reverts(landing) and matched.isdisjoint((landing, *landing.parts)):
            warning = (
                f"only {history.old} has {landing.name}, {landing.title!r}. What it took out "
                "is back in this release, though no commit of the range says so."
            )
            yield Finding(landing, warning=warning)
    for landing in (each for each in history.landings if len(each.title) > LONGEST_TITLE):
        warning = f"only {LONGEST_TITLE:,} characters of the title of {landing.name} were read."
        yield Finding(landing, warning=warning)
