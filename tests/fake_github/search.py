"""Searching issues and pull requests by qualifier, newest first."""

import operator
import re
import shlex

from tests.fake_github.pulls import Pull
from tests.fake_github.routing import stamp

RESULTS_LIMIT = 1000
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def _is(issue, word):
    is_pull = isinstance(issue, Pull)
    states = {"pr": is_pull, "issue": not is_pull, "merged": is_pull and issue.merged}
    return states.get(word, issue.state == word)


def _dated(attribute):
    def matches(issue, condition):
        sign, bound = re.fullmatch(r"([<>]=?)(.+)", condition).groups()
        moment = stamp(getattr(issue, attribute, None))
        return bool(moment) and ORDERINGS[sign](moment[: len(bound)], bound)

    return matches


QUALIFIERS = {
    "is": _is,
    "type": _is,
    "repo": lambda issue, name: issue.repo.full_name.lower() == name.lower(),
    "author": lambda issue, login: issue.author == re.sub(r"^app/(.+)", r"\1[bot]", login),
    "label": lambda issue, name: issue.repo.find_label(name) in issue.applied,
    "base": lambda issue, branch: getattr(issue, "base", None) == branch,
    "created": _dated("created_at"),
    "updated": _dated("updated_at"),
    "merged": _dated("merged_at"),
}


def search_issues(hub, query):
    terms = [term.split(":", 1) for term in shlex.split(query)]
    issues = (issue for repo in hub.repos for issue in repo.issues.values())
    hits = [each for each in issues if all(QUALIFIERS[name](each, value) for name, value in terms)]
    return hits[::-1][:RESULTS_LIMIT]
