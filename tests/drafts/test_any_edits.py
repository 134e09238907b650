"""Hand edits, changes of notes and labels, and updates, in any order."""

import re
from collections import Counter
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from labelbot.text.digest import digest
from tests.drafts.editing import noted, update
from tests.notes.samples import BREAKING, CUDA, FEATURE, FIX, SKIP

numbers, places = st.integers(1, 4), st.integers(0, 30)


class DraftInUse(RuleBasedStateMachine):
    """Each note has a word `N…` of its own, and each thing that a person types a word `P…`."""

    @initialize()
    def start(self):
        self.words = (digest(str(n))[:8] for n in count())
        self.notes = {number: [self.word("N")] for number in range(1, 5)}
        self.labels = dict.fromkeys(self.notes, FIX) | {4: FEATURE}
        self.typed, self.struck = set(), set()
        self.lines = []
        self.refresh()

    def word(self, kind):
        return kind + next(self.words)

    def pick(self, start, place):
        found = [index for index, line in enumerate(self.lines) if line.startswith(start)]
        return found[place % len(found)] if found else None

    def type(self):
        self.typed.add(word := self.word("P"))
        return word

    @rule(number=numbers, place=places)
    def author_adds_a_note(self, number, place):
        self.notes[number].insert(place % (len(self.notes[number]) + 1), self.word("N"))

    @rule(number=numbers, place=places)
    def author_removes_a_note(self, number, place):
        # A PR's only note, when another replaces it, counts as reworded. So the first one stays.
        first = f"N{digest(str(number - 1))[:8]}"
        if others := [note for note in self.notes[number] if note != first]:
            self.notes[number].remove(others[place % len(others)])

    @rule(number=numbers)
    def author_reorders_notes(self, number):
        self.notes[number].reverse()

    @rule(number=numbers, label=st.sampled_from([FIX, FEATURE, BREAKING, CUDA, SKIP]))
    def relabel(self, number, label):
        self.labels[number] = label

    @rule(place=places)
    def reword(self, place):
        if (at := self.pick("- ", place)) is not None:
            self.lines[at] = f"- {self.type()} {self.lines[at][2:]}"

    @rule(place=places)
    def delete(self, place):
        if (at := self.pick("- ", place)) is not None:
            words = set(re.findall(r"\b[NP]\w{8}\b", self.lines.pop(at)))
            self.typed -= words
            self.struck |= words

    @rule(place=places, to=places)
    def move(self, place, to):
        if (at := self.pick("- ", place)) is not None and self.pick("#", to) is not None:
            line = self.lines.pop(at)
            self.lines.insert(self.pick("#", to) + 2, line)

    @rule(place=places, other=places)
    def join(self, place, other):
        one, two = self.pick("- N", place), self.pick("- N", other)
        if one != two:
            parts = [self.lines[at][2:-1].split(" (") for at in (one, two)]
            words, references = zip(*parts, strict=True)
            self.lines[one] = f"- {self.type()} {' '.join(words)} ({', '.join(references)})"
            del self.lines[two]

    @rule(place=places)
    def rename_a_heading(self, place):
        if (at := self.pick("#", place)) is not None:
            self.lines[at] += f" {self.type()}"

    @rule(place=places, number=numbers, with_heading=st.booleans())
    def write_about_a_pr(self, place, number, with_heading):
        at = self.pick(("#", "**Full"), place)
        heading = [f"## {self.type()}", ""] if with_heading else []
        self.lines[at:at] = [*heading, f"- #{number} is still {self.type()}", ""]

    @rule()
    def refresh(self):
        changes = [noted(n, *notes, label=self.labels[n]) for n, notes in self.notes.items()]
        body = update("\r\n".join(self.lines), *changes)
        self.lines = body.split("\n")

        seen = Counter(re.findall(r"\b[NP]\w{8}\b", body.partition("<!-- labelbot:notes-end")[0]))
        shown = {
            word for n, notes in self.notes.items() if self.labels[n] != SKIP for word in notes
        }
        assert self.typed <= seen.keys(), "a person's text was lost"
        assert max(seen.values(), default=1) == 1, "an entry was doubled"
        assert shown - self.struck <= seen.keys(), "an entry is missing"
        assert not self.struck & seen.keys(), "a deleted entry came back"
        assert update(body, *changes) == body

    def teardown(self):
        if hasattr(self, "lines"):
            self.refresh()


TestDraftInUse = DraftInUse.TestCase
TestDraftInUse.settings = settings(stateful_step_count=25)
