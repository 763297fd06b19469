"""What `--record` keeps: for each run, the sound as a WAV and a log beside it. See docs/contributors/recording.md."""

import json
import queue
import threading
import time
import wave
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from host.messages.audio import RATE
from host.messages.faults import Problem
from host.storage import paths

FORMAT, VERSION = "partyhost-record", 1
LARGEST_LOG = 100_000_000
MOST_WAITING = 6000  # Frames: a minute's worth, for a disk that stalls.

Json = dict[str, Any]


class Writer:
    """Any thread may add to it, and none waits for the disk. What has been written is whole even after a kill."""

    def __init__(self, folder: Path, seed: str, failed: Callable[[str], object]) -> None:
        stamp = time.strftime("%Y-%m-%d-%H%M%S")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            names = (folder / f"{stamp}-{number:02}.wav" for number in count(1))
            self.path = next(path for path in names if not (path.exists() or path.with_suffix(".jsonl").exists()))
            self._files = self.path.open("xb"), self.path.with_suffix(".jsonl").open("xb")
        except OSError as error:
            cause = "it is a file, and not a folder" if folder.is_file() else error.strerror
            raise Problem(f"can't record to {folder}: {cause}") from error
        self._failed, self._stopped = failed, False
        self._waiting: queue.SimpleQueue[bytes | Json | None] = queue.SimpleQueue()
        self.add({"format": FORMAT, "version": VERSION, "seed": seed})
        self._thread = threading.Thread(target=self._run, name="recording", daemon=True)
        self._thread.start()

    def add(self, item: bytes | Json) -> None:
        """16-bit samples, or a line of the log."""
        if self._waiting.qsize() >= MOST_WAITING:
            self._stop("the disk is too slow")
        elif not self._stopped:
            self._waiting.put(item)

    def _stop(self, cause: str) -> None:
        if not self._stopped:
            self._stopped = True
            self._failed(f"{self.path} can't be written: {cause}.")

    def _run(self) -> None:
        try:
            with self._files[0] as file, self._files[1] as log, wave.open(file, "wb") as sound:
                sound.setparams((1, 2, RATE, 0, "NONE", ""))
                while (item := self._waiting.get()) is not None:
                    if isinstance(item, bytes):
                        sound.writeframes(item)
                    else:
                        log.write(json.dumps(item).encode() + b"\n")
                        log.flush()
        except OSError as error:
            self._stop(str(error.strerror))

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join()


def sounds(folder: Path) -> list[Path]:
    """A folder's runs, oldest first."""
    if not (found := sorted(path for path in folder.glob("*.wav") if path.with_suffix(".jsonl").is_file())):
        raise Problem(f"{folder} is a folder with nothing from --record in it")
    return found


def log_of(sound: Path) -> list[Json]:
    """The header first. A last line that was cut off is left out."""
    path = sound.with_suffix(".jsonl")
    try:
        lines = [dict(json.loads(line)) for line in paths.read_at_most(path, LARGEST_LOG).split(b"\n")[:-1]]
        if lines[0]["version"] > VERSION:
            raise Problem(f"{path} was saved by a newer Partyhost (format {lines[0]['version']})")
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Problem(f"{path} is damaged") from error
    return lines
