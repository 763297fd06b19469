"""`partyhost`, `play` and `resume`: putting a host together from whatever works, and running it."""

import contextlib
import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from host.channels.event_stream import EventStream
from host.channels.terminal import keyboard
from host.channels.terminal.choice import open_terminal
from host.commands import opening
from host.dialogue.context import Context
from host.dialogue.conversation import Conversation
from host.engine.lines import Line
from host.games import GAMES
from host.messages.faults import Fault, Problem
from host.messages.speech import VOICES
from host.runtime import audio, loop, own_words, restoring
from host.runtime.phones import Phones
from host.runtime.regulars_index import RegularsIndex
from host.runtime.session import Session
from host.storage import paths, record
from host.storage import settings as stored
from host.storage.journal import Journal

if TYPE_CHECKING:
    from host.channels.sound.frames import Samples


def load_settings(faults: list[Fault]) -> stored.Settings:
    try:
        settings = stored.load()
    except Problem as problem:
        faults.append(Fault("", f"{problem}; it is left untouched, and the usual settings apply."))
        return stored.Settings(writable=False)
    faults += [Fault("", f"{mistake}.") for mistake in settings.mistakes]
    return settings


def _remember(settings: stored.Settings) -> None:
    with contextlib.suppress(Problem):  # The first move will warn about the disk.
        settings.save()


def choose_devices(arguments: Namespace, settings: stored.Settings) -> None:
    """A device named now must exist, and is remembered. "default" forgets it."""
    for kind, part in ("microphone", arguments.mic), ("speaker", arguments.speaker):
        if part is not None:
            from host.channels.sound import sound_card

            forget = part.strip().casefold() in ("", "default")
            setattr(settings, kind, "" if forget else sound_card.find(kind, part).name)  # type: ignore[arg-type]
            _remember(settings)


def _choose_manner(arguments: Namespace, settings: stored.Settings) -> None:
    manner = settings.manner
    sounds = manner.sounds if arguments.sounds is None else arguments.sounds == "on"
    settings.manner = replace(
        manner, sounds=sounds, voice=arguments.voice if arguments.voice in VOICES else manner.voice
    )
    if settings.manner != manner:
        _remember(settings)


def _session(arguments: Namespace, faults: list[Fault]) -> tuple[Session, restoring.Unfinished | None]:
    settings = load_settings(faults)
    words = own_words.load(arguments.clean, lambda mistake: faults.append(Fault("", mistake)))
    context = Context(GAMES, words.book, words.lines, pronounced=dict(settings.manner.pronounced))
    context = replace(context, last_time=restoring.last_time(settings.last_time, context.rules))
    passed_over: list[str] = []
    unfinished = None
    if arguments.command == "resume":
        if not (unfinished := restoring.latest(context.rules, passed_over.append)):
            raise Problem(passed_over[0] if passed_over else "there is no unfinished game to resume")
        step, journal = unfinished
    else:
        step = opening.first_step(arguments, context, lambda note: faults.append(Fault("", note)))
        journal = Journal.new(step.evening.seed, context.codec.write_move(step.move))
    choose_devices(arguments, settings)
    _choose_manner(arguments, settings)
    events = EventStream(arguments.events)
    if arguments.command is None:
        unfinished = restoring.latest(context.rules, passed_over.append, only_newest=True)
    faults += [Fault("", f"{text}.") for text in passed_over]
    terminal = open_terminal(sys.stderr if arguments.events == "-" else sys.stdout, keyboard.is_terminal())
    session = Session(Conversation(context, step, settings.manner), journal, settings, events, terminal)
    session.catches_bugs = os.environ.get("PARTYHOST_STRICT", "") in ("", "0")
    session.offered = unfinished.journal if unfinished and arguments.command is None else None
    session.regulars = RegularsIndex(context)
    if unfinished:
        session.regulars.add(unfinished.journal.path, unfinished.step)
    session.regulars.read_latest()
    session.recall_regulars()
    return session, unfinished


def _read_older_evenings(session: Session, inbox: loop.Inbox) -> None:
    def recall() -> None:
        session.recall_regulars()
        session.on_question()
        session.redraw()

    if session.regulars:
        session.regulars.read_the_rest(lambda: inbox.offer(loop.Task(recall)))


def _add_page(session: Session, inbox: loop.Inbox, attended: bool) -> None:
    from host.channels.web import browser
    from host.channels.web.table_server import TableServer

    try:
        session.page = TableServer(inbox.offer)
    except Problem as problem:
        inbox.post(Fault("", f"There's no table screen: {problem}."))
        return
    session.terminal.note(f"The table screen is at {session.page.url}")
    if attended or os.environ.get("BROWSER"):
        browser.open_page(session.page.url)


def notices(session: Session, inbox: loop.Inbox, faults: list[Fault]) -> list[Line]:
    """Print what went wrong in starting, and give the lines that say how the host makes do."""
    faults = faults + inbox.waiting_faults()
    if knows := session.conversation.context.knows:
        faults += [Fault("", text) for text in own_words.unknown_words(knows)]
    for fault in faults:
        if fault.cause:
            session.terminal.note(fault.cause)
    return [Line(fault.line) for fault in faults if fault.line]


def run(arguments: Namespace, recording: "Iterable[Samples] | None" = None) -> int:
    source = arguments.input if Path(arguments.input).is_file() else arguments.input.strip().casefold()
    if recording is None and arguments.input not in ("mic", "text") and source not in ("mic", "text"):
        from host.channels.sound import recordings

        recording = recordings.open_path(path := paths.from_text(arguments.input))
        if path.is_dir() and arguments.seed is None:  # So that the same words get the same cards.
            arguments.seed = record.log_of(record.sounds(path)[0])[0].get("seed")
    if arguments.record is not None and recording is None and source == "text":
        raise Problem("--record keeps the table's sound, and --input text has none")
    faults: list[Fault] = []
    inbox = loop.Inbox()
    session, unfinished = _session(arguments, faults)
    with contextlib.ExitStack() as stack:
        stack.callback(session.close)
        # A recording runs far faster than speech, so it gets a voice only when one is named.
        if arguments.voice != "none" and (recording is None or arguments.voice != "auto"):
            audio.add_voice(session, arguments.voice, inbox)
        if arguments.record is not None:
            audio.add_recorder(session, paths.from_text(arguments.record), inbox)
        player = audio.playback(session, inbox) if recording is not None else None
        if not player and source == "mic":
            audio.add_hearing(session, inbox)
        if not arguments.no_screen:
            _add_page(session, inbox, attended=not player and (bool(session.listening) or keyboard.is_terminal()))
        stack.enter_context(inbox.signals.caught())
        clock = (lambda: player.listener.now) if player else inbox.now
        session.phones = phones = Phones(session, lambda work: inbox.offer(loop.Task(work)), clock)
        invited = phones.start(arguments.phones)
        lines = notices(session, inbox, faults) + invited.lines
        if not player:
            stack.enter_context(inbox.reading_keyboard())
        offer = unfinished.step if unfinished and session.offered else None
        now = 0.0 if player else inbox.now()
        opened = session.conversation.open(lines, now, offer, arguments.command == "resume")
        session.deliver(replace(opened, events=invited.events + opened.events, resumed=False), now)
        _read_older_evenings(session, inbox)
        if player:
            return player.run(recording or ())
        return loop.run_live(session, inbox)
