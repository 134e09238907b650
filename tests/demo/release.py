"""From the branch cut to "Released in v1.1.0"."""

from rich.markdown import Markdown
from rich.panel import Panel
from rich.text import Text

from tests.demo import project

BRANCH = "release/1.1"
OLD_WORDS, NEW_WORDS = "Export quantized models", "Quantized models can be exported, at last"


def tell(story):
    repo, console = story.repo, story.console
    story.step(f"They cut `{BRANCH}`. A fix and a feature then land on main.")
    with story.hub.quietly():
        repo.branch(BRANCH)
        issue = repo.open_issue(by="user", title="It hangs on exit")
        fix = project.open_pull(
            repo, "Fix a hang on exit", "runtime/exit.cpp", "runtime", "bug fixes"
        )
        fix.edit(body=f"Fixes #{issue.number}")
        fix.merge()
        issue.close()
        project.open_pull(repo, "Add CUDA graphs", "cuda/graph.cu", "cuda", "new features").merge()
    picks = story.run("picks", BRANCH).stdout.strip()
    console.print(Panel(Text(picks), title=f"labelbot picks {BRANCH}", title_align="left"))

    story.step("They pick the fix, and publish v1.1.0-rc1 with one entry reworded by hand.")
    message = f"{fix.title} (#{fix.number})\n\n(cherry picked from commit {fix.merge_commit})"
    repo.commit(fix.files, message, BRANCH)
    candidate = _draft(story, "v1.1.0-rc1")
    candidate.edit(candidate.body.replace(OLD_WORDS, NEW_WORDS))
    candidate.publish()
    console.print("The marks are paced for GitHub's limits, so this takes a moment.", style="dim")
    story.let_the_bot_work()
    _show_marks(story, fix, issue)

    story.step("A PR gets a late label. The final draft follows it, and keeps the hand edit.")
    late = next(pull for pull in repo.pulls if pull.title == OLD_WORDS)
    late.add_label("topic: new features")
    final = _draft(story, "v1.1.0")
    section = next(part for part in final.body.split("\n## ") if NEW_WORDS in part)
    console.print(Panel(Markdown(f"## {section}"), title="From the draft", title_align="left"))

    story.step("They publish it, and the server is killed and started again. No comment doubles.")
    final.publish()
    story.hub.send_deliveries(story.server.webhook_url)
    story.server.close()
    story.server.start()
    story.let_the_bot_work()
    _show_marks(story, fix, issue)


def _draft(story, tag):
    story.run("notes", BRANCH, "--draft", tag)
    return next(each for each in story.repo.releases if each.tag == tag)


def _show_marks(story, *threads):
    for thread in threads:
        for comment in thread.bot_comments:
            title = f"labelbot on #{thread.number} {thread.title}"
            story.console.print(Panel(Markdown(comment.body), title=title, title_align="left"))
