"""`partyhost explain`: how a typed sentence is read, and by which line of the grammar."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from host.commands import opening
from host.dialogue.inputs import typed_text
from host.engine import intents
from host.engine.meaning import LARGEST_NUMBER, Utterance
from host.engine.seats import MOST
from host.language.grammar import Grammar, Scope, grammar_for
from host.language.names import name_table
from host.language.parser import MOST_WORDS
from host.language.phrasebook import Phrasebook
from host.language.sources import source_of
from host.language.surroundings import MoveLikelihood
from host.language.text import printable, split_list
from host.messages.faults import Problem
from host.runtime import own_words

PLAYERS = ("Ann", "Bob", "Cat", "Dan")
FLAWS = {"fraction": "isn't whole", "negative": "is negative", "too-big": f"is over {LARGEST_NUMBER:,}"}
DOUBTS = {
    MoveLikelihood.YES: "",
    MoveLikelihood.MAYBE: ", which may be talk",
    MoveLikelihood.NO: ", which the words around it make talk",
}


def _players(text: str) -> list[str]:
    if not 1 <= len(names := split_list(text)) <= MOST:
        raise Problem(f"--players takes 1 to {MOST} names, like Ann,Bob,Cat")
    return names


def _grammars(common: Phrasebook, expect: str | None, players: tuple[str, ...]) -> list[Grammar]:
    """One for each question that waits for this kind of answer. Set-up comes last, since anything may be a name."""
    asked = [(book, name) for book in common.of_each_game for name in book.kinds if name not in ("always", "paused")]
    asked.sort(key=lambda each: each[1] != "rank")  # The commonest question speaks for those that agree with it.
    asked.sort(key=lambda each: "guests" in (*each[0].kinds[each[1]].answers, *each[0].kinds[each[1]].typed))
    if expect is None:  # Any words at all would answer these.
        asked = [(book, name) for book, name in asked if not book.kinds[name].dictated]
    else:
        kind = expect.strip().casefold().replace("_", "-").replace("/", "-")
        named = [each for each in asked if each[1] == kind]
        if not (chosen := named + [each for each in asked if each[0].kinds[each[1]].expect == kind != each[1]]):
            raise opening.unknown(
                "--expect", kind, list(dict.fromkeys(book.kinds[name].expect for book, name in asked))
            )
        asked = chosen
    guests = tuple((name, seat, "") for seat, name in enumerate(players, 1))
    return [
        grammar_for(book, Scope((name,), tuple(each.caller for each in name_table(book, guests, None)), mends=(name,)))
        for book, name in asked
    ]


def _fit(utterance: Utterance | None) -> int:
    """From 0, for no meaning, to 4 for a move that is taken as it stands."""
    if not utterance or not utterance.moves or isinstance(utterance.moves[0], intents.Chat | intents.Unclear):
        return bool(utterance and utterance.unplaced)
    return 2 if utterance.unplaced else 3 if utterance.unsure else 4


def _outcome(utterance: Utterance | None, grammar: Grammar, text: str, players: tuple[str, ...]) -> Iterator[str]:
    left = " ".join(utterance.unplaced) if utterance else ""
    if utterance and _fit(utterance) > 1:
        yield f"Meaning: {grammar.book.describe(utterance)}"
        if utterance.flaw:
            yield f"The host refuses it, since its number {FLAWS[utterance.flaw]}."
        elif left:
            yield f'The host asks first, since it can\'t place "{left}".'
        elif utterance.rivals:
            yield f"The host asks which, since it may also be {' or '.join(map(grammar.book.label, utterance.rivals))}."
        elif utterance.unsure:
            yield "The host asks first, since it may be talk."
        elif grammar.book.needs_check(utterance):
            yield 'Spoken, it needs "host" in front or a yes.'
    elif left:
        yield f'No meaning: the host can\'t do "{left}".'
    elif len(text.split()) > MOST_WORDS:
        yield f"No meaning: a line of over {MOST_WORDS} words isn't read."
    elif who := typed_text.stranger(text, grammar, players):
        yield f"No meaning: {who['name']} isn't one of the players ({', '.join(players)}). Name them with --players."
    elif utterance and not utterance.moves:
        yield "No meaning: it only leads in to a move."
    elif grammar.phrases_in(text):
        yield "No meaning: it is taken for talk."
    else:
        yield "No meaning: no line of the grammar matches."


def _matches(grammar: Grammar, text: str) -> Iterator[str]:
    for found in grammar.phrases_in(text):
        source = source_of(grammar.book, found.intent, found.section, found.template)
        yield f'"{found.words}" is {found.intent}{DOUBTS[found.meant]}'
        yield f"  {source or own_words.path()}: {found.template}"


def run(arguments: Namespace) -> int:
    if not (text := printable(" ".join(arguments.words))):
        raise Problem('there are no words to explain: try partyhost explain "give Bob two sips"')
    if len(text) > typed_text.LONGEST_LINE:
        raise Problem(f"that is too long: the host takes up to {typed_text.LONGEST_LINE} characters")
    players = PLAYERS if arguments.players is None else tuple(_players(arguments.players))
    common = own_words.load(False, lambda mistake: print(mistake, file=sys.stderr)).book
    best: tuple[int, Grammar, Utterance | None] | None = None
    for grammar in _grammars(common, arguments.expect, players):
        names_are_due = "guests" in grammar.answers and not best
        utterance = typed_text.read(text, grammar, grammar.book, names_are_due)
        if (
            best
            and not arguments.expect
            and utterance
            and utterance.moves
            and isinstance(utterance.moves[0], intents.Guests)
        ):
            continue  # Any words at all might be names, so they are read so only on request.
        if not best or _fit(utterance) > best[0]:
            best = _fit(utterance), grammar, utterance
        if best[0] == 4:
            break
    assert best
    _, grammar, utterance = best
    lines = (
        *_outcome(utterance, grammar, text, players),
        f"Question: {grammar.scope.kinds[0]}",
        *_matches(grammar, text),
    )
    print("\n".join(lines))
    return 0
