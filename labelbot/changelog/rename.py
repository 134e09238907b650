"""Giving a section another version, when a release is renamed before it is tagged."""

import re

from labelbot.changelog.frame import heading_like, in_url
from labelbot.changelog.links import definitions
from labelbot.changelog.news import Edition
from labelbot.changelog.place import Unclear, own_section
from labelbot.changelog.reader import Changelog


def renamed(log: Changelog, old: Edition, new: Edition) -> list[str]:
    """Rename the version in its anchors, its heading and the links to it. Entries stay."""
    lines, section = list(log.lines), own_section(log, old)
    if not (section and section.version and old.tag and new.tag):
        return lines
    if (taken := own_section(log, new)) and taken is not section:
        raise Unclear(taken.heading.start, f"{new.tag} has a section already.")

    def respelled(text: str, *pairs: tuple[str, str]) -> str:
        names = dict(pairs)
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(rf"(?<!\d)(?<!\d\.)(?:{pattern})(?![\w-]|\.\d)", lambda m: names[m[0]], text)

    tags, versions = (in_url(old.tag), in_url(new.tag)), (section.version, new.number)
    dashed = (section.version.replace(".", "-"), new.number.replace(".", "-"))
    links = [each.line for each in definitions(log).values() if "/pull/" not in each.url]
    links = [at for at in links if re.search("/compare/|/tag/|/tree/", lines[at])]
    links += (b.start for b in section.blocks if re.search("/compare/|/tag/", lines[b.start]))
    for at in {*links, *range(section.start, section.heading.start)}:
        lines[at] = respelled(lines[at], dashed, versions, tags)
    title = respelled(section.title, versions, tags)
    lines[section.heading.start : section.heading.end] = heading_like(lines, section.heading, title)
    return lines
