"""What the views say of drinks, results and nicknames, and which buttons they offer."""

import pytest

from host.dialogue.screens import views
from host.engine.view import Amount
from host.messages.by_hand import Tapped
from tests.chat import Chat

TWELVE = "Ann,Bob,Cat,Dan,Eve,Fay,Gus,Hal,Ivy,Jon,Kim,Lou"
REAL_DEALER = "play dealer --players Ann,Bob,Cat --dealer Ann --cards real"
LOST = "7 higher j lower 9c wrong"
EVERYONE = frozenset({"Ann", "Bob", "Cat"})


def after(command, *lines, **context):
    chat = Chat(command, **context)
    for line in lines:
        chat.type(line)
    return chat


def score(chat, name):
    return next(each for each in chat.view.scores if each.name == name)


def phone(chat, name):
    return views.view(chat.conversation, name)


@pytest.mark.parametrize(
    ("matched", "banner"),
    [
        ("Ann and Cat", "Everyone but Ann and Cat, one sip."),
        ("nobody", "Everyone, one sip."),
        ("everyone but Ann and Cat", "Ann and Cat, one sip each."),
        ("Ann Bob Cat Dan Eve Fay", "Gus, Hal, Ivy, Jon, Kim and Lou, one sip each."),
    ],
)
def test_the_banner_names_the_smaller_group(matched, banner):
    assert after(f"play blind --cards real --players {TWELVE}", "7h", matched).view.drinks == (banner,)


def test_the_banner_counts_where_either_list_would_be_long():
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    chat = after(f"play blind --cards real --players '{','.join(names)}'", "7h")
    chat.tap(*names[:10])
    assert chat.view.drinks == ("Ten players, one sip each.",)
    assert [each.name for each in chat.view.scores if each.amount == Amount(1)] == names[10:]


def test_everyone_else_comes_after_those_who_are_named():
    chat = after(f"play blind --cards real --players {TWELVE} --sober Bob", "7h", "Ann")
    assert chat.view.drinks == ("Bob, one point.", "Everyone else but Ann, one sip.")
    assert score(chat, "Bob").amount == Amount(points=1)


def test_a_long_list_of_drinkers_is_shortened_aloud_too():
    chat = after(f"play dealer --players {TWELVE} --dealer Ann", "give everyone but Ann and Cat two sips")
    assert chat.reply.startswith("Everyone but Ann and Cat, two sips.") and len(chat.sips) == 10
    assert "two sips for everyone but Ann and Cat." in chat.type("undo")


def test_a_seat_shows_what_to_drink_now_and_a_second_drink_as_another():
    chat = after(REAL_DEALER, "7 correct")
    assert (score(chat, "Ann").amount, score(chat, "Ann").result, score(chat, "Bob").result) == (Amount(4), "", "Right")
    chat.type("8 higher 9 correct")
    ann = score(chat, "Ann")
    assert (ann.sips, ann.amount, ann.result) == (6, Amount(2), "You again, two in a row")
    chat.type("8 higher")
    assert not any(each.amount or each.result for each in chat.view.scores)


def test_the_fourth_king_is_the_cup_and_not_ones_own_drink():
    chat = after("play ring --players Ann,Bob --deck KC,KD,KH,KS", *["draw"] * 4)
    assert score(chat, "Bob").due == "drink the cup"


def test_someone_elses_drink_leaves_yours_on_your_seat():
    chat = after('play bus --players Ann,Bob,Cat --deck "2H 3H 4H"', "black", "black")
    assert [each.due for each in chat.view.scores] == ["one sip", "one sip", ""]
    assert chat.view.drinks == ("Bob, one sip.",)


@pytest.mark.parametrize(
    ("lines", "prompt", "asked"),
    [
        (["7 correct"], "Which suit was it?", "Cat"),
        ([LOST], "Which card was it?", "Cat"),
        ([LOST] * 3, "Keep the deck, or pass it?", "Ann"),
        ([*[LOST] * 3, "Bob"], "Bob has the deck. Which card was it?", "Cat"),
        ([*[LOST] * 3, "keep", "10 diamonds"], "You may still pass the deck.", "Cat"),
    ],
)
def test_the_dealers_phone_asks_for_what_its_buttons_do(lines, prompt, asked):
    view = phone(after(REAL_DEALER, *lines, phones=EVERYONE), "Ann")
    assert (view.prompt, [each.name for each in view.scores if each.asked]) == (prompt, [asked]) and view.taps


