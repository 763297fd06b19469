"""One voice, behind a time limit."""

import contextlib
import json
import logging
import re
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO, Any

import numpy as np
import soxr
from numpy.typing import NDArray

from host.messages.faults import Problem
from host.voice import causes, names

Samples = NDArray[np.float32]

LOAD_SECONDS, LINE_SECONDS = 30.0, 6.0
PEAK = 0.95
GAP, LONGEST_PAUSE = 0.09, 0.06  # Seconds after each sentence, and within one.


def speakable(text: str) -> str:
    """Piper reads [[...]] as phonemes, and the system voices read <...> as markup."""
    return names.read_out(" ".join(re.sub(r'[\[\]<>{}\\/*_`|"^~]', " ", text).split()))


def _brisk(sound: Samples, frame: int, most: int) -> Samples:
    """With no pause longer than so many frames. A voice that reads books lingers on every comma."""
    frames = np.pad(sound, (0, -len(sound) % frame)).reshape(-1, frame)
    sounding = np.abs(frames).max(axis=1) > PEAK / 40
    return np.asarray(frames[np.convolve(sounding, np.ones(most + 1))[most // 2 :][: len(frames)] > 0].ravel())


def _log_output(name: str, output: IO[bytes]) -> None:
    with output:
        for line in output:
            logging.getLogger(__name__).info("%s: %s", name, line.decode(errors="replace").rstrip())


class Engine:
    def __init__(self, name: str, folder: Path | None = None) -> None:
        self.name = name
        self.identity = folder.name if folder else name
        self._command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py")), name, str(folder)]
        self._child: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if self._child is None:
            # In a session of its own, so that Ctrl-C reaches only the host, which then says goodbye.
            apart: Any = {"creationflags": 0x200} if sys.platform == "win32" else {"start_new_session": True}
            pipe = subprocess.PIPE
            try:
                self._child = child = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=pipe, **apart)
            except OSError as error:
                raise Problem(f"it can't be started: {error.strerror}") from error
            threading.Thread(target=_log_output, args=(self.name, child.stderr), daemon=True).start()
            self._exchange(b"", LOAD_SECONDS)

    def render(self, text: str, speed: float, rate: int) -> Samples:
        """At `rate`, at one loudness, with no silence in front."""
        if not any(map(str.isalnum, text)):
            return np.zeros(0, np.float32)
        self.start()
        request = json.dumps({"text": speakable(text), "speed": speed}).encode() + b"\n"
        header, sound = self._exchange(request, LINE_SECONDS + len(text) / 25)
        peak = float(np.abs(sound).max(initial=0))
        if not peak > 0:
            # Neither voice can say every script, so a name in another is no sign of a fault.
            if not re.search("[A-Za-z0-9]", text):
                return np.zeros(0, np.float32)
            self.stop()
            raise Problem("it gave no sound")
        loud = np.flatnonzero(np.abs(sound) > peak / 60)
        margin = header["rate"] // 100
        sound = sound[max(loud[0] - margin, 0) : loud[-1] + 3 * margin] * (PEAK / peak)
        sound = soxr.resample(_brisk(sound, margin, round(100 * LONGEST_PAUSE / speed)), header["rate"], rate)
        return np.pad(np.clip(sound, -1, 1), (0, round(GAP * rate / speed))).astype(np.float32)

    def _exchange(self, request: bytes, seconds: float) -> tuple[dict[str, Any], Samples]:
        child = self._child
        if not (child and child.stdin and child.stdout):
            raise Problem("it has been stopped")
        limit = threading.Timer(seconds, child.kill)
        limit.daemon = True
        limit.start()
        try:
            child.stdin.write(request)
            child.stdin.flush()
            header = json.loads(child.stdout.readline())
            if "error" in header:
                raise Problem(causes.of_error(header["error"]))
            return header, np.frombuffer(child.stdout.read(header["bytes"]), "<f4")
        except (OSError, ValueError, Problem) as error:
            if isinstance(error, Problem):
                cause = str(error)
            elif limit.finished.is_set():
                cause = "it hung"
            else:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    child.wait(1.0)
                cause = causes.of_exit(child.returncode)
            self.stop()
            raise Problem(cause) from error
        finally:
            limit.cancel()

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            child.wait()
            for pipe in filter(None, (child.stdin, child.stdout)):
                with contextlib.suppress(OSError):
                    pipe.close()
