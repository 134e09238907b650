"""Finds the trunk commits that held a PR's own change, whose failures cannot excuse it."""

import re
from collections.abc import Sequence

from labelbot.model.ci import TrunkCommit
from labelbot.model.github import Pull

_REVERT = re.compile(r"\W*(?:revert|back(?:ed)? ?out|roll ?back)", re.I)
_QUOTED_TITLE = re.compile(r'"(.{8,}?)(?: \(#\d+\))*…?"')


def is_revert(commit: TrunkCommit) -> bool:
    return bool(_REVERT.match(commit.message))


def without_own_landing(commits: Sequence[TrunkCommit], pull: Pull) -> Sequence[TrunkCommit]:
    """Of commits that are newest first, keep those since the PR's change was last taken out."""
    for index, commit in enumerate(commits):
        if is_revert(commit) and _undoes(commit, pull):
            return commits[: index + 1]
        if _lands(commit, pull.number):
            return ()
    return commits


def _lands(commit: TrunkCommit, number: int) -> bool:
    subject = rf"\A.*(?:\(#{number}\)|pull request #{number}\b)"
    trailer = rf"^Pull[ -]Request(?:[ -]resolved)?:\s*\S*[#/]{number}\b"
    return bool(re.search(f"{subject}|{trailer}", commit.message, re.I | re.M))


def _undoes(revert: TrunkCommit, pull: Pull) -> bool:
    """A change returns under its old number, or under one that cites that number or its title."""
    own = {str(pull.number), *_numbers(f"{pull.title}\n{pull.body}")}
    title = _QUOTED_TITLE.search(revert.message.partition("\n")[0])
    same_title = title is not None and title[1].casefold() in pull.title.casefold()
    return same_title or not own.isdisjoint(_numbers(revert.message))


def _numbers(text: str) -> list[str]:
    return re.findall(r"(?:#|/pull/)(\d+)\b", text)
