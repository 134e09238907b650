"""The shipped model, on changes whose topic any maintainer would agree on."""

import subprocess
import sys

import pytest

from labelbot.changelog.reader import read_changelog
from labelbot.guessing import model
from labelbot.guessing.lessons import published
from labelbot.guessing.roles import role_of
from labelbot.guessing.topics import TopicGuesser, guess_topic
from labelbot.model.change import Change
from labelbot.model.guess import Habits, Lesson, Teacher, Unsorted
from labelbot.model.kinds import TopicKind
from tools.topic_model.training import train

CODE, TEST = "src/kettle/boil.py", "tests/test_boil.py"


@pytest.mark.parametrize(
    ("title", "files", "topic"),
    [
        ("Fix a crash when the lid is open", [CODE, TEST], "bug fixes"),
        ("lid: avoid a panic on empty input", ["lid/lid.go", "lid/lid_test.go"], "bug fixes"),
        ("Add support for green tea", [CODE, TEST, "docs/tea.md"], "new features"),
        ("Speed up boiling", [CODE], "performance"),
        ("Explain descaling", ["docs/care.md"], "docs"),
        ("Fix a typo in a docstring", [CODE], "docs"),
        ("Fix a flaky test", [TEST], "devs"),
        ("Add a job for Windows", [".github/workflows/test.yml"], "devs"),
        ("Upgrade serde to 1.0.200", ["Cargo.toml", "Cargo.lock"], "dependencies"),
        ("Bump version to 2.1.0", ["Cargo.toml", "Cargo.lock"], "devs"),
        ("v9.7.4", [CODE, "package.json"], "devs"),
        ("Prepare the 2.1.0rc1 release", [CODE], "devs"),
        ("Add changelog notes for 2.1.0", ["CHANGELOG.md", "contrib/appdata.xml"], "devs"),
        ("Document when boiling panics", [CODE], "docs"),
        # In doubt, a fix stays in view.
        ("Refactor the timer to fix a deadlock", [CODE], "bug fixes"),
        ("Fix a regression by pinning serde", ["Cargo.toml", "Cargo.lock"], "bug fixes"),
        ("Fix a leak", [], "bug fixes"),
        ("Fix a crash on saving", [*(f".github/job{n}.yml" for n in range(40)), CODE], "bug fixes"),
        ("Fix a segfault in the document loader", [CODE], "bug fixes"),
    ],
)
def test_the_topic_follows_title_and_files(title, files, topic):
    guess = guess_topic(Change(1, title, files=tuple(files)))
    assert guess.topic == topic
    assert 0 < guess.confidence <= 1


@pytest.mark.parametrize(
    ("title", "files"),
    [
        ("Add Python 3.13 support", [".github/workflows/wheels.yml", "pyproject.toml"]),
        ("Quantize the large teapot", ["examples/teapot/run.py", ".ci/teapot.sh", TEST]),
        ("Implement select", [CODE, "scripts/build.sh", ".github/workflows/test.yml", "Makefile"]),
    ],
)
def test_what_offers_something_to_users_is_not_internal_work(title, files):
    assert guess_topic(Change(1, title, files=tuple(files))).topic != "devs"


def test_code_that_a_bot_lands_is_guessed_like_anyones():
    landed = Change(1, "Fuse the lid and the pot", author="mergebot", files=(CODE, "src/BUCK"))
    assert guess_topic(landed) == guess_topic(landed.but(author="alice"))


@pytest.mark.parametrize("title", ["", "Green tea", "🙂", "[" * 5000, "a: " * 5000, "`" * 5000])
def test_with_no_files_and_no_telling_word_there_is_no_guess(title):
    assert guess_topic(Change(1, title)) is None


def test_the_reason_names_a_word_or_the_files():
    assert guess_topic(Change(1, "Fix the lid", files=(CODE,))).reason == "the title says `Fix`"
    both = guess_topic(Change(1, "Try again", files=(TEST, ".github/workflows/test.yml")))
    assert both.reason == "it changes only CI files and tests"


def test_the_reason_says_when_a_change_stays_in_view_only_for_doubt():
    guess = guess_topic(Change(1, "Quantize the large teapot", files=("examples/run.py", TEST)))
    assert guess.topic == "improvements"
    assert guess.reason == "it may concern users, though it looks like internal work"


@pytest.mark.parametrize(
    ("path", "role"),
    [
        ("src/contest/latest.rs", "source"),
        ("src/history.py", "source"),
        ("lib/tools/saw.rb", "source"),
        ("pkg/__tests__/a.js", "test"),
        ("tests/data/CHANGELOG.md", "test"),
        ("docs/changelog.rst", "changelog"),
        ("newsfragments/12.fixed.md", "changelog"),
        ("packages/ui/package.json", "dependencies"),
        ("CONTRIBUTING.md", "project"),
        ("codecov.yml", "tool"),
        ("src/lid/TARGETS", "build"),
    ],
)
def test_a_path_tells_a_files_role(path, role):
    assert role_of(path) == role


