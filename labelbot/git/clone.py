"""A local repository: where it is, what its names stand for, and which GitHub project it copies."""

import re
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from labelbot.git.process import Process, Runner
from labelbot.git.version import refuse_old_git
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
    shallow: bool = False

    @classmethod
    def find(cls, directory: Path) -> "Clone | None":
        """Return the repository that holds `directory`, if there is one. Refuses an old git."""
        asked = ("rev-parse", "--is-inside-work-tree", "--is-shallow-repository", "--show-cdup")
        with closing(Runner(directory, offline=False)) as git:
            finding, version = git.start(asked), git.start(["version"])
            try:
                in_work_tree, shallow, *way_up = finding.output().split()
            except GitError as error:
                if "not a git repository" in str(error).lower():
                    return None
                raise
            refuse_old_git(version.output())
        return cls(directory.joinpath(*way_up).resolve(), in_work_tree != "true", shallow == "true")

    def git(self, *arguments: str, stdin: str = "") -> str:
        return Process(self.directory, arguments, stdin).output()

    def read_file(self, path: str) -> str | None:
        """Return a file of the work tree, or of a bare clone's HEAD. None if there is none."""
        if not self.bare:
            file = self.directory / path
            return file.read_text("utf-8-sig", errors="replace") if file.is_file() else None
        if not path.isprintable():
            return None
        header, _, text = self.git("cat-file", "--batch", stdin=f"HEAD:{path}\n").partition("\n")
        return text[:-1].removeprefix("\ufeff") if header.split()[-2] == "blob" else None

    def has(self, sha: str) -> bool:
        asking = Process(self.directory, ["cat-file", "--batch-check"], f"{sha}\n", offline=True)
        return " commit " in asking.output(128)

    def remote(self) -> Remote | None:
        """In a clone of a fork, PR numbers are those of `upstream`."""
        urls = self._of_remotes("url")
        for name in ("upstream", "origin", *urls):
            if match := _REMOTE.fullmatch(urls.get(name, "").strip()):
                return Remote(match["name"], _web_url(match))
        return None

    def promisor(self) -> str | None:
        """The remote from which a partial clone fetches what it lacks."""
        marked = (name for name, value in self._of_remotes("promisor").items() if value == "true")
        return next(marked, self._settings.get("extensions.partialclone"))

    def _of_remotes(self, setting: str) -> dict[str, str]:
        return {
            key.removeprefix("remote.").removesuffix(f".{setting}"): value
            for key, value in self._settings.items()
            if key.startswith("remote.") and key.endswith(f".{setting}")
        }

    @cached_property
    def _settings(self) -> dict[str, str]:
        # Unlike `--list`, this does not fail in a repository that has no config file.
        asked = ("config", "--local", "--null", "--get-regexp", r"^(remote|extensions)\.")
        listed = Process(self.directory, asked).output(1).split("\0")
        return dict(setting.partition("\n")[::2] for setting in listed)


def _web_url(match: re.Match[str]) -> str:
    if (match["scheme"] or "").startswith("http"):
        return f"{match['scheme']}://{match['host']}{match['port'] or ''}"
    host = match["host"] or match["ssh_host"]
    # People give github.com names of their own in their SSH config.
    is_github = "." not in host or "github.com" in host
    return "https://github.com" if is_github else f"https://{host}"
