"""A sentence is done whole or not at all."""

import random

import pytest

from tests.chat import Chat

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Tom")
DEALER = "play dealer --players Ann,Bob,Cat,Dan --dealer Ann --deck 9H,4C"
BLIND = "play blind --players Ann,Bob,Cat,Dan --cards real --rules all-in"


def after(command, *lines):
    chat = Chat(command)
    for line in lines:
        chat.type(line)
    return chat


def by_ear(text):
    return text.lower().replace(",", "")


@pytest.mark.parametrize(
    ("said", "plainly", "told"),
    [
        ("Bob and Cat are not drinking", "Bob is sober|Cat is sober", "Bob and Cat get points instead of sips."),
        ("Bob and Cat are driving", "Bob is sober|Cat is sober", "Bob and Cat get points instead of sips."),
        ("Bob and Cat are sitting out", "Bob sits out|Cat sits out", "Bob and Cat sit out."),
        ("Bob and Cat are leaving", "Bob leaves|Cat leaves", "Bye, Bob and Cat."),
        ("skip Bob and Cat", "skip Bob|skip Cat", "Skipping Bob and Cat."),
        ("give Bob two sips and give Cat three", "give Bob 2|give Cat 3", "Bob, two sips. Cat, three sips."),
        ("give Bob two and Cat three", "give Bob 2|give Cat 3", "Bob, two sips. Cat, three sips."),
        ("give Bob and Cat two sips", "give Bob 2|give Cat 2", "Bob and Cat, two sips each."),
        ("give Bob and Cat both a sip", "give Bob 1|give Cat 1", "Bob and Cat, one sip each."),
        ("everyone drinks", "give Ann 1|give Bob 1|give Cat 1|give Dan 1", "Ann, Bob, Cat and Dan, one sip each."),
        ("everyone but Cat drinks two sips", "give Ann 2|give Bob 2|give Dan 2", "Ann, Bob and Dan, two sips each."),
        ("give everyone two, not Cat", "give Ann 2|give Bob 2|give Dan 2", "Ann, Bob and Dan, two sips each."),
        ("give all but Bob a sip", "give Ann 1|give Cat 1|give Dan 1", "Ann, Cat and Dan, one sip each."),
        ("everyone drinks except Ann", "give Bob 1|give Cat 1|give Dan 1", "Bob, Cat and Dan, one sip each."),
        ("two new players, Eve and Tom", "Eve joins|Tom joins", "Welcome, Eve and Tom."),
        ("Bob, drink", "give Bob 1", "Bob, one sip."),
        ("give Bob two, no, three", "give Bob 3", "Bob, three sips."),
        ("give Bob two sips, not three", "give Bob 2", "Bob, two sips."),
        ("Bob is driving and sitting out", "Bob is sober|Bob sits out", "Bob gets points instead of sips. Bob sits"),
        ("add Eve and she's not drinking", "Eve joins|Eve is sober", "Welcome, Eve. Eve gets points"),
    ],
)
def test_rulings_are_done_whole_told_together_and_undone_in_one_step(said, plainly, told):
    wanted = after(DEALER, *plainly.split("|")).evening
    typed, heard = after(DEALER, said), Chat(DEALER)
    heard.say(f"host {by_ear(said)}")
    for chat in typed, heard:
        assert chat.evening == wanted and chat.reply.startswith(told)
        chat.type("undo")
        assert chat.evening == chat.first.evening


@pytest.mark.parametrize(
    ("said", "why"),
    [
        *(
            (f"give Bob {amount}", "Whole numbers only")
            for amount in ("1.5 sips", "1/2 a sip", "½ a sip", "half a sip")
        ),
        *((f"give Bob {amount} sips", "Whole numbers only") for amount in ("one and a half", "two point five", ".5")),
        *((f"give Bob {amount} sips", "negative") for amount in ("-3", "−3", "minus three", "-1.5")),
        ("give Bob 10.25 sips", "Whole numbers only"),
        ("cap at 2.5 sips", "Whole numbers only"),
        ("play for 1.5 minutes", "Whole numbers only"),
        ("play for 1:30 minutes", "Whole numbers only"),
        ("cap at a million sips", "up to 99,999"),
        (f"cap at {'9' * 500} sips", "up to 99,999"),
        ("give Bob 1,000 sips", "one to 50"),
        ("give Bob two and Cat 1.5", "Whole numbers only, please. So I've changed nothing."),
        ("give Bob two and take one off Cat", "Cat has nothing to take off. So I've changed nothing."),
        ("seven, and take one off Cat", "Cat has nothing to take off. So I've changed nothing."),
        ("Bob and Zed are driving", "I don't know Zed."),
        ("give Bob two sips, Cat", 'I couldn\'t place "Cat". Just "give Bob two sips"?'),
        ("give Bob 2-3 sips", "I couldn't place"),
        ("give Bob two sips, actually no", 'I couldn\'t place "actually no".'),
        ("Bob's leaving, no he's not", "I couldn't place \"he's not\"."),
        ("nobody but Bob is driving", 'I couldn\'t place "nobody".'),
        ("seven, and a miss is three hundred sips", "An amount has to be from one to twenty."),
        ("give Bob and Cat four sips between them", "I didn't get that."),
        ("give Bob two if he misses", 'I couldn\'t place "if he misses".'),
        ("give Bob or Cat two", "I couldn't place"),
        ("Bob doesn't drink two", 'I couldn\'t place "two".'),
        *((f"give Bob two sips {name}", "I didn't get that.") for name in ("Zorblax", "Voe\u0308")),
        ("give Bob two sips 李明", 'I couldn\'t place "李明".'),
        ("Dan says seven", "That was Dan, so it doesn't count."),
        ("thirty two", "I didn't get that."),
    ],
)
def test_what_cannot_be_done_whole_changes_nothing_and_the_host_says_why(said, why):
    chat = after(DEALER, said)
    assert (chat.evening, chat.records, chat.named("drink", "hint")) == (chat.first.evening, [], [])
    assert why in chat.reply


