"""Reading the comments in which an exporter says what happened to a PR."""

import re
from collections.abc import Callable, Iterable, Iterator

from labelbot.config.diffs import DiffsConfig
from labelbot.diffs.claims import find_diff
from labelbot.model.diff import Landing, Notice, NoticeKind
from labelbot.model.github import Comment, Pull
from labelbot.text.patterns import name_matches, regex

TRANSFERS = (NoticeKind.EXPORTED, NoticeKind.IMPORTED)
_PERSONAL = (NoticeKind.IMPORTED, NoticeKind.REVIEWED, NoticeKind.UNLINKED)
_MAX_NOTICE_LENGTH = 1000
_COMMIT = re.compile(r"(?<![\w.-])[0-9a-f]{7,40}(?![\w/@-])")


def is_exporter(login: str | None, config: DiffsConfig) -> bool:
    return name_matches(config.exporters, login) if login else False


def trusted_notices(
    comments: Iterable[Comment], config: DiffsConfig, can_write: Callable[[str], bool]
) -> Iterator[Notice]:
    """`can_write` costs a request, so it is asked only about people who wrote a notice."""
    for comment in comments:
        notice = _read(comment, config)
        if not notice or not comment.author:
            continue
        is_personal = notice.kind in _PERSONAL and not comment.by_bot
        if is_exporter(comment.author, config) or (is_personal and can_write(comment.author)):
            yield notice


def is_notice(body: str, config: DiffsConfig) -> bool:
    """Whether a comment reads as a notice, whoever wrote it."""
    return _read(Comment(0, None, body, 0), config) is not None


def repeats(notices: Iterable[Notice], config: DiffsConfig) -> Iterator[Comment]:
    """Yield an exporter's export and import notices that only say what an earlier one said."""
    said = set()
    for notice in notices:
        if notice.kind in TRANSFERS and is_exporter(notice.comment.author, config):
            if (notice.kind, notice.diff) in said:
                yield notice.comment
            said.add((notice.kind, notice.diff))


def announced_landing(notices: Iterable[Notice], pull: Pull) -> Landing | None:
    """Return the latest landing that the notices tell of, with the revert that followed it."""
    commit = reverted_by = None
    for notice in notices:
        if notice.commit and notice.kind is NoticeKind.LANDED:
            commit, reverted_by = notice.commit, None
        elif notice.kind is NoticeKind.REVERTED:
            reverted_by = notice.commit
    return Landing(pull.number, commit, pull.base_ref, None, reverted_by) if commit else None


def _read(comment: Comment, config: DiffsConfig) -> Notice | None:
    """A notice starts its comment, so a reply that quotes one is not another."""
    text = comment.body[:_MAX_NOTICE_LENGTH].replace("**", "").strip()
    text = text.encode(errors="replace").decode()
    for kind in NoticeKind:
        if match := regex(getattr(config.notices, kind.value)).match(text):
            rest = text[match.end() :]
            speaker = None if is_exporter(comment.author, config) else comment.author
            commit = _COMMIT.search(rest)
            return Notice(
                kind,
                comment,
                speaker or match.groupdict().get("who"),
                find_diff(rest, config.systems),
                commit[0] if commit else None,
            )
    return None
