"""Markdown as a real GFM parser sees it."""

from html.parser import HTMLParser

import cmarkgfm
from cmarkgfm.cmark import Options


class Rendered(HTMLParser):
    """`tags` in order, all the `text`, and the `prose` outside code and links."""

    def __init__(self, markdown):
        super().__init__()
        self.tags, self.text, self.prose, self._open = [], "", "", []
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown, Options.CMARK_OPT_UNSAFE))
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self._open.append(tag)
        self.prose += " "

    def handle_endtag(self, tag):
        self._open = self._open[:-1]
        self.prose += " "

    def handle_comment(self, data):
        self.tags.append("comment")

    def handle_data(self, data):
        self.text += data
        if not {"code", "a"} & set(self._open):
            self.prose += data
