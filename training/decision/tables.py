"""The simulated tables: whole games, natural sentences at one moment of a game, and recorded words at one question."""

import contextlib
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import groupby

import numpy as np

from bench.audio.mixing import Chance
from bench.games import guests
from bench.phrases import cases, spoken
from host.dialogue.context import Context
from host.dialogue.conversation import Conversation
from host.engine.cards import DECK, Rank, Suit
from host.games import GAMES
from host.hearing.decision.candidates import meaning
from host.language.grammar import mid_game_grammar
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.language.spoken import spoken as spoken_form
from host.messages.hearing import Expectation, Heard
from host.simulation import bus, dealer
from host.simulation.room import Room
from host.simulation.table import Host, Said, Table
from training import slow_speech
from training.decision import voices
from training.decision.sitting import GAPS, Habits, SimulatedSession, scorer

SEATS = ("Emily", "Bob", "Sarah", "Frank")
SPOKEN_UP_DB = 3.0  # Nobody mumbles a whole sentence at the laptop.
_RANKS, _CARDS = tuple(map(str, Rank)), tuple(map(str, DECK))
_ANY_WORDINGS = ("okay, {}", "{}, mate", "oh, {}", "um, {}", "ooh, {}", "ah, {}", "yeah, {}", "right, {}", "{}, sorry")
_CARD_WORDINGS = (
    *("I think {}", "I'll go with {}", "is it {}?", "let's say {}", "{}, please", "it's {}", "{}, I reckon"),
    *("{other}, no wait, {}", "{other}, no, {}", "{other}, sorry, {}", "{other}, actually, {}", "it was {}"),
)
_COMMANDS = ("undo", "repeat", "score", "pause", "skip Bob", "last round", "what's left", "whose turn is it", "help")
_ORDERS = ("{command}", "{command}", "host, {command}", "I said {}", "no, {}")
_WITH_A_BREATH = (
    *("I said, {}", "no, {}", "sorry, {}", "no, I said, {}", "I meant, {}", "I said {}", "{other}, no wait, {}"),
    *("{}, of {suit}", "{}, of {suit}", "ooh, {}", "um, {}", "let me think, {}", "{}, mate", "{}, I think"),
    *("host, {command}", "hey host, {command}", "{command}", "{command}", "I said", "hey host"),
    *("don't say, {}", "he always says, {}", "{}, more beers", *["{}"] * 5),
)
_RECORDED_AS = {"higher": "up", "lower": "down"}
# The kinds of question at which single answers are said, each with the roles of the recorded words that answer it.
_QUESTIONS = (
    *[("rank", ("rank",))] * 6,
    *[("hint", ("hint",)), ("hint", ("hint", "answer")), ("yes-no", ("answer",)), ("rank", ("rank", "command"))],
    *((kind, ()) for kind in ("rank", "rank", "card", "card", "hint", "play", "players", "colour", "setup-players")),
)


@cache
def _context() -> Context:
    return Context(GAMES, Phrasebook(), Lines(), scorer().knows)  # Without that, no name would be listened for.


def _conversation(arguments: str, before: str = "") -> Conversation:
    return cases.Scene(cases.Case("", arguments, before, "", "", ""), _context()).conversation


def _worded(words: str, loose: float, expectation: Expectation, rng: Chance) -> str:
    """Another way to say the same, if it means the same here."""
    if rng.random() >= loose:
        other = _RECORDED_AS.get(words, words) if rng.random() < 0.4 else words
        other = other.replace(" of ", ", of ") if rng.random() < 0.15 else other
    else:
        ways = _ANY_WORDINGS + (_CARD_WORDINGS if words.split()[0] in _RANKS else ())
        other = ways[rng.integers(len(ways))].format(words, other=rng.choice(_RANKS))
    same = meaning(expectation.read(slow_speech.plain(other))) == meaning(expectation.read(slow_speech.plain(words)))
    return other if same else words


class _Enough(Exception):
    pass


