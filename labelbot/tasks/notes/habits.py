"""Reading a project's habits: where its changelog put the changes of earlier releases.

Both the changelog and the changes are read at the release's baseline, so nothing that was written
about the release in hand can teach its own answers.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.git.earlier import earlier_changes
from labelbot.git.tree import CloneTree
from labelbot.guessing.lessons import lessons_in, published
from labelbot.guessing.roles import Role, role_of_folder
from labelbot.labels.conventions import Conventions
from labelbot.model.guess import Habits

if TYPE_CHECKING:
    from labelbot.changelog.reader import Entry

# One file, or a folder with a file for each version.
_CHANGELOG = re.compile(
    r"(?:.*/)?(?:change(?:s|[_-]?log)|history|news|release[_-]?notes|releases|whats.?new)"
    r"(?:[\w.-]*\.(?:md|rst|txt))?"
    r"|(?:changelogs?|changes|release[_-]?notes|releases?|whats_?new)/[\w-]*?\d+\.[\dx][\w.-]*"
    r"\.(?:md|rst)",
    re.IGNORECASE,
)
_HINT = re.compile("change|history|new|release")
_OTHERS = {Role.TEST, Role.DEPENDENCIES, Role.EXAMPLE}  # A changelog there is someone else's.
_MAX_FILES, _MAX_CHANGES = 24, 1500
_MIN_ENTRIES = 10


def read_habits(
    clone: Clone,
    sha: str,
    repo: str | None,
    config: Config,
    *,
    offline: bool,
    limit: int = _MAX_CHANGES,
) -> Habits:
    """Return what the `limit` changes up to a commit teach. With no changelog, none is read."""
    texts = changelogs_in(CloneTree(clone, sha, offline))
    entries = list(islice(_entries(texts, repo, limit), 2 * limit))
    if len(entries) < _MIN_ENTRIES:
        return Habits()
    changes = earlier_changes(clone, sha, repo, limit, offline=offline)
    kinds = published(changes, entries)
    return Habits(changes, list(lessons_in(changes, kinds, Conventions(config.labels))))


def changelogs_in(tree: CloneTree) -> dict[str, str]:
    """Return the text of each of the project's own changelogs, the main one first."""
    paths = sorted(filter(_is_changelog, tree.paths()), key=_outermost_and_newest)[:_MAX_FILES]
    return tree.read(paths) if paths else {}


def _entries(texts: Mapping[str, str], repo: str | None, limit: int) -> Iterator["Entry"]:
    """Yield up to `limit` of each file's newest entries that cite a PR or a commit."""
    for path, text in texts.items():
        from labelbot.changelog.reader import read_changelog  # Slow to import.

        log = read_changelog(text, path)
        every = (entry for release in log.releases for entry in log.entries(release, repo))
        yield from (entry for entry in islice(every, limit) if entry.numbers or entry.commits)


def _is_changelog(path: str) -> bool:
    if not (_HINT.search(path.lower()) and _CHANGELOG.fullmatch("/".join(path.split("/")[-2:]))):
        return False
    return role_of_folder(path.rpartition("/")[0].lower()) not in _OTHERS


def _outermost_and_newest(path: str) -> tuple[int, list[int]]:
    return path.count("/"), [-int(digits) for digits in re.findall(r"\d+", path)]
