"""A chained Ogg file as the files that it was joined from. FFmpeg stops at a link whose rate or channels differ."""

import io
from collections.abc import Iterator
from itertools import groupby

from host.channels.sound.joined_bytes import JoinedBytes

MARK = b"OggS"
HEADER, FLAGS, FIRST_PAGE = 27, 5, 0x02  # RFC 3533, section 6. The header's last byte counts the segments.


def _pages(file: io.BufferedIOBase) -> Iterator[tuple[int, bytes]]:
    """Each with the number of its link. A link opens with one first page for each of its streams."""
    link, opening = 0, False
    while len(header := file.read(HEADER)) == HEADER:
        while not header.startswith(MARK):  # A tag, or damage.
            if not (following := file.read(1)):
                return
            header = header[1:] + following
        first = bool(header[FLAGS] & FIRST_PAGE)
        link, opening = link + (first and not opening), first
        sizes = file.read(header[-1])
        yield link, header + sizes + file.read(sum(sizes))


def links(file: io.BufferedIOBase) -> Iterator[io.BufferedIOBase]:
    for _, pages in groupby(_pages(file), lambda numbered: numbered[0]):
        yield JoinedBytes(page for _, page in pages)
