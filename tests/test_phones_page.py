"""Whole games in real Chromium, with phone-sized pages beside the table page. Only loopback is opened."""

import contextlib
import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from bench.harness.browser import join, open_table
from bench.harness.running import RunningHost
from host.channels.web import serving
from host.engine.cards import DECK
from host.games import GAMES
from tests.conftest import PHONES
from tests.test_page import TYPED, chromium, page, press, tap  # noqa: F401

pytestmark = pytest.mark.xdist_group("page")


@pytest.fixture
def phone(chromium):  # noqa: F811
    errors = []
    with contextlib.ExitStack() as stack:

        def seated(url, name):
            opened = stack.enter_context(join(chromium, url, name))
            opened.emulate_media(reduced_motion="reduce")
            opened.on("pageerror", lambda error: errors.append(error))
            return opened

        yield seated
    assert errors == []


def play(phone, name):
    expect(phone.locator("body")).to_have_class("turn")
    change(phone, name)


def change(phone, name):
    question = phone.locator("body").get_attribute("data-question")
    press(phone.locator("#hand").get_by_role("button", name=name))
    expect(phone.locator("body")).not_to_have_attribute("data-question", question)


def test_blind_bets_with_a_reload_a_restart_and_a_lost_phone(page, phone):  # noqa: F811
    # Three hands, the blind, Cat's draw, the next blind, and Cat's next draw.
    deck = "2C 3H 4S 5H 6D 7H QH 8D 9C 10D JD KS"
    with RunningHost("--deck", deck, *TYPED, *PHONES) as host:
        url = host.wait_for("phones")["url"]
        open_table(page, host)
        assert zxingcpp.read_barcode(Image.open(io.BytesIO(page.locator("#invitation").screenshot()))).text == url
        ann, bob, cat = (phone(url, name) for name in ("Ann", "Bob", "<i>Cat</i>"))
        expect(page.locator(".seat .name")).to_have_text(["Ann", "Bob", "<i>Cat</i>"])
        for label in "That's everyone", "Blind Bets", "No, you deal", "2 cards", "Go":
            tap(page, label)
        play(ann, "2 of clubs")
        change(ann, "3 of hearts")
        play(bob, "5 of hearts")
        expect(page.locator(".seat.asked .name")).to_have_text("<i>Cat</i>")
        expect(page.locator("#seats .card:not(.back)")).to_have_count(0)
        ann.reload()
        expect(ann.get_by_role("button", name="3 of hearts")).to_have_attribute("aria-pressed", "true")
        host.kill()
        expect(cat.locator("#link")).to_contain_text("Reconnecting")
    with RunningHost("resume", *TYPED) as host:
        assert host.wait_for("phones")["url"] == url
        open_table(page, host)
        play(cat, "6 of diamonds")
        expect(cat.locator("#drinks")).to_have_text("You: one sip")
        expect(ann.locator("#drinks")).to_have_text("<i>Cat</i>, one sip.")
        expect(page.locator('.played[data-safe="true"]')).to_have_count(2)

        cat.close()
        expect(page.locator(".phone.away")).to_have_count(1)
        press(page.get_by_role("button", name="<i>Cat</i>"))
        tap(page, "Move to another phone")
        expect(page.locator(".hand .card")).to_have_count(0)
        play(borrowed := phone(url, "<i>Cat</i>"), "8 of diamonds")
        expect(ann.locator("#mine")).to_have_text("0 sips")

        borrowed.close()
        press(page.get_by_role("button", name="<i>Cat</i>"))
        tap(page, "Back to voice")
        expect(page.locator(".hand .card")).to_have_count(2)
        host.type("last round")
        host.wait_for("heard", "last round")
        press(page.locator(".play").first)
        assert host.wait_for("end")["loser"] == "<i>Cat</i>"
        for each in page.locator("#verdict"), bob.locator("#prompt"):
            expect(each).to_have_text("Game over")
        host.type("quit")
        assert host.finish() == 0
        expect(bob.locator("#prompt")).to_have_text("Good night")
        expect(bob.locator(".standings li")).to_have_count(3)


def test_fuck_the_dealer_at_a_mixed_table_with_a_reload_a_restart_and_a_lost_phone(page, phone):  # noqa: F811
    game = ("play", "dealer", "--players", "Ann,Bob,Cat,Dan", "--dealer", "Ann", "--cards", "real")
    with RunningHost(*game, *TYPED, *PHONES) as host:
        url = host.wait_for("phones")["url"]
        ann, bob, cat = (phone(url, name) for name in ("Ann", "Bob", "Cat"))
        expect(cat.locator("#taps button")).to_have_count(0)
        for who, labels in (bob, ["7"]), (ann, ["Higher"]), (bob, ["J"]), (ann, ["Lower"]), (bob, ["9", "♣ Clubs"]):
            expect(who.locator("body")).to_have_class("turn")
            tap(who, *labels)
        ann.reload()
        expect(ann.locator("body")).to_have_class("turn")
        tap(ann, "Wrong")
        expect(bob.locator("#drinks")).to_have_text("You: two sips")
        tap(ann, "10", "♦ Diamonds", under="The card was")
    with RunningHost("resume", *TYPED) as host:
        open_table(page, host)
        expect(page.locator(".phone.here")).to_have_count(3)
        cat.close()
        host.type("2 correct\nhearts")
        rest = [card for card in DECK if card.code not in ("10D", "2H")]
        host.type("\n".join(f"{card.rank} correct\n{card.suit}" for card in rest[:-1]))
        expect(page.locator("#status")).to_have_text("1 card left", timeout=60_000)
        host.type(str(rest[-1].rank))
        expect(ann.get_by_role("button", name="Correct")).to_be_visible()
        tap(ann, "Correct")
        expect(ann.locator("#prompt")).to_have_text("Game over")
        expect(ann.locator("#mine")).to_have_text(f"{51 * 4} sips")


def test_the_pages_know_no_game_and_show_ride_the_bus_all_the_same(page, phone):  # noqa: F811
    code = " ".join(file.read_text(encoding="utf-8") for file in serving.FILES.iterdir()).lower()
    assert not any(f" {name} " in code or f'"{name}' in code for name in GAMES)
    with RunningHost("play", "bus", "--players", "Ann,Bob", "--deck", "2H 3S", *TYPED, *PHONES) as host:
        ann = phone(host.wait_for("phones")["url"], "Ann")
        open_table(page, host)
        tap(ann, "Black")
        expect(ann.locator("#drinks")).to_have_text("You: one sip")
        expect(ann.locator("#hand .card")).to_have_attribute("aria-label", "2 of hearts")
        host.type("red\nhigher\nhigher\ninside\ninside\nhearts\nhearts")
        for each in page, ann:
            expect(each.locator("#centre.stacked .spread > *")).to_have_count(10)
