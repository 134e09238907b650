"""`labelbot setup`: creating the GitHub App, and saving its credentials."""

import re
from urllib.parse import urlsplit

import click

from labelbot.cli.loopback import listen, page_options, show

_LOCAL_HOSTS = re.compile(r"localhost|127\.[0-9.]+|0\.0\.0\.0|::1")


def _webhook_url(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    try:
        parts = urlsplit(value.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("https", "http") or not parts.hostname:
        raise click.BadParameter("must be an address such as https://labelbot.example.org.")
    if _LOCAL_HOSTS.fullmatch(parts.hostname):
        raise click.BadParameter("must be an address that GitHub can reach, such as a tunnel's.")
    return (parts if parts.path.strip("/") else parts._replace(path="/webhook")).geturl()


def _login(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(r"@?[\w-]+", value, re.ASCII):
        raise click.BadParameter("must be an organisation's login, such as pytorch.")
    return value and value.removeprefix("@")


@click.command("setup")
@click.option(
    "--url",
    metavar="URL",
    callback=_webhook_url,
    help="Where GitHub reaches `labelbot serve`. /webhook is added to an address with no path. "
    "Without it, the App's webhook is off until you set one.",
)
@click.option(
    "--org",
    metavar="ORG",
    callback=_login,
    help="The organisation to own the App. By default, you.",
)
@click.option("--name", metavar="NAME", help="The App's name, which GitHub lets you change.")
@click.option("--public", is_flag=True, help="Let other accounts install the App.")
@click.option(
    "--drafts",
    is_flag=True,
    help="Ask for write access to contents, which `notes.keep_draft` needs.",
)
@page_options
def command(
    url: str | None,
    org: str | None,
    name: str | None,
    public: bool,
    drafts: bool,
    port: int,
    no_browser: bool,
) -> None:
    """Create the GitHub App in your browser, and save its credentials in ./.env.

    An existing .env is never replaced. For Enterprise Server, set GITHUB_API_URL first.

    Example: labelbot setup --org octo --url https://labelbot.example.org
    """
    from labelbot.cli.access import user_client
    from labelbot.config.env_file import require_room
    from labelbot.github.manifest import Manifest
    from labelbot.web.setup_page import SetupPage

    require_room()
    manifest = Manifest(user_client().api_url, org, name, url, public, drafts)
    with listen(port) as listener:
        page = SetupPage(manifest, listener)
        click.echo("Open this page to create the App. Press Ctrl+C to give up.", err=True)
        show(page.url, no_browser)
        steps = page.serve()
    click.echo("\n".join(steps), err=True)
