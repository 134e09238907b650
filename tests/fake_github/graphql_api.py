"""The GraphQL endpoint: graphql-core over schema.graphql, with GitHub's limits and errors."""

import functools
from collections import Counter
from pathlib import Path

import graphql
from graphql import GraphQLError

from tests.fake_github.graphql_nodes import QueryError, root
from tests.fake_github.routing import ApiError, route

SCHEMA_FILE = Path(__file__).with_name("schema.graphql")
PAGE_LIMIT = 100
NODE_LIMIT = 500_000
# What a query's time goes on, by the type that a field returns.
HEAVY = {
    "PullRequest": "pulls",
    "PullRequestConnection": "pulls",
    "GitObject": "commits",
    "CommitHistoryConnection": "commits",
}
NEEDS = {
    ("Commit", "status"): "statuses=read",
    ("Commit", "checkSuites"): "checks=read",
    ("Repository", "object"): "contents=read",
}


@functools.cache
def schema():
    return graphql.build_schema(SCHEMA_FILE.read_text(encoding="utf-8"))


@functools.lru_cache(maxsize=64)
def _prepare(query):
    """The parsed query and what is wrong with it."""
    try:
        document = graphql.parse(query, no_location=True)
    except GraphQLError as error:
        return None, [error]
    return document, graphql.validate(schema(), document)


@route("POST /graphql")
def execute(request):
    if not request.caller.login:
        raise ApiError(401, "This endpoint requires you to be authenticated.")
    variables = request.json.get("variables") or {}
    document, errors = _prepare(request.json.get("query", ""))
    if errors:
        return {"errors": [{"message": error.message} for error in errors]}
    try:
        cost = _cost(document, variables)
    except QueryError as error:
        return {"errors": [{"type": error.kind, "message": str(error)}]}
    quota = request.hub.quota(request.caller.account, "graphql")
    quota.remaining = max(1, quota.remaining - cost + 1)  # Every request is charged one more.
    load = Counter()
    result = graphql.execute_sync(
        schema(), document, root(request), load, variables, field_resolver=_resolve
    )
    most = request.hub.faults.graphql_batch_limit
    if most is not None and max(load.values(), default=0) > most:
        raise ApiError(502, "We couldn't respond to your request in time.")
    errors = [_error_json(error) for error in result.errors or ()]
    return {"data": result.data} | ({"errors": errors} if errors else {})


def _error_json(error):
    cause = error.original_error
    if isinstance(cause, QueryError):
        return {"type": cause.kind, "path": error.path, "message": error.message}
    if error.path:  # A resolver failed, which is the fake's fault and not the query's.
        raise error
    return {"message": error.message}


def _resolve(source, info, **arguments):
    """A field is a value or a function of its arguments. A connection's is the whole list."""
    value, kind = source[info.field_name], graphql.get_named_type(info.return_type).name
    needed = NEEDS.get((info.parent_type.name, info.field_name))
    if needed and not info.root_value["holds"](needed):
        raise QueryError("FORBIDDEN", "Resource not accessible by integration")
    if not kind.endswith("Connection"):
        if kind in HEAVY and arguments:
            info.context[HEAVY[kind]] += 1
        return value(**arguments) if callable(value) else value
    first, after = arguments.pop("first", None), arguments.pop("after", None)
    if last := arguments.pop("last", None):
        before = arguments.pop("before", None)
        end = int(before.removeprefix("cursor:")) if before else len(value(**arguments)[0])
        first, after = min(last, end), f"cursor:{max(0, end - last)}"
    if first is None:
        message = f"You must provide a `first` or `last` value to paginate `{info.field_name}`."
        raise QueryError("MISSING_PAGINATION_BOUNDARIES", message)
    page = _page(*value(**arguments), first, after)
    if kind in HEAVY:
        info.context[HEAVY[kind]] += len(page["nodes"])
    return page


def _page(items, render, first, after):
    start = int(after.removeprefix("cursor:")) if after else 0
    nodes = [render(item) for item in items[start : start + first]]
    end = start + len(nodes)
    position = {"hasNextPage": end < len(items), "endCursor": f"cursor:{end}" if nodes else None}
    position["startCursor"] = f"cursor:{start}" if nodes else None
    return {"nodes": nodes, "pageInfo": position, "totalCount": len(items)}


def _cost(document, variables):
    """The points that a query costs, which GitHub works out before it runs anything."""
    fragments, operations = {}, []
    for each in document.definitions:
        if each.kind == "fragment_definition":
            fragments[each.name.value] = each
        else:
            operations.append(each)
    totals = Counter()

    def walk(node, times):
        node = fragments[node.name.value] if node.kind == "fragment_spread" else node
        if size := _page_size(node, variables):
            totals.update(fetches=times, nodes=times * size)
            times *= size
        for child in node.selection_set.selections if node.selection_set else ():
            walk(child, times)

    walk(operations[0], 1)
    if totals["nodes"] > NODE_LIMIT:
        message = f"This query requests up to {totals['nodes']:,} nodes; the limit is 500,000."
        raise QueryError("MAX_NODE_LIMIT_EXCEEDED", message)
    return max(1, round(totals["fetches"] / 100))


def _page_size(node, variables):
    for argument in getattr(node, "arguments", None) or ():
        if argument.name.value in ("first", "last"):
            size = graphql.value_from_ast_untyped(argument.value, variables)
            if size and size > PAGE_LIMIT:
                message = f"Requesting {size} records on `{node.name.value}` exceeds the limit."
                raise QueryError("EXCESSIVE_PAGINATION", message)
            return size
    return None
