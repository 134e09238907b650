"""A local repository: where it is, what its names stand for, and which GitHub project it copies."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from labelbot.git.process import run
from labelbot.model.errors import GitError

_REMOTE = re.compile(
    r"(?:(?P<scheme>https?|ssh|git)://(?:[^/]*@)?(?P<host>[^/:@]+)(?P<port>:\d+)?/"
    r"|(?:[^/@:]+@)?(?P<ssh_host>[^/:@]+):/?)"
    r"(?P<name>[\w.-]+/[\w.-]+?)(?:\.git)?/?"
)


class Remote(NamedTuple):
    full_name: str
    web_url: str


@dataclass(frozen=True)
class Clone:
    directory: Path  # The top of the work tree, or a bare repository.
    bare: bool

    @classmethod
    def find(cls, directory: Path) -> "Clone | None":
        """Return the repository that holds `directory`, if there is one."""
        try:
            answer = run(directory, "rev-parse", "--is-inside-work-tree", "--show-cdup")
        except GitError as error:
            if "not a git repository" in str(error):
                return None
            raise
        in_work_tree, _, way_up = answer.partition("\n")
        if in_work_tree == "true":
            return cls((directory / way_up.strip()).resolve(), bare=False)
        return cls(directory, bare=True)

    def git(self, *arguments: str, stdin: str = "") -> str:
        return run(self.directory, *arguments, stdin=stdin)

    def read_file(self, path: str) -> str | None:
        """Return a file of the work tree, or of a bare clone's HEAD. None if there is none."""
        if not self.bare:
            file = self.directory / path
            return file.read_text("utf-8-sig", errors="replace") if file.is_file() else None
        if not path.isprintable():
            return None
        header, _, text = self.git("cat-file", "--batch", stdin=f"HEAD:{path}\n").partition("\n")
        return text[:-1].removeprefix("\ufeff") if header.split()[-2] == "blob" else None

    def remote(self) -> Remote | None:
        """In a clone of a fork, PR numbers are those of `upstream`."""
        settings = self.git("config", "--list", "--local", "--null").split("\0")
        urls = {
            key.removeprefix("remote.").removesuffix(".url"): value
            for key, _, value in (setting.partition("\n") for setting in settings)
            if key.startswith("remote.") and key.endswith(".url")
        }
        for name in ("upstream", "origin", *urls):
            if match := _REMOTE.fullmatch(urls.get(name, "").strip()):
                return Remote(match["name"], _web_url(match))
        return None


def _web_url(match: re.Match[str]) -> str:
    if (match["scheme"] or "").startswith("http"):
        return f"{match['scheme']}://{match['host']}{match['port'] or ''}"
    host = match["host"] or match["ssh_host"]
    # People give github.com names of their own in their SSH config.
    is_github = "." not in host or "github.com" in host
    return "https://github.com" if is_github else f"https://{host}"
