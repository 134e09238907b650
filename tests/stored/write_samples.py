"""How the samples in c27af29/ were written. This runs on that commit's code, and on no other:

    cd CHECKOUT_OF_c27af29 && LABELBOT_TEST_POSTGRES_URL=... python - FOLDER < write_samples.py

It plays a story on the fake GitHub, and saves what GitHub and both databases then hold.
"""

import contextlib
import json
import multiprocessing
import re
import sqlite3
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from labelbot.config.settings import load_settings
from labelbot.jobs import runner
from labelbot.jobs.migration import migrate_apart
from labelbot.jobs.service import Service
from labelbot.jobs.tickets import Ticket
from labelbot.jobs.worker import DBOS, Worker
from labelbot.model.errors import Forbidden
from labelbot.model.jobs import Job, JobKind
from labelbot.store.documents import Documents
from labelbot.store.tables import metadata
from labelbot.tasks.upkeep import installation
from labelbot.web.events import jobs_for
from tests.ci.stage import failing, fill
from tests.conftest import LABELS
from tests.diffs.conftest import Api
from tests.diffs.exports import CUDA, export_again, landing_message, open_export
from tests.fake_github import FakeGitHub
from tests.harness import Bot
from tests.labels.history import past
from tests.system.by_hand import private_key, variables_for
from tests.system.databases import postgres_database, postgres_server
from tests.system.server import eventually

CONFIG = """\
ci: {enabled: true}
diffs: {minimize_notices: true}
notes: {keep_draft: true}
subscriptions: {tracking_issue: 1}
"""


def play(hub, bot):
    """Return the repository, its PRs by their part in the story, and the jobs that were made."""
    repo = hub.create_repo(labels=LABELS, files={".github/labelbot.yml": "ci: {enabled: true}"})
    repo.commit(["README.md"])
    repo.tag("v1.0.0")
    repo.open_issue(body=f"* {CUDA} @ada")
    repo.commit({".github/labelbot.yml": CONFIG})
    fill(repo.start_run("CI", at=repo.head_sha), {"test": failing("test_old"), "lint": "success"})
    repo.start_run("Docs", at=repo.head_sha).job("build", "in_progress")

    failed = repo.open_pull(title="Fail a test")
    failed.comment("@labelbot label cuda\n@labelbot note Widgets spin.\n@labelbot label nonsense")
    fill(failed.start_run(), {"test": failing("test_old")})
    fill(failed.start_run("Docs"), {"build": failing("test_docs")})
    repo.set_status(failed.head_sha, "style", "failure", "1 issue")
    failed.comment("@labelbot ci")
    failed.check.rerun()
    failed.enqueue()

    exported = open_export(repo)
    export_again(exported)
    Api(bot).report(exported, status="accepted", accepted_by=["ada"], note="Theirs.", labels=[CUDA])
    superseded, successor = repo.open_pull(by="ada", labels=[CUDA]), repo.open_pull(by="ada")
    superseded.close(by="ada")
    superseded.comment(f"Superseded by #{successor.number}", by="ada")
    superseded.comment(f"Superseded by #{successor.number}", by="maintainer")
    landed = repo.open_pull(labels=[CUDA])
    repo.commit(["spin.py"], landing_message(landed, "D200"))
    landed.close()
    repo.create_label("release notes: xpu")
    repo.delete_label("bug")

    with hub.quietly():
        for number, old in enumerate(past(24), 100):
            details = {"labels": old.labels, "files": list(old.files), "number": number}
            repo.open_pull(old.author, old.title, **details).merge()
    hub.faults.graphql_timeout(above=20)  # So that training takes several pages.
    bot.run(Job(JobKind.TRAIN, bot.ref(repo), background=True))
    hub.faults.clear()
    reminded = repo.open_pull(title=old.title, files=list(old.files))

    upkeep = installation.catch_up()
    for job in upkeep:
        upkeep += installation.perform(job, bot.app, bot.store, None) if not job.repo else []
    bot.run(*(job for job in upkeep if job.repo and job.kind is JobKind.SWEEP))

    hub.on_action = None
    waiting = repo.open_pull(title="Wait for the next release")
    waiting.comment('@labelbot label "release notes: mps"')
    repo.installation.emit("installation", "new_permissions_accepted")
    events = hub.take_deliveries()
    unheard = [job for each in events for job in jobs_for(each.event, each.payload, None)]
    pulls = {
        "failed": failed,
        "exported": exported,
        "superseded": superseded,
        "successor": successor,
        "landed": landed,
        "reminded": reminded,
        "waiting": waiting,
    }
    return repo, pulls, [*bot.done, *upkeep, *unheard]