def test_only_a_yes_has_the_host_do_the_part_that_it_could_place():
    said = "give Bob two sips, Cat"
    assert after(DEALER, said, said).sips == after(DEALER, said, "no").sips == {}
    assert after(DEALER, said, "yes").sips == {"Bob": 2}


@pytest.mark.parametrize(
    ("amount", "cap"),
    [
        ("1,000 sips", 1000),
        ("thirty two", 32),
        ("thirty-two", 32),
        ("sixty five sips", 65),
        ("1 sip", 1),
        ("a hundred and twenty", 120),
        ("two thousand three hundred and five sips", 2305),
        ("half a dozen sips", 6),
    ],
)
def test_a_number_is_taken_as_written(amount, cap):
    assert after(DEALER, f"cap at {amount}").evening.tally.cap == cap


@pytest.mark.parametrize("said", ["give Player 2 two sips", "give player two 2 sips"])
def test_a_name_beats_a_seat_number(said):
    assert after('play dealer --players "Ann,Bob,Player 2" --dealer Ann', said).sips == {"Player 2": 2}


def test_bets_and_counts_take_lists():
    chat = after(BLIND, "7h", "nobody", "Bob and Cat bet spades")
    assert (chat.table.state.round.bets, chat.reply) == ({"Bob": "spades", "Cat": "spades"}, "Bob and Cat bet spades.")
    chat.type("no, Cat bets hearts")
    assert chat.table.state.round.bets == {"Bob": "spades", "Cat": "hearts"}
    for line in "Ann and Dan are all in", "2", "3":
        chat.type(line)
    assert chat.table.state.round.all_in == {"Ann": 2, "Dan": 3}
    assert chat.type("how many cards have Ann and Bob got") == "Ann and Bob have five cards each."


def test_one_player_being_out_of_cards_does_not_end_the_game():
    chat = after(BLIND, "Ann is out of cards")
    assert (chat.evening.stage, chat.table.state.out) == ("playing", ("Ann",))


def test_a_pronunciation_is_kept_whole():
    chat = after("play dealer --players Ann,Eve --dealer Ann", "Eve is pronounced ee vuh")
    assert chat.conversation.state.manner.pronounced == (("eve", "ee vuh"),)


def test_saying_who_drinks_along_with_the_host_is_no_second_helping():
    chat = after(f"{DEALER} --cards real", "7 higher j lower 9c", "wrong, Bob drinks two")
    assert (chat.say("bob drink", after=1), chat.sips) == ("", {"Bob": 2})


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("seven, mate", "seven"),
        ("seven, no wait, nine", "nine"),
        ("ooh, queen", "queen"),
        ("six of clubs", "six of clubs"),
        ("sorry Bob, higher", "higher"),
        ("it was a seven, not an eight", "seven"),
    ],
)
def test_a_harmless_aside_is_no_reason_to_ask(said, meaning):
    talk = Chat(f"{DEALER} --cards real").conversation
    for utterance in talk.grammar.parse(said, typed=True), talk.grammar.parse(by_ear(said)):
        assert (talk.book.describe(utterance), utterance.unplaced, utterance.unsure) == (meaning, (), False)


def test_a_hint_that_repeats_an_unheard_guess_counts_that_guess():
    real = f"{DEALER} --cards real"
    assert after(real, "seven is too low").evening == after(real, "seven", "higher than seven").evening
    assert after(real, "seven is too low").evening == after(real, "seven", "higher").evening


