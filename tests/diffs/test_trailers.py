"""Satisfying the gate from inside the internal tool."""

from tests.conftest import LABELS
from tests.diffs.exports import CUDA, FIXES, MPS, description, export_again, mirror, open_export

TRAILERS = {
    "an area": ("Release Notes: cuda", {CUDA}),
    "any case, as code": ("release notes: `CUDA`", {CUDA}),
    "a whole label": ('Release Notes: "release notes: cuda"', {CUDA}),
    "several": ("Release Notes: cuda, bug fixes\nRelease Notes: mps", {CUDA, FIXES, MPS}),
    "none": ("Release Notes: none", {"release notes: none"}),
    "an area that is also a topic": ("Release Notes: mps", {MPS}),
    "a template's placeholder": ("Release notes: <area>", set()),
    "the middle of a line": ("Please write Release Notes: cuda", set()),
    "a sentence that holds an area": ("Release Notes: Made cuda faster", set()),
    "a label that is not for the notes": ("Release Notes: ciflow/trunk", set()),
}


def test_a_trailer_sets_release_note_labels(make_repo):
    repo = make_repo(labels=[*LABELS, "topic: mps", "module: cuda"])
    for case, (body, labels) in TRAILERS.items():
        pull = repo.open_pull(by="outsider", body=f"Text\r\n\r\n{body}\r\n")

        assert pull.labels == labels, case
        assert pull.check.conclusion == ("success" if labels else "failure"), case


def test_the_label_follows_the_trailer(repo):
    pull = repo.open_pull(body="Release Notes: cuda")
    pull.add_label(FIXES, by="maintainer")

    pull.edit(body="Release Notes: mps")

    assert pull.labels == {MPS, FIXES}


def test_a_commits_trailer_is_heard_past_a_placeholder(repo):
    pull = repo.open_pull(body="Release notes: <area>", messages=["Fix\n\nRelease Notes: cuda"])
    assert pull.labels == {CUDA}


def test_a_maintainers_correction_survives_the_next_export(repo):
    pull = open_export(repo, more="Release Notes: cuda")
    pull.comment(f'@labelbot label -"{CUDA}" +"{MPS}"', by="maintainer")

    export_again(pull, more="Release Notes: cuda")

    assert pull.labels == {"exported", MPS}


def test_a_trailer_has_the_authors_rights(make_repo):
    repo = make_repo('commands: {reserved_labels: "release notes: none"}')

    refused = open_export(repo, more="Release Notes: none")
    allowed = repo.open_pull(by="maintainer", body="Release Notes: none")

    assert refused.labels == {"exported"}
    assert "The author may not set `release notes: none`" in mirror(refused)
    assert allowed.labels == {"release notes: none"}


def test_the_mirror_names_a_misspelt_label_but_not_a_placeholder(repo):
    misspelt = open_export(repo, more="Release Notes: cdua")
    untouched = open_export(repo, more="Release notes: <area>")

    assert f"`cdua` is not a release-note label here. Did you mean `{CUDA}`?" in mirror(misspelt)
    assert "label" not in mirror(untouched).partition("\n")[2]


def test_a_note_set_by_command_is_put_back_after_an_export_wipes_it(repo):
    pull = open_export(repo)
    pull.comment("@labelbot note Widgets now spin.", by="employee")

    pull.edit(body=description(more="Now faster."))

    assert "Now faster." in pull.body
    assert "```release-note\nWidgets now spin.\n```" in pull.body
