"""The packages of a monorepo: their folders, baselines and changelogs."""

import json

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.github.client import Client
from labelbot.model.errors import ConfigError, NotFound, UsageError
from labelbot.model.package import Package
from labelbot.notes.json_format import render_json
from labelbot.notes.loading import load
from labelbot.tasks.history.packages import list_packages
from labelbot.tasks.history.span import ReleaseRequest
from tests.history.project import REPO
from tests.history.test_github import Site


def crate(name):
    return f'[package]\nname = "{name}"\n'


def numbers(release):
    return [change.number for change in release.changes]


def packages(project, config=None):
    request = ReleaseRequest(clone=Clone.find(project.directory), repo=REPO)
    return list_packages(request, config or Config())


@pytest.fixture
def crates(project):
    """Widgets at the top, and two crates with tags of their own."""
    files = {f"crates/{name}/Cargo.toml": crate(name) for name in ("kettle", "kettle-util")}
    files |= {"Cargo.toml": crate("widgets"), "crates/kettle/CHANGES.rst": "Changes\n"}
    project.commit("Add the crates (#1)", files)
    project.tag("kettle-1.0.0")
    project.tag("kettle-util-v0.7.0")
    project.commit("Add a timer (#2)", "crates/kettle/timer.rs")
    project.commit("Add a codec (#3)", "crates/kettle-util/codec.rs")
    project.commit("Use the codec (#4)", ["crates/kettle-util/codec.rs", "src/main.rs"])
    return project


@pytest.mark.parametrize(
    ("manifest", "text", "prefix"),
    [
        ("a/Cargo.toml", crate("kettle_util"), "kettle-util-"),
        ("a/package.json", '\ufeff{"name": "@octo/kettle"}', "@octo/kettle@"),
        ("a/package.json", '{"name": "@octo/kettle"}', "kettle@"),
        ("a/pyproject.toml", '[project]\r\nname = "widgets_core"', "core-v"),
        ("a/pyproject.toml", '[tool.poetry]\nname = "Kettle"', "kettle/"),
        ("a/pyproject.toml", '[project]\nname = "kettle"', "kettle=="),
        ("packages/test/package.json", '{"name": "@octo/test"}', "@octo/test@"),
        ("a/setup.cfg", "[metadata]\nname = kettle\n", "kettle-"),
        ("a/setup.py", 'setup(\n    name="kettle",\n)', "kettle-"),
        ("sdk/metric/go.mod", "module example.org/widgets/sdk/metric", "sdk/metric/v"),
        ("kettle/package.json", "{broken", "kettle-"),
        ("charts/widgets/Chart.yaml", "name: widgets", "widgets-"),
    ],
)
def test_a_tag_implies_the_folder_of_its_manifest(project, manifest, text, prefix):
    folder = manifest.rpartition("/")[0]
    project.commit("Start it", {manifest: text, "tests/kettle/Cargo.toml": crate("kettle")})
    project.tag(f"{prefix}0.1.0")
    project.commit("Inside (#2)", f"{folder}/code")
    project.commit("Beside (#3)", f"{folder}2/code")

    release = project.release(None, tag=f"{prefix}0.2.0")

    assert (release.old, numbers(release)) == (f"{prefix}0.1.0", [2])
    assert f"is in {folder}/." in project.said[-1]


@pytest.mark.parametrize("name", ["kettle-util", "Kettle_Util", "crates/kettle-util/"])
def test_a_package_is_picked_by_its_name_or_folder(crates, name):
    release = crates.release(None, package=name)

    assert (release.old, numbers(release)) == ("kettle-util-v0.7.0", [3, 4])


def test_a_range_from_a_packages_tag_is_that_packages(crates):
    assert numbers(crates.release("kettle-1.0.0..main")) == [2]
    assert numbers(crates.release("main~3..main")) == [2, 3, 4]


def test_the_package_at_the_top_leaves_out_the_others(crates):
    assert numbers(crates.release(None)) == [1, 4]
    assert "at the top, without crates/kettle/, crates/kettle-util/." in crates.said[-1]


@pytest.mark.parametrize(("path", "kept"), [(".", [2, 3, 4]), ("src", [4])])
def test_a_path_wins(crates, path, kept):
    assert numbers(crates.release(None, tag="kettle-1.1.0", paths=(path,))) == kept


