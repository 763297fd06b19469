"""Recordings and SpeechRecognition audio sources, streamed as frames."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from host.channels.sound import ogg, wav
from host.channels.sound.frames import Framer, Samples
from host.messages.faults import Problem
from host.storage import record

if TYPE_CHECKING:
    from av import AudioFrame

LOWEST_RATE, HIGHEST_RATE = 4_000, 768_000
# Only formats that hold their own sound, and no protocol at all: a playlist must not lead to another file or a URL.
SELF_CONTAINED = {
    "format_whitelist": "wav,w64,aiff,flac,mp3,ogg,mov,aac,matroska,caf,au,amr,asf,avi,nistsphere,voc,ircam",
    "protocol_whitelist": "none",
}


def open_path(path: Path) -> Iterator[Samples]:
    """A recording, or all the runs in a folder that `--record` filled."""
    return chain.from_iterable(map(_blocks, record.sounds(path))) if path.is_dir() else open_file(path)


def open_file(path: Path) -> Iterator[Samples]:
    """Raises at once if the file is no recording, and not when the first frames are wanted."""
    blocks = _blocks(path)
    if (first := next(blocks, None)) is None:
        raise Problem(f"{path} holds no sound")
    return chain([first], blocks)


def _blocks(path: Path) -> Iterator[Samples]:
    try:
        import av
    except ImportError as error:
        raise Problem(f"{path} can't be read without PyAV: install Partyhost again with --python 3.13") from error

    begun = False
    try:
        with path.open("rb") as file:
            if not file.peek(1):
                raise Problem(f"{path} is empty")
            parts = ogg.links(file) if file.peek(1).startswith(ogg.MARK) else [file]
            parts = wav.parts(file) if file.peek(1).startswith(wav.MARK) else parts
            frames = chain.from_iterable(map(_decoded, parts))
            for (rate, *_), alike in groupby(frames, lambda frame: (frame.rate, frame.layout.name, frame.format.name)):
                if not LOWEST_RATE <= rate <= HIGHEST_RATE:
                    raise Problem(f"{path} has a sample rate of {rate} Hz, which can't hold speech")
                begun = True
                yield from _resampled(alike, rate)
    except av.FFmpegError as error:
        if begun:
            raise Problem(f"{path} is damaged part of the way through") from error
        raise Problem(f"{path} isn't a recording that I can read (WAV, FLAC, AIFF, MP3, Ogg or M4A)") from error
    except OSError as error:
        raise Problem(f"{path} can't be read: {error.strerror}") from error


class _Nameless:
    """A file that must be told by its content, so that a wrong extension doesn't matter."""

    def __init__(self, file: io.BufferedIOBase) -> None:
        self._file, self.seekable, self.tell = file, file.seekable, file.tell
        self.failure: BaseException | None = None

    def read(self, size: int) -> bytes:
        try:
            return b"" if self.failure else self._file.read1(size)
        except (OSError, KeyboardInterrupt) as failure:  # PyAV would print Ctrl-C and go on.
            self.failure = failure
            return b""

    def seek(self, offset: int, whence: int) -> int:
        try:
            return self._file.seek(offset, whence)
        except OSError:  # A header may point anywhere.
            return -1


def _decoded(file: io.BufferedIOBase) -> Iterator["AudioFrame"]:
    import av

    source: Any = _Nameless(file)
    try:
        with av.open(source, "r", container_options=SELF_CONTAINED, metadata_errors="ignore") as container:
            for stream in container.streams.audio[:1]:
                if stream.codec_context is None:
                    raise av.InvalidDataError(0, "unknown codec")
                for packet in container.demux(stream):
                    try:
                        yield from stream.decode(packet)
                    except av.InvalidDataError:
                        # The tags between joined MP3s are no sound, nor is the half sample where a WAV was cut off.
                        if not stream.codec_context.name.startswith(("mp3", "pcm")):
                            raise
    finally:
        if source.failure:
            raise source.failure


def _resampled(frames: Iterable["AudioFrame"], rate: int) -> Iterator[Samples]:
    import av

    to_floats, framer = av.AudioResampler("flt", frame_size=rate // 10), Framer(rate)
    for frame in chain(frames, [None]):
        if frame:
            frame.pts = None  # Each joined part starts its clock again.
        for block in to_floats.resample(frame):
            framer.add(np.asarray(block.to_ndarray(), np.float32).reshape(block.samples, -1))
            yield framer.take()
    framer.add(np.zeros(0, np.float32), last=True)
    yield framer.take()


def file_of(source: Any) -> Path | None:
    """The file behind a SpeechRecognition `AudioFile`, which was given a name or an open file."""
    given = getattr(source, "filename_or_fileobject", None)
    name = getattr(given, "name", given)
    return Path(name) if isinstance(name, str) else None


def open_source(source: Any) -> Iterator[Samples]:
    """Any SpeechRecognition `AudioSource`, entered here unless the caller already has."""
    from speech_recognition import AudioData

    if getattr(source, "stream", None) is None:
        with source:
            yield from _read_source(source, AudioData)
    else:
        yield from _read_source(source, AudioData)


def _read_source(source: Any, audio_data: Any) -> Iterator[Samples]:
    framer = Framer(source.SAMPLE_RATE)
    while chunk := source.stream.read(source.CHUNK):
        raw = audio_data(chunk, source.SAMPLE_RATE, source.SAMPLE_WIDTH).get_raw_data(convert_width=2)
        framer.add((np.frombuffer(raw, "<i2") / 32768).astype(np.float32))
        yield framer.take()
    framer.add(np.zeros(0, np.float32), last=True)
    yield framer.take()
