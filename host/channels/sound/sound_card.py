"""Finding sound devices, and keeping one open while it comes and goes."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import miniaudio

from host.messages.faults import Fault, Problem
from host.quiet import native_stderr_to_log
from host.restarter import Restarter

Kind = Literal["microphone", "speaker"]

BUFFER_MS = 20
SAMPLES = miniaudio.SampleFormat.FLOAT32
THREAD_TURN = (
    0.001  # Seconds. Callbacks and hearing wait for the interpreter many times over, by default for 5 ms each.
)
STALLED, RETRY, LOOK_FOR_CHOSEN = 1.5, 1.0, 2.0  # Seconds.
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


class _Names(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, *_: object) -> dict[str, Any]:
        """We need no details, and the listing fails as a whole if one device won't give them."""
        return {}


def _listed(kind: Kind) -> list[Found] | None:
    """None if the system won't say."""
    try:
        with native_stderr_to_log():
            devices = _Names(_BACKENDS)
            listed = devices.get_captures() if kind == "microphone" else devices.get_playbacks()
    except (miniaudio.MiniaudioError, UnicodeDecodeError):
        return None
    # ALSA lists its null plugin even on a machine with no card.
    return [Found(each["name"], each["id"]) for each in listed if not each["name"].startswith("Discard all samples")]


def available(kind: Kind) -> list[Found]:
    return _listed(kind) or []


def find(kind: Kind, part: str) -> Found:
    devices, wanted = available(kind), " ".join(part.casefold().split())
    fitting = sorted((each for each in devices if wanted in each.name.casefold()), key=lambda each: len(each.name))
    if not fitting:
        names = ", ".join(each.name for each in devices) or "none"
        raise Problem(f'no {kind} has "{part}" in its name (found: {names})')
    return fitting[0]


def new_device(kind: Any, *arguments: Any, **settings: Any) -> Any:
    """One that fails to open keeps its connection to the sound server until the cycle collector happens to run."""
    device = kind.__new__(kind)
    try:
        device.__init__(*arguments, **settings)
    except miniaudio.MiniaudioError:
        _close(device)
        raise
    return device


def _close(device: Any) -> None:
    if device:  # Closing a device whose server has gone can hang.
        closing = threading.Thread(target=device.close, daemon=True)
        closing.start()
        closing.join(1.0)


class SoundDevice:
    """A device that is opened again whenever its callbacks stop. `on_change` gets whether it works."""

    kind: Kind

    def __init__(self, name: str, on_change: Callable[[bool], None]) -> None:
        self._name = name
        self._device: Any = None
        self._closed = threading.Event()
        self.last_callback = 0.0
        self._restarter = Restarter(self.kind, self._try, on_change, RETRY, working=False)
        self.standing_in = False  # The default is in use in place of the chosen one.
        self.on_switch: Callable[[Fault], None] = lambda _: None

    @property
    def working(self) -> bool:
        return self._restarter.working

    def _callback(self, device: Any) -> Any:
        """A generator for miniaudio to drive."""
        raise NotImplementedError

    def _create(self, **settings: Any) -> Any:
        raise NotImplementedError

    def open(self) -> bool:
        """Whether it works now. Either way it is watched from here on."""
        sys.setswitchinterval(THREAD_TURN)
        self._restarter.working = self._try()
        if self.standing_in:
            self._report_switch()
        threading.Thread(target=self._watch, name=self.kind, daemon=True).start()
        return self.working

    def _chosen(self) -> Found | None:
        with contextlib.suppress(Problem):
            return find(self.kind, self._name) if self._name else None
        return None

    def _try(self) -> bool:
        """If the chosen one is unplugged or won't open, the default is better than nothing."""
        if _listed(self.kind) == []:
            return False
        chosen = self._chosen()
        return bool(chosen and self._start(chosen)) or self._start(None)

    def _start(self, chosen: Found | None) -> bool:
        """The device in use, if any, is let go only once the new one has opened."""
        device = None
        try:
            with native_stderr_to_log():
                device = self._create(device_id=chosen and chosen.id, backends=_BACKENDS, app_name="Partyhost")
                self._release()
                next(callback := self._callback(device))
                device.start(callback)
        except miniaudio.MiniaudioError:
            _close(device)
            return False
        self._device, self.last_callback = device, time.monotonic()
        self.standing_in = bool(self._name) and not chosen
        if self._closed.is_set():
            self._release()
        return True

    def _watch(self) -> None:
        stalled, looked = 0, time.monotonic()
        while not self._closed.wait(RETRY / 2):
            stood_in = self.standing_in
            # Two looks, since after a sleep the first may come before the callbacks have woken.
            stalled = stalled + 1 if time.monotonic() - self.last_callback > STALLED else 0
            if not self.working:
                self._restarter.poll()
            elif stalled > 1:
                self._release()
                if not self._try():  # If another device takes over at once, nothing was lost.
                    self._restarter.failed("its sound stopped")
            elif stood_in and time.monotonic() > looked + LOOK_FOR_CHOSEN:
                looked = time.monotonic()
                if chosen := self._chosen():
                    self._start(chosen)
            if self.standing_in != stood_in and not self._closed.is_set():
                self._report_switch()

    def _report_switch(self) -> None:
        if self.standing_in:
            self.on_switch(Fault(f"fault.{self.kind}-default", f"{self._name} isn't there or won't open."))
        else:
            self.on_switch(Fault(f"fault.{self.kind}-chosen", f"Using {self._name}."))

    def _release(self) -> None:
        device, self._device = self._device, None
        _close(device)

    def close(self) -> None:
        self._closed.set()
        self._release()
