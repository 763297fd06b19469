"""The table page, in real Chromium, and its server."""

import http.client
import json
import math
import random
import socket
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bench.harness import browser as browsers
from bench.harness.browser import open_table
from bench.harness.running import RunningHost
from host.channels.web import table_server
from tests import speech
from tests.conftest import WORKER, missing

TYPED = ("--input", "text", "--voice", "none")
DEALER = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--deck", "7H KS")
pytestmark = pytest.mark.xdist_group("page")
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def chromium():
    with browsers.chromium(browsers.find() or missing("Chromium isn't installed")) as running:
        yield running


@pytest.fixture
def page(chromium, monkeypatch):
    # An open page follows whichever host takes its port next, so no other worker's may.
    own_port = f"import host.channels.web.table_server as server; server.PORT = {18800 + 8 * WORKER}"
    monkeypatch.setattr(RunningHost, "shared_prelude", own_port)
    errors = []
    with chromium.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce") as opened:
        opened.on("pageerror", lambda error: errors.append(error))
        opened.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        yield opened
    assert errors == []


def press(button):
    """A script is quicker than any finger, so it waits where it would be taken for a double tap."""
    box, page = button.bounding_box(), button.page
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    last, when = getattr(page, "last_press", (spot, 0))
    if math.dist(spot, last) < 60:
        time.sleep(max(when + 0.36 - time.monotonic(), 0))
    button.click()
    page.last_press = spot, time.monotonic()


def tap(page, *labels, under=""):
    """The last label completes a move, so wait for the host's next question."""
    question = page.locator("body").get_attribute("data-question")
    for label in labels:
        within = page.get_by_role("group", name=under) if under else page.locator("nav, header, #seats, .dialog")
        press(within.get_by_role("button", name=label, exact=True))
    expect(page.locator("body")).not_to_have_attribute("data-question", question)


def test_a_turn_by_tapping_then_undo_and_a_reload(page):
    with RunningHost(*DEALER, *TYPED) as host:
        open_table(page, host)
        tap(page, "5")
        tap(page, "9")
        expect(page.locator(".pile:not(.ruled-out) b")).to_have_text(["6", "7", "8"])
        tap(page, "7", "♥ Hearts")
        expect(page.locator("#drinks")).to_have_text("Ann, one sip.")
        page.reload()
        expect(page.locator("#row .card")).to_have_attribute("aria-label", "7 of hearts")
        expect(page.locator(".seat.asked .name")).to_have_text("Cat")
        tap(page, "↶ Undo")
        expect(page.locator("#row .card")).to_have_count(0)
        tap(page, "More", "Pause")
        expect(page.locator("#sign")).to_have_text("Paused")
        host.kill()
        expect(page.locator("#sign")).to_have_text("The host has stopped")


def test_set_up_and_blind_bets_with_real_cards_by_tapping(page):
    with RunningHost(*TYPED) as host:
        open_table(page, host)
        page.keyboard.type("Ann, Bob, Cat\n")
        expect(page.locator(".seat")).to_have_count(3)
        for label in "Blind Bets", "Yes, real cards", "+ betting", "Go", "♥ Hearts":
            tap(page, label)
        tap(page, "Ann", "Cat", "✓ Done")
        expect(page.locator("#drinks")).to_have_text("Bob, one sip.")
        tap(page, "Bob", "♠")
        expect(page.locator(".badge")).to_have_text("bets ♠")


def test_a_hand_is_played_by_tapping_it_and_no_hidden_card_arrives(page):
    game = ("play", "blind", "--players", "Ann,Bob", "--hand", "2", "--deck", "2C 3H 4S 5S QD")
    with RunningHost(*game, *TYPED) as host:
        open_table(page, host)
        page.get_by_role("button", name="3 of hearts").click()
        expect(page.locator(".seat.asked .name")).to_have_text("Bob")
        pushed = first_view(page.url)
        assert "4S" in pushed and "QD" not in pushed and "queen" not in pushed
        page.get_by_role("button", name="4 of spades").click()
        expect(page.locator("#centre .card").first).to_have_attribute("aria-label", "Q of diamonds")


