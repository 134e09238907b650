"""From an unlabelled PR to the release notes. Everything shown is read back from the fake."""

import os
import subprocess
import sys

from rich.markdown import Markdown
from rich.panel import Panel
from rich.text import Text

from tests.demo import project

COLOURS = {"success": "green", "failure": "red", "neutral": "yellow"}


class Story:
    def __init__(self, hub, server, console):
        self.hub, self.server, self.console = hub, server, console
        files = {".github/labelbot.yml": project.CONFIG}
        self.repo = hub.create_repo(project.NAME, labels=project.LABELS, files=files)
        self.repo.tag("v1.0.0")

    def tell(self):
        self.label_by_comment()
        self.export_a_diff()
        self.merge_the_rest()
        self.step("The release manager runs `labelbot notes --tag v1.1.0`.")
        notes = self.notes()
        self.console.print(Panel(Markdown(notes.stdout), title="Release notes", title_align="left"))
        self.console.print(notes.stderr.strip(), markup=False, style="dim")

    def label_by_comment(self):
        self.step("A newcomer opens a PR, and cannot set labels.")
        pull = self.repo.open_pull(by="newcomer", title="wip: streams", files=["cuda/stream.cu"])
        self.show(pull)

        command = (
            "@labelbot label cuda, new features\n@labelbot note Run kernels on several streams."
        )
        self.step("They answer with a comment.")
        comment = pull.comment(command)
        self.console.print(Panel(Text(command), title="newcomer", title_align="left"))
        self.show(pull)
        self.console.print(f"The bot's reactions to the comment: {', '.join(comment.reactions)}")
        pull.merge()

    def export_a_diff(self):
        self.step("An internal diff is exported three times. Its summary names its label.")
        body = "Reviewed By: reviewer\n\nDifferential Revision: D1234567\n\nRelease Notes: export"
        title = "Export quantized models"
        pull = self.repo.open_pull(by="employee", title=title, body=body, files=["export/int8.py"])
        for _ in range(3):
            pull.push(files=["export/int8.py"])
            pull.comment("This pull request was exported: D1234567", by="meta-codesync[bot]")
        self.show(pull)
        pull.merge()

    def merge_the_rest(self):
        self.step(f"{len(project.MERGED) + 2} more PRs merge. One of them reverts another.")
        undone = project.open_pull(self.repo, *project.REVERTED)
        undone.merge()
        for each in project.MERGED:
            project.open_pull(self.repo, *each).merge()
        revert = {"title": f'Revert "{undone.title}"', "files": list(undone.files)}
        body = f"Reverts {project.NAME}#{undone.number}"
        self.repo.open_pull(by="maintainer", body=body, **revert).merge()
        self.let_the_bot_work()

    def notes(self, *options):
        return self.run("notes", "--tag", "v1.1.0", *options)

    def run(self, *arguments):
        """Run a command as the release manager."""
        access = {"GITHUB_API_URL": self.hub.url, "GH_TOKEN": self.hub.user_token()}
        return subprocess.run(
            [sys.executable, "-m", "labelbot", *arguments, "--repo", project.NAME],
            cwd=self.server.folder,
            env=os.environ | access,
            capture_output=True,
            encoding="utf-8",
            check=True,
        )

    def let_the_bot_work(self):
        self.hub.send_deliveries(self.server.webhook_url)
        self.server.settle()

    def step(self, text):
        self.console.print()
        self.console.print(Markdown(f"**▶ {text}**"))

    def show(self, pull):
        self.let_the_bot_work()
        check = pull.check
        self.console.print(f"#{pull.number} {pull.title}", markup=False)
        self.console.print(f"Labels: {', '.join(sorted(pull.labels)) or 'none'}", markup=False)
        line = f"Check: {check.conclusion}, “{check.title}”"
        self.console.print(line, style=COLOURS[check.conclusion], markup=False)
        if check.conclusion == "success":
            self.console.print(Panel(Markdown(check.summary), title="Check", title_align="left"))
        for comment in pull.bot_comments:
            self.console.print(Panel(Markdown(comment.body), title="labelbot", title_align="left"))
