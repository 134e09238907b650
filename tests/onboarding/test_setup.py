"""`labelbot setup`, with a stand-in for the browser and for GitHub's form."""

import errno
import html
import json
import os
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urljoin, urlsplit

import click
import pytest
import requests

from labelbot.github.app import EVENTS
from labelbot.github.manifest import web_url
from labelbot.jobs.service import read_settings
from labelbot.web import setup_page

ADDRESS = ("--url", "https://bot.example.org")


class Visit:
    """The page, as the browser has loaded it."""

    def __init__(self, hub, url):
        self.hub, self.url = hub, url
        page = requests.get(url, timeout=10).text
        self.action = html.unescape(re.search(r'action="([^"]*)"', page)[1])
        self.manifest = json.loads(html.unescape(re.search(r'value="([^"]*)"', page)[1]))

    def come_back(self, **changed):
        state = parse_qs(urlsplit(self.action).query)["state"][0]
        query = {"code": self.hub.app.register(self.manifest), "state": state} | changed
        return requests.get(self.manifest["redirect_url"], query, timeout=10)


@pytest.fixture
def set_up(hub, labelbot, monkeypatch):
    """`set_up(*args, meanwhile=f)` calls f(visit), finishes, and returns the result and visit."""
    monkeypatch.setattr(setup_page, "PATIENCE", 20)

    def run(*args, meanwhile=lambda visit: None):
        def browse(url):
            visit = Visit(hub, url)
            try:
                meanwhile(visit)
            finally:
                visit.last_page = visit.come_back().text
            return visit

        with ThreadPoolExecutor() as pool:
            opened = []
            monkeypatch.setattr(
                click, "launch", lambda url: opened.append(pool.submit(browse, url))
            )
            return labelbot("setup", *args), opened[0].result()

    return run


def test_the_saved_credentials_are_private_and_start_the_server(hub, here, set_up, monkeypatch):
    result, visit = set_up(*ADDRESS)

    assert result.exit_code == 0
    assert stat.S_IMODE((here / ".env").stat().st_mode) == 0o600
    monkeypatch.delenv("GITHUB_API_URL")
    settings = read_settings()
    assert (settings.app_id, settings.api_url) == (str(hub.app_id), hub.url)
    assert settings.webhook_secret == hub.webhook_secret
    for shown in (result.output, visit.last_page):
        assert "/apps/labelbot/installations/new" in shown
        assert hub.webhook_secret not in shown
        assert "PRIVATE KEY" not in shown


def test_doctor_finds_no_fault_in_the_app_that_setup_made(hub, set_up, labelbot):
    set_up(*ADDRESS)
    result = labelbot("doctor")

    assert result.exit_code == 0
    assert hub.app.webhook_url == "https://bot.example.org/webhook"
    assert hub.app.events == list(EVENTS)


@pytest.mark.parametrize(("flags", "level"), [((), "read"), (("--drafts",), "write")])
def test_contents_can_be_written_only_for_drafts(hub, set_up, flags, level):
    _, visit = set_up(*flags)

    assert hub.app.permissions["contents"] == level
    assert visit.manifest["public"] is False


def test_an_organisations_app_is_created_on_its_own_page(hub, set_up):
    _, visit = set_up("--org", "octo", "--name", '"><b>Notes')

    assert visit.action.startswith(f"{hub.url}/organizations/octo/settings/apps/new?state=")
    assert visit.manifest["name"] == '"><b>Notes'


def test_without_an_address_the_webhook_is_off_and_both_commands_say_so(set_up, labelbot):
    result, visit = set_up()

    assert visit.manifest["hook_attributes"]["active"] is False
    assert "Its webhook is off" in result.output
    assert "no webhook address" in labelbot("doctor").output


