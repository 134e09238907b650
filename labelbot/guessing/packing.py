"""Several whole numbers in one integer, so that a single addition adds all of them.

Summing weights is most of the work of guessing and of learning, and numpy is slow to import.
"""

import struct
from collections.abc import Iterable
from operator import lshift

_BITS = 32


class Packing:
    def __init__(self, count: int) -> None:
        self._layout = struct.Struct(f"<{count}i")
        self._shifts = range(0, count * _BITS, _BITS)
        self._signs = self.pack([1 << _BITS - 1] * count)

    def pack(self, numbers: Iterable[int]) -> int:
        return sum(map(lshift, numbers, self._shifts))

    def unpack(self, packed: int) -> tuple[int, ...]:
        # Adding the sign bits pays back what each negative number borrowed from the next.
        separate = (packed + self._signs) ^ self._signs
        return self._layout.unpack(separate.to_bytes(self._layout.size, "little"))
