import re
from html import unescape

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options

from labelbot.ci.comment import Summary, headline, render
from labelbot.ci.excerpts import excerpt_of, excerpt_of_report
from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.model.ci import CiJob, CiVerdict, Finding, Origin, Outcome, Results
from labelbot.model.errors import ConfigError
from labelbot.model.github import Pull
from tests.ci.stage import failing, log

PULL = Pull(number=7, head_sha="a" * 40, url="https://example.com/octo/widgets/pull/7")
DEFAULTS = Config().ci


def finding(name="test", verdict=CiVerdict.NEW, excerpt=None):
    job = CiJob(1, Origin.ACTIONS, name, Outcome.FAILED, "https://example.com/job")
    return Finding(job, excerpt or excerpt_of([failing("test_add").encode()]), verdict)


def summary(findings, *outcomes):
    jobs = [CiJob(2, Origin.ACTIONS, "other", outcome) for outcome in outcomes]
    results = Results((*jobs, *(each.job for each in findings)))
    return Summary("octo/widgets", PULL, results, findings, "main", "b" * 40, "labelbot")


def html(markdown):
    return cmarkgfm.github_flavored_markdown_to_html(markdown, Options.CMARK_OPT_UNSAFE)


def test_the_headline_counts_each_kind_apart():
    findings = [finding(verdict=verdict) for verdict in CiVerdict]

    assert headline(summary(findings, Outcome.PENDING, Outcome.AWAITING_APPROVAL)) == (
        "❌ 1 new failure, 1 failure of unknown origin, 2 unrelated failures, 1 unstable, "
        "1 cancelled, 1 pending, 1 awaiting approval"
    )


def test_jobs_that_fail_for_one_reason_share_an_excerpt_and_a_long_list_folds():
    texts = [log(f"OSError: cannot open /tmp/tmp{n}x/model.bin") for n in range(12)]
    findings = [finding(f"job {n}", excerpt=excerpt_of([t.encode()])) for n, t in enumerate(texts)]

    text = render(summary(findings), DEFAULTS)

    assert text.count("OSError") == 1
    assert "<summary>9 more jobs</summary>" in text
    assert len(re.findall(r"job \d+", text)) == 12


def test_a_comment_that_is_too_long_keeps_its_new_failures_and_counts_the_rest():
    def many(verdict, count):
        logs = (failing(f"test_{n}_{'é' * 200}").encode() for n in range(count))
        return [finding(f"{verdict} {n}", verdict, excerpt_of([t])) for n, t in enumerate(logs)]

    text = render(summary([*many(CiVerdict.FLAKY, 300), *many(CiVerdict.NEW, 50)]), DEFAULTS)

    assert 60_000 < len(text.encode()) <= 65_000
    assert len(re.findall(r"`new \d+`", text)) == 50
    left_out = int(re.search(r"(\d+) more jobs did not fit", text)[1])
    assert left_out + len(re.findall(r"`flaky \d+`", text)) == 300
    assert text.count("<details") == text.count("</details>")


def test_thousands_of_jobs_with_one_reason_still_fit():
    shared = finding().excerpt
    findings = [finding(f"{'matrix ' * 30}{n}", excerpt=shared) for n in range(2000)]

    text = render(summary(findings), DEFAULTS)

    assert len(text.encode()) <= 65_000
    assert "and 1980 more" in text


@pytest.mark.parametrize(
    "hostile",
    [
        "``` </details><h1>owned</h1>",
        "` [owned](https://example.org) `",
        "](https://example.org) <img src=x> owned",
        "@octo/everyone owned",
        "\r/approve owned",
        "\n@mergebot merge -f owned",
    ],
)
def test_a_strangers_job_name_log_and_status_stay_code(hostile):
    from_log = excerpt_of([log(f"ValueError: {hostile}").encode()])
    findings = [finding(hostile, excerpt=from_log), finding(excerpt=excerpt_of_report([hostile]))]

    text = render(summary(findings), DEFAULTS)

    assert "owned" in unescape(html(text))
    assert "owned" not in re.sub(r"<code.*?</code>", "", html(text), flags=re.S)
    assert not re.search(r"^\s*[/@]|@mergebot", text, re.M)


@pytest.mark.parametrize("checkout", ["/home/runner/work/w/w/", "/__w/w/w/", "D:\\a\\w\\w\\"])
def test_the_runners_checkout_directory_is_left_out(checkout):
    excerpt = excerpt_of([log(f"{checkout}add.c:3:7: error: no carry").encode()])

    assert "5: add.c:3:7: error" in render(summary([finding(excerpt=excerpt)]), DEFAULTS)


def test_unrelated_failures_are_folded_while_the_author_has_work_to_do():
    flaky = finding(verdict=CiVerdict.FLAKY)

    assert "<details open><summary><b>Flaky" in render(summary([flaky]), DEFAULTS)
    assert "<details><summary><b>Flaky" in render(summary([flaky, finding()]), DEFAULTS)


def test_links_are_filled_in():
    url = "https://example.com/{owner}/{repo}/{number}?at={sha}"
    config = parse_config(f"ci: {{links: [{{text: Docs, url: '{url}'}}]}}", "labelbot.yml")

    text = render(summary([]), config.ci)

    assert f"[Docs](https://example.com/octo/widgets/7?at={PULL.head_sha})" in text


def test_an_unknown_placeholder_is_a_config_error_that_lists_the_known_ones():
    with pytest.raises(ConfigError, match=r"labelbot.yml:4: .*`\{pr\}` is not known.*\{number\}"):
        parse_config(
            "ci:\n links:\n - text: Docs\n   url: https://example.com/{pr}", "labelbot.yml"
        )