@pytest.mark.parametrize(
    ("api", "web"),
    [
        ("https://api.github.com", "https://github.com"),
        ("https://git.example.org/api/v3", "https://git.example.org"),
        ("https://api.example.org/api/v3", "https://api.example.org"),
        ("https://api.octo.ghe.com", "https://octo.ghe.com"),
    ],
)
def test_the_form_is_on_the_site_that_the_api_belongs_to(api, web):
    assert web_url(api) == web


def test_a_visit_without_the_right_state_learns_and_changes_nothing(hub, here, set_up):
    def strangers(visit):
        assert requests.get(visit.url.partition("?")[0], timeout=10).status_code == 403
        for state in ("wrong", "", "é", None):
            assert visit.come_back(state=state).status_code == 403
        assert hub.requests == []
        assert not (here / ".env").exists()

    assert set_up(meanwhile=strangers)[0].exit_code == 0


def test_a_code_that_github_refuses_can_be_followed_by_a_good_one(set_up):
    def mistakes(visit):
        assert visit.come_back(code=None).status_code == 400
        assert "404" in visit.come_back(code="stale").text

    assert set_up(meanwhile=mistakes)[0].exit_code == 0


def links(page):
    found = re.findall(r'href="([^"]*)">([^<]*)', page.text)
    return {words: urljoin(page.url, html.unescape(url)) for url, words in found}


def test_a_lost_answer_leads_to_the_app_that_may_exist(hub, set_up):
    def loses_the_answer(visit):
        hub.faults.lose("POST /app-manifests/*")
        first = visit.come_back()
        second = requests.get(links(first)["Try again"], timeout=10)

        assert all("The App may exist" in page.text for page in (first, second))
        apps = f"{hub.url}/organizations/octo/settings/apps"
        assert links(second) == {"See your Apps": apps, "Start again": visit.url}

    assert set_up("--org", "octo", meanwhile=loses_the_answer)[0].exit_code == 0


def fill_the_disk(patch):
    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    patch.setattr(os, "fsync", refuse)


def test_a_failed_save_leaves_no_file_and_can_be_tried_again(hub, here, set_up, monkeypatch):
    def runs_out_of_space(visit):
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            page = visit.come_back()
        assert "No space left" in page.text
        assert "PRIVATE KEY" not in page.text
        assert list(here.glob(".env*")) == []
        visit.come_back = lambda: requests.get(links(page)["Save again"], timeout=10)

    assert set_up(meanwhile=runs_out_of_space)[0].exit_code == 0
    assert "PRIVATE KEY" in (here / ".env").read_text()
    assert len(hub.writes) == 1


def test_giving_up_on_the_save_names_the_app_that_is_left(hub, set_up, monkeypatch):
    monkeypatch.setattr(setup_page, "PATIENCE", 2)
    fill_the_disk(monkeypatch)
    result, _ = set_up()

    assert result.exit_code == 2
    assert f"Delete the App at {hub.url}/settings/apps" in result.stderr


def test_an_existing_env_file_stops_it_before_anything_is_created(here, labelbot):
    (here / ".env").write_text("MINE=1\n")
    result = labelbot("setup", "--no-browser")

    assert result.exit_code == 2
    assert (here / ".env").read_text() == "MINE=1\n"


def test_an_env_file_that_appears_meanwhile_is_kept_and_so_are_the_credentials(here, set_up):
    result, _ = set_up(meanwhile=lambda _: (here / ".env").write_text("MINE=1\n"))

    (saved,) = here.glob(".env.*")
    assert (here / ".env").read_text() == "MINE=1\n"
    assert "PRIVATE KEY" in saved.read_text()
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    assert saved.name in result.output


@pytest.mark.parametrize(
    "flags",
    [("--url", "bot.example.org"), ("--url", "http://localhost:8000"), ("--org", "octo/widgets")],
)
def test_a_mistyped_flag_is_refused(labelbot, flags):
    result = labelbot("setup", "--no-browser", *flags)

    assert result.exit_code == 2
    assert flags[0] in result.stderr
