"""Not drinking, the cap, and sips that are taken off: each known way to lose them."""

import json

import pytest

from host.engine.names import name_key
from host.evening import history
from host.runtime import restoring
from tests.chat import CONTEXT, Chat
from tests.conftest import partyhost

QUIET = ("--input", "text", "--voice", "none", "--no-screen", "--events", "-")
DEALER = "play dealer --players Ann,Bob,Cat --dealer Ann --deck 6D,KS"
REAL = "play dealer --players Ann,Bob --dealer Ann --cards real"
MISS = "five|higher|nine|higher|king of clubs|wrong"


def played(command, lines, **context):
    chat = Chat(command, **context)
    for line in filter(None, lines.split("|")):
        chat.type(line)
    assert history.replay(chat.first, json.loads(json.dumps(chat.records)), CONTEXT.rules).evening == chat.evening
    return chat


def remembered(command, lines=""):
    stored = restoring.as_last_time(played(command, lines).conversation.state.step, CONTEXT.codec)
    return restoring.last_time(stored, CONTEXT.rules)


def launch(*arguments, typed=""):
    done = partyhost(*arguments, *QUIET, typed=typed.replace("|", "\n") + "\n")
    events = list(map(json.loads, done.stdout.splitlines()))
    tally = [event for event in events if event["event"] == "tally"][-1]
    said = " ".join(event["text"] for event in events if event["event"] == "say")
    return {name: sips for name, sips in tally["sips"].items() if sips}, said


@pytest.mark.parametrize(("limit", "sips"), [("Ann's not drinking", {}), ("cap at 3 sips", {"Ann": 3})])
def test_a_correction_is_held_to_a_limit_that_was_set_after_the_move(limit, sips):
    chat = played(DEALER, f"seven|{limit}|I said six")
    assert chat.sips == sips and chat.evening.tally.total("Ann") == 4


def test_an_amended_result_is_held_to_it_too():
    chat = played("play blind --players Ann,Bob,Cat --cards real", "7h|Ann and Bob|Bob's not drinking|not Bob")
    assert chat.sips == {"Cat": 1} and chat.evening.tally.points == {"Bob": 1}


def test_sips_that_an_undo_restores_are_no_order_to_someone_who_has_stopped():
    chat = played(REAL, f"{MISS}|Bob's not drinking")
    assert chat.view.drinks == ()
    for line in "three of hearts", "three of hearts", "undo":
        chat.type(line)
    assert chat.sips == {"Bob": 2} and "nothing to drink" in chat.reply and "two sips" not in chat.reply


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("Ann's not drinking|undo", "Ann is back on sips."),
        ("cap at 5 sips|undo", "No cap."),
        ("Ann's not drinking|no, Bob's not drinking", "Ann is back on sips."),
    ],
)
def test_a_limit_never_ends_without_a_word(lines, words):
    assert words in played(DEALER, lines).reply


@pytest.mark.parametrize(
    ("options", "lines", "sober"),
    [
        ("", "Ann|Bob|Ann's not drinking|it's Anne not Ann", {"Anne"}),
        ("", "Bob|Ann|Ann's not drinking|no, Anne", {"Anne"}),
        ("", "Ann|Bob|Ann's not drinking|remove Ann|ANN", {"ANN"}),
        ("--sober Anne", "Ann|Bob|it's Anne not Ann", {"Anne"}),
        ("--sober Ann", "Ann|Bob|it's Anne not Ann", {"Anne"}),
        ("--sober Zoë,SØREN", "Zoe, Soren, Bob", {"Zoe", "Soren"}),
        ('--sober "Mary Jane"', "Mary Jane, Mary, Jane", {"Mary Jane"}),
        ('--sober "Mary Jane Bob"', "Mary Jane, Bob, Cat", {"Mary Jane", "Bob"}),
        ('--sober "Ann Bob"', "Ann, Bob, Cat", {"Ann", "Bob"}),
        ("--sober Ann", "Ann|Bob|Ann is drinking again", set()),
    ],
)
def test_not_drinking_stays_with_the_person_however_they_are_named(options, lines, sober):
    chat = played(options, f"{lines}|go")
    assert chat.evening.stage == "playing" and chat.evening.tally.sober & set(chat.evening.seats) == sober
    assert "nobody here" not in chat.reply


def test_a_name_mended_between_games_keeps_its_count_towards_the_cap():
    chat = played(f"{DEALER} --max-sips 5", "six|new game|change the rules|it's Anne not Ann|go|give Anne three sips")
    assert chat.sips == {"Anne": 5}


def test_names_that_differ_by_a_letter_stay_apart():
    assert len({name_key(name) for name in ("Ann", "Anne", "カイ", "ガイ", "🙂", "🙃")}) == 6


def test_a_name_that_matches_nobody_is_reported_before_the_first_card_and_waits_for_its_owner():
    chat = played("--sober Zoë,Bob", "Ann, Bob|go")
    assert chat.reply.startswith("I was told Zoë isn't drinking, but nobody")
    assert "Zoe gets points" in chat.type("Zoe joins")


LAST = "play blind --players Ann,Ben,Cat --rules betting --sober Ben --max-sips 30"


