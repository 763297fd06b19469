"""Pieces of a file, read as a file of their own."""

import io
from collections.abc import Iterator


class JoinedBytes(io.BufferedIOBase):
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces, self._rest = pieces, b""

    def read1(self, size: int = -1) -> bytes:
        piece = self._rest or next(self._pieces, b"")
        size = len(piece) if size < 0 else size
        self._rest = piece[size:]
        return piece[:size]
