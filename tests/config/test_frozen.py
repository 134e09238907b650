"""The config's sections behave as frozen dataclasses do."""

from dataclasses import FrozenInstanceError, replace

import pytest

from labelbot.config.notes import Exclusion, Section
from labelbot.config.rules import Rule


def test_sections_are_compared_hashed_and_shown_by_their_values():
    by_place, by_name = Exclusion(("skip",)), Exclusion(authors=(), labels=("skip",))

    assert len({by_place, by_name, Exclusion()}) == 2
    assert by_place != (("skip",), ())
    assert repr(by_place) == "Exclusion(labels=('skip',), authors=())"


def test_a_section_can_be_copied_with_a_change_but_not_changed():
    section = Section("Fixes", ("bug",))

    assert replace(section, title="Mended") == Section("Mended", ("bug",))
    with pytest.raises(FrozenInstanceError):
        section.title = "Mended"


@pytest.mark.parametrize(
    ("values", "named"),
    [((), {}), (("bug",), {"label": "bug"}), (("bug",), {"typo": 1}), (("bug",) * 20, {})],
    ids=["missing", "given twice", "unknown", "too many"],
)
def test_wrong_arguments_are_refused(values, named):
    with pytest.raises(TypeError):
        Rule(*values, **named)
