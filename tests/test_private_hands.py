"""Playing with phones, as the dialogue sees it."""

import json
import random

import msgspec
import pytest

from host.dialogue.screens import views
from host.engine.cards import DECK, Suit
from host.evening import history
from host.games import GAMES
from host.games.blind.intents import AllIn
from host.messages.by_hand import Tapped
from tests.chat import CONTEXT, Chat

DEAL = 'play blind --players Ann,Bob,Cat --hand 2 --deck "2C 3H 4S 5H 6D 7H QH 8C 9C 10C JC"'


def table(command=DEAL, phones=("Ann", "Bob", "Cat")):
    return Chat(command, phones=frozenset(phones))


def phone(chat, name):
    return views.view(chat.conversation, name)


def played(view):
    return {seat.name: seat.played for seat in view.board.seats if seat.played and seat.safe is None}


def waiting(chat):
    return [score.name for score in chat.view.scores if score.asked]


def test_everyone_plays_at_once_face_down_and_may_change_their_mind():
    chat = table()
    assert chat.tap("7H", actor="Cat") == chat.tap("2C", actor="Ann") == chat.tap("3H", actor="Ann") == ""
    assert chat.last_events == [] and waiting(chat) == ["Bob"]
    assert played(chat.view) == {"Ann": ("??",), "Cat": ("??",)}
    assert played(phone(chat, "Ann")) == {"Ann": ("3H",), "Cat": ("??",)}
    assert "Bob" in chat.wait(16)
    assert "hearts" in chat.tap("4S", actor="Bob") and chat.sips == {"Bob": 1}
    assert [(seat.played, seat.safe) for seat in chat.view.board.seats] == [
        (("3H",), True),
        (("4S",), False),
        (("7H",), True),
    ]


def test_taps_that_cross_each_count_once():
    chat = table()
    taps = [Tapped((it := phone(chat, name)).question, (it.taps[0].meaning,), name) for name in ("Ann", "Bob", "Cat")]
    counted = [len(chat.conversation.tapped(tap, 1.0).records) for tap in (taps[0], taps[0], *taps[1:], *taps)]
    assert counted == [1, 0, 1, 1, 0, 0, 0]


def test_a_phones_card_leaves_a_check_and_the_tables_question_open():
    chat = table(phones=["Bob", "Cat"])
    chat.say("hearts", "ask")
    question = chat.view.question
    chat.tap("5H", actor="Bob")
    assert chat.view.question == question and not chat.response.interrupts_speech
    chat.say("yes")
    assert played(chat.view) == {"Ann": ("3H",), "Bob": ("??",)} and waiting(chat) == ["Cat"]


@pytest.mark.parametrize(("mending", "card"), [("undo", {}), ("i said clubs", {"Ann": ("2C",)})])
def test_the_table_mends_its_own_move_and_the_phones_cards_stay_down(mending, card):
    chat = table(phones=["Bob", "Cat"])
    chat.type("hearts")
    chat.tap("5H", actor="Bob")
    chat.type(mending)
    assert played(phone(chat, "Bob")) == card | {"Bob": ("5H",)}


def test_undo_takes_back_the_last_card_in_and_names_none():
    chat = table()
    for name, code in ("Ann", "3H"), ("Bob", "4S"), ("Cat", "7H"):
        chat.tap(code, actor=name)
    assert "Cat's move" in chat.type("undo") and chat.sips == {} and waiting(chat) == ["Cat"]
    assert "Bob's move" in chat.type("undo") and "spades" not in chat.reply
    chat.type("i said clubs")
    assert played(phone(chat, "Ann")) == {"Ann": ("3H",)}


def test_bets_are_face_down_and_the_blind_turns_once_everyone_has_decided():
    chat = table(DEAL.replace("QH", "KS") + " --rules all-in")
    for name, code in ("Ann", "3H"), ("Bob", "5H"), ("Cat", "7H"):
        chat.tap(code, actor=name)
    ann = phone(chat, "Ann")
    assert [tap.label for tap in ann.taps if tap.section == "All in"] == ["♣"]
    chat.conversation.tapped(Tapped(ann.question, (AllIn(suit=Suit.CLUBS),), "Ann"), chat.now)
    chat.tap("♦", actor="Bob")
    chat.tap("4S", actor="Bob")
    chat.tap("6D", actor="Cat")
    assert [seat.badges for seat in chat.view.board.seats] == [(), (), ("may bet",)]
    assert played(chat.view)["Ann"] == ("??",) and waiting(chat) == ["Cat"]
    chat.tap("No bet", actor="Cat")
    assert chat.table.state.out == ("Ann",) and chat.sips == {"Ann": 1, "Bob": 4, "Cat": 2}


@pytest.mark.parametrize(
    "words", ["read my hand", "read Bob's hand", "Bob all in on hearts", "5H", "i said 5H", "flip"]
)
def test_the_table_can_neither_hear_nor_probe_a_private_hand(words):
    replies = {table(DEAL.replace("4S 5H", hand) + " --rules all-in").type(words) for hand in ("4S 5H", "KD AD")}
    assert len(replies) == 1


def test_the_suitor_picks_on_their_phone():
    chat = table(DEAL + " --rules blind-faith")
    assert [tap.label for tap in phone(chat, "Bob").taps] == [] and not chat.view.secret
    chat.tap("3H", actor="Ann")
    assert "three" not in str(chat.events[-3:]) and waiting(chat) == ["Bob", "Cat"]
    chat.tap("5H", actor="Bob")
    assert "three of hearts" in chat.tap("6D", actor="Cat") and chat.sips == {"Ann": 1, "Cat": 1}


