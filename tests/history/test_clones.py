"""Clones of every kind, and users' settings, give the same result or a clear message."""

import pytest

from labelbot.git.clone import Clone
from labelbot.model.errors import GitError, UsageError

VERDICTS = [(1, "new"), (2, "reverted"), (3, "new"), (4, "revert")]
SETTINGS = """
[alias]
    rev-list = status
[color]
    ui = always
[core]
    abbrev = 5
    quotePath = true
    pager = false
    attributesFile = {home}/attributes
[diff]
    algorithm = patience
    context = 9
    external = false
    noprefix = true
    orderFile = {home}/missing
    renames = copies
    suppressBlankEmpty = true
[format]
    pretty = oneline
[i18n]
    logOutputEncoding = UTF-16
[log]
    decorate = full
    showSignature = true
[mailmap]
    file = {home}/mailmap
"""


@pytest.fixture
def story(project):
    """Only its patch shows that #4 undoes #2."""
    project.commit("Lay the grøund (#1)", "knöb.py")
    added = project.commit("Add a knob (#2)", "knöb.py")
    project.commit("Polish (#3)", "knöb.py")
    project.revert(added, message="Unbreak the build (#4)")
    return project


def cloned(project, *options):
    project.git("config", "uploadpack.allowFilter", "true")
    target = project.directory.with_name("copy")
    project.git("clone", "--quiet", *options, project.directory.as_uri(), str(target))
    return target


@pytest.mark.parametrize("kind", ["--bare", "--filter=blob:none", "--filter=tree:0"])
def test_bare_and_partial_clones_work(story, kind):
    assert story.verdicts(clone=Clone.find(cloned(story, kind))) == VERDICTS
    assert story.said == []


def test_a_partial_clone_that_cannot_fetch_goes_on_and_says_so(story):
    story.revert(story.commit("Try (#5)"), message="Never mind (#6)")
    copy = cloned(story, "--filter=blob:none")
    story.directory.rename(story.directory.with_name("gone"))
    story.directory = copy

    assert story.verdicts()[-2:] == [(5, "reverted"), (6, "revert")]
    assert "could not fetch file contents" in story.said[0]


def test_a_clone_that_has_lost_a_file_goes_on_and_says_so(story):
    blob = story.git("rev-parse", "main:knöb.py").strip()
    (story.directory / ".git/objects" / blob[:2] / blob[2:]).unlink()

    assert [number for number, _ in story.verdicts()] == [1, 2, 3, 4]
    assert "not every patch could be read" in story.said[0]


def test_modes_links_and_binary_files_are_compared_as_git_compares_them(project):
    def commit(message, change):
        change()
        project.git("add", "--all")
        project.git("-c", "user.name=A", "-c", "user.email=a@a.test", "commit", "-qm", message)

    script, image = project.directory / "run.sh", project.directory / "logo.png"
    commit("Script (#1)", lambda: script.write_text("one\ntwo\n"))
    project.git("branch", "release")
    commit("Make it run (#2)", lambda: script.chmod(0o755))
    commit("Count on (#3)", lambda: script.write_text("one\ntwo\nthree\n"))
    commit("A logo (#4)", lambda: image.write_bytes(b"\0A"))
    commit("Another logo (#5)", lambda: image.write_bytes(b"\0B"))
    commit("A third logo (#6)", lambda: image.write_bytes(b"\0C"))
    commit("The second was best (#7)", lambda: image.write_bytes(b"\0B"))
    commit("Link it (#8)", lambda: (image.unlink(), image.symlink_to("run.sh")))
    commit("Copy it (#9)", lambda: (image.unlink(), image.write_bytes(b"\0B")))
    project.git("checkout", "--quiet", "release")
    commit("Hotfix", lambda: script.write_text("one\ntwo\nthree\n"))

    assert [verdict for _, verdict in project.verdicts("release..main")] == [
        *("new", "already_released", "new", "new"),
        *("reverted", "revert", "reverted", "revert"),
    ]


def test_a_shallow_clone_is_refused_with_the_remedy(story):
    with pytest.raises(GitError, match=r"shallow.*git fetch --unshallow"):
        story.release(clone=Clone.find(cloned(story, "--depth=1")))


def test_a_users_settings_change_nothing(story, tmp_path, monkeypatch):
    plain = story.release()
    (tmp_path / "attributes").write_text("* binary\n")
    (tmp_path / "mailmap").write_text("Someone Else <alice@a.test>\n")
    (tmp_path / "settings").write_text(SETTINGS.format(home=tmp_path))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "settings"))
    monkeypatch.setenv("GIT_DIR", str(tmp_path))
    monkeypatch.setenv("GIT_DIFF_OPTS", "--unified=9")
    monkeypatch.setenv("LC_ALL", "de_DE.ISO-8859-1")

    assert story.release() == plain
    assert story.verdicts() == VERDICTS


@pytest.mark.parametrize(
    "given", ["--output={out}..main", "v1.0.0..--all", "-1", "v9..main", "main@{{9}}", "main\nmain"]
)
def test_a_name_that_is_no_commit_is_refused_and_never_read_as_an_option(project, tmp_path, given):
    with pytest.raises(UsageError, match="no tag, branch or commit named"):
        project.release(given.format(out=tmp_path / "out"))

    assert not (tmp_path / "out").exists()


def test_a_branch_that_only_the_remote_has_is_found_by_its_name(project):
    project.on("release/1.0")
    project.commit("Fix (#2)")

    assert project.verdicts("v1.0.0..release/1.0", clone=Clone.find(cloned(project))) == [
        (2, "new")
    ]


def test_a_folder_of_the_work_tree_stands_for_its_clone(project, tmp_path):
    (project.directory / "docs").mkdir()

    assert Clone.find(project.directory / "docs").directory == project.directory
    assert Clone.find(tmp_path) is None


def test_a_bare_clones_files_are_those_of_its_head(project):
    clone = Clone.find(cloned(project, "--bare"))

    assert clone.read_file("README.md") == "Widgets\n"
    assert clone.read_file("no such file") is None


@pytest.mark.parametrize(
    ("url", "web_url"),
    [
        ("https://github.com/octo/widgets.git", "https://github.com"),
        ("https://user:secret@github.com/octo/widgets/", "https://github.com"),
        ("git@github.com:octo/widgets.git", "https://github.com"),
        ("work:octo/widgets", "https://github.com"),
        ("ssh://git@ssh.github.com:443/octo/widgets", "https://github.com"),
        ("git@git.example.test:octo/widgets.git", "https://git.example.test"),
    ],
)
def test_the_repository_is_named_by_upstream_before_origin(project, url, web_url):
    project.git("remote", "add", "origin", "https://github.com/alice/widgets")
    project.git("remote", "add", "upstream", url)

    assert Clone.find(project.directory).remote() == ("octo/widgets", web_url)
