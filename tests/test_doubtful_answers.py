"""With real cards, the table's next word answers the game, even after one that was barely heard."""

import pytest

from tests.chat import Chat


def after(*said):
    """A word that ends in a question mark was doubtful."""
    chat = Chat("play dealer --players Ann,Bob,Cat --dealer Ann --cards real")
    for words in said:
        chat.say(words.rstrip("?"), "ask" if words.endswith("?") else "act", after=1.5)
    return chat


TO_THE_LAST_GUESS = "seven", "higher", "jack", "lower", "nine of clubs"


@pytest.mark.parametrize(
    ("said", "sips"),
    [
        ((*TO_THE_LAST_GUESS, "no?"), {"Bob": 2}),
        ((*TO_THE_LAST_GUESS, "wrong?", "nope"), {"Bob": 2}),
        ((*TO_THE_LAST_GUESS, "yes?"), {}),
        ((*TO_THE_LAST_GUESS, "yes?", "yes"), {"Ann": 1}),
        ((*TO_THE_LAST_GUESS, "yes?", "no"), {"Bob": 2}),
        (("seven", "correct?", "yeah"), {"Ann": 4}),
        (("seven", "correct?", "no higher", "ten", "yes"), {"Ann": 2}),
        (("seven", "higher?", "ten", "yes"), {"Ann": 2}),
        (("seven", "higher", "jack?", "nine of clubs", "no"), {"Bob": 2}),
        (("seven", "higher", "jack?", "nine of clubs", "correct"), {"Ann": 1}),
    ],
)
def test_the_sips_come_out_right(said, sips):
    assert after(*said).sips == sips


def test_a_doubtful_yes_is_asked_about_as_the_games_own_question():
    assert after("seven", "yes?").reply == "Did Bob get it?"
