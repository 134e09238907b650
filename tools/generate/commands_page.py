"""The reference page of comment commands and of the command line."""

import inspect
from collections.abc import Iterator

import click

from labelbot.cli.main import main
from labelbot.commands.verbs import USAGES
from labelbot.text.markdown import code, fenced
from tools.generate.shapes import NOTICE
from tools.generate.tables import table

_COMMENTS = """\
# Command reference

## In a comment

[Labelling your pull request](../contributors.md) says who may use each, and how to name labels."""

_COMMAND_LINE = """\
## On the command line

`labelbot --version` prints the version, and `labelbot COMMAND --help` what follows here.

Commands that act as you take a token from `GH_TOKEN` or `GITHUB_TOKEN`, and Enterprise Server's
address from `GITHUB_API_URL`. The server's commands take
[their own settings](../../config/env.example). Exit statuses are among
[what stays compatible](../compatibility.md#public)."""


def render() -> str:
    verbs = (
        (code(f"@labelbot {usage.example}"), ", ".join(map(code, usage.aliases)), usage.effect)
        for usage in USAGES
    )
    contexts = list(walk())[1:]
    summaries = (
        (f"[`{ctx.command_path}`](#{ctx.command_path.replace(' ', '-')})", _paragraphs(ctx)[0])
        for ctx in contexts
    )
    blocks = [
        f"<!-- {NOTICE} -->",
        _COMMENTS,
        table(("Command", "Also", "Effect"), verbs),
        _COMMAND_LINE,
        table(("Command", "Purpose"), summaries),
        *(block for ctx in contexts for block in _command(ctx)),
    ]
    return "\n\n".join(blocks) + "\n"


def walk(ctx: click.Context | None = None) -> Iterator[click.Context]:
    """Yield the context of `labelbot` and of every command below it."""
    ctx = ctx or click.Context(main, info_name="labelbot")
    yield ctx
    if isinstance(group := ctx.command, click.Group):
        for name in group.list_commands(ctx):
            if (command := group.get_command(ctx, name)) and not command.hidden:
                yield from walk(click.Context(command, ctx, name))


def _command(ctx: click.Context) -> Iterator[str]:
    yield f"### `{ctx.command_path}`"
    yield fenced(" ".join([ctx.command_path, *ctx.command.collect_usage_pieces(ctx)]), "text")
    yield from _paragraphs(ctx)
    flags = (each for each in ctx.command.params if isinstance(each, click.Option))
    records = filter(None, (each.get_help_record(ctx) for each in flags))
    if rows := [(code(flag), " ".join(meaning.split())) for flag, meaning in records]:
        yield table(("Option", "Meaning"), rows)


def _paragraphs(ctx: click.Context) -> list[str]:
    prose, _, examples = inspect.cleandoc(ctx.command.help or "").partition("Example:")
    blocks = [_block(each) for each in prose.split("\n\n") if each.strip("\b\n ")]
    lines = (line.strip() for line in examples.strip().splitlines())
    return [*blocks, fenced("\n".join(lines), "sh")]


def _block(paragraph: str) -> str:
    """click keeps the lines of a paragraph that starts with a backspace."""
    return fenced(paragraph.strip("\b\n"), "text") if paragraph[0] == "\b" else paragraph
