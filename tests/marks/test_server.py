"""The server marks a release when it is published, and no other."""

import pytest

from labelbot.model.jobs import JobKind
from labelbot.model.stored import DAY
from tests.drafts.editing import land
from tests.marks.reading import CONFIG, QUIET, backport, land_many, most_within, said, write_times

ON = QUIET + "released: {on_publish: true}"


@pytest.fixture
def served(make_repo):
    repo = make_repo(ON)
    repo.tag("v1.0.0")
    return repo


@pytest.fixture
def unasked(make_repo):
    repo = make_repo(QUIET)
    repo.create_release("v1.0.0")
    return repo


def test_publishing_marks_and_a_draft_or_a_tag_does_not(served):
    pull = land(served, "Fix a leak")
    served.tag("v1.1.0")
    release = served.create_release("v1.1.0", draft=True)
    assert said(pull) == []
    release.publish()
    assert said(pull) == ["Released in v1.1.0."]


def test_without_the_config_nothing_is_marked_then_or_later(hub, bot, unasked):
    pull = land(unasked, "Fix a leak")
    release = unasked.create_release("v1.1.0")
    delivery = hub.deliveries[-1]
    unasked.commit({CONFIG: ON})
    release.edit("Better notes")
    hub.advance(4 * DAY)
    bot.receive(delivery)
    bot.settle()
    assert (delivery.event, said(pull)) == ("release", [])


def test_an_older_release_that_is_published_again_is_not_marked(unasked):
    pull = land(unasked, "Fix a leak")
    older = unasked.create_release("v1.1.0")
    land(unasked, "Fix a hang")
    unasked.create_release("v1.2.0")
    unasked.commit({CONFIG: ON})
    older.publish()
    assert said(pull) == []


def test_giving_old_tags_their_pages_marks_only_the_newest(hub, served):
    served.branch("release/1.0")
    patch = land(served, "Fix a leak", base="release/1.0")
    served.tag("v1.0.1", "release/1.0")
    hub.advance(30 * DAY)
    feature = land(served, "Add streams")
    served.tag("v1.1.0")
    hub.advance(30 * DAY)
    for tag in ("v1.0.1", "v1.1.0"):
        served.create_release(tag)
    assert (said(patch), said(feature)) == ([], ["Released in v1.1.0."])


def test_a_new_patch_of_an_older_line_is_marked(hub, served):
    served.branch("release/1.0")
    fix = land(served, "Fix a leak in the pool")
    served.create_release("v1.1.0")
    hub.advance(30 * DAY)
    copy = backport(served, fix, "release/1.0")
    hub.advance(10 * DAY)
    served.create_release("v1.0.1", target="release/1.0")
    assert said(fix) == ["Released in v1.0.1 and v1.1.0."]
    assert said(copy) == ["Released in v1.0.1."]


@pytest.mark.parametrize("tag", ["nightly", "weights-v7"])
def test_a_page_that_is_no_release_of_the_code_marks_nothing(unasked, tag):
    unasked.commit({CONFIG: ON})
    pull = land(unasked, "Fix a leak")
    unasked.create_release(tag)
    assert said(pull) == []


def test_a_first_release_is_marked_after_its_candidate(make_repo):
    repo = make_repo(ON)
    pull = land(repo, "Add streams")
    for tag in ("v0.1.0-rc1", "v0.1.0"):
        repo.create_release(tag)
        assert said(pull) == [f"Released in {tag}."]


def test_prereleases_can_be_left_out(make_repo):
    repo = make_repo(QUIET + "released: {on_publish: true, prereleases: false}")
    repo.tag("v1.0.0")
    pull = land(repo, "Fix a leak")
    repo.create_release("v1.1.0-rc1")
    release = repo.create_release("v1.1.0", prerelease=True)
    assert said(pull) == []
    release.promote()
    assert said(pull) == ["Released in v1.1.0."]


@pytest.mark.parametrize(
    "stop", [lambda repo: repo.releases.clear(), lambda repo: repo.commit({CONFIG: QUIET})]
)
def test_withdrawing_the_release_or_the_config_stops_the_marks(bot, served, stop):
    pulls, bot.patient = land_many(served, 12), False
    served.create_release("v1.1.0")
    bot.wait(5)
    stop(served)
    bot.wait(DAY)
    assert 0 < sum(map(len, map(said, pulls))) < 12


def test_a_comment_that_shows_late_or_a_second_delivery_doubles_nothing(hub, bot, served):
    pull, bot.patient = land(served, "Fix a leak"), False
    take_effect = hub.faults.late("POST */comments")
    served.create_release("v1.1.0")
    delivery = hub.deliveries[-1]
    bot.wait(5)
    bot.wait(30)
    with hub.serving():
        take_effect()
    bot.patient = True
    bot.receive(delivery)
    bot.settle()
    assert said(pull) == ["Released in v1.1.0."]


def test_a_large_release_is_paced_and_costs_three_requests_a_thread(hub, bot, make_repo):
    repo = make_repo(QUIET + "released: {on_publish: true, label: released}")
    repo.tag("v1.0.0")
    pulls = land_many(repo, 60)
    hub.requests.clear()
    bot.done.clear()
    times = write_times(hub)
    repo.create_release("v1.1.0")
    assert all(said(pull) and pull.labels == {"released"} for pull in pulls)
    assert most_within(times, 60) <= 41  # The fake's clock also runs by itself.
    assert max(times) - min(times) >= (120 - 100) * 18 - 5
    assert len(hub.requests) <= 60 * (3 + 1) + 25  # The one more is the label.
    assert JobKind.RECONCILE not in {job.kind for job in bot.done}
