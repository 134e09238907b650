"""The primary rate limit: an hourly budget for each account, for REST and for GraphQL."""

from dataclasses import dataclass

from tests.fake_github.routing import ApiError, route
from tests.fake_github.server import Response

EXCEEDED = "API rate limit exceeded for installation."


@dataclass
class Quota:
    resource: str
    limit: int
    remaining: int
    reset: int

    def json(self):
        used = self.limit - self.remaining
        return {"limit": self.limit, "remaining": self.remaining, "reset": self.reset, "used": used}

    def headers(self):
        values = self.json() | {"resource": self.resource}
        return {f"X-RateLimit-{name.title()}": value for name, value in values.items()}

    def refusal(self, status=403, kind="RATE_LIMITED"):
        if self.resource == "graphql":
            return Response(200, {"errors": [{"type": kind, "message": EXCEEDED}]}, self.headers())
        return ApiError(status, EXCEEDED, self.headers()).response


@route("GET /rate_limit")
def get_rate_limit(request):
    account = request.caller.account
    resources = {name: request.hub.quota(account, name).json() for name in ("core", "graphql")}
    return {"resources": resources, "rate": resources["core"]}
