"""What a file is for, going by its path alone."""

import re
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


# The first that matches the whole of a folder's name, or of a file's, decides.
_FOLDERS = {
    Role.CHANGELOG: r"\.?change(?:log|set|s)s?(?:[._-]\w+)?|\.chloggen|news(?:fragments|\.d)?"
    r"|release[_-]?notes|upcoming_changes|whats_?new|unreleased",
    Role.CI: r"\.(?:github|gitlab|circleci|buildkite|azure.*|ci|teamcity)|ci|azure-pipelines"
    r"|continuous_integration",
    Role.TEST: r"(?:.*[_.-])?_*(?:tests?|testsuite|specs?|e2e)_*|tests?[_-].*|testdata|testutils?"
    r"|_*(?:fixtures?|snapshots?|mocks?)_*|(?:unit|android|common|jvm|integration)tests?|t"
    r"|fuzz\w*|cypress|playwright|playground",
    Role.BENCHMARK: r"(?:.*[_-])?bench(?:es|marks?)?",
    Role.DOCS: r"docs?(?:[_-].*)?|documentation|website|guides?|book|man|manual|tutorials?",
    Role.EXAMPLE: r"_?examples?|samples?|demos?|.*-samples|notebooks",
    Role.DEPENDENCIES: r"vendor|third[_-]?party|requirements|node_modules|\.yarn",
    Role.BUILD: r"cmake|gradle|conda|docker|packaging|debian|nix|buildsrc|build-logic",
}
_TOP_FOLDERS = re.compile(r"\..*|scripts?|tools?|hack|dev|dev[_-]?tools|xtask|buildutils|tasks")
_FILES = {
    Role.CHANGELOG: r"(?:change(?:s|[_-]?log)|history|news|release[_-]?notes|releases|whats.?new)"
    r"(?:[\w.-]*\.(?:md|rst|txt|adoc))?",
    Role.PROJECT: r"(?:contribut\w+|maintainers|authors|code.?of.?conduct|licen[cs]e|notice|agents"
    r"|claude|releas(?:e|ing)|governance|security)(?:\.(?:md|rst|txt))?|codeowners|owners",
    Role.DEPENDENCIES: r".*[.-]lock(?:\.\w+)?|go\.(?:mod|sum|work.*)|.*requirements.*\.(?:txt|in)"
    r"|package\.json|cargo\.toml|environment.*\.ya?ml|dependencies\.\w+|gemfile|.*versions\.toml",
    Role.BUILD: r"(?:gnu)?makefile.*|dockerfile.*|cmakelists\.txt|setup\.(?:py|cfg)|pyproject\.toml"
    r"|pom\.xml|manifest\.in|buck|targets|build|meson\.build|rakefile|justfile|_*version_*(?:\.\w+)?"
    r"|.*\.(?:cmake|gradle|gradle\.kts|bzl|bazel|mk|gemspec|csproj|nix|podspec)|tsconfig.*\.json",
    Role.TOOL: r"\..*|tox\.ini|(?:nox|gulp|grunt)file\..*"
    r"|.*\.config\.[cm]?[jt]s|.*\.(?:sh|bat|ps1|ini)",
    Role.TEST: r"tests?[_.-].*|.*[_.-](?:tests?|spec)\.\w+|conftest\.py|.*\.(?:snap|test)",
    Role.BENCHMARK: r"bench.*",
    Role.DOCS: r".*\.(?:mdx?|rst|adoc|ipynb)|readme.*|mkdocs\.yml|doc\.go",
}
_FOLDER, _FILE = (
    re.compile("|".join(f"(?P<{role}>{names})" for role, names in table.items()))
    for table in (_FOLDERS, _FILES)
)
_ROLES = {role.value: role for role in Role}


@lru_cache(maxsize=16_384)
def role_of(path: str) -> Role:
    folder, _, name = path.lower().rpartition("/")
    by_folder, by_name = role_of_folder(folder), _role_of_name(name)
    if by_folder is Role.SOURCE:
        is_setting = not folder and name.endswith((".yml", ".yaml", ".toml", ".json", ".cfg"))
        return Role.TOOL if is_setting and by_name is Role.SOURCE else by_name
    return by_name if by_name is Role.CHANGELOG and by_folder is not Role.TEST else by_folder


@lru_cache(maxsize=8192)
def role_of_folder(folder: str) -> Role:
    """Return the role of the outermost folder that has one. `folder` is in lower case."""
    if not folder:
        return Role.SOURCE
    parent, _, name = folder.rpartition("/")
    outer = role_of_folder(parent)
    match = _FOLDER.fullmatch(name)
    own = _ROLES[str(match.lastgroup)] if match else None
    if outer is not Role.SOURCE:
        return own if own is Role.CHANGELOG and outer is Role.DOCS else outer
    return own or (Role.TOOL if not parent and _TOP_FOLDERS.fullmatch(name) else Role.SOURCE)


@lru_cache(maxsize=8192)
def _role_of_name(name: str) -> Role:
    match = _FILE.fullmatch(name)
    return _ROLES[str(match.lastgroup)] if match else Role.SOURCE
