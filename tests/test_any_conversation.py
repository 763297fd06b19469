"""Whatever is said, in whatever order, at whatever question."""

import itertools
import random
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.dialogue.screens import presses
from host.engine.cards import DECK, Rank, Suit
from host.engine.view import HAND
from host.evening import history
from host.games import GAMES
from tests.chat import CONTEXT, Chat

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve"]
SAYINGS = """
|undo|undo|repeat|help|score|what's left|whose turn|pause|resume|resume|skip {name}|skip|last round|new game
|again|again|go|the other game|real cards|you deal|with betting|with blind faith|with quick fire|2 cards
|no variations|teach us|{name} joins|{name} joins after {name}|{name} leaves|{name} sits out|{name} is back
|{name} is sober|cap at 5 sips|new player|yes|no|no {rank}|i said {card}|i said {name}|no {suit}|{rank}|{card}
|{suit}|{name}|{name} and {name}|not {name}|{name} too|higher|lower|correct|wrong|{rank} higher {rank} lower
|it was the {card}|keep|{name} deals|nobody|everyone|everyone but {name}|bet {suit}|{name} bets {suit}
|all in on {suit}|{name} all in with two|{name} all in|{name} has one card|{name} has 0 cards|{name} has 9 cards
|{name} discards one|flip|any|same again|{suit} and {suit}|read my hand|purple monkey|host|i said
|same as last time|what variations|call {name} Sam|less talk|more talk|louder|give {name} two sips
|take one off {name}|new card|reshuffle|make {name} the dealer|we're out of cards|pass to {name}|who drinks
|what was the last card|who deals|what did i guess|how many cards has {name} got|skip him|i don't know|no bets
|same as last time|what variations|call {name} Sam|less talk|more talk|louder
|ride the bus|red|black|inside|outside|i said black|red {card}|lower {rank}|give it to {name}
|ring of fire|kings cup|draw|{name} draws|{name} drew a {rank}|{name} was last|{name} answered|{name} lost|carry on
|a miss is three sips|double everything|stop doubling|{name} drinks half|count in fingers|new rule|new rule: hats on
|{name} broke a rule|drop the last rule|no house rules|add blind faith|drop blind faith|add all in|drop betting
|add quick fire|drop quick fire|add lying dealer|add pass left|add blind luck|drop blind luck|add bonus blind
|sevens are the cup|kings mean hats off|swap {rank} and {rank}|{name} and {name} swap seats|{name} takes {name}'s sips
|{name} finishes his drink|reset the scores|what are our rules|change the house rules|one to {name} and one to {name}
""".replace("\n", "").split("|")[1:]


def anything(chance):
    text = chance.choice(SAYINGS)
    for slot, values in ("{name}", NAMES), ("{rank}", list(Rank)), ("{suit}", list(Suit)), ("{card}", DECK):
        while slot in text:
            text = text.replace(slot, str(chance.choice(values)), 1)
    return text


def an_answer(chat, chance):
    """What one of the buttons means, in words."""
    taps = chat.view.taps
    picks = [chance.choice(taps)]
    if picks[0].group and picks[0].group != HAND:
        groups = dict.fromkeys(tap.group for tap in taps if tap.group not in ("", HAND))
        picks = [chance.choice([each for each in taps if each.group == group]) for group in groups]
    meaning = presses.meaning_of([pick.meaning for pick in picks])
    return "again" if meaning.intent == "quit" else chat.conversation.book.label(meaning)


def opening(chance):
    game = chance.choice(list(GAMES))
    options = [option for option in GAMES[game].rules.options if chance.random() < 0.4] or ["none"]
    players = ",".join(NAMES[: chance.randint(2, 5)])
    hand = f"--hand {chance.randint(1, 4)}" if game == "blind" else ""
    cards = chance.choice(["real", "virtual"])
    rules = ",".join(options)
    return f"play {game} --players {players} --cards {cards} --rules {rules} {hand} --seed {chance.randrange(999)}"


