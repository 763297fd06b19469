"""A remark in Ride the Bus is offered only when what it says has happened."""

import pytest

from host.engine.game import PastMove
from host.games.bus import GAME
from tests.chat import Chat

QUESTIONS = "red red red higher higher higher outside outside outside hearts hearts spades"
HANDS = "2H 2S 5H 3H 2C 6H 4H 3C 9D 8H 3S 9C"


@pytest.mark.parametrize(
    ("deck", "moves", "offered"),
    [
        (HANDS, QUESTIONS.rsplit(" ", 2)[0], ["all-right Ann"]),
        ("2H 2S 5H 3H 2C 6H 4H 2D 9D 8H 3S", QUESTIONS.rsplit(" ", 1)[0], ["all-wrong Bob"]),
        (HANDS, "red", []),
        ("KH 2S 5H AH", "red red red higher", ["long-shot Ann"]),
        ("3H 2S 5H 2H", "red red red higher", ["robbed Ann"]),
        (f"{HANDS} 2D 5S", f"{QUESTIONS} Bob Ann", ["revenge Bob"]),
        (f"{HANDS} 2D 4S", f"{QUESTIONS} Cat Cat Cat", ["picked-on Cat"]),
        (f"{HANDS} 2D 3D 5S", f"{QUESTIONS} Bob Cat Cat Cat", ["picked-on Cat", "empty-handed Bob"]),
        ("2H KS KD 6C 7C 8C 9C 10C", "last-round higher higher higher higher", ["express Ann"]),
        ("2H KS KD 6C 7C 8C 9C 5C", "last-round higher higher higher higher", ["at-the-door Ann"]),
    ],
)
def test_what_is_offered_after_the_last_move(deck, moves, offered):
    chat, past = Chat(f'play bus --players Ann,Bob,Cat --deck "{deck}"'), []
    for move in moves.split():
        chat.type(move.replace("-", " "))
        past.insert(0, PastMove(chat.conversation.state.step.events, chat.table))
    lines = GAME.remarks(past)
    assert [f"{line.name.removeprefix('bus.remark.')} {line['player']}" for line in lines] == offered
