"""The notes, and a draft's name and tag, as a project's own templates shape them."""

import re

from labelbot.config.root import Config
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.notes.template_data import template_data, version_data
from labelbot.notes.template_engine import render_template
from labelbot.notes.version import is_released, is_tag_name, next_version
from labelbot.text.markdown import one_line


def templated(release: Release, config: Config) -> str | None:
    """Return the release's notes as the config's template shapes them, or None if it has none."""
    path, source = config.notes.template, config.notes.template_text
    if not path:
        return None
    if source is None:
        raise UsageError(f"{path}: notes.template names this file, but the repository lacks it.")
    return render_template(source, path, template_data(release, config, _tag(release, config)))


def draft_tag(release: Release, config: Config) -> str | None:
    """Return the tag that the config proposes for a release that has none yet, if it does."""
    tag = _one_line(config.notes.draft_tag, "notes.draft_tag", release, next_version(release))
    if tag and not is_tag_name(tag):
        raise UsageError(f'notes.draft_tag gives "{tag}", which git does not allow for a tag.')
    return tag


def draft_name(release: Release, config: Config) -> str | None:
    """Return the name that the config gives a release, if it does."""
    return _one_line(config.notes.draft_name, "notes.draft_name", release, _tag(release, config))


def _tag(release: Release, config: Config) -> str | None:
    if is_released(release):
        return release.new
    return draft_tag(release, config) or next_version(release)


def _one_line(source: str | None, key: str, release: Release, tag: str | None) -> str | None:
    """`v{{ version }}` gives None, and not `v`, while no version can be proposed."""
    data = version_data(release, tag)
    if not source or (not data["version"] and re.search(r"\bversion\b[^{]*}}", source)):
        return None
    return one_line(render_template(source, key, data) if "{" in source else source) or None
