"""The overrides file, as people write it and as we edit it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labelbot.model.change import Note
from labelbot.model.errors import ConfigError, UsageError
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
        ('[1]\nguessed = ["text"]', "guessed may name only areas, topics, hide"),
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


def test_a_line_of_wording_that_looks_like_a_header_is_no_table(tmp_path):
    path = tmp_path / "o.toml"
    typed = '[5]\ntext = """Use:\n[6]\nhide = true"""\n[7]\nhide = true\nguessed = "areas"\n'
    path.write_text(typed)
    OverridesFile(path).save({"7": Override(), "6": Override(highlight=True)})
    assert path.read_text() == typed.partition("[7]")[0] + "\n[6]\nhighlight = true\n"


def test_commands_that_save_at_once_lose_no_field(tmp_path):
    path = tmp_path / "o.toml"
    shared = [Override(hide=False), Override(areas=("cuda",)), Override(highlight=True)]
    files = [OverridesFile(path) for _ in range(6)]
    for index, file in enumerate(files):
        file.stage({"1": shared[index % 3], str(10 + index): Override(hide=True)})
    with ThreadPoolExecutor(len(files)) as pool:
        list(pool.map(lambda file: file.save_staged(print), files))

    saved = OverridesFile(path).overrides
    assert (saved["1"], len(saved)) == (Override(hide=False, areas=("cuda",), highlight=True), 7)
    assert list(tmp_path.iterdir()) == [path]


def test_a_lock_that_cannot_be_made_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"Could not write .*\.lock: File name too long"):
        OverridesFile(tmp_path / ("o" * 252)).save({"1": Override(hide=True)})


HOLDER = """
import pathlib, sys
from labelbot.tasks.notes.files import OverridesFile
with OverridesFile(pathlib.Path(sys.argv[1])).editing():
    print(flush=True)
    input()
"""


def test_the_lock_holds_against_another_process_until_that_dies(tmp_path, monkeypatch):
    monkeypatch.setattr("labelbot.tasks.notes.files.LOCK_SECONDS", 0.2)
    file, pipe = OverridesFile(tmp_path / "o.toml"), subprocess.PIPE
    command = [sys.executable, "-c", HOLDER, file.path]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as other:
        other.stdout.readline()
        with pytest.raises(UsageError, match="Another command is saving"):
            file.save({"1": Override(hide=True)})
        other.kill()
    monkeypatch.undo()
    file.save({"1": Override(hide=True)})
    assert list(tmp_path.iterdir()) == [file.path]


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
