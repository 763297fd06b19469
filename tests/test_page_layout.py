"""How the table page is laid out at a full table, in real Chromium."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from host.dialogue.screens import presses
from host.engine.buttons import card_taps, headed
from host.engine.cards import Rank
from host.games import GAMES
from tests import screens
from tests.chat import Chat
from tests.screens import NAMES, PLANS, SIZES
from tests.test_page import chromium, page, press, pytestmark  # noqa: F401

# Of the seats that are asked, those whose tile is whole in the seats' box.
ASKED_IN_VIEW = """() => [...document.querySelectorAll(".seat.asked")].filter((seat) => {
  const [own, box] = [seat, seat.parentElement].map((each) => each.getBoundingClientRect());
  return own.top >= box.top - 1 && own.bottom <= box.bottom + 1;
}).length"""
BOXES = "all => all.map(each => each.getBoundingClientRect()).map(box => [box.x, box.y, box.width].map(Math.round))"


@pytest.fixture
def table(page):  # noqa: F811
    with screens.opened(screens.TablePage, page) as opened:
        yield opened


def check_every_size(table, moments):
    for size, dimensions in SIZES.items():
        table.resize(*dimensions)
        for name, view in moments.items():
            table.show(view)
            assert table.faults() == [], (size, name)
            if not view.recap and any(score.asked for score in view.scores):
                assert table.page.evaluate(ASKED_IN_VIEW), (size, name)


def test_every_game_has_its_scenes():
    assert {plan.split()[0] for plan in PLANS.values()} == set(GAMES)


@pytest.mark.parametrize("players", [4, 12, 24])
def test_nothing_is_clipped_or_overlaps_in_any_game_and_the_large_sizes_never_scroll(table, players):
    plans = [plan for plan, command in PLANS.items() if players < 24 or GAMES[command.split()[0]].rules.most == 24]
    moments = {(plan, kind): view for plan in plans for kind, view in screens.fullest(plan, players).items()}
    check_every_size(table, moments | screens.other_moments(players))


def test_the_check_finds_what_is_clipped_overlapping_or_scrolling(table):
    table.show(screens.seated("blind", 12).view)
    for selector, style, fault in (
        (".name", "white-space: nowrap; font-size: 60px", "runs out of"),
        (".total", "position: relative; left: -150px", "overlaps"),
        (".seat", "height: 900px", "seats scrolls"),
    ):
        element = table.page.locator(selector).first
        element.evaluate("(element, style) => element.style.cssText = style", style)
        assert any(fault in each for each in table.faults())
        element.evaluate("element => element.style.cssText = ''")


@pytest.mark.parametrize("players", [12, 24])
def test_a_narrow_window_shows_every_seat_with_its_hand_and_what_it_drinks(table, players):
    chat = screens.seated(f"blind --rules all-in,flashbang --hand {48 // players}", players)
    chat.type("same again")
    table.resize(*SIZES["narrow"])
    table.show(view := chat.view)
    assert table.page.evaluate("seats.scrollHeight <= seats.clientHeight + 1")
    expect(table.page.locator(".hand .card")).to_have_count(sum(len(seat.cards) for seat in view.board.seats))
    owed = [str(chat.sips[name]) for name in NAMES if name in chat.sips]
    assert owed and table.page.locator(".due").all_inner_texts() == owed


@pytest.mark.parametrize("size", ["narrow", "laptop"])
def test_the_suit_buttons_stay_put_whatever_is_held_or_may_be_bet(table, size):
    chat, places, held = screens.seated("blind --rules all-in --hand 4", 4), set(), set()
    table.resize(*SIZES[size])
    for _ in range(10):
        table.show(chat.view)
        if suits := [tap.label for tap in chat.view.taps if tap.label[0] in "♣♦♥♠" and not tap.section]:
            buttons = table.page.locator("#taps .section:not(.titled) .suit")
            places.add(str(buttons.evaluate_all(BOXES)))
            held.add((tuple(suits), any(tap.section for tap in chat.view.taps)))
            expect(table.page.locator("#taps .section:not(.titled) .suit:enabled")).to_have_text(suits)
        chat.tap((suits or ["Flip"])[0])
    assert len(places) == 1 and len(held) > 4 and {bets for _, bets in held} == {True, False}


def test_set_up_leaves_no_gap_behind_it(table):
    chat = Chat()
    for line in "Ann, Bob, Cat", "blind", "no":
        chat.type(line)
    table.show(chat.view)
    chat.type("go")
    table.show(chat.view)
    assert table.page.evaluate("document.querySelector('nav').offsetHeight === taps.offsetHeight")


@pytest.mark.parametrize("size", SIZES)
def test_a_seat_is_the_button_for_a_bet_and_its_menu_is_still_there(table, size):
    chat = screens.with_house_rules(screens.seated("blind --cards real --rules all-in", 24))
    chat.type("7h nobody")
    table.resize(*SIZES[size])
    table.show(chat.view)
    names = table.page.locator("nav button").all_text_contents()
    assert not set(names) & set(NAMES)
    press(table.page.locator(".seat").nth(22).locator(".due"))
    expect(table.page.locator(".seat.picked .name")).to_have_text(NAMES[22])
    press(table.page.get_by_role("group", name="Bet").get_by_role("button", name="♠"))
    assert f"{NAMES[22]} bets spades" in table.pass_on(chat)

    press(table.page.get_by_role("button", name=f"More for {NAMES[0]}"))
    assert table.faults() == []
    press(table.page.get_by_role("button", name="Sit out"))
    table.pass_on(chat)
    assert NAMES[0] not in chat.evening.seats
    for opener in "#more", "#rules":
        press(table.page.locator(opener))
        assert table.faults() == []
        last = table.page.locator(".dialog").inner_text()
        table.page.keyboard.press("Escape")
    assert all(rule.lower() in last.lower() for rule in screens.OWN_RULES)


@pytest.mark.parametrize("size", ["narrow", "laptop"])
def test_a_menu_keeps_a_cards_picker_folded_until_it_is_wanted(table, size):
    view = screens.seated("dealer --cards real --dealer Bob", 12).view
    pickers = [tap for title in ("The card that is gone", "The last card") for tap in headed(title, card_taps(Rank))]
    table.resize(*SIZES[size])
    table.show(replace(view, extras=(*view.extras, *pickers)))
    menu = table.page.get_by_role("dialog")
    press(table.page.locator("#more"))
    expect(menu.locator(".ranks")).to_have_count(0)
    for label in "The last card…", "9":
        press(menu.get_by_role("button", name=label, exact=True))
        assert table.faults() == []
    press(menu.get_by_role("button", name="♠ Spades"))
    assert presses.meaning_of(table.tapped().picks).card.code == "9S" and menu.count() == 0


def test_help_goes_once_it_is_known_and_comes_back_when_play_stalls(page):  # noqa: F811
    page.clock.install()
    with screens.opened(screens.TablePage, page) as table:
        view, shown = screens.seated("blind", 12).view, []
        for _ in range(5):
            table.show(view)
            shown.append(page.locator("#examples").is_visible())
        page.clock.run_for(15_000)
        assert shown == [True, True, True, False, False] and page.locator("#examples").is_visible()
