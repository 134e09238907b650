"""What exporters write, and how a story reads the mirror."""

EXPORTER = "facebook-github-bot"
CUDA, MPS, FIXES = "release notes: cuda", "release notes: mps", "topic: bug fixes"


def description(diff="D100", more=""):
    return (
        f"Summary: Teach the widget to spin.\n\n{more}\n\n"
        f"Reviewed By: ada-internal, grace-internal\n\nDifferential Revision: {diff}"
    )


def exported(diff="D100", who="employee"):
    return (
        f"@{who} has **exported** this pull request. Staff can find it in [{diff}](https://x.test)."
    )


def imported(diff="D100", who="maintainer"):
    return f"@{who} has imported this pull request. Staff can see [it](https://x.test/{diff})."


def open_export(repo, diff="D100", more="", **options):
    """Open a PR as an exporter does: the trailer in its description and commit, then a notice."""
    body = description(diff, more)
    pull = repo.open_pull(by="employee", body=body, messages=[f"Spin\n\n{body}"], **options)
    pull.comment(exported(diff), by=EXPORTER)
    return pull


def export_again(pull, diff="D100", more=""):
    pull.push(message=f"Spin\n\n{description(diff, more)}", force=True)
    pull.comment(exported(diff), by=EXPORTER)


def landing_message(pull, diff="D100", title="Spin"):
    trailers = f"Differential Revision: {diff}\n\n" if diff else ""
    return f"{title}\n\n{trailers}Pull Request resolved: {pull.html_url}"


def own(pull, kind):
    return [c.body for c in pull.bot_comments if c.body.startswith(f"<!-- labelbot:{kind} -->")]


def mirror(pull):
    """Return the text of the PR's mirror comment, or None. There must never be two."""
    found = own(pull, "diff")
    assert len(found) <= 1
    return found[0] if found else None


def is_reminded(pull):
    return bool(own(pull, "reminder"))
