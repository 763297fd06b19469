"""The messy table's simulator: its guests, its scoring, and the host at an orderly table."""

from collections import Counter

import pytest

from bench.games.messy import answers, catching_up, checkout
from bench.games.messy.ledger import Ledger
from bench.games.messy.playing import GAMES, Game, Typing, written
from bench.games.messy.script import LIVELY, ORDERLY, Truth, Turn
from host.engine.cards import DECK

DUE = [("Bob", 2), ("Cat", 2), ("Ann", 4)]


@pytest.fixture(scope="module")
def host():
    with checkout.running(checkout.HERE) as running:
        yield running


def reply(text, expect="rank"):
    return checkout.Reply([{"event": "say", "text": text}, {"event": "ask", "player": None, "expect": expect}], {})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, 1])
def test_an_orderly_table_is_scored_right_with_no_question_or_catch_up(host, game, seed):
    script = written(game, seed, ORDERLY, "bare")
    played = Game(script, Typing(host, script), "catch up")
    assert set(played.marks) == {"right"}
    assert played.true_in_play
    assert [each.line for each in played.exchanges] == script.lines
    assert not any(each.question for each in played.exchanges)


@pytest.mark.parametrize("game", GAMES)
def test_mess_changes_what_is_said_and_not_the_game(game):
    messy, orderly = written(game, 3, LIVELY, "tuning"), written(game, 3, ORDERLY, "bare")
    assert messy.turns == orderly.turns
    assert len(messy.lines) > len(orderly.lines)
    assert messy.lines == written(game, 3, LIVELY, "tuning").lines


def test_a_tenth_goes_unheard():
    lines = [line for seed in range(10) for line in written("dealer", seed, LIVELY, "tuning").lines]
    assert sum(line.unheard for line in lines) / len(lines) == pytest.approx(0.1, abs=0.015)


def gives(turn, *drinks, decided=True, back=None, about=()):
    return Truth(turn, decided), drinks, Counter(back), about


@pytest.mark.parametrize(
    ("replies", "marks"),
    [
        pytest.param([gives(n, due) for n, due in enumerate(DUE)], "right right right", id="on time"),
        pytest.param([gives(0, DUE[0]), gives(2, ("Ann", 2))], "right missed wrong", id="none, and too few"),
        pytest.param([gives(1, DUE[0]), gives(2, DUE[1])], "missed wrong wrong", id="a turn behind"),
        pytest.param([gives(1, DUE[0], decided=False)], "right missed missed", id="settled by the next guess"),
        pytest.param([gives(1, DUE[0], DUE[1])], "right right missed", id="two turns at once"),
        pytest.param([gives(2, DUE[0], about=[0])], "right missed missed", id="told afterwards"),
        pytest.param([gives(0, DUE[0]), gives(0, DUE[0])], "wrong missed missed", id="twice"),
        pytest.param(
            [gives(0, DUE[0]), gives(1, ("Ann", 4), decided=False), gives(1, DUE[1])],
            "right wrong missed",
            id="for no turn",
        ),
        pytest.param([gives(0, DUE[0]), gives(1, back={"Bob": 2})], "missed missed missed", id="undone"),
        pytest.param(
            [gives(0, ("Ann", 1)), gives(1, DUE[0], back={"Ann": 1})], "right missed missed", id="scored again"
        ),
        pytest.param(
            [gives(2, ("Ann", 2)), gives(2, DUE[2], back={"Ann": 2})], "missed missed right", id="another guess"
        ),
    ],
)
def test_each_true_turn_is_marked(replies, marks):
    ledger, tally = Ledger([Turn("", DECK[0], [due]) for due in DUE]), Counter()
    for truth, drinks, back, about in replies:
        tally = sum((Counter(dict([drink])) for drink in drinks), tally) - back
        ledger.follow(drinks, tally, truth, about)
        assert ledger.tally == tally
    assert [ledger.mark(turn) for turn in range(3)] == marks.split()


def test_guests_answer_truthfully():
    script = written("dealer", 0, ORDERLY, "bare")
    place = next(n for n, line in enumerate(script.lines) if line.act == "correct")
    truth = script.lines[place].truth
    turn = script.turns[truth.turn]
    for text, act, fields in (
        ("Which guess was that?", "which_guess", {"guess": turn.won_on}),
        (f"Did {turn.player} get it?", "yes", {}),
        ("Whose go was that?", "who_was", {"name": turn.player}),
        ("I have Cat on her second guess. Whose go is it?", "who", {"name": truth.up}),
    ):
        answering, found = answers.question_in(reply(text), "dealer")
        assert answering(answers.Asked(script, script.lines[: place + 1], found))[:2] == (act, fields)


@pytest.mark.parametrize(
    ("text", "expect", "up"),
    [
        ("Two sips, Ann. Cat's go.", "rank", "Cat"),
        ("First try! Ann, four sips. Name the suit if you like, then it's Cat's turn.", "card", "Cat"),
        ("Bob, two sips.", "rank", ""),
        ("Bob, two sips. Who deals next, Ann?", "player", ""),
    ],
)
def test_guests_hear_whose_go_the_host_says_it_is(text, expect, up):
    assert catching_up.said_to_be_up(reply(text, expect)) == up
