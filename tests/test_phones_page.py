"""Whole games with phone-sized pages in real Chromium and WebKit, beside the table page. Only loopback is opened."""

import contextlib
import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from bench.harness.browser import open_table
from bench.harness.running import RunningHost
from host.channels.web import serving
from host.engine.cards import DECK
from host.games import GAMES
from tests.conftest import PHONES, program
from tests.phone_browsers import WIDTH, ChromiumPhone, WebKitPhone, display, eventually
from tests.test_page import TYPED, chromium, page, press, tap  # noqa: F401
from tests.test_phone_server import GAME

pytestmark = [pytest.mark.xdist_group("page"), pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")]


@pytest.fixture(scope="module", params=["chromium", "webkit"])
def browsers(request, chromium):  # noqa: F811
    """Three, each with storage of its own. An evening's key keeps its seats apart from another test's."""
    with contextlib.ExitStack() as stack:
        if request.param == "webkit":
            driver, environment = program("WebKitWebDriver"), stack.enter_context(display(program("Xvfb")))
        made = (
            WebKitPhone(driver, environment) if request.param == "webkit" else ChromiumPhone(chromium) for _ in "123"
        )
        yield [stack.enter_context(contextlib.closing(each)) for each in made]


@pytest.fixture
def phones(browsers):
    yield browsers
    for each in browsers:
        each.leave()
    errors = [each.errors.pop() for each in browsers for _ in list(each.errors)]
    assert errors == []


# For each card that turns over: whether it has come to rest with its face showing.
FACE_UP = """() => [...document.querySelectorAll(".turning")].map((it) =>
  getComputedStyle(it).transform === "none" && getComputedStyle(it.querySelector(".back")).opacity === "0")"""


def seat(phones, url, *names):
    return [phone.open(url).sit(name) for phone, name in zip(phones, names, strict=False)]


def play(phone, name):
    phone.mentions("body.turn")
    phone.answer(name, within="#hand")


def forget(phone):
    phone.evaluate("() => localStorage.clear()")
    phone.reload()


def open_menu(page, name):  # noqa: F811
    press(page.locator("#seats").get_by_role("button", name=name, exact=True))


def test_blind_bets_with_a_reload_a_restart_and_a_lost_phone(page, phones):  # noqa: F811
    # Three hands, the blind, Cat's draw, the next blind, and Cat's next draw.
    deck = "2C 3H 4S 5H 6D 7H QH 8D 9C 10D JD KS"
    with RunningHost("--deck", deck, *TYPED, *PHONES) as host:
        url = host.wait_for("phones")["url"]
        open_table(page, host)
        assert zxingcpp.read_barcode(Image.open(io.BytesIO(page.locator("#invitation").screenshot()))).text == url
        ann, bob, cat = seat(phones, url, "Ann", "Bob", "<i>Cat</i>")
        assert ann.evaluate("() => innerWidth") == WIDTH
        expect(page.locator(".seat .name")).to_have_text(["Ann", "Bob", "<i>Cat</i>"])
        for label in "That's everyone", "Blind Bets", "No, you deal", "2 cards", "Go":
            tap(page, label)
        play(ann, "2 of clubs")
        ann.answer("3 of hearts", within="#hand")
        play(bob, "5 of hearts")
        expect(page.locator(".seat.asked .name")).to_have_text("<i>Cat</i>")
        expect(page.locator("#seats .card:not(.back)")).to_have_count(0)
        ann.reload()
        ann.mentions('#hand [aria-pressed="true"] [aria-label="3 of hearts"]')
        host.kill()
        cat.mentions("#link", "Reconnecting")
        expect(page.locator("body")).to_have_attribute("data-status", "gone")
    with RunningHost("resume", *TYPED) as host:
        assert host.wait_for("phones")["url"] == url
        expect(page.locator("body")).not_to_have_attribute("data-status", "gone")  # It comes back by itself too.
        expect(page.locator(".phone.here")).to_have_count(3)
        play(cat, "6 of diamonds")
        cat.shows("#drinks", "You: one sip")
        ann.shows("#drinks", "<i>Cat</i>, one sip.")
        expect(page.locator('.played[data-safe="true"]')).to_have_count(2)
        eventually(lambda: cat.evaluate(FACE_UP), lambda found: found == [True, True])

        cat.leave()
        expect(page.locator(".phone.away")).to_have_count(1)
        open_menu(page, "<i>Cat</i>")
        tap(page, "Move to another phone")
        expect(page.locator(".hand .card")).to_have_count(0)
        forget(cat.open(url))
        play(cat.sit("<i>Cat</i>"), "8 of diamonds")
        ann.shows("#mine", "0 sips")

        cat.leave()
        open_menu(page, "<i>Cat</i>")
        tap(page, "Back to voice")
        expect(page.locator(".hand .card")).to_have_count(2)
        host.type("last round")
        host.wait_for("heard", "last round")
        press(page.locator(".play").first)
        assert host.wait_for("end")["loser"] == "<i>Cat</i>"
        expect(page.locator("#verdict")).to_have_text("Game over")
        bob.shows("#prompt", "Game over")
        host.type("quit")
        assert host.finish() == 0
        bob.shows("#prompt", "Good night")
        assert len(bob.texts(".standings li")) == 3


def test_fuck_the_dealer_at_a_mixed_table_with_a_reload_a_restart_and_a_lost_phone(page, phones):  # noqa: F811
    game = ("play", "dealer", "--players", "Ann,Bob,Cat,Dan", "--dealer", "Ann", "--cards", "real")
    with RunningHost(*game, *TYPED, *PHONES) as host:
        ann, bob, cat = seat(phones, host.wait_for("phones")["url"], "Ann", "Bob", "Cat")
        cat.shows("#taps button")
        for who, labels in (bob, ["7"]), (ann, ["Higher"]), (bob, ["J"]), (ann, ["Lower"]), (bob, ["9", "♣ Clubs"]):
            who.mentions("body.turn")
            who.answer(*labels)
        ann.reload()
        ann.mentions("body.turn")
        ann.answer("Wrong")
        bob.shows("#drinks", "You: two sips")
        ann.answer("10", "♦ Diamonds", within='[aria-label="The card was"]')
    with RunningHost("resume", *TYPED) as host:
        open_table(page, host)
        expect(page.locator(".phone.here")).to_have_count(3)
        cat.leave()
        host.type("2 correct\nhearts")
        rest = [card for card in DECK if card.code not in ("10D", "2H")]
        host.type("\n".join(f"{card.rank} correct\n{card.suit}" for card in rest[:-1]))
        expect(page.locator("#status")).to_have_text("1 card left", timeout=60_000)
        host.type(str(rest[-1].rank))
        ann.answer("Correct")
        ann.shows("#prompt", "Game over")
        ann.shows("#mine", f"{51 * 4} sips")


def test_the_pages_know_no_game_and_show_ride_the_bus_all_the_same(page, phones):  # noqa: F811
    code = " ".join(file.read_text(encoding="utf-8") for file in serving.FILES.iterdir()).lower()
    assert not any(f" {name} " in code or f'"{name}' in code for name in GAMES)
    with RunningHost("play", "bus", "--players", "Ann,Bob", "--deck", "2H 3S", *TYPED, *PHONES) as host:
        (ann,) = seat(phones, host.wait_for("phones")["url"], "Ann")
        open_table(page, host)
        ann.answer("Black")
        ann.shows("#drinks", "You: one sip")
        eventually(lambda: len(ann.texts("#hand .card")) == len(ann.texts('#hand [aria-label="2 of hearts"]')) == 1)
        host.type("red\nhigher\nhigher\ninside\ninside\nhearts\nhearts")
        expect(page.locator(pyramid := "#centre.stacked .spread > *")).to_have_count(10)
        eventually(lambda: len(ann.texts(pyramid)) == 10)


def test_a_browser_that_forgets_gets_its_seat_back_with_one_tap_at_the_table(page, phones):  # noqa: F811
    with RunningHost(*GAME, *TYPED, *PHONES) as host:
        (ann,) = seat(phones, url := host.wait_for("phones")["url"], "Ann")
        open_table(page, host)
        play(ann, "3 of hearts")
        forget(ann)
        ann.ask_for("Ann")
        ann.mentions("#error", "Give Ann's seat to the new phone")
        expect(page.locator(".hand .card")).to_have_count(4)  # Bob's and Cat's.
        ann.shows(".card")
        press(page.get_by_role("button", name="Give Ann's seat to the new phone"))
        ann.mentions('#hand [aria-pressed="true"] [aria-label="3 of hearts"]')
        expect(page.locator("#claims button")).to_have_count(0)
        expect(page.locator(".hand .card")).to_have_count(4)
        ann.reload()
        ann.shows("#me", "Ann")

        (other := phones[1]).open(url).ask_for("Ann")
        other.mentions("#error", "Ann has a phone already")
        ann.tap("#me")
        ann.tap("#stand")
        eventually(lambda: not any(other.texts("#error")))
        other.sit("Ann").answer("2 of clubs", within="#hand")


def test_the_page_answers_pings_and_keeps_its_one_stream(phones):
    prelude = "import host.channels.web.phone_server as s; s.HEARTBEAT, s.PING_AFTER, s.GONE_AFTER = 0.2, 0.1, 2"
    with RunningHost(*GAME, *TYPED, *PHONES, "--no-screen", prelude=prelude) as host:
        (ann,) = seat(phones, host.wait_for("phones")["url"], "Ann")
        ann.evaluate("""() => {
          const post = window.fetch;
          window.posts = [];
          window.fetch = (url, request) => (posts.push(JSON.parse(request.body).do), post(url, request));
        }""")
        assert set(eventually(lambda: ann.evaluate("() => posts"), lambda posts: len(posts) > 12)) == {"pong"}


def test_a_phone_that_scans_the_code_again_and_again_can_still_play(chromium):  # noqa: F811
    """A browser opens six connections to a host at most. A tab's being hidden is simulated."""
    with RunningHost(*GAME, *TYPED, *PHONES, "--no-screen") as host, chromium.new_context() as context:
        url, tabs = host.wait_for("phones")["url"], []
        for _ in range(7):
            if tabs:
                tabs[-1].evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
            tabs.append(context.new_page())
            tabs[-1].goto(url)
            expect(tabs[-1].locator("#lobby")).to_be_visible()
        tabs[-1].get_by_role("button", name="Ann").click()
        expect(tabs[-1].locator("#me")).to_have_text("Ann")
        tabs[0].evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
        expect(tabs[0].locator("#me")).to_have_text("Ann")
