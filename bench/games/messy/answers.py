"""The host's questions about a turn, and what a truthful guest says to each. To add one, add a row to `QUESTIONS`."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bench.games.messy import blind
from bench.games.messy.checkout import Reply
from bench.games.messy.script import NAMES, Line, Script, Truth, Turn
from host.engine.cards import Rank, Suit

NAME = f"(?P<name>{'|'.join(NAMES)})"
RANK, SUIT = "|".join(map(str, Rank)), "|".join(Suit)
CARD = f"(?P<said>(?:{RANK})(?: of (?:{SUIT}))?)"
MOVE = f"(?P<said>(?:{RANK})(?: of (?:{SUIT}))?|{SUIT}|higher|lower|correct|wrong|red|black|inside|outside)"
# What `ask` expects in the ordinary course of each game. Anything else that is asked aloud counts as a question.
ROUTINE = {
    "dealer": {"", "rank", "card", "hint", "player"},
    "blind": {"", "card", "players"},
    "bus": {"", "card", "colour", "higher-lower", "inside-outside", "suit", "player"},
}


class Answer(NamedTuple):
    act: str  # In wordings/.
    fields: dict[str, object]
    about: tuple[int, ...] = ()


class Asked(NamedTuple):
    """What a guest knows when the host asks."""

    script: Script
    said: Sequence[Line]  # The table's own lines so far.
    found: dict[str, str]  # The named groups of the question's pattern.

    @property
    def truth(self) -> Truth:
        return self.said[-1].truth

    @property
    def last(self) -> int | None:
        """The last turn that was decided: the named player's, if the question has a name."""
        turns, name = self.script.turns, self.found.get("name")
        decided = range(self.truth.turn + self.truth.decided)
        return next((n for n in reversed(decided) if name in (None, turns[n].player)), None)


Answering = Callable[[Asked], Answer | None]


def _yes_if(true: object, *about: int) -> Answer:
    return Answer("yes" if true else "no", {}, about)


def _of_last_turn(answer: Callable[[Turn], tuple[str, dict[str, object]]]) -> Answering:
    return lambda asked: None if (n := asked.last) is None else Answer(*answer(asked.script.turns[n]), (n,))


def _which_guess(asked: Asked) -> Answer | None:
    if not asked.truth.decided and asked.truth.guesses > 1:
        return Answer("which_guess", {"guess": asked.truth.guesses})
    return _of_last_turn(lambda turn: ("which_guess", {"guess": turn.won_on or 3}))(asked)


def _got_it(asked: Asked) -> Answer | None:
    if not asked.truth.decided and asked.found.get("name") == asked.truth.up:
        return _yes_if(False)
    return _of_last_turn(lambda turn: ("yes" if turn.won_on or not turn.sips else "no", {}))(asked)


def _whose_go(asked: Asked) -> Answer | None:
    return Answer("who", {"name": asked.truth.up}) if asked.truth.up else None


def _whose_was(asked: Asked) -> Answer | None:
    turn = asked.script.turns[asked.truth.turn]
    return Answer("who_was", {"name": turn.player}, (asked.truth.turn,)) if turn.player else None


def _who_deals(asked: Asked) -> Answer | None:
    return Answer("who", {"name": asked.truth.dealer}) if asked.truth.dealer else None


def _who_matched(turn: Turn) -> tuple[str, dict[str, object]]:
    act, names = blind.result(turn.matched, [name for name, _ in turn.sips])
    return act, {"names": names}


def _guessed_suit(asked: Asked) -> Answer | None:
    """Only a guest who has just guessed a whole card has a suit to give."""
    guesses = [line.means for line in asked.said[-3:] if line.act == "guess_card" and line.means]
    return Answer("suit", {"suit": guesses[-1].split()[-1]}) if guesses else None


def _was_said(asked: Asked) -> Answer:
    """A check on what the host heard: true if it is one of the last two moves, or the card just shown."""
    moves = [line.means for line in asked.said if line.means][-2:]
    moves += [str(asked.script.turns[asked.truth.turn].card)] if asked.truth.decided else []
    said = asked.found["said"].lower()
    return _yes_if(any(said in (move, *move.split(" of ")) for move in moves))


def _last_card_was(asked: Asked) -> Answer | None:
    if (last := asked.last) is None:
        return None
    card = asked.script.turns[last].card
    return _yes_if(asked.found["said"].lower() in (str(card), str(card.rank)), last)


def _blind_is(asked: Asked) -> Answer:
    turned = any(line.act == "blind" and line.truth.turn == asked.truth.turn for line in asked.said)
    return _yes_if(turned and asked.found["said"].lower() == asked.script.turns[asked.truth.turn].card.suit)


def _those_matched(asked: Asked) -> Answer | None:
    if (last := asked.last) is None:
        return None
    turn, said = asked.script.turns[last], asked.found["said"]
    named, missed = set(re.findall(NAME, said)), {name for name, _ in turn.sips}
    means_missed = re.search("every|all but|missed", said, re.IGNORECASE)
    return _yes_if(named == (missed if means_missed else set(turn.matched)), last)