def test_denying_the_last_guess_is_checked_as_a_correction():
    assert after(DEALER, "seven", "not seven, eight").reply == "Change it to eight?"
    assert after(DEALER, "seven", "not seven, eight", "yes").evening == after(DEALER, "eight").evening
    assert after(DEALER, "two", "not seven, eight").evening == after(DEALER, "two", "eight").evening


def test_who_matched_is_announced_once():
    for said in "Ann and Bob but not Cat", "Ann got it and so did Bob":
        assert after(BLIND, "7h", said).reply == after(BLIND, "7h", "Ann and Bob").reply


@pytest.mark.parametrize("said", ["without Bob", "but Bob isn't here"])
def test_same_as_last_time_takes_a_change_as_one_step(said):
    chat = after(DEALER, "new game", f"same as last time, {said}, with quick fire")
    evening = chat.evening
    assert (evening.stage, evening.seats, evening.plan.options) == ("playing", ("Ann", "Cat", "Dan"), ("quick-fire",))
    chat.type("undo")
    assert chat.evening == after(DEALER, "new game").evening


def test_same_as_last_time_takes_someone_in_and_someone_out():
    chat = after(DEALER, "new game", "same as last time but with Eve and without Bob")
    assert (chat.evening.stage, chat.evening.seats) == ("playing", ("Ann", "Cat", "Dan", "Eve"))


def test_phones_take_a_list():
    chat = Chat(BLIND, phones=frozenset({"Bob", "Cat"}))
    chat.type("Bob and Cat play by voice")
    assert [(move.intent, move.name) for move in chat.response.phones] == [("by-voice", "Bob"), ("by-voice", "Cat")]


# Each ruling for one player and for several, and the plain line that does it for one.
RULINGS = [
    ("give {who} {amount} sips", "give {who} {amount} sips", "give {name} {number}"),
    ("{who} drinks {amount} sips", "{who} drink {amount} sips", "give {name} {number}"),
    ("take {amount} off {who}", "take {amount} off {who}", "take {number} off {name}"),
    ("{who} is not drinking", "{who} are not drinking", "{name} is sober"),
    ("{who} is driving", "{who} are driving", "{name} is sober"),
    ("{who} is sitting out", "{who} are sitting out", "{name} sits out"),
    ("{who} leaves", "{who} leave", "{name} leaves"),
]
AMOUNTS = {"one": 1, "2": 2, "three": 3, "twenty one": 21, "sixty five": 65, "1.5": None, "-3": None, "half a": None}
SPOILERS = ["{} and Zed", "nobody but {}", "{}, actually no", "{} and quadruple everything", "{} or 4"]


def a_ruling(chance, free, seated):
    """Its words, and the plain lines for it. A line is None where no plain line could say it."""
    one, several, plain = chance.choice(RULINGS)
    amount, number = chance.choice(list(AMOUNTS.items())[: chance.choice([3, 3, 8])])
    names = [free.pop() for _ in range(chance.randint(1, 2))]
    who = " and ".join(names)
    if "{amount}" in one and "off" not in one and chance.random() < 0.3:
        who, names = f"everyone but {who}", [name for name in seated if name not in names]
    words = (one if who == names[0] or who.startswith("every") else several).format(who=who, amount=amount)
    if plain.endswith(("out", "leaves")):
        seated[:] = [name for name in seated if name not in names]
    sayable = number or "{number}" not in plain
    return words, [plain.format(name=name, number=number) if sayable else None for name in names]


@pytest.mark.parametrize("seed", range(8))
def test_any_sentence_of_rulings_is_done_whole_or_not_at_all(seed):
    chance, wholes = random.Random(seed), 0
    start = after(f"play dealer --players {','.join(NAMES)} --dealer Ann", "give everyone 2").conversation
    for _ in range(60):
        free, seated = chance.sample(NAMES, len(NAMES)), list(NAMES)
        parts = [a_ruling(chance, free, seated) for _ in range(chance.randint(1, 2))]
        # Four names in a row with no comma could be split anywhere.
        said = chance.choice([", ", ", and ", " and "][: 2 + (len(free) > 2)]).join(words for words, _ in parts)
        lines = [line for _, plain in parts for line in plain]
        if chance.random() < 0.25:
            said, lines = chance.choice(SPOILERS + ["don't {}"] * (len(parts) == 1)).format(said), [None]
        plain, talk = start.trial_copy(), start.trial_copy()
        possible = all(line and plain.typed(line, 1.0).records for line in lines)
        response = talk.typed(said, 1.0)
        assert response.sentences, said
        if response.records:
            assert possible and talk.state.step.previous is start.state.step, said
            assert talk.state.step.evening == plain.state.step.evening, said
            wholes += 1
        else:
            assert talk.state.step is start.state.step, said
    assert wholes > 25
