"""A reserved topic needs the same right whichever way it comes, in the check and in the notes."""

import json

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.config.load import parse_config
from labelbot.model.change import Change, Release
from labelbot.notes.categorize import categorize
from labelbot.notes.outline import outline

CUDA, SECURITY = "release notes: cuda", "topic: security"
CONFIG = f"commands: {{reserved_labels: '{SECURITY}'}}"


def block(topic, text="Tokens are checked."):
    return f"```release-note: {topic}\n{text}\n```\n"


def headings(config, title="Check tokens", **facts):
    config = parse_config(config, "labelbot.yml")
    release = categorize(Release(None, None, None, (Change(1, title, **facts),)), config)
    return [part.title for part in outline(release, config)]


WAYS = {
    "a title": {"title": "security: check tokens"},
    "a scope": {"title": "fix(security): check tokens"},
    "an emoji": {"title": "🔒 Check tokens"},
    "a CVE": {"title": "Fix CVE-2026-12345"},
    "a block": {"body": block("security")},
    "a block with the heading": {"body": block("Security Fixes")},
    "a line": {"body": "changelog: [security] Tokens are checked."},
    "a line with a scope": {"body": "changelog(security): Tokens are checked."},
    "a line with only a kind": {"body": "Changelog: security"},
    "a second block": {"body": block("docs") + block("security")},
}


@pytest.mark.parametrize("words", WAYS.values(), ids=WAYS)
@pytest.mark.parametrize("reserved", [SECURITY, "topic: sec*", "*security*"])
def test_words_need_write_access_or_the_label(reserved, words):
    config = f"commands: {{reserved_labels: '{reserved}'}}"

    assert "Security fixes" not in headings(config, **words)
    assert "Security fixes" in headings(config, **words, by_writer=True)
    assert "Security fixes" in headings(config, **words, labels=(SECURITY,))


@pytest.mark.parametrize(
    ("config", "facts", "heading"),
    [
        (CONFIG, {"title": "fix: CVE-2026-12345"}, "Bug fixes"),
        (CONFIG, {"body": block("urgent security advice")}, "Uncategorized"),
        ("commands: {reserved_labels: 'topic: breaking'}", {"title": "feat!: x"}, "New features"),
        ("commands: {reserved_labels: 'topic: docs'}", {"title": "docs: x"}, "Uncategorized"),
        ("commands: {reserved_labels: 'release notes: *'}", {"title": "fix: x"}, "Bug fixes"),
        ("commands: {reserved_labels: '*'}", {"author": "dependabot[bot]"}, "Dependencies"),
        (
            "commands: {reserved_labels: '*'}",
            {"body": block("docs", "NONE")},
            "Uncategorized",
        ),
        (
            f"{CONFIG}\nnotes: {{sections: [{{title: Fixes, topics: [bug fixes, security]}}]}}",
            {"title": "fix: x"},
            "Fixes",
        ),
        (
            "commands: {reserved_labels: audit}\n"
            "notes: {sections: [{title: Audited, labels: [audit]}]}",
            {"body": block("audited")},
            "Uncategorized",
        ),
    ],
)
def test_only_what_is_reserved_is_withheld(config, facts, heading):
    assert headings(config, **facts) == [heading]


@pytest.mark.parametrize("way", ["a title", "a block"])
def test_the_check_says_what_it_withheld_until_a_maintainer_adds_the_label(make_repo, way):
    pull = make_repo(CONFIG).open_pull(by="outsider", labels=[CUDA], **WAYS[way])
    assert "Security fixes" not in pull.check.summary
    assert f"`{SECURITY}` is reserved" in pull.check.summary

    pull.add_label(SECURITY, by="maintainer")

    assert "Security fixes" in pull.check.summary
    assert "reserved" not in pull.check.summary


@pytest.mark.parametrize(
    ("author", "conclusion"),
    [("outsider", "failure"), ("triager", "failure"), ("maintainer", "success")],
)
def test_only_a_writers_title_passes_the_check_here_and_in_a_queue(make_repo, author, conclusion):
    repo = make_repo(CONFIG, labels=[SECURITY, "bug"])
    pull = repo.open_pull(by=author, **WAYS["a title"])

    assert pull.check.conclusion == repo.check_on(pull.enqueue()).conclusion == conclusion


def test_rights_are_asked_for_only_when_they_matter(make_repo, hub):
    make_repo(CONFIG).open_pull(title="fix: check tokens")
    assert not [request for request in hub.requests if request.path.endswith("/permission")]


def test_the_notes_follow_the_authors_rights_and_name_what_they_withheld(
    make_repo, hub, tmp_path, monkeypatch
):
    repo = make_repo(CONFIG)
    repo.tag("v1")
    pulls = [repo.open_pull(by=by, **WAYS["a title"]) for by in ("outsider", "maintainer")]
    for pull in pulls:
        pull.merge()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config.yml").write_text(CONFIG)
    access = {"GITHUB_API_URL": hub.url, "GH_TOKEN": hub.user_token("maintainer")}

    def notes(*args):
        result = CliRunner().invoke(main, ["notes", *args, "--format", "json"], env=access)
        assert result.exit_code == 0, result.output
        assert result.stderr.count(f"{SECURITY} is reserved") == 1
        (tmp_path / "saved.json").write_text(result.stdout)
        return {c["author"]: c["topics"] for c in json.loads(result.stdout)["changes"]}

    expected = {"outsider": [], "maintainer": ["security"]}
    assert notes("v1..main", "--repo", repo.full_name) == expected
    assert notes("--load", "saved.json", "--config", "config.yml", "--offline") == expected
    args = ["why", str(pulls[0].number), "--load", "saved.json", "--config", "config.yml"]
    assert f"ask for {SECURITY}" in CliRunner().invoke(main, [*args, "--offline"]).output
