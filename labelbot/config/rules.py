"""The `rules` section: labels that are added without asking."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from labelbot.config.options import REQUIRED, LabelName, Regex, Text, Wildcard, not_blank, option
from labelbot.text import globs

MAX_GLOB_CHARACTERS = 100_000
MAX_RULES = 500


def _glob(value: str) -> None:
    not_blank(value)
    globs.check(value)
    # minimatch accepts these and then matches nothing, which is never what was meant.
    if value.lstrip("!").startswith(("./", "/")):
        raise ValueError(
            "paths are relative to the repository's root; drop the leading `./` or `/`"
        )
    if value.endswith("/"):
        raise ValueError("globs match files; end it in `/**` for everything in the folder")
    if "\\" in value and "/" not in value and value.partition("\\")[0].isalnum():
        raise ValueError("separate folders with `/`; a backslash only escapes the next character")


Glob = Annotated[str, _glob]


@dataclass(frozen=True)
class Rule:
    """A label, and the conditions under which a PR gets it."""

    label: LabelName = option(REQUIRED, "The label to add when every condition below holds.")
    any_file: tuple[Glob, ...] = option(
        (), "Some changed file fits these globs: it matches one, and none that starts with `!`."
    )
    all_files: tuple[Glob, ...] = option((), "Every changed file fits these globs.")
    title: Regex | None = option(
        None, "The title contains this regular expression. Start it with `(?i)` to ignore case."
    )
    branch: tuple[Wildcard, ...] = option((), "The PR's own branch is one of these.")
    base_branch: tuple[Wildcard, ...] = option((), "The branch that it targets is one of these.")
    author: tuple[Wildcard, ...] = option((), "Its author is one of these logins.")

    def __post_init__(self) -> None:
        names = self.branch + self.base_branch + self.author
        if not (self.any_file or self.all_files or self.title or names):
            raise ValueError(
                "needs a condition: any_file, all_files, title, branch, base_branch or author"
            )


@dataclass(frozen=True)
class NotUserFacing:
    """The rule for PRs that change nothing that users see."""

    enabled: bool = option(False, "Whether a PR that changes only these paths gets the label.")
    label: LabelName = option("topic: not user facing", "The label to add.")
    paths: tuple[Glob, ...] = option(
        (
            "**/{test,tests,testing,testdata,__tests__}/**",
            "**/{test_*.py,conftest.py,*_test.*,*.test.*,*.spec.*}",
            "{doc,docs}/**",
            "**/*.{md,rst}",
            "{.github,.ci,.circleci,.buildkite,ci}/**",
            "{.gitlab-ci.yml,.travis.yml,.pre-commit-config.yaml,.readthedocs.y*ml,Jenkinsfile}",
        ),
        "Where the tests, docs and CI are.",
    )


class Test(StrEnum):
    """The conditions of actions/labeler, by the names that its file gives them."""

    ANY = "any"
    ALL = "all"
    HEAD_BRANCH = "head-branch"
    BASE_BRANCH = "base-branch"
    ANY_GLOB_ANY_FILE = "any-glob-to-any-file"
    ANY_GLOB_ALL_FILES = "any-glob-to-all-files"
    ALL_GLOBS_ANY_FILE = "all-globs-to-any-file"
    ALL_GLOBS_ALL_FILES = "all-globs-to-all-files"


@dataclass(frozen=True)
class Condition:
    """A test of globs, of one branch pattern, or of further conditions."""

    test: Test
    globs: tuple[str, ...] = ()
    pattern: str = ""
    parts: tuple["Condition", ...] = ()

    def all_globs(self) -> Iterator[str]:
        yield from self.globs
        for part in self.parts:
            yield from part.all_globs()


@dataclass(frozen=True)
class RulesConfig:
    """The keys under `rules`."""

    add: tuple[Rule, ...] = option((), "Labels to add by paths, title, branch and author.")
    implies: Mapping[str, tuple[LabelName, ...]] = option(
        {}, "For a label, the labels that come with it. `*` in the first stands for any text."
    )
    not_user_facing: NotUserFacing = option(
        NotUserFacing(), "Marks PRs that touch only tests, docs or CI."
    )
    labeler: Text | None = option(
        None, "The path of an actions/labeler file to follow too, usually `.github/labeler.yml`."
    )
    from_labeler: tuple[tuple[str, Condition], ...] = ()  # That file's labels, once it is read.

    def __post_init__(self) -> None:
        if max(len(self.add), len(self.implies)) > MAX_RULES:
            raise ValueError(f"there may be at most {MAX_RULES} rules and as many implications")
        if _size(self.globs) > MAX_GLOB_CHARACTERS:
            raise ValueError(
                f"all globs, with braces expanded, may have {MAX_GLOB_CHARACTERS:,} characters"
            )

    @cached_property
    def globs(self) -> tuple[str, ...]:
        """Every glob that is in use."""
        return (
            *(glob for rule in self.add for glob in rule.any_file + rule.all_files),
            *(self.not_user_facing.paths if self.not_user_facing.enabled else ()),
            *(glob for _, condition in self.from_labeler for glob in condition.all_globs()),
        )

    @cached_property
    def steps_per_character(self) -> int:
        """The most work that one character of a path can cause. Only what follows a `*` slides."""
        expanded = (text for glob in self.globs for text in globs.alternatives(glob))
        return sum(1 + len(text.partition("*")[2]) for text in expanded)


def _size(patterns: Iterable[str]) -> int:
    size = 0
    for glob in patterns:
        size += sum(len(text) + 1 for text in globs.alternatives(glob))
        if size > MAX_GLOB_CHARACTERS:
            break
    return size
