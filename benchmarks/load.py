"""Time `labelbot serve`, with its default settings, against the fake GitHub. Linux only.

Usage: python -m benchmarks.load [--database sqlite|postgresql] [--seconds N] [--rate N] [--lag]
The server, the database, the fake and the sender all share this machine. Exits with 1 if the jobs
end more than LONGEST_LAG seconds after the deliveries, or if a delivery or a check goes wrong.
"""

import argparse
import json
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from benchmarks.load_sender import raw_request, send_at_rate
from benchmarks.storm_databases import DATABASES
from tests.fake_github import FakeGitHub
from tests.system.server import Server, signed_headers

AREA = "release notes: core"
PULLS, OWNERS, QUIET_PULLS, BURST = 500, 10, 100, 50
LONGEST_LAG = 5
# A real pull_request delivery is about 25 KB, mostly addresses that we never read.
PADDING = {f"unused_{n}_url": f"https://example.invalid/repos/o/r/{n:0>30}" for n in range(240)}


def requests_for(hub: FakeGitHub) -> list[bytes]:
    people = (each for each in hub.take_deliveries() if each.payload["sender"]["login"] != hub.bot)
    return [
        raw_request(body, signed_headers(hub.webhook_secret, each.event, body))
        for each in people
        for body in [json.dumps(each.payload | PADDING).encode()]
    ]


def busy_day(hub: FakeGitHub, count: int) -> tuple[list, list[bytes]]:
    """Return PRs, and `count` deliveries of their openings, pushes, labels, edits and commands."""
    rng = random.Random(0)
    repos = [hub.create_repo(f"owner{n}/project", [AREA]) for n in range(OWNERS)]
    pulls = [repos[n % OWNERS].open_pull(by="outsider") for n in range(min(PULLS, count))]
    for turn in range(count - len(pulls)):
        pull, roll = rng.choice(pulls), rng.random()
        if roll < 0.05:
            pull.comment("@labelbot label core")
        elif roll < 0.35:
            (pull.remove_label if pull.labels else pull.add_label)(AREA)
        elif roll < 0.7:
            pull.push(message=f"Try {turn}")
        else:
            pull.edit(title=f"Change {turn}")
    requests = requests_for(hub)
    rng.shuffle(requests)
    return pulls, requests