class _Guests(Table):
    """They answer checks, say things again and correct the host, unless they just play on."""

    def __init__(self, conversation: Conversation, rng: Chance, play_on: bool) -> None:
        self.sitting = sitting = SimulatedSession(conversation.expectation, rng)
        self._loose, self._play_on, self._said = rng.choice([0.03, 0.15, 0.35]), play_on, 0

        def follow(step: Callable[[float], object]) -> None:
            step(sitting.listener.now)
            if conversation.state.question != sitting.listener.expectation.id:
                sitting.listener.expect(conversation.expectation)

        sitting.on_heard = lambda heard: follow(lambda now: conversation.heard(heard, now))
        sitting.on_tick = lambda: follow(lambda now: conversation.tick(now, sitting.listener.someone_speaking))
        host = Host(
            conversation, lambda _: None, lambda it: follow(lambda now: conversation.typed(it.text, now)), lambda: False
        )
        super().__init__(host, {}, Room(np.zeros(1, np.float32), rng), patience=2)

    def speak(self, *parts: tuple[str, str]) -> None:
        self._said += len(parts)
        if self._said > self.sitting.moves:
            raise _Enough
        rng, expectation = self.sitting.rng, self.sitting.listener.expectation
        # A tipsy guest names the wrong rank now and then, which the hints may rule out.
        meant = [str(rng.choice(_RANKS)) if words in _RANKS and rng.random() < 0.07 else words for _, words in parts]
        texts = [_worded(words, self._loose, expectation, rng) for words in meant]
        if len(texts) > 1 and rng.random() < 0.2:  # One person says both.
            texts = [" ".join(meant)]
        self.sitting.say(*(voices.say(text, rng) for text in texts))
        if self.host.conversation.state.held:
            self.sitting.wait(1.0)

    def say_together(self, *moves: Said) -> None:
        if self._play_on:
            self.speak(*((said.who, said.words) for said in moves))
        else:
            super().say_together(*moves)


def _dealer_real(table: Table, chance: random.Random) -> object:
    return list(dealer.play_real(table, SEATS, chance, Counter()))


_REAL_DEALER = f"dealer --cards real --dealer {SEATS[0]}"
# How each game is started, who plays it, and whether they play on regardless of the host.
_GAMES: tuple[tuple[str, Callable[[Table, random.Random], object], bool], ...] = (
    *[(_REAL_DEALER, _dealer_real, False), (_REAL_DEALER, _dealer_real, True)] * 2,
    *[("dealer", lambda table, chance: list(guests.dealer_virtual(table, chance)), False)] * 3,
    ("blind --cards real", lambda table, chance: guests.blind_real(table, SEATS, 5, chance, Counter()), False),
    ("blind", guests.blind_virtual, False),
    ("bus --cards real", lambda table, chance: bus.RealGame(table, SEATS, chance).play(), False),
)


def game(rng: Chance) -> SimulatedSession:
    command, play, play_on = _GAMES[rng.integers(len(_GAMES))]
    seed = int(rng.integers(10**6))
    table = _Guests(_conversation(f"play {command} --players {','.join(SEATS)} --seed {seed}"), rng, play_on)
    with contextlib.suppress(_Enough, AssertionError):  # The latter is a table that has given up.
        play(table, random.Random(seed))
    return table.sitting


def _held_at(
    expectation: Expectation, rng: Chance, louder: float = 0.0, habits: Habits | None = None
) -> SimulatedSession:
    """The same question is asked anew after every verdict."""
    sitting = SimulatedSession(expectation, rng, louder, habits)

    def ask_anew(_: Heard) -> None:
        sitting.listener.expect(replace(expectation, id=sitting.listener.expectation.id + 1))

    sitting.on_heard = ask_anew
    return sitting


def _how_often(case: cases.Case) -> float:
    """Long sentences are rarer aloud than among the phrases, and those in a new voice teach most."""
    return (4 if voices.has_slow_voice(case.utterance) else 1) / max(len(case.utterance.split()) / 5, 1) ** 3


def sentences(rng: Chance) -> SimulatedSession:
    """The tuning phrases of one moment, with banter among them."""
    moves = sorted((case for case in voices.sayable_cases() if not case.is_banter), key=spoken.moment)
    moments = [list(group) for _, group in groupby(moves, spoken.moment)]
    sizes = np.array([sum(map(_how_often, group)) * (len(group) > 10) for group in moments])
    group = moments[rng.choice(len(moments), p=sizes / sizes.sum())]
    sitting = _held_at(expectation := _conversation(*spoken.moment(group[0])).expectation, rng, SPOKEN_UP_DB)
    odds = np.array(list(map(_how_often, group)))
    for number in rng.choice(len(group), sitting.moves, p=odds / odds.sum()):
        if rng.random() < 0.15:
            sitting.forget()
        is_banter = rng.random() < 0.2
        speech = voices.say(str(rng.choice(voices.banter())) if is_banter else group[number].utterance, rng)
        sitting.say(speech, teaches=is_banter or bool(meaning(expectation.read(speech.words))))
    return sitting