def test_packages_are_listed_with_their_prefixes_and_changelogs(crates):
    assert packages(crates) == [
        Package("widgets", "", "v", "CHANGELOG.md", ("crates/kettle", "crates/kettle-util")),
        Package("kettle", "crates/kettle", "kettle-", "crates/kettle/CHANGES.rst"),
        Package(
            "kettle-util", "crates/kettle-util", "kettle-util-v", "crates/kettle-util/CHANGELOG.md"
        ),
    ]


def test_a_package_needs_no_tag_yet(crates):
    crates.commit("Start the lid (#5)", {"lid/Cargo.toml": crate("lid")})

    release = crates.release(None, package="lid")

    assert (release.old, numbers(release), release.package.tag_prefix) == (None, [5], "lid-")
    assert numbers(crates.release(None, tag="lid-2.0.0")) == [5]


def test_a_wrong_package_is_refused(crates):
    with pytest.raises(UsageError, match="The packages are widgets, kettle, kettle-util"):
        crates.release(None, package="teapot")
    with pytest.raises(UsageError, match="is a tag of kettle, not of kettle-util"):
        crates.release(None, package="kettle-util", tag="kettle-1.1.0")


def test_with_no_main_package_the_user_is_asked(crates):
    crates.git("tag", "--delete", "v1.0.0")

    with pytest.raises(UsageError, match="several packages: kettle, kettle-util"):
        crates.release(None)
    crates.tag("kettle-1.1.0")
    assert crates.release(None).new == "kettle-1.1.0"


def test_the_package_named_after_the_project_takes_over_its_tags(project):
    project.commit("Split (#2)", {f"{n}/Cargo.toml": crate(n) for n in ("widgets", "kettle")})
    project.tag("widgets-1.1.0")
    project.tag("kettle-0.1.0")
    project.commit("Inside (#3)", "widgets/code")
    project.commit("Outside (#4)", "kettle/code")

    assert numbers(project.release(None)) == [3]
    assert project.release("widgets-1.1.0").old == "v1.0.0"


@pytest.mark.parametrize("name", ["widgets", "gadget"])
def test_a_lone_package_whose_tags_have_a_prefix_keeps_every_change(project, name):
    project.git("tag", "--delete", "v1.0.0")
    project.commit("Start it", {f"{name}/Cargo.toml": crate(name)})
    project.tag(f"{name}-1.0.0")
    project.commit("Explain it (#2)", "docs/index.md")

    release = project.release(None)

    assert (numbers(release), release.package) == ([2], None)
    assert packages(project) == [Package(name, "", f"{name}-")]


def test_packages_that_are_always_released_together_are_one(project):
    project.commit("Start the SDK", {"go.mod": "module w", "sdk/go.mod": "module w/sdk"})
    for minor in (1, 2, 3):
        project.commit(f"Work on the SDK (#{minor})", "sdk/code.go")
        project.tag(f"v1.{minor}.0")
        project.tag(f"sdk/v0.{minor}.0")

    assert numbers(project.release("v1.3.0")) == [3]
    assert [package.name for package in packages(project)] == ["widgets"]


def test_a_package_that_took_the_projects_version_is_part_of_it(project):
    project.commit("Start it", {"cli/package.json": json.dumps({"name": "cli"})})
    project.tag("cli@0.1.0")
    project.commit(
        "Join (#2)", {"cli/package.json": json.dumps({"name": "cli", "version": "2.0.0"})}
    )
    project.tag("v2.0.0")

    assert 2 in numbers(project.release("v2.0.0"))


def test_a_folder_is_the_tops_until_its_first_release(project):
    project.commit("Import the core (#2)", {"core/Cargo.toml": crate("core")})
    project.tag("v1.1.0")
    project.commit("Release the core (#3)", "core/code")
    project.tag("core-v0.1.0")

    assert numbers(project.release("v1.1.0")) == [2]


def test_the_config_names_packages_that_no_manifest_does(crates):
    config = parse_config(
        "packages:\n"
        "  - {name: app, path: ./src/, tag_prefix: desktop/, changelog: docs/app.md}\n"
        "  - {name: kettle, path: crates}\n",
        "labelbot.yml",
    )
    crates.tag("desktop/0.1.0", at=crates.first)

    assert packages(crates, config) == [
        Package("widgets", "", "v", "CHANGELOG.md", ("src", "crates")),
        Package("app", "src", "desktop/", "docs/app.md"),
        Package("kettle", "crates", "kettle-", "crates/CHANGELOG.md"),
    ]
    assert numbers(crates.release(None, config, tag="desktop/0.2.0")) == [4]


