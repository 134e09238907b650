"""Globs mean what minimatch means by them, and never backtrack."""

import random

import pytest
from wcmatch import glob as wcmatch

from labelbot.text import globs

FLAGS = (
    wcmatch.GLOBSTAR
    | wcmatch.BRACE
    | wcmatch.EXTGLOB
    | wcmatch.DOTGLOB
    | wcmatch.FORCEUNIX
    | wcmatch.CASE
)


@pytest.mark.parametrize(
    ("glob", "matching", "other"),
    [
        ("*.py", "setup.py", "src/setup.py"),
        ("**/*.py", "setup.py", "setup.pyi"),
        ("docs/**", "docs/a/b.md", "docs"),
        ("src/**/test/*", "src/test/a", "src/a/test/b/c"),
        ("src/**.py", "src/a.py", "src/a/b.py"),
        ("**/*.yml", ".github/.hidden.yml", ".github/a.YML"),
        ("a?c", "abc", "a/c"),
        ("a[!b]c", "axc", "a/c"),
        ("*.{c,h{,pp}}", "a.hpp", "a.cpp"),
        ("v{08..10}/*", "v09/a", "v9/a"),
        ("{a}", "{a}", "a"),
        ("src/@(a|b).py", "src/b.py", "src/ab.py"),
        ("src/!(*.test).js", "src/a.js", "src/a.test.js"),
        (r"app/\[id\].tsx", "app/[id].tsx", "app/i.tsx"),
        ("app/(shop)/*", "app/(shop)/a", "app/shop/a"),
        ("!docs/**", "src/a", "docs/a"),
        ("!!docs/**", "docs/a", "src/a"),
        ("文档/*", "文档/说明.md", "文档"),
    ],
)
def test_a_glob_tells_two_paths_apart(glob, matching, other):
    globs.check(glob)

    assert globs.matcher(glob)(matching)
    assert not globs.matcher(glob)(other)


@pytest.mark.parametrize(("glob", "path"), [("./a.go", "a.go"), ("#a", "#a")])
def test_what_minimatch_never_matches_matches_nothing(glob, path):
    assert not globs.matcher(glob)(path)


def test_random_globs_agree_with_wcmatch():
    rng = random.Random(0)
    pieces = ["a", "b", "a.", "*", "*", "?", "[ab]", "[!a]", "{a,b}", "{a,b/a}", "@(a|ab)"]

    def segment():
        return "**" if rng.random() < 0.25 else "".join(rng.choices(pieces, k=rng.randint(1, 3)))

    names = ["a", "b", "ab", "aab", "a.b", ".a", "ba"]
    paths = {"/".join(rng.choices(names, k=rng.randint(1, 4))) for _ in range(150)}
    matches = 0
    for _ in range(500):
        glob = "/".join(segment() for _ in range(rng.randint(1, 3)))
        expected = set(wcmatch.globfilter(paths, glob, flags=FLAGS))
        assert set(filter(globs.matcher(glob), paths)) == expected, glob
        matches += len(expected)
    assert matches > 1000


@pytest.mark.parametrize(
    ("glob", "path"),
    [("*a" * 100 + "b", "a" * 4000), ("**/a/" * 60 + "b", "a/" * 2000 + "c")],
    ids=["stars", "globstars"],
)
def test_a_glob_that_would_keep_a_backtracker_busy_for_years_is_answered(glob, path):
    globs.check(glob)

    assert not globs.matcher(glob)(path)


@pytest.mark.parametrize(
    ("glob", "cause"),
    [
        ("+(a|aa)b", "can take very long"),
        ("*(a)b", "can take very long"),
        ("*!(a)", "no `\\*` before it"),
        ("{a,b}" * 30, "at most 100 alternatives"),
        ("{1..999999999}", "at most 100 alternatives"),
        ("{1..z}", "two numbers or two letters"),
        ("[[:alpha:]]", "named classes"),
        ("a" * 501, "at most 500 characters"),
    ],
)
def test_a_costly_or_unsupported_glob_is_refused_with_its_cause(glob, cause):
    with pytest.raises(ValueError, match=cause):
        globs.check(glob)
