"""The ways in which an entry cites a PR, a commit or a person."""

import re

_PULL_URL = r"https?://[\w.:-]+/[\w.-]+/[\w.-]+/(?:pull|issues)/\d{1,9}"
_WORD = r"(?:PR ?#?|GH-|gh-|\\?#)?"
PULL = re.compile(
    rf"\[(?:[A-Z]+ (?=#))?{_WORD}\d+\]\({_PULL_URL}[^)\s]*\)"
    rf"|`{_WORD}\d+ ?<{_PULL_URL}[^>\s]*>`__?"
    r"|(?::|\{)(?:gh-?)?(?:pr|pull|pull-request|issue|gh|bug)(?::|\})`#?\d{1,9}`"
    r"|\[#\d{1,9}\](?:\[\])?(?![(\[])|`#\d{1,9}`_"
    rf"|<{_PULL_URL}>|{_PULL_URL}/?"
    r"|(?<![\w/&`])(?:PR ?#|GH-|gh-|\\?#)\d{1,9}\b"
)
_COMMIT_URL = r"https?://[\w.:-]+/[\w.-]+/[\w.-]+/commit/[0-9a-f]{7,64}"
COMMIT = re.compile(
    rf"\[`?[0-9a-f]{{7,40}}`?\]\({_COMMIT_URL}\)|`[0-9a-f]{{7,40}} <{_COMMIT_URL}>`__?"
    r"|(?<![\w/`-])(?P<tick>`{0,2})(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}(?P=tick)(?![\w`-])"
)
_LOGIN = r"[A-Za-z\d][\w-]{0,38}(?:\[bot\])?"
_PROFILE = rf"https?://github\.com/(?:apps/)?{_LOGIN}/?"
PERSON = re.compile(
    rf"\[[^\[\]]{{1,60}}\]\({_PROFILE}\)|`[^`<]{{1,60}}<{_PROFILE}>`__?"
    rf"|\[@{_LOGIN}\](?:\[\])?(?![(\[])"
    r"|(?::|\{)(?:gh)?user(?::|\})`[^`]{1,80}`"
    r"|`[^\W\d][^`<#]{1,40}`_(?!_)"
    rf"|(?<![\w`/])@{_LOGIN}(?![\w/])"
)
_REPOSITORY = re.compile(r"://[^/]+/([\w.-]+/[\w.-]+)/(?:pull|issues)/(\d+)")


def cited_numbers(text: str, repository: str | None = None) -> tuple[int, ...]:
    """Return the PRs and issues that `text` cites. With `repository`, links to others are not."""
    numbers: dict[int, None] = {}
    for cited in PULL.finditer(text):
        link = _REPOSITORY.search(cited[0])
        if not (link and repository) or _is_same(link[1], repository):
            numbers[int(link[2] if link else re.findall(r"\d+", cited[0])[0])] = None
    return tuple(numbers)


def cited_commits(text: str) -> tuple[str, ...]:
    """Return the first seven characters of each commit id that `text` cites."""
    ids = (re.findall("[0-9a-f]{7}", cited[0])[0] for cited in COMMIT.finditer(text))
    return tuple(dict.fromkeys(ids))


def _is_same(linked: str, repository: str) -> bool:
    """Old links outlive a move to another owner, so only the names are compared."""
    return linked.partition("/")[2].casefold() == repository.partition("/")[2].casefold()
