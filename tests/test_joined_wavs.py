"""WAV files joined with `cat` come apart where they were joined, and nowhere else."""

import io
import wave

import pytest

from host.channels.sound import wav


def recorded(sound, rate=16_000):
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 1, rate, 0, "NONE", ""))
        file.writeframes(sound)
    return data.getvalue()


def parts(content):
    return [b"".join(iter(part.read1, b"")) for part in wav.parts(io.BytesIO(content))]


@pytest.mark.parametrize("padding", [b"", b"\0"])
def test_joined_files_come_apart(padding):
    files = [recorded(b"a" * 100_001), recorded(b"b" * 11, 8_000), recorded(b"c" * 10)]
    assert parts(padding.join(files)) == files


def test_a_header_within_the_sound_starts_no_file():
    assert parts(content := recorded(recorded(b"a" * 10))) == [content]


@pytest.mark.parametrize("length", [0, 36, 2**32 - 1])
def test_a_wrong_length_loses_nothing(length):
    content = b"RIFF" + length.to_bytes(4, "little") + recorded(b"a" * 100_000)[8:]
    assert parts(content) == [content]
