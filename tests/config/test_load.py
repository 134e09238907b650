import json
from dataclasses import is_dataclass
from typing import get_args

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from labelbot.cli.main import main
from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.config.schema import options
from labelbot.model.errors import ConfigError

CLEAN = "gate:\n  mode: off\n  remind: false\n  exempt_branches:\n    - '1.10'\n"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
)


def problems(text):
    with pytest.raises(ConfigError) as error:
        parse_config(text, "f.yml")
    return error.value.problems


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        f"---\n{CLEAN}labels:\n  # skip: []\n...\n",
        "gate: {mode: 'Off', remind: off, exempt_branches: 1.10}",
        "gate:\n  <<: {mode: off, remind: no}\n  exempt_branches: [1.10]",
    ],
)
def test_a_file_as_people_save_it_equals_the_clean_one(text):
    assert parse_config(text, "f.yml") == parse_config(CLEAN, "f.yml")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("gaet: {}", "f.yml:1: gaet: unknown key; did you mean `gate`?"),
        (
            "\ngate:\n  mode: advice",
            "f.yml:3: gate.mode: `advice` is not known; did you mean `advise`?",
        ),
        ("gate:\n  max_areas: 0", "f.yml:2: gate.max_areas: must be between 1 and 100"),
        ("gate:\n  remind: perhaps", "f.yml:2: gate.remind: must be true or false"),
        (
            "labels:\n  skip:\n    - ok\n    - topic: x",
            "f.yml:4: labels.skip[1]: must be text; put it in",
        ),
        (
            "labels:\n  declared:\n    - color: ffffff",
            "f.yml:3: labels.declared[0].name: this key is",
        ),
        ("gate: {}\ngate: {}", "f.yml:2: `gate` is given twice"),
        ("gate:\n\tmode: off", "f.yml:2: not valid YAML: found a tab"),
        ("gate:\n  exempt_authors: *bot", "f.yml:2: unknown alias; put text that starts with `*`"),
        ("- gate", "f.yml:1: must be a mapping"),
        ("#" * 300_000, "f.yml:1: the file is larger than 256 KB"),
        ("[" * 5000, "f.yml:1: nested more than 20 levels deep"),
        (ALIAS_BOMB, "f.yml:14: more than 50,000 values, with aliases expanded"),
    ],
    ids=lambda text: text[:30],
)
def test_a_problem_gives_file_line_and_key(text, problem):
    assert problems(text)[0][: len(problem)] == problem


@pytest.mark.parametrize(
    "text",
    ["gate:\n  mode:\xa0off\n  remind: no", "gate:\n  mode:\xa0off", "gate:\n\xa0\xa0mode: off"],
)
def test_a_no_break_space_from_a_web_page_is_named(text):
    assert "no-break space" in problems(text)[0]


def test_all_problems_come_at_once_in_the_order_of_their_lines():
    found = problems("labels: {skp: a}\ngate: {mode: x}")
    assert [problem.split(": ")[1] for problem in found] == ["labels.skp", "gate.mode"]


def keys_of(section):
    section = (get_args(section) or [section])[0]  # A list has the keys of its entries.
    for option in options(section):
        yield option.key
        if is_dataclass(option.default):
            yield from keys_of(type(option.default))


values = st.recursive(
    st.sampled_from([None, True, -1, 2.5, "", "x", "(", "nan", "1e999", "*", "!a", "{"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from([*keys_of(Config), "label", "title"]), inner, max_size=3)
    ),
)
sections = st.sampled_from(options(Config)).flatmap(
    lambda section: st.fixed_dictionaries(
        {
            section.key: st.dictionaries(
                st.sampled_from([*keys_of(section.type)]), values, max_size=2
            )
        }
    )
)
typing_noise = st.text("ab:-[]{}&*!|>'\"#%?,< \n\t\r\x00\\u", max_size=30)


@given(sections.map(json.dumps) | typing_noise)
def test_any_text_is_a_config_or_a_list_of_problems(text):
    try:
        outcome = parse_config(text, "f.yml").from_file
    except ConfigError as error:
        outcome = all(problem.startswith("f.yml:") for problem in error.problems)
    assert outcome


@pytest.mark.parametrize(
    ("name", "content", "status", "message"),
    [
        ("labelbot.yml", CLEAN.encode(), 0, "labelbot.yml is valid"),
        ("labelbot.yaml", CLEAN.encode("utf-8-sig"), 0, "labelbot.yaml is valid"),
        ("labelbot.yml", CLEAN.encode("utf-16"), 2, "not UTF-8"),
        ("labelbot.yml", b"gate:\n  mod: off", 2, "labelbot.yml:2: gate.mod: unknown key"),
        ("other.yml", b"", 2, "labelbot init"),
    ],
)
def test_config_check_finds_the_work_trees_file(
    tmp_path, monkeypatch, name, content, status, message
):
    for folder in (".github", "src"):
        (tmp_path / folder).mkdir()
    (tmp_path / ".github" / name).write_bytes(content)
    monkeypatch.chdir(tmp_path / "src")

    result = CliRunner().invoke(main, ["config", "check"])

    assert result.exit_code == status
    assert message in result.output
