"""Bytes that a person saved or piped, as text. Windows writes UTF-16 or its own Western encoding unasked."""

import io
from collections.abc import Iterator

from bs4.dammit import EncodingDetector, UnicodeDammit


def text(content: bytes) -> str:
    return UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def lines(stream: io.BufferedReader, longest: int) -> Iterator[str]:
    """Each as soon as it is whole, and cut off at `longest`."""
    marked = EncodingDetector.strip_byte_order_mark(stream.peek())[1]
    # Latin-1 only carries the bytes to where the line ends.
    reader = io.TextIOWrapper(stream, marked or "latin-1", "replace")
    while line := reader.readline(longest):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = reader.readline(longest)
        yield (line.lstrip("\ufeff") if marked else text(line.encode("latin-1"))).rstrip("\n")
