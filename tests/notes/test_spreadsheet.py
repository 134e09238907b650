"""CSV goes out to a release manager, and comes back as overrides."""

import csv
import io
import json
import unicodedata
from pathlib import Path

import pytest

from tests.notes.samples import CPU, CUDA, FEATURE, FIX, SKIP, save, shape

CHANGES = (
    (1201, 'Add a café, "quoted"', CUDA, FEATURE),
    (1202, "=SUM(A1) → parsed", CPU, FIX),
    (1203, "Tidy tests", SKIP),
    (1204, "Something"),
    (1205, "Share memory", CUDA, CPU, FIX),
    {"number": 1206, "title": "Undone", "labels": [CUDA], "status": "reverted", "reason": "by #9"},
    {"number": None, "title": "Pushed", "labels": [], "commits": ["1234567e89" * 4]},
    {"number": 1207, "title": "Quiet", "labels": [FIX], "body": "```release-note\nNONE\n```"},
)
OVERRIDES = Path("widgets-overrides.toml")


@pytest.fixture
def export(notes):
    save(*CHANGES, **{"from": "v1.0.0", "to": "v1.1.0"})

    def rows(*options):
        text = notes("--load", "changes.json", "--format", "csv", *options).stdout
        return {row["number"]: row for row in csv.DictReader(io.StringIO(text))}

    return rows


