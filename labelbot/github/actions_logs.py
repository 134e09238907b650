"""Streaming a job's log from the storage host, which never sees our token."""

import time
from collections.abc import Iterator

import requests

from labelbot.github.client import TIMEOUT, Repo
from labelbot.model.errors import NotFound, Unavailable

MOST_BYTES = 1 << 30
MOST_SECONDS = 120
CHUNK_BYTES = 256 * 1024


def stream_log(repo: Repo, job_id: int) -> Iterator[bytes]:
    """Raises NotFound for a log that is gone, or too large to be read in reasonable time."""
    answer = repo.client.read(repo.path("actions", "jobs", job_id, "logs"))
    if "location" not in answer.headers:
        yield answer.text.encode()
        return
    try:
        yield from _download(answer.headers["location"])
    except requests.RequestException as error:
        # Its own message would quote the signed address.
        raise Unavailable(f"Could not download a job's log ({type(error).__name__}).") from None


def _download(url: str) -> Iterator[bytes]:
    size, deadline = 0, time.monotonic() + MOST_SECONDS
    with requests.get(url, stream=True, timeout=TIMEOUT) as response:
        if response.status_code in (404, 410):
            raise NotFound("The job's log is gone.", response.status_code)
        response.raise_for_status()
        for chunk in response.iter_content(CHUNK_BYTES):
            size += len(chunk)
            if size > MOST_BYTES or time.monotonic() > deadline:
                raise NotFound("The job's log is too large to read.")
            yield chunk
