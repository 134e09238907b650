import pytest

from labelbot.text.rst import from_myst, from_rst


@pytest.mark.parametrize(
    ("rst", "markdown"),
    [
        ("Use ``a*b``,\n*not* `c`.", "Use `a*b`, *not* `c`."),
        (":func:`~pot.lid.open` and :py:class:`pot.Lid`", "`open()` and `pot.Lid`"),
        (":ref:`the guide <guide>`, :meth:`fit <pot.fit>`", "the guide, `fit`"),
        (":issue:`7`, :pr:`8, 9` by :user:`al`", "#7, #8, #9 by @al"),
        (":pep:`8`", "[PEP 8](https://peps.python.org/pep-0008/)"),
        ("`A\nguide <https://example.org/a_b>`__", "[A guide](https://example.org/a_b)"),
        ("See Pots_.\n\n.. _pots: https://example.org", "See [Pots](https://example.org)."),
        ("__init__ takes [a](b), ``x``\\ s", r"\_\_init\_\_ takes \[a\](b), `x`s"),
        ("Run::\n\n    pot *boil*\n\nDone.", "Run:\n\n```\npot *boil*\n```\n\nDone."),
        (".. code-block:: py\n   :linenos:\n\n   if a:\n       b", "```py\nif a:\n    b\n```"),
        ("Lids:\n\n#. fit\n   well\n\n   * always", "Lids:\n\n1. fit well\n\n   - always"),
        ("Hot.\n\n.. warning:: Mind\n   ``steam``.", "Hot.\n\n> **Warning:** Mind `steam`."),
        ("Lids\n----\n\n.. a comment\n\nFit.", "**Lids**\n\nFit."),
    ],
)
def test_restructuredtext_becomes_markdown(rst, markdown):
    assert from_rst(rst) == markdown


def test_roles_in_markdown_become_plain_outside_code():
    assert from_myst("{func}`pot.boil` and `{a}` `b`") == "`pot.boil()` and `{a}` `b`"


def test_deep_nesting_keeps_its_text():
    assert "lid" in from_rst("- " * 2000 + "lid")
