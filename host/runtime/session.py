"""Carrying out a response: first the journal, then the voice, the page, the events and the terminal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from host.channels.event_stream import EventStream
from host.channels.terminal.plain import Terminal
from host.dialogue import views
from host.dialogue.conversation import Conversation
from host.dialogue.state import Response
from host.engine.events import Refund, Said, Understood, Undone
from host.engine.view import Status, View
from host.evening.events import Began
from host.messages import Fault, Problem
from host.runtime import saves
from host.storage.journal import Journal
from host.storage.settings import Settings

if TYPE_CHECKING:
    from host.channels.sound.microphone import Microphone
    from host.channels.sound.speaker import Speaker
    from host.channels.web.server import Page
    from host.runtime.listening import ListeningThread
    from host.runtime.narrator import Narrator


@dataclass
class Session:
    conversation: Conversation
    journal: Journal | None  # None when nothing is to be kept.
    settings: Settings
    events: EventStream
    terminal: Terminal
    speaker: "Speaker | None" = None
    narrator: "Narrator | None" = None  # Once the speaker has worked.
    microphone: "Microphone | None" = None
    listening: "ListeningThread | None" = None  # Once the microphone has.
    page: "Page | None" = None
    offered: Journal | None = None  # The unfinished evening's, until the table takes it up or starts afresh.
    on_question: Callable[[], None] = lambda: None
    status: Status = "typing"
    over: bool = False
    _warned: bool = False
    _view: View | None = None

    def deliver(self, response: Response, now: float) -> None:
        if not (response.events or response.overtakes):
            return
        unsaved = self._save(response)
        if self.narrator:
            if response.overtakes:  # What has been taken back needn't be said to the end.
                self.narrator.speaker.hush(
                    everything=any(isinstance(each, Undone | Refund) for each in response.events)
                )
            self.narrator.say(response.sentences, self.conversation.state.manner)
        self.on_question()
        self._view = views.view(self.conversation)
        self._show_page()  # Before the events, so that whoever reads one never finds the page behind it.
        for event in response.events:
            try:
                self.events.send(event, now)
            except Problem as problem:
                self.terminal.note(f"{problem}.")
            if isinstance(event, Understood):
                self.terminal.heard(event.words)
            elif isinstance(event, Said):
                self.terminal.say(event.text)
        self.over = self.over or response.quit
        self._show_terminal()
        if unsaved and not self._warned:
            self._warned = True
            self.fault(Fault("fault.not-saving", f"{unsaved}."), now)

    def fault(self, fault: Fault, now: float) -> None:
        if fault.cause:
            self.terminal.note(fault.cause)
        if fault.line:
            self.deliver(self.conversation.fault(fault, now), now)

    def show(self, status: Status) -> None:
        self.status = status
        self._show_page()
        self._show_terminal()

    @property
    def _shown_status(self) -> Status:
        return "paused" if self._view and self._view.paused else self.status

    def _show_page(self) -> None:
        if self._view and self.page:
            self.page.show(self._view, self._shown_status)

    def _show_terminal(self) -> None:
        if self._view:
            self.terminal.show(self._view, self._shown_status)

    def rehearse(self) -> None:
        if self.narrator and not self.over:
            self.narrator.prepare(self.conversation.rehearse(), self.conversation.state.manner)

    def _save(self, response: Response) -> Problem | None:
        state, codec = self.conversation.state, self.conversation.context.codec
        if self.offered and (response.resumed or response.records):
            self.journal, unused = (self.offered, self.journal) if response.resumed else (self.journal, self.offered)
            self.offered = None
            if unused:
                unused.close()
        evening = state.step.evening
        began = evening.stage == "playing" and Began in map(type, state.step.events)
        last_time = saves.as_last_time(evening, codec) if began else self.settings.last_time
        try:
            if self.journal and (response.records or (began and not self.journal.started)):
                self.journal.append(list(map(codec.write_record, response.records)))
            if self.journal and (state.manner, last_time) != (self.settings.manner, self.settings.last_time):
                self.settings.manner, self.settings.last_time = state.manner, last_time
                self.settings.save()
        except Problem as problem:
            return problem
        return None

    def close(self) -> None:
        sound = self.listening, self.microphone, self.narrator, self.speaker
        for part in *sound, self.journal, self.offered, self.page, self.events, self.terminal:
            if part:
                part.close()
