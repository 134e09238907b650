"""The path of every request: faults, credentials, redirects, permissions, quota and ETags."""

import hashlib
import json
import re
import traceback
from urllib.parse import urlencode

from tests.fake_github import auth
from tests.fake_github.releases import UPLOADS
from tests.fake_github.routing import ApiError, find_route, found
from tests.fake_github.server import Response

REPOSITORY = re.compile(r"/repos/([^/]+/[^/]+)|/repositories/(\d+)")


def answer(hub, request):
    request.hub = hub
    with hub.serving():
        try:
            response = hub.faults.around(request, _metered) if _local(request) else _no_route()
        except Exception:
            hub.crashes.append(traceback.format_exc())
            response = Response(500, {"message": hub.crashes[-1]})
    request.status, request.response = response.status, response
    hub.requests.append(request)
    return response


def _no_route():
    return ApiError(404, "Not Found").response


def _local(request):
    """Take the prefix off the path, and say whether the path had it."""
    hub = request.hub
    if hub.origin + request.path == hub.graphql_url:
        request.path = "/graphql"
        return True
    if request.path.startswith(UPLOADS):
        request.path, request.is_upload = request.path.removeprefix(UPLOADS), True
        return request.method == "POST" and request.path.endswith("/assets")
    known = request.path.startswith(hub.prefix) and request.path != f"{hub.prefix}/graphql"
    request.path = request.path.removeprefix(hub.prefix)
    return known


def _metered(request):
    with request.hub.lock:
        try:
            request.caller = auth.identify(request)
        except ApiError as error:
            return error.response
        resource = "graphql" if request.path == "/graphql" else "core"
        quota = request.hub.quota(request.caller.account, resource)
        if request.path == "/rate_limit":
            return _routed(request)
        response = _conditional(request, _routed(request)) if quota.remaining else quota.refusal()
        if response.status != 304 and quota.remaining:
            quota.remaining -= 1
        response.headers |= quota.headers()
        return response


def _routed(request):
    try:
        path = _resolve_repository(request)
        request.route, arguments = find_route(request.method, path)
        auth.authorize(request)
        result = request.route.handler(request, *arguments)
    except ApiError as error:
        return error.response
    except json.JSONDecodeError:
        return ApiError(400, "Problems parsing JSON").response
    if result is None:
        return Response(204)
    return result if isinstance(result, Response) else Response(200, result)


def _resolve_repository(request):
    match = REPOSITORY.match(request.path)
    if not match:
        return request.path
    repo = request.repo = found(request.hub.find_repo(match[1] or int(match[2])))
    rest = request.path[match.end() :]
    if match[1] and match[1].lower() != repo.full_name.lower():
        query = f"?{urlencode(request.query)}" if request.query else ""
        url = f"{request.hub.url}/repositories/{repo.id}{rest}{query}"
        status = 301 if request.method == "GET" else 307
        raise ApiError(status, "Moved Permanently", {"Location": url}, url=url)
    return f"/repos/{repo.full_name}{rest}"


def _conditional(request, response):
    if request.method != "GET" or response.status != 200:
        return response
    token = request.headers.get("Authorization", "").encode()  # An ETag holds for one token only.
    etag = response.headers["ETag"] = f'W/"{hashlib.sha1(token + response.body).hexdigest()}"'
    if request.headers.get("If-None-Match") == etag:
        return Response(304, None, {"ETag": etag})
    return response