def give_back(rows, path="edited.csv", encoding="utf-8", above="", **dialect):
    rows = list(rows.values())
    with Path(path).open("w", encoding=encoding, errors="replace", newline="") as file:
        file.write(above)
        writer = csv.DictWriter(file, rows[0], **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return path


SAVED_AS = {
    "UTF-8": {},
    "UTF-8 with a mark": {"encoding": "utf-8-sig"},
    "Excel's plain CSV in Germany": {"encoding": "cp1252", "delimiter": ";"},
    "Excel's Unicode text": {"encoding": "utf-16", "delimiter": "\t"},
    "old Mac line ends": {"lineterminator": "\r"},
    "a title above the header": {"above": "Release 1.1,,\r\n,,\r\n"},
    "a separator hint": {"above": "sep=;\r\n", "delimiter": ";"},
}


@pytest.mark.parametrize("form", SAVED_AS.values(), ids=SAVED_AS)
def test_an_unedited_sheet_gives_the_same_notes_and_decides_nothing(notes, export, form):
    rows = dict(reversed(export().items()))
    rows["1201"]["number"] = "1,201"
    rows["1202"]["title"] = rows["1202"]["title"].removeprefix("'")
    assert notes("--load", give_back(rows, **form)).output == notes("--load", "changes.json").output
    assert not OVERRIDES.exists()


@pytest.mark.parametrize("form", SAVED_AS.values(), ids=SAVED_AS)
def test_an_edit_arrives_however_it_was_saved(notes, export, form):
    rows = export()
    rows["1204"]["title"] = "Größe – “fixed”"
    assert "- Größe – “fixed” (" in notes("--load", give_back(rows, **form)).stdout


@pytest.mark.parametrize("title", ["5 µs", "🚧 Soon", "👥 Update People", "日本語", "→ Größe"])
def test_utf8_is_never_taken_for_another_encoding(notes, export, title):
    rows = export("--area", "none")
    rows["1204"]["title"] = title
    assert f"- {title} (" in notes("--load", give_back(rows)).stdout


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_a_sheet_that_its_encoding_garbled_saves_nothing(notes, export, encoding):
    rows = export()
    rows["1204"]["title"] = "A real edit"
    result = notes("--load", give_back(rows, encoding=encoding), status=2)
    assert "CSV UTF-8" in result.stderr
    assert not OVERRIDES.exists()


def test_a_sheet_that_was_opened_in_the_wrong_encoding_saves_nothing(notes, export):
    rows = export()
    rows["1201"]["title"] = rows["1201"]["title"].encode().decode("cp1252")
    assert "row 2: its title was garbled" in notes("--load", give_back(rows), status=2).stderr


def test_changing_only_an_accent_is_an_edit(notes, export):
    rows = export()
    rows["1201"]["title"] = rows["1201"]["title"].replace("é", "è")
    assert "Add a cafè" in notes("--load", give_back(rows)).stdout


def test_edited_cells_become_overrides_that_last_to_the_next_candidate(notes, export):
    rows = export()
    rows["1201"] |= {"title": "Cafés are here", "highlight": "TRUE"}
    rows["1202"]["status"] = "Hidden"
    rows["1203"]["status"] = "listed"
    rows["1204"] |= {"areas": "CPU", "topics": "performance"}
    rows["1205"]["notes"] = "Fix sharing.\n[topic: docs] Explain sharing."
    rows[""]["merge_into"] = "#1204"
    result = notes("--load", give_back(rows))
    assert f"Saved the edits to 6 changes in {OVERRIDES}" in result.stderr

    assert shape(notes("--load", "changes.json").stdout) == shape(result.stdout)
    assert shape(result.stdout) == {
        "Highlights": ["Cafés are here (#1201)"],
        "Bug fixes / CUDA": ["Fix sharing. (#1205)"],
        "Performance / CPU": ["Something (#1204, `1234567`)"],
        "Documentation / CUDA": ["Explain sharing. (#1205)"],
        "Other changes": ["Tidy tests (#1203)"],
    }


def test_edited_labels_place_the_change_afresh(notes, export):
    rows = export()
    rows["1203"]["labels"] = f"{CPU}, {FIX}"
    assert "Tidy tests (#1203)" in shape(notes("--load", give_back(rows)).stdout)["Bug fixes / CPU"]


def test_a_stale_sheet_does_not_undo_a_later_decision(notes, export):
    path = give_back(export())
    OVERRIDES.write_text("[1201]\nhide = true\n")
    assert "#1201" not in notes("--load", path).stdout


@pytest.mark.parametrize("cell", [{"title": "Mine"}, {"status": "hidden"}, {"areas": "cpu"}])
def test_typing_the_old_value_back_says_how_to_undo_the_edit(notes, export, cell):
    rows = export()
    edited = rows | {"1201": rows["1201"] | cell}
    for _ in range(2):
        assert "Warning" not in notes("--load", give_back(edited)).stderr
    result = notes("--load", give_back(rows))
    assert "newer decisions than the spreadsheet for #1201, and they stand" in result.stderr


def test_a_fresh_export_undoes_an_edit(notes, export):
    rows = export()
    before = notes("--load", "changes.json").stdout
    rows["1201"] |= {"title": "Mine", "areas": "cpu", "status": "hidden"}
    notes("--load", give_back(rows))

    rows = export()
    rows["1201"] |= {"notes": "", "areas": "cuda", "status": "listed"}
    assert "Warning" not in notes("--load", give_back(rows)).stderr
    assert notes("--load", "changes.json").stdout == before


@pytest.mark.parametrize(
    ("title", "edited", "entry"),
    [
        ("[BE][cuda] fix teh leak", "[BE][cuda] fix the leak", "Fix the leak"),
        ("fix(io): mend teh leak", "fix(io): mend the leak", "io: mend the leak"),
        ("Fix teh leak", "Fix the leak.", "Fix the leak."),
        ("[BE] Fix teh leak", "CUDA: no more leaks.", "CUDA: no more leaks."),
    ],
)
def test_correcting_a_title_does_not_bring_its_noise_back(notes, export, title, edited, entry):
    save((1, title, CUDA, FIX))
    rows = export()
    rows["1"]["title"] = edited
    assert shape(notes("--load", give_back(rows)).stdout) == {"Bug fixes / CUDA": [f"{entry} (#1)"]}


def test_accents_that_a_mac_took_apart_are_no_edit(notes, export):
    rows = export()
    rows["1201"]["title"] = unicodedata.normalize("NFD", rows["1201"]["title"])
    notes("--load", give_back(rows))
    assert not OVERRIDES.exists()


def test_history_beats_an_edited_cell_and_says_so(notes, export):
    rows = export()
    rows["1206"]["status"] = "listed"
    result = notes("--load", give_back(rows))
    assert "#1206" not in result.stdout
    assert 'The override for #1206 "Undone" has no effect' in result.stderr


def test_owners_shares_are_merged_when_they_come_back(notes, export):
    cuda, cpu = export("--area", "CUDA"), export("--area", CPU)
    assert (set(cuda), set(cpu)) == ({"1201", "1205"}, {"1202", "1205"})
    cuda["1205"]["title"] = "Share memory safely"
    cpu["1205"]["topics"] = "performance"
    result = notes("--load", give_back(cuda, "cuda.csv"), give_back(cpu, "cpu.csv"))
    assert shape(result.stdout)["Performance / CUDA"] == ["Share memory safely (#1205)"]
    assert "3 changes: 3 listed" in result.stderr
    assert "only a part of the release" in result.stderr


def test_owners_who_disagree_are_named_and_nothing_is_saved(notes, export):
    cuda, cpu = export("--area", "cuda"), export("--area", "cpu")
    cuda["1205"]["title"], cpu["1205"]["title"] = "Mine", "No, mine"
    paths = give_back(cuda, "cuda.csv"), give_back(cpu, "cpu.csv")
    result = notes("--load", paths[0], "--load", paths[1], status=2)
    assert "#1205: cuda.csv and cpu.csv disagree on `text`" in result.stderr
    assert not OVERRIDES.exists()


def test_an_unknown_area_lists_the_real_ones(notes, export):
    result = notes("--load", "changes.json", "--area", "cdua", status=2)
    assert "Choose from: cpu, cuda, none." in result.stderr


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", " ="])
def test_no_cell_becomes_a_formula(notes, start):
    text = f"{start}cmd()"
    save({"number": 1, "title": text, "labels": [text], "author_name": text, "notes": [text]})
    rows = csv.reader(io.StringIO(notes("--load", "changes.json", "--format", "csv").stdout))
    cells = [cell for row in rows for cell in row if "cmd()" in cell]
    assert len(cells) == 4
    assert all(cell.startswith("'") for cell in cells)


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        ({"status": "maybe"}, "row 2: status can be changed to listed or hidden, not to 'maybe'"),
        ({"highlight": "big"}, "row 2: highlight must be yes or empty"),
        ({"merge_into": "that one"}, "row 2: merge_into must be a PR's number"),
        ({"saved": "lb1.cut"}, "row 2: the `saved` cell was changed"),
        ({"number": "1202"}, "row 2: its `saved` cell belongs to #1201; sort whole rows only"),
    ],
)
def test_a_cell_that_cannot_be_understood_is_named(notes, export, cells, problem):
    rows = export()
    rows["1201"] |= cells
    assert problem in notes("--load", give_back(rows), status=2).stderr


def test_a_deleted_row_is_reported(notes, export):
    rows = export()
    del rows["1201"]
    assert "lacks 1 of the 8 rows" in notes("--load", give_back(rows)).stderr


def test_without_the_saved_column_only_real_differences_become_overrides(notes, export):
    rows = {n: row for n, row in export().items() if n and n != "1207" and row.pop("saved")}
    rows["1204"]["areas"] = "cpu"
    result = notes("--load", give_back(rows), "--repo", "octo/widgets")
    assert "rows without their `saved` cell" in result.stderr
    assert OVERRIDES.read_text().endswith('schema = 1\n\n[1204]\nareas = ["cpu"]\n')


def test_a_sheet_typed_by_hand_needs_only_number_title_and_labels(notes):
    Path("typed.csv").write_text(f"Number,Title,Labels\n#7,Fix a leak,{CUDA}; {FIX}\n")
    (change,) = json.loads(notes("--load", "typed.csv", "--format", "json").stdout)["changes"]
    assert (change["number"], change["areas"], change["status"]) == (7, ["cuda"], "listed")


def test_a_file_gets_the_mark_that_excel_needs_to_read_utf8(notes, export):
    notes("--load", "changes.json", "-o", "out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfnumber,title,")
