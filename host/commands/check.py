"""`partyhost check`: try each part as a game would use it, and say how to mend what fails."""

import contextlib
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from host import log
from host.channels.sound import sound_card
from host.channels.sound.frames import FRAME, Samples
from host.channels.sound.microphone import Microphone
from host.channels.sound.speaker import Speaker
from host.commands import hear, play
from host.hearing.front_end.echo import EchoRemover
from host.hearing.listener import Listener
from host.hearing.scorers import vosk_model
from host.messages.faults import Fault, Problem
from host.messages.hearing import Heard
from host.messages.speech import Manner, Sentence
from host.runtime import backends
from host.runtime.narrator import Narrator
from host.storage import paths

LISTEN_SECONDS, SPEAK_SECONDS = 10.0, 20.0
METER = 30
QUIET_DB, ENOUGH_REMOVED_DB = -50, 10
TEST_LINE = (
    "This is how I sound. If you can hear me across the table, the volume is right. Please stay quiet for a moment."
)

_PERMISSION = {
    "darwin": "allow your terminal under System Settings > Privacy & Security > Microphone",
    "win32": "allow desktop apps under Settings > Privacy > Microphone",
}.get(sys.platform, "check that the sound server (PipeWire or PulseAudio) is running")


@dataclass
class _Findings:
    faults: list[tuple[str, str, bool]] = field(default_factory=list)

    def good(self, text: str) -> None:
        print(f"  ok    {text}", flush=True)

    def bad(self, text: str, fix: str, fatal: bool = True) -> None:
        print(f"  {'FAIL' if fatal else 'warn'}  {text}", flush=True)
        self.faults.append((text, fix, fatal))

    def verdict(self) -> int:
        fatal = any(fault[2] for fault in self.faults)
        print("\nA voice game can't be played yet. Typing and tapping still work." if fatal else "\nReady to play.")
        for text, fix, _ in self.faults:
            print(f"- {text}\n  Fix: {fix}")
        print(f"The log is {log.path()}")
        return int(fatal)


def _decibels(sound: Samples) -> float:
    return float(20 * np.log10(np.abs(sound).max(initial=0) + 1e-9))


def _model(findings: _Findings) -> Listener | None:
    warnings: list[str] = []
    try:
        listener = hear.listener_for("rank", warn=warnings.append)
    except Problem:
        findings.bad("There is no recogniser.", " ".join(warnings))
        return None
    if listener.scorer.gives_alternatives:
        findings.good(f"The recogniser is {listener.scorer.name}.")
        if not vosk_model.is_adapted(backends.vosk_folder()):
            fix = "Unset PARTYHOST_VOSK_MODEL, and run `partyhost fetch`."
            findings.bad("This isn't the Vosk model that was adapted to party noise.", fix, fatal=False)
    else:
        findings.bad("Only PocketSphinx is there, which hears poorly.", warnings.pop(), fatal=False)
    for warning in warnings:
        findings.bad("Your own words have a mistake.", warning, fatal=False)
    return listener


def _listen(microphone: Microphone, seconds: float) -> Iterator[tuple[Samples, Samples]]:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        yield microphone.read()


def _hear_a_card(findings: _Findings, microphone: Microphone, listener: Listener) -> None:
    print('\nSay a card, such as "seven of hearts".', flush=True)
    peak, drawn, heard = -200.0, 0.0, None
    for sound, _ in _listen(microphone, LISTEN_SECONDS):
        peak = max(peak, level := _decibels(sound))
        if len(sound) and time.monotonic() > drawn + (0.05 if sys.stdout.isatty() else 1.0):
            drawn, bar = time.monotonic(), "#" * round(METER * min(max(level + 60, 0), 60) / 60)
            print(
                f"  level [{bar:{METER}}] {max(level, -99):3.0f} dB",
                end="\r" if sys.stdout.isatty() else "\n",
                flush=True,
            )
        if heard := next((each for each in listener.feed(sound) if isinstance(each, Heard)), None):
            break
    print()
    if heard:
        findings.good(f"I heard {heard.label}, at {peak:.0f} dB.")
    elif peak < -170:
        findings.bad("The microphone gives only silence.", f"Unmute it, {_PERMISSION}, or choose another with --mic.")
    elif peak < QUIET_DB:
        findings.bad(
            f"The microphone is very quiet ({peak:.0f} dB).", "Turn its level up, or choose another with --mic."
        )
    else:
        findings.bad("I heard sound, but no card.", "Run this again and speak towards the laptop, with the music down.")


