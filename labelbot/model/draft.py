"""A release as GitHub's page for it has it: a draft, or one that was published."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

_COMMIT = re.compile("[0-9a-f]{40,64}")


@dataclass(frozen=True, slots=True)
class Asset:
    id: int
    digest: str | None


@dataclass(frozen=True, slots=True)
class Draft:
    tag: str
    name: str
    target: str | None  # A branch, or a commit's id. None leaves a new draft to GitHub's default.
    body: str
    prerelease: bool = False
    published: bool = False
    id: int | None = None  # None until it has been created.
    author: str | None = None
    url: str = ""
    upload_url: str = ""
    assets: Mapping[str, Asset] = field(default_factory=dict)  # By file name.

    @property
    def is_pinned(self) -> bool:
        """Whether its target is a commit, and not a branch that it follows."""
        return bool(_COMMIT.fullmatch(self.target or ""))
