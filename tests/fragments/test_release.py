"""Fragments in a release's notes. Most stories are read from a clone, and again through the API."""

import json

import pytest

from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.notes.categorize import categorize
from labelbot.notes.json_format import parse_json, render_json
from labelbot.notes.outline import outline
from labelbot.notes.version import next_version
from tests.history.test_github import Site

TOWNCRIER = {"pyproject.toml": '[tool.towncrier]\ndirectory = "news"\n'}
CHANGESETS = {".changeset/config.json": "{}"}
CHANGIE = {
    ".changie.yaml": "changesDir: log\nunreleasedDir: next\n"
    "kinds: [{label: ✨ Added, key: added}, {label: Fixed}, {label: Rethought, auto: major}]\n"
}
FIXES, FEATURES, BREAKING = "Bug fixes", "New features", "Breaking changes"
GONE = []


def changeset(text, **bumps):
    return "\n".join(["---", *(f'"{name}": {bump}' for name, bump in bumps.items()), "---", text])


class Story:
    def __init__(self, site):
        self.site, self.project = site, site.project

    def start(self, files):
        self.project.tag("v1.0.0", self.project.commit("Set up", files))

    def pull(self, number, files, title="Work", code=True, **fields):
        files = files | ({f"src/{number}.py": "pass\n"} if code else {})
        commit = self.project.commit(f"{title} (#{number})", files)
        self.site.pull(number, commit, title=title, **fields)
        return commit

    def release(self, *range, config=None, **request):
        return categorize(self.site.release(*range, **request), config or Config())

    def entries(self, *range, **request):
        return entries(self.release(*range, **request))


def entries(release):
    return {
        (part.title, entry.markdown, *(change.number for change in entry.changes))
        for part in outline(release, Config())
        for group in part.groups
        for entry in group.entries
        if entry.note
    }


@pytest.fixture(params=["clone", "no clone"])
def story(request, hub, project):
    return Story(Site(hub, project, with_clone=request.param == "clone"))


def test_a_fragment_has_its_last_wording_and_outlives_the_release_that_deletes_it(story):
    story.start(TOWNCRIER)
    story.pull(2, {"news/77.bugfix.rst": "Lids fti.\n", "news/+a.feature": "Add ``pour()``.\n"})
    story.pull(3, {"news/77.bugfix.rst": "\ufeffLids\r\nfit."})
    story.pull(4, {"news/77.bugfix.rst": GONE, "news/+a.feature": GONE}, "Release 1.1")

    assert story.entries() == {(FIXES, "Lids fit.", 2), (FEATURES, "Add `pour()`.", 2)}


def test_a_commit_without_a_pr_has_its_fragment(story):
    story.start(TOWNCRIER)
    story.project.commit("Mend", {"news/77.bugfix.rst": "Lids fit.\n"})

    assert story.entries() == {(FIXES, "Lids fit.", None)}


@pytest.mark.parametrize("story", ["clone"], indirect=True)
@pytest.mark.parametrize(
    ("configs", "path", "heading"),
    [
        (
            {"pyproject.toml": '[tool.towncrier]\npackage = "k"'},
            "k/newsfragments/1.doc",
            "Documentation",
        ),
        ({"towncrier.toml": '[tool.towncrier]\ndirectory = "d"'}, "d/lid.removal.2.md", BREAKING),
        (
            {
                "sub/towncrier.toml": '[tool.towncrier]\ndirectory = "news"\n'
                'section = [{path = "w"}]'
            },
            "sub/news/w/1.bugfix.rst",
            FIXES,
        ),
        (
            {
                "towncrier.toml": '[tool.towncrier]\ndirectory = "news"\n'
                'fragment.pkg.name = "Packaging"'
            },
            "news/lid.pkg",
            "Packaging",
        ),
        (TOWNCRIER, "news/README.rst", None),
        (TOWNCRIER, "docs/1.bugfix.rst", None),
        ({"pyproject.toml": "[project]"}, "news/1.bugfix.rst", None),
    ],
)
def test_towncriers_config_says_where_fragments_are_and_what_types_mean(
    story, configs, path, heading
):
    story.start(configs)
    story.pull(2, {path: "Lids fit.\n"})

    assert story.entries() == ({(heading, "Lids fit.", 2)} if heading else set())


