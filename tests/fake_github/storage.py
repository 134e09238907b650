"""The foreign host to which GitHub redirects downloads. No token should ever reach it."""

import secrets
from datetime import timedelta

from tests.fake_github.contents import read
from tests.fake_github.server import Response, Server

LINK_LIFETIME = timedelta(minutes=1)


class Storage:
    def __init__(self, hub):
        self.hub = hub
        self.requests = []
        self._links = {}
        self._server = Server(self._answer)

    @property
    def saw_token(self):
        return any("Authorization" in request.headers for request in self.requests)

    def redirect(self, path, content):
        """A 302 to a signed link, which serves `content`: text, bytes or a function for them."""
        signature = secrets.token_hex(8)
        self._links[path, signature] = (content, self.hub.now() + LINK_LIFETIME)
        return Response(302, None, {"Location": f"{self._server.url}{path}?sig={signature}"})

    def close(self):
        self._server.close()

    def _answer(self, request):
        response = self.hub.faults.around(request, self._download)
        request.status = response.status
        self.requests.append(request)
        return response

    def _download(self, request):
        content, expires = self._links.get((request.path, request.query.get("sig")), (None, None))
        if content is None or expires < self.hub.now():
            return Response(403, b"The signature is not valid.", {"Content-Type": "text/plain"})
        return Response(200, read(content), {"Content-Type": "text/plain"})
