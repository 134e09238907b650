"""One person may commit under several addresses."""

import pytest

from labelbot.notes.contributors import contributors


@pytest.mark.parametrize(
    ("name", "thanked"), [("Ann Lee", ["@alee", "bob"]), ("Ann", ["@alee", "Ann", "bob"])]
)
def test_an_author_is_known_by_the_login_that_a_coauthor_of_that_full_name_has(
    project, name, thanked
):
    project.commit("Add a knob (#2)", by=f"{name} <ann@a.test>")
    trailer = f"Co-authored-by: {name} <7+alee@users.noreply.github.com>"
    project.commit(f"Add a dial (#3)\n\n{trailer}", by="bob")

    assert contributors(project.release()).everyone == thanked
