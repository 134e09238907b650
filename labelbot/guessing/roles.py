"""What a file is for, going by its path alone."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache


class Role(StrEnum):
    SOURCE = "source"
    TEST = "test"
    BENCHMARK = "benchmark"
    DOCS = "docs"
    EXAMPLE = "example"
    CHANGELOG = "changelog"  # Or a fragment of one.
    PROJECT = "project"  # For those who work on it, as CONTRIBUTING.md is.
    CI = "ci"
    TOOL = "tool"
    BUILD = "build"
    DEPENDENCIES = "dependencies"


class _Names:
    """Names in lower case for each role, which may start or end with `*`. A whole name wins."""

    def __init__(self, table: Mapping[Role, str]) -> None:
        self._whole = {name: role for role, names in table.items() for name in names.split()}
        self._parts = [
            (
                role,
                tuple(name[:-1] for name in names.split() if name.endswith("*")),
                tuple(name[1:] for name in names.split() if name.startswith("*")),
            )
            for role, names in table.items()
        ]
        self._starts = tuple(start for _, starts, _ in self._parts for start in starts)
        self._ends = tuple(end for _, _, ends in self._parts for end in ends)

    def role(self, name: str) -> Role | None:
        if name in self._whole or not (name.startswith(self._starts) or name.endswith(self._ends)):
            return self._whole.get(name)
        return next(r for r, a, b in self._parts if name.startswith(a) or name.endswith(b))


_FOLDERS = _Names(
    {
        Role.CHANGELOG: "changelog* .changelog .changeset changes .changes .chloggen news news.d "
        "newsfragments releasenotes release-notes release_notes upcoming_changes whatsnew "
        "whats_new unreleased",
        Role.CI: ".github .gitlab .circleci .buildkite .azure* .ci .teamcity ci azure-pipelines "
        "continuous_integration",
        Role.TEST: "test tests t spec specs e2e testsuite testdata testutil testutils test_* "
        "test-* tests_* tests-* *_test *-test *_tests *-tests *.tests *-e2e __tests__ fixture "
        "fixtures __fixtures__ snapshots __snapshots__ mocks __mocks__ unittest unittests "
        "mdtest androidtest commontest jvmtest integrationtest fuzz* cypress playwright playground",
        Role.BENCHMARK: "bench benches benchmark benchmarks *-bench *_bench *-benchmarks",
        Role.DOCS: "doc docs docs_* docs-* documentation website guide guides book man manual "
        "tutorial tutorials",
        Role.EXAMPLE: "example examples _examples sample samples demo demos *-samples notebooks",
        Role.DEPENDENCIES: "vendor thirdparty third-party third_party requirements node_modules "
        ".yarn",
        Role.BUILD: "cmake gradle conda docker packaging debian nix buildsrc build-logic",
    }
)
_TOP_FOLDERS = _Names(
    {Role.TOOL: ".* script scripts tool tools hack dev devtools xtask buildutils"}
)
# Texts go by their names without the suffix.
_TEXT_SUFFIXES = {"", "md", "mdx", "rst", "txt", "adoc"}
_TEXTS = _Names(
    {
        Role.CHANGELOG: "changelog* change_log changes history news releases release-notes "
        "release_notes releasenotes whats-new whatsnew",
        Role.PROJECT: "contribut* maintainers authors code_of_conduct license licence notice "
        "agents claude release releasing governance security codeowners owners",
        Role.DEPENDENCIES: "requirements* *requirements",
    }
)
_FILES = _Names(
    {
        Role.DEPENDENCIES: "*.lock *-lock.json *-lock.yaml go.mod go.sum go.work* package.json "
        "cargo.toml environment.y* environment-* dependencies.yaml gemfile *versions.toml *_pin.py",
        Role.BUILD: "dockerfile* cmakelists.txt setup.py setup.cfg pyproject.toml pom.xml build "
        "buck targets workspace manifest.in meson.build version version.* _version.py "
        "__version__.py *.cmake *.gradle *.gradle.kts *.bzl *.bazel *.mk *.gemspec *.csproj "
        "*.nix *.podspec",
        Role.TOOL: ".* makefile* tsconfig* noxfile.py gulpfile.* gruntfile.* *.config.js "
        "*.config.mjs *.config.cjs *.config.ts *.sh *.bat *.ps1 *.ini",
        Role.TEST: "test_* test-* test.* tests.* conftest.py *.snap *.test",
        Role.BENCHMARK: "bench*",
        Role.DOCS: "*.md *.mdx *.rst *.adoc *.ipynb readme* mkdocs.yml doc.go",
    }
)
_MAX_FOLDER = 300  # Characters. It bounds the recursion.
_NEWS_IN_DOCS = (Role.DOCS, Role.CHANGELOG)
_TEST_ENDINGS = ("_test", ".test", "-test", "_tests", "_spec", ".spec")
_SETTINGS = (".yml", ".yaml", ".toml", ".json", ".cfg")


@lru_cache(maxsize=32_768)
def role_of(path: str) -> Role:
    folder, _, name = path.lower().rpartition("/")
    by_folder = role_of_folder(folder)
    if by_folder is Role.TEST:
        return by_folder
    by_name = _role_of_name(name)
    if by_folder is not Role.SOURCE:
        return by_name if by_name is Role.CHANGELOG else by_folder
    is_setting = not folder and by_name is Role.SOURCE and name.endswith(_SETTINGS)
    return Role.TOOL if is_setting else by_name


@lru_cache(maxsize=8192)
def role_of_folder(folder: str) -> Role:
    """Return the role of the outermost folder that has one. `folder` is in lower case."""
    parent, _, name = folder[:_MAX_FOLDER].rpartition("/")
    outer = role_of_folder(parent) if parent else Role.SOURCE
    own = _FOLDERS.role(name) or (None if parent else _TOP_FOLDERS.role(name))
    return own if own and (outer is Role.SOURCE or (outer, own) == _NEWS_IN_DOCS) else outer


@lru_cache(maxsize=8192)
def _role_of_name(name: str) -> Role:
    stem, _, suffix = name.rpartition(".") if "." in name else (name, "", "")
    role = (_TEXTS.role(stem) if suffix in _TEXT_SUFFIXES else None) or _FILES.role(name)
    if role or stem.endswith(_TEST_ENDINGS):
        return role or Role.TEST
    return Role.SOURCE if suffix else Role.TOOL  # A submodule or a script, most often.
