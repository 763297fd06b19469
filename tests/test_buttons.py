"""The table's buttons."""

import msgspec
import pytest

from host.channels.web import button_codec
from host.messages.by_hand import Tapped
from tests.chat import Chat

PLAYERS = "--players Ann,Bob,Cat"
LOST = "7 higher j lower 9c wrong"


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        ("", []),
        ("", ["Ann, Bob", "blind"]),
        ("", ["Ann, Bob", "blind with betting", "no"]),
        (f"play dealer {PLAYERS}", ["new game"]),
        (f"play dealer {PLAYERS} --cards real --dealer Ann", [LOST] * 3),
        (f"play dealer {PLAYERS} --cards real --dealer Ann", [*[LOST] * 3, "keep"]),
        (f"play blind {PLAYERS} --rules all-in", ["same again"]),
        (f"play bus {PLAYERS}", []),
    ],
)
def test_every_button_gets_a_response(command, lines):
    chat = Chat(command, phones=frozenset({"Cat"}))
    for line in lines:
        chat.type(line)
    for tap in chat.view.every_tap:
        if tap.group in ("", "hand"):
            response = chat.conversation.trial_copy().tapped(Tapped(None, (tap.meaning,)), 1.0)
            assert response.records or response.sentences or response.phones or response.saves_recap, tap


def test_set_up_suggests_a_hand_size_only_where_there_are_hands():
    hints = {}
    for game in "dealer", "blind":
        chat = Chat()
        for line in "Ann, Bob", game:
            chat.type(line)
        assert [tap.label.split(",")[0] for tap in chat.view.taps] == ["Yes", "No"]
        chat.type("no")
        hints[game] = "three cards each" in chat.view.examples
    assert hints == {"dealer": False, "blind": True}


@pytest.mark.parametrize("actor", [None, "Bob"])
def test_only_a_whole_press_counts(actor):
    chat = Chat(f"play dealer {PLAYERS} --dealer Ann --deck 9C", phones=frozenset({"Bob"}))
    chat.type("2")
    chat.type("3")
    before = chat.evening
    for labels in (["♣ Clubs"], ["9"], ["♣ Clubs", "9"], ["9", "8"], ["9", "♣ Clubs", "♥ Hearts"], []):
        assert (chat.tap(*labels, actor=actor), chat.evening) == ("", before), labels
    chat.tap("9", "♣ Clubs", actor=actor)
    assert chat.sips == {"Ann": 1}


def test_a_page_can_only_send_back_what_it_was_shown():
    chat = Chat(f"play blind {PLAYERS} --cards real --rules all-in")
    chat.type("7h")
    shown = msgspec.json.decode(msgspec.json.encode(chat.view))["taps"]
    picks = [tap["meaning"] for tap in shown]
    assert button_codec.read(picks, chat.view.taps) == tuple(tap.meaning for tap in chat.view.taps)
    for forged in {"intent": "players", "who": {"names": ["Zed"]}}, {"intent": ["x"]}, {}, picks[0] | {"more": 1}:
        assert button_codec.read([picks[0], forged], chat.view.taps) == ()
