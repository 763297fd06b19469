"""The host as company: remarks, care, short games, sounds, voices and the recap."""

import json
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from bench.manner import talk, talk_guests
from host.dialogue.conversation import Conversation
from host.engine.cards import DECK
from host.evening import history
from host.language.script import Lines, placeholders
from host.messages.speech import VOICES, Manner
from host.runtime import backends
from host.storage import models, recap_picture, settings
from host.voice import effects
from tests.chat import CONTEXT, Chat
from tests.conftest import partyhost

QUIET = ("--input", "text", "--voice", "none", "--no-screen")
DEALER = "play dealer --players Ann,Bob,Cat --dealer Ann"
RELEASED = json.loads((Path(__file__).with_name("fixtures") / "my-words-1-lines.json").read_text(encoding="utf-8"))
REMARKS = {key: entry for key, entry in CONTEXT.lines.entries.items() if entry.remark}
WORDINGS = {
    text: re.compile(re.sub(r"\\\{.*?\\\}", ".+?", re.escape(text))) for e in REMARKS.values() for text in e.say
}
script = cache(talk_guests.script)


def remarks_in(reply):
    return [text for text, wording in WORDINGS.items() if wording.search(reply)]


def hit(chat):
    return chat.type(str(chat.table.deck[len(chat.table.state.seen)].rank))


def restored(chat):
    step = history.replay(chat.first, chat.records, chat.context.rules)
    chat.conversation = Conversation(chat.context, step, chat.conversation.state.manner)
    chat.conversation.open([], chat.now, resumed=True)


@pytest.fixture(scope="module")
def games():
    played = {}
    for game in talk_guests.GAMES:
        command, steps = script(game, 0)
        chat = Chat(command, terse=False)
        played[game] = [chat.response.sentences for step in steps if chat.type(step["words"])]
    return played


def test_sentences_vary_in_every_game(games):
    for name, replies in games.items():
        turns = [[[(each.text, "") for each in reply] for reply in replies]]
        assert talk.commonest([{"turns": turns}])[0] <= 0.5, name


def test_the_turn_comes_last_and_is_never_a_bare_name(games):
    for reply in (reply for replies in games.values() for reply in replies):
        assert not any(each.text.strip(".?") in talk_guests.NAMES for each in reply), reply
        assert not remarks_in(reply[-1].text) and not re.search(r"\bsips?\b.*\.$", reply[-1].text), reply


def test_each_players_whole_amount_is_said_once():
    chat = Chat("play blind --players Ann,Bob,Cat,Dan,Eve,Fay --cards real --rules flashbang,betting")
    for words in "2h", "nobody", "bob bets spades", "cat bets hearts", "9s":
        chat.type(words)
    assert chat.type("ann").startswith(
        "Flashbang! Bob bet right. Cat bet wrong. Ann is safe. Cat, draw and take eight sips. "
        "Everyone else, draw and take six sips."
    )


def test_two_blinds_in_one_move_make_one_sum():
    chat = Chat('play blind --players Ann,Bob --hand 4 --rules bonus-blind --deck "2H 3S 4C 5D 6H 7S 8C 9D 10H JS QC"')
    for words in "hearts", "hearts", "spades and clubs":
        chat.type(words)
    assert chat.type("clubs and spades").count("sip") == 1 and "Bob, two sips." in chat.reply


@pytest.mark.parametrize("terse", [False, True])
def test_remarks_are_rare_and_never_repeated_even_across_a_resume(terse):
    chat, made = Chat(DEALER, terse=terse), Counter()
    for _ in range(3):
        for turn in range(len(DECK)):
            made.update(remarks_in(hit(chat)))
            if turn % 20 == 19:
                restored(chat)
        chat.type("again")
    assert not made if terse else (max(made.values()) == 1 and 10 <= made.total() <= len(DECK) * 3 / 4)


def test_remarks_are_short_and_never_about_drinking():
    for text in WORDINGS:
        assert len(text.split()) <= 10 and not re.search(r"drink|drunk|sip|chug|down it|fuck", text, re.I), text


def test_a_remark_says_what_really_happened():
    chat = Chat('play dealer --players Ann,Bob --dealer Ann --deck "9H 10H JH QH"', terse=False)
    replies = [chat.type(words) for words in "2 3 4c 2 3 4c 2 3 4c keep 2 3 4c".split()]
    assert "For four turns, Bob has opened with a two." in replies[-1]
    assert not any(map(remarks_in, replies[:-1]))


def test_points_or_a_break_are_offered_once_to_someone_rising_fast():
    chat = Chat(f"{DEALER} --rules ten-five")
    offers = [(turn, reply) for turn in range(30) if "break" in (reply := hit(chat))]
    assert [turn for turn, _ in offers] == [1] and "a lot in a short while, Ann" in offers[0][1]


def test_and_to_someone_far_ahead():
    chat, offers = Chat(DEALER), []
    for _ in range(30):
        chat.type("3" if chat.table.deck[len(chat.table.state.seen)].rank == 2 else "2")
        offers += [chat.sips["Ann"]] if "far more than the rest" in hit(chat) else []
    assert offers == [20]


@pytest.mark.parametrize("more", ["--sober Ann", "--max-sips 200"])
def test_no_break_is_offered_where_the_table_has_seen_to_it(more):
    chat = Chat(f"{DEALER} {more}")
    assert not any("break" in hit(chat) for _ in range(20))


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_a_game_of_so_many_rounds(rounds):
    chat = Chat(f"{DEALER} --rounds {rounds}")
    for _ in range(2 * rounds):
        assert chat.evening.stage == "playing"
        hit(chat)
        restored(chat)
    assert chat.evening.stage == "next"
    chat = Chat(f"play blind --players Ann,Bob,Cat --cards real --rounds {rounds}")
    for _ in range(rounds):
        assert chat.evening.stage == "playing"
        chat.type("2h")
        chat.type("ann and bob")
    assert chat.named("end") == [{"event": "end", "loser": "Cat"}]


