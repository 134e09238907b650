"""One release on the server, from the branch cut to "Released in v1.1.0"."""

import json
from collections import deque

from click.testing import CliRunner

from labelbot.cli.main import main
from tests.drafts.editing import drafts_of, land
from tests.harness import Bot
from tests.marks.reading import backport, revert, said
from tests.notes.samples import FEATURE, FIX, shape

CONFIG = """
gate: {mode: advise}
notes: {keep_draft: true, authors: false, contributors: false}
released: {on_publish: true, label: released}
"""
BRANCH = "release/1.1"


def picks(*arguments):
    command = ["picks", BRANCH, "--repo", "octo/widgets", *arguments]
    result = CliRunner().invoke(main, command, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def states():
    changes = json.loads(picks("--format", "json"))["changes"]
    return {each["number"]: each["state"] for each in changes if "revert" not in each["status"]}


def draft_of(repo, branch):
    [draft] = (each for each in repo.releases if each.draft and each.target == branch)
    return draft


def publish(draft, tag):
    """Choose the tag on the draft's page, and publish."""
    draft.tag, draft.prerelease = tag, "rc" in tag
    draft.publish()
    return draft


def die_after(bot, has_happened):
    """Run jobs one by one, and stop as soon as one has brought this about."""
    bot.receive(*bot.hub.take_deliveries())
    while not has_happened():
        assert bot.ready or bot._wake()
        bot.step()


def restarted(bot):
    """Return a new server with the old one's database. The last job had not been acknowledged."""
    new = Bot(bot.hub)
    new.store, new.waiting = bot.store, bot.waiting
    new.ready = deque([bot.done[-1], *bot.ready])
    new.settle()
    return new


def test_from_the_cut_to_the_marks(hub, bot, make_repo, online):
    repo = make_repo(CONFIG)
    repo.create_release("v1.0.0")
    streams, pools = land(repo, "Add streams", FEATURE), land(repo, "Resize the pool", FEATURE)
    repo.cut(BRANCH)
    assert drafts_of(repo) == {"v1.1.0": (BRANCH, ["Add streams (#1)", "Resize the pool (#2)"])}

    # Trunk goes on, and one of its fixes is picked.
    report = repo.open_issue(title="It leaks")
    leak = land(repo, "Fix a leak in streams", FIX, body=f"Fixes #{report.number}")
    report.close()
    later = land(repo, "Add graphs", FEATURE)
    assert states() == {leak.number: "missing", later.number: "missing"}
    assert f"git cherry-pick -x {leak.merge_commit[:10]}" in picks()
    leak_pick = backport(repo, leak, BRANCH)
    assert states() == {leak.number: "picked", later.number: "missing"}
    assert drafts_of(repo)["v1.2.0"] == ("main", ["Add graphs (#5)"])

    rc1 = publish(draft_of(repo, BRANCH), "v1.1.0-rc1")
    in_rc1 = [streams, pools, leak, leak_pick, report]
    assert list(map(said, in_rc1)) == [["Released in v1.1.0-rc1."]] * 5
    assert drafts_of(repo)["v1.2.0"] == ("main", ["Add graphs (#5)"])

    # A hand edit, a late label, a second pick, and one that does not last.
    draft = draft_of(repo, BRANCH)
    draft.edit("Thanks to all testers!\n\n" + draft.body.replace("Add streams", "Streams, at last"))
    pools.add_label("topic: bc breaking")
    hang, risky = land(repo, "Fix a hang on exit", FIX), land(repo, "Fix the cache size", FIX)
    hang_pick, risky_pick = backport(repo, hang, BRANCH), backport(repo, risky, BRANCH)
    revert(repo, risky_pick, base=BRANCH)
    assert (states()[hang.number], states()[risky.number]) == ("picked", "missing")
    assert "Only on" not in picks()
    notes = {
        "Breaking changes": ["Resize the pool (#2)"],
        "New features": ["Streams, at last (#1)"],
        "Bug fixes": ["Fix a leak in streams (#4)", "Fix a hang on exit (#7)"],
    }
    assert shape(draft.body) == notes

    bot = restarted(bot)
    rc2 = publish(draft, "v1.1.0-rc2")
    assert said(hang) == said(hang_pick) == ["Released in v1.1.0-rc2."]
    assert said(streams) == ["Released in v1.1.0-rc1."]

    # The server dies among the final release's marks.
    final = draft_of(repo, BRANCH)
    assert (final.tag, final.prerelease, shape(final.body)) == ("v1.1.0", False, notes)
    assert final.body.startswith("Thanks to all testers!")
    hub.on_action = None
    publish(final, "v1.1.0")
    die_after(bot, lambda: said(pools) == ["Released in v1.1.0."])
    assert said(hang) == ["Released in v1.1.0-rc2."]
    restarted(bot)

    shipped = [*in_rc1, hang, hang_pick]
    assert list(map(said, shipped)) == [["Released in v1.1.0."]] * 7
    assert [each for each in repo.issues.values() if "released" in each.labels] == sorted(
        shipped, key=lambda each: each.number
    )
    assert [each for each in repo.issues.values() if said(each) and each not in shipped] == []
    assert drafts_of(repo) == {"v1.2.0": ("main", ["Add graphs (#5)", "Fix the cache size (#8)"])}
    assert "Streams, at last" not in rc1.body
    assert shape(rc2.body) == notes
