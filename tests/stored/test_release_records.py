"""Drafts and marks that have been written still open. Add samples here, and never change one."""

from pathlib import Path

from tests.drafts.editing import KEEP, drafts_of, land
from tests.marks.reading import said
from tests.notes.samples import BREAKING, FIX

HERE = Path(__file__).parent


def with_notes(*notes):
    return "\n".join(f"```release-note\n{note}\n```" for note in notes)


def land_the_samples_prs(repo):
    repo.tag("v1.0.0")
    titles = ("Fix a leak", "Fix a hang", "Fix a crash")
    return [
        *(land(repo, title, FIX) for title in titles),
        land(repo, "Fix both", FIX, body=with_notes("One", "Two")),
    ]


def test_a_kept_drafts_record_tells_what_was_joined_reworded_and_deleted(hub, make_repo):
    """In the sample, #1 and #2 are joined, #3 is deleted, and the note Two is reworded."""
    repo = make_repo(KEEP)
    with hub.quietly():
        _, hang, _, noted = land_the_samples_prs(repo)
        repo.create_release("v1.0.1", body=(HERE / "kept-draft.md").read_text("utf-8"), draft=True)
        noted.edit(body=with_notes("Zero", "One", "Two"), by="maintainer")

    hang.add_label(BREAKING)

    entries = ["Both are gone (#1, #2)", "Zero (#4)", "One (#4)", "Second (#4)"]
    assert drafts_of(repo) == {"v2.0.0": ("main", entries)}


def test_a_mark_is_known_by_its_marker_and_lists_its_tags(hub, make_repo):
    repo = make_repo("released: {on_publish: true}")
    with hub.quietly():
        repo.create_release("v1.0.0")
        pull = land(repo, "Fix a leak", FIX)
        pull.comment((HERE / "released.md").read_text("utf-8"), by=hub.bot)

    repo.create_release("v1.1.0")

    assert said(pull) == ["Released in v1.0.1 and v1.1.0."]
