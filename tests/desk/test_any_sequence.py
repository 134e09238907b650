"""Seeded runs of decisions, merges, undo, redo, hand edits, a second tab and restarts.

After each step the page, the file and `labelbot notes` agree, and no other field has changed.
"""

import json
import random
import re
import tomllib

import pytest
import tomlkit
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.cli.notes_options import open_notes
from labelbot.desk.app import create_app
from labelbot.desk.session import Session
from tests.desk.sample import BREAKING, CUDA, FEATURE, FIX, MPS, SKIP

STEPS = 70
LABELS = [[], [], [CUDA], [MPS, FIX], [FEATURE], [BREAKING], [CUDA, BREAKING], [SKIP], [SKIP, MPS]]
BODIES = {2: "```release-note\nA lid fits.\n```", 7: "```release-note\nPots need lids.\n```"}
IDS = range(len(LABELS))
TOPICS = {"docs": "Documentation", "bug fixes": "Bug fixes"}


def fields_in(path):
    """Return each field's value, and whether it is marked as guessed, by its row and name."""
    tables = tomllib.loads(path.read_text())
    return {
        (int(key) - 1, name): (value, name in table.get("guessed", ()))
        for key, table in tables.items()
        if key != "schema"
        for name, value in table.items()
        if name != "guessed"
    }


def differing(old, new):
    return {field for field in old.keys() | new.keys() if old.get(field) != new.get(field)}


class Tab:
    """Keeps its rows as the page does: from the answers to its own requests, and no others."""

    def __init__(self, client, name, path):
        self.client, self._name, self._path = client, name, path
        self.rows, self.revision = {}, 0
        self.steps = {"undo": [], "redo": []}  # The fields that each set, with both their values.
        self.ask("release")

    def ask(self, route, body=None):
        response = self.client.open(
            f"/secret/api/{route}?tab={self._name}&revision={self.revision}",
            method="GET" if body is None else "POST",
            json=body,
            headers={"Origin": "http://localhost"},
        )
        if response.status_code == 400:
            return response.text
        if "rows" in response.json:
            self.rows |= {row["id"]: row for row in response.json["rows"]}
            self.revision, self.seen = response.json["revision"], fields_in(self._path)
        return response.json

    def entry(self, index):
        def head(row):
            return row.get("merged", {}).get("into", row["id"])

        return {i for i, row in self.rows.items() if head(row) == head(self.rows[index])}

    def shows(self, index):
        return self.rows[index]["status"] != "hidden"


