"""Under Blind Faith, nothing that the suitor types about the pick comes back."""

import re

import pytest

from tests.chat import Chat

GAME = 'play blind --players Ann,Bob,Cat --hand 3 --rules blind-faith --deck "KC 2H 9S 3D 4D 5D 6D 7D 8D"'
GIVEAWAY = re.compile(r"king|club|spade|heart|\bkc\b|\b2h\b", re.IGNORECASE)
WORDINGS = [
    "blind kc",
    "the blind is spades",
    "kc or 2h",
    "clubs not spades",
    "no, kc",
    "I said clubs or hearts",
    "God save the king",
    "spades for me",
    "kc and Zed",
    "give Bob two sips, kc",
    "what's the score kc",
    "king of clubs tickles",
    "skip him, king of clubs maybe",
]


@pytest.mark.parametrize("picked", [False, True])
@pytest.mark.parametrize("wording", WORDINGS)
def test_a_pick_is_never_read_back(wording, picked):
    chat = Chat(GAME)
    for line in ["9s"] * picked + [wording, "yes", "Bob", "repeat", "undo"]:
        chat.type(line)
        view = chat.view
        buttons = [tap.label for tap in view.taps if chat.conversation.state.pending]
        shown = [chat.reply, chat.last_events, view.captions, view.prompt, view.reading, buttons]
        assert not GIVEAWAY.search(str(shown)), line


@pytest.mark.parametrize(("wording", "code"), [("blind kc", "KC"), ("the blind is spades", "9S")])
def test_a_pick_may_be_called_the_blind(wording, code):
    chat = Chat(GAME)
    chat.type(wording)
    assert chat.table.pick.code == code


def test_a_doubtful_pick_is_asked_for_afresh():
    chat = Chat(GAME)
    assert chat.type("kc or 2h").startswith("I didn't get that, and I won't read it out.")
    assert chat.table.pick is None and chat.view.secret
