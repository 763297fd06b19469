import random
import re
import weakref
from itertools import pairwise, product
from pathlib import Path

import pytest
import yaml

import host
from host.data import GRAMMARS
from host.dialogue.lines.house_lines import lesson_fields
from host.engine.cards import Rank
from host.engine.house import House
from host.engine.lines import Line
from host.games import GAMES
from host.language.draft import Draft
from host.language.grammar import Scope, grammar_for, mid_game_grammar
from host.language.lexicon import Lexicon, SpokenName
from host.language.names import name_table
from host.language.phrasebook import SECTIONS, load_file
from host.language.recogniser_phrases import choices
from host.language.slots import slots_of
from host.language.spoken import SpokenGrammar, spoken
from host.language.templates import samples, slot_of
from host.messages.hearing import HearingProbabilities
from tests.chat import CONTEXT, Chat

BOOK = CONTEXT.book
KINDS = list(dict.fromkeys(kind for book in BOOK.of_each_game for kind in book.kinds))
PLAYERS = ("Ann", "Bob", "Cat")


def phrases(intent, book=BOOK, turns=30):
    """Every usual wording, with values taking turns in its slots: each phrase and the values that it must parse to."""
    chance = random.Random(intent)
    lexicon = Lexicon(book, tuple(SpokenName(name, (name.lower(),)) for name in PLAYERS), typed=False)
    for number, pattern in enumerate(book.patterns(intent)):
        for shape in choices(book, lexicon, pattern):
            slots = [BOOK.repeated.get(slot, slot) for slot in map(slot_of, pattern) if slot]
            for turn in range(min(max(map(len, shape)), turns if number else 30)):
                parts = [
                    forms[(turn + number) % len(forms)] if len(forms) < 40 else chance.choice(forms) for forms in shape
                ]
                open_parts = [part for part, forms in zip(parts, shape, strict=True) if len(forms) > 1]
                values = [
                    value
                    for place, part in enumerate(open_parts)
                    for value in lexicon.forms[slots[min(place, len(slots) - 1)]][part]
                ]
                yield " ".join(parts), tuple(values)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "paused"])
def test_every_phrase_parses_to_its_meaning_and_is_listened_for(kind):
    grammar, book = mid_game_grammar(BOOK, kind, PLAYERS), BOOK.for_kind(kind)
    listed = {word for phrase in spoken(grammar).phrases.weights(guests=True) for word in phrase.split()}
    earlier = []  # Of two intents that take the same words, the first wins.
    for intent in book.kinds[kind].answers:
        for phrase, values in phrases(intent, book, turns=1):
            assert listed.issuperset(phrase.split()), phrase
            for typed in (False, True)[: 1 + (intent != "guests")]:
                (move,) = grammar.parse(phrase, typed=typed).moves
                assert move.intent in (intent, *earlier), phrase
                assert str(move).lower() == str(book.meaning_of(Draft(move.intent, values))).lower(), phrase
        earlier.append(intent)


@pytest.mark.parametrize("game", GAMES)
def test_every_intent_has_a_class_with_a_field_for_each_slot(game):
    book = BOOK.for_game(game)
    for name, entry in book.intents.items():
        if "fragment" in entry and "means" not in entry:
            continue
        patterns = (each for part in SECTIONS for text in entry.get(part, ()) for each in samples(text, book.rules))
        slots = {slot.removesuffix("'s") for pattern in patterns for slot in map(slot_of, pattern) if slot}
        given = {book.gives.get(slot, book.repeated.get(slot, slot)) for slot in slots if not slot.startswith("_")}
        given = {{"code": "rank", "words": "guest"}.get(slot, slot) for slot in given}
        assert given <= slots_of(book.classes[entry.get("means", name)]), name


def test_every_word_is_in_the_models_vocabulary(recogniser):
    grammars = [mid_game_grammar(BOOK, kind, PLAYERS) for kind in KINDS]
    words = {
        word
        for grammar in grammars
        for phrase in spoken(grammar).phrases.weights(guests=True)
        for word in phrase.split()
    }
    assert len(words) > 500 and [word for word in words if not recogniser.knows(word)] == []


def test_the_recogniser_is_given_every_pair_of_words_in_a_whole_card():
    pairs = {
        pair
        for phrase in spoken(mid_game_grammar(BOOK, "card", PLAYERS)).phrases.listed
        for pair in pairwise(phrase.split())
    }
    assert all(pairs.issuperset(pairwise(phrase.split())) for phrase, _ in phrases("card"))


def test_a_latecomer_can_have_any_first_name():
    grammar = mid_game_grammar(BOOK, "rank", PLAYERS)
    pairs = {pair for phrase in spoken(grammar).phrases.weights(guests=True) for pair in pairwise(phrase.split())}
    assert {("peter", "is"), ("add", "sarah")} <= pairs


def test_every_line_that_the_code_names_exists():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(host.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'(?:Line|Refused|say|Fault)\("([\w.-]+)"', source)) | set(
        re.findall(r'"(fault\.[\w-]+)"', source)
    )
    for name, game in GAMES.items():
        named |= {f"{name}.{part}" for part in ("title", "gist", "teach", "rules")}
        named |= {f"option.{option}{part}" for option in game.rules.options for part in ("", ".teach")}
    assert len(named) > 100 and named - set(CONTEXT.lines.entries) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_fits_in_half_a_minute_at_170_words_a_minute(game):
    assert (
        len(CONTEXT.lines.plain(Line(f"{game}.teach", **lesson_fields(GAMES[game].rules, (), House()))).split()) <= 85
    )


