"""Whatever people do and however it is delivered, a PR ends as its live state requires."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from tests.fake_github import FakeGitHub
from tests.harness import Bot

AREAS = ["release notes: cuda", "release notes: mps"]
ENOUGH = [*AREAS, "release notes: none"]
CONFIG = "rules: {add: [{label: 'release notes: mps', any_file: 'mps/**'}]}"

labels = st.sampled_from([*ENOUGH, "bug"])
verbs = st.sampled_from(["label", "unlabel"])
people = st.sampled_from(["outsider", "maintainer", "stranger"])
picks = st.integers(0, 20)


class OnePull(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.hub = FakeGitHub()
        self.bot = Bot(self.hub)
        self.hub.on_action = None
        files = {".github/labelbot.yml": CONFIG}
        repo = self.hub.create_repo(labels=[*ENOUGH, "bug"], files=files)
        self.bot.scope(repo)
        self.pull = repo.open_pull(by="outsider")
        self.held, self.commands = [], []

    @rule(path=st.sampled_from(["mps/kernel.py", "docs/index.md"]))
    def push(self, path):
        self.pull.push(files=[path])

    @rule(label=labels)
    def toggle_label(self, label):
        (self.pull.remove_label if label in self.pull.labels else self.pull.add_label)(label)

    @rule()
    def toggle_backlog(self):
        self.bot.behind = not self.bot.behind

    @rule()
    def toggle_draft(self):
        (self.pull.ready if self.pull.draft else self.pull.convert_to_draft)()

    @rule()
    def toggle_open(self):
        (self.pull.close if self.pull.state == "open" else self.pull.reopen)()

    @rule(verb=verbs, label=labels, by=people)
    def command(self, verb, label, by):
        self.commands.append(self.pull.comment(f'@labelbot {verb} "{label}"', by=by))

    @precondition(lambda self: self.commands)
    @rule(pick=picks, verb=verbs, label=labels)
    def edit_command(self, pick, verb, label):
        self.commands[pick % len(self.commands)].edit(f"@labelbot {verb} {label}")

    @rule(label=labels)
    def edit_description(self, label):
        self.pull.edit(title=f"About {label}", body=f"@labelbot label {label}")

    @rule(pick=picks, fate=st.sampled_from(["deliver", "deliver", "repeat", "drop"]))
    def deliver_one(self, pick, fate):
        self.held += self.hub.take_deliveries()
        if self.held:
            index = pick % len(self.held)
            delivery = self.held[index] if fate == "repeat" else self.held.pop(index)
            if fate != "drop":
                self.bot.receive(delivery)
                while self.bot.ready:
                    self.bot.step()

    @rule(pattern=st.sampled_from(["POST */comments", "* */labels*", "* */check-runs*"]))
    def lose_an_answer(self, pattern):
        self.hub.faults.clear()
        self.hub.faults.lose(pattern)

    @rule()
    def time_passes(self):
        self.held += self.hub.take_deliveries()
        self.bot.patient = False
        self.bot.wait(3)

    def teardown(self):
        with self.hub:
            self.bot.patient = True
            self.bot.receive(*self.held)
            self.bot.settle()
            self.bot.reconcile(self.pull, background=True)  # The sweep, for what was dropped.
            self.is_as_required()
            self.hub.requests.clear()
            self.bot.reconcile(self.pull)
            assert self.hub.writes == []

    def is_as_required(self):
        pull, satisfied = self.pull, bool(self.pull.labels & set(ENOUGH))
        markers = [comment.body.partition("\n")[0] for comment in pull.bot_comments]
        is_waiting = pull.state == "open" and not pull.draft and not satisfied
        assert len(markers) == len(set(markers))
        assert ("<!-- labelbot:reminder -->" in markers) == is_waiting
        if pull.state == "open":
            assert [run.conclusion for run in pull.checks] == [
                "success" if satisfied else "failure"
            ]
        answers = "".join(markers)
        for command in self.commands:
            assert command.editor or command.reactions or f"comment-{command.id}-" in answers


TestOnePull = OnePull.TestCase
TestOnePull.settings = settings(
    max_examples=max(30, settings().max_examples // 4), stateful_step_count=25
)
