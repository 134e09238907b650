"""`labelbot doctor`: finding what keeps the App from working."""

from collections import Counter

import click

from labelbot.cli.options import repo_option

_COLORS = {"ok": "green", "warn": "yellow", "FAIL": "red"}


@click.command("doctor")
@repo_option("Also check this repository's config, its labels and whether the check is required.")
def command(repo: str | None) -> None:
    """Check the server's settings, database and App, and say how to fix each fault.

    Reads the settings that `labelbot serve` does, and changes nothing. A failed check exits
    with 1, and a warning does not.

    Example: labelbot doctor --repo octo/widgets
    """
    from labelbot.doctor.examination import examine
    from labelbot.doctor.finding import Health
    from labelbot.jobs.service import read_settings
    from labelbot.text.markdown import one_line

    counts: Counter[Health] = Counter()
    for finding in examine(read_settings(), repo):
        counts[finding.health] += 1
        mark = click.style(f"{finding.health:<4}", fg=_COLORS[finding.health])
        first, *rest = [
            *finding.text.splitlines(),
            *([f"Fix: {finding.fix}"] if finding.fix else []),
        ]
        click.echo(f"{mark}  {finding.subject:<12} {one_line(first)}")
        for line in rest:
            click.echo(f"{'':<19}{one_line(line)}")
    click.echo(f"\nFailures: {counts[Health.FAIL]}. Warnings: {counts[Health.WARN]}.")
    if counts[Health.FAIL]:
        raise SystemExit(1)
