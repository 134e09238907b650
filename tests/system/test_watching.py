"""What an operator sees: metrics and logs."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from labelbot.jobs.logs import Redactor
from tests.fake_github.auth import key_pair
from tests.system.by_hand import ByHand, open_labelled, reconcile
from tests.system.databases import on_both_databases


def scrape(hand):
    families = text_string_to_metric_families(hand.web.get("/metrics").text)
    return {
        (sample.name.removeprefix("labelbot_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


@on_both_databases
def test_any_process_reports_what_all_of_them_counted(hub, make_service, repo):
    one, two = ByHand(hub, make_service()), ByHand(hub, make_service())
    pulls = [open_labelled(repo) for _ in range(3)]
    first, second, third = hub.take_deliveries()
    assert [one.post(first), two.post(second), two.post(third, "wrong")] == [202, 202, 401]
    two.run()
    one.service.enqueue([reconcile(pulls[2], delay=600)])
    two.service.metrics.flush()

    seen = scrape(one)

    assert (seen["deliveries_total", "queued"], seen["deliveries_total", "unsigned"]) == (2, 1)
    assert seen["jobs_total", "reconcile", "done"] == 1
    assert seen["time_to_check_seconds_bucket", "+Inf"] == 1
    assert (seen["queue_depth", "gate", "ready"], seen["queue_depth", "gate", "delayed"]) == (1, 1)
    assert 0 < seen["queue_age_seconds", "gate"] < 600
    installation = repo.installation.id
    assert (
        seen["rate_limit_remaining", str(installation), "core"] == hub.quota(installation).remaining
    )
    assert scrape(two)["deliveries_total", "queued"] == 2


def test_counts_outlast_a_failure_to_save_them(hand, repo, monkeypatch):
    repo.open_pull()
    hand.deliver()
    with monkeypatch.context() as broken:
        broken.setattr(hand.service.store, "totals", None)
        with pytest.raises(AttributeError):
            hand.service.metrics.flush()

    assert scrape(hand)["deliveries_total", "queued"] == 1


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("secret=the webhook's secret.", "secret=[redacted]."),
        ("Bearer ghs_4242_eyJhbGci.eyJmYWtl.x-Y_z failed", "Bearer [redacted] failed"),
        ("token github_pat_11AB_cd", "token [redacted]"),
        ("Bearer eyJhbGciOi.eyJpc3Mi.c2ln-_ refused", "Bearer [redacted] refused"),
        ("postgres://me:hunter2@db/name", "postgres://[redacted]@db/name"),
        ("host=db password=hunter2 user=me", "host=db password=[redacted] user=me"),
        ("GET https://ghe.example/a@b by @octocat", "GET https://ghe.example/a@b by @octocat"),
    ],
)
def test_secrets_are_cut_out_of_log_lines(text, cleaned):
    redact = Redactor(["the webhook's secret"])
    assert redact(None, "info", {"event": text, "pull": 1}) == {"event": cleaned, "pull": 1}


def test_a_private_key_is_cut_out_whole():
    assert Redactor().clean(f"key {key_pair()[0]}") == "key [redacted]"
