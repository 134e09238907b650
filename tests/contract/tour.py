"""A story that makes the fake send every kind of webhook and answer on every route."""

import time

import jwt
import requests

from tests.fake_github.webhooks import record


def tell(hub):
    repo = hub.create_repo(labels=["bug"], files={"docs/a.md": "Hello"}, installed=False)
    hub.install(repo)
    other = hub.create_repo("octo/gadgets", installed=False)
    hub.install(other).remove(other)
    repo.required_checks["main"] = repo.ruleset_checks["main"] = ["release-notes"]
    repo.tag("v1.0.0")
    repo.create_label("stale")
    repo.delete_label("stale")

    issue = repo.open_issue(labels=["bug"])
    issue.edit(title="It is still broken", body="Details")
    issue.remove_label("bug")
    issue.comment("Me too", by=None)
    issue.close()
    issue.reopen()

    pulls = [repo.open_pull(fork=fork, labels=["bug"]) for fork in (False, True, "deleted")]
    for pull in pulls:
        _review(pull)
        _test(pull)
    repo.open_pull(by=None).close()
    pulls[1].edit(title="Retarget", body="Why", base="release/1.0")
    pulls[1].enqueue()
    pulls[1].merge()
    repo.create_release("v1.0.0").edit("Notes")

    _Caller(hub, hub.user_token()).get("/user")
    api = _Caller(hub, _visit_as_app(hub, repo))
    api.get("/rate_limit", "/installation/repositories")
    api.base = repo.url
    _read(api, repo, pulls)
    _write(api, pulls[0])
    _check(api, pulls[0])
    _release(api)
    upper = repo.open_pull(base=pulls[0].branch)
    with hub.quietly():  # The published webhooks do not have the action `stacked` yet.
        stack = repo.stack(pulls[0], upper)
    api.get(f"/stacks/{stack.number}", f"/pulls/{upper.number}")
    workflow = _Caller(hub, hub.actions_token())
    workflow("POST", f"/repos/{repo.full_name}/statuses/{upper.head_sha}", state="success")
    repo.commit({".github/workflows/ci.yml": "on: workflow_dispatch"})
    workflow("POST", f"/repos/{repo.full_name}/actions/workflows/ci.yml/dispatches", ref="main")
    repo.rename("gizmos")
    repo.installation.uninstall()


class _Caller:
    def __init__(self, hub, token):
        self.base, self.session = hub.url, requests.Session()
        self.session.headers["Authorization"] = f"Bearer {token}"

    def __call__(self, method, path, **body):
        response = self.session.request(method, self.base + path, json=body or None)
        response.raise_for_status()
        return response.json() if response.text.startswith("{") else None

    def get(self, *paths):
        for path in paths:
            self("GET", path)


def _review(pull):
    pull.convert_to_draft()
    pull.ready()
    pull.push(files={"src/new.py": "", "docs/a.md": None})
    for said in (pull.comment("Hello"), pull.review("Fine"), pull.review_comment("Why?")):
        said.edit("On second thoughts")
    pull.comment("Oops").delete()
    pull.remove_label("bug")
    pull.close()
    pull.reopen()


def _test(pull):
    run = pull.start_run()
    run.job("lint")
    run.job("test", "in_progress").finish("failure", log="Error", annotations=["It failed"])
    run.finish().rerun()
    pull.repo.add_check(pull.head_sha, "coverage", "failure", title="Down by 1%")
    pull.repo.set_status(pull.head_sha, "docs", "failure", "No build", "https://ci.example/1")


def _visit_as_app(hub, repo):
    now = int(time.time())
    claims = {"iat": now - 60, "exp": now + 60, "iss": str(hub.app_id)}
    app = _Caller(hub, jwt.encode(claims, hub.private_key, "RS256"))
    record(hub, hub.deliveries[-1], 502)
    installation = f"/app/installations/{repo.installation.id}"
    app.get("/app", "/app/installations", installation, f"/repos/{repo.full_name}/installation")
    app.get("/app/hook/config", "/app/hook/deliveries")
    app("POST", f"/app/hook/deliveries/{hub.attempts[0].id}/attempts")
    code = hub.app.register({"default_permissions": hub.app.permissions})
    requests.post(f"{hub.url}/app-manifests/{code}/conversions").raise_for_status()
    return app("POST", f"{installation}/access_tokens")["token"]


