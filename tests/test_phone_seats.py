"""Taking a seat, giving it up and getting it back, with simulated phones on loopback."""

import json

import pytest

from bench.harness import browser as browsers
from bench.harness.phone_client import PhoneClient
from bench.harness.running import RunningHost
from host.dialogue.setup import guest_names
from host.engine.lines import Refused
from tests.chat import Chat
from tests.conftest import PHONES, partyhost
from tests.test_page import TYPED, first_view
from tests.test_phone_server import GAME, codes_in, fetch, host, table_url  # noqa: F401

INVISIBLE = "\u200d \u3164 \u115f\u1160 \uffa0 \u2800 \ufe0f \u034f \u17b4 \u180b \U000e0100 \u0301 \u200d\ufe0f\u200d"


def table(running):
    return json.loads(first_view(table_url(running)).removeprefix("data:"))


def names(running):
    return [score["name"] for score in table(running)["scores"]]


@pytest.mark.parametrize("name", [*INVISIBLE.split(), INVISIBLE, "\u200b\u2060\xad"], ids=ascii)
def test_a_name_that_shows_nothing_is_no_name(name):
    with pytest.raises(Refused):
        guest_names.tidy(name)
    chat = Chat("play dealer")
    for line in name, f"Ann, {name}, Bob", f"{name} joins", f"it's {name} not Ann", f"call Bob {name}":
        chat.type(line)
    guests = chat.conversation.state.step.evening.guests
    assert all(guest.name.isascii() and guest.nickname.isascii() for guest in guests) and len(guests) >= 2


def test_what_shows_in_a_name_is_kept_and_what_does_not_makes_no_second_player():
    for name in "👩\u200d🚀", "❤\ufe0f\u200d🔥 Jo", "Zoë", "श्री", "ශ්\u200dරී", "민준":
        assert guest_names.tidy(name) == name
    assert {guest_names.tidy(name) for name in ("Ann\u3164", "\u200dAnn\u200d", "An\u034fn", "\u2800 Ann")} == {"Ann"}


def test_an_invisible_name_is_refused_on_the_command_line_and_on_a_phone(host):  # noqa: F811
    done = partyhost("play", "dealer", "--players", "Ann,\u3164", *TYPED)
    assert done.returncode == 2 and "names 1" in done.stderr
    with PhoneClient(host.url) as phone:
        assert "empty" in phone.sit("\u200d").error and "empty" in phone.sit("\u3164").error


def test_taking_a_seat_does_not_end_a_break(host):  # noqa: F811
    host.type("Cat sits out")
    host.wait_for("say", "sits out")
    with PhoneClient(host.url) as cat:
        assert cat.sit("Cat").view["scores"][2]["note"] == "sitting out" and not cat.cards
        host.wait_for("say", "still sitting out")
        host.type("Cat is back")
        cat.until(lambda: cat.view["scores"][2]["note"] == "")


@pytest.mark.parametrize("game", ["", "dealer --dealer Ann", "blind", "bus"])
def test_a_mistyped_name_leaves_no_player_behind(game):
    opening = ("play", *game.split(), "--players", "Ann,Bob") if game else ()
    with RunningHost(*opening, *PHONES, *TYPED) as running, PhoneClient(running.wait_for("phones")["url"]) as phone:
        browsers.page_url(running)
        running.type("" if game else "Ann\nBob joins")
        phone.until(lambda: phone.screen["free"] == ["Ann", "Bob"])
        phone.sit("Cta")
        running.type({"dealer": "two", "blind": "same again", "bus": "red"}.get(game.partition(" ")[0], "score"))
        running.wait_for("heard", {"": "score", "blind": "same again", "bus": "red"}.get(game, "two"))
        phone.stand()
        running.wait_for("say", "Cta is off the list")
        assert phone.sit("Cat").screen["seat"] == "Cat" and "Cta" not in json.dumps(phone.screen)
        assert names(running) == ["Ann", "Bob", "Cat"]
    if game:
        tally = partyhost("resume", *TYPED, "--no-screen", "--events", "-", typed="score\n").stdout
        assert '"Cat": 0' in tally and "Cta" not in tally


def test_a_player_who_was_listed_or_has_played_keeps_their_place_without_the_phone():
    game = ("play", "dealer", "--players", "Ann,Bob", "--dealer", "Ann", "--deck", "2H 3H")
    with RunningHost(*game, *PHONES, *TYPED) as running, PhoneClient(running.wait_for("phones")["url"]) as phone:
        phone.sit("Bob").stand()
        phone.sit("Cat")
        running.type("two")
        phone.answer("3")
        phone.stand()
        assert phone.screen["free"] == ["Ann", "Bob", "Cat"]


def test_a_refusal_goes_once_the_seat_is_free(host):  # noqa: F811
    with PhoneClient(host.url) as first, PhoneClient(host.url) as second:
        first.sit("Ann")
        assert "has a phone already" in second.sit("Ann").error
        first.stand()
        second.until(lambda: "Ann" in second.screen["free"])
        assert second.error == "" and table(host)["invitation"]["claims"] == []


def test_one_tap_at_the_table_gives_a_seat_to_the_phone_that_asked_first_and_to_no_other(host):  # noqa: F811
    with PhoneClient(host.url) as old, PhoneClient(host.url) as new, PhoneClient(host.url) as rival:
        old.sit("Ann").answer("3H")
        assert "on the table screen" in new.sit("Ann").error and "another phone is asking" in rival.sit("ann").error
        (claim,) = (view := table(host))["invitation"]["claims"]
        assert claim["label"] in new.error and old.cards
        assert codes_in(json.dumps(view), *new.received).isdisjoint({"2C", "3H"})
        fetch(f"{table_url(host)}tap", "POST", {"picks": [claim["meaning"]]})
        new.until(lambda: "seat" in new.screen)
        old.until(lambda: "Ann" in old.screen.get("taken", ()))
        assert new.view["board"]["seats"][0]["played"] == ["3H"] and host.wait_for("say", "Ann's on the new phone")
        assert codes_in(json.dumps(table(host)), *rival.received).isdisjoint({"2C", "3H"})
        assert table(host)["invitation"]["claims"] == []
        host.type("new phone for Ann")  # Someone said it while another tapped.
        host.wait_for("say", "Ann's on the new phone")
    host.kill()
    with RunningHost("resume", *TYPED) as again, PhoneClient(again.wait_for("phones")["url"], new.secret) as back:
        assert back.screen["seat"] == "Ann"


def test_a_claim_outlasts_a_locked_screen_and_can_be_granted_in_words(host):  # noqa: F811
    with PhoneClient(host.url).sit("Ann") as old:
        with PhoneClient(host.url) as locked:
            locked.sit("Ann")
        with PhoneClient(host.url, locked.secret) as new:
            new.until(lambda: "on the table screen" in new.error)
            host.type("host, new phone for Ann")
            new.until(lambda: "seat" in new.screen)
            old.until(lambda: "free" in old.screen)
            assert "on the table screen" in old.sit("Ann").error  # The table may have made a mistake.


def test_a_claim_that_the_table_leaves_alone_lapses():
    with RunningHost(*GAME, *PHONES, *TYPED, prelude="import host.runtime.phone_refusals as r; r.LASTS = 2") as running:
        url = running.wait_for("phones")["url"]
        with PhoneClient(url).sit("Ann") as ann, PhoneClient(url).sit("Ann") as other:
            other.until(lambda: not other.error)
            assert table(running)["invitation"]["claims"] == [] and ann.cards and other.screen["taken"] == ["Ann"]
