"""`labelbot migrate`: a deploy's release step."""

import os

import click


@click.command("migrate")
def command() -> None:
    """Create or update the tables in DATABASE_URL.

    `serve` and `worker` do this too as they start. As a release step, it stops a bad deploy
    while the old processes still run. It reads no .env file.

    Example: DATABASE_URL=postgresql://labelbot@db/labelbot labelbot migrate
    """
    from labelbot.config.settings import database_url
    from labelbot.jobs.logs import configure_logs
    from labelbot.jobs.migration import migrate
    from labelbot.store.database import Database

    url = database_url(os.environ)
    configure_logs("warning")
    migrate(url)
    click.echo(f"The {Database.at(url).address} is up to date.")
