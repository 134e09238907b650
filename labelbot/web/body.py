"""Reading a request's body, up to a limit."""

from flask import abort, request


def read_body(limit: int) -> bytes:
    """Flask would cut a chunked body short at its own limit, and say nothing."""
    request.max_content_length = limit + 1
    if (request.content_length or len(request.get_data())) > limit:
        abort(413, f"The body is over {limit:,} bytes.")
    return request.get_data()
