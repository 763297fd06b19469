"""`partyhost hear`: the game's own hearing, held at one question."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from host.channels.sound import recordings
from host.channels.sound.frames import Samples
from host.commands import play
from host.commands.opening import unknown
from host.hearing.listener import Listener
from host.language.grammar import Scope, grammar_for
from host.language.names import name_table
from host.language.spoken import spoken
from host.language.text import split_list
from host.messages.faults import Fault, Problem
from host.messages.hearing import Heard
from host.runtime import backends, own_words
from host.storage import paths

PLAYERS = ("Ann", "Bob", "Cat", "Dan")


class Decision(NamedTuple):
    t: float
    verdict: str
    meaning: str


def _warn(text: str) -> None:
    print(text, file=sys.stderr)


def listener_for(
    kind: str, players: Iterable[str] = PLAYERS, warn: Callable[[str], None] = _warn, live: bool = False
) -> Listener:
    """As in a game in full swing: commands are on, and there is an answer behind us that can be corrected."""
    common = own_words.load(False, warn).book
    kind = kind.strip().casefold().replace("_", "-").replace("/", "-")
    if not (book := common.for_kind(kind)):
        kinds = {name: each for game in common.of_each_game for name, each in game.kinds.items()}
        raise unknown("--expect", kind, [name for name, each in kinds.items() if each.expect == name != "always"])
    faults: list[Fault] = []

    def report(fault: Fault) -> None:
        faults.append(fault)
        warn(f"{fault.cause} Using PocketSphinx." if fault.line == "fault.no-vosk" else fault.cause)

    if not (recogniser := backends.recogniser(report)):
        raise Problem("there is no recogniser to hear with")
    for text in own_words.unknown_words(recogniser.knows):
        warn(text)
    namings = name_table(book, tuple((name, seat, "") for seat, name in enumerate(players, 1)), recogniser.knows)
    scope = Scope((kind,), tuple(naming.caller for naming in namings), mends=(kind,))
    return Listener(recogniser, spoken(grammar_for(book, scope)).expectation(0), live=live)


def decisions(listener: Listener, recording: Iterable[Samples]) -> Iterator[Decision]:
    for heard in chain(chain.from_iterable(map(listener.feed, recording)), listener.finish()):
        if isinstance(heard, Heard):
            yield Decision(round(listener.now, 2), heard.verdict, heard.label)
            listener.expect(replace(listener.expectation, id=listener.expectation.id + 1))  # As a game asks anew.


def _microphone(arguments: Namespace) -> Iterator[Samples]:
    from host.channels.sound.microphone import Microphone

    play.choose_devices(arguments, settings := play.load_settings([]))
    microphone = Microphone(
        settings.microphone, lambda works: _warn(f"The microphone is {'back' if works else 'gone'}.")
    )
    try:
        if not microphone.open():
            raise Problem("no microphone was found; name a recording, or run `partyhost check`")
        _warn("Listening. Ctrl-C stops.")
        while True:
            yield microphone.read()[0]
    finally:
        microphone.close()


def run(arguments: Namespace) -> int:
    recording = recordings.open_path(paths.from_text(arguments.file)) if arguments.file else _microphone(arguments)
    players = split_list(arguments.players) if arguments.players else PLAYERS
    listener = listener_for(arguments.expect, players, live=not arguments.file)
    for decision in decisions(listener, recording):
        print(json.dumps(decision._asdict()), flush=True)
    return 0