class Sitting:
    def __init__(self, folder, seed):
        self.random = random.Random(seed)
        self.saved, self.path = folder / "saved.json", folder / "overrides.toml"
        changes = [
            {"number": n, "title": f"Change {n}", "labels": labels, "body": BODIES.get(n, "")}
            for n, labels in enumerate(LABELS, 1)
        ]
        self.saved.write_text(json.dumps({"schema": 1, "changes": changes}))
        self.path.write_text("# Remark 0\nschema = 1\n")
        self.remarks = 1
        self.restart(None)

    def start(self):
        notes = open_notes(
            None, offline=True, load=(self.saved,), overrides=self.path, suggest=False
        )
        return create_app(Session(notes), "secret", self.path.with_name("NEWS.md")).test_client()

    def restart(self, _):
        client = self.start()
        self.tabs = [Tab(client, name, self.path) for name in "ab"]

    def edit_by_hand(self, _):
        document = tomlkit.parse(self.path.read_text())
        table = document.setdefault(str(self.random.choice(IDS) + 1), tomlkit.table())
        name, value = self.random.choice(
            [
                ("text", f"By hand {self.remarks}"),
                ("areas", ["mps"]),
                ("hide", True),
                ("highlight", True),
                ("merge_into", self.random.choice(IDS) + 1),
            ]
        )
        if table.pop(name, None) is None:
            table[name] = value
        table.add(tomlkit.comment(f"Remark {self.remarks}"))
        self.remarks += 1
        self.path.write_text(document.as_string())

    def decide(self, tab, ids, edit, rows=None, names=()):
        """Return whether it must show. It may change only `names` and its own fields, of `rows`."""
        old, unseen = (now := fields_in(self.path)), differing(tab.seen, now)
        rows = rows or set().union(*map(tab.entry, ids))
        answer = tab.ask("decide", {"summary": "A step", "edits": [{"ids": ids, **edit}]})
        new = fields_in(self.path)
        changed = differing(old, new)
        if isinstance(answer, str):
            assert ("has changed meanwhile" in answer and unseen) or "is hidden" in answer
            assert not changed
            tab.ask("release")
            return False
        assert not changed & unseen
        assert changed <= {(row, name) for row in rows for name in (*edit, *names)}
        if changed:
            tab.steps["undo"].append({each: (old.get(each), new.get(each)) for each in changed})
            tab.steps["redo"].clear()
        # A change that is shown again joins any entry that a hand edit has merged it into.
        return "merge_into" in edit or all(tab.entry(index) <= rows for index in ids)

    def place(self, tab):
        ids, topic = self.random.sample(IDS, 2), self.random.choice(list(TOPICS))
        edit = {"areas": ["cuda"], "topics": [topic], "guessed": self.random.random() < 0.3}
        if self.decide(tab, ids, edit, names=["hide"]):
            for row in (tab.rows[each] for index in ids for each in tab.entry(index)):
                assert (row["area"], row["topic"]) == ("CUDA", TOPICS[topic])

    def reword(self, tab):
        index, text = self.random.choice(IDS), f"Words {self.random.randrange(10**6)}"
        if self.decide(tab, [index], {"text": text, "hide": False}):
            assert {(tab.rows[i]["wording"], tab.shows(i)) for i in tab.entry(index)} == {
                (text, True)
            }

    def toggle(self, tab):
        index, name = self.random.choice(IDS), self.random.choice(["hide", "highlight"])
        tab.ask("release")
        entry = tab.entry(index)

        def state(i):
            return not tab.shows(i) if name == "hide" else "highlight" in tab.rows[i]

        before = fields_in(self.path)
        for _ in range(times := self.random.choice([1, 2])):
            wanted = not state(index)
            if not self.decide(tab, [index], {name: wanted}, entry, ["hide"]):
                return
            assert {state(each) for each in entry} == {wanted}
        assert times == 1 or fields_in(self.path) == before

    def merge(self, tab):
        first, other = self.random.sample(IDS, 2)
        both = tab.entry(first) | tab.entry(other)
        if self.decide(tab, [other], {"merge_into": str(first + 1)}, both, ["hide"]):
            assert tab.entry(first) >= both

    def separate(self, tab):
        index = self.random.choice([i for i in IDS if "merged" in tab.rows[i]] or IDS)
        if self.decide(tab, [index], {"merge_into": None}, names=["text"]):
            assert tab.entry(index) == {index}

    def reset(self, tab):
        index = self.random.choice(IDS)
        names = [name for row, name in tab.seen if row == index]
        if self.decide(tab, [index], {"reset": True}, {index}, names):
            assert "decided" not in tab.rows[index]

    def undo(self, tab, direction="undo", opposite="redo"):
        step = tab.steps[direction].pop() if tab.steps[direction] else {}
        now = fields_in(self.path)
        back = {each: (new, old) for each, (old, new) in step.items() if now.get(each) == new}
        answer = tab.ask(direction, {})
        wanted = now | {each: old for each, (_, old) in back.items()}
        assert fields_in(self.path) == {each: value for each, value in wanted.items() if value}
        kept = {(row, name) for row, names in answer["kept"] for name in names}
        assert kept == step.keys() - back.keys()
        tab.steps[opposite] += [back] if back else []

    def redo(self, tab):
        self.undo(tab, "redo", "undo")

    def check(self, tab):
        assert tab.rows == Tab(self.start(), "new", self.path).rows
        options = ["--load", str(self.saved), "--offline", "--overrides", str(self.path)]
        printed = CliRunner().invoke(main, ["notes", *options], catch_exceptions=False).stdout
        groups = [group for part in tab.ask("preview")["parts"] for group in part["groups"]]
        entries = [entry for group in groups for entry in group["entries"]]
        assert re.findall("^- (.*)", printed, re.MULTILINE) == [
            f"{text} ({cited})" for _, text, cited in entries
        ]
        for index, _, cited in entries:
            assert {int(number) - 1 for number in re.findall(r"\d+", cited)} == tab.entry(index)
        assert set().union(*(tab.entry(each[0]) for each in entries)) == set(filter(tab.shows, IDS))
        assert len(set(re.findall(r"Remark \d+", self.path.read_text()))) == self.remarks


WEIGHTS = {"place": 3, "reword": 3, "toggle": 5, "merge": 4, "separate": 2, "reset": 2}
WEIGHTS |= {"undo": 5, "redo": 3, "edit_by_hand": 4, "restart": 1}


@pytest.mark.parametrize("seed", range(3))
def test_no_sequence_of_steps_loses_a_decision(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    sitting = Sitting(tmp_path, seed)
    for name in sitting.random.choices(list(WEIGHTS), WEIGHTS.values(), k=STEPS):
        which = sitting.random.randrange(2)
        getattr(sitting, name)(sitting.tabs[which])
        tab = sitting.tabs[which]
        if name == "edit_by_hand":  # Both tabs stay behind, as they do while a dialog is open.
            tab = Tab(tab.client, "onlooker", sitting.path)
        sitting.check(tab)
