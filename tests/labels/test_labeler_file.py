"""actions/labeler's file gives the labels that the action would give."""

import pytest

from labelbot.config.labeler_file import with_labeler_file
from labelbot.config.root import Config
from labelbot.labels.rules import Facts, labels_by_rule
from labelbot.model.errors import ConfigError

SOURCE = "changed-files: [{any-glob-to-any-file: src/**}]"
FEATURE = "head-branch: ^feature"


def given(text, *files, **facts):
    config = with_labeler_file(Config(), text, "labeler.yml")
    return {found.label for found in labels_by_rule(config, Facts(files=files, **facts))}


MODES = "\n".join(
    f"{mode}: [changed-files: [{mode}: ['src/**', '**/*.py']]]"
    for mode in (
        f"{g}-to-{f}" for g in ("any-glob", "all-globs") for f in ("any-file", "all-files")
    )
)
SOME, ONE_GLOB = "any-glob-to-any-file", "any-glob-to-all-files"
ONE_FILE, EVERY = "all-globs-to-any-file", "all-globs-to-all-files"


@pytest.mark.parametrize(
    ("files", "modes"),
    [
        (["README"], set()),
        (["src/a.c", "b.py"], {SOME}),
        (["src/a.c", "src/b.c"], {SOME, ONE_GLOB}),
        (["src/a.py", "README"], {SOME, ONE_FILE}),
        (["src/a.py", "src/.b.py"], {SOME, ONE_GLOB, ONE_FILE, EVERY}),
    ],
)
def test_the_four_modes(files, modes):
    assert given(MODES, *files) == modes


def test_no_mode_speaks_of_all_files_when_some_are_hidden():
    assert given(MODES, "src/a.py", files_complete=False) == {SOME, ONE_FILE}


@pytest.mark.parametrize(
    ("entries", "needs_both"),
    [
        pytest.param(f"any: [{SOURCE}, {FEATURE}]", False, id="any"),
        pytest.param(f"all: [{SOURCE}, {FEATURE}]", True, id="all"),
        pytest.param(f"any: [{SOURCE}], any: [{FEATURE}]", True, id="entries are ANDed"),
        pytest.param(f"all: [{SOURCE}], {FEATURE}", True, id="a bare entry is an any"),
        pytest.param(f"{SOURCE}, {FEATURE}", True, id="bare entries are ANDed too"),
        pytest.param(f"{{{SOURCE}, {FEATURE}}}", False, id="the options of one entry are ORed"),
    ],
)
def test_version_5_combines_entries(entries, needs_both):
    text = f"x: [{entries}]"

    assert given(text, "src/a", head_branch="feature/a") == {"x"}
    assert bool(given(text, "src/a", head_branch="fix")) is not needs_both
    assert bool(given(text, "README", head_branch="feature/a")) is not needs_both
    assert not given(text, "README", head_branch="fix")


@pytest.mark.parametrize(
    ("value", "matching", "other"),
    [
        ("docs/**", ["docs/a", "b"], ["b"]),
        ("[docs/**, '*.md']", ["a.md"], ["src/a.md"]),
        ("[any: ['src/**', '!src/docs/*']]", ["src/a", "src/docs/a"], ["src/docs/a", "b"]),
        ("[{any: ['src/**'], all: ['!src/main.js']}]", ["src/a"], ["src/a", "src/main.js"]),
    ],
)
def test_version_4(value, matching, other):
    assert given(f"x: {value}", *matching) == {"x"}
    assert not given(f"x: {value}", *other)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("labels:\n  - label: a\n    matcher: {}", "may belong to another action"),
        ("- a\n- b", "may belong to another action"),
        ("x:\n  - changed-file: []", "changed-files"),
        ("x:\n  - changed-files:\n    - any-glob-to-any-file: []", "needs a glob"),
        ("x:\n  - head-branch: '(?!main)'", "look-around"),
        ("x:\n  - '+(a|aa)'", "can take very long"),
        (f"x:\n  - {FEATURE}\n  - docs/**", "a bare glob is version 4"),
    ],
)
def test_a_file_that_cannot_be_followed_says_where_and_why(text, problem):
    with pytest.raises(ConfigError, match=r"^labeler.yml:\d+: ") as raised:
        given(text)

    assert problem in str(raised.value)


SAMPLES = [
    ("dask__dask.v4", ["dask/dataframe/io/csv.py"], {"dataframe", "io"}),
    ("pydata__xarray", ["xarray/backends/zarr.py"], {"topic-backends", "topic-zarr", "io"}),
    ("pydata__xarray", ["doc/index.rst"], {"topic-documentation"}),
    ("pydata__xarray", ["doc/index.rst", "doc/whats-new.rst"], set()),
    ("pytorch__executorch", ["backends/arm/.gitignore"], {"module: arm", "ciflow/trunk"}),
    # The action matches nothing with cobra's `./cobra.go` either.
    ("spf13__cobra", ["doc/man.go", "cobra.go"], {"area/docs-generation"}),
    ("spf13__cobra.v4", [".github/workflows/test.yml"], {"area/github"}),
]


@pytest.mark.parametrize(("name", "files", "labels"), SAMPLES)
def test_real_files(shared, name, files, labels):
    text = (shared / "configs" / "labeler" / f"{name}.yml").read_text(encoding="utf-8")

    assert given(text, *files) == labels


def test_a_real_file_of_another_action_is_named_as_such(shared):
    text = (shared / "configs" / "labeler" / "gofiber__fiber.yml").read_text(encoding="utf-8")

    with pytest.raises(ConfigError, match="may belong to another action"):
        given(text)
