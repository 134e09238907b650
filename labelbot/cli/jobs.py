"""`labelbot jobs`: the jobs that were set aside, and trying them again."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

import click

from labelbot.model.errors import UsageError
from labelbot.text.counts import counted

if TYPE_CHECKING:
    from labelbot.jobs.queue import Queue, SetAside

_ids = click.argument("ids", nargs=-1, metavar="[ID]...")
_everything = click.option("--all", "everything", is_flag=True, help="Every job that is set aside.")


@click.group("jobs", invoke_without_command=True)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@click.pass_context
def command(context: click.Context, form: str) -> None:
    """List the jobs that kept failing and were set aside, each with its error.

    The database is the server's: DATABASE_URL, from the environment or ./.env.

    Example: labelbot jobs retry --all
    """
    from labelbot.jobs.backlog import STATES

    if context.invoked_subcommand:
        return
    with _queue() as queue:
        failed = list(map(_describe, queue.set_aside()))
        counts = dict.fromkeys(STATES, 0)
        for depth in queue.backlog.depths():
            counts[depth.state] += depth.count
    if form == "json":
        click.echo(json.dumps({"schema": 1, "counts": counts, "set_aside": failed}, indent=2))
        return
    for job in failed:
        place = (job["repository"] or "the App") + (f"#{job['number']}" if job["number"] else "")
        click.echo(f"{job['id']}  {job['at']}  {job['kind']}  {place}\n    {job['error']}")
    click.echo(", ".join(f"{n} {state.replace('_', ' ')}" for state, n in counts.items()) + ".")
    if failed:
        click.echo("Once the cause is mended: labelbot jobs retry --all")


@command.command()
@_ids
@_everything
def retry(ids: tuple[str, ...], everything: bool) -> None:
    """Put jobs back in the queue.

    Example: labelbot jobs retry 3f9a61c0
    """
    with _queue() as queue:
        chosen = _choose(queue, ids, everything)
        queue.put([each.ticket.afresh() for each in chosen])
        queue.delete([each.id for each in chosen])
    click.echo(f"Queued {counted(len(chosen), 'job')} again.")


@command.command()
@_ids
@_everything
def drop(ids: tuple[str, ...], everything: bool) -> None:
    """Delete jobs without running them.

    Example: labelbot jobs drop 3f9a61c0
    """
    with _queue() as queue:
        chosen = _choose(queue, ids, everything)
        queue.delete([each.id for each in chosen])
    click.echo(f"Dropped {counted(len(chosen), 'job')}.")


@contextmanager
def _queue() -> Iterator["Queue"]:
    from labelbot.config.settings import database_url, environment
    from labelbot.jobs.logs import configure_logs
    from labelbot.jobs.queue import open_queue

    configure_logs("warning")
    with open_queue(database_url(environment())) as queue:
        if (file := queue.database.file) and not file.exists():
            raise UsageError(f"There is no {file}. Go to the server's folder, or set DATABASE_URL.")
        yield queue


def _choose(queue: "Queue", ids: tuple[str, ...], everything: bool) -> list["SetAside"]:
    if bool(ids) == everything:
        raise UsageError("Give either the ids that `labelbot jobs` prints, or --all.")
    failed = queue.set_aside()
    if unknown := sorted(set(ids) - {each.name for each in failed}):
        raise UsageError(f"No job is set aside as {', '.join(unknown)}. Nothing was changed.")
    return [each for each in failed if everything or each.name in ids]


def _describe(failed: "SetAside") -> dict[str, Any]:
    job = failed.ticket.job
    return {
        "id": failed.name,
        "at": f"{datetime.fromtimestamp(failed.at, UTC):%Y-%m-%dT%H:%M:%SZ}",
        "kind": job.kind,
        "repository": job.repo.full_name if job.repo else None,
        "number": job.number or None,
        "delivery": failed.ticket.delivery,
        "error": failed.error,
    }
