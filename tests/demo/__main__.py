from tempfile import TemporaryDirectory

import click
from rich.console import Console

from tests.demo import backlog, release
from tests.demo.story import Story
from tests.fake_github import FakeGitHub
from tests.system.server import Server


@click.command()
@click.option(
    "--save", type=click.Path(resolve_path=True), help="Stop at the notes, and keep them."
)
def main(save):
    """Run `labelbot serve` against a fake GitHub, and show what people would see."""
    console = Console(highlight=False)
    console.width = min(console.width, 100)
    with TemporaryDirectory() as folder, FakeGitHub() as hub, Server.for_hub(folder, hub) as server:
        console.print(f"`labelbot serve` is at {server.url}, and a fake GitHub at {hub.url}.")
        story = Story(hub, server, console)
        story.tell()
        if save:
            with hub.quietly():
                backlog.merge_all(story.repo)
            story.notes("--format", "json", "-o", save)
        else:
            release.tell(story)


main()
