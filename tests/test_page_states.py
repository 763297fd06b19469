"""The table page shows what holds now: nothing of a host that has gone, and nothing old as if it were new."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from host.channels.web import table_server
from host.dialogue.state.modes import Offering
from tests import screens
from tests.chat import Chat
from tests.test_page import chromium, page, press, pytestmark  # noqa: F401
from tests.test_what_is_shown import REAL_DEALER, after

SEVEN = "Sam,Priya,Big Tom,Jo,Dave,Marco,Ellie"
# Each animation is stopped this many milliseconds in.
FREEZE = "at => document.getAnimations().forEach((each) => { each.pause(); each.currentTime = at; })"


@pytest.fixture
def table(page, monkeypatch):  # noqa: F811
    monkeypatch.setattr(table_server, "PORT", 0)
    with screens.opened(screens.TablePage, page) as opened:
        yield opened


def open_menu(table, name):
    press(table.page.locator("#seats").get_by_role("button", name=name, exact=True))
    expect(table.page.get_by_role("dialog")).to_be_visible()


def test_a_page_that_finds_another_run_starts_afresh_and_its_old_taps_never_count(table, monkeypatch):
    view, page = Chat(REAL_DEALER).view, table.page  # noqa: F811
    table.show(view)
    with page.expect_request("**/tap?*") as sent:
        press(page.locator("#undo"))
    assert table.tapped().picks
    page.keyboard.type("half a")
    open_menu(table, "Bob")
    monkeypatch.setattr(table_server, "PORT", urlsplit(table.server.url).port)
    table.close()
    expect(page.get_by_role("dialog")).to_have_count(0)

    table.serve()
    table.show(view)
    expect(page.locator("#text")).to_have_value("")
    stale = sent.value
    assert page.request.post(stale.url, data=stale.post_data_json).status == 409
    assert page.request.post(stale.url.replace("/tap", "/say"), data={"text": "7"}).status == 409
    press(page.locator("nav").get_by_role("button", name="7", exact=True))
    assert table.tapped().picks[0].card.rank.code == "7"


def test_a_menu_stays_through_a_move_and_goes_when_its_buttons_do(table):
    chat, dialog = Chat("play ring --players Ann,Bob,Cat --deck KC"), table.page.get_by_role("dialog")
    table.show(chat.view)
    for line, left_open in ("draw", 1), ("Bob is leaving", 0):
        if not dialog.count():
            open_menu(table, "Bob")
        chat.type(line)
        table.show(chat.view)
        assert dialog.count() == left_open
    open_menu(table, "Ann")
    table.show(replace(chat.view, closed=True))
    assert dialog.count() == 0


def test_the_cut_is_on_the_seats(table):
    table.show(after(f"play dealer --cards real --players '{SEVEN}'", "7", "king").view)
    cards = table.page.locator(".seat").evaluate_all("all => all.map(seat => seat.querySelector('.card')?.ariaLabel)")
    assert cards == ["7 of some suit", "K of some suit", *[None] * 5]
    expect(table.page.locator(".choice button")).to_have_text(["Make dealer"] * 7)
    assert table.faults() == []


def test_a_drink_fades_at_the_next_move_but_not_before_it_could_be_read(table):
    chat, page = after(REAL_DEALER, "7 correct"), table.page  # noqa: F811
    page.emulate_media(reduced_motion="no-preference")

    def brightness(at):
        page.evaluate(FREEZE, at)
        return page.locator("#drinks span, .due").evaluate_all("all => all.map(it => +getComputedStyle(it).opacity)")

    table.show(chat.view)
    assert brightness(1000) == [1, 1] and page.locator(".drinking").count() == 1
    assert not page.locator(".past").count()
    chat.type("8")
    table.show(chat.view)
    assert brightness(2000) == [1, 1]
    assert max(brightness(5000)) < 0.6 and page.locator(".drinking").count() == 0


def test_a_turning_card_covers_nothing_and_a_note_leaves_a_hand_its_size(table):
    pyramid = screens.fullest("bus", 7)["bus-give"]
    seats = tuple(replace(seat, cards=("2C", "3C", "4C", "5C"), badges=()) for seat in pyramid.board.seats)
    scores = tuple(replace(each, amount=None, right=None) for each in pyramid.scores)
    table.page.emulate_media(reduced_motion="no-preference")
    table.show(replace(pyramid, board=replace(pyramid.board, centre=())))
    table.show(replace(pyramid, scores=scores, board=replace(pyramid.board, seats=seats)))
    assert table.page.locator("#centre .turning").count()
    table.page.evaluate(FREEZE, 800)
    assert table.faults() == []
    widths = table.page.locator(".hand .card").evaluate_all("all => all.map(card => card.offsetWidth)")
    assert min(widths) > 0.9 * max(widths)
    expect(table.page.locator(".note:visible")).to_have_text(["not drinking"])


def test_the_offer_to_go_on_is_asked_once_and_wants_no_names(table):
    chat = Chat()
    state = chat.conversation.state
    state.mode = Offering(Chat(f"play ring --cards real --players '{SEVEN}'").conversation.state.step)
    state.reading = f"Welcome to Partyhost! {chat.view.prompt}"
    table.show(chat.view)
    expect(table.page.locator("#reading")).to_be_hidden()
    expect(table.page.locator("#text")).to_have_attribute("placeholder", "Or type")


def test_a_leaver_gives_up_their_tile_and_can_come_back_and_a_non_drinker_counts_points(table):
    chat = after(f"play blind --cards real --players '{SEVEN}' --sober Sam", "Marco is leaving")
    table.show(chat.view)
    expect(table.page.locator(".seat .total")).to_have_text(["0 pt", *["0 sips"] * 5])
    assert table.faults() == []
    press(table.page.get_by_role("button", name="Marco left"))
    press(table.page.get_by_role("button", name="Back in"))
    table.pass_on(chat)
    expect(table.page.locator(".seat")).to_have_count(7)
    expect(table.page.locator("#gone")).to_be_hidden()


def test_the_way_forward_stands_out_and_undo_does_not(table):
    chat = Chat()
    for lines, label in (["Ann", "Bob"], "That's everyone"), (["that's everyone", "dealer", "yes"], "Go"):
        for line in lines:
            chat.type(line)
        table.show(chat.view)
        unusual = """all => all.filter((it) => getComputedStyle(it).background !== getComputedStyle(more).background)
          .map((it) => it.textContent)"""
        assert table.page.locator("nav button, header > button").evaluate_all(unusual) == [label]
