"""The version, and writes that are exactly what was reviewed, through the desk's routes."""

import json
import subprocess

import pytest

from labelbot.desk.app import create_app
from labelbot.desk.label_writer import LabelWriter
from labelbot.desk.session import Session
from labelbot.git.clone import Clone
from labelbot.model.change import Change
from labelbot.notes.version import is_tag_name
from tests.desk.sample import CUDA, FEATURE, FIX, MPS

CHANGES = [
    Change(1, "Add graph capture", labels=(FEATURE,)),
    Change(2, "Mend the loader", labels=(FIX,)),
]


class Manager:
    def __init__(self, notes, changelog, clone):
        writer = notes.repo and LabelWriter(notes.repo, 0)
        self._client = create_app(Session(notes), "s", changelog, writer, (), clone).test_client()

    def get(self, path, **query):
        return self._client.get(f"/s/api/{path}", query_string=query)

    def post(self, path, body=None, **query):
        own = {"Origin": "http://localhost"}
        return self._client.post(f"/s/api/{path}", query_string=query, json=body, headers=own)

    def decide(self, index, **fields):
        edits = [{"ids": [index], **fields}]
        assert self.post("decide", {"summary": "", "edits": edits}).status_code == 200

    def confirm(self, path, review, **query):
        return self.post(path, fingerprint=review["fingerprint"], **query).json

    def write(self, target, **query):
        return self.confirm(target, self.get(target, **query).json, **query)["message"]


@pytest.fixture
def changelog(tmp_path):
    path = tmp_path / "CHANGELOG.md"
    path.write_text("# Changelog\n\n## v1.0.0\n\n- The first release\n")
    return path


@pytest.fixture
def widgets(hub):
    repo = hub.create_repo("octo/widgets", labels=[CUDA, MPS, FIX, FEATURE])
    for change in CHANGES:
        repo.open_pull(number=change.number, title=change.title, labels=change.labels)
    return repo


@pytest.fixture
def start(make_notes, changelog):
    return lambda repo=None, clone=None: Manager(make_notes(CHANGES, repo=repo), changelog, clone)


def test_a_new_version_renames_the_section_and_the_draft_after_a_restart(start, widgets, changelog):
    manager = start(widgets)
    assert "A new draft, v1.1.0, will be created." in manager.get("draft").json["summary"]
    manager.write("draft")
    manager.write("changelog")
    (draft,) = widgets.releases
    draft.edit(f"Thank you all!\n\n{draft.body}")
    changelog.write_text(changelog.read_text().replace("graph capture", "graphs, at last"))
    manager.decide(1, topics=["breaking"])

    manager = start(widgets)
    for target in ("changelog", "draft"):
        assert "v1.1.0 to v2.0.0" in manager.get(target).json["offer"]
        manager.write(target)
        assert [manager.get(target).json[key] for key in ("offer", "action")] == [None, None]

    text = changelog.read_text()
    assert ("v1.1.0" in text, text.count("## v2.0.0"), text.count("at last")) == (False, 1, 1)
    assert [(each.tag, "Thank you" in each.body) for each in widgets.releases] == [("v2.0.0", True)]


@pytest.mark.parametrize("is_tagged", [False, True], ids=["declined", "tagged since"])
def test_the_earlier_version_stays(start, widgets, changelog, is_tagged):
    manager, targets = start(widgets), ("changelog", "draft")
    for target in targets:
        manager.write(target)
    if is_tagged:
        widgets.tag("v1.1.0")
    manager.post("version", version="v1.2.0")
    for target in targets:
        manager.write(target, rename="true" if is_tagged else "false")

    assert all(f"## {tag}" in changelog.read_text() for tag in ("v1.1.0", "v1.2.0"))
    assert sorted(each.tag for each in widgets.releases) == ["v1.1.0", "v1.2.0"]