@pytest.mark.parametrize(
    ("entry", "kind"),
    [
        ("### Bugs fixed\n\n#### Test runner\n\n- A (#1)", "fix"),
        ("- [PERF] A #1", "performance"),
        ("### Changed\n\n- A (#1)", "other"),
        ("### Documentation-related changes\n\n- A (#1)", "docs"),
        ("### Code quality improvements and similar refactors\n\n- A (#1)", "internal"),
        ("### Merged PRs\n\n#### Changes concerning the testing system\n\n- A (#1)", "internal"),
        ("- Fixed: the lid (#1)", "fix"),
        ("- **feat(lid)**: a hinge (#1)", "feature"),
        ("### Fixed\n\n- docs: a broken example (#1)", "fix"),
        ("- lid: fix the hinge (#1)", None),
        ("### Highlights\n\n- A (#1)", None),
    ],
)
def test_a_changelog_teaches_by_heading_or_tag(entry, kind):
    log = read_changelog(f"## 1.0.0\n\n{entry}\n", "CHANGELOG.md")
    taught = published([Change(1, "A"), Change(2, "Not cited")], log.entries(log.releases[0]))
    assert taught == ({"1": kind} if kind else {})


def test_a_change_among_sorted_ones_is_left_out_or_under_an_unknown_heading():
    fixes = "".join(f"- A (#{number})\n" for number in (2, 3, 4, 7, 8, 9))
    log = read_changelog(f"## 1.0.0\n\n### Fixed\n\n{fixes}\n### Themes\n\n- A (#6)\n", "NEWS.md")
    changes = [Change(number, "A") for number in range(1, 11)]
    taught = published(changes, log.entries(log.releases[0]))
    unsorted = {key: place for key, place in taught.items() if place != "fix"}
    assert unsorted == {"5": Unsorted.LEFT_OUT, "6": Unsorted.UNKNOWN}


def taught(place, count, title="Sync part {} with the schema", file=CODE):
    changes = (Change(n, title.format(n), files=(file,)) for n in range(count))
    return [Lesson(change, place, Teacher.CHANGELOG) for change in changes]


def after(lessons, title="Sync the lid with the schema", file=CODE, **options):
    guesser = TopicGuesser(earlier=Habits((), lessons))
    return guesser.guess(Change(1, title, files=(file,)), **options)


def test_recent_habits_outweigh_as_many_old_ones():
    fixes, speedups = taught(TopicKind.FIX, 300), taught(TopicKind.PERFORMANCE, 300)
    assert after(fixes + speedups).topic == "performance"
    assert after(speedups + fixes).topic == "bug fixes"


@pytest.mark.parametrize("place", list(Unsorted))
def test_what_a_changelog_does_not_sort_is_not_brought_into_view(place):
    chores = taught(place, 100, "Run the tests on Python 3.{}", TEST)
    lessons = [
        each for pair in zip(chores, taught(TopicKind.FIX, 100), strict=True) for each in pair
    ]
    assert after(lessons, "Run the tests on Windows", TEST).topic == "devs"
    assert after(lessons).topic == "bug fixes"


def test_a_feature_is_not_buried_because_the_changelog_left_out_its_like():
    lessons = taught(Unsorted.LEFT_OUT, 100, "Add support for tea number {}")
    assert after(lessons, "Add support for green tea").topic in ("new features", "improvements")


def test_no_habit_buries_a_fix_to_the_code_or_an_announced_change():
    lessons = taught(TopicKind.INTERNAL, 200, "Fix a crash in part {}")
    lessons += taught(TopicKind.INTERNAL, 200)
    assert after(lessons).topic == "devs"
    assert after(lessons, announced=True).topic == "improvements"
    assert after(lessons, "Fix a crash in the lid").topic == "bug fixes"


def test_one_projects_habits_do_not_reach_the_next():
    asked = Change(1, "Sync the lid with the schema", files=(CODE,))
    before = guess_topic(asked)
    assert after(taught(TopicKind.PERFORMANCE, 50)).topic == "performance" != before.topic
    assert guess_topic(asked) == before


def test_training_keeps_what_projects_share_and_drops_their_jargon():
    def project(jargon):
        titles = {TopicKind.FIX: f"Mend {jargon}", TopicKind.FEATURE: "Grow", TopicKind.DOCS: "Say"}
        titles |= {
            TopicKind.INTERNAL: "Dust",
            TopicKind.PERFORMANCE: "Hurry",
            TopicKind.OTHER: "Do",
        }
        lessons = [Lesson(Change(1, t), kind, Teacher.CHANGELOG) for kind, t in titles.items()]
        return Habits((), lessons * 10)

    text = train({name: project(name) for name in ("kettl", "pot", "urn")})
    weights = model.Weights(model.lines_of(text))
    assert weights.odds(["mend"]).fix > 0 > weights.odds(["grow"]).fix
    assert "kettl" not in text


def test_the_model_is_small_and_needs_no_numpy():
    assert model.SHIPPED.stat().st_size < 500_000
    script = "import sys, labelbot.notes.guesses; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
