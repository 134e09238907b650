"""Reading what each listed project's changelog and titles say of its changes."""

import subprocess
from pathlib import Path

from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.git.earlier import earlier_changes
from labelbot.guessing.lessons import lessons_in
from labelbot.labels.conventions import Conventions
from labelbot.model.guess import Habits
from labelbot.tasks.notes.habits import read_habits

LIST = Path(__file__).with_name("projects.txt")
_CHANGES_EACH = 2500


def gather(folder: Path) -> dict[str, Habits]:
    """Return the lessons of each project, by OWNER/NAME."""
    lines = LIST.read_text(encoding="utf-8").splitlines()
    pinned = (line.split() for line in lines if not line.startswith("#"))
    return {name: _read(folder / name, name, commit) for name, commit in pinned}


def _read(directory: Path, name: str, commit: str) -> Habits:
    if not directory.exists():
        url = f"https://github.com/{name}.git"
        subprocess.run(["git", "clone", "--bare", url, directory], check=True)
    config, clone = Config(), Clone(directory, bare=True)
    habits = read_habits(clone, commit, name, config, offline=True, limit=_CHANGES_EACH)
    if habits.changes:
        return habits
    changes = earlier_changes(clone, commit, name, _CHANGES_EACH, offline=True)
    return Habits(changes, list(lessons_in(changes, {}, Conventions(config.labels))))
