"""A repository's labels, and the labels on its issues and pull requests."""

from dataclasses import asdict, dataclass

from tests.fake_github.issues import READ, WRITE, issue_of
from tests.fake_github.routing import ApiError, found, invalid, limit, paged, required, route
from tests.fake_github.server import Response

NAME_LIMIT = 50
DESCRIPTION_LIMIT = 100
LABELS_PER_ISSUE = 100


@dataclass(eq=False)
class Label:
    id: int
    name: str
    color: str
    description: str | None

    def json(self):
        return asdict(self) | {"default": False}


@route("GET ~/labels", READ)
def list_labels(request):
    labels = request.repo.labels
    return paged(request, (labels[name] for name in sorted(labels, key=str.casefold)))


@route("GET ~/labels/{name}", READ)
def get_label(request, name):
    return found(request.repo.find_label(name)).json()


@route("POST ~/labels", WRITE)
def create_label(request):
    name, description = required(request, "name"), request.json.get("description")
    limit("name", name, NAME_LIMIT)
    limit("description", description, DESCRIPTION_LIMIT)
    if request.repo.find_label(name):
        raise invalid("name", "name already exists", "already_exists")
    color = request.json.get("color", "ededed")
    label = request.repo.create_label(name, description, color, request.caller.login)
    return Response(201, label.json())


@route("GET ~/issues/{issue_number}/labels", READ)
def list_applied(request, number):
    return paged(request, issue_of(request, number).applied)


@route("POST ~/issues/{issue_number}/labels", WRITE)
def add_labels(request, number):
    issue = issue_of(request, number)
    names = request.json if isinstance(request.json, list) else required(request, "labels")
    for name in names:
        limit("name", name, NAME_LIMIT)
    if len({name.casefold() for name in (*names, *issue.labels)}) > LABELS_PER_ISSUE:
        raise invalid("labels", f"Issues cannot have more than {LABELS_PER_ISSUE} labels")
    for name in names:
        issue.add_label(name, by=request.caller.login)
    return [label.json() for label in issue.applied]


@route("DELETE ~/issues/{issue_number}/labels/{name}", WRITE)
def remove_label(request, number, name):
    issue = issue_of(request, number)
    if request.repo.find_label(name) not in issue.applied:
        raise ApiError(404, "Label does not exist")
    issue.remove_label(name, by=request.caller.login)
    return [label.json() for label in issue.applied]
