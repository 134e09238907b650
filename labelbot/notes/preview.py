"""What the notes will show for one PR, for the summary of its check."""

from textwrap import indent

from labelbot.config.root import Config
from labelbot.model.change import Change, Release, Status
from labelbot.notes.categorize import categorize
from labelbot.notes.outline import UNCATEGORIZED, Entry, outline
from labelbot.text.markdown import clip, escape

_MAX_ENTRIES = 10
_MAX_ENTRY_BYTES = 1000


def preview(change: Change, config: Config) -> str:
    """Return a few lines of Markdown. The change needs only its title, labels and description."""
    release = categorize(Release(None, None, None, (change,)), config)
    (placed,) = release.changes
    if placed.status is Status.HIDDEN:
        text = f"The release notes will leave this change out: {escape(placed.reason)}."
        if kind := placed.urgent_kind:
            text += f" It is also marked {kind.topic}, which readers need to know."
        return text
    blocks = []
    for part in outline(release, config):
        for group in part.groups:
            path = " › ".join(escape(title) for title in (part.title, group.title) if title)
            items = map(_item, group.entries[:_MAX_ENTRIES])
            blocks.append(f"**{path}**\n\n" + "\n".join(items))
    opening = "The release notes will show:"
    if placed.status is Status.UNCATEGORIZED:
        opening = f"The release notes will show this change as {UNCATEGORIZED.lower()}:"
    return "\n\n".join([opening, *blocks[:_MAX_ENTRIES]])


def _item(entry: Entry) -> str:
    """Shorten an entry before it becomes Markdown, so that no cut leaves a code block open."""
    text, note = (clip(each, _MAX_ENTRY_BYTES) for each in (entry.text, entry.note))
    return "- " + indent(entry._replace(text=text, note=note).markdown, "  ").lstrip()
