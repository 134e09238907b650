"""The wording and layout of the CI summary."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from textwrap import indent

from labelbot.ci.masking import quotable
from labelbot.ci.signatures import steady
from labelbot.config.ci import PLACEHOLDER, CiConfig
from labelbot.model.ci import CiVerdict, Excerpt, Finding, Outcome, Results
from labelbot.model.github import Pull
from labelbot.text.counts import counted
from labelbot.text.markdown import clip, code, escape, fenced, link

MOST_BYTES = 65_000
OPEN_JOBS = 3
OPEN_ENTRIES = 8
# When the comment is too long, it first lists fewer jobs for each reason.
_JOBS_PER_ENTRY = (400, 20, OPEN_JOBS)

_TITLES = {
    CiVerdict.NEW: "New failures",
    CiVerdict.UNKNOWN: "Failures of unknown origin",
    CiVerdict.CANCELLED: "Cancelled",
    CiVerdict.BROKEN_TRUNK: "Broken trunk",
    CiVerdict.FLAKY: "Flaky",
    CiVerdict.UNSTABLE: "Unstable",
}
_ADVICE = {
    CiVerdict.NEW: "",
    CiVerdict.UNKNOWN: "Trunk neither blames nor clears your change, so please take a look.",
    CiVerdict.CANCELLED: "Re-run to get a result.",
    CiVerdict.BROKEN_TRUNK: "Trunk fails in the same way. Rebase onto {} once it is fixed there.",
    CiVerdict.FLAKY: "Your change is unlikely to be the cause, and a re-run should pass.",
    CiVerdict.UNSTABLE: "This repository expects unstable jobs to fail at times.",
}
_FOR_THE_AUTHOR = (CiVerdict.NEW, CiVerdict.UNKNOWN)
# The runner's checkout directory, which would push the message out of sight.
_WORKSPACE = re.compile(
    r"(?<![\w/\\.:-])(?:[A-Z]:)?[\w/\\.-]{0,40}[/\\](?:__w|_?work|a)"
    r"[/\\]([\w.-]+)[/\\]\1[/\\]"
)
# Some bots obey `@name verb` even in code, so a word joiner keeps the name from being theirs.
_ADDRESS = re.compile(r"(?<!\w)@(?=[\w-]+(?:\[bot\])?[:,]?(?:\s|$))")

Entry = Sequence[Finding]


@dataclass(frozen=True)
class Summary:
    """All that the comment tells."""

    repository: str
    pull: Pull
    results: Results
    findings: Sequence[Finding]
    trunk: str
    merge_base: str | None
    handle: str


def render(summary: Summary, config: CiConfig, most_bytes: int = MOST_BYTES) -> str:
    """Write the comment. What does not fit is counted, and new failures are the last to go."""
    entries = _entries(summary.findings)

    def attempt(shown: int, most_jobs: int) -> str:
        parts = [
            *_opening(summary, config),
            *_sections(summary, entries[:shown], most_jobs, config),
            *_closing(summary, sum(map(len, entries[shown:]))),
        ]
        return "\n\n".join(filter(None, parts))

    for most_jobs in _JOBS_PER_ENTRY:
        if len((text := attempt(len(entries), most_jobs)).encode()) <= most_bytes:
            return text
    fitting = bisect_right(
        range(1, len(entries)), most_bytes, key=lambda n: len(attempt(n, OPEN_JOBS).encode())
    )
    return attempt(fitting, OPEN_JOBS)


def headline(summary: Summary) -> str:
    verdicts = Counter(finding.verdict for finding in summary.findings)
    outcomes = Counter(job.outcome for job in summary.results.jobs)
    new, unknown = verdicts[CiVerdict.NEW], verdicts[CiVerdict.UNKNOWN]
    unrelated = verdicts[CiVerdict.BROKEN_TRUNK] + verdicts[CiVerdict.FLAKY]
    pending, waiting = outcomes[Outcome.PENDING], outcomes[Outcome.AWAITING_APPROVAL]
    counts = [
        (new, counted(new, "new failure")),
        (unknown, f"{counted(unknown, 'failure')} of unknown origin"),
        (unrelated, counted(unrelated, "unrelated failure")),
        (verdicts[CiVerdict.UNSTABLE], f"{verdicts[CiVerdict.UNSTABLE]} unstable"),
        (verdicts[CiVerdict.CANCELLED], f"{verdicts[CiVerdict.CANCELLED]} cancelled"),
        (pending, f"{pending} pending"),
        (waiting, f"{waiting} awaiting approval"),
    ]
    parts = [text for count, text in counts if count]
    if new or unknown:
        return f"{'❌' if new else '⚠️'} {', '.join(parts)}"
    if not parts:
        passed = outcomes[Outcome.PASSED]
        return f"✅ {counted(passed, 'job')} passed" if passed else "⏳ No CI results yet"
    lead = "No new failures" if summary.findings else "No failures"
    if pending or waiting:
        return f"⏳ {lead} so far: {', '.join(parts)}"
    return f"{'⚠️' if verdicts[CiVerdict.CANCELLED] else '✅'} {lead}: {', '.join(parts)}"


def _opening(summary: Summary, config: CiConfig) -> Iterator[str]:
    pull, results = summary.pull, summary.results
    home = pull.url.rpartition("/pull/")[0]

    def commit(sha: str) -> str:
        return link(code(sha[:7]), f"{home}/commit/{sha}")

    yield f"### {headline(summary)}"
    base = f"merge base {commit(summary.merge_base)}" if summary.merge_base else "no merge base"
    state = f"As of {commit(pull.head_sha)}, with {base} on {code(summary.trunk)}."
    yield f"{state} {' · '.join(_links(summary, config))}".rstrip()
    if (check := results.own_check) and check.outcome is Outcome.FAILED:
        advice = link("See what to do", check.url)
        yield f"🏷️ The {code(check.name)} check: {escape(check.message.rstrip('.'))}. {advice}."
    if any(job.outcome is Outcome.AWAITING_APPROVAL for job in results.jobs):
        yield f"A maintainer has to {link('approve the waiting workflows', f'{pull.url}/checks')}."
    if results.lacking:
        rights = " and ".join(code(f"{name}: read") for name in results.lacking)
        yield f"Some results may be missing, because this App has not been granted {rights}."


def _links(summary: Summary, config: CiConfig) -> Iterator[str]:
    owner, _, repo = summary.repository.partition("/")
    values = {"owner": owner, "repo": repo, "number": summary.pull.number}
    values["sha"] = summary.pull.head_sha
    for each in config.links:
        url = PLACEHOLDER.sub(lambda match: str(values[match[1]]), each.url)
        yield link(escape(clip(each.text, 100)), url[:500])


def _closing(summary: Summary, left_out: int) -> Iterator[str]:
    if left_out:
        checks = link("the checks page", f"{summary.pull.url}/checks")
        yield f"**{counted(left_out, 'more job')} did not fit here.** See {checks}."
    yield f"<sub>Updated as jobs end. To refresh it, comment `@{summary.handle} ci`.</sub>"


def _entries(findings: Sequence[Finding]) -> list[Entry]:
    """Group jobs by verdict and reason. Those that show a cause come first, the largest on top."""
    groups: dict[object, list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: (finding.job.title, finding.job.id)):
        excerpt = finding.excerpt
        reason = excerpt.reason or tuple(steady(line.text) for line in excerpt.lines)
        groups.setdefault((finding.verdict, reason), []).append(finding)
    order = list(CiVerdict)
    return sorted(
        groups.values(),
        key=lambda group: (order.index(group[0].verdict), not group[0].excerpt.reason, -len(group)),
    )


def _sections(
    summary: Summary, entries: Sequence[Entry], most_jobs: int, config: CiConfig
) -> Iterator[str]:
    has_work = any(finding.verdict in _FOR_THE_AUTHOR for finding in summary.findings)
    for verdict, group in groupby(entries, key=lambda entry: entry[0].verdict):
        count = sum(finding.verdict is verdict for finding in summary.findings)
        texts = [_entry(entry, most_jobs) for entry in group]
        if len(texts) > OPEN_ENTRIES + 1:
            rest = texts[OPEN_ENTRIES:]
            texts[OPEN_ENTRIES:] = [_fold(f"{len(rest)} more reasons", "\n\n".join(rest))]
        advice = _ADVICE[verdict].format(code(config.rebase_onto or summary.trunk))
        yield _fold(
            f"<b>{_TITLES[verdict]} ({count})</b>",
            "\n\n".join(filter(None, [advice, *texts])),
            opened=verdict in _FOR_THE_AUTHOR or not has_work,
        )


def _entry(entry: Entry, most_jobs: int) -> str:
    """One bullet: a job and its excerpt, or the excerpt of the first of several, and their list."""
    excerpt = entry[0].excerpt
    if len(entry) == 1:
        return _bullet(_job(entry[0]), _quoted(excerpt))
    jobs = [f"- {_job(finding)}" for finding in entry[:most_jobs]]
    if len(entry) > most_jobs:
        jobs.append(f"- and {len(entry) - most_jobs} more")
    shown = len(jobs) if len(jobs) <= OPEN_JOBS + 1 else OPEN_JOBS
    rest = "\n".join(jobs[shown:])
    alike = "for the same reason" if excerpt.reason else "with no recognised cause"
    return _bullet(
        f"**{len(entry)} jobs** {alike}",
        _quoted(excerpt),
        "\n".join(jobs[:shown]),
        rest and _fold(f"{len(entry) - shown} more jobs", rest),
    )


def _quoted(excerpt: Excerpt) -> str:
    lines = (
        f"{f'{line.number}:' if line.number else '>'} {_WORKSPACE.sub('', line.text)}"
        for line in excerpt.lines
    )
    return fenced(_disarmed("\n".join(lines)), "text") if excerpt.lines else ""


def _job(finding: Finding) -> str:
    name = link(code(_disarmed(quotable(finding.job.title))), finding.job.url)
    return f"{name} · {link(finding.evidence, finding.evidence_url)}" if finding.evidence else name


def _disarmed(text: str) -> str:
    return _ADDRESS.sub("@\u2060", text)


def _fold(summary: str, body: str, opened: bool = False) -> str:
    return (
        f"<details{' open' if opened else ''}><summary>{summary}</summary>\n\n{body}\n\n</details>"
    )


def _bullet(first: str, *blocks: str) -> str:
    return "\n\n".join([f"- {first}", *(indent(block, "  ") for block in blocks if block)])
