"""WAV files that were joined end to end, as the files that they were. FFmpeg stops at the end of the first."""

import io
import re
import sys
from collections.abc import Iterator
from itertools import groupby

from host.channels.sound.joined_bytes import JoinedBytes

MARK = b"RIFF"
HEADER, BLOCK = 12, 65_536
_OPENING = re.compile(rb"RIFF(....)WAVE", re.DOTALL)  # With the length of all that follows the length.


def _pieces(file: io.BufferedIOBase) -> Iterator[tuple[int, bytes]]:
    """Each with the number of its file."""
    number = 0
    while header := file.read(HEADER):
        if header[1:].startswith(MARK):  # A file of odd length may be padded.
            header = header[1:] + file.read(1)
        opening = _OPENING.match(header)
        number += bool(opening)
        # A recorder that was cut off leaves too short a length, and then the rest is all one file.
        left = int.from_bytes(opening[1], "little") - len(b"WAVE") if opening else sys.maxsize
        yield number, header
        while left > 0 and (piece := file.read1(min(left, BLOCK))):
            left -= len(piece)
            yield number, piece


def parts(file: io.BufferedIOBase) -> Iterator[io.BufferedIOBase]:
    for _, pieces in groupby(_pieces(file), lambda numbered: numbered[0]):
        yield JoinedBytes(piece for _, piece in pieces)