@pytest.mark.parametrize(
    ("options", "lines", "sober", "cap"),
    [
        ("", "", {"Ben"}, 30),
        ("--sober ann --max-sips 5", "", {"Ann", "Ben"}, 5),
        ("--max-sips 50", "", {"Ben"}, 50),
        ("", "no cap", {"Ben"}, None),
        ("", "BEN|Dan", {"BEN"}, 30),
        ("", "Ben|Dan|Ben is drinking again", set(), 30),
    ],
)
def test_same_as_last_time_adds_to_tonight_and_replaces_nothing(options, lines, sober, cap):
    chat = played(options, f"{lines}|same as last time", last_time=remembered(LAST))
    assert chat.evening.stage == "playing" and chat.evening.tally.limits == (sober, cap)


def test_same_as_last_time_is_read_back():
    reply = played("", "same as last time", last_time=remembered(LAST)).reply
    assert reply.startswith(
        "Same as last time, with Ann, Ben and Cat. Ben gets points instead of sips."
        " Capped at 30 sips each, then points. Blind Bets with betting!"
    )


@pytest.mark.parametrize("words", ["I said Ben", "I said queen of hearts"])
def test_a_stray_correction_leaves_same_as_last_time_alone(words):
    chat = played("", f"same as last time|{words}", last_time=remembered(LAST))
    assert (chat.evening.stage, chat.evening.seats) == ("playing", ("Ann", "Ben", "Cat"))


def test_tonights_game_beats_last_times():
    plan = played("play bus --cards real", "same as last time", last_time=remembered(LAST)).evening.plan
    assert (plan.game, plan.real, plan.options) == ("bus", True, ())


def test_someone_left_out_of_same_as_last_time_still_is_not_drinking_when_they_come():
    chat = played("", "same as last time, without Bill", last_time=remembered(LAST))
    assert "I don't know Bill" in chat.reply and not chat.evening.guests
    chat.type("same as last time, without ben")
    assert chat.evening.seats == ("Ann", "Cat") and "Ben gets points" in chat.type("Ben joins")


def test_tonights_options_come_along_to_an_unfinished_game_and_no_undo_drops_them():
    launch(*DEALER.split(), typed="nine")
    sips, said = launch("--sober", "ann,Zed", "--max-sips", "1", typed="yes|undo|undo|six|give Bob three sips")
    assert sips == {"Bob": 1} and "Ann gets points" in said and "told Zed isn't" in said
    assert launch("resume", typed="king|give Bob a sip")[0] == {"Bob": 1}


def test_what_was_said_in_mid_game_holds_on_the_next_launch():
    launch(*DEALER.split(), typed="Cat sits out|Cat's not drinking|Dan joins|Dan's not drinking|cap at 2 sips")
    gifts = "|".join(f"give {name} three sips" for name in ("Ann", "Cat", "Dan"))
    assert launch(typed=f"no|same as last time|Dan joins|{gifts}")[0] == {"Ann": 2}


@pytest.mark.parametrize(
    ("rulings", "sips", "cancelled"),
    [
        ("take two off Bob", 5, None),
        ("take one off Bob", 5, "one sip"),
        ("take three off Bob", 4, None),
        ("give Bob three sips|take two off Bob", 6, "two sips"),
    ],
)
@pytest.mark.parametrize("striking", ["three of hearts|three of hearts", "I said correct"])
def test_sips_that_were_taken_off_are_not_refunded_again(rulings, sips, cancelled, striking):
    chat = played(REAL, f"give Bob five sips|{MISS}|{rulings}|{striking}")
    assert chat.sips["Bob"] == sips
    assert f"Cancel {cancelled} for Bob" in chat.reply if cancelled else "Cancel" not in chat.reply


def test_sips_come_off_the_latest_even_where_points_came_first():
    chat = played(f"{DEALER} --sober Ann", "six|Ann is drinking again|give Ann two sips|take three off Ann")
    assert chat.sips == {} and chat.evening.tally.points == {"Ann": 3}


@pytest.mark.parametrize(
    ("words", "told", "undone"),
    [
        ("Bob and Cat are not drinking", "Bob and Cat get points instead of sips.", "Bob and Cat are back on sips."),
        ("Cat and Dan are leaving", "Bye, Cat and Dan.", "Cat and Dan are staying after all."),
        ("Cat and Dan are sitting out", "Cat and Dan sit out.", "Cat and Dan aren't sitting out after all."),
        (
            "give Bob and Cat two sips",
            "Bob and Cat, two sips each.",
            "Took back that ruling. Cancel two sips each for Bob and Cat.",
        ),
    ],
)
def test_one_move_about_several_players_is_told_and_undone_in_one_sentence(words, told, undone):
    chat = Chat("play dealer --players Ann,Bob,Cat,Dan --dealer Ann")
    assert (chat.type(words), chat.type("undo")) == (
        f"{told} Bob, your first guess.",
        f"{undone} Bob, your first guess.",
    )


def test_same_as_last_time_with_changes_is_read_back_and_dealt_for_the_table_as_it_then_is():
    last_time = remembered("play blind --players Ann,Ben,Cat,Dan,Tom --sober Ben")
    chat = played("", "same as last time plus Eve with flashbang", last_time=last_time)
    assert chat.reply.startswith("Same as last time, with Ann, Ben, Cat, Dan, Tom and Eve. Ben gets points")
    assert set(chat.table.state.counts.values()) == {3}
