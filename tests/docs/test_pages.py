"""The manual's configs load, its links lead somewhere, and the flags in its prose exist."""

import re
from urllib.parse import unquote, urlsplit

import click
import pytest

from labelbot.config.load import parse_config
from tests.docs import pages
from tools.generate.commands_page import walk

each_page = pytest.mark.parametrize("page", pages.PAGES, ids=lambda page: page.name)
FLAGS = {
    ctx.command_path: {"--help"}
    | {name for param in ctx.command.params for name in (*param.opts, *param.secondary_opts)}
    for ctx in walk()
}


@pytest.mark.parametrize("block", pages.blocks("yaml"), ids=str)
def test_a_yaml_block_is_a_whole_config(block):
    assert parse_config(block.text, block.where).from_file


@each_page
def test_relative_links_lead_to_a_file_and_a_heading(page):
    def is_broken(link):
        target = (page.parent / unquote(link.path)).resolve() if link.path else page
        if not (target.exists() and target.is_relative_to(pages.ROOT)):
            return True
        return target.suffix == ".md" and link.fragment not in {"", *pages.anchors(target)}

    links = (link for link in map(urlsplit, pages.links(page)) if not link.scheme)
    assert [link.geturl() for link in set(links) if is_broken(link)] == []


@each_page
def test_a_command_in_a_sentence_exists_with_its_flags(page):
    def is_stale(span):
        path = max((p for p in FLAGS if f"{span} ".startswith(f"{p} ")), key=len)
        unknown_command = path == "labelbot" and re.match(r"labelbot [a-z]", span)
        return unknown_command or not set(re.findall(r"(?<= )--?[a-z][\w-]*", span)) <= FLAGS[path]

    code = (span.content for span in pages.spans(page) if span.type == "code_inline")
    assert [span for span in code if span.startswith("labelbot ") and is_stale(span)] == []


@pytest.mark.parametrize("ctx", list(walk()), ids=lambda ctx: ctx.command_path)
def test_every_command_has_help_with_an_example_of_itself(ctx):
    example = click.unstyle(ctx.get_help()).partition("Example:")[2]

    assert ctx.command_path in " ".join(example.split())