@pytest.mark.parametrize("actor", [None, "Bob"])
@pytest.mark.parametrize(("answer", "card"), [(["8", "♠ Spades"], "8S"), (["It really is that card"], "7H")])
def test_a_repeated_card_is_answered_with_a_card(actor, answer, card):
    chat = after("play bus --players Ann,Bob,Cat --cards real", "red 7h", "red", phones=EVERYONE)
    assert "Which card is it?" in chat.tap("7", "♥ Hearts", actor=actor)
    assert not {"Yes", "No"} & {tap.label for tap in phone(chat, actor).taps}
    chat.tap(*answer, actor=actor)
    assert chat.view.board.seats[1].cards == (card,)


def test_the_table_offers_no_bet_to_anyone_who_declined_on_their_phone():
    deal = 'play blind --players Ann,Bob,Cat --hand 2 --rules betting --deck "2C 3H 4S 5H 6D 7H KS 8C 9C 10C"'
    chat = after(deal, "hearts", "hearts", "hearts")
    chat.conversation.with_phones(frozenset({"Ann", "Bob"}), [], chat.now)
    for label, name in ("No bet", "Ann"), ("2C", "Ann"), ("No bet", "Bob"):
        chat.tap(label, actor=name)
    chat.conversation.with_phones(frozenset({"Ann"}), [], chat.now)  # Bob goes back to voice.
    assert chat.view.player == "Bob" and not any(tap.section for tap in chat.view.taps)
    chat.type("spades")
    chat.type("diamonds")
    assert [tap.seat for tap in chat.view.taps if tap.seat] == ["Cat"]


def test_the_turn_can_be_put_right_from_the_menus():
    chat = after(REAL_DEALER)
    their_go = next(tap for tap in score(chat, "Cat").taps if tap.label == "It's their go")
    chat.conversation.tapped(Tapped(None, (their_go.meaning,)), chat.now)
    chat.type("7")
    chat.tap("Not their go")
    assert chat.view.prompt == "Cat, your first guess."


def test_only_the_suitor_sees_their_pick():
    chat = Chat("play blind --players Ann,Bob,Cat --rules blind-faith --deck 3H", phones=EVERYONE)
    chat.tap("3H", actor="Ann")
    played = {viewer: phone(chat, viewer).board.seats[0].played for viewer in (None, "Ann", "Bob")}
    assert played == {None: (), "Ann": ("3H",), "Bob": ()}


def test_a_nickname_is_on_every_screen_and_still_means_the_player():
    chat = after(REAL_DEALER, "call Cat Kitty", "7 correct", phones=EVERYONE)
    assert chat.view.prompt == "Kitty, your first guess." and "Kitty guesses" in {tap.section for tap in chat.view.taps}
    for line in [LOST] * 3:
        chat.type(line)
    view = chat.view
    assert view.drinks == ("Kitty, two sips.",) and "Kitty" in view.captions[-1][1]
    assert [each.nickname for each in view.scores] == ["", "", "Kitty"]
    chat.tap("Kitty", actor="Ann")
    assert chat.named("dealer")[-1]["player"] == "Cat"
    chat.type("new game")
    assert ">Kitty<" in chat.view.picture and "Cat" not in chat.view.picture


def test_how_a_name_is_pronounced_is_never_shown():
    chat = after("play dealer --players Ann,Niamh --dealer Ann", "Niamh is pronounced neev")
    assert chat.view.prompt.startswith("Niamh") and not score(chat, "Niamh").nickname


def test_house_rules_and_the_unit_reach_every_screen():
    chat = after("play bus --players Ann,Bob --deck 2H", "count in fingers", "new rule: no sips of water", "black")
    for view in chat.view, phone(chat, "Ann"):
        assert view.unit == ("finger", "fingers") and view.drinks == ("Ann, one finger.",)
        assert any("no sips of water" in rule for rule in view.house_rules)
    assert "Give a finger" in [tap.label for tap in score(chat, "Ann").taps]
    chat.type("new game")
    assert "1 finger<" in chat.view.picture
