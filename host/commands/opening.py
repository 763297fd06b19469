"""The command line's choices, as people really type them, made into the evening's first step."""

import difflib
import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import structs

from host.dialogue.context import Context
from host.dialogue.setup import guest_names
from host.engine.actions import Action, Join, LastRound
from host.engine.cards import Card
from host.engine.lines import Refused
from host.engine.moves import Move
from host.engine.names import names_in
from host.engine.seats import FEWEST, MOST
from host.evening import history
from host.evening.actions import Begin, Cap, ChangePlan, Limit, Sober, SoberAhead
from host.evening.history import Step
from host.evening.rules import SET_UP
from host.language.grammar import Scope, grammar_for
from host.language.names import same_name
from host.language.text import printable, split_list
from host.messages.faults import Problem

LONGEST_PHRASE = 4  # Words in the name of a rule or a card.
MOST_SOBER_WORDS = 2 * MOST


def unknown(what: str, given: str, choices: Sequence[str]) -> Problem:
    close = difflib.get_close_matches(given.casefold(), choices, 1)
    hint = f"did you mean {close[0]}?" if close else f"choose from {', '.join(choices)}"
    return Problem(f'unknown {what} "{printable(given)[:60]}": {hint}')


def game_named(text: str, context: Context) -> str:
    if game := context.book.lookup("game", text):
        return game
    raise unknown("game", text, list(context.games))


def _phrases(text: str, look_up: Callable[[str], Any], complain: Callable[[str], Problem]) -> list[Any]:
    """Split a list whose items may have spaces in them, taking the longest that means something each time."""
    found = []
    for item in re.split(r"[,;+|/\n，]", text.strip("[]\"' \t")):
        words = item.split()
        while words:
            lengths = range(min(len(words), LONGEST_PHRASE), 0, -1)
            length, value = next(((n, v) for n in lengths if (v := look_up(" ".join(words[:n])))), (1, None))
            if value is None and words[0].casefold() not in ("and", "&"):
                raise complain(words[0])
            found += [value] if value else []
            words = words[length:]
    return found


def _options(text: str, game: str, context: Context) -> list[str]:
    allowed = list(context.rules[game].options)
    if text.strip().casefold() == "none":
        return []
    if text.strip() and not allowed:
        raise Problem(f"{game} has no variations, so --rules means nothing in it")
    named = _phrases(
        text, lambda words: context.book.lookup("option", words), lambda word: unknown("rule", word, allowed)
    )
    for option in named:
        if option not in allowed:
            raise Problem(f"{option} isn't a rule of {game}: choose from {', '.join(allowed)}")
    return list(dict.fromkeys(named))


def _deck(text: str, context: Context) -> list[str]:
    grammar = grammar_for(context.book, Scope(("card",), commands=False))

    def card(words: str) -> Card | None:
        utterance = grammar.parse(words, typed=True)
        return utterance.moves[0].card.whole if utterance and utterance.moves and not utterance.strays else None

    cards = _phrases(
        text, card, lambda word: Problem(f'"{printable(word)[:20]}" in --deck isn\'t a card like 7H or 10S')
    )
    for place, each in enumerate(cards):
        if each in cards[:place]:
            raise Problem(f"{each.code} is in --deck twice")
    return [each.code for each in cards]


def _players(text: str) -> list[str]:
    names = [guest_names.tidy(name) for name in split_list(text)]
    if not FEWEST <= len(names) <= MOST:
        raise Problem(f"a game takes {FEWEST} to {MOST} players, and --players names {len(names)}")
    for place, name in enumerate(names):
        if any(same_name(name, other) for other in names[:place]):
            raise Problem(f"two players are called {name}: give one an initial")
    return names


def _among(name: str, players: list[str], flag: str) -> str:
    if found := next((player for player in players if same_name(player, name)), None) or (not players and name):
        return guest_names.tidy(found)
    raise _not_a_player(name, players, flag)


def _not_a_player(name: str, players: list[str], flag: str) -> Problem:
    return Problem(f"{flag} names {printable(name)[:60]}, who isn't one of the players ({', '.join(players)})")


def _sober(text: str, players: list[str]) -> Iterator[Action]:
    """Spaces may part two names or be inside one, which only the players' names can tell."""
    whole = any(same_name(text, each) for each in players)
    for item in [text] if whole else split_list(text, spaces=lambda words: [" ".join(words)]):
        if len(item.split()) > MOST_SOBER_WORDS:
            raise Problem(f"--sober has more than {MOST_SOBER_WORDS} words in a row: put commas between the names")
        found, strangers = names_in(item, tuple(players))
        if not players:
            yield SoberAhead(" ".join(map(guest_names.tidy, item.split())))
        elif strangers:
            raise _not_a_player(strangers[0], players, "--sober")
        yield from (Sober(name, on=True) for name in found)


def _plan(arguments: Namespace, players: list[str], context: Context) -> ChangePlan:
    game = game_named(" ".join(arguments.game), context)
    rules = context.rules[game]
    for choice in "dealer", "hand":
        if getattr(arguments, choice) is not None and choice not in rules.takes:
            raise Problem(f"--{choice} means nothing in {game}")
    return ChangePlan(
        game,
        real=arguments.cards == "real" or "virtual" not in rules.modes,
        options=tuple(_options(",".join(arguments.rules), game, context)),
        hand=arguments.hand,
        dealer=None if arguments.dealer is None else _among(arguments.dealer, players, "--dealer"),
        settled=SET_UP if players else SET_UP[1:],
    )


def _actions(arguments: Namespace, context: Context, note: Callable[[str], None]) -> Iterator[Action]:
    playing = arguments.command == "play"
    players = _players(" ".join(arguments.players)) if playing and arguments.players is not None else []
    yield from map(Join, players)
    yield from _sober(" ".join(arguments.sober or ()), players)
    if arguments.max_sips is not None:
        yield Cap(arguments.max_sips)
    if arguments.rounds or arguments.minutes:
        yield Limit(arguments.rounds, arguments.minutes)
    plan = _plan(arguments, players, context) if playing else ChangePlan()
    if top := _deck(" ".join(arguments.deck or ()), context):
        plan = structs.replace(plan, top=tuple(top))
        if plan.real:
            note("--deck does nothing with real cards.")
    if playing or top:
        yield plan
    if players:
        yield Begin()
        if arguments.rounds == 1 and context.games[str(plan.game)].round:
            yield LastRound()


def first_step(arguments: Namespace, context: Context, note: Callable[[str], None]) -> Step:
    seed = os.urandom(8).hex() if arguments.seed is None else str(arguments.seed)
    try:
        return history.opening(seed, Move("", tuple(_actions(arguments, context, note))), context.rules)
    except Refused as refusal:
        raise Problem(context.lines.plain(refusal.line)) from refusal
