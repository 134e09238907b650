"""What the review system can tell us directly, and what of it reaches GitHub."""

import pytest

from tests.diffs.conftest import OTHER_TOKEN, TOKEN, Api
from tests.diffs.exports import CUDA, MPS, description, landing_message, mirror, open_export

REPORT = {"id": "D100", "version": 1, "status": "needs_review"}
EVERYTHING = {
    "id": "D98765",
    "version": 4321,
    "status": "accepted",
    "exported_by": "secret-exporter",
    "reviewers": ["secret-reviewer"],
    "accepted_by": ["secret-acceptor"],
    "labels": ["cuda"],
    "note": "Secret wording.",
}
SHOWS = {
    "id": "D98765",
    "version": "4321",
    "status": "**State:** accepted",
    "exported_by": "secret-exporter",
    "reviewers": "secret-reviewer",
    "accepted_by": "secret-acceptor",
    "labels": f"'labels': ['exported', '{CUDA}']",
    "note": "Secret wording.",
}


def test_a_report_sets_the_mirror_the_labels_and_the_wording(repo, api):
    pull = repo.open_pull(by="outsider", body="Spin.")

    answer = api.report(pull, version=2, labels=["cuda"], note="Widgets now spin.")

    assert (answer.status_code, answer.json["version"]) == (202, 2)
    assert "- **State:** needs review\n- **Version:** 2" in mirror(pull)
    assert pull.labels == {"exported", CUDA}
    assert pull.body == "Spin.\n\n```release-note\nWidgets now spin.\n```"
    assert pull.check.conclusion == "success"

    api.report(pull, version=2, labels=[MPS, "ciflow/trunk"])

    assert pull.labels == {"exported", MPS}
    assert "`ciflow/trunk` is not a release-note label" in mirror(pull)


def test_reported_wording_is_put_back_when_wiped_but_yields_to_a_persons(repo, api):
    pull = open_export(repo)
    api.report(pull, note="Theirs.")

    pull.edit(body=description())
    assert "Theirs." in pull.body

    pull.edit(body=pull.body.replace("Theirs.", "Better."), by="maintainer")
    api.report(pull, version=2, note="Theirs.")
    assert "Better." in pull.body


def test_an_acceptance_is_one_commenting_review_for_each_version(repo, api, hub):
    pull = repo.open_pull()
    api.report(pull)
    assert pull.reviews == []

    hub.faults.lose("POST */reviews")
    for version in (1, 1, 2, 2):
        api.report(pull, version=version, status="accepted", accepted_by=["ada", "@grace"])
    api.report(pull, version=2, status="landed", accepted_by=["ada", "@grace"])

    assert [review.state for review in pull.reviews] == ["COMMENTED"] * 2
    assert "by `ada`, `@grace`" in pull.reviews[1].body
    assert "(version 2)" in pull.reviews[1].body


def test_a_stale_version_changes_nothing(repo, api, hub):
    pull = repo.open_pull()
    api.report(pull, version=3)
    hub.requests.clear()

    answer = api.report(pull, version=2, status="accepted", labels=["cuda"])

    assert (answer.status_code, list(answer.json["fields"])) == (409, ["version"])
    assert hub.requests == []
    pull.comment("Any news?")
    assert "needs review" in mirror(pull)


def test_a_late_repeat_about_a_former_diff_does_not_displace_the_new_one(repo, api):
    pull = repo.open_pull()
    api.report(pull, id="D100", version=5)
    api.report(pull, id="D200", version=1)
    api.report(pull, id="D100", version=5, status="abandoned")
    assert "D200" in mirror(pull)


def test_a_report_can_say_exactly_which_commit_was_imported(repo, api):
    pull = repo.open_pull()
    copied = pull.head_sha
    pull.push()

    api.report(pull, imported_by="ada", head_sha=copied)

    assert f"out of date. It stops at {copied}" in mirror(pull)
    assert pull.labels == {"imported"}


def test_unlinking_clears_what_the_report_the_notice_and_the_trailer_had_put_up(repo, api):
    pull = open_export(repo)
    api.report(pull, labels=["cuda"])

    api.report(pull, status="unlinked", labels=["cuda"])

    assert (mirror(pull), pull.labels) == (None, set())
    assert api.send("GET", "diffs/D100").status_code == 404


@pytest.mark.parametrize("public", [None, *EVERYTHING])
def test_only_public_fields_reach_github(make_repo, api, hub, public):
    pull = make_repo(f"diffs: {{public: [{public or ''}]}}").open_pull()
    hub.requests.clear()

    api.report(pull, **EVERYTHING)

    written = str([each.json for each in hub.writes if "check-runs" not in each.path])
    assert [name for name, text in SHOWS.items() if text in written] == [public] * bool(public)
    assert bool(pull.reviews) == (public == "status")
    assert api.send("GET", "diffs/D98765").json["results"][0]["number"] == pull.number