def assert_legal(chat):
    evening, question = chat.evening, chat.conversation.question
    msgspec.json.encode(chat.view)
    assert all(count >= 0 for count in (*evening.tally.sips.values(), *evening.tally.points.values()))
    if evening.stage == "playing":
        state = evening.table.state
        assert set(state.seats) == set(evening.seats) and not state.over
        assert question.player in (None, *evening.seats)
        if getattr(evening.table, "cards", None):
            cards = evening.table.cards
            held = [card for hand in cards.hands.values() for card in hand]
            assert sorted([*held, *cards.live, *cards.blinds, *cards.discards, *cards.graveyard]) == sorted(DECK)
            hands = {name: len(evening.table.hand(name)) for name in state.counts}
            assert hands == (dict.fromkeys(hands, 0) if state.tied else state.counts)
            assert all(hands.values()) != bool(state.tied)


def wander(seed, steps=120):
    chance = random.Random(seed)
    chat = Chat(opening(chance) if seed % 10 else "", terse=bool(seed % 2))
    for _ in range(steps):
        before = chat.conversation.state.step
        text = anything(chance) if chance.random() < 0.5 or not chat.view.taps else an_answer(chat, chance)
        way = chance.random()
        if way < 0.6:
            chat.type(text)
        elif way < 0.95:
            chat.say(text.lower(), chance.choice(["act", "act", "ask"]), chance.choice([0.1, 3]))
        elif not ((state := chat.conversation.state).held or state.undecided or state.likelier_has_sips):
            chat.wait(chance.choice([1, 40]))
            assert chat.conversation.state.step is before, "nothing times out into a move"
        if chat.response.quit:
            break
        assert_legal(chat)
        if chat.conversation.state.step.previous is before and chance.random() < 0.2:
            trial_copy = chat.conversation.trial_copy()
            trial_copy.typed("undo", chat.now)
            assert trial_copy.state.step.evening == before.evening
    return chat


@pytest.mark.parametrize("seed", range(24))
def test_any_run_of_moves_commands_and_nonsense_stays_legal_and_replays_exactly(seed):
    chat = wander(seed)
    replayed = history.replay(chat.first, chat.records, CONTEXT.rules)
    closed = chat.response.quit and chat.evening.games > 0 and chat.evening.stage != "playing"
    assert replayed.evening == replace(chat.evening, closed=closed)


BETWEEN_GAMES = (
    """
new game|new game|again|again|go|five cards each|12 cards each|1 card each|blind bets|the dealer|the other game
|real cards|you deal|with flashbang|with quick fire|no variations|change the rules|{name} joins|{name} leaves
|{name} sits out|{name} is back|new player|new player|new player|undo|yes|no|same as last time
|cap at 5 sips|no cap|same again|7
""".strip()
    .replace("\n", "")
    .split("|")
)


@pytest.mark.parametrize("seed", range(12))
def test_any_change_of_set_up_between_games_stays_legal(seed):
    chance = random.Random(seed)
    chat = Chat(f"play blind --hand 5 --players {','.join([*NAMES, 'A1', 'A2', 'A3', 'A4'][: 9 - seed % 4 * 2])}")
    for _ in range(60):
        chat.type(chance.choice(BETWEEN_GAMES).format(name=chance.choice(NAMES)))
        if chat.response.quit:
            break
        assert_legal(chat)
    assert replace(history.replay(chat.first, chat.records, CONTEXT.rules).evening, closed=False) == chat.evening


def test_a_hand_that_a_newcomer_makes_too_big_is_refused_at_go():
    chat = Chat("play blind --players A1,A2,A3,A4,A5,A6,A7,A8,A9 --hand 5")
    for line in "new game", "five cards each", "Joe joins":
        chat.type(line)
    assert "four" in chat.type("again") and chat.evening.stage == "ready"
    chat.type("four cards each")
    chat.type("go")
    assert set(chat.table.state.counts.values()) == {4}


def test_the_same_seed_and_words_give_the_same_lines():
    assert wander(2).events == wander(2).events


def is_answered(chat, text):
    """Phones and saving the recap are the session's to carry out, and to answer."""
    return bool(chat.type(text).encode() or chat.response.phones or chat.response.saves_recap)