def test_names_are_shown_as_text(page):
    names = ["<b>x</b>", "[red]", "[[a]]", "<img src=x onerror=y>"]
    with RunningHost("play", "blind", "--cards", "real", "--players", ",".join(names), *TYPED) as host:
        open_table(page, host)
        expect(page.locator(".seat .name")).to_have_text(names)
        tap(page, "♥ Hearts")
        tap(page, *names[1:], "✓ Done")
        expect(page.locator("#drinks")).to_have_text("<b>x</b>, one sip.")


def test_a_double_tap_is_one_move_and_ending_the_night_asks_first(page):
    with RunningHost(*DEALER, "--cards", "real", *TYPED) as host:
        open_table(page, host)
        # The second half lands on the dealer's answers, which the first has brought up by then.
        box = page.locator("nav").get_by_role("button", name="9", exact=True).bounding_box()
        mouse, began = page.context.new_cdp_session(page), time.time()
        for late in 0.0, 0.2:
            for kind in "mousePressed", "mouseReleased":
                spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
                mouse.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": began + late, **spot})
            expect(page.get_by_role("button", name="Correct")).to_be_visible()
        tap(page, "More", "New game")
        assert [event["words"] for event in host.events if event["event"] == "heard"] == ["nine"]
        tap(page, "Yes")
        expect(page.locator("#verdict")).to_have_text("Game over")
        tap(page, "Call it a night")
        tap(page, "No")
        assert host.process.poll() is None


def test_the_closing_screen_stays_with_the_totals(page):
    with RunningHost(*DEALER, *TYPED) as host:
        open_table(page, host)
        host.type("7\nnew game\nquit")
        assert host.finish() == 0
        expect(page.locator("body")).to_have_attribute("data-status", "gone")
        expect(page.locator("#verdict")).to_have_text("Good night")
        expect(page.locator(".standings li").first).to_have_text("Ann4 sips")
        expect(page.locator(".honours")).to_contain_text("Bob")
        expect(page.locator("#sign")).to_be_hidden()
        expect(page.get_by_role("button")).to_have_text(["Save the recap"])


def test_the_card_and_the_guess_are_told_apart_and_the_banner_says_what_holds(page):
    with RunningHost(
        "play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--cards", "real", *TYPED
    ) as host:
        open_table(page, host)
        host.type("7 higher jack lower 9c wrong")
        expect(page.locator("#drinks")).to_have_text("Bob, two sips.")
        expect(page.locator("nav h3")).to_have_text(["The card was", "Cat guesses"])
        page.locator(".pile").nth(3).click()
        tap(page, "4", "♠ Spades", under="The card was")
        tap(page, "4", "♠ Spades", under="The card was")  # At the check.
        expect(page.locator("#drinks")).to_be_hidden()
        host.type("7 higher jack lower 9c wrong\n" * 3 + "keep")
        host.wait_for("heard", "keep")
        tap(page, "10", "♦ Diamonds", under="The card was")
        expect(page.locator("#row .card")).to_have_count(2)
        host.type("7 correct\nnew game\nagain")
        expect(page.get_by_role("button", name="Ann deals")).to_be_visible()
        expect(page.locator("#drinks")).to_be_hidden()


def test_where_a_pick_was_tapped_says_nothing_of_it(page):
    game = ("play", "blind", "--players", "Ann,Bob", "--rules", "blind-faith", "--hand", "12", "--deck", "5D")
    with RunningHost(*game, *TYPED) as host:
        open_table(page, host)
        names = "cards => cards.map(card => card.ariaLabel)"
        laid_out, held = (page.locator(f"{where} .card").evaluate_all(names) for where in ("#pick", ".asked"))
        assert laid_out != held and sorted(laid_out) == sorted(held)
        expect(page.locator("#seats .play")).to_have_count(0)
        page.locator("#pick").get_by_role("button", name="5 of diamonds").click()
        expect(page.locator(".seat.asked .name")).to_have_text("Bob")
        expect(page.locator("#pick .card")).to_have_count(0)


