"""Runs rebuilt from four real threads, each of which lists its failed jobs and a line of each."""

import re
from collections import Counter

import pytest

from tests.ci.stage import CANCELED, EXIT, failing, fill, log

HEADINGS = {"NEW FAILURES": "new", "FLAKY": "flaky", "BROKEN TRUNK": "trunk"}


def read_thread(path):
    """Yield (the thread's verdict, workflow, job, quoted line) for each job that it lists."""
    parts = re.split(rf"^({'|'.join(HEADINGS)}) - .*", path.read_text(), flags=re.M)
    for heading, text in zip(parts[1::2], parts[2::2], strict=True):
        for title, line in re.findall(r"^• (.*?) \(gh\).*(?:\n  (.*))?", text, re.M):
            yield HEADINGS[heading], *title.split(" / ", 1), line


def log_with(line):
    if line == CANCELED:
        return log(end=CANCELED)
    return log() if not line or line in EXIT else log(line)


def rebuild(ci, path, instead_of_cancellation=None):
    """Trunk fails where the thread says so, and had a retry where the thread saw a like failure."""
    jobs = list(read_thread(path))
    workflows = {workflow: [job for job in jobs if job[1] == workflow] for _, workflow, *_ in jobs}

    def text(line):
        return (
            instead_of_cancellation
            if instead_of_cancellation and line == CANCELED
            else log_with(line)
        )

    for verdict, workflow, name, line in jobs:
        if verdict == "flaky" and line:
            run = ci.land({name: text(line)}, workflow=workflow)
            run.jobs[name].conclusion = "failure"
            run.rerun().jobs[name].finish()
            run.finish()
    ci.land()
    pull = ci.pull(fork=True)
    for workflow, own in workflows.items():
        there = {name: text(line) if v == "trunk" else "success" for v, _, name, line in own}
        fill(ci.repo.start_run(workflow), there)
        fill(pull.start_run(workflow), {name: text(line) for _, _, name, line in own})
    return ci.summary(pull), [f"{workflow} / {name}" for _, workflow, name, _ in jobs]


@pytest.mark.parametrize(
    ("thread", "jobs", "most_excerpts"),
    [
        ("ao-1659", 25, 5),
        ("executorch-14574", 7, 4),
        ("pytorch-107964", 60, 1),
        ("pytorch-125965", 21, 7),
    ],
)
def test_every_failed_job_is_shown_once_and_grouped(ci, shared, thread, jobs, most_excerpts):
    summary, titles = rebuild(ci, shared / "threads" / f"{thread}.txt")

    assert len(titles) == jobs
    assert Counter(name for names in summary.sections.values() for name in names) == Counter(titles)
    assert summary.count("```text") <= most_excerpts
    assert summary.count("Process completed with exit code") <= 1


def test_torchaos_broken_trunk_job_is_the_only_one_cleared(ci, shared):
    summary, _ = rebuild(ci, shared / "threads" / "ao-1659.txt")

    assert summary.headline == "❌ 24 new failures, 1 unrelated failure"
    assert summary.sections["Broken trunk"] == ["Build M1 Wheels / generate-matrix / generate"]


def test_executorchs_two_cancellations_are_described_and_not_cleared(ci, shared):
    summary, _ = rebuild(ci, shared / "threads" / "executorch-14574.txt")

    assert summary.headline == "❌ 5 new failures, 2 cancelled"
    assert summary.count("also cancelled on the merge base") == 1


def test_given_a_specific_line_we_agree_with_executorchs_thread(ci, shared):
    summary, _ = rebuild(ci, shared / "threads" / "executorch-14574.txt", failing("test_size"))

    assert summary.headline == "❌ 5 new failures, 2 unrelated failures"
    assert summary.sections["Flaky"] == ["pull / test-setup-linux-gcc / linux-job"]
    assert summary.sections["Broken trunk"] == ["pull / test-binary-size-linux-gcc / linux-job"]