@settings(max_examples=300)
@given(st.sampled_from(["", "play dealer --players Ann,Bob --cards real", "play blind --players Ann,Bob"]), st.data())
def test_no_typed_text_breaks_the_parser(command, data):
    words = st.sampled_from([*"a no and of host i said 7 ² ٣ ♥ [[ { } Ann joins call cap sips".split(), "\ud800"])
    text = data.draw(st.text(max_size=60) | st.lists(words, max_size=40).map(" ".join))
    chat = Chat(command)
    before = chat.conversation.state.step
    answered = is_answered(chat, text)
    # With real cards the host keeps quiet between a guess and its answer. Any other line gets a reply.
    quiet_move = "real" in command and chat.conversation.state.step is not before
    assert answered == bool(text.strip()) or quiet_move
    assert_legal(chat)


def test_a_name_one_letter_from_a_command_is_seated():
    chat = Chat("")
    for name in "husa", "Helo", "Undi":
        chat.type(name)
    assert chat.evening.seats == ("husa", "Helo", "Undi")
    for slip in "udno", "Udno":
        chat.type(slip)
    assert chat.evening.seats == ("husa",)
    for line in "Ann", "doen", "Hlep":
        chat.type(line)
    assert chat.evening.seats == ("husa", "Ann")


def test_no_reply_comes_twice_running_and_water_comes_up():
    deck = [card for card in DECK if card.suit is Suit.HEARTS][:12]
    chat = Chat(
        f"play dealer --players Ann,Bob --dealer Ann --deck {','.join(card.code for card in deck)}", terse=False
    )
    replies = []
    for card in deck:
        chat.type(str(card.rank))
        replies.append([sentence.text for sentence in chat.response.sentences if sentence.keep])
    assert all(one != following for one, following in itertools.pairwise(replies))
    assert any("water" in event["text"] for event in chat.named("say"))


def test_who_drinks_is_said_to_the_end_and_the_rest_may_be_dropped():
    chat = Chat("play dealer --players Ann,Bob --dealer Ann --deck 7H", terse=False)
    chat.type("7")
    assert [sentence.text for sentence in chat.response.sentences if sentence.keep] == ["Ann, four sips."]


@pytest.mark.parametrize(
    "typed", [["kh"], ["hearts"], ["king"], ["any"], ["2s", "i said kh"], ["kh", "undo"], ["kh!x"]]
)
def test_the_suitors_pick_appears_nowhere(typed):
    chat = Chat('play blind --players Ann,Bob --hand 2 --rules blind-faith --deck "2S KH 3C 4C"', terse=False)
    mark, hand = len(chat.events), chat.view.board.seats[0].cards
    for text in typed:
        chat.type(text)
    shown = f"{chat.events[mark:]} {chat.view.captions}".lower()
    assert not any(word in shown for word in ("king", "kh", "hearts", "2s", "spades"))
    assert chat.view.board.seats[0].cards == hand
    assert [pile.cards for pile in chat.view.board.centre] == [("??",)]


def test_what_is_listened_for_never_depends_on_the_hidden_card():
    readings = []
    for deck in "QH", "KS":
        chat = Chat(f"play dealer --players Ann,Bob --dealer Ann --deck {deck}")
        chat.type("9")
        expectation = chat.conversation.expectation
        readings.append((expectation.phrases, [expectation.read(str(rank)) for rank in Rank]))
    assert readings[0] == readings[1]
    assert expectation.read("five").implausible and not expectation.read("jack").implausible


@pytest.mark.parametrize("command", ["", "play dealer --players Ann,Bob --cards real", "play bus --players Ann,Bob"])
def test_every_typed_command_gets_a_reply(command):
    book = Chat(command).conversation.book
    wordings = {" ".join(book.patterns(intent)[0]) for intent in book.commands if book.patterns(intent)}
    assert "that's enough" in wordings
    assert [text for text in wordings if not is_answered(Chat(command), text)] == []


def test_typing_is_offered_after_two_misses_and_then_not_for_a_while():
    chat = Chat("play dealer --players Ann,Bob --dealer Ann")

    def offered(after):
        replies = [chat.say("nine", "ask", after), chat.say("five", "ask"), chat.say("no")]
        return "type or tap" in " ".join(replies)

    assert [offered(after) for after in (7, 7, 200)] == [True, False, True]


def test_a_last_guess_whose_rank_went_unheard_is_asked_for_again():
    chat = Chat('play dealer --players Ann,Bob --dealer Ann --deck "7H"')
    chat.say("five")
    chat.say("nine")
    assert chat.say("clubs", after=0.5) == "" and "rank" in chat.say("clubs")
