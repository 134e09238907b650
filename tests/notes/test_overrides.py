"""The overrides file, as people write it and as we edit it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labelbot.model.change import Note
from labelbot.model.errors import ConfigError
from labelbot.model.override import Override
from labelbot.notes.overrides import parse_overrides
from labelbot.tasks.notes.files import OverridesFile
from labelbot.text.markdown import one_line

TYPED = """\
# Agreed at the release meeting.
[12]  # the big one
text = "Streams: `async` at last"
highlight = true  # ask marketing

["#13"]
areas = "cuda"
text = [
  "One.",  # checked
  "[topic: Performance] Two.",
]
"""


def test_a_file_is_read_as_people_write_it():
    assert parse_overrides(TYPED, "o.toml") == {
        "12": Override(text=(Note("Streams: `async` at last"),), highlight=True),
        "13": Override(text=(Note("One."), Note("Two.", "performance")), areas=("cuda",)),
    }


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[1]\nhide = true\n[2]\nhid = true", "o.toml:3: [2]: unknown key `hid`; did you mean"),
        ('[1]\nhide = "yes"', "hide must be true or false"),
        ("[cuda]\nhide = true", "must be a PR's number"),
        ("[1]\ntext = no quotes", "not valid TOML"),
        ('[1]\n["#1"]', "is given twice"),
        ("schema = 2", "this labelbot reads schema 1"),
    ],
)
def test_a_mistake_is_named(text, problem):
    with pytest.raises(ConfigError) as raised:
        parse_overrides(text, "o.toml")
    assert problem in str(raised.value)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_saving_changes_one_line_and_keeps_comments(tmp_path, newline):
    path = tmp_path / "o.toml"
    path.write_bytes(TYPED.replace("\n", newline).encode())
    OverridesFile(path).save({"12": Override(text=(Note("Streams"),), highlight=True)})
    wanted = TYPED.replace("Streams: `async` at last", "Streams").replace("\n", newline)
    assert path.read_bytes().decode() == wanted


@pytest.mark.parametrize("table", ["12 = { hide = true }", "12.hide = true", "[12]\nhide=true"])
def test_a_table_can_be_changed_and_removed_however_it_was_written(tmp_path, table):
    path = tmp_path / "o.toml"
    path.write_text(table)
    for wanted in (Override(hide=True, areas=("cuda",)), Override(highlight=True)):
        OverridesFile(path).save({"12": wanted, "13": wanted})
        assert OverridesFile(path).overrides == {"12": wanted, "13": wanted}
    OverridesFile(path).save({"12": Override()})
    assert "12" not in path.read_text()


def test_taking_a_decision_back_restores_the_file(tmp_path):
    file = OverridesFile(tmp_path / "o.toml")
    file.path.write_text(TYPED)
    for _ in range(2):
        file.save({"14": Override(hide=True)})
        assert file.path.read_text() == f"{TYPED}\n[14]\nhide = true\n"
        file.save({"14": Override()})
        assert file.path.read_text() == TYPED


def test_an_edit_made_meanwhile_in_an_editor_is_kept(tmp_path):
    file = OverridesFile(tmp_path / "o.toml")
    file.path.write_text("[5]\nhide = true\n")
    file.save({"6": Override(hide=True)})
    assert set(file.overrides) == set(OverridesFile(file.path).overrides) == {"5", "6"}


words = st.text(min_size=1, max_size=12).map(one_line).filter(bool)
names = st.none() | st.lists(words, max_size=2).map(tuple)
overrides = st.builds(
    Override,
    text=st.none() | st.lists(words.map(Note), max_size=2).map(tuple),
    areas=names,
    hide=st.none() | st.booleans(),
    merge_into=st.sampled_from([None, "12", "0123456789ab"]),
)
decisions = st.dictionaries(st.sampled_from(["12", "13", "14", "abcdef123456"]), overrides)


@settings(max_examples=40)
@given(st.lists(decisions, max_size=4))
def test_whatever_is_saved_is_read_back(tmp_path_factory, steps):
    path = tmp_path_factory.mktemp("overrides") / "o.toml"
    path.write_text(TYPED)
    file = OverridesFile(path)
    for step in steps:
        file.save(step)
        assert OverridesFile(path).overrides == file.overrides
    for comment in ("release meeting", "the big one", "ask marketing", "checked"):
        assert comment in path.read_text()
