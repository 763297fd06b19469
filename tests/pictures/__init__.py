"""Pictures: each player says once whether the next card is a picture, and drinks if wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from host.engine.actions import Action, Join, Leave, SitOut, Skip, TableAction
from host.engine.buttons import taps
from host.engine.cards import Card, PartialCard, Rank, stacked
from host.engine.drinks import drink_lines
from host.engine.events import Drink, End, Event, Log, Skipped
from host.engine.game import Deal, Game, Rules
from host.engine.lines import Line, Refused
from host.engine.meaning import Meaning
from host.engine.questions import Cue, Question
from host.engine.replies import Reply, do
from host.engine.seats import without
from host.engine.view import BACK, Board, Pile, Seat
from tests.pictures.intents import NoPicture, Picture


class Guess(Action, frozen=True):
    picture: bool


class Turned(Event, frozen=True):
    card: Card


@dataclass(frozen=True)
class State:
    waiting: tuple[str, ...]
    deck: tuple[Card, ...]
    sips: int
    turned: tuple[Card, ...] = ()


def start(deal: Deal, log: Log) -> State:
    return State(deal.seats, stacked(deal.top, deal.seed), sips=2 if "doubles" in deal.options else 1)


def apply(state: State, action: Guess | TableAction, log: Log) -> State:
    match action:
        case Guess(picture):
            card, player = state.deck[0], state.waiting[0]
            log.append(Turned(card))
            if picture != (card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING)):
                log.append(Drink(player, state.sips))
            state = replace(state, deck=state.deck[1:], turned=(*state.turned, card))
        case Skip(player):
            log.append(Skipped(player))
        case Leave(player) | SitOut(player):
            pass
        case Join():
            return state
        case _:
            raise Refused("not-now")
    state = replace(state, waiting=without(state.waiting, player))
    if not state.waiting:
        log.append(End())
    return state


def board(state: State, viewer: str | None) -> Board:
    centre = Pile((state.turned[-1].code,), "Last card") if state.turned else Pile((BACK,), "First card")
    return Board(f"{len(state.waiting)} to go", (centre,), seats=tuple(Seat(name) for name in state.waiting))


def questions(state: State) -> tuple[Question, ...]:
    return (Question("pictures-guess", "pictures.guess", state.waiting[0], taps=taps(Picture(), NoPicture())),)


def interpret(state: State, meaning: Meaning, cue: Cue) -> Reply:
    match meaning:
        case Picture():
            return do(Guess(picture=True))
        case NoPicture():
            return do(Guess(picture=False))
    return None


def tell(events: Sequence[Event], state: State) -> list[Line]:
    cards = [Line("pictures.turned", card=event.card) for event in events if isinstance(event, Turned)]
    return [*cards, *drink_lines(events)] if cards else []


def left(state: State) -> Line:
    return Line("pictures.left", cards=len(state.deck))


def turned(state: State) -> list[PartialCard]:
    return [PartialCard(card.rank, card.suit) for card in state.turned]


RULES = Rules({Guess: "guess"}, start, apply, board, options={"doubles": ()}, modes=("virtual",), most=6)
GAME = Game(RULES, Path(__file__).parent, questions, interpret, tell, left, turned)
