"""`--changelog` on real files. tests/changelog/ has the forms and the hand edits."""

from pathlib import Path

import pytest

from tests.notes.samples import FEATURE, FIX, save

OURS = "## v1.1.0\n\n### Bug fixes\n\n- Fix a leak (#1)\n"


@pytest.fixture
def write(notes):
    save((1, "Fix a leak", FIX), repository=None)
    return lambda *flags, **more: notes(
        "--load", "changes.json", "--tag", "v1.1.0", "--changelog", "CHANGELOG.md", *flags, **more
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [("", f"# Changelog\n\n{OURS}"), ("# Log\n\nHello.", f"# Log\n\nHello.\n\n{OURS}")],
)
def test_a_first_section_is_written_once(write, before, after):
    path = Path("CHANGELOG.md")
    path.write_text(before)
    assert write().stdout == ""
    assert path.read_text() == after
    assert "CHANGELOG.md is up to date" in write().stderr


def test_a_later_run_remembers_which_lines_are_ours(write):
    write()
    save((1, "Add a tap", FEATURE), repository=None)
    write()
    assert Path("CHANGELOG.md").read_text().endswith("0\n\n### New features\n\n- Add a tap (#1)\n")


def test_a_deleted_entry_returns_once_the_record_is_removed(write):
    save((1, "Fix a leak", FIX), (2, "Fix a drip", FIX), repository=None)
    write()
    path = Path("CHANGELOG.md")
    whole = path.read_text()
    path.write_text(whole.replace("- Fix a drip (#2)\n", ""))

    advice = next(line for line in write().stderr.splitlines() if "written again" in line)
    assert "drip" not in path.read_text()
    Path(advice.rpartition("remove ")[2].removesuffix(".")).unlink()
    write()
    assert path.read_text() == whole


def test_a_dry_run_shows_the_difference_and_writes_nothing(write, folder):
    Path("CHANGELOG.md").write_text("# Log\n")

    result = write("--dry-run", "-o", "notes.md")

    added = "".join(f"+{line}\n" for line in ["", *OURS.splitlines()])
    assert result.stdout == f"--- CHANGELOG.md\n+++ CHANGELOG.md\n@@ -1 +1,7 @@\n # Log\n{added}"
    assert Path("CHANGELOG.md").read_text() == "# Log\n"
    assert not Path("notes.md").exists()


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
