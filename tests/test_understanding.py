"""Loose talk, at the moments of an evening. How much of it is understood is measured by bench/phrases."""

import re
from pathlib import Path

import pytest

from host.language.grammar import Scope, grammar_for
from host.language.lexicon import SpokenName
from tests.chat import CONTEXT, Chat

CALLERS = tuple(SpokenName(name, (name.lower(),)) for name in ("Ann", "Bob", "Cat", "Dan", "Will"))
GAME = "play dealer --players Ann,Bob --dealer Ann"


def understood(kind, text, typed=True):
    game = "" if kind.startswith("setup") else "blind" if kind.startswith("blind") else "dealer"
    book = CONTEXT.book.for_game(game)
    utterance = grammar_for(book, Scope((kind,), CALLERS, (kind,))).parse(text, typed=typed)
    rivals = "".join(f" or {book.label(rival)}" for rival in utterance.rivals)
    return book.describe(utterance) + rivals + "?" * utterance.unsure


def by_ear(text):
    return "".join(char for char in text.lower() if char not in ",.!?")


@pytest.mark.parametrize(
    ("kind", "text", "meaning"),
    [
        ("rank", "oh sod it, I'm gonna go with a fucking seven mate", "seven"),
        ("rank", "seven seven seven", "seven"),
        ("rank", "seven, no wait, eight", "eight"),
        ("rank", "seven's my guess", "seven"),
        ("rank", "I hope it's a cowboy", "king"),
        ("rank", "seven or eight", "seven or eight"),
        ("rank", "seven, not eight", "i said seven?"),
        ("rank", "God save the queen", "queen?"),
        ("rank", "no, I said nine", "i said nine"),
        ("rank", "is it my go? okay seven", "seven"),
        ("dealer-last-guess", "nine of, let's say, clubs", "nine of clubs"),
        ("dealer-last-guess", "nine of hearts, no, spades", "nine of spades"),
        ("hint", "nah, way higher than a seven", "higher"),
        ("rank", "hang on, seven", "seven"),
        ("rank", "that's the last card", "out of cards?"),
        ("hint", "it's not higher", "lower?"),
        ("hint", "no, it was higher", "higher"),
        ("dealer-guess", "no, it was higher", "i said higher"),
        ("blind-matched", "Ann didn't", "not Ann"),
        ("hint", "not even close, higher", "higher"),
        ("hint", "higher than seven, no, lower", "lower"),
        ("hint", "probably lower", "lower?"),
        ("rank", "jack it in", "jack?"),
        ("hint", "sorry Bob, lower", "lower"),
        ("hint", "seven higher ten lower", "seven, higher, ten, lower"),
        ("hint", "yes, that's correct", "correct"),
        ("hint", "it was a nine as well", "nine"),
        ("dealer-pass", "I'll pass", "pass"),
        ("dealer-pass", "I'll give it to Will", "pass Will"),
        ("dealer-pass", "pass it to the left", "pass left"),
        ("blind-name", "Cat fancies a bet on hearts", "Cat bet hearts"),
        ("blind-matched", "Ann and Bob, everyone else missed", "Ann and Bob"),
        ("blind-matched", "everyone bar poor old Dan", "everyone but Dan"),
        ("blind-matched", "me and Bob", "me and Bob"),
        ("blind-matched", "Ann and Bob, I think", "Ann and Bob"),
        ("setup-cards", "yeah, with aces low", "yes, with ace-low"),
        ("setup-cards", "no way", "no"),
        ("rank", "Bob's asleep, skip him", "skip Bob"),
        ("rank", "skip Cat, no, Bob", "skip Bob"),
        ("rank", "give Ann two sips, sorry, Dan", "give Dan 2"),
        ("rank", "give Bob a couple of sips", "give Bob 2"),
        ("rank", "how many sevens are gone", "what's left of seven"),
        ("rank", "host, sing us a song", "unclear"),
        ("rank", "are jokers allowed in this game", "unclear"),
    ],
)
def test_the_move_is_found_typed_and_by_ear(kind, text, meaning):
    assert understood(kind, text) == meaning
    assert understood(kind, by_ear(text), typed=False) == meaning


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("rank", "I've had like seven beers"),
        ("rank", "don't say seven"),
        ("rank", "if I were you I'd go nine"),
        ("rank", "that was ace"),
        ("rank", "a five, I knew it"),
        ("rank", "I live at number seven"),
        ("rank", "what time is it, ten?"),
        ("rank", "slow down Bob"),
        ("rank", "Bob is driving me mad"),
        ("hint", "no way"),
        ("hint", "I hope it's lower"),
        ("hint", "is that higher than a jack"),
        ("hint", "yeah I know"),
        ("blind-matched", "Dan's so drunk"),
        ("hint", "my lower back is killing me"),
        ("hint", "turn the music down"),
        ("blind-matched", "Bob, get me a beer"),
        ("blind-matched", "cheers Bob"),
        ("blind-name", "Cat bet on hearts last week"),
    ],
)
def test_talk_stays_talk(kind, text):
    assert understood(kind, text) == understood(kind, by_ear(text), typed=False) == "chat"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [("sevne", "seven"), ("quuen", "queen"), ("kinggg", "king"), ("unod", "undo"), ("AS", "ace of spades")],
)
def test_typing_slips_are_mended(text, meaning):
    assert understood("rank", text) == meaning