def milliseconds(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    marks = {"p50": cuts[49], "p95": cuts[94], "p99": cuts[98], "max": max(seconds)}
    return ", ".join(f"{name} {value * 1000:.1f}" for name, value in marks.items()) + " ms"


def report_answers(answers: list[tuple[int, float]]) -> None:
    accepted = sum(status == 202 for status, _ in answers)
    times = milliseconds([seconds for _, seconds in answers])
    print(f"  acknowledged {accepted:,} of {len(answers):,}: {times}", flush=True)


def usage(pid: int) -> list[tuple[float, float]]:
    """Return the resident megabytes and CPU seconds of gunicorn's master and of each worker."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    stats = (Path(f"/proc/{each}/stat").read_text().split() for each in (pid, *children))
    page, tick = os.sysconf("SC_PAGE_SIZE"), os.sysconf("SC_CLK_TCK")
    return [(int(stat[23]) * page / 1e6, (int(stat[13]) + int(stat[14])) / tick) for stat in stats]


def baseline(count: int, rate: float) -> None:
    with FakeGitHub() as hub, socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        requests, url = busy_day(hub, count)[1], f"http://127.0.0.1:{listener.getsockname()[1]}"
        arguments = ["-m", "benchmarks.load_baseline", str(listener.fileno()), hub.webhook_secret]
        with subprocess.Popen([sys.executable, *arguments], pass_fds=[listener.fileno()]) as bare:
            try:
                send_at_rate(url, requests[:1], rate)  # Answered once it is up.
                report_answers(send_at_rate(url, requests, rate))
            finally:
                bare.terminate()


def quiet(hub: FakeGitHub, server: Server) -> None:
    repo, concluded, seconds = hub.create_repo("quiet/project", [AREA]), threading.Event(), []
    hub.faults.after("POST */check-runs", concluded.set, times=None)
    for _ in range(QUIET_PULLS):
        repo.open_pull(by="outsider")
        [opened] = (each for each in hub.take_deliveries() if each.action == "opened")
        concluded.clear()
        started = time.monotonic()
        server.deliver(opened.event, opened.payload | PADDING)
        assert concluded.wait(30), server.log()[-3000:]
        seconds.append(time.monotonic() - started)
        time.sleep(0.1)
    hub.faults.clear()
    server.settle()
    print(f"  delivery to concluded check, {QUIET_PULLS} new PRs: {milliseconds(seconds)}")


def burst(hub: FakeGitHub, server: Server) -> None:
    repo, counts = hub.create_repo("burst/project", [AREA]), {}
    for rate in (1000, 100, 25):
        with hub.quietly():
            pull = repo.open_pull(labels=[AREA])
        for turn in range(BURST):
            pull.edit(title=f"Change {turn}")
        hub.requests.clear()
        send_at_rate(server.url, requests_for(hub), rate)
        server.settle()
        counts[rate] = sum(each.path.endswith(f"/pulls/{pull.number}") for each in hub.reads)
    told = ", ".join(f"{count} at {rate}/s" for rate, count in counts.items())
    print(f"  reconciles for {BURST} events on one PR: {told}")


def sustained(hub: FakeGitHub, server: Server, count: int, rate: float) -> bool:
    pulls, requests = busy_day(hub, count)
    pid, memory = server.web.popen.pid, []
    before, jobs_before = usage(pid), server.metric("labelbot_jobs_total")
    with ThreadPoolExecutor(1) as pool:
        sending = pool.submit(send_at_rate, server.url, requests, rate)
        while not sending.done():
            wait([sending], timeout=1)
            memory.append(max(megabytes for megabytes, _ in usage(pid)))
            hub.requests.clear()
    report_answers(sending.result())
    ended = time.monotonic()
    server.settle(("ready", "running"), timeout=600)
    drained = time.monotonic() - ended
    server.settle(timeout=600)
    verdicts = ((pull.checks, "success" if pull.labels else "failure") for pull in pulls)
    right = sum([check.conclusion for check in checks] == [wanted] for checks, wanted in verdicts)
    _, *hands, answering = (now[1] - then[1] for now, then in zip(usage(pid), before, strict=True))
    working = sum(hands)
    jobs = server.metric("labelbot_jobs_total") - jobs_before
    quarters = ", ".join(f"{memory[len(memory) * n // 4 - 1]:.0f}" for n in (1, 2, 3, 4))
    print(f"  backlog gone {drained:.1f} s later; {right} of {len(pulls)} checks right")
    print(f"  largest process after each quarter: {quarters} MB")
    print(f"  CPU to answer a delivery: {answering / count * 1000:.1f} ms")
    print(f"  CPU for each of {jobs:,.0f} jobs: {working / jobs * 1000:.1f} ms", flush=True)
    all_accepted = all(status == 202 for status, _ in sending.result())
    return drained <= LONGEST_LAG and right == len(pulls) and all_accepted


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES, action="append")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--rate", type=int, default=100)
    parser.add_argument("--lag", action="store_true", help="Run only the sustained load.")
    options = parser.parse_args()
    count = options.seconds * options.rate
    kept_up = True
    if not options.lag:
        print("bare Flask")
        baseline(count, options.rate)
    for name in options.database or DATABASES:
        print(name)
        with (
            DATABASES[name]() as (url, _),
            FakeGitHub() as hub,
            tempfile.TemporaryDirectory() as folder,
            Server.for_hub(folder, hub, DATABASE_URL=url) as server,
        ):
            hub.rate_limit = 10**6
            if not options.lag:
                quiet(hub, server)
                burst(hub, server)
            kept_up &= sustained(hub, server, count, options.rate)
    return 0 if kept_up else 1


if __name__ == "__main__":
    sys.exit(main())