def test_minutes_end_a_game_by_a_saved_last_round_which_undo_takes_back():
    chat = Chat(DEALER)
    assert "in three minutes" in chat.type("play for three minutes")
    chat.now += 3600  # A break counts for two minutes.
    assert "Last round!" not in hit(chat)
    chat.now += 60
    assert "Last round!" in hit(chat) and chat.records[-1]["moves"][-1]["actions"][-1] == {"do": "last-round"}
    chat.type("undo")
    assert chat.table.state.last_turns is None and "Last round!" in hit(chat)
    restored(chat)
    hit(chat), hit(chat)
    assert chat.evening.stage == "next"


def test_minutes_alone_are_a_length_only_before_a_game():
    chat = Chat()
    for words in "Ann, Bob", "dealer", "no", "ten minutes", "go", "I'll be five minutes":
        chat.type(words)
    assert chat.evening.limit.minutes == 10
    assert chat.type("play 999 rounds") == "I can count from one to 240."


def test_real_cards_get_a_tick_and_words_only_when_play_stalls():
    chat = Chat(f"{DEALER} --cards real", terse=False)
    for words in "seven", "higher":
        assert chat.say(words) == "" and chat.response.tick
    assert chat.wait(3) == "" and chat.wait(3) == "Above seven."


def test_sounds_go_with_what_happened():
    chat = Chat(f'{DEALER} --deck "7H 8H 9H"')

    def sounds(*said):
        for words in said:
            chat.type(words)
        return [each.sound for each in chat.response.sentences if each.sound]

    assert (sounds("7"), sounds("2", "8"), sounds("2", "3", "4c")) == (["hit"], ["card"], ["miss"])
    assert sounds("make Bob the dealer") == ["deck"]
    assert {entry.sound for entry in CONTEXT.lines.entries.values()} <= {"", *effects.NAMES}


@pytest.mark.parametrize("name", effects.NAMES)
def test_an_effect_is_short_and_soft_and_does_not_click(name):
    sound = effects.effect(name, 48_000)
    assert len(sound) <= 12_000 and 0.1 < np.abs(sound).max() < 0.4 and abs(sound[0]) + abs(sound[-1]) < 1e-3


def test_voice_sounds_and_pronunciation_are_remembered(home):
    game = ("play", "dealer", "--players", "Niamh,Bob", "--dealer", "Bob", *QUIET)
    partyhost(*game, typed="british voice\nno sounds\nNiamh is pronounced neev\n")
    manner = settings.load().manner
    assert manner == Manner(sounds=False, voice="cori", pronounced=(("niamh", "neev"),))
    chat = Chat(list(game), pronounced=dict(manner.pronounced))
    assert chat.response.sentences[-1].text == "Your turn, Niamh."
    assert chat.response.sentences[-1].aloud == "Your turn, neev."
    partyhost(*game, "--sounds", "on")
    assert settings.load().manner == replace(manner, sounds=True)


def test_other_voices_are_fetched_only_when_asked_for(monkeypatch):
    asked = []
    monkeypatch.setattr(backends, "fetch", lambda name: asked.append(name) or Path(name))
    for choice, remembered in ("auto", "linda"), ("auto", "john"), ("cori", "john"), ("system", "john"):
        backends.engines(choice, print, remembered)
    assert asked == ["piper", "john", "cori"]
    assert [models.manifest()[backends.voice_model(voice)].on_request for voice in VOICES] == [False, True, True]


def test_the_recap_is_shown_and_saved_with_names_as_text(home):
    game = ["play", "blind", "--players", "<b>&Ann,李明", "--cards", "real", "--hand", "1"]
    chat = Chat(game)
    chat.type("2h")
    chat.type("player one")
    recap = chat.view.recap
    assert recap.subtitle == "One game: Blind Bets" and "李明 lost Blind Bets." in recap.moments
    assert (recap.awards[0].title, recap.awards[0].winners) == ("Most matches", "<b>&Ann")
    assert "<b>&Ann" in ElementTree.fromstring(recap_picture.draw(recap, datetime.now(UTC))).itertext()
    assert partyhost("recap").returncode == 2
    for done in partyhost(*game, *QUIET, typed="2h\nplayer one\nsave the recap\nquit\n"), partyhost("recap"):
        saved = re.search("The recap is in (.*)", done.stdout + done.stderr)[1]
        assert Path(saved).parent == home / "recaps" and "李明 lost Blind Bets." in Path(saved).read_text("utf-8")


def test_every_line_of_version_one_is_still_accepted_with_its_fields():
    for key, fields in RELEASED.items():
        entry = CONTEXT.lines.entries[key]
        assert set(fields) <= {f for text in (*entry.say, entry.first, *entry.fields) for f in placeholders(text)}, key


def test_own_wordings_that_use_all_those_fields_can_be_said():
    lines = Lines({key: [f"Own {' '.join(fields)}."] for key, fields in RELEASED.items() if not key.startswith("due")})
    for game in "dealer", "dealer-real", "blind-real", "blind-variations":
        command, steps = script(game, 0)
        chat = Chat(command, terse=False, lines=lines)
        assert sum("Own" in chat.type(step["words"]) for step in steps) > 5