def test_a_lesson_can_be_read_whole_and_the_keyboard_keeps_its_place(page):
    with RunningHost(*DEALER, *TYPED) as host:
        open_table(page, host)
        tap(page, "More", "Teach us")
        expect(page.locator("#reading p")).to_have_text(host.wait_for("say", "take turns")["text"])
        expect(page.locator("#reading p")).to_be_in_viewport(ratio=1)
        host.type("5\n9")
        expect(page.get_by_role("button", name="♥ Hearts")).to_be_visible()
        (seven := page.get_by_role("button", name="7", exact=True)).press("Enter")
        expect(seven).to_have_attribute("aria-pressed", "true")
        expect(seven).to_be_focused()


def test_a_narrow_window_is_usable(page):
    page.set_viewport_size({"width": 390, "height": 760})
    with RunningHost("play", "blind", "--players", "Ann,Bob,Maximilian,Oluwaseun", *TYPED) as host:
        open_table(page, host)
        assert page.evaluate(
            "[...document.querySelectorAll('html, h1, .name')].every(e => e.scrollWidth <= e.clientWidth)"
        )
        assert page.locator(".play").first.bounding_box()["width"] >= 40


def test_the_page_follows_a_spoken_game(page, sound_server, vosk, flite):
    sound_server.hum(speech.hiss(5))
    with RunningHost(*DEALER, "--voice", "none") as host:
        open_table(page, host)
        expect(page.locator("#sign")).to_contain_text("Listening")
        sound_server.play(speech.spoken("seven"))
        expect(page.locator("#drinks")).to_have_text("Ann, four sips.", timeout=15_000)
        expect(page.locator("#captions .table")).to_have_text("seven")


def request(url, method="POST", path="/say", body=b"", **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=10)
    connection.request(method, path, body, {"Content-Type": "application/json"} | headers)
    return connection.getresponse()


def first_view(url):
    return next(line for line in request(url, "GET", "/events") if line.startswith(b"data:")).decode()


@pytest.fixture
def host():
    with RunningHost(*DEALER, *TYPED) as running:
        running.url = browsers.page_url(running)
        yield running


def test_other_origins_and_hosts_are_refused(host):
    move = b'{"text": "7"}'
    assert request(host.url, body=move, Origin="http://elsewhere.example").status == 403
    assert request(host.url, body=move, Origin="null").status == 403
    assert request(host.url, "GET", "/events", Host="elsewhere.example").status == 403
    assert request(host.url, body=move, **{"Content-Type": "text/plain"}).status == 415
    assert request(host.url, "GET", "/../server.py").status == 404
    host.type("score")
    assert host.wait_for("tally")["sips"]["Ann"] == 0


def test_no_request_breaks_the_endpoint(host):
    chance = random.Random(0)
    values = [None, 7, 1e99, True, "", "\0\ud800", "x" * 3000, [], {}, "seven " * 40]
    bodies = [
        json.dumps({"text": chance.choice(values), "question": chance.choice(values)}).encode() for _ in range(80)
    ]
    bodies += [chance.randbytes(chance.randrange(60)) for _ in range(60)] + [b"[" * 5000, b"9" * 5000]
    assert {request(host.url, body=body).status for body in bodies} == {204, 400}
    assert request(host.url, body=b" " * (table_server.LARGEST_REQUEST + 1)).status == 413
    host.type("7")
    assert host.wait_for("drink")["sips"] == 4 and "Traceback" not in "".join(host.printed)


def test_a_stalled_browser_never_holds_up_the_game(host):
    address = urlsplit(host.url)
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect((address.hostname, address.port))
        stalled.sendall(f"GET /events HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
        host.type("help\n" * 1500 + "7")
        assert host.wait_for("drink")["sips"] == 4
        assert "four sips" in first_view(host.url)


def test_a_second_host_takes_another_port(host):
    with RunningHost(*DEALER, *TYPED) as second:
        assert (url := browsers.page_url(second)) != host.url and request(url, "GET", "/").status == 200


def test_the_page_is_never_behind_the_events():
    slow_drawing = "import time, host.dialogue.screens.views as p; view = p.view\n"
    slow_drawing += "p.view = lambda *given: time.sleep(0.5) or view(*given)"
    with RunningHost(*DEALER, *TYPED, prelude=slow_drawing) as host:
        url = browsers.page_url(host)
        host.type("7")
        host.wait_for("drink")
        assert "four sips" in first_view(url)