def test_a_private_id_lends_no_credit_to_a_typed_one(make_repo, api):
    pull = make_repo("diffs: {public: status}").open_pull(body=description("D666"))
    api.report(pull)
    assert "Exported from **an internal diff**." in mirror(pull)


def test_by_default_only_those_who_accepted_are_named(repo, api):
    pull = repo.open_pull()
    api.report(pull, **EVERYTHING)
    assert mirror(pull).count("secret-") == 1
    assert "secret-acceptor" in mirror(pull)


REFUSALS = {
    "no token": ({"token": None}, 401),
    "a wrong token": ({"token": TOKEN[:-1]}, 401),
    "a token that is not ASCII": ({"token": "é" * 20}, 401),
    "another repository's token": ({"token": OTHER_TOKEN}, 403),
    "a repository out of reach, that we do not serve": ({"repo": "octo/secret"}, 403),
    "a repository in reach, that we do not serve": ({"repo": "octo/absent"}, 404),
}


def test_a_token_reaches_only_its_repositories(repo, api):
    path = f"pulls/{repo.open_pull().number}/diff"
    for case, (options, status) in REFUSALS.items():
        assert api.send("PUT", path, json=REPORT, **options).status_code == status, case
        assert api.send("GET", path, **options).status_code == status, case
    assert api.send("GET", path).status_code == 404


def test_the_endpoint_is_off_until_a_token_is_set(repo, bot):
    answer = Api(bot, tokens="").report(repo.open_pull())
    assert answer.status_code == 404
    assert "LABELBOT_DIFF_TOKENS" in answer.json["error"]


BAD_FIELDS = [
    ("id", None),
    ("id", "D1\n"),
    ("id", "D1](https://elsewhere.test)"),
    ("version", "2"),
    ("version", 1.5),
    ("version", True),
    ("version", -1),
    ("version", 10**30),
    ("status", "approved"),
    ("status", ["accepted"]),
    ("reviewers", "ada"),
    ("reviewers", ["ada", 7]),
    ("accepted_by", ["\x00"]),
    ("labels", ["x"] * 21),
    ("note", "x" * 2001),
    ("head_sha", "main"),
    ("reviewer", ["ada"]),
]


def test_a_bad_field_is_named_and_nothing_is_stored(repo, api):
    pull = repo.open_pull()
    for field, value in BAD_FIELDS:
        answer = api.report(pull, **{field: value})
        assert (answer.status_code, list(answer.json["fields"])) == (422, [field]), value
        assert field in answer.json["error"]
    assert api.send("GET", f"pulls/{pull.number}/diff").status_code == 404


def test_a_body_that_is_no_report_is_refused(repo, api):
    bodies = {b"": 400, b"{": 400, b"[]": 400, b"\xff\xfe\xfd": 400, b"[" * 60_000: 400}
    for body, status in (bodies | {b"{}": 422, b" " * 70_000: 413}).items():
        answer = api.send("PUT", "pulls/1/diff", data=body)
        assert (answer.status_code, bool(answer.json["error"])) == (status, True)


def test_a_look_up_finds_the_first_final_release_that_holds_the_commit(repo, api, hub):
    pull = open_export(repo, labels=[CUDA])
    repo.branch("release/1.0")
    sha = repo.commit(message=landing_message(pull))
    pull.close()
    for tag, at in [("v1.0.1", "release/1.0"), ("v1.1.0-rc1", sha), ("v1.1.0", sha), ("v2.0", sha)]:
        hub.advance(60)
        repo.tag(tag, at=at)
        repo.create_release(tag, prerelease="rc" in tag)

    answer = api.send("GET", "diffs/D100").json

    assert answer == api.send("GET", f"pulls/{pull.number}/diff").json
    assert sorted(answer["results"][0].pop("labels")) == ["exported", "landed", CUDA]
    assert answer["results"] == [
        {
            "diff": "D100",
            "confirmed": True,
            "number": pull.number,
            "title": pull.title,
            "summary": "Teach the widget to spin.",
            "commit": sha,
            "reverted_by": None,
            "release": "v1.1.0",
        }
    ]


def test_a_look_up_puts_a_claim_last_and_answers_while_github_is_down(repo, api, hub):
    claimed, real = repo.open_pull(body=description()), open_export(repo)
    hub.faults.fail("GET *", times=100)

    answer = api.send("GET", "diffs/D100").json

    found = [(each["number"], each["confirmed"], each["labels"]) for each in answer["results"]]
    assert found == [(real.number, True, ["exported"]), (claimed.number, False, [])]
    assert "Releases are unknown" in answer["warnings"][0]
