"""--changelog adds or replaces one section, and touches nothing else."""

from pathlib import Path

import pytest

from tests.notes.samples import FIX, save

OURS = "## v1.1.0\n\n### Bug fixes\n\n- Fix a leak (#1)\n"
CASES = {
    "an empty file": ("", f"# Changelog\n\n{OURS}"),
    "only an introduction": ("# Log\n\nHello.", f"# Log\n\nHello.\n\n{OURS}"),
    "above an older version": (
        "# Log\n\n## v1.0.0\n\nOld\n",
        f"# Log\n\n{OURS}\n## v1.0.0\n\nOld\n",
    ),
    "below Unreleased and a newer version": (
        "## [Unreleased]\n\n## 1.10.0\nNew\n\n## 1.0.0\n",
        f"## [Unreleased]\n\n## 1.10.0\nNew\n\n{OURS}\n## 1.0.0\n",
    ),
    "the same version, as Keep a Changelog writes it": (
        "## [1.1.0] - 2025-01-02\n### Added\n- Stale\n\n[1.1.0]: https://example.com\n",
        f"{OURS}\n[1.1.0]: https://example.com\n",
    ),
    "a candidate is another version": ("## v1.1.0-rc1\n", f"{OURS}\n## v1.1.0-rc1\n"),
    "a heading in a code block is none": (
        "## v2.0.0\n```\n## v1.1.0\n```\n",
        f"## v2.0.0\n```\n## v1.1.0\n```\n\n{OURS}",
    ),
    "underlined headings": (
        "1.1.0\n-----\nStale\n\n1.0.0\n-----\n",
        f"{OURS}\n1.0.0\n-----\n",
    ),
    "a subheading that names a version is part of the section": (
        "## v1.1.0\n\n### Python 3.13\n\nStale\n\n## v1.0.0\n",
        f"{OURS}\n## v1.0.0\n",
    ),
    "a patch release under a smaller heading is not": (
        "## v1.1.0\n\nStale\n\n### [1.0.1](https://example.com)\n\nKept\n",
        f"{OURS}\n### [1.0.1](https://example.com)\n\nKept\n",
    ),
    "the file's own heading level": (
        "# 1.0.0\n",
        "# v1.1.0\n\n## Bug fixes\n\n- Fix a leak (#1)\n\n# 1.0.0\n",
    ),
    "a title that names a version is no section": (
        "# Changes in Widgets 1.x\n\n## v1.0.0\n",
        f"# Changes in Widgets 1.x\n\n{OURS}\n## v1.0.0\n",
    ),
    "nor is a title that names a whole series": (
        "# Widgets v1 changelog\n\n## v1.0.0\n",
        f"# Widgets v1 changelog\n\n{OURS}\n## v1.0.0\n",
    ),
    "above a patch release under a smaller heading": (
        "### [1.0.1](https://example.com) (2025-01-02)\n\n## 1.0.0\n",
        f"{OURS}\n### [1.0.1](https://example.com) (2025-01-02)\n\n## 1.0.0\n",
    ),
    "the same version under a smaller heading": (
        "### 1.1.0\n\n### Fixes\n\nStale\n\n## 1.0.0\n",
        f"{OURS}\n## 1.0.0\n",
    ),
    "a candidate under a smaller heading is a section of its own": (
        "## 1.1.0\n\nStale\n\n### 1.1.0-rc.1 (2025-01-02)\n\nKept\n",
        f"{OURS}\n### 1.1.0-rc.1 (2025-01-02)\n\nKept\n",
    ),
    "an anchor stays with its heading": (
        '# Log\n\n<a id="1.0.0"></a>\n\n## 1.0.0\n',
        f'# Log\n\n{OURS}\n<a id="1.0.0"></a>\n\n## 1.0.0\n',
    ),
    "and so does a MyST label": ("(v1-0)=\n## 1.0.0\n", f"{OURS}\n(v1-0)=\n## 1.0.0\n"),
    "Windows line ends and a mark": (
        "\ufeff## v1.0.0\r\n",
        "\ufeff" + OURS.replace("\n", "\r\n") + "\r\n## v1.0.0\r\n",
    ),
}


@pytest.fixture
def write(notes):
    save((1, "Fix a leak", FIX), repository=None)
    return lambda **more: notes(
        "--load", "changes.json", "--tag", "v1.1.0", "--changelog", "CHANGELOG.md", **more
    )


@pytest.mark.parametrize(("before", "after"), CASES.values(), ids=CASES)
def test_the_section_goes_where_it_belongs_and_only_once(write, before, after):
    path = Path("CHANGELOG.md")
    path.write_bytes(before.encode())
    assert write().stdout == ""
    assert path.read_bytes().decode() == after
    assert "CHANGELOG.md is up to date" in write().stderr


def test_a_tag_that_is_no_version_still_names_its_section(notes):
    Path("NEWS.md").write_text("## v1.0.0\n")
    for _ in range(2):
        notes("--load", save((1, "A", FIX)), "--tag", "spring_drop", "--changelog", "NEWS.md")
    headings = [line for line in Path("NEWS.md").read_text().splitlines() if line[:3] == "## "]
    assert headings == ["## spring_drop", "## v1.0.0"]


def test_a_link_stays_a_link_and_the_file_keeps_its_mode(write, folder):
    real = folder / "NEWS.md"
    real.write_text("# News\n")
    real.chmod(0o640)
    Path("CHANGELOG.md").symlink_to(real)
    write()
    assert OURS in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640
    assert {p.name for p in folder.iterdir()} == {"NEWS.md", "CHANGELOG.md", "changes.json"}


def test_a_file_that_is_not_utf8_is_left_alone(write):
    Path("CHANGELOG.md").write_bytes(b"# Caf\xe9\n")
    assert "is not UTF-8" in write(status=2).stderr
    assert Path("CHANGELOG.md").read_bytes() == b"# Caf\xe9\n"