def answers(rng: Chance) -> SimulatedSession:
    """Many more speakers and answers than a game has room for. Some that aren't taken are said again."""
    kind, roles = _QUESTIONS[rng.integers(len(_QUESTIONS))]
    grammar = spoken_form(mid_game_grammar(_context().book, kind, SEATS))
    sitting = _held_at(expectation := grammar.expectation(0), rng)
    among = [text for text in grammar.phrases.plain if "[" not in text and meaning(expectation.read(text))]
    among = [text for text in among if " " not in text or text in _CARDS or rng.random() < 0.06]
    among += [text for text in among if voices.has_slow_voice(text)] * 2
    among += [f"{lead}, {rank}" for lead in ("I said", "no") for rank in _RANKS[::3] if kind == "rank"]
    again = rng.choice([0, 0.8])
    for _ in range(sitting.moves):
        said = (
            voices.recorded_word(rng, *roles)
            if roles
            else voices.say(_worded(str(rng.choice(among)), 0.1, expectation, rng), rng)
        )
        sitting.say(said)
        if not sitting.spoken[-1].taken and rng.random() < again:
            sitting.say(voices.say(said.words, rng))
    return sitting


def breaths(rng: Chance) -> SimulatedSession:
    """Corrections, commands and changes of mind, with a breath in them. They are rare in a game, and matter most."""
    grammar = spoken_form(mid_game_grammar(_context().book, str(rng.choice(["rank", "rank", "card"])), SEATS))
    sitting = _held_at(grammar.expectation(0), rng, rng.choice([SPOKEN_UP_DB, SPOKEN_UP_DB, 30]))
    for _ in range(sitting.moves):
        values = {"other": rng.choice(_RANKS), "suit": rng.choice(list(Suit)), "command": rng.choice(_COMMANDS)}
        text = str(rng.choice(_WITH_A_BREATH)).format(rng.choice(_RANKS), **values)
        sitting.say(voices.quick(text, rng, breathes=0.75) if "," in text else voices.say(text, rng))
    return sitting


def wordy(rng: Chance) -> SimulatedSession:
    """A table that names whole cards where a rank would do, or has a lot to tell the host."""
    expectation = spoken_form(mid_game_grammar(_context().book, "rank", SEATS)).expectation(0)
    sitting, commands = _held_at(expectation, rng), rng.choice([0.05, 0.7])
    slow = [card for card in _CARDS if voices.has_slow_voice(card)]
    for _ in range(sitting.moves * 2 // 3):
        order = str(rng.choice(_ORDERS)).format(rng.choice(_RANKS), command=rng.choice(_COMMANDS))
        sitting.say(voices.say(order if rng.random() < commands else str(rng.choice(slow)), rng))
    return sitting


def on_a_break(rng: Chance) -> SimulatedSession:
    """The question stays open while the table talks of other things for minutes."""
    expectation = spoken_form(mid_game_grammar(_context().book, "rank", SEATS)).expectation(0)
    sitting = _held_at(expectation, rng)
    for _ in range(4):
        sitting.lull(strays=0.05)
    sitting.say(voices.recorded_word(rng, "rank"))
    return sitting


def amid_remarks(rng: Chance) -> SimulatedSession:
    """Answers on the heels of talk, in quiet rooms too, where nothing but a change of speaker sets them apart."""
    kind = str(rng.choice(["rank", "rank", "rank", "hint"]))
    expectation = spoken_form(mid_game_grammar(_context().book, kind, SEATS)).expectation(0)
    sitting = _held_at(expectation, rng, rng.choice([0, 30]), Habits(1, 0.9, (*GAPS, "after-remark"), 0.02))
    answers = _RANKS if kind == "rank" else tuple(_RECORDED_AS)
    for _ in range(sitting.moves // 2):
        if rng.random() < 0.3:
            sitting.forget()
        is_recorded = rng.random() < 0.6
        sitting.say(voices.recorded_word(rng, kind) if is_recorded else voices.say(str(rng.choice(answers)), rng))
    return sitting


KINDS = (*(answers, game, sentences) * 2, answers, game, amid_remarks, wordy, breaths, on_a_break)
