"""`labelbot check`: a dry run on one pull request."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from labelbot.cli.access import user_client
from labelbot.cli.options import EXISTING_FILE
from labelbot.model.errors import UsageError
from labelbot.model.github import CHECK_NAME, Conclusion

if TYPE_CHECKING:
    from labelbot.pulls.plan import Plan

_PULL = re.compile(
    r"(?:https?://[^/]+/)?(?P<repo>[\w-][\w.-]*/[\w.-]+)(?:#|/pull/)(?P<number>[0-9]{1,9})(?:[/?#].*)?"
)


@click.command("check")
@click.argument("pull", metavar="OWNER/REPO#N")
@click.option(
    "--config",
    "config_file",
    type=EXISTING_FILE,
    help="Try this config in place of the repository's.",
)
def command(pull: str, config_file: Path | None) -> None:
    """Show what the bot would do on a PR, and why. Nothing is written.

    Takes OWNER/REPO#N or the PR's address, and exits with 1 if the check would fail.

    Example: labelbot check pytorch/executorch#14574
    """
    from labelbot.github.client import Repo
    from labelbot.tasks.files import read_config
    from labelbot.tasks.pulls.dry_run import dry_run

    named = _PULL.fullmatch(pull.strip())
    if not named:
        raise UsageError(f"{pull!r} is not a PR. Give OWNER/REPO#NUMBER, or the PR's address.")
    own = read_config(config_file) if config_file else None
    heading, plan = dry_run(Repo(user_client(), named["repo"]), int(named["number"]), own)
    click.echo("\n\n".join([heading, *_describe(plan)]))
    if plan.check.conclusion is Conclusion.FAILURE:
        raise SystemExit(1)


def _describe(plan: "Plan") -> list[str]:
    from textwrap import indent

    from labelbot.text.markdown import one_line

    labels = [
        one_line(f'{"Add" if act.present else "Remove"} "{act.label}", because {act.reason}.')
        for act in plan.labels
    ]
    return [
        "\n".join(labels) or "Change no label.",
        f"Conclude the {CHECK_NAME} check as {plan.check.conclusion}: {plan.check.title}",
        indent(plan.check.summary, "    "),
        *(
            ["Keep this reminder:", indent(plan.reminder, "    ")]
            if plan.reminder
            else ["Leave no reminder."]
        ),
    ]
