"""Serving a desk and driving its page, for the tests, the benchmark and the screenshot."""

import shutil
import threading
import tomllib
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from labelbot.desk.server import open_desk

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LAPTOP = {"width": 1366, "height": 768}
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


@contextmanager
def serving(notes, listener, changelog):
    """Yield the address of a desk that does not pause between writes to GitHub."""
    url, server = open_desk(notes, listener, changelog, print, pause=0)
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    try:
        yield url
    finally:
        server.shutdown()
        thread.join()


class Seat:
    """What a release manager does and sees. Each action returns when the page is idle again."""

    def __init__(self, page, overrides):
        self.page, self._overrides = page, overrides
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body[data-busy=false], dialog[open]")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def type(self, text):
        """Type as fast as the browser takes it. A line break is Enter."""
        self.page.keyboard.type(text)
        self.settle()

    def click(self, name):
        self.page.get_by_role("button", name=name).first.click()
        self.settle()

    def shows(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def lacks(self, selector, text):
        expect(self.page.locator(selector)).not_to_contain_text(text)

    def text(self, selector):
        return self.page.inner_text(selector)

    @property
    def list(self):
        return self.page.locator("#list .name").all_inner_texts()

    @property
    def current(self):
        return self.text(f"#{self.page.get_attribute('#list', 'aria-activedescendant')} .name")

    @property
    def saved(self):
        text = self._overrides.read_text() if self._overrides.exists() else ""
        return {key: table for key, table in tomllib.loads(text).items() if key != "schema"}