def test_changies_kinds_give_the_topics(story):
    story.start(CHANGIE)
    kinds = {"a": "added", "b": "Fixed", "c": "Rethought"}
    story.pull(2, {f"log/next/{n}.yaml": f"kind: {k}\nbody: Text {n}\n" for n, k in kinds.items()})

    assert story.entries() == {
        (FEATURES, "Text a", 2),
        (FIXES, "Text b", 2),
        (BREAKING, "Text c", 2),
    }


def test_a_changesets_greatest_bump_gives_the_version_and_an_empty_one_no_entry(story):
    story.start(CHANGESETS)
    story.pull(2, {".changeset/a.md": changeset("author: @al\nNo lid.", a="patch", b="major")})
    story.pull(3, {".changeset/b.md": "---\n---\n", ".changeset/README.md": "Hello"})

    release = story.release()

    assert (entries(release), next_version(release)) == ({(BREAKING, "No lid.", 2)}, "v2.0.0")
    assert (release.changes[1].status, release.changes[1].reason) == (
        "hidden",
        "its changeset names no package",
    )
    saved = parse_json(render_json(release, Config()), "saved.json")
    assert categorize(saved, Config()).changes == tuple(
        change.but(head_branch=loaded.head_branch)
        for change, loaded in zip(release.changes, saved.changes, strict=True)
    )


def test_a_changeset_is_in_the_notes_of_the_packages_that_it_names(story):
    manifests = {f"{n}/package.json": json.dumps({"name": n}) for n in ("lid", "pot")}
    start = story.project.commit("Set up", CHANGESETS | manifests)
    for name in ("lid", "pot"):
        story.project.tag(f"{name}@1.0.0", start)
    story.pull(2, {"lid/a.js": "a", ".changeset/a.md": changeset("Both", lid="minor", pot="patch")})
    story.pull(
        3, {"lid/b.js": "b", "pot/b.js": "b", ".changeset/b.md": changeset("Pot", pot="major")}
    )

    assert story.entries("lid@1.0.0..main") == {(FEATURES, "Both", 2)}
    assert story.entries("pot@1.0.0..main") == {(FIXES, "Both", 2), (BREAKING, "Pot", 3)}


def test_a_fragment_that_was_added_for_an_earlier_pr_is_that_prs(story):
    story.start(TOWNCRIER)
    for number in (2, 3, 4):
        story.pull(number, {})
    story.pull(5, {"news/2.bugfix.rst": "Two"}, code=False)
    story.pull(6, {"news/3.bugfix.rst": "Three", "news/6.feature.rst": "Six"})
    story.pull(7, {"news/4.bugfix.rst": "Mends what 4 broke"})

    release = story.release()

    assert entries(release) == {
        (FIXES, "Two", 2),
        (FIXES, "Three", 3),
        (FEATURES, "Six", 6),
        (FIXES, "Mends what 4 broke", 7),
    }
    assert release.changes[3].reason == "it only adds the note of #2"


def test_prs_with_the_same_fragment_share_an_entry(story):
    story.start(TOWNCRIER)
    story.pull(2, {"news/2.feature.rst": "Lids", "news/90.feature.rst": "Lids"})
    story.pull(3, {"news/3.feature.rst": "Lids"})

    assert story.entries() == {(FEATURES, "Lids", 2, 3)}


