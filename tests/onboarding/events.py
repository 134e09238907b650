"""One story for each kind of event, for counting the requests that the action spends on it.

A story leaves a repository just after the event, with the runs before it played.
"""

from labelbot.starter.workflows import workflow_files
from tests.conftest import LABELS
from tests.onboarding.actions import Actions

CUDA = "release notes: cuda"
FILES = {
    ".github/labelbot.yml": f"""
gate: {{grace_seconds: 1}}
ci: {{enabled: true}}
rules: {{labeler: .github/labeler.yml, add: [{{label: "{CUDA}", any_file: "cuda/**"}}]}}
""",
    ".github/labeler.yml": "bug: [{changed-files: [{any-glob-to-any-file: 'fixes/**'}]}]",
    ".github/release.yml": "changelog: {exclude: {authors: [someone]}}",
}
FRAGMENT = {".changeset/config.json": "{}", ".changeset/a.md": "---\npot: patch\n---\nLids fit."}


def _on_a_pull(event, labels=()):
    def story(repo):
        pull = repo.open_pull(fork=True, labels=labels)
        Actions(repo).play()
        event(pull)

    return story


def _backport(repo):
    with repo.hub.quietly():
        repo.open_pull(labels=[CUDA]).merge()
    repo.open_pull(by="maintainer", body="Backport of #1", base="release/1")


def _revert(repo):
    with repo.hub.quietly():
        repo.open_pull(labels=[CUDA]).merge()
    repo.open_pull(title='Revert "Quicker sums"', body="Reverts #1")


def _issue_command(repo):
    repo.open_issue().comment("@labelbot label bug", by="maintainer")


MATTERING = {
    "opened, with a reminder": lambda repo: repo.open_pull(fork=True),
    "opened, and a rule passes it": lambda repo: repo.open_pull(fork=True, files=["cuda/a.cu"]),
    "opened, with a rule and a reminder": lambda repo: repo.open_pull(files=["fixes/a.py"]),
    "opened, with a command": lambda repo: repo.open_pull(fork=True, body="@labelbot label cuda"),
    "opened, with a fragment": lambda repo: repo.open_pull(fork=True, files=FRAGMENT),
    "opened, a backport": _backport,
    "opened, a revert": _revert,
    "pushed": _on_a_pull(lambda pull: pull.push()),
    "edited": _on_a_pull(lambda pull: pull.edit(title="Reworded")),
    "edited, with a command": _on_a_pull(lambda pull: pull.edit(body="@labelbot label cuda")),
    "labelled": _on_a_pull(lambda pull: pull.add_label(CUDA)),
    "unlabelled": _on_a_pull(lambda pull: pull.remove_label(CUDA), [CUDA]),
    "the author's command": _on_a_pull(lambda pull: pull.comment("@labelbot label cuda")),
    "a maintainer's command": _on_a_pull(
        lambda pull: pull.comment("@labelbot label +mps -cuda", by="maintainer"), [CUDA]
    ),
    "a refused command": _on_a_pull(lambda pull: pull.comment("@labelbot label cuda", by="other")),
    "a mistyped label": _on_a_pull(lambda pull: pull.comment("@labelbot label nonsense")),
    "a note": _on_a_pull(lambda pull: pull.comment("@labelbot note It is faster."), [CUDA]),
    "recheck": _on_a_pull(lambda pull: pull.comment("@labelbot recheck")),
    "a command on an issue": _issue_command,
    "queued for merging": _on_a_pull(lambda pull: pull.enqueue(), [CUDA]),
    "merged": _on_a_pull(lambda pull: pull.merge()),
    "closed": _on_a_pull(lambda pull: pull.close()),
}
NOT_MATTERING = {
    "a comment that mentions someone": _on_a_pull(lambda pull: pull.comment("Thanks, @alice!")),
    "a comment to someone": _on_a_pull(lambda pull: pull.comment("@alice could you look?")),
    "a quoted command": _on_a_pull(lambda pull: pull.comment("> @labelbot label cuda")),
    "an edit beside a command": _on_a_pull(lambda pull: _reword_command(pull)),
    "a comment on an issue": lambda repo: repo.open_issue().comment("@alice me too"),
}


def _reword_command(pull):
    with pull.hub.quietly():
        comment = pull.comment("@labelbot label cuda")
    comment.edit("@labelbot label cuda\n\nThanks!")


def requests_of(hub, story, workflows=None, labels=LABELS, files=FILES):
    """Return the requests of the one run of labelbot that the story's last event starts."""
    files = files | (workflows or workflow_files("octo/labelbot@v1"))
    repo = hub.create_repo(labels=labels, files=files)
    repo.allows_pull_request_target = True
    story(repo)
    [step] = Actions(repo).play()
    assert step.exit_code == 0, step.output
    return step.requests
