"""Landing changes, and reading their marks as a visitor would."""

import re

from tests.drafts.editing import land

CONFIG = ".github/labelbot.yml"
QUIET = "gate: {mode: off}\nsuggestions: {enabled: false}\n"


def said(thread):
    """Return the text of each mark, without its links and what is hidden."""
    bodies = (each.body for each in thread.comments if "labelbot:released" in each.body)
    return [re.sub(r"<!--.*?-->|\[|\]\(\S*\)", "", body).strip() for body in bodies]


def backport(repo, pull, branch):
    body = f"(cherry picked from commit {pull.merge_commit})"
    copy = repo.open_pull(title=pull.title, body=body, files=pull.files, base=branch)
    copy.merge()
    return copy


def revert(repo, pull, title=None, **more):
    body = f"Reverts {repo.full_name}#{pull.number}"
    files = dict.fromkeys(pull.files)
    undo = repo.open_pull(title=title or f'Revert "{pull.title}"', body=body, files=files, **more)
    undo.merge()
    return undo


def land_many(repo, count):
    with repo.hub.quietly(), repo.hub.together():
        return [land(repo, f"Improve widget number {n}") for n in range(count)]


def write_times(hub):
    """Return a list that gains the time of each later write."""
    times = []
    for pattern in ("POST /repos/*", "PATCH *", "DELETE *"):
        hub.faults.before(pattern, lambda: times.append(hub.now().timestamp()), times=None)
    return times


def most_within(times, seconds):
    return max(sum(start <= each < start + seconds for each in times) for start in times)