def _read(api, repo, pulls):
    api.get("", "/collaborators/maintainer/permission", "/labels", "/labels/bug")
    api.get("/issues/1/reactions", "/git/ref/tags/v1.0.0")
    api.get(f"/commits/{repo.head_sha}/branches-where-head")
    api.get("/issues?state=all", "/issues/1", "/issues/1/comments", "/pulls?state=all")
    api.get("/commits", "/commits/main", "/compare/v1.0.0...release/1.0", "/tags", "/branches")
    api.get("/branches/main", "/rules/branches/main", "/contents/docs", "/contents/docs/a.md")
    api.get("/actions/runs", "/git/trees/main?recursive=1")
    for pull in pulls:
        issue, commit = f"/issues/{pull.number}", f"/commits/{pull.head_sha}"
        api.get(*(issue + part for part in ("", "/events", "/comments", "/labels")))
        parts = (
            "",
            "/files",
            "/commits",
            "/comments",
            "/reviews",
            f"/reviews/{pull.reviews[0].id}",
        )
        api.get(*(f"/pulls/{pull.number}{part}" for part in parts))
        parts = ("pulls", "check-runs", "check-suites", "status", "statuses")
        api.get(*(f"{commit}/{part}" for part in parts))
    for run in repo.runs.values():
        parts = ("", "/jobs", "/attempts/1", "/attempts/1/jobs")
        api.get(*(f"/actions/runs/{run.id}{part}" for part in parts))
        job = run.all_jobs[1].id
        api.get(f"/actions/workflows/{run.workflow_id}/runs", f"/actions/jobs/{job}")
        api.get(f"/actions/jobs/{job}/logs", f"/check-runs/{job}", f"/check-runs/{job}/annotations")


def _write(api, pull):
    issue = f"/issues/{pull.number}"
    api("POST", "/labels", name="a/b", description="With a slash")
    api("POST", f"{issue}/labels", labels=["a/b"])
    api.get(f"{issue}/labels")
    api("DELETE", f"{issue}/labels/a%2Fb")
    api("PATCH", "/issues/1", body="Reworded")
    api("PATCH", f"/pulls/{pull.number}", body="Reworded")
    api("POST", f"/pulls/{pull.number}/reviews", body="Accepted", event="COMMENT")
    comment = f"/issues/comments/{api('POST', f'{issue}/comments', body='Hello')['id']}"
    on_a_line = f"/pulls/comments/{pull.review_comments[0].id}"
    api.get(comment, on_a_line)
    for subject in (issue, comment, comment, on_a_line):
        api("POST", f"{subject}/reactions", content="+1")
    api("PATCH", comment, body="Goodbye")
    api("DELETE", comment)


def _check(api, pull):
    run = api("POST", "/check-runs", name="release-notes", head_sha=pull.head_sha)
    button = {"label": "bug", "identifier": "1", "description": "Add it"}
    output = {"title": "No label", "summary": "Add one"}
    api("PATCH", f"/check-runs/{run['id']}", conclusion="failure", output=output, actions=[button])
    pull.check.press("1")
    pull.check.rerun()
    pull.check.rerun_suite()


def _release(api):
    draft = api("POST", "/releases", tag_name="v2.0.0", draft=True, body="Notes")
    upload = draft["upload_url"].partition("{")[0]
    headers = {"Content-Type": "text/markdown"}
    added = api.session.post(f"{upload}?name=notes.md", b"Notes", headers=headers).json()
    release, asset = f"/releases/{draft['id']}", f"/releases/assets/{added['id']}"
    api.get("/releases", "/releases/latest", "/releases/tags/v1.0.0")
    api.get(release, f"{release}/assets", asset)
    api("PATCH", release, tag_name="v2.0.0", draft=False)
    api("DELETE", asset)
    api("DELETE", release)
