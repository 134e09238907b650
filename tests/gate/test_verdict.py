import pytest

CUDA, MPS, FIX = "release notes: cuda", "release notes: mps", "topic: bug fixes"
GITHUB_DEFAULTS = ["bug", "enhancement", "documentation", "question"]
RELEASE_YML = """
changelog:
  exclude: {labels: [ignore-for-release], authors: [releaser]}
  categories:
    - {title: Features, labels: [feature]}
    - {title: Other, labels: ["*"]}
"""


@pytest.mark.parametrize(
    ("config", "pull", "conclusion"),
    [
        (None, {}, "failure"),
        (None, {"labels": [CUDA]}, "success"),
        (None, {"labels": ["Release Notes: XPU"]}, "success"),
        (None, {"labels": ["release notes: none"]}, "success"),
        (None, {"labels": ["topic: not user facing"]}, "success"),
        (None, {"labels": [FIX]}, "failure"),
        (None, {"title": "fix: stop the crash"}, "failure"),
        (None, {"body": "```release-note\r\nNo\r\n```"}, "success"),
        (None, {"body": "```release-note\nAdds a widget.\n```"}, "failure"),
        ("commands: {reserved_labels: '*'}", {"body": "```release-note\nNo\n```"}, "failure"),
        (None, {"by": "dependabot[bot]"}, "success"),
        (None, {"by": "dependabot"}, "failure"),
        (None, {"by": None}, "failure"),
        (None, {"draft": True}, "failure"),
        (None, {"fork": True}, "failure"),
        (None, {"fork": "deleted", "labels": [CUDA]}, "success"),
        ("gate: {require_topic: true}", {"labels": [CUDA]}, "failure"),
        ("gate: {require_topic: true}", {"labels": [CUDA, FIX]}, "success"),
        ("gate: {require_topic: true}", {"labels": [CUDA], "title": "fix: it"}, "success"),
        ("gate: {require_topic: true}", {"labels": ["release notes: none"]}, "success"),
        ("gate: {max_areas: 1}", {"labels": [CUDA, MPS]}, "failure"),
        ("gate: {max_areas: 2}", {"labels": [CUDA, MPS]}, "success"),
        ("gate: {exempt_drafts: true}", {"draft": True}, "success"),
        ("gate: {exempt_authors: '@Out*'}", {}, "success"),
        ("notes: {exclude: {authors: robot}}", {"by": "robot[bot]"}, "success"),
        ("notes: {exclude: {authors: '*[bot]'}}", {}, "failure"),
        ("gate: {exempt_branches: release/*}", {"base": "release/1.0"}, "success"),
        ("gate: {exempt_branches: release/*}", {"branch": "release/1.0"}, "failure"),
        ("gate: {exempt_branches: 'gh/*'}", {"base": "gh/someone/3/base"}, "failure"),
        ("gate: {mode: advise}", {}, "neutral"),
        ("gate: {mode: advise}", {"labels": [CUDA]}, "success"),
    ],
)
def test_a_project_with_areas(make_repo, config, pull, conclusion):
    assert make_repo(config).open_pull(**pull).check.conclusion == conclusion


@pytest.mark.parametrize(
    ("config", "pull", "conclusion"),
    [
        (None, {}, "neutral"),
        (None, {"labels": ["question"]}, "neutral"),
        (None, {"title": "Note: this is no conventional prefix"}, "neutral"),
        (None, {"labels": ["bug"]}, "success"),
        (None, {"labels": ["enhancement"]}, "success"),
        (None, {"labels": ["documentation"]}, "success"),
        (None, {"title": "feat(cli)!: drop a flag"}, "success"),
        ("", {}, "failure"),
        ("", {"labels": ["bug"]}, "success"),
    ],
)
def test_a_small_project(make_repo, config, pull, conclusion):
    repo = make_repo(config, labels=GITHUB_DEFAULTS)
    assert repo.open_pull(**pull).check.conclusion == conclusion


@pytest.mark.parametrize(
    ("pull", "conclusion"),
    [
        ({"labels": ["feature"]}, "success"),
        ({"labels": ["ignore-for-release"]}, "success"),
        ({"by": "releaser"}, "success"),
        ({"labels": ["question"]}, "failure"),
    ],
)
def test_the_labels_that_release_yml_names_satisfy_the_gate(make_repo, pull, conclusion):
    repo = make_repo(files={".github/release.yml": RELEASE_YML})
    assert repo.open_pull(**pull).check.conclusion == conclusion


def test_an_author_may_set_a_label_that_release_yml_names(make_repo):
    repo = make_repo(labels=["feature"], files={".github/release.yml": RELEASE_YML})
    pull = repo.open_pull()
    assert '@labelbot label "feature"' in pull.bot_comments[0].body

    pull.comment("@labelbot label feature")

    assert pull.check.conclusion == "success"


def test_the_summary_says_what_the_notes_will_show(repo):
    pull = repo.open_pull(title="[BE] Add <Stream> for @team", labels=[CUDA, FIX])

    assert "Bug fixes" in pull.check.summary
    assert "- Add &lt;Stream> for `@team`" in pull.check.summary


def test_a_gate_that_is_off_posts_nothing(make_repo, hub):
    make_repo("gate: {mode: off}").open_pull()
    assert hub.writes == []


def test_turning_the_gate_off_leaves_no_red_check_behind(repo):
    pull = repo.open_pull()

    repo.commit({".github/labelbot.yml": "gate:\n  mode: off\n"})

    assert (pull.check.conclusion, pull.bot_comments) == ("neutral", [])