@pytest.mark.parametrize("keeps_fragment", [False, True])
def test_a_reverted_prs_fragment_returns_only_with_its_reland(story, keeps_fragment):
    story.start(TOWNCRIER)
    fragment = {"news/2.feature.rst": "Lids\n"}
    story.pull(2, fragment, "Add lids")
    undone = {"src/2.py": GONE} | ({} if keeps_fragment else {"news/2.feature.rst": GONE})
    story.pull(3, undone, 'Revert "Add lids (#2)"', code=False, body="Reverts #2")
    assert story.entries() == set()

    again = {"src/2.py": "pass\n"} | ({} if keeps_fragment else fragment)
    story.pull(4, again, 'Reland "Add lids (#2)"', code=False)

    assert story.entries() == {(FEATURES, "Lids", 2)}


def test_a_fragment_of_the_last_release_is_nobodys_whatever_is_done_to_it(story):
    story.start(TOWNCRIER | {f"news/{n}.bugfix.rst": f"Old {n}" for n in (90, 91, 92)})
    story.pull(2, {"news/90.bugfix.rst": "Reworded", "news/91.bugfix.rst": GONE})
    story.pull(3, {"news/91.bugfix.rst": "Old 91"})
    story.pull(4, {"news/92.bugfix.rst": GONE, "news/93.feature.rst": "Old 92"})
    story.site.release()
    story.site.repo.find_pull(4).moved = {"news/93.feature.rst": "news/92.bugfix.rst"}

    assert story.entries() == set()


def test_a_fragment_that_the_last_release_consumed_stays_out_when_a_stale_pr_restores_it(story):
    story.project.commit("Mend", TOWNCRIER | {"news/+a.bugfix": "Old", "news/+b.bugfix": "Older"})
    story.start({"news/+a.bugfix": GONE, "news/+b.bugfix": GONE})
    story.pull(2, {"news/+a.bugfix": "Old", "news/+b.bugfix": "New"})

    assert story.entries() == {(FIXES, "New", 2)}


def test_a_renamed_fragment_keeps_its_pr_and_a_withdrawn_one_is_gone(story):
    story.start(TOWNCRIER)
    story.pull(2, {"news/90.bugfix.rst": "Lids", "news/91.bugfix.rst": "Untrue"})
    story.pull(3, {"news/90.bugfix.rst": GONE, "news/90.feature.rst": "New lids"})
    story.pull(4, {"news/91.bugfix.rst": GONE})
    story.site.release()
    story.site.repo.find_pull(3).moved = {"news/90.feature.rst": "news/90.bugfix.rst"}

    assert story.entries() == {(FEATURES, "New lids", 2)}


def test_a_block_beats_a_fragment_which_beats_a_line(story):
    story.start(TOWNCRIER)
    story.pull(2, {"news/2.bugfix.rst": "File"}, body="```release-note: fix\nBlock\n```")
    story.pull(3, {"news/3.bugfix.rst": "File"}, body="changelog: Line")

    assert story.entries() == {(FIXES, "Block", 2), (FIXES, "File", 3)}


def test_a_fragments_type_may_be_reserved(story):
    story.start(CHANGESETS)
    story.pull(2, {".changeset/a.md": changeset("No lid.", a="major")})
    config = parse_config("commands: {reserved_labels: 'topic: breaking'}", "labelbot.yml")

    (change,) = story.release(config=config).changes

    assert (change.withheld, change.kinds) == (("topic: breaking",), frozenset())


def test_what_cannot_be_read_is_named_and_the_title_stays(story):
    story.start(CHANGESETS | {"towncrier.toml": "[tool.towncrier"})
    story.pull(2, {".changeset/a.md": "No front matter", "news/2.bugfix.rst": "Lids"})

    assert story.entries() == set()
    said = "\n".join(story.project.said)
    assert ".changeset/a.md cannot be read as a fragment: it must start with" in said
    assert "towncrier.toml cannot be read" in said


def test_a_project_without_fragments_is_asked_for_no_file(story, hub):
    story.pull(2, {"docs/guide.md": "Hello", "CHANGELOG.md": "News", "a.py": "a"}, code=False)

    story.release()

    assert not [each for each in hub.requests if "pyproject.toml" in str(vars(each))]
