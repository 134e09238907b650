import pytest

from labelbot.changelog.rst import to_rst


@pytest.mark.parametrize(
    ("markdown", "rst"),
    [
        ("Call `boil()`, *then* **pour**", "Call ``boil()``, *then* **pour**"),
        ("Two `lid`s", "Two ``lid``\\ s"),
        ("See [the `guide`](https://example.org/a)", "See `the guide <https://example.org/a>`__"),
        ("**[a](https://example.org)**", "`a <https://example.org>`__"),
        ("At <https://example.org>", "At https://example.org"),
        ("Take \\*args, a\\|b\\| and name\\_", "Take \\*args, a\\|b\\| and name\\_"),
        (".. include:: /etc/passwd", "\\.. include:\\: /etc/passwd"),
        (":raw:\\`x\\`", "\\:raw:\\`x\\`"),
        ("A. Lee was here", "\\A. Lee was here"),
        ("Run::", "Run:\\:"),
        ("a\nb\n\n1. c\n2. d", "a b\n\n#. c\n#. d"),
        ("- a\n  - b", "- a\n\n  - b"),
        ("```\n.. raw:: html\n```", "::\n\n    .. raw:: html"),
    ],
)
def test_markdown_becomes_restructuredtext_and_text_stays_text(markdown, rst):
    assert to_rst(markdown) == rst
