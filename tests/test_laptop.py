"""What a laptop brings: its keyboard, its encodings, its files and its sleep."""

import io
import os
import queue
import threading

import numpy as np
import pytest
import soundfile
import wakepy
from prompt_toolkit.input import create_pipe_input

from host import decoding, log, quiet
from host.channels.sound import recordings
from host.channels.terminal.editor import Editor
from host.messages.audio import RATE
from host.runtime.awake import Awake
from tests import speech
from tests.conftest import partyhost

LEFT, UP, HOME, DELETE, F5 = "\x1b[D", "\x1b[A", "\x1b[H", "\x1b[3~", "\x1b[15~"


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        (f"sevn{LEFT}e{F5}\r", ["seven"]),
        (f"xZoë{HOME}{DELETE}\n", ["Zoë"]),
        ("ten\x15king of clubz\x7fs\rten of\x17\r", ["king of clubs", "ten "]),
        (f"secret\x15secret\r{UP}\x19\x1f\r", ["secret", ""]),
    ],
)
def test_editing_keys_edit_and_bring_back_no_earlier_line(keys, lines):
    got = queue.Queue()
    with create_pipe_input() as pipe, Editor(got.put, lambda *_: None, got.put, pipe).running():
        pipe.send_text(keys + "\x04\x03")
        assert [got.get(timeout=20) for _ in range(len(lines) + 2)] == [*lines, False, True]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_long_stream_in_any_usual_encoding(encoding, ending):
    lines = ["7", "Zoë’s out", "É", ""] * 2000 + ["no ending"]
    content = (("\ufeff" if encoding == "utf-16-be" else "") + ending.join(lines)).encode(encoding)
    assert list(decoding.lines(io.BufferedReader(io.BytesIO(content)), 99)) == lines
    assert decoding.text(content) == ending.join(lines)


def test_one_odd_line_does_not_spoil_the_next():
    content = b"Zo\xeb\n\x81\xff\x00\n" + b"x" * 500 + "\n李明\n".encode()
    first, _, long, last = decoding.lines(io.BufferedReader(io.BytesIO(content)), 99)
    assert (first, long, last) == ("Zoë", "x" * 99, "李明")


def test_an_mp3_is_read_whole_and_in_silence(tmp_path, capfd):
    soundfile.write(file := tmp_path / "a.mp3", speech.recording(speech.recorded("seven of clubs")), RATE)
    streamed, whole = np.concatenate(list(recordings.open_file(file))), soundfile.read(file, dtype="float32")[0]
    assert len(whole) - len(streamed) < RATE // 50
    assert np.abs(streamed[: len(whole)] - whole[: len(streamed)]).max() < 1e-3
    assert capfd.readouterr().err == ""


def test_the_wake_lock_is_taken_once_and_given_back(monkeypatch):
    steps, taken = [], threading.Event()

    class Lock:
        active = True

        def __enter__(self):
            steps.append("taken")
            taken.set()
            return self

        def __exit__(self, *_):
            steps.append("given back")

    monkeypatch.setattr(wakepy.keep, "presenting", lambda on_fail: Lock())
    (awake := Awake()).hold(True)
    awake.hold(True)
    assert taken.wait(10) and steps == ["taken"]
    awake.close()
    assert steps == ["taken", "given back"]


def test_the_log_has_what_libraries_print_and_stays_small(home):
    with log.kept("test"):
        for number in range(200):
            with quiet.native_stderr_to_log():
                os.write(2, b"complaint %d " % number * 400)
    assert "complaint 199" in log.path().read_text()
    assert log.LARGEST < sum(file.stat().st_size for file in home.iterdir()) <= 2 * log.LARGEST


def test_check_says_where_the_log_is(vosk):
    assert str(log.path()) in partyhost("check").stdout and "check, on " in log.path().read_text()
