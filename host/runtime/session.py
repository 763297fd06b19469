"""Carrying out a response: first the journal, then the voice, the page, the events and the terminal."""

import contextlib
import copy
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

from host import log
from host.channels.event_stream import EventStream
from host.channels.terminal.plain import Terminal
from host.dialogue.conversation import Conversation
from host.dialogue.screens import views
from host.dialogue.state.dialogue_state import Response
from host.engine.events import Refund, Said, Understood, Undone
from host.engine.lines import Line
from host.engine.view import Status, View
from host.evening.events import Began
from host.messages.faults import Fault, Problem
from host.runtime import forgetting, restoring
from host.runtime.regulars_index import RegularsIndex
from host.runtime.saving import Saving
from host.storage import recap_picture
from host.storage.journal import Journal
from host.storage.settings import Settings

if TYPE_CHECKING:
    from host.channels.sound.microphone import Microphone
    from host.channels.sound.speaker import Speaker
    from host.channels.web.table_server import TableServer
    from host.runtime.listening import ListeningThread
    from host.runtime.narrator import Narrator
    from host.runtime.recorder import Recorder

_log = logging.getLogger(__name__)


class PhoneChannel(Protocol):
    def follow(self, response: Response, now: float) -> Response: ...
    def show(self) -> None: ...
    def close(self) -> None: ...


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
    page: "TableServer | None" = None
    phones: PhoneChannel | None = None
    recorder: "Recorder | None" = None
    offered: Journal | None = None  # The unfinished evening's, until the table takes it up or starts afresh.
    regulars: RegularsIndex | None = None
    on_question: Callable[[], None] = lambda: None
    on_manner: Callable[[], None] = lambda: None
    status: Status = "typing"
    over: bool = False
    hurried: bool = False  # A signal ended it, so a reader that has stopped isn't waited for.
    catches_bugs: bool = False  # Whether a bug gets an apology. Otherwise it is raised, so that no test can miss it.
    _view: View | None = None

    def __post_init__(self) -> None:
        self.saving = Saving(lambda: self.journal, self.settings)
        self._settled = copy.copy(self.conversation.state)  # Never ahead of the journal, nor behind it.
        self._apologised = False

    @contextlib.contextmanager
    def guarded(self, now: float, asked: bool = True) -> Iterator[None]:
        """A bug in here is logged and undone. One that nobody `asked` for may recur, and so gets just one apology."""
        self._settled = copy.copy(self.conversation.state)
        try:
            yield
        except Exception:
            if not self.catches_bugs:
                raise
            self._stand_at_last_save(now)
            if asked or not self._apologised:
                _log.exception("A bug struck")
                self._apologised = self._apologised or not asked
                self._apologise(now)

    def _stand_at_last_save(self, now: float) -> None:
        self.conversation.state = state = copy.copy(self._settled)
        state.unsaved = self.saving.behind
        # A timer that was due would only meet the same bug again.
        state.held, state.readings, state.after_quiet, state.quiet_since = None, None, "wait", now
        if state.pending:
            state.change("settled")

    def _apologise(self, now: float) -> None:
        try:
            self.fault(Fault("fault.bug", f"That was a bug in Partyhost. The details are in {log.path()}"), now)
            self.deliver(self.conversation.ask_again(now), now)
        except Exception:
            _log.exception("The apology failed too")
            self._stand_at_last_save(now)
            self.terminal.note(self.conversation.context.lines.plain(Line("fault.bug")))

    def catch_up(self, now: float, at_once: bool = False) -> None:
        """Try again to save whatever the disk has refused."""
        self.saving.catch_up(at_once)
        self._tell_of_saving(now)

    def _tell_of_saving(self, now: float) -> None:
        self.conversation.state.unsaved = self.saving.behind
        while self.saving.news:
            fault = self.saving.news.pop(0)
            if self.over:  # There is no playing on, and nothing is said after the goodbye.
                self.terminal.note(fault.cause or self.conversation.context.lines.plain(Line(fault.line)))
            else:
                self.fault(fault, now)

    def deliver(self, response: Response, now: float) -> None:
        if not (response.events or response.interrupts_speech or response.records):
            return
        self._save(response)
        forgotten = self._forget() if response.forgets else None
        if self.phones:
            response = self.phones.follow(response, now)
        if self.saving.behind and Line("goodbye.saved") in response.lines:  # The disk refused this very move.
            goodbye = self.conversation.close(now, for_good=False)
            moved = [event for event in response.events if type(event) not in map(type, goodbye.events)]
            response = replace(goodbye, events=moved + goodbye.events)
        if response.quit:
            self.over = True
            self._tell_of_saving(now)
        if self.narrator:
            if response.interrupts_speech:  # What has been taken back needn't be said to the end.
                self.narrator.speaker.hush(
                    everything=any(isinstance(each, Undone | Refund) for each in response.events)
                )
            self.narrator.say(response.sentences, self.conversation.state.manner)
            if response.tick and not (self.listening and self.listening.listener.someone_speaking):
                self.narrator.play("tick", self.conversation.state.manner)
            self.on_manner()
        self._draw_pages()  # Before the events, so that whoever reads one never finds the page behind it.
        if response.events:  # A card put down on a phone changes nothing for hearing.
            self.on_question()
        if self.recorder:
            self.recorder.follow(response, self.conversation)
        for event in response.events:
            try:
                self.events.send(event, now)
            except Problem as problem:
                self.terminal.note(f"{problem}.")
            if isinstance(event, Understood):
                self.terminal.heard(event.words)
            elif isinstance(event, Said):
                self.terminal.say(event.text)
        self._show_terminal()
        self._tell_of_saving(now)
        if response.saves_recap:
            self._save_recap(now)
        if forgotten and self.over:
            self.terminal.note(forgotten.cause)
        elif forgotten:
            self.fault(forgotten, now)
            self.deliver(self.conversation.ask_again(now), now)

    def _forget(self) -> Fault:
        """With nobody seated yet there is no evening to forget, and whoever plays next is saved as usual."""
        stops_saving = self.conversation.state.forgotten or bool(self.journal and self.journal.started)
        self.conversation.state.forgotten = stops_saving
        for journal in self.offered, self.journal:
            if journal:
                journal.close()
        self.offered, self.journal = None, None if stops_saving else self.journal
        self.saving = Saving(lambda: self.journal, self.settings)
        self.settings.forget_names()
        if self.regulars:
            self.regulars.forget()
        if self.narrator:  # It may be making a sentence with an old name in it.
            self.narrator.cache.keep_off_the_disk()
        self._settled = copy.copy(self.conversation.state)
        return forgetting.forget_everyone(self.conversation, keeps_saving=not stops_saving)

    def recall_regulars(self) -> None:
        if self.regulars:
            tonight = self.journal.path if self.journal else None
            self.conversation.context = self.regulars.added_to(self.conversation.context, tonight)

    def _save_recap(self, now: float) -> None:
        try:
            path = recap_picture.save(views.recap(self.conversation))
            outcome = Fault("fault.recap-saved", f"The recap is in {path}")
        except Problem as problem:
            outcome = Fault("fault.recap-unsaved", f"{problem}.")
        self.fault(outcome, now)

    def fault(self, fault: Fault, now: float) -> None:
        if fault.cause:
            self.terminal.note(fault.cause)
        if fault.line:
            self.deliver(self.conversation.fault(fault, now), now)

    def redraw(self) -> None:
        self._draw_pages()
        self._show_terminal()

    def _draw_pages(self) -> None:
        self._view = views.view(self.conversation)
        self._show_page()
        if self.phones:
            self.phones.show()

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

    def prepare_replies(self) -> None:
        """Get ready for the next answer while nobody is waiting."""
        try:
            self.conversation.grammar.parse("yes", typed=True)  # The first line at a kind of question builds its graph.
            if self.narrator and not self.over:
                self.narrator.prepare(self.conversation.prepare_replies(), self.conversation.state.manner)
        except Exception:
            if not self.catches_bugs:
                raise
            _log.exception("A bug struck in rehearsal")  # On a copy, with an answer that nobody has given.

    def _save(self, response: Response) -> None:
        state, codec = self.conversation.state, self.conversation.context.codec
        if self.offered and (response.resumed or response.records):
            self.journal, unused = (self.offered, self.journal) if response.resumed else (self.journal, self.offered)
            self.offered = None
            if unused:
                unused.close()
            if response.resumed:
                self.recall_regulars()
        evening = state.step.evening
        began = evening.stage == "playing" and Began in map(type, state.step.events)
        anew = began or restoring.changes_last_time(self._settled.step.evening, evening)
        if anew:
            last_time = restoring.as_last_time(state.step, codec)
        else:
            last_time = restoring.during_set_up(
                self.settings.last_time, self.conversation.context.last_time, evening, codec
            )
        records = list(map(codec.write_record, response.records))
        if self.journal:
            changed = (state.manner, last_time) != (self.settings.manner, self.settings.last_time)
            self.settings.manner, self.settings.last_time = state.manner, last_time
            self.saving.save(records if records or (began and not self.journal.started) else None, settings=changed)
        state.unsaved = self.saving.behind
        self._settled = copy.copy(state)

    def close(self) -> None:
        if self.regulars and self.journal and self.journal.started and not self.saving.behind:
            self.regulars.add(self.journal.path, self._settled.step)
        sound = self.listening, self.recorder, self.microphone, self.narrator, self.speaker
        for part in *sound, self.phones, self.journal, self.offered, self.regulars, self.page:
            if part:
                part.close()
        self.events.close(self.hurried)
        self.terminal.close(self.hurried)
