"""Bytes that a person saved or piped, as text. Windows writes UTF-16 or its own Western encoding unasked."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bs4.dammit import UnicodeDammit


def text(content: bytes) -> str:
    return _decoded(content).unicode_markup or ""


def _decoded(content: bytes) -> "UnicodeDammit":
    from bs4.dammit import UnicodeDammit  # Slow to import, so a plain ASCII move doesn't wait for it.

    return UnicodeDammit(content, user_encodings=["utf-8", "cp1252"])


def lines(stream: io.BufferedReader, longest: int) -> Iterator[str]:
    """Each as soon as it is whole, and cut off at `longest`."""
    start = stream.peek()
    marked = None if start.isascii() else _decoded(start).detector.sniffed_encoding
    # Latin-1 only carries the bytes to where the line ends.
    reader = io.TextIOWrapper(stream, marked or "latin-1", "replace")
    while line := reader.readline(longest):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = reader.readline(longest)
        yield (line.lstrip("\ufeff") if marked or line.isascii() else text(line.encode("latin-1"))).rstrip("\n")