def test_what_changed_after_the_review_is_shown_and_not_written(hub, start, widgets, changelog):
    manager = start(widgets)
    manager.write("draft")
    manager.decide(0, text="Graphs")
    reviews = {target: manager.get(target).json for target in ("changelog", "draft")}
    widgets.releases[0].edit(f"By hand\n\n{widgets.releases[0].body}")
    changelog.write_text(by_hand := f"{changelog.read_text()}- By hand\n")
    hub.requests.clear()

    for target, review in reviews.items():
        assert "Graphs" in manager.confirm(target, review)["instead"]["difference"]
    assert (hub.writes, changelog.read_text()) == ([], by_hand)


REFUSED = {
    "v1.0.0": "published already",
    "1.0": "published already",
    "v0.9.0": "comes before v1.0.0",
    "v1.0.1": "v1.0.1 is published already",
    "1.0.1": "v1.0.1 is published already",
    "v1.1.lock": "git allows",
}


def test_a_published_or_impossible_version_is_refused(start, widgets):
    widgets.tag("v1.0.1")
    manager = start(widgets)
    for version, why in REFUSED.items():
        assert why in manager.post("version", version=version).text, version
    assert manager.get("release").json["version"] == "v1.1.0"

    review = manager.get("changelog").json
    widgets.tag("v1.1.0")
    assert "published already" in manager.post("changelog", fingerprint=review["fingerprint"]).text


def test_offline_the_clones_tags_count(start, tmp_path):
    who = ["-c", "user.name=made-up", "-c", "user.email=made-up@example.org"]
    for command in (["init"], [*who, "commit", "--allow-empty", "-m", "One"], ["tag", "v1.0.1"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True, capture_output=True)
    manager = start(clone=Clone.find(tmp_path))

    assert "v1.0.1 is published already" in manager.post("version", version="1.0.1").text


NAMES = "v1.2.0 a/b @octo/kit@1.0 v1+b é a.lock a.lock/b .a a/.b a. a/ /a a//b a..b a@{b a~ a\x7f"


def test_a_name_is_a_tag_if_git_says_so():
    for name in [*NAMES.split(), "", "a b"]:
        asked = subprocess.run(["git", "check-ref-format", f"refs/tags/{name}"], check=False)
        assert is_tag_name(name) == (asked.returncode == 0), name
    assert not any(map(is_tag_name, ["-a", "HEAD"]))


def test_the_json_calls_only_a_tag_that_exists_tagged(start, widgets):
    def header(manager):
        data = json.loads(manager.get("notes.json").text)
        return data["to"], data["tagged"]

    assert header(start()) == header(start(widgets)) == ("v1.1.0", False)
    widgets.tag("v1.1.0")
    assert header(start(widgets)) == ("v1.1.0", True)


def test_with_no_version_the_changelog_gets_an_unreleased_section(start, changelog):
    manager = start()
    manager.post("version", version=" ")
    manager.write("changelog")
    assert "## Unreleased" in changelog.read_text()

    manager.post("version")
    manager.write("changelog")
    assert changelog.read_text().count("graph capture") == 1
    assert "## v1.1.0" in changelog.read_text()


def test_the_label_plan_starts_from_what_the_prs_have_now(hub, start, widgets):
    def changes(plan):
        return [(each["number"], each["add"], each["remove"]) for each in plan["relabels"]]

    manager = start(widgets)
    manager.decide(0, areas=["cuda"])
    manager.decide(1, topics=[FIX])
    widgets.issues[1].add_label(MPS)
    widgets.issues[2].remove_label(FIX)
    plan = manager.get("labels/plan").json
    assert changes(plan) == [(1, [CUDA], [MPS]), (2, [FIX], [])]

    widgets.issues[1].remove_label(MPS)
    hub.requests.clear()
    assert changes(manager.confirm("labels/write", plan)["instead"])[0] == (1, [CUDA], [])
    widgets.issues[1].add_label(MPS)
    manager.decide(0, hide=True)
    assert "instead" in manager.confirm("labels/write", plan)
    assert [each.path for each in hub.writes if not each.path.endswith("graphql")] == []