def _was_chosen(asked: Asked) -> Answer:
    """A check on who gets the deck or the sips."""
    chosen = [line.means for line in asked.said[-3:] if line.act in ("pass", "give_to")]
    return _yes_if(asked.found["name"] in (*chosen, asked.truth.dealer))


def _is_up(asked: Asked) -> Answer:
    return _yes_if(asked.found["name"] == asked.truth.up)


def _is_out(asked: Asked) -> Answer:
    return _yes_if(any(asked.found["name"] in turn.out for turn in asked.script.turns[: asked.truth.turn + 1]))


def _card(asked: Asked) -> Answer | None:
    """Nobody gives away a card that is still being guessed."""
    return _of_last_turn(lambda turn: ("reveal", {"card": turn.card}))(asked) if asked.truth.decided else None


def _hint(asked: Asked) -> Answer | None:
    """The dealer says the last hint again, unless there has been a guess since."""
    moves = [line for line in asked.said if line.means][-2:]
    is_hint = len(moves) == 2 and moves[1].act in ("higher", "lower")
    return Answer(moves[1].act, {"rank": moves[0].means}) if is_hint else None


def _call(asked: Asked) -> Answer | None:
    """The named player's call, in this turn or the last."""
    recent = range(asked.truth.turn, max(asked.truth.turn - 2, -1), -1)
    for number, turn in ((n, asked.script.turns[n]) for n in recent):
        if turn.call and turn.player == asked.found["name"]:
            return Answer("call", {"call": turn.call}, (number,))
    return None


def _no_answer(_: Asked) -> None:
    return None


# A pattern for the host's words, one for "GAME EXPECT", and the answer. The first row that fits wins.
QUESTIONS: list[tuple[str, str, Answering]] = [
    (r"which guess|(first|second) (guess )?or (the )?(second|third)", "", _which_guess),
    (rf"did (?:{NAME}|they) get it", "", _got_it),
    (rf"was {NAME} right", "", _of_last_turn(lambda turn: ("no" if turn.sips else "yes", {}))),
    (r"who.s riding", "", _whose_go),
    (r"missed who matched", "", _of_last_turn(_who_matched)),
    (r"another round, with the same", "", lambda asked: _yes_if(not asked.said[-1].overlaps)),
    (r"whose (go|turn|guess) was", "", _whose_was),
    (r"whose (go|turn|guess) is", "", _whose_go),
    (r"who(?:'s| is| has) (?:dealing|the dealer|(?:got )?the deck)", "", _who_deals),
    (r"who matched (?:the )?last", "", _of_last_turn(_who_matched)),
    (rf"was the last card (?:an?|the) {CARD}", "", _last_card_was),
    (rf"what did {NAME} (?:say|call)", "bus", _call),
    (r"which card is it", "", _card),
    (r"higher or lower\?", "dealer", _hint),
    (r"\?", "dealer suit", _guessed_suit),
    (rf"blind is (?P<said>{SUIT})\?", "yes-no", _blind_is),
    (r"to whom\?", "dealer", _who_deals),
    (r"\bagain\?|to whom\?", "", _no_answer),
    (r"\bchange\b.* to ", "yes-no", lambda asked: _yes_if(asked.said[-1].act == "late_card")),
    (r"couldn't place", "yes-no", lambda _: _yes_if(False)),
    (rf"\b{MOVE}\b[^.?]*\?", "yes-no", _was_said),
    (rf"{NAME}(?: is|'s)? out\b[^.?]*\?", "blind yes-no", _is_out),
    (rf"(?P<said>[^.?!]*\b(?:{'|'.join(NAMES)}|nobody|everyone)\b[^.?!]*)\?", "blind yes-no", _those_matched),
    (r"\bkeep\b[^.?]*\?", "yes-no", lambda asked: _yes_if(any(line.act == "keep" for line in asked.said[-3:]))),
    (rf"\b{NAME}'s (?:go|turn)\?", "yes-no", _is_up),
    (rf"\b{NAME}(?: deals)?\?", "yes-no", _was_chosen),
    (r"\?", "yes-no", lambda _: _yes_if(False)),  # A check on something that nobody asked for.
]


def question_in(reply: Reply, game: str) -> tuple[Answering, dict[str, str]] | None:
    """How to answer, if this reply asks anything but the game's ordinary prompts."""
    expect = reply.ask["expect"]
    if "?" not in reply.text:
        return None
    for pattern, where, answering in QUESTIONS:
        if re.search(where, f"{game} {expect}") and (found := re.search(pattern, reply.text, re.IGNORECASE)):
            return answering, {key: value for key, value in found.groupdict().items() if value}
    return None if expect in ROUTINE[game] else (_no_answer, {})