def test_a_pick_that_is_entered_twice_is_not_given_away():
    chat = table(DEAL + " --rules blind-faith", phones=())
    mark = len(chat.events)
    for text in "3H", "3H", "three":
        chat.type(text)
    shown = f"{chat.events[mark:]} {chat.view.captions} {chat.view.reading}".lower()
    assert "three" not in shown and "3h" not in shown and "not in your hand" in shown


@pytest.mark.parametrize("intent", ["quit", "undo", "same-again", "new-game", "flip"])
def test_a_phone_has_none_of_the_tables_powers(intent):
    chat = table()
    response = chat.conversation.tapped(
        Tapped(phone(chat, "Ann").question, (chat.conversation.book.classes[intent](),), "Ann"), 1.0
    )
    assert not (response.records or response.events or response.quit)


def test_a_phone_guesses_and_another_gives_the_dealers_answer():
    chat = table("play dealer --players Ann,Bob,Cat --dealer Ann --cards real")
    assert phone(chat, "Cat").taps == phone(chat, "Ann").taps == ()
    chat.tap("7", actor="Bob")
    chat.tap("Correct", actor="Ann")
    sections = {name: {tap.section for tap in phone(chat, name).taps} for name in ("Ann", "Bob", "Cat")}
    assert chat.sips == {"Ann": 4} and sections == {"Ann": {"The card was"}, "Bob": set(), "Cat": {"Cat guesses"}}


@pytest.mark.parametrize("seed", range(12))
def test_no_view_or_event_ever_holds_a_hidden_card_and_the_journal_replays(seed):
    chance, names = random.Random(seed), ["Ann", "Bob", "Cat", "Dan"]
    options = [option for option in GAMES["blind"].rules.options if chance.random() < 0.5] or ["none"]
    phones = chance.sample(names, chance.randint(1, 4))
    chat = table(f"play blind --players {','.join(names)} --hand 3 --rules {','.join(options)} --seed {seed}", phones)
    sayings = [
        "undo",
        "i said hearts",
        "read my hand",
        "same again",
        "skip Bob",
        "new card",
        "what's left",
        "Cat is back",
    ]
    moved = 0
    for _ in range(60):
        actor, was = chance.choice([None, *phones]), chat.table
        taps = [tap for tap in views.view(chat.conversation, actor).taps if tap.group in ("", "hand")]
        if chance.random() < 0.15:
            chat.type(chance.choice([*sayings, "Cat sits out"]))
        elif taps:
            chat.tap(chance.choice(taps).label, actor=actor)
        if chat.evening.stage != "playing":
            break
        moved += chat.table is not was
        state = chat.table.state
        # A card that was just turned may already have been reshuffled and drawn.
        public = {card for cards in chat.table.shown.values() for card in cards} | {it.card.whole for it in state.last}
        for viewer in None, *phones:
            sent = msgspec.json.encode(views.view(chat.conversation, viewer).board).decode()
            sent += str(views.view(chat.conversation, viewer).taps) + json.dumps(chat.last_events)
            secret = {card for name in phones if name != viewer for card in chat.table.hand(name)}
            for card in (secret | set(chat.table.deck.blinds)) - public:
                undone = "undo" in sent or "new card" in sent
                assert (
                    f'"{card.code}"' not in sent and f"'{card.code}'" not in sent and (undone or str(card) not in sent)
                )
        held = [card for hand in chat.table.deck.hands.values() for card in hand]
        deck = chat.table.deck
        assert sorted([*held, *deck.live, *deck.blinds, *deck.discards, *deck.graveyard]) == sorted(DECK)
    assert moved > 5 and history.replay(chat.first, chat.records, CONTEXT.rules).evening == chat.evening


def test_with_real_cards_a_phone_bets_openly():
    chat = table("play blind --players Ann,Bob,Cat --cards real --rules betting")
    chat.type("7h Ann")
    assert phone(chat, "Ann").taps == () and "Bob bets spades" in chat.tap("♠", actor="Bob")


@pytest.mark.parametrize(
    "words", ["Ann bets clubs", "no, Ann bets clubs", "bet clubs", "Ann and Bob bet clubs", "Ann all in on clubs"]
)
def test_the_table_can_neither_change_nor_probe_a_bet_on_a_phone(words):
    replies = set()
    for bet in "♦", "No bet":
        chat = table(DEAL.replace("QH", "KS") + " --rules all-in")
        for name, code in ("Ann", "3H"), ("Bob", "5H"), ("Cat", "7H"):
            chat.tap(code, actor=name)
        chat.tap(bet, actor="Ann")
        before = chat.table
        replies.add((chat.type(words), chat.view.taps))
        assert chat.table is before
    assert len(replies) == 1


@pytest.mark.parametrize("words", ["no, 3h", "i said 3h", "i said hearts", "no, ks", "no, any"])
def test_only_an_undo_changes_the_suitors_pick(words):
    chat = table(DEAL + " --rules blind-faith", phones=())
    chat.type("2c")
    assert "pick stands" in chat.type(words) and chat.table.pick.code == "2C" and not chat.table.plays
    chat.type("undo")
    chat.type("3h")
    assert chat.table.pick.code == "3H"
