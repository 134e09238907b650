"""`labelbot worker`: more hands for the queue, with no web server."""

import signal

import click


@click.command("worker")
def command() -> None:
    """Work through queued jobs, beside `labelbot serve`.

    It takes the same settings as the server. On another machine, DATABASE_URL must name the same
    PostgreSQL database.

    Example: DATABASE_URL=postgresql://labelbot@db/labelbot labelbot worker
    """
    from labelbot.jobs.logs import configure_logs
    from labelbot.jobs.migration import migrate_apart
    from labelbot.jobs.service import Service, read_settings
    from labelbot.jobs.worker import Worker

    settings = read_settings()
    configure_logs(settings.log_level, settings.secrets)
    migrate_apart(settings.database_url)
    # Blocked before any thread starts, so that only the wait below receives them.
    endings = {signal.SIGTERM, signal.SIGINT}
    signal.pthread_sigmask(signal.SIG_BLOCK, endings)
    worker = Worker(Service(settings))
    worker.start()
    signal.sigwait(endings)
    worker.stop_and_exit()
