"""Sending deliveries on a fixed schedule, from a process that does nothing else.

Each goes over a new connection, and is timed from when it was due, so a slow answer cannot
hide the wait of those behind it.
"""

import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from urllib.parse import urlsplit


def raw_request(body: bytes, headers: dict[str, str]) -> bytes:
    fields = headers | {"Host": "labelbot", "Connection": "close", "Content-Length": len(body)}
    lines = ["POST /webhook HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


def send_at_rate(url: str, requests: list[bytes], rate: float) -> list[tuple[int, float]]:
    """Return each request's status and seconds."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_send_all, urlsplit(url).port, requests, rate).result()


def _send_all(port: int, requests: list[bytes], rate: float) -> list[tuple[int, float]]:
    async def send(request: bytes, due: float) -> tuple[int, float]:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(request)
        status = int((await reader.readline()).split()[1])
        seconds = time.monotonic() - due
        await reader.read()
        writer.close()
        return status, seconds

    async def run() -> list[tuple[int, float]]:
        start, tasks = time.monotonic(), []
        for index, request in enumerate(requests):
            due = start + index / rate
            await asyncio.sleep(due - time.monotonic())
            tasks.append(asyncio.create_task(send(request, due)))
        return await asyncio.gather(*tasks)

    return asyncio.run(run())
