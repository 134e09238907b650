"""`labelbot serve`: the App's web server, with the queue's workers inside."""

import click


@click.command("serve")
def command() -> None:
    """Run the GitHub App: receive webhooks and work through their jobs.

    Settings come from the environment and from ./.env, which `labelbot setup` writes. With no
    DATABASE_URL, everything is kept in ./labelbot.sqlite3.

    Example: PORT=8000 labelbot serve
    """
    from labelbot.jobs.logs import configure_logs
    from labelbot.jobs.migration import migrate_apart
    from labelbot.jobs.service import read_settings
    from labelbot.web.server import Server, listen

    settings = read_settings()
    configure_logs(settings.log_level, settings.secrets)
    listener = listen(settings)
    migrate_apart(settings.database_url)
    Server(settings, listener).run()
