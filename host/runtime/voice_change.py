"""Changing voice in the middle of an evening. The old one goes on talking while the new one is fetched and loaded."""

import threading
from dataclasses import replace

from host.messages.faults import Fault, Problem
from host.runtime import backends, loop
from host.runtime.narrator import Narrator
from host.runtime.session import Session
from host.storage import models
from host.voice.engine import Engine


class VoiceChanger:
    def __init__(self, session: Session, narrator: Narrator, inbox: loop.Inbox) -> None:
        self._session, self._narrator, self._inbox = session, narrator, inbox
        self._voice = session.conversation.state.manner.voice
        self._busy = False

    def follow(self) -> None:
        """Start on the voice that the table wants, if it isn't the one in use."""
        wanted = self._session.conversation.state.manner.voice
        if wanted != self._voice and not self._busy:
            self._busy = True
            threading.Thread(target=self._load, args=(wanted,), name="voice change", daemon=True).start()

    def _load(self, voice: str) -> None:
        model, cause = models.manifest()[backends.voice_model(voice)], ""
        announced = False

        def announce(done: int) -> None:
            nonlocal announced
            if not announced:
                announced = True
                size = f"Downloading the {model.title} ({model.bytes / 1e6:.0f} MB)."
                self._inbox.post(Fault("fault.voice-fetching", size))

        try:
            self._narrator.use([Engine("piper", models.fetch(model, announce)), Engine("system")])
        except Problem as problem:
            cause = f"The {model.title} isn't ready: {problem}. Run `partyhost fetch {voice}` when online."
        self._inbox.post(loop.Task(lambda: self._finish(voice, cause)))

    def _finish(self, voice: str, cause: str) -> None:
        state = self._session.conversation.state
        self._busy, self._voice = False, self._voice if cause else voice
        if cause and state.manner.voice == voice:
            state.manner = replace(state.manner, voice=self._voice)
        self._session.fault(Fault("fault.voice-missing" if cause else "fault.voice-changed", cause), self._inbox.now())
