"""Recordings are decoded to their end, and lead nowhere else."""

import io
import os
import threading

import av
import numpy as np
import pytest
import soundfile

from host.channels.sound import recordings
from host.messages.audio import RATE
from host.messages.faults import Problem


def tone(hertz, rate, channels=1):
    return np.tile(0.5 * np.sin(2 * np.pi * hertz * np.arange(2 * rate) / rate)[:, None], channels)


def encoded(kind, hertz, rate=44_100, channels=1, subtype=None):
    soundfile.write(data := io.BytesIO(), tone(hertz, rate, channels), rate, subtype, format=kind)
    return data.getvalue()


def by_ffmpeg(kind, codec, sound, title="A", **options):
    with av.open(data := io.BytesIO(), "w", kind, options=options) as container:
        container.metadata["title"] = title
        stream = container.add_stream(codec, 44_100, {"flags": "+qscale", "global_quality": "236"}, layout="mono")
        frame = av.AudioFrame.from_ndarray(sound.T.astype(np.float32), "fltp", "mono")
        frame.rate = 44_100
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return data.getvalue()


@pytest.fixture(params=["file", "pipe"])
def read(request, tmp_path):
    def reader(content):
        path = tmp_path / "wrong.wav"
        if request.param == "pipe":
            os.mkfifo(path)
            threading.Thread(target=path.write_bytes, args=(content,), daemon=True).start()
        else:
            path.write_bytes(content)
        return np.concatenate(list(recordings.open_file(path)))

    return reader


def pitches(sound):
    """Of the middle of every two seconds."""
    assert abs(len(sound) / RATE - 2 * round(len(sound) / RATE / 2)) < 0.25
    starts = range(RATE // 2, len(sound) - RATE, 2 * RATE)
    return [int(np.abs(np.fft.rfft(sound[start : start + RATE])).argmax()) for start in starts]


def test_a_variable_rate_mp3_with_no_xing_header(read):
    sound = np.concatenate([tone(300, 44_100), tone(500, 44_100), tone(700, 44_100)])
    sound[:9000] = np.random.default_rng(0).uniform(-0.9, 0.9, (9000, 1))  # The first frames are the largest.
    content = by_ffmpeg("mp3", "libmp3lame", sound, write_xing="0")
    assert b"Xing" not in content and soundfile.info(io.BytesIO(content)).duration < 4
    assert pitches(read(content)) == [300, 500, 700]


@pytest.mark.parametrize(("rate", "channels"), [(48_000, 1), (48_000, 2), (16_000, 1), (24_000, 2)])
@pytest.mark.parametrize(("kind", "subtype"), [("MP3", None), ("WAV", None), ("OGG", "VORBIS"), ("OGG", "OPUS")])
def test_joined_files(read, capfd, kind, subtype, rate, channels):
    parts = [(300, 48_000, 1), (500, rate, channels), (700, 48_000, 1)]
    assert pitches(read(b"".join(encoded(kind, *part, subtype) for part in parts))) == [300, 500, 700]
    assert capfd.readouterr().err == ""


def test_tags_between_joined_files_are_passed_over(read):
    parts = [by_ffmpeg("mp3", "libmp3lame", tone(hertz, 44_100), write_id3v1="1") for hertz in (300, 500)]
    assert pitches(read(b"".join(parts))) == [300, 500]


def test_an_ogg_chain_may_change_codec_and_hold_a_tag(read):
    content = encoded("OGG", 300) + b"TAG".ljust(128) + encoded("OGG", 500, 48_000, 2, "OPUS")
    assert pitches(read(content)) == [300, 500]


@pytest.mark.parametrize(
    ("kind", "subtype", "channels"),
    [("WAV", "PCM_U8", 1), ("WAV", "DOUBLE", 3), ("WAV", "ULAW", 1), ("WAV", "PCM_16", 12), ("WAVEX", "PCM_24", 8),
     ("RF64", None, 2), ("W64", None, 2), ("AIFF", "FLOAT", 2), ("FLAC", None, 2), ("AU", None, 1)],
)  # fmt: skip
def test_every_kind_of_sample_keeps_its_level(read, kind, subtype, channels):
    sound = read(encoded(kind, 300, 22_050, channels, subtype))
    assert pitches(sound) == [300] and np.abs(sound[99:-99]).max() == pytest.approx(0.5, abs=0.03)


def test_a_phones_recording_with_a_title_in_any_encoding(tmp_path):
    content = by_ffmpeg("ipod", "aac", tone(300, 44_100), title="Zoe's")
    (file := tmp_path / "memo.m4a").write_bytes(content.replace(b"Zoe's", b"Zo\xeb's"))
    assert pitches(np.concatenate(list(recordings.open_file(file)))) == [300]


def test_a_wav_that_was_cut_off_gives_what_it_has(read):
    assert len(read(encoded("WAV", 300, RATE)[: -RATE * 2 - 1])) == pytest.approx(RATE, abs=RATE // 10)


def test_damage_is_named(read):
    with pytest.raises(Problem, match="damaged part of the way through"):
        read(encoded("FLAC", 300)[:-5000])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ffconcat", "ffconcat version 1.0\nfile other.mp3\n"),
        ("a.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nother.mp3\n#EXT-X-ENDLIST\n"),
        ("memo.m4a", "\0\0\0\x1cftypM4A " + "\0" * 999),
    ],
    ids=["concat", "playlist", "hollow"],
)
def test_what_holds_no_sound_of_its_own_is_refused(tmp_path, monkeypatch, name, text):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.mp3").write_bytes(encoded("MP3", 300))
    (tmp_path / name).write_text(text)
    with pytest.raises(Problem, match="isn't a recording"):
        recordings.open_file(tmp_path / name)
