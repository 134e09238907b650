"""No write to a changelog drops a line that we did not write, whatever the file and its history."""

from collections import Counter

from hypothesis import event, given, settings
from hypothesis import strategies as st

from labelbot.model.errors import UsageError
from tests.changelog.writing import URL, File
from tests.notes.samples import BREAKING, CUDA, FEATURE, FIX, SKIP, change

HEADINGS = (
    *("# Log", "## Unreleased", "## [Unreleased]", "## 1.1.0", "## [1.1.0] - 2025-01-02"),
    *("## 1.1.0-rc1", "## 1.0.0", "### 1.0.1", "1.0.0\n-----", "1.1.0\n=====", "## May 2024"),
    *("### Fixed", "### Added", "### Bug fixes", "#### CUDA", "**Fixes**", "Fixes\n~~~~~"),
    *("## Upgrading to 1.1.0", "### Contributors"),
)
# Each `{}` is given a number of its own, so that no line can pass for another.
TEXTS = (
    *("- Ours {} (#2)", "* Both {} (#2, #3)", "- Plain {}", "  - nested {} #3", "  more {}"),
    *("Words {}", "Thanks to @eve{}.", "- Add a lid {}", "<!-- note {} -->", ".. note {}"),
    *("```\ncode {}\n## 1.1.0\n```", "```\nopen {}", "[#9{}]: https://example.org", "> quote {}"),
    *("<a id='a{}'></a>", "| cell {} |", f"See {URL}/compare/a...b{{}}"),
)
PIECES = st.sampled_from([*HEADINGS, *TEXTS, *TEXTS, "---", "-", *[""] * 25])
CHANGES = st.lists(
    st.builds(
        change,
        st.integers(2, 5),
        st.sampled_from(["Add a lid", "Stop a leak", "# Boil", "1. `a`"]),
        st.sampled_from([FIX, FEATURE, BREAKING, SKIP, CUDA]),
        author=st.sampled_from(["ann", None]),
    ),
    max_size=4,
    unique_by=lambda each: each.number,
)
STEPS = st.tuples(
    st.lists(st.tuples(st.integers(0, 60), st.sampled_from(TEXTS)), max_size=3),
    st.one_of(st.none(), st.integers(0, 60)),
    CHANGES,
    st.sampled_from(["v1.1.0", "v1.1.0", "HEAD", "v2.0.0", "v1.0.0"]),
)


def kept_by_hand(text):
    return Counter(line for line in text.splitlines() if line.strip())


@settings(max_examples=max(settings().max_examples, 200))
@given(
    st.lists(PIECES, max_size=30),
    st.sampled_from(["CHANGELOG.md", "CHANGELOG.md", "CHANGES.rst"]),
    st.lists(STEPS, min_size=1, max_size=3),
)
def test_no_write_drops_a_persons_line(pieces, name, steps):
    serial = iter(range(100, 1000))
    file = File("".join(piece.format(next(serial)) + "\n" for piece in pieces), name)
    theirs = kept_by_hand(file.text)
    for insertions, reworded, changes, tag in steps:
        lines = file.text.splitlines()
        for at, piece in insertions:
            lines[at:at] = new = piece.format(next(serial)).split("\n")
            theirs.update(new)
        ours = [at for at, line in enumerate(lines) if line.strip() and line not in theirs]
        if reworded is not None and ours:
            at = ours[reworded % len(ours)]
            lines[at] += f" reworded {next(serial)}"
            theirs[lines[at]] += 1
        file.text = "".join(line + "\n" for line in lines)
        try:
            file.write(*changes, new=tag)
        except UsageError:
            event("refused")
        lost = theirs - kept_by_hand(file.text)
        assert not lost
