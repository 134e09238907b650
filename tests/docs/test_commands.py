"""Every labelbot command in a shell block is parsed, and run unless it needs the outside world."""

import re
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.jobs.migration import migrate
from tests.docs import pages, stage

BLOCKS = [block for block in pages.blocks("sh", "bash") if any(pages.commands(block.text))]
NOT_RUN = {"serve", "worker", "desk", "setup", "run"}  # They wait for someone, or for an event.
_REPOSITORY = re.compile(r"OWNER/(REPO|NAME)|pytorch/executorch")
# Paths outside the stage, the shell's variables, standard input, and the id of a failed job.
_OUTSIDE = re.compile(r"^(/|~|\.\./)|\$|^-$|^[0-9a-f]{8}$")


def parse(args):
    """Raise for a stale command, flag or value. Return whether the files that it reads are here."""
    command, ctx = main, None
    try:
        while isinstance(command, click.Group) and args and not args[0].startswith("-"):
            ctx = click.Context(command, ctx)
            _, command, args = command.resolve_command(ctx, args)
        command.make_context(command.name, list(args), ctx).close()
    except click.exceptions.Exit:
        pass
    except click.BadParameter as error:
        is_file = isinstance(error.param.type, click.Path | click.File)
        if isinstance(error, click.MissingParameter) or not is_file:
            raise
        return False
    return True


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    commits = stage.make_clone(folder)
    migrate(f"sqlite:///{folder}/labelbot.sqlite3")
    return folder, commits


@pytest.fixture
def variables(hub, template, tmp_path, monkeypatch):
    folder, commits = template
    monkeypatch.chdir(shutil.copytree(folder, tmp_path / "widgets"))
    stage.publish(hub, folder, commits)
    return {
        "GITHUB_API_URL": hub.url,
        "GH_TOKEN": hub.user_token(),
        "LABELBOT_APP_ID": str(hub.app_id),
        "LABELBOT_PRIVATE_KEY": hub.private_key,
        "LABELBOT_WEBHOOK_SECRET": hub.webhook_secret,
    }


@pytest.mark.parametrize("block", BLOCKS, ids=str)
def test_the_commands_of_a_block_work_in_their_order(block, variables):
    if "labelbot init" not in block.text:
        Path(".github").mkdir()
        Path(".github/labelbot.yml").write_text(stage.CONFIG)
    for args in pages.commands(_REPOSITORY.sub(stage.NAME, block.text)):
        if parse(args) and args[0] not in NOT_RUN and not any(map(_OUTSIDE.search, args)):
            result = CliRunner().invoke(main, args, env=variables, catch_exceptions=False)
            assert result.exit_code == 0, f"labelbot {' '.join(args)}\n{result.output}"


@pytest.mark.parametrize(
    "line",
    [
        "labelbot nots",
        "PORT=1 labelbot serve --fast",
        "true | labelbot notes \\\n  --format pdf > out",
        "labelbot config check --load gone.csv  # A comment",
    ],
)
def test_a_stale_command_would_be_noticed(line):
    (args,) = pages.commands(line)

    with pytest.raises(click.UsageError):
        parse(args)
