import pytest

CUDA, MPS, FIX = "release notes: cuda", "release notes: mps", "topic: bug fixes"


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


def test_a_triager_could_set_them_all(original):
    pull = backport(original, by="triager", body=f"Backport of #{original.number}")
    assert pull.labels == original.labels


def test_it_is_not_exported_because_its_original_was(original):
    original.add_label("exported")
    pull = backport(original, by="triager", body=f"Backport of #{original.number}")
    assert pull.labels == original.labels - {"exported"}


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
