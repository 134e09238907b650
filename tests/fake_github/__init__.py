"""One stateful fake GitHub, served over real HTTP on loopback.

Tests act through story objects, as people would; labelbot sees only the API and the webhooks.

    with FakeGitHub() as hub:                   # FakeGitHub(prefix="/api/v3") is Enterprise Server
        repo = hub.create_repo("octo/widgets", labels=["bug"], files={"README.md": "Hello"})
        pull = repo.open_pull(by="outsider", title="Add a widget", files=["src/widget.py"])
        pull.comment("@labelbot label bug", by="outsider")

The hub (hub.py)
    url, app_id, slug, bot, private_key, webhook_secret, now(), advance(seconds), repos
    user_token(login), installation_token(repo), actions_token(), revoke_tokens()
    requests, reads, writes: Request(method, path, query, json, headers, status); requests.clear()
    deliveries: Delivery(event, action, payload, guid); take_deliveries(), send_deliveries(url)
    on_action: called after each story action
    `with hub.together():` calls it once, at the end; `with hub.quietly():` loses the webhooks
    rate_limit (requests an hour, enforced), set_remaining(n)
    repo.installation: id, permissions (a dict: delete or lower an entry for a 403), uninstall()

Faults (faults.py), with patterns such as "POST */comments", and times=N or share=0.1
    hub.faults.fail(pattern, status=502), .lose(pattern), .rate_limit(pattern, secondary=, status=)
    .graphql_timeout(above=N), .graphql_rate_limit(), .before(pattern, f), .after(pattern, f)
    .late(pattern) -> a function that lets it take effect, .answer(pattern, status, body), .clear()

A repository (repository.py); its owner's login is an admin and "maintainer" has write access
    id, full_name, default_branch, labels, issues[number], git, grant(login, role), create_label()
    commit(files=, message=, branch=, by=), branch(name, at=), tag(name, at=), rename(full_name)
    has_pull_requests, allows_pull_request_target, retention_days, stack(*pulls)
    open_issue(by=, title=, body=, labels=, number=)
    open_pull(the same, files=, draft=, fork=, base=, branch=, head_sha=, messages=)
    `files` is a list of paths or {path: text or None}; `by=None` is a deleted account

An issue or pull request (issues.py, pulls.py)
    number, title, body, state, labels (a set), comments, bot_comments, reactions
    comment(text, by=) -> body, reactions, edit(text, by=), delete()
    add_label(name, by=), remove_label(name, by=), edit(title=, body=, base=, by=)
    close(), reopen(), convert_to_draft()
    review(text, by=, state=), review_comment(text, by=), reviews, push(files=, message=), ready()
    merge(method=, message=, commit=), enqueue() -> the queue's commit id, head_sha, merge_commit
    checks, check -> status, conclusion, title, summary, actions, rerun(by=), press(identifier, by=)
    status -> state, description, url; required_check is "expected", "failing" or "passing"
    repo.check_on(sha), .status_on(sha) and .required_check(sha) are the same for any commit

History (git.py, commits.py) and GraphQL (schema.graphql lists what is served)
    repo.git.load(clone, revisions=, logins={email: login}) replaces the graph with a real one;
    then repo.open_pull(number=N, ...).merge(commit=sha) ties a pull request to a commit of it
    repo.required_checks and .ruleset_checks: {branch: [names]}

CI (workflows.py, statuses.py, storage.py)
    run = pull.start_run(name) or repo.start_run(name, at=sha, branch=, event=)
    run.job(name, "failure", log=, annotations=[text], step=, runner=); log=None has expired
    run.job(name, "in_progress").finish("failure", log=); run.jobs[name]
    run.finish(), run.finish("action_required"), run.rerun() queues the failed jobs again
    repo.add_check(sha, name, conclusion, app=, title=, summary=, annotations=)
    repo.set_status(sha, context, state, description=, url=)
    hub.storage serves the logs: requests, saw_token; its faults match "GET /storage/*"

Releases (releases.py)
    repo.releases, repo.create_release(tag, name=, body=, draft=, prerelease=, target=)
    tag, name, body, draft, assets[name].data, edit(body) as a browser saves it, publish()

The App (apps.py, webhooks.py)
    hub.app: permissions, events, webhook_url, register(manifest) -> the code to convert
    hub.create_repo(installed=False), hub.install(*repos), installation.remove(*repos)
    hub.attempts: how each sent delivery went, as /app/hook/deliveries lists them
"""

from tests.fake_github.hub import FakeGitHub

__all__ = ["FakeGitHub"]
