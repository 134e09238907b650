"""The comment and the label that stand for a PR's internal diff."""

from pathlib import Path

import cmarkgfm
import pytest

from tests.diffs.exports import (
    EXPORTER,
    description,
    export_again,
    exported,
    imported,
    mirror,
    open_export,
)

ECHO = "Review automatically exported from Phabricator review at our company."


def test_an_export_is_shown_once_and_edited_in_place(repo):
    pull = open_export(repo)
    (first,) = (each for each in pull.bot_comments if each.body == mirror(pull))

    export_again(pull)

    assert mirror(pull) == first.body
    assert first.body.splitlines()[1:] == [
        "Exported from **Phabricator diff [`D100`](https://www.internalfb.com/diff/D100)** "
        "by `employee`.",
        "",
        "- **State:** open",
        "- **Reviewed by, according to the PR:** `ada-internal`, `grace-internal`",
        "- **Exports:** 2",
        "- **Internal copy:** up to date",
    ]
    assert pull.labels == {"exported"}


def test_a_typed_trailer_is_shown_as_a_claim_and_grants_nothing(repo):
    pull = repo.open_pull(by="outsider", body=description("[D100](https://elsewhere.test)"))
    pull.comment(exported(), by="outsider")
    pull.review(ECHO, by="outsider")

    assert "has not confirmed" in mirror(pull)
    assert "elsewhere.test" not in mirror(pull)
    assert "Accepted" not in mirror(pull)
    assert pull.labels == set()
    assert pull.check.conclusion == "failure"


def test_names_stay_text_and_mention_nobody(repo):
    names = "Reviewed By: @octo/all, <img/src=x>, `@ada`, [a](https://elsewhere.test)"
    pull = repo.open_pull(body=f"{names}\nDifferential Revision: D100")

    page = cmarkgfm.github_flavored_markdown_to_html(mirror(pull))

    assert "<code>octo/all</code>, <code>&lt;img/src=x&gt;</code>, <code>`@ada`</code>" in page
    assert page.count("<a ") == 1


def test_a_trailer_in_a_commit_counts_unless_the_commit_is_anothers(repo):
    trailer = "Fix\n\nDifferential Revision: D100"
    own = repo.open_pull(messages=[trailer])
    merged_in = repo.open_pull(messages=[f"{trailer}\nPull Request resolved: #99", "Mine"])
    picked = repo.open_pull(messages=[f"{trailer}\n(cherry picked from commit 0123abc)"])

    assert "D100" in mirror(own)
    assert mirror(merged_in) is mirror(picked) is None


@pytest.mark.parametrize("by", [EXPORTER, "facebook-github-tools[bot]", "maintainer"])
def test_an_import_is_known_by_its_notice_alone(repo, by):
    pull = repo.open_pull(by="outsider")

    pull.comment(imported(), by=by)

    assert "Imported into **Phabricator diff [`D100`]" in mirror(pull)
    assert pull.labels == {"imported"}


@pytest.mark.parametrize("by", ["outsider", "triager", "new-sync[bot]"])
def test_an_import_notice_without_write_access_is_ignored(repo, by):
    pull = repo.open_pull(by="outsider")
    pull.comment(imported(), by=by)
    assert mirror(pull) is None


def test_the_config_names_the_trusted_exporters(make_repo):
    repo = make_repo('diffs: {exporters: ["new-sync[bot]"]}')
    trusted, former = repo.open_pull(), repo.open_pull()

    trusted.comment(imported(), by="new-sync[bot]")
    former.comment(imported(), by=EXPORTER)

    assert (trusted.labels, former.labels) == ({"imported"}, set())


def test_a_push_after_an_import_asks_for_another(repo):
    pull = repo.open_pull(by="outsider")
    pull.comment(imported(), by=EXPORTER)
    copied = pull.head_sha

    pull.push()
    assert f"out of date. It stops at {copied}" in mirror(pull)
    assert "Import the PR again" in mirror(pull)

    pull.comment(imported(), by=EXPORTER)
    assert "**Internal copy:** up to date" in mirror(pull)


def test_a_push_that_is_an_export_never_looks_out_of_date_but_a_fix_on_top_does(repo):
    pull = open_export(repo)

    pull.push(message=f"Spin\n\n{description()}", force=True)
    assert "up to date" in mirror(pull)

    pull.push(message="Fix lint", by="maintainer")
    assert "out of date" in mirror(pull)


def test_an_import_from_before_we_came_is_not_called_current(hub, bot):
    with hub.quietly():
        pull = hub.create_repo("octo/old").open_pull()
        pull.comment(imported(), by=EXPORTER)
        pull.push()
    hub.advance(60)

    bot.reconcile(pull)

    assert "**Internal copy:** not known" in mirror(pull)