def test_the_config_can_say_that_there_is_one_package(crates):
    config = parse_config("packages: [{name: all, path: ., tag_prefix: v}]", "labelbot.yml")

    assert numbers(crates.release(None, config)) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[{name: a, path: a}, {name: A, path: b}]", "two packages have the name 'a'"),
        ("[{name: a, path: a, changelog: ../NEWS}]", "must lie within the repository"),
    ],
)
def test_packages_that_cannot_work_are_refused(text, problem):
    with pytest.raises(ConfigError, match=problem):
        parse_config(f"packages: {text}", "labelbot.yml")


def test_saved_notes_remember_their_package(crates):
    release = crates.release(None, package="kettle")

    saved = load({"notes.json": render_json(release, Config())}).release

    assert saved.package == release.package == packages(crates)[1]


def test_a_bare_repository_needs_no_config_file(project, tmp_path):
    project.commit("Add a timer (#2)")
    project.git("clone", "--quiet", "--bare", ".", str(tmp_path / "bare.git"))
    (tmp_path / "bare.git/config").unlink()

    assert numbers(project.release(None, clone=Clone.find(tmp_path / "bare.git"))) == [2]


def test_a_package_that_moved_keeps_its_earlier_changes(crates):
    manifests = {"crates/kettle/Cargo.toml": [], "kettle/Cargo.toml": crate("kettle")}
    crates.commit("Move it (#5)", manifests)

    assert numbers(crates.release(None, package="kettle")) == [2, 5]
    assert "is in kettle/ and was in crates/kettle/." in crates.said[-1]


def test_bindings_that_share_the_projects_name_are_two_packages(project):
    project.git("tag", "--delete", "v1.0.0")
    project.commit("Bind", {f"{each}/Cargo.toml": crate("widgets") for each in ("python", "rust")})
    for tag in ("python-v0.1.0", "rust-v0.2.0"):
        project.commit("Work")
        project.tag(tag)

    assert [package.name for package in packages(project)] == ["python", "rust"]
    assert project.release(None, tag="python-v0.3.0").old == "python-v0.1.0"


@pytest.mark.parametrize("graphql", [True, False])
def test_without_a_clone_packages_are_the_same(hub, crates, monkeypatch, graphql):
    def no_such_page(*_, **__):
        raise NotFound("Not Found", 404)

    if not graphql:
        monkeypatch.setattr(Client, "graphql", no_such_page)
    site = Site(hub, crates, with_clone=False)
    crates.commit("Start the lid", {"top/Cargo.toml": crate("lid")})
    crates.tag("lid-0.1.0")
    for number, path in enumerate(("top/hinge.rs", "src/main.rs"), 5):
        site.pull(number, crates.commit(f"More (#{number})", path))

    release = site.release(None, package="lid")

    assert (release.old, numbers(release)) == ("lid-0.1.0", [5])
    assert release.package == packages(crates)[-1]


def test_why_looks_among_the_releases_of_one_package(crates):
    crates.tag("kettle-util-v0.8.0")
    crates.tag("kettle-1.1.0")
    crates.commit("More")

    def why(*arguments):
        common = ["--offline", "--clone", str(crates.directory), "--repo", REPO]
        return CliRunner().invoke(main, ["why", "2", *common, *arguments]).output

    assert "In kettle-1.0.0..kettle-1.1.0:" in why("--package", "kettle")
    assert "Only the package widgets was read; --package names another." in why()


def test_a_package_that_shares_the_projects_tags_starts_from_the_last(project):
    project.commit("Start (#1)", {"cli/package.json": '{"name": "cli", "version": "1.1.0"}'})
    project.tag("v1.1.0")
    project.commit("Inside (#2)", "cli/code")
    project.commit("Outside (#3)", "code")

    release = project.release(None, package="cli")

    assert (release.old, numbers(release)) == ("v1.1.0", [2])


@pytest.mark.parametrize(("days", "old", "kept"), [(200, "v1.1.0", [4]), (1, "cli@0.9.0", [2, 4])])
def test_a_package_that_gave_up_its_tags_starts_from_the_projects(project, days, old, kept):
    project.commit("Start (#1)", {"cli/package.json": '{"name": "cli", "version": "0.9.0"}'})
    project.tag("cli@0.9.0")
    project.wait(days)
    project.commit("Join (#2)", {"cli/package.json": '{"name": "cli", "version": "1.1.0"}'})
    project.tag("v1.1.0")
    project.commit("Outside (#3)", "code")
    project.commit("Inside (#4)", "cli/code")

    release = project.release(None, package="cli")

    assert (release.old, numbers(release)) == (old, kept)
