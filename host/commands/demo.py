"""`partyhost demo`: synthetic guests play a little of two games with their own deck, heard by the real recogniser."""

import contextlib
import random
import sys
from argparse import Namespace
from collections import Counter
from functools import cache
from itertools import islice

import numpy as np
import soxr

from host.channels.event_stream import EventStream
from host.channels.sound.frames import Samples
from host.channels.sound.speaker import SPEAKER_RATE, Clip
from host.channels.terminal.plain import Terminal
from host.commands import opening, play
from host.dialogue.context import Context
from host.dialogue.conversation import Conversation
from host.engine.cards import BY_CODE
from host.engine.lines import Line
from host.games import GAMES
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.messages.audio import RATE
from host.messages.faults import Fault, Problem
from host.runtime import audio, backends, loop
from host.runtime.session import Session
from host.simulation import dealer, ring
from host.simulation.room import Room, Voice, pitched
from host.simulation.table import WAIT, Host, Table
from host.voice.engine import Engine

GUESTS = {"Ann": 1.07, "Bob": 0.88, "Cat": 0.96}
TURNS, SNR, LOUDER = 4, 20, 4.0
RING_CARDS = ("8H", "2S", "7D", "KC")  # A mate, a pick, heaven and a pour.


class _Transcript(Terminal):
    def say(self, text: str) -> None:
        self._print(f"Host: {text}")

    def heard(self, words: str) -> None:
        self._print(f"      (hears: {words})")

    def guest(self, who: str, words: str) -> None:
        self._print(f"{who + ':':5} {words}")


def _guest_voice(choice: str, stack: contextlib.ExitStack) -> Voice:
    causes = []
    engines: list[Engine] = backends.engines(choice, lambda fault: causes.append(fault.cause))
    for engine in engines:
        stack.callback(engine.stop)
        try:
            engine.render("Hello.", 1.0, RATE)
        except Problem as problem:
            causes.append(f"The {engine.name} voice doesn't work: {problem}.")
        else:
            return cache(lambda text, engine=engine: engine.render(f"{text}.", 0.85, RATE))
    raise Problem(f"the demo's guests need a voice. {' '.join(causes)}")


def _session(arguments: Namespace, transcript: Terminal) -> Session:
    context = Context(GAMES, Phrasebook(), Lines(clean=arguments.clean))
    game = {"command": "play", "game": ["dealer"], "players": [",".join(GUESTS)], "cards": "real", "dealer": "Ann"}
    step = opening.first_step(Namespace(**vars(arguments) | game, rules=[], hand=None), context, lambda _: None)
    play.choose_devices(arguments, settings := play.load_settings(list[Fault]()))
    return Session(
        Conversation(context, step, settings.manner), None, settings, EventStream(arguments.events), transcript
    )


def _ring_of_fire(table: Table, chance: random.Random) -> None:
    first, cards = next(iter(GUESTS)), [BY_CODE[code] for code in RING_CARDS]
    table.say(first, "host, new game", "new game")
    table.say(first, "ring of fire", "ring")
    table.say(first, "let's go", "go")
    for _ in islice(ring.RealGame(table, list(GUESTS), chance, cards).turns(), len(cards)):
        pass


def run(arguments: Namespace) -> int:
    transcript = _Transcript(sys.stderr if arguments.events == "-" else sys.stdout)
    inbox, session = loop.Inbox(), _session(arguments, transcript)
    with contextlib.ExitStack() as stack:
        stack.callback(session.close)
        if arguments.voice != "none":
            audio.add_voice(session, arguments.voice, inbox)
        playback = audio.playback(session, inbox)
        voice = _guest_voice(arguments.voice, stack)

        def hear(sound: Samples) -> None:
            """The guests are heard from the speaker first, since the host's own clock is the recording's."""
            if narrator := session.narrator:
                narrator.wait(loop.LONGEST_GOODBYE)
                speech = sound[: -round((WAIT + 0.2) * RATE)]
                narrator.speaker.queue(Clip(True, np.clip(LOUDER * soxr.resample(speech, RATE, SPEAKER_RATE), -1, 1)))
                narrator.wait(loop.LONGEST_GOODBYE)
            playback.feed(sound)
            if narrator:
                narrator.wait(loop.LONGEST_GOODBYE)

        session.terminal.note("Three synthetic guests play with their own deck, in a simulated noisy room.")
        session.deliver(session.conversation.open(play.notices(session, inbox, []), 0.0), 0.0)
        seed = arguments.seed or 0
        room = Room.murmuring(voice, SNR, np.random.default_rng(abs(seed)))
        voices = {name: pitched(voice, pitch) for name, pitch in GUESTS.items()}
        table = Table(Host(session.conversation, hear, playback.handle, lambda: session.over), voices, room)
        table.on_speech = transcript.guest
        for _ in islice(dealer.play_real(table, list(GUESTS), random.Random(seed), Counter()), TURNS):
            pass
        _ring_of_fire(table, random.Random(seed))
        now = playback.listener.now
        session.deliver(session.conversation.close(now, for_good=False, farewell=Line("goodbye.demo")), now)
        if session.narrator:
            session.narrator.wait(loop.LONGEST_GOODBYE)
    return 0