UNLINKINGS = {
    "the trailer is taken out": lambda pull, notice: pull.edit(body="Just a fix."),
    "a notice says so": lambda pull, notice: pull.comment(
        "This pull request has been unlinked.", by=EXPORTER
    ),
}


@pytest.mark.parametrize("unlink", UNLINKINGS.values(), ids=UNLINKINGS)
def test_the_mirror_goes_with_the_link_and_returns_with_a_new_import(repo, unlink):
    pull = repo.open_pull(body=description())
    notice = pull.comment(imported(), by=EXPORTER)

    unlink(pull, notice)
    pull.push()
    assert (mirror(pull), pull.labels) == (None, set())

    pull.comment(imported("D200"), by=EXPORTER)
    assert "D200" in mirror(pull)
    assert pull.labels == {"imported"}


def test_the_mirror_goes_with_its_only_notice(repo):
    pull = repo.open_pull()
    pull.comment(imported(), by=EXPORTER).delete()
    assert (mirror(pull), pull.labels) == (None, set())


def test_an_edited_trailer_does_not_outvote_the_exporter(repo):
    pull = open_export(repo)
    pull.edit(body=description("D666"))
    assert "D100" in mirror(pull)
    assert "D666" not in mirror(pull)


def test_a_mark_that_a_person_removed_stays_off(repo):
    pull = open_export(repo)
    pull.remove_label("exported", by="maintainer")
    export_again(pull)
    assert pull.labels == set()


def test_an_echoed_review_still_counts_after_its_writer_has_left(repo, bot):
    repo.grant("reviewer", "write")
    pull = open_export(repo)
    pull.review(ECHO, by="reviewer", state="APPROVED")

    repo.grant("reviewer", "read")
    bot.wait(86400)
    pull.comment("Thanks!")

    assert "- **State:** accepted\n- **Accepted by:** `reviewer`" in mirror(pull)


def test_a_back_out_links_what_it_backs_out(repo):
    pull = open_export(repo, more="Original Phabricator Diff: D7")
    assert "**Backs out, according to the PR:** [`D7`](https://www.internalfb" in mirror(pull)


@pytest.mark.parametrize(("wanted", "hidden"), [("true", "duplicate"), ("false", None)])
def test_repeated_notices_are_hidden_if_the_config_asks(make_repo, hub, wanted, hidden):
    pull = open_export(make_repo(f"diffs: {{minimize_notices: {wanted}}}"))
    export_again(pull)
    export_again(pull)

    assert [c.minimized for c in pull.comments if c.author == EXPORTER] == [None, hidden, hidden]
    assert sum(each.path.endswith("/graphql") for each in hub.requests) == (2 if hidden else 0)


@pytest.mark.parametrize("status", [403, 404, 422, 502])
def test_a_notice_that_cannot_be_hidden_harms_nothing(make_repo, hub, status):
    pull = open_export(make_repo("diffs: {minimize_notices: true}"))
    hub.faults.fail("POST */graphql", status=status, times=100)
    export_again(pull)
    assert "**Exports:** 2" in mirror(pull)


def test_the_comment_and_the_labels_can_be_turned_off(make_repo):
    pull = open_export(make_repo("diffs: {comment: false, labels: {exported: null}}"))
    assert (mirror(pull), pull.labels) == (None, set())


def test_an_event_that_changes_nothing_costs_one_more_read_than_for_an_ordinary_pr(repo, hub, bot):
    linked, ordinary = open_export(repo, more="Release Notes: cuda"), repo.open_pull()
    linked.review(ECHO, by="maintainer")
    ordinary.comment("Hello")
    costs = []
    for pull in (linked, ordinary):
        hub.requests.clear()
        bot.reconcile(pull)
        costs.append(len(hub.reads))
        assert hub.writes == []

    assert costs[0] == costs[1] + 1
    assert not any(each.path.endswith("/reviews") for each in hub.requests)


def test_copybara_is_believed_only_under_its_own_account(make_repo):
    repo = make_repo((Path(__file__).parents[2] / "config/examples/copybara.yml").read_text())
    message = "Spin\n\nPiperOrigin-RevId: 712345678"
    ours = repo.open_pull(by="copybara-service[bot]", body="Spin", messages=[message])
    typed = repo.open_pull(by="outsider", body=message)

    assert (
        "Exported from **Piper diff [`712345678`](https://review.example.com/cl/712345678)**."
        in mirror(ours)
    )
    assert "has not confirmed" in mirror(typed)

    repo.commit(message=message)
    ours.close()
    typed.close()

    assert (ours.labels, typed.labels) == ({"exported", "landed"}, set())
