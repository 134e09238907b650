"""Which labels the config's rules give, as a table of facts."""

import pytest

from labelbot.config.load import parse_config
from labelbot.labels.rules import Facts, labels_by_rule
from labelbot.model.errors import ConfigError

CUDA, MPS, FIX = "release notes: cuda", "release notes: mps", "topic: bug fixes"
INTERNAL = "topic: not user facing"
RULES = f"""
rules:
  add:
    - {{label: "{CUDA}", any_file: ["cuda/**", "!**/*.md"]}}
    - {{label: "{MPS}", any_file: "mps/**"}}
    - {{label: "{FIX}", title: "(?i)^fix"}}
    - {{label: examples, all_files: "examples/**"}}
    - {{label: backport, base_branch: "release/*", branch: "pick-*"}}
    - {{label: robot, author: "*[bot]"}}
  implies:
    "{CUDA}": gpu
    gpu: [ciflow/gpu, "{CUDA}"]
    "module: metal*": "{MPS}"
  not_user_facing: {{enabled: true}}
"""
WITH_CUDA = [CUDA, "gpu", "ciflow/gpu"]

CASES = {
    "one file is enough for any_file": (Facts(files=("a.c", "mps/a.mm")), [MPS]),
    "a negated glob rules a file out": (Facts(files=("a.c", "cuda/README.md")), []),
    "implications are followed, round a cycle too": (Facts(files=("cuda/a.cu",)), WITH_CUDA),
    "all_files holds for all of them": (Facts(files=("examples/a", "examples/b")), ["examples"]),
    "one other file breaks all_files": (Facts(files=("examples/a", "a.c")), []),
    "no files are not all files": (Facts(), []),
    "hidden files stop all_files, and not any_file": (
        Facts(files=("mps/test/a.mm",), files_complete=False),
        [MPS],
    ),
    "a title is searched": (Facts(title="FIX the build"), [FIX]),
    "all conditions of a rule must hold": (Facts(base_branch="release/1", head_branch="x"), []),
    "branches take wildcards": (Facts(base_branch="release/1", head_branch="pick-7"), ["backport"]),
    "brackets in a login are plain text": (Facts(author="Renovate[bot]"), ["robot"]),
    "tests, docs and CI are not user facing": (
        Facts(files=("tests/a.py", "pkg/a_test.go", "docs/a.png", ".github/workflows/ci.yml")),
        [INTERNAL],
    ),
    "one source file makes it user facing": (Facts(files=("tests/a.py", "src/contest.py")), []),
    "no area is added to a chosen one": (Facts(files=("cuda/a.cu",), labels=(MPS,)), []),
    "no area is implied beside a chosen one": (
        Facts(labels=("module: metal", CUDA, "gpu")),
        ["ciflow/gpu"],
    ),
    "a chosen label implies an area": (Facts(labels=("Module: Metal 3",)), [MPS]),
    "no topic is added to a chosen one": (Facts(title="Fix", labels=("topic: docs",)), []),
    "no skip label buries a chosen area": (Facts(files=("docs/a.md",), labels=(MPS,)), []),
    "a skipped PR gets no area": (Facts(files=("mps/a.mm",), labels=(INTERNAL,)), []),
    "a refused label implies nothing": (Facts(files=("cuda/a.cu",), refused=(CUDA.upper(),)), []),
}


def given(config, facts):
    return [found.label for found in labels_by_rule(parse_config(config, "labelbot.yml"), facts)]


@pytest.mark.parametrize(("facts", "expected"), CASES.values(), ids=CASES)
def test_rules(facts, expected):
    assert given(RULES, facts) == expected


def test_by_default_there_are_no_rules():
    assert given("", Facts(title="Fix a typo", files=("docs/a.md",))) == []


def test_rules_stop_at_the_most_areas_that_the_check_allows():
    facts = Facts(files=("mps/a.mm", "cuda/a.cu"))

    assert given(RULES, facts) == [*WITH_CUDA, MPS]
    assert given(RULES + "gate: {max_areas: 1}", facts) == WITH_CUDA


def test_each_label_says_why():
    found = labels_by_rule(parse_config(RULES, "labelbot.yml"), Facts(files=("cuda/`a`.cu",)))

    assert [each.reason for each in found[:2]] == [
        "it changes ``cuda/`a`.cu``",
        f"`{CUDA}` implies it",
    ]


def test_files_that_would_cost_too_much_to_match_count_as_hidden():
    costly = [f"*{'a' * 400}{index}" for index in range(200)]
    config = f"""
    rules:
      add:
        - {{label: all, all_files: "**"}}
        - {{label: any, any_file: "**"}}
        - {{label: costly, author: nobody, any_file: {costly}}}
    """

    assert given(config, Facts(files=("b" * 200,))) == ["all", "any"]
    assert given(config, Facts(files=("b" * 200,) * 3000)) == ["any"]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{label: a}", "needs a condition"),
        ("{label: a, any_file: ./src/**}", "drop the leading"),
        ("{label: a, any_file: docs/}", "end it in `/**`"),
        (r"{label: a, any_file: 'src\*.py'}", "separate folders with `/`"),
        ("{label: a, any_file: '+(a|aa)'}", "can take very long"),
        ("{label: a, title: '(?<!re)fix'}", "look-around"),
    ],
)
def test_a_rule_that_cannot_work_is_an_error_with_its_line(rule, cause):
    with pytest.raises(ConfigError) as raised:
        given(f"rules:\n  add:\n    - {rule}\n", Facts())

    assert str(raised.value).startswith("labelbot.yml:3: ")
    assert cause in str(raised.value)
