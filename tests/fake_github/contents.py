"""Files and directories at a commit."""

import base64
import hashlib

from tests.fake_github.routing import ApiError, found, route
from tests.fake_github.server import Response

INLINE_LIMIT = 1024 * 1024


def read(content):
    content = content() if callable(content) else content
    return content.encode() if isinstance(content, str) else content


def blob_id(data):
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()


def _entry(path, content):
    data = read(content) if content is not None else b""
    return {
        "type": "dir" if content is None else "file",
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(data),
        "sha": blob_id(data),
    }


@route("GET ~/contents/{path}", "contents=read")
def get_contents(request, path):
    ref = request.query.get("ref")
    if not (commit := request.repo.resolve(ref)):
        raise ApiError(404, f"No commit found for the ref {ref}")
    tree = request.repo.git.tree(commit)
    if path not in tree:
        return found(_directory(tree, path.rstrip("/") + "/") or None)
    data = read(tree[path])
    if "raw" in request.headers.get("Accept", ""):
        return Response(200, data, {"Content-Type": "application/vnd.github.raw"})
    if len(data) > INLINE_LIMIT:
        return _entry(path, data) | {"encoding": "none", "content": ""}
    return _entry(path, data) | {"encoding": "base64", "content": base64.encodebytes(data).decode()}


@route("GET ~/git/trees/{tree_sha}", "contents=read")
def get_tree(request, sha):
    """Only the recursive listing of a commit, and only its files."""
    paths = sorted(request.repo.git.tree(found(request.repo.resolve(sha))))
    entries = [{"path": path, "mode": "100644", "type": "blob", "sha": sha} for path in paths]
    return {"sha": sha, "tree": entries, "truncated": False}


def _directory(tree, prefix):
    inside = (path.removeprefix(prefix) for path in tree if path.startswith(prefix))
    paths = {prefix + name.partition("/")[0] for name in inside}
    return [_entry(path, tree.get(path)) for path in sorted(paths)]
