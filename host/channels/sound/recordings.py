"""Recordings and SpeechRecognition audio sources, streamed as frames."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from host.channels.sound.frames import Framer, Samples
from host.messages import Problem
from host.quiet import quietly

LOWEST_RATE, HIGHEST_RATE = 4_000, 768_000


def open_file(path: Path) -> Iterator[Samples]:
    """Raises at once if the file is no recording, and not when the first frames are wanted."""
    try:
        raw = path.open("rb")
        if path.is_file() and not path.stat().st_size:
            raise Problem(f"{path} is empty")
        with quietly():
            file = _Stream(_Nameless(raw) if raw.seekable() else os.dup(raw.fileno()))
    except OSError as error:
        raise Problem(f"{path} can't be read: {error.strerror}") from error
    except soundfile.LibsndfileError as error:
        raw.close()
        raise Problem(
            f"{path} isn't a recording that I can read (WAV, FLAC, AIFF, MP3 or Ogg). "
            f"Convert a phone's .m4a or a video first: {_conversion(path)}"
        ) from error
    if not file.frames:
        raise Problem(f"{path} holds no sound")
    if not LOWEST_RATE <= file.samplerate <= HIGHEST_RATE:
        raise Problem(f"{path} has a sample rate of {file.samplerate} Hz, which can't hold speech")
    return _stream(path, raw, file)


def _conversion(path: Path) -> str:
    wav = path.parent / f"{path.stem}-converted.wav"
    if sys.platform == "darwin":  # Every Mac has it.
        return f'afconvert -f WAVE -d LEI16 "{path}" "{wav}"'
    return f'ffmpeg -i "{path}" "{wav}"'


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """SoundFile would seek after each read, and an MP3 decoder that seeks loses the bits it was carrying over."""
        return False

    def block(self) -> Any:
        with quietly():
            return self.read(self.samplerate // 10, dtype="float32")


class _Nameless:
    """A file that must be told by its content, so that a wrong extension doesn't matter."""

    def __init__(self, raw: Any) -> None:
        self.read, self.readinto, self.seek, self.tell = raw.read, raw.readinto, raw.seek, raw.tell


def _stream(path: Path, raw: Any, file: Any) -> Iterator[Samples]:
    framer = Framer(file.samplerate)
    with raw, file:
        try:
            while len(block := file.block()):
                framer.add(block)
                yield framer.take()
        except soundfile.LibsndfileError as error:
            raise Problem(f"{path} is damaged part of the way through") from error
    framer.add(np.zeros(0, np.float32), last=True)
    yield framer.take()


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
