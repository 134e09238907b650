"""Keeping other people, and other pages in the same browser, away from the desk and its token."""

from hmac import compare_digest

from flask import Flask, Response, request

_HOSTS = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # The address holds the secret, and the page links to PRs.
    "X-Content-Type-Options": "nosniff",
}


def protect(app: Flask, secret: str) -> None:
    """The secret starts every path. A cookie would go to every other port of this host too."""

    @app.before_request
    def check() -> Response | None:
        host = request.headers.get("Host", "")
        # Any port will do, so that `ssh -L` works. DNS rebinding needs another name.
        if host.partition(":")[0] not in _HOSTS:
            return _refusal(f"The desk answers only as {' or '.join(_HOSTS)}.")
        origin = request.headers.get("Origin")
        if origin != f"http://{host}" and (origin or request.method not in ("GET", "HEAD")):
            return _refusal("The desk answers only its own page.")
        given = request.path.removeprefix("/").partition("/")[0]
        if not compare_digest(given.encode(), secret.encode()):
            return _refusal("Open the whole address that `labelbot desk` printed last.")
        return None

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _refusal(message: str) -> Response:
    return Response(message, 403, mimetype="text/plain")
