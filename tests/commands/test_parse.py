import pytest

from labelbot.commands.parse import Command, addressed_lines, parse
from labelbot.commands.verbs import Verb

LABEL_BUG = Command(Verb.LABEL, "bug")


def commands(text, previous=""):
    return parse(addressed_lines(text, previous), ["labelbot", "@bot"], ["merge"])


@pytest.mark.parametrize(
    "text",
    [
        "@labelbot label bug",
        "@bot label bug",
        "@LabelBot LABEL bug",
        "   @labelbot label bug",
        "@labelbot label bug  \r\n\r\n",
        "@labelbot\u00a0label\t\u3000bug",
        "\u200b@labelbot label bug",
        "@labelbot[bot] label bug",
        "@labelbot, please label bug",
        "@labelbot label: bug",
        "- @labelbot label bug",
        "Thanks!\n@labelbot label bug\nThat should do it.\n\nMore prose.",
        "> ### This PR needs a label\n> ```\n> @labelbot label other\n> ```\n\n@labelbot label bug",
        "<!-- A template's hint -->\n@labelbot label bug <!-- or another -->",
        "```\ncode\n```\n@labelbot label bug",
        '<img src="screenshot.png" />\n@labelbot label bug',
        "<details>\n\nA log\n\n</details>\n@labelbot label bug",
    ],
)
def test_a_command_is_found(text):
    assert commands(text) == [LABEL_BUG]


@pytest.mark.parametrize(
    "text",
    [
        "> @labelbot label bug",
        "> > deep\n> @labelbot label bug",
        "Try `@labelbot label bug` next time.",
        "`@labelbot label bug`",
        "A span `that goes\n@labelbot label bug` over two lines",
        "```\n@labelbot label bug\n```",
        "~~~text\n@labelbot label bug",
        "- item\n  ```\n  @labelbot label bug\n  ```",
        "    @labelbot label bug",
        "<!--\n\n@labelbot label bug\n\n-->",
        "Text <!--\n@labelbot label bug -->",
        "<blockquote>\n\n@labelbot label bug\n\n</blockquote>",
        "<pre>\n@labelbot label bug\n</pre>",
        "```release-note\n@labelbot label bug\n```",
        "@labelbot-staging label bug",
        "@bottle label bug",
        "@bot/team label bug",
        "You can ask @labelbot label bug",
        "@labelbot merge -f 'it is urgent'",
        "@labelbot thanks!",
        "@labelbot, you are quick",
        "@labelbot, note that CI is slow today",
        "<details>\n```\n@labelbot label bug\n```",
    ],
)
def test_no_command_is_found(text):
    assert commands(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@bot", [Command(Verb.HELP)]),
        ("@bot --help", [Command(Verb.HELP)]),
        ("@bot label -h", [Command(Verb.HELP)]),
        ("@bot recheck.", [Command(Verb.RECHECK)]),
        ("@bot drci", [Command(Verb.CI)]),
        ('@bot "topic: x"', [Command(None, '"topic: x"')]),
        ('@bot: "topic: x"', [Command(None, '"topic: x"')]),
        ("@bot note Allow <code> tags", [Command(Verb.NOTE, "Allow <code> tags")]),
        ("@bot label bug —stack", [Command(Verb.LABEL, "bug", stack=True)]),
        ("@bot label bug\n@bot unlabel a", [LABEL_BUG, Command(Verb.UNLABEL, "a")]),
        ("@bot label bug @bot recheck", [LABEL_BUG, Command(Verb.RECHECK)]),
        ("@bot note Adds --stack @bot label x", [Command(Verb.NOTE, "Adds --stack @bot label x")]),
        ("@bot recheck `or @bot label x`", [Command(Verb.RECHECK, "`or @bot label x`")]),
    ],
)
def test_forms(text, expected):
    assert commands(text) == expected


def test_an_edit_gives_only_its_new_commands():
    assert commands("Hm.\n@bot label a\n@bot label bug", previous="@bot  label a\r\n") == [
        LABEL_BUG
    ]


def test_an_overlong_line_is_marked():
    (command,) = commands("@bot label " + "x" * 60_000)
    assert command.too_long
