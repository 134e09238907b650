"""Reading a title that raises a dependency, as Dependabot, Renovate and people write it."""

import re
from typing import NamedTuple

_VERSION = r"`?(?:[<>=~^!]+ ?)?(?:[^\s`]*?\d[^\s`]*?|[a-f]{7})(?:, [<>=!]+ ?\d[^\s`]*?)*`?"
_BUMP = re.compile(
    r"(?P<head>(?P<lead>|.*?(?:: |\] ?)|\W++)"
    r"(?P<verb>bump|update|upgrade)[sd]? (?:(?:dev ?)?dependency |module |rust crate )?"
    r"(?P<name>\S+(?: (?!from |to |in )\S+){0,3}?)"
    r"(?: (?:requirement|action|digest|docker tag|docker digest|monorepo|version|dependency))?)"
    rf"(?:(?: from (?P<old>{_VERSION}))? to (?P<new>{_VERSION}))?"
    r"(?P<folder> in /\S*)?(?: in the \S+ group[\w ]*?)?(?P<end>(?: [(\[].*[)\]])?\.?)",
    re.IGNORECASE,
)
_VERB = re.compile("bump|update|upgrade")
_IN_BODY = re.compile(r"^(?:Bumps \[?|Updates `)([^\s\]`]++)\S* from (\S+) to (\S+?)\.?\r?$", re.M)
_GROUP_SIZE = re.compile(r"(?: across \d+ director(?:y|ies))? with \d+ updates?")
_OWN_VERSION = {"version", "versions", "release"}
_MAX_TITLE = 200


class Bump(NamedTuple):
    name: str  # The dependency, in lower case.
    old: str | None
    new: str | None
    folder: str  # As in " in /docs".
    lead: str  # What precedes the verb.
    verb: str
    head: str  # The title as far as the versions.
    end: str

    @property
    def is_plain(self) -> bool:
        """Whether its words alone show that it raises a dependency, and not the project itself."""
        named = " " not in self.name and self.name not in _OWN_VERSION
        return named and bool(self.new) and (self.verb != "update" or "." in (self.old or ""))

    def title(self) -> str:
        start = f" from {self.old}" if self.old and self.new else ""
        return f"{self.head}{start}{f' to {self.new}' if self.new else ''}{self.folder}{self.end}"


def bump_of(title: str, body: str = "") -> Bump | None:
    """Read a title. Dependabot leaves the versions out of a long one, and `body` still has them."""
    if len(title) > _MAX_TITLE or not _VERB.search(title.lower()):
        return None
    if not (match := _BUMP.fullmatch(without_group_size(title))):
        return None
    old, new = match["old"], match["new"]
    name, folder, verb = match["name"].strip("`").casefold(), match["folder"], match["verb"].lower()
    if not new and body.startswith("Bumps "):
        described = (each for each in _IN_BODY.finditer(body) if each[1].casefold() == name)
        old, new = next((each.group(2, 3) for each in described), (None, None))
    return Bump(name, old, new, folder or "", match["lead"], verb, match["head"], match["end"])


def without_group_size(title: str) -> str:
    """Drop the count from `Bump the actions group with 3 updates`."""
    return _GROUP_SIZE.sub("", title)
