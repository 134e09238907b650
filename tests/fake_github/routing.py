"""What every resource shares: the table of routes, errors, paging and the mark of an action."""

import functools
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import unquote, urlencode

from tests.fake_github.server import Response

ROUTES = []
# These parameters may hold a bare slash; a label's name may not.
SLASHED = {"path", "ref", "basehead", "branch", "tag"}


@dataclass(frozen=True)
class Route:
    method: str
    template: str  # as GitHub's OpenAPI description spells it
    needs: tuple  # any one of these permissions, or "jwt"
    pattern: re.Pattern
    handler: object


def route(signature, needs=""):
    """Register a handler. `~` stands for /repos/{owner}/{repo}, which becomes `request.repo`."""
    method, path = signature.split()
    template = path.replace("~", "/repos/{owner}/{repo}")
    pattern = re.sub(r"{(\w+)}", _group, path).replace("~", "/repos/[^/]+/[^/]+")

    def register(handler):
        ROUTES.append(Route(method, template, tuple(needs.split()), re.compile(pattern), handler))
        # So that /commits/{ref} does not swallow /commits/{ref}/status.
        ROUTES.sort(key=lambda each: -each.template.count("/"))
        return handler

    return register


def _group(match):
    if match[1].endswith(("_id", "_number")) and match[1] != "workflow_id":  # Or a file's name.
        return r"(\d+)"
    return "(.+)" if match[1] in SLASHED else "([^/]+)"


def find_route(method, path):
    for each in ROUTES:
        if each.method == method and (match := each.pattern.fullmatch(path)):
            return each, [unquote(value) for value in match.groups()]
    raise ApiError(404, "Not Found")


class ApiError(Exception):
    def __init__(self, status, message, headers=None, **details):
        data = {"message": message, "documentation_url": "https://docs.github.com/rest", **details}
        self.response = Response(status, data, headers or {})


def found(value):
    if value is None:
        raise ApiError(404, "Not Found")
    return value


def invalid(field, message, code="custom"):
    error = {"field": field, "code": code, "message": message}
    return ApiError(422, "Validation Failed", errors=[error])


def limit(field, value, maximum):
    if len(value or "") > maximum:
        raise invalid(field, f"{field} is too long (maximum is {maximum} characters)")


def required(request, field):
    if not request.json.get(field):
        raise invalid(field, f"{field} cannot be blank", "missing_field")
    return request.json[field]


def paged(request, items, render=lambda item: item.json(), key=None, usual=30, most=100):
    """One page of `items` with its Link header, wrapped with a total if `key` is given."""
    items = list(items)
    size = min(int(request.query.get("per_page", usual)), most)
    page = int(request.query.get("page", 1))
    last = max(1, -(-len(items) // size))
    pages = {"prev": page - 1, "first": 1} if page > 1 else {}
    pages |= {"next": page + 1, "last": last} if page < last else {}
    links = ", ".join(link(request, rel, page=number) for rel, number in pages.items())
    shown = [render(item) for item in items[(page - 1) * size : page * size]]
    data = {"total_count": len(items), key: shown} if key else shown
    return Response(200, data, {"Link": links} if links else {})


def link(request, rel, **query):
    path = request.path
    if request.repo:  # GitHub's links name a repository by its id.
        path = re.sub("^/repos/[^/]+/[^/]+", f"/repositories/{request.repo.id}", path)
    return f'<{request.hub.url}{path}?{urlencode(request.query | query)}>; rel="{rel}"'


def stamp(moment):
    return moment and moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def parse_stamp(text):
    return datetime.fromisoformat(text)


def action(method):
    """Mark a story method: it runs under the hub's lock, and `hub.on_action` follows it."""

    @functools.wraps(method)
    def run(self, *args, **kwargs):
        with self.hub.together(), self.hub.lock:
            return method(self, *args, **kwargs)

    return run
