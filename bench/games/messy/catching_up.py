"""A guest who listens to the host, and says one sentence whenever it says something untrue about the game."""

import re

from bench.games.messy import blind
from bench.games.messy.answers import NAME, Answer
from bench.games.messy.checkout import Reply
from bench.games.messy.ledger import Ledger, totals
from bench.games.messy.phrasing import listed
from bench.games.messy.script import Script, Truth

MOST_TOLD, MOST_MENDED = 3, 3  # Turns told afterwards, and players whose sips are mended, in one sentence.
_GUESS_IS_DUE = {"rank", "card", "colour", "higher-lower", "inside-outside", "suit"}
_NOT_WHOSE_GO = re.compile(r"\b(sips?|drinks?|deals|deck|peek|keep|pass|suit if|which card|name the)\b", re.IGNORECASE)


def said_to_be_up(reply: Reply) -> str:
    """Whose go the host says it is. It says that last."""
    if stated := re.search(f"I have {NAME}", reply.text):
        return stated["name"]
    clauses = [each for each in re.split(r"[.?!]|\bthen\b", reply.text) if re.search(NAME, each)]
    if reply.ask["expect"] not in _GUESS_IS_DUE or not clauses or _NOT_WHOSE_GO.search(clauses[-1]):
        return ""
    return str(re.findall(NAME, clauses[-1])[-1])


class Helper:
    def __init__(self, script: Script, ledger: Ledger) -> None:
        self._script, self._ledger = script, ledger
        self._dealer = ""  # As the host last announced.
        self._told: set[int] = set()  # A turn is told once. After that, only the sips are mended.

    def note(self, reply: Reply) -> None:
        self._dealer = [self._dealer, *(each["player"] for each in reply.each("dealer"))][-1]

    def catch_up(self, reply: Reply, changed: set[int], truth: Truth) -> list[Answer]:
        """The clauses of the sentence: none, if all that the host said is true."""
        if reply.ask["expect"] == "resume" or 'Say "resume"' in reply.text:  # The table never paused.
            return [Answer("resume", {})]
        if truth.gifts:  # The table doesn't know the turn's sips yet.
            return []
        up = said_to_be_up(reply)
        wrong_go = bool(up and truth.up and up != truth.up)
        wrong_dealer = bool(truth.dealer and self._dealer != truth.dealer)
        wrong_sips = any(self._ledger.mark(turn) == "wrong" for turn in changed)
        if not (wrong_go or wrong_sips or (wrong_dealer and reply.each("dealer"))):
            return []
        told = self._turns_told(truth)
        clauses = [*told, *self.mending(truth, told)[:MOST_MENDED]]
        gone = [name for turn in self._script.turns[: truth.turn] for name in turn.out]
        clauses += [Answer("is_out", {"name": n}) for n in gone if any(n in self._ledger.given(t) for t in changed)]
        if wrong_dealer:
            # The host must know who dealt a turn before it is told of it.
            dealt = all(self._script.turns[n].dealer == truth.dealer for each in told for n in each.about)
            clauses.insert(0 if dealt else len(clauses), Answer("dealer_is", {"name": truth.dealer}))
        if wrong_go and not (told and clauses[-1] == told[-1] and self._leads_to_now(told[-1], truth)):
            clauses.append(Answer("whose_go", {"name": truth.up}))
        return clauses

    def _leads_to_now(self, told: Answer, truth: Truth) -> bool:
        """Play goes on from a turn that is told, so whose go it is needn't be said."""
        (number,) = told.about
        return number == truth.turn + truth.decided - 1 and self._script.turns[number].dealer == truth.dealer

    def _turns_told(self, truth: Truth) -> list[Answer]:
        """The latest turns, as far back as the host has given nothing for them, or else the last one put right."""
        last, told = truth.turn + truth.decided - 1, list[Answer]()
        for number in range(last, max(last - MOST_TOLD, -1), -1):
            mark = self._ledger.mark(number)
            if number in self._told or mark == "right" or (mark == "wrong" and told):
                break
            if not (clause := self._missed(number) if mark == "missed" else self._wrong(number)):
                break
            self._told.add(number)
            told.insert(0, clause._replace(about=(number,)))
            if mark == "wrong":
                break
        return told

    def _missed(self, number: int) -> Answer | None:
        turn = self._script.turns[number]
        fields: dict[str, object] = {"name": turn.player, "card": turn.card}
        if turn.won_on:
            return Answer("told_won", {**fields, "guess": turn.won_on})
        if turn.dealer:  # Only the last card is still in mind.
            return Answer("told_lost" if number + 1 in self._told else "told_lost_card", fields)
        if turn.call:
            return Answer("told_call", {**fields, "call": turn.call})
        if self._script.game == "blind":
            act, _ = blind.result(turn.matched, [name for name, _ in turn.sips])
            return Answer("told_round", {**fields, "names": "nobody" if "nobody" in act else listed(turn.matched)})
        return None

    def _wrong(self, number: int) -> Answer | None:
        turn, given = self._script.turns[number], self._ledger.given(number)
        if turn.won_on and set(given) == {turn.dealer} and given[turn.dealer] in (1, 2, 4):
            return Answer("that_guess", {"name": turn.player, "guess": turn.won_on})
        if turn.dealer and not turn.won_on and [*given.values()] == [2] and self._dealer not in given:
            return Answer("that_was", {"name": turn.player, "other": next(iter(given))})
        return None

    def mending(self, truth: Truth, told: list[Answer]) -> list[Answer]:
        """What the tally would still be out by, if the host took in the turns that were told."""
        ledger, turns = self._ledger, self._script.turns
        settled = {number for each in told for number in each.about}
        out = [n for n in range(truth.turn + 1) if n not in settled and ledger.mark(n) != "right"]
        due = totals(drink for n in out if n < truth.turn + truth.decided for drink in turns[n].sips)
        given = totals(drink for n in out for drink in ledger.given(n).items())
        return [
            Answer(act, {"name": name, "sips": sips}, tuple(out))
            for act, difference in (("take_sips", given - due), ("give_sips", due - given))
            for name, sips in difference.items()
        ]
