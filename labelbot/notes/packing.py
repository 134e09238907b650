"""JSON as one short word, for records that travel in a spreadsheet's cell or a hidden comment."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

_MAX_UNPACKED_BYTES = 10_000_000


def pack(data: object) -> str:
    return b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)).decode()


def unpack(word: str) -> Any:
    """Raises ValueError if the word is damaged."""
    try:
        stream = zlib.decompressobj()
        unpacked = stream.decompress(b64decode(word), _MAX_UNPACKED_BYTES)
        if not stream.eof:
            raise ValueError("incomplete")
        return json.loads(unpacked)
    except (zlib.error, RecursionError) as error:
        raise ValueError(error) from None
