"""The table page, in real Chromium, and its server."""

import http.client
import json
import random
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bench import browser as browsers
from bench.running import RunningHost
from host.channels.web import server
from tests import speech
from tests.conftest import missing

TYPED = ("--input", "text", "--voice", "none")
DEALER = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--deck", "7H KS")
pytestmark = pytest.mark.xdist_group("page")


@pytest.fixture(scope="module")
def chromium():
    with browsers.chromium(browsers.find() or missing("Chromium isn't installed")) as running:
        yield running


@pytest.fixture
def page(chromium):
    errors = []
    with chromium.new_page(viewport={"width": 1280, "height": 720}) as opened:
        opened.on("pageerror", lambda error: errors.append(error))
        opened.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        yield opened
    assert errors == []


def tap(page, *labels):
    """The last label completes a move, so wait for the host's next question."""
    question = page.locator("body").get_attribute("data-question")
    for label in labels:
        page.locator("nav, header, dialog").get_by_role("button", name=label, exact=True).click()
    expect(page.locator("body")).not_to_have_attribute("data-question", question)


def open_table(page, host):
    page.goto(browsers.page_url(host))
    page.wait_for_selector("body[data-question]")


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
        tap(page, "Bob", "bets ♠")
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


@pytest.mark.parametrize("game", ["dealer", "blind"])
@pytest.mark.parametrize("players", [2, 12, 24])
def test_everything_fits_on_a_laptop(page, game, players):
    with RunningHost("play", game, "--players", ",".join(f"Guest {n}" for n in range(players)), *TYPED) as host:
        open_table(page, host)
        expect(page.locator("#undo")).to_be_in_viewport(ratio=1)
        assert page.evaluate(
            "[...document.querySelectorAll('html, main, #seats')].every(e => e.scrollHeight <= e.clientHeight + 1)"
        )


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
    assert request(host.url, body=b'{"text": "7", "question": -5}').status == 204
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
    assert request(host.url, body=b" " * (server.LARGEST_REQUEST + 1)).status == 413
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
    slow_drawing = "import time, host.dialogue.views as p; view = p.view\n"
    slow_drawing += "p.view = lambda *given: time.sleep(0.5) or view(*given)"
    with RunningHost(*DEALER, *TYPED, prelude=slow_drawing) as host:
        url = browsers.page_url(host)
        host.type("7")
        host.wait_for("drink")
        assert "four sips" in first_view(url)