def describe(pull):
    def written(texts):
        return [{"id": each.id, "by": each.author, "body": each.body} for each in texts]

    check = pull.check and {
        "name": pull.check.name,
        "external_id": pull.check.external_id,
        "conclusion": pull.check.conclusion,
        "actions": pull.check.actions,
        "output": {"title": pull.check.title, "summary": pull.check.summary},
    }
    return {
        "number": pull.number,
        "by": pull.author,
        "title": pull.title,
        "body": pull.body,
        "state": pull.state,
        "labels": sorted(pull.labels),
        "head_sha": pull.head_sha,
        "comments": written(pull.comments),
        "reviews": written(pull.reviews),
        "check": check,
    }


def fill_database(url, hub, bot, jobs):
    """Copy the story's tables, and store each job as set aside, as queued and as delayed."""

    def refuse(*_):
        raise Forbidden("Resource not accessible by integration")

    variables = variables_for(hub) | {"DATABASE_URL": url, "LABELBOT_SWEEP_INTERVAL": "0"}
    settings = load_settings(variables, private_key)
    migrate_apart(settings.database_url)
    service = Service(settings)
    runner.Runner._attempt, runner.next_try = refuse, lambda *_: None
    service.submit([Ticket(replace(job, delay=0), turn=1) for job in jobs])
    Worker(service).start()
    eventually(lambda: len(service.queue.set_aside()) == len(jobs))
    DBOS.destroy()
    service.submit([Ticket(replace(job, delay=0)) for job in jobs])
    service.submit([Ticket(job).later(60, outages=1) for job in jobs])
    for table in metadata.tables.values():
        for row in bot.store.database.rows(table.select()):
            service.store.database.execute(table.insert().values(row._asdict()))


def fill_apart(*arguments):
    child = multiprocessing.get_context("fork").Process(target=fill_database, args=arguments)
    child.start()
    child.join()
    assert child.exitcode == 0


def main(folder, scratch, hub):
    bot, puts, put = Bot(hub), {}, Documents.put

    def remember(documents, *arguments):
        puts[arguments[:3]] = arguments
        put(documents, *arguments)

    Documents.put = remember
    repo, pulls, jobs = play(hub, bot)
    for key, arguments in list(puts.items()):  # Put back those that last only a moment.
        if bot.store.documents.get(*key) is None:
            put(bot.store.documents, *arguments)
    jobs = list({(j.kind, bool(j.repo), j.args.get("of"), *j.args): j for j in jobs}.values())
    assert not (missing := set(JobKind) - {job.kind for job in jobs}), missing

    github = {"id": repo.id, "installation": repo.installation.id, "config": CONFIG}
    github["queue_commit"] = next(j.args["sha"] for j in jobs if j.kind is JobKind.MERGE_GROUP)
    github["pulls"] = {part: describe(pull) for part, pull in pulls.items()}
    (folder / "github.json").write_text(json.dumps(github, indent=1) + "\n")
    fill_apart(f"sqlite:///{scratch}/db", hub, bot, jobs)
    with contextlib.closing(sqlite3.connect(f"{scratch}/db")) as connection:
        (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n")
    with postgres_database(postgres_server()) as url:
        fill_apart(url, hub, bot, jobs)
        dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", url], text=True)
    (folder / "postgresql.sql").write_text(re.sub(r"(?m)^(--|\\|SET ).*\n|^\n", "", dump))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, FakeGitHub() as hub:
        main(Path(sys.argv[1]), scratch, hub)