def _speak(findings: _Findings, arguments: Namespace, speaker: Speaker, microphone: Microphone, manner: Manner) -> None:
    print(f'\nThe host says: "{TEST_LINE}"', flush=True)
    faults: list[Fault] = []
    narrator = Narrator(backends.engines(arguments.voice, faults.append, manner.voice), speaker, faults.append)
    with contextlib.closing(narrator):
        while microphone.behind:
            microphone.read()
        narrator.say([Sentence(TEST_LINE, True, TEST_LINE)], manner)
        echo, levels = EchoRemover(), list[tuple[float, float]]()
        for sound, played in _listen(microphone, SPEAK_SECONDS):
            for frame, (_, left) in zip(sound.reshape(-1, FRAME), echo.feed(sound, played), strict=True):
                if left is not None and echo.lag is not None:
                    levels.append((float(np.mean(frame**2)), float(np.mean(left**2))))
            if not speaker.busy:
                break
    causes = " ".join(fault.cause for fault in faults)
    if any(fault.line in ("fault.no-voice", "fault.voice-lost") for fault in faults):
        findings.bad("No voice works.", f"{causes} Run `partyhost fetch`, or on Linux install espeak-ng.")
    elif faults:
        findings.bad("Only the system voice works.", causes, fatal=False)
    else:
        findings.good("The voice works, and the line went to the speaker.")
    if microphone.working:
        _judge_echo(findings, echo, levels)


def _judge_echo(findings: _Findings, echo: EchoRemover, levels: list[tuple[float, float]]) -> None:
    if echo.lag is None or not levels:
        findings.good("The microphone picks up no echo of the host.")
        return
    heard, left = np.mean(levels, axis=0)
    removed = 10 * np.log10((heard + 1e-12) / (left + 1e-12))
    text = f"The echo comes {1000 * echo.lag:.0f} ms late, and {removed:.0f} dB of it is cancelled."
    if removed >= ENOUGH_REMOVED_DB:
        findings.good(text)
    else:
        findings.bad(text, "To be heard over the host, move the speaker away from the microphone.", fatal=False)


def _disk(findings: _Findings) -> None:
    try:
        paths.write_atomically(probe := paths.home() / ".check", b"ok")
        probe.unlink()
        findings.good(f"Games are saved in {paths.home()}")
    except OSError as error:
        fix = "Free some space, or set PARTYHOST_HOME to a folder that can be written."
        findings.bad(f"Games can't be saved in {paths.home()}: {error.strerror}.", fix, fatal=False)


def run(arguments: Namespace) -> int:
    findings, notes = _Findings(), list[Fault]()
    play.choose_devices(arguments, settings := play.load_settings(notes))
    speaker = Speaker(settings.speaker, lambda _: None)
    microphone = Microphone(settings.microphone, lambda _: None, speaker.played)
    for device, chosen in (microphone, settings.microphone), (speaker, settings.speaker):
        print(f"{device.kind.title()}s:")
        for found in sound_card.available(device.kind):
            print(f"  {'*' if found.name == chosen else '-'} {found.name}")
    print()
    for note in notes:
        findings.bad("The settings can't be read.", note.cause, fatal=False)
    _disk(findings)
    listener = _model(findings)
    with contextlib.closing(speaker), contextlib.closing(microphone):
        if not microphone.open():
            findings.bad("There is no microphone.", f"Plug one in, or {_PERMISSION}.")
        elif listener:
            _hear_a_card(findings, microphone, listener)
        if arguments.voice != "none" and speaker.open():
            _speak(findings, arguments, speaker, microphone, settings.manner)
        elif arguments.voice != "none":
            findings.bad("There is no speaker.", "Connect one, or choose another with --speaker.")
    return findings.verdict()
