"""Finding sound devices, and keeping one open while it comes and goes."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import miniaudio

from host.messages import Problem
from host.quiet import quietly

Kind = Literal["microphone", "speaker"]

BUFFER_MS = 20
STALLED, RETRY = 1.5, 1.0  # Seconds.
# Left to itself, miniaudio falls back on a null device, which would hide that there is no real one.
_BACKENDS = [
    getattr(miniaudio.Backend, name)
    for name in {"win32": ("WASAPI", "DSOUND", "WINMM"), "darwin": ("COREAUDIO",)}.get(
        sys.platform, ("PULSEAUDIO", "ALSA")
    )
]


class Found(NamedTuple):
    name: str
    id: Any


def available(kind: Kind) -> list[Found]:
    try:
        with quietly():
            devices = miniaudio.Devices(_BACKENDS)
            listed = devices.get_captures() if kind == "microphone" else devices.get_playbacks()
    except miniaudio.MiniaudioError:
        return []
    # ALSA lists its null plugin even on a machine with no card.
    return [Found(each["name"], each["id"]) for each in listed if not each["name"].startswith("Discard all samples")]


def find(kind: Kind, part: str) -> Found:
    devices, wanted = available(kind), " ".join(part.casefold().split())
    fitting = sorted((each for each in devices if wanted in each.name.casefold()), key=lambda each: len(each.name))
    if not fitting:
        names = ", ".join(each.name for each in devices) or "none"
        raise Problem(f'no {kind} has "{part}" in its name (found: {names})')
    return fitting[0]


class SoundDevice:
    """A device that is opened again whenever its callbacks stop. `on_change` gets whether it works."""

    kind: Kind

    def __init__(self, name: str, on_change: Callable[[bool], None]) -> None:
        self._name, self._on_change = name, on_change
        self._device: Any = None
        self._closed = threading.Event()
        self.last_callback = 0.0
        self.working = False

    def _callback(self, device: Any) -> Any:
        """A generator for miniaudio to drive."""
        raise NotImplementedError

    def _create(self, **settings: Any) -> Any:
        raise NotImplementedError

    def open(self) -> bool:
        """Whether it works now. Either way it is watched from here on."""
        self.working = self._try()
        threading.Thread(target=self._watch, name=self.kind, daemon=True).start()
        return self.working

    def _try(self) -> bool:
        if not available(self.kind):
            return False
        device_id = None
        with contextlib.suppress(Problem):  # If the chosen one is unplugged, the default is better than nothing.
            device_id = find(self.kind, self._name).id if self._name else None
        try:
            with quietly():
                device = self._create(
                    device_id=device_id, backends=_BACKENDS, buffersize_msec=BUFFER_MS, app_name="Partyhost"
                )
                next(callback := self._callback(device))
                device.start(callback)
        except miniaudio.MiniaudioError:
            return False
        self._device, self.last_callback = device, time.monotonic()
        return True

    def _watch(self) -> None:
        stalled = 0
        while not self._closed.wait(RETRY / 2 if self.working else RETRY):
            # Two looks, since after a sleep the first may come before the callbacks have woken.
            stalled = stalled + 1 if time.monotonic() - self.last_callback > STALLED else 0
            if self.working and stalled > 1:
                self._release()
                self.working = False
                self._on_change(False)
            elif not self.working and self._try():
                self.working = True
                self._on_change(True)

    def _release(self) -> None:
        device, self._device = self._device, None
        if device:  # Closing a device whose server has gone can hang.
            closing = threading.Thread(target=device.close, daemon=True)
            closing.start()
            closing.join(1.0)

    def close(self) -> None:
        self._closed.set()
        self._release()
