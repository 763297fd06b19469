"""A private PulseAudio server: a room whose monitor is the microphone, and a speaker that can be recorded."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import Self

import numpy as np

from host.hearing.front_end.ring_buffer import Samples
from host.messages.audio import RATE

_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]


def _sink(name: str) -> str:
    # Left to rewind, an idle null sink takes up to two seconds to notice a new stream.
    return f"module-null-sink sink_name={name} rate=48000 norewinds=1 sink_properties=device.description={name}"


class SoundServer:
    def __init__(self) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="pulse-"))
        self.address = f"unix:{self._folder}/socket"
        self._environment = os.environ | {"PULSE_SERVER": self.address, "HOME": str(self._folder)}
        self._environment |= {"XDG_RUNTIME_DIR": str(self._folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self._children: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _spawn(
        self, *command: str, stdin: int | None = None, stdout: int = subprocess.DEVNULL
    ) -> subprocess.Popen[bytes]:
        child = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL, env=self._environment)
        self._children.append(child)
        return child

    def start(self) -> None:
        modules = [f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1"]
        modules += [_sink("room"), _sink("speaker")]
        flags = ("-n", "--exit-idle-time=-1", "--disable-shm=yes", "--use-pid-file=no")
        self._spawn("pulseaudio", *flags, *(word for module in modules for word in ("-L", module)))
        for _ in range(200):
            if self.control("set-default-sink", "speaker") and self.control("set-default-source", "room.monitor"):
                return
            time.sleep(0.05)
        raise TimeoutError("PulseAudio didn't start")

    def stop(self) -> None:
        while self._children:
            with self._children.pop() as child:
                child.kill()

    def control(self, *words: str) -> bool:
        return not subprocess.run(["pactl", *words], env=self._environment, capture_output=True, check=False).returncode

    def _ask(self, *words: str) -> str:
        return subprocess.check_output(["pactl", *words], env=self._environment, text=True)

    def plug_in(self, name: str) -> str:
        """A speaker whose monitor is a microphone. Gives the module to unload."""
        return self._ask("load-module", *_sink(name).split()).strip()

    def in_use(self, streams: str) -> list[str]:
        """The devices that have any "sink-inputs", or any "source-outputs"."""
        devices, users = (
            [line.split("\t") for line in self._ask("list", "short", what).splitlines()]
            for what in (streams.split("-")[0] + "s", streams)
        )
        return [device[1].removesuffix(".monitor") for device in devices if any(device[0] == user[1] for user in users)]

    def add_echo(self, late_ms: int = 60, drifting: bool = False) -> None:
        """In place of any earlier echo. A `drifting` loopback keeps changing its rate, as it does by default."""
        self.control("unload-module", "module-loopback")
        steady = [] if drifting else ["adjust_time=0"]
        settings = ["source=speaker.monitor", "sink=room", f"latency_msec={late_ms}", *steady]
        assert self.control("load-module", "module-loopback", *settings)

    def play(self, sound: Samples) -> None:
        """Into the room, returning when it has been played."""
        # With a short buffer, a busy machine leaves holes in the words.
        command = ["paplay", "-d", "room", "--latency-msec=4000", "--process-time-msec=10", *_RAW]
        subprocess.run(command, input=sound.astype("<f4").tobytes(), env=self._environment, check=True)

    def hum(self, noise: Samples) -> None:
        """Keep this going round in the room."""
        (file := self._folder / "noise.raw").write_bytes(np.resize(noise, 600 * RATE).astype("<f4").tobytes())
        self._spawn("paplay", "-d", "room", "--latency-msec=300", *_RAW, str(file))

    def record(self, sink: str) -> "Recording":
        return Recording(
            self._spawn("parec", "-d", f"{sink}.monitor", "--latency-msec=10", *_RAW, stdout=subprocess.PIPE)
        )


class Recording:
    """What a sink plays, in 10 ms frames, each with the time at which it arrived."""

    def __init__(self, child: subprocess.Popen[bytes]) -> None:
        self.frames: list[tuple[float, Samples]] = []
        threading.Thread(target=self._read, args=(child,), daemon=True).start()

    def _read(self, child: subprocess.Popen[bytes]) -> None:
        try:
            while child.stdout and len(data := child.stdout.read(4 * RATE // 100)) == 4 * RATE // 100:
                self.frames.append((time.monotonic(), np.frombuffer(data, "<f4")))
        except ValueError:  # The pipe was closed under us.
            pass

    def since(self, start: float) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *(frame for at, frame in self.frames if at >= start)])

    def loud(self, start: float, level: float = 0.01) -> list[float]:
        return [at for at, frame in list(self.frames) if at >= start and np.abs(frame).max() > level]

    def wait_for_quiet(self, seconds: float = 0.7, longest: float = 30.0) -> None:
        end = time.monotonic() + longest
        time.sleep(seconds)
        while self.loud(time.monotonic() - seconds) and time.monotonic() < end:
            time.sleep(0.05)