def test_a_real_word_is_no_slip():
    assert understood("rank", "fine") != "five"


def test_one_games_words_mean_nothing_in_another():
    assert understood("blind-matched", "it's higher than that") == "chat"
    assert understood("rank", "Ann is betting on hearts") == "chat"


@pytest.mark.parametrize(
    ("lines", "seats"),
    [
        ("Big Dave|Mary Jane|Dave Smith", "Big Dave,Mary Jane,Dave Smith"),
        ("Ann Bob Big Dave Sam K", "Ann,Bob,Big Dave,Sam K"),
        ("Ann, Bob|Cat, Dan|blind bets|Eve", "Ann,Bob,Cat,Dan,Eve"),
        ("real cards|Ann", "Ann"),
        ("Ann. Bob. Cat.", "Ann,Bob,Cat"),
        ("Mr. Green, Dr. Who", "Mr. Green,Dr. Who"),
        ("\"Ann\", 'Bob' and “Cat Lady”", "Ann,Bob,Cat Lady"),
        ("hi, we've got Ann, O'Neil and Anne-Marie", "Ann,O'Neil,Anne-Marie"),
        ("Ace, Will, May, Buddy", "Ace,Will,May,Buddy"),
        ("ace, king, bob", "ace,king,bob"),
        ("カイ,ガイ", "カイ,ガイ"),
        ("Tom James|yes", "Tom James"),
        ("Mary Jane Watson|Bob", "Mary Jane Watson,Bob"),
        ("Ann, Will, Cat|no not Will, Bill", "Ann,Bill,Cat"),
        ("Ann|Bob|sorry it's Anne not Ann", "Anne,Bob"),
        ("Tom James|no", "Tom,James"),
        ("Ann|who ordered the pizza|I'm starving|no", "Ann"),
    ],
)
def test_names_are_read_as_a_person_would(lines, seats):
    chat = Chat()
    for line in lines.split("|"):
        chat.type(line)
    assert ",".join(chat.evening.seats) == seats


@pytest.mark.parametrize(
    ("line", "seats"),
    [
        ("add Hal and Ivy", "Ann,Bob,Hal,Ivy"),
        ("add Hal and Ivy after Ann", "Ann,Hal,Ivy,Bob"),
        ("deal Big Dave in", "Ann,Bob,Big Dave"),
        ("add Mary Jane", "Ann,Bob,Mary Jane"),
        ("Dan's here, he's sitting after Ann", "Ann,Dan,Bob"),
        ("Gus is here and sits between Ann and Bob", "Ann,Gus,Bob"),
        ("Fay is joining, put her next to Ann", "Ann,Fay,Bob"),
        ("add ice", "Ann,Bob"),
    ],
)
def test_latecomers_are_read_the_same_way(line, seats):
    chat = Chat(GAME)
    chat.type(line)
    assert ",".join(chat.evening.seats) == seats


def test_players_on_the_command_line_may_differ_by_a_mark_or_have_quotes():
    assert Chat(["play", "dealer", "--players", 'カイ,ガイ, "Ann".']).evening.seats == ("カイ", "ガイ", "Ann")


def test_who_matched_in_the_same_breath_confirms_a_bare_suit():
    chat = Chat("play blind --players Ann,Bob,Cat --cards real")
    chat.type("spades, Ann and Bob matched")
    assert chat.sips == {"Cat": 1}


def test_every_example_in_the_manual_is_a_move_at_some_question():
    page = (Path(__file__).parents[1] / "docs" / "players" / "what-to-say.md").read_text(encoding="utf-8")
    examples = re.findall(r'"(.*?)"', "".join(line for line in page.splitlines() if line.startswith("|")))
    books = CONTEXT.book.of_each_game
    grammars = [grammar_for(book, Scope((kind,), CALLERS, (kind,))) for book in books for kind in book.kinds]

    def is_a_move(text):
        readings = (grammar.parse(text, typed=True) for grammar in grammars)
        return any(
            each and each.moves and each.moves[0].intent not in ("chat", "unclear", "guests") for each in readings
        )

    assert len(examples) > 60 and [text for text in examples[1:] if not is_a_move(text)] == []
