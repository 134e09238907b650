"""Landing PRs, updating a draft's body, and editing it as a person would."""

from labelbot.config.root import Config
from labelbot.drafts.body import draft_body
from labelbot.drafts.page import read_page
from tests.notes.samples import FIX, change, release, shape

KEEP = "notes: {keep_draft: true, authors: false, contributors: false}"


def land(repo, title, *labels, folder="src", **more):
    pull = repo.open_pull(title=title, labels=labels, files=[f"{folder}/{title}.py"], **more)
    pull.merge()
    return pull


def drafts_of(repo):
    """Return the target and the entries of each draft, by its tag."""
    return {
        each.tag: (each.target, [entry for found in shape(each.body).values() for entry in found])
        for each in repo.releases
        if each.draft
    }


def drafted(body, *changes, overrides=None, template=None):
    notes = release(*changes, overrides=overrides)
    return draft_body(read_page(body), notes, Config(), template)


def update(body, *changes, **more):
    return drafted(body, *changes, **more).text


def edit(body, old, new):
    """Change the text as a browser would save it."""
    body = body.replace("\r\n", "\n")
    assert old in body
    return body.replace(old, new, 1).replace("\n", "\r\n")


def noted(number, *notes, label=FIX):
    """A PR with these release-note blocks."""
    blocks = "\n".join(f"```release-note\n{note}\n```" for note in notes)
    return change(number, None, label, body=blocks)