@pytest.mark.parametrize("name", ["Oluwaseun", "Jiawei", "Zoë", "Dazza", "DJ K", "Bartek"])
def test_a_name_the_model_lacks_gets_words_that_sound_like_it(name, recogniser):
    (naming,) = name_table(BOOK, ((name, 1, ""),), recogniser.knows)
    assert naming.notice is None and naming.caller.spoken[0] != "player one"
    assert all(recogniser.knows(word) for form in naming.caller.spoken for word in form.split())


def test_names_that_clash_are_caught_and_told_apart(recogniser):
    chat = Chat("play blind --cards real --players Kate,Cate,李明,Jack,Nope", knows=recogniser.knows)
    for notice in (
        "Kate and Cate sound alike",
        "I can't hear the name 李明",
        "Jack sounds like a card",
        "Nope sounds like",
    ):
        assert notice in chat.reply
    chat.say("jack of hearts")
    chat.say("kate and player three and jack")
    assert chat.wait(1).startswith("Cate and Nope, draw and take one sip.")
    assert chat.response.sentences[0].aloud == "player two and player five, draw and take one sip."
    chat.say("call player three sam")
    assert chat.say("sam has two cards").startswith("李明 has two cards.")


def test_what_was_just_undone_or_declined_is_heard_less_readily():
    chat = Chat("play dealer --players Ann,Bob --dealer Ann --deck 2H")

    def rarities():
        return [chat.conversation.expectation.read(words).implausible for words in ("nine", "five", "four")]

    chat.say("nine")
    chat.say("undo")
    assert rarities() == [True, False, False]
    chat.say("five", "ask")
    chat.say("no")
    assert rarities() == [True, True, False]
    chat.say("king")
    assert rarities() == [False, False, False]


def test_what_was_heard_beyond_doubt_can_be_said_again_after_an_undo():
    chat = Chat("play dealer --players Ann,Bob --dealer Ann --deck 2H")
    for words, likely, less_readily in ("nine", 0.7, ["nine"]), ("five", 0.97, []):
        chat.say(words, chances=HearingProbabilities(likely, 1 - likely))
        chat.say("undo", chances=HearingProbabilities(0.97, 0.03))
        assert [it for it in ("nine", "five") if chat.conversation.expectation.read(it).implausible] == less_readily


def test_questions_that_admit_the_same_words_share_one_list_of_phrases():
    chat, lists = Chat("play dealer --players Ann,Bob,Cat --dealer Ann --cards real"), []
    for words in "seven|higher|ten|lower|eight of clubs|wrong|nine of clubs|six|lower|four|correct".split("|"):
        chat.say(words)
        lists.append((chat.conversation.grammar, chat.conversation.expectation.phrases))
    assert len({id(phrases) for _, phrases in lists}) == len({phrases for _, phrases in lists})
    assert len({id(phrases) for _, phrases in lists}) < len({grammar for grammar, _ in lists})


def test_a_name_is_listed_far_more_than_its_seat_unless_the_seat_is_all_there_is():
    callers = SpokenName("Ann", ("ann", "player one", "seat one")), SpokenName("Kai", ("player two", "seat two"))
    grammar = grammar_for(BOOK, Scope(("player",), callers))
    times = {
        form: sum(form in phrase for phrase in spoken(grammar).phrases.listed.elements())
        for form in ("ann", "player one", "player two")
    }
    assert 0 < 5 * times["player one"] < min(times["ann"], times["player two"])
    assert {"ann", "player one", "player two"} <= set(spoken(grammar).phrases.plain)


def test_the_sayings_favour_no_rank_after_any_word():
    ranks = [str(rank) for rank in Rank]
    pairs = {
        pair
        for phrase in spoken(mid_game_grammar(BOOK, "rank", PLAYERS)).phrases.listed
        for pair in pairwise(phrase.split())
    }
    sayings = [line.split() for group in ("rank", "banter", "commands") for line in BOOK.sayings[group].splitlines()]
    leading = {word for line in sayings for word, after in pairwise(line) if after == "{rank}" and not slot_of(word)}
    assert len(leading) > 30 and pairs.issuperset(product(leading, ranks))


def test_each_group_of_sayings_is_listened_for_somewhere():
    answers = {intent for book in BOOK.of_each_game for kind in book.kinds.values() for intent in kind.answers}
    assert {group for book in BOOK.of_each_game for group in book.sayings} - {"banter", "commands"} <= answers


def test_the_files_load_where_pyyaml_lacks_its_c_parser():
    for file in GRAMMARS.rglob("lines/*.yaml"):
        assert yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader) == load_file(file), file


def test_a_questions_phrases_are_freed_without_waiting_for_the_garbage_collector():
    grammar = SpokenGrammar(mid_game_grammar(BOOK, "rank", PLAYERS))
    assert grammar.expectation(0).read("seven").label == "seven"
    held = weakref.ref(grammar)
    del grammar
    assert held() is None
