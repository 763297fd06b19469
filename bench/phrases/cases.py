"""A phrase at its moment in a game, and how the host's reaction to it is marked."""

import csv
import re
import shlex
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from typing import Literal, NamedTuple

from host.commands import arguments, opening
from host.dialogue.context import Context
from host.dialogue.conversation import Conversation
from host.dialogue.inputs import typed_text
from host.dialogue.state.dialogue_state import Response
from host.engine.meaning import Meaning
from host.messages.speech import Manner

FOLDER = Path(__file__).parent
NOTHING = "-"  # As a plain equivalent: nothing may change.
Mark = Literal["right", "checked", "missed", "wrong", "in part"]

# Where a phrase has no plain equivalent, its label says which intents would do.
INTENTS = {
    "acknowledge": "no-bets",
    r"\w+ deals": "make-dealer",
    "end game": "out-of-cards",
    "penalty sips": "give-sips take-sips",
    "reshuffle the deck": "reshuffle",
    "void turn": "new-card",
    "guesses so far": "guesses-so-far",
    "hand count": "count-cards",
    "last card": "last-card",
    "last penalty": "who-drinks",
    "name dealer": "who-deals",
    "rule": "ace-rule guess-rule sips-rule pass-rule draw-rule bet-rule rules-in-force cup",
    "don't know the card; move on": "dont-know",
    r"\w+ numbered seats": "seats",
    "host chooses": "whatever",
    "ask who": "players",
}


class Case(NamedTuple):
    moment: str
    arguments: str
    before: str
    utterance: str
    plain: str
    intended: str

    @property
    def is_banter(self) -> bool:
        return self.moment == "banter"

    @property
    def has_several(self) -> bool:
        """Names, numbers or clauses."""
        return self.intended.startswith("several:")


class Scene:
    """A conversation that has reached a phrase's moment, and what has come of it since."""

    def __init__(self, case: Case, context: Context) -> None:
        first = opening.first_step(arguments.parse(shlex.split(case.arguments)), context, lambda note: None)
        self.conversation = Conversation(context, first, Manner(terse=True))
        self.conversation.open([], 0.0)
        self.now, self.reply, self.quit = 0.0, "", False
        self.type(case.before)

    def note(self, response: Response) -> None:
        self.reply = " ".join(sentence.text for sentence in response.sentences) or self.reply
        self.quit |= response.quit

    def type(self, lines: str) -> None:
        for line in filter(None, lines.split("|")):
            self.now, self.reply = self.now + 10, ""
            self.note(self.conversation.typed(line, self.now))

    @property
    def standing(self) -> tuple[object, ...]:
        state = self.conversation.state
        return state.step.evening, state.paused, state.manner, self.quit

    @property
    def asks(self) -> bool:
        return bool(self.conversation.state.pending)


def load(file: Path) -> list[Case]:
    with file.open(encoding="utf-8", newline="") as rows:
        return [Case(*row) for row in csv.reader(rows, delimiter="\t", quoting=csv.QUOTE_NONE)][1:]


def mark(case: Case, context: Context, give: Callable[[Scene], tuple[Meaning, ...]]) -> Mark:
    """`give` puts the phrase to a conversation, and returns the moves that it was taken for."""
    scene, plain = Scene(case, context), Scene(case, context)
    start = scene.standing
    moves = give(scene)
    changed = scene.standing != start
    if case.is_banter:
        return "wrong" if changed else "checked" if scene.asks else "right"
    if case.plain == NOTHING:
        return "wrong" if changed else "right"
    if case.plain:
        wanted = plain.conversation.grammar.parse(case.plain.split("|")[0], typed=True)
        intents = [move.intent for move in wanted.moves[:1]] if wanted else []
        plain.type(case.plain)
    else:
        intents = next(each for label, each in INTENTS.items() if re.fullmatch(label, case.intended)).split()
    if plain.standing == start:  # A question, or only a label: the meanings are compared, or else the replies.
        if (moves and moves[0].intent in intents) or (case.plain and moves and scene.reply == plain.reply):
            return "checked" if scene.asks and not plain.asks and case.intended != "ask who" else "right"
        return "wrong" if changed else "missed"
    if scene.standing == plain.standing or scene.standing == _as_one_list(case, context):
        return "right"
    if changed and not scene.asks:
        return "in part" if _is_a_part(case, context, scene.standing) else "wrong"
    if not scene.asks:
        return "missed"
    scene.type("yes")
    return "checked" if scene.standing == plain.standing else "missed"


def _as_one_list(case: Case, context: Context) -> tuple[object, ...] | None:
    """Names typed as a list seat the same players as one to a line, but also move set-up on to the game."""
    scene, names = Scene(case, context), case.plain.split("|")
    if scene.conversation.question.entry != "names" or not all(name.isalpha() and name.istitle() for name in names):
        return None
    scene.type(", ".join(names))
    return scene.standing


def _is_a_part(case: Case, context: Context, standing: tuple[object, ...]) -> bool:
    """Whether some of the plain lines, but not all, would have led here."""
    lines = case.plain.split("|")
    for part in (each for size in range(1, len(lines)) for each in combinations(lines, size)):
        scene = Scene(case, context)
        scene.type("|".join(part))
        if scene.standing == standing:
            return True
    return False


def typed(case: Case, context: Context) -> tuple[Mark, str]:
    """The mark, and what the line was taken to mean."""
    talk = Scene(case, context).conversation
    utterance = typed_text.read(case.utterance, talk.grammar, talk.book, talk.question.entry == "names")

    def give(scene: Scene) -> tuple[Meaning, ...]:
        scene.type(case.utterance)
        return utterance.moves if utterance else ()

    taken = talk.book.describe(utterance) if utterance else ""
    left = " ".join(utterance.unplaced) if utterance else ""
    return mark(case, context, give), f"{taken} (unplaced: {left})" if left else taken
