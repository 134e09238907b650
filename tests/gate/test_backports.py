import pytest

CUDA, MPS, FIX = "release notes: cuda", "release notes: mps", "topic: bug fixes"
NONE = "release notes: none"


@pytest.fixture
def original(repo):
    repo.branch("release/1.2")
    pull = repo.open_pull(title="Stop the crash", labels=[CUDA, FIX, "ciflow/trunk"])
    pull.merge()
    return pull


def backport(original, **more):
    return original.repo.open_pull(**{"base": "release/1.2", "title": "Stop the crash"} | more)


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("title", "Backport PR #{number}: Stop the crash"),
        ("title", "[1.2] Stop the crash (#{number})"),
        ("body", "Backport of: #{number}"),
        ("body", "(cherry picked from commit {sha})"),
        ("messages", "Stop the crash\n\n(cherry picked from commit {sha})"),
    ],
)
def test_a_backport_inherits_what_its_author_could_set(original, field, text):
    text = text.format(number=original.number, sha=original.merge_commit)

    pull = backport(original, **{field: [text] if field == "messages" else text})

    assert (pull.labels, pull.check.conclusion, pull.bot_comments) == ({CUDA, FIX}, "success", [])


@pytest.mark.parametrize("author", ["triager", "maintainer"])
def test_it_inherits_no_approval_whoever_opens_it(original, author):
    for label in ("lgtm", "approved", "automerge", "exported"):
        original.add_label(label)

    pull = backport(original, by=author, body=f"Backport of #{original.number}")

    assert pull.labels == {CUDA, FIX}


@pytest.mark.parametrize(("author", "labels"), [("outsider", {CUDA}), ("maintainer", {CUDA, FIX})])
def test_a_reserved_label_is_inherited_only_with_write_access(original, author, labels):
    original.repo.commit({".github/labelbot.yml": f"commands: {{reserved_labels: '{FIX}'}}"})
    assert backport(original, by=author, body=f"Backport of #{original.number}").labels == labels


@pytest.mark.parametrize(("note", "hidden"), [("", True), ("NONE", True), ("No crash.", False)])
def test_a_skip_label_is_inherited_unless_it_has_a_note_of_its_own(original, note, hidden):
    original.add_label(NONE)

    pull = backport(original, body=f"Backport of #{original.number}\n```release-note\n{note}\n```")

    assert pull.labels == ({CUDA, FIX, NONE} if hidden else {CUDA, FIX})


def test_a_note_that_comes_later_takes_the_inherited_skip_label_off(original):
    original.add_label(NONE)
    pull = backport(original, body=f"Backport of #{original.number}")

    pull.edit(body=f"{pull.body}\n```release-note\nNo crash.\n```")
    assert pull.labels == {CUDA, FIX}

    pull.add_label(NONE, by="maintainer")
    assert NONE in pull.labels


def test_it_inherits_once(original, hub):
    pull = backport(original, body=f"Backport of #{original.number}")
    pull.remove_label(FIX)
    original.add_label("topic: new features")
    hub.requests.clear()

    pull.edit(title="Stop the crash on 1.2")

    assert pull.labels == {CUDA}
    assert len(hub.reads) <= 4


def test_a_title_that_is_corrected_later_counts(original):
    pull = backport(original)
    pull.edit(title=f"[1.2] Stop the crash (#{original.number})")
    assert CUDA in pull.labels


def test_its_own_area_is_not_joined_by_the_originals(original):
    pull = backport(original, body=f"Backport of #{original.number}", labels=[MPS])
    assert pull.labels == {MPS, FIX}


@pytest.mark.parametrize(
    "body",
    ["Backport of #999", "Backport of other/project#1", f"(cherry picked from commit {'f' * 40})"],
)
def test_an_original_that_is_not_ours_gives_nothing(original, body):
    pull = backport(original, body=body)
    assert (pull.labels, pull.check.conclusion) == (set(), "failure")
