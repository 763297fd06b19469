"""Who gets in, what goes over the wire, and the limits. Only loopback is ever opened; other networks are simulated."""

import contextlib
import http.client
import json
import shutil
import socket
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import psutil
import pytest
import zxingcpp
from websockets.exceptions import ConnectionClosed, InvalidStatus

from bench.harness import browser as browsers
from bench.harness.phone_client import PhoneClient
from bench.harness.running import RunningHost
from host.channels.terminal.plain import blocks
from host.channels.web import limits, network
from host.commands import arguments
from host.messages.faults import Problem
from tests.conftest import PHONES, partyhost
from tests.test_page import TYPED, first_view

GAME = ("play", "blind", "--players", "Ann,Bob,Cat", "--hand", "2", "--deck", "2C 3H 4S 5H 6D 7H QH 8C 9C")
LOOPBACK = ("127.0.0.1", "lo")


def simulated(*interfaces):
    """A prelude in which the laptop has these addresses, and "the local network" is a loopback address."""
    return f"""import host.channels.web.network as n
n.interfaces = lambda: {list(interfaces)}
n._LOCAL = [n.IPv4Network("127.0.0.0/8")]"""


@pytest.fixture
def host():
    with RunningHost(*GAME, *PHONES, *TYPED) as running:
        running.url = running.wait_for("phones")["url"]
        yield running


def fetch(url, method="GET", **headers):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=10)) as connection:
        connection.request(method, urlsplit(url).path, headers=headers)
        return connection.getresponse().status


def listening(host):
    return [it.laddr for it in psutil.Process(host.process.pid).net_connections() if it.status == "LISTEN"]


@pytest.mark.parametrize(
    ("interfaces", "addresses"),
    [
        (
            [("172.17.0.1", "docker0"), ("10.8.0.2", "utun3"), ("10.0.0.5", "en0")],
            ["10.0.0.5", "10.8.0.2", "172.17.0.1"],
        ),
        ([("192.168.56.1", "VirtualBox Host-Only"), ("172.20.10.2", "Wi-Fi")], ["172.20.10.2", "192.168.56.1"]),
        ([LOOPBACK, ("169.254.3.4", "eth0"), ("203.0.113.9", "eth1")], []),
    ],
)
def test_the_guests_network_comes_first_and_a_public_one_is_never_chosen(monkeypatch, interfaces, addresses):
    monkeypatch.setattr(network, "interfaces", lambda: interfaces)
    assert network.local_addresses() == addresses
    if not addresses:
        with pytest.raises(Problem, match=r"hotspot.*--phones 203\.0\.113\.9"):
            network.best_address()


def test_an_address_is_taken_as_people_type_it(monkeypatch):
    monkeypatch.setattr(network, "interfaces", lambda: [LOOPBACK])
    for text, port in (" LocalHost ", None), ("http://127.0.0.1:9000/", 9000), ("127.0.0.1:81", 81):
        assert network.named_address(text) == ("127.0.0.1", port)
    for text in "banana", "0.0.0.0", "192.0.2.7", "::1", "127.0.0.1:99999", "1.2.3":
        with pytest.raises(Problem, match=r"address|port"):
            network.named_address(text)
    for words in ["--phones", "play", "blind"], ["play", "--phones", "blind"], ["play", "blind", "--phones"]:
        assert ((parsed := arguments.parse(words)).phones, parsed.game) == ("", ["blind"])


def test_the_code_in_the_terminal_scans():
    lines = blocks(network.qr_code(url := "http://192.168.100.200:8762/" + "a" * 26)).splitlines()
    rows = [[char not in inked for char in line] for line in lines for inked in ("▀█", "▄█")]
    assert zxingcpp.read_barcode(np.kron(rows, np.full((6, 6), 255)).astype(np.uint8)).text == url


def test_nothing_more_listens_until_the_table_asks_and_the_host_says_what_to_try():
    prelude = simulated(LOOPBACK) + "\nimport host.runtime.phones as p; p.NOBODY_CAME = 0.3"
    with RunningHost(*GAME, *TYPED, prelude=prelude) as host:
        page = browsers.page_url(host)
        assert len(listening(host)) == 1
        host.type("host, use phones")
        url = host.wait_for("phones")["url"]
        host.wait_for("say", "No phone has got through")
        assert [event["event"] for event in host.events[2:6]] == ["heard", "phones", "say", "ask"]
        assert len(listening(host)) == 2 and "hotspot" in first_view(page) and url in first_view(page)
        with PhoneClient(url) as phone:
            host.type("no more phones")
            phone.until(lambda: phone.closed)
        host.wait_for("say", "No more phones")
        assert len(listening(host)) == 1 and "stopped using phones" in "".join(phone.received)


def test_with_no_network_the_game_goes_on_by_voice():
    with RunningHost(*GAME, "--phones", *TYPED, prelude=simulated()) as host:
        assert "hotspot" in first_view(browsers.page_url(host)) and len(listening(host)) == 1
        host.type("same again")
        assert host.wait_for("drink")["player"] == "Ann"


def test_only_the_key_gets_in_and_the_tables_routes_are_not_there(host):
    root, key = host.url.rsplit("/", 1)
    assert len(key) >= 26 and fetch(host.url) == fetch(f"{host.url}/phone.js") == 200
    assert {fetch(f"{root}/{path}") for path in ("", "events", "say", "phone.js", key[:-1], "%ff%00/socket")} == {403}
    assert {fetch(f"{host.url}/{path}") for path in ("events", "say", "table.js", "../server.py")} == {404}
    assert fetch(f"{host.url}/say", "POST") == 405 and fetch(host.url, Origin="http://elsewhere.example") == 403


def test_no_hidden_card_reaches_another_phone_the_table_the_terminal_or_the_events(host):
    with PhoneClient(host.url) as ann, PhoneClient(host.url) as bob, PhoneClient(host.url) as stranger:
        for phone, name in (ann, "ann"), (bob, "Bob"):
            phone.sit(name)
        assert "has a phone already" in stranger.sit("ANN").error
        for other in bob, stranger:
            other.send({"do": "press", "question": bob.view["question"], "picks": [ann.cards[0]["meaning"]]})
        ann.answer("3H")
        host.type("read Ann's hand\nundo\nscore")
        host.wait_for("tally")
        ann.answer("2C")
        bob.answer("4S")
        table = first_view(table_url(host))
        joined = next(at for at, event in enumerate(host.events) if "Bob's in" in event.get("text", ""))
        printed = host.printed[next(at for at, line in enumerate(host.printed) if "Bob's in" in line) :]
        public = f"{table} {stranger.received} {host.events[joined:]} {printed}"
        assert '"2C"' in ann.received[-1]
        for text, codes in (public, "2C 3H 4S 5H QH"), ("".join(bob.received), "2C 3H QH"), (ann.received[-1], "4S 5H"):
            text = text.replace(host.url, "").replace(ann.secret, "").replace(bob.secret, "")
            assert [code for code in codes.split() if code in text] == []
        assert not any(word in public for word in ("two of", "three of", "four of", "five of", "queen"))
        assert ann.secret not in public + "".join(bob.received)
        assert host.url.rsplit("/", 1)[1] not in "".join(ann.received)


def table_url(host):
    return next(line.split()[-1] for line in host.printed if line.startswith("The table screen"))


def test_a_typed_name_is_text_and_a_bad_one_is_refused_on_the_phone(host):
    with PhoneClient(host.url) as phone:
        assert "empty" in phone.sit(" \0 ").error and "too long" in phone.sit("x" * 200).error
        assert phone.sit("  \x1b[2Jquit  ").screen["seat"] == "[2Jquit"
        phone.send({"do": "stand"})
        phone.until(lambda: "[2Jquit" in phone.screen.get("free", ()))


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["[" * 2000], 1003),
        ([b"\xff"], 1003),
        (['{"do": "say", "text": "quit"}'], 1003),
        ([" " * (limits.LARGEST_MESSAGE + 1)], 1009),
        (['{"do": "press", "question": 1, "picks": []}'] * 200, 1008),
    ],
    ids=["nested", "binary", "unknown", "large", "fast"],
)
def test_a_phone_past_a_limit_is_shut_out_and_the_game_goes_on(host, messages, code):
    with PhoneClient(host.url) as phone:
        with contextlib.suppress(ConnectionClosed):
            for message in messages:
                phone.socket.send(message)
        phone.until(lambda: phone.closed)
        assert phone.socket.protocol.close_code in (code, 1006)  # The reason can be lost with what was still unread.
    host.type("same again")
    assert host.wait_for("drink") and "Traceback" not in "".join(host.printed)


def test_too_many_phones_are_refused_and_idle_connections_keep_no_guest_out():
    prelude = "import host.channels.web.limits as l\n"
    prelude += "l.MOST_PHONES, l.MOST_STRANGERS, l.REQUEST_BURST, l.REQUEST_RATE = 2, 8, 9, 0"
    with RunningHost(*GAME, *PHONES, *TYPED, prelude=prelude) as host, contextlib.ExitStack() as stack:
        address = urlsplit(url := host.wait_for("phones")["url"])
        idle = [stack.enter_context(socket.create_connection((address.hostname, address.port), 10)) for _ in range(20)]
        phones = [stack.enter_context(PhoneClient(url)) for _ in range(2)]
        assert idle[0].recv(1) == b"" and phones[0].sit("Ann").cards
        with pytest.raises(InvalidStatus, match="503"):
            PhoneClient(url)
        assert [fetch(url) for _ in range(8)] == [200] * 6 + [429] * 2
        phones[0].answer("2C")


def test_plain_partyhost_brings_the_phones_back_with_the_evening(host, home):
    with PhoneClient(host.url) as ann:
        ann.sit("Ann").answer("3H")
    host.kill()
    (file,) = home.glob("games/*.phones")
    assert json.loads(file.read_text())["version"] == 2 and ann.secret not in file.read_text()
    with RunningHost(*TYPED) as again:
        again.wait_for("ask")
        assert len(listening(again)) == 1
        again.type("yes")
        with PhoneClient(again.wait_for("phones")["url"], ann.secret) as back:
            assert back.view["board"]["seats"][0]["played"] == ["3H"]
        assert "2C" not in first_view(table_url(again))
        assert again.wait_for("ask")["player"] == "Bob"


@pytest.mark.parametrize(("content", "cause"), [('{"version": 3}', "newer Partyhost"), ("{", "damaged")])
def test_a_phones_file_that_cannot_be_read_is_left_alone(host, home, content, cause):
    host.wait_for("ask")
    host.kill()
    (file,) = home.glob("games/*.phones")
    file.write_text(content)
    with RunningHost("resume", *PHONES, *TYPED) as again:
        browsers.page_url(again)
        again.type("quit")
        assert again.finish() == 0 and cause in " ".join(again.printed) and file.read_text() == content


def read_out(name="Bob", first=""):
    """Whether the table can hear this hand after a resume."""
    done = partyhost("resume", *TYPED, "--no-screen", typed=f"{first}\nread {name}'s hand\n")
    assert f"{name}'s hand is on" in done.stdout or f"{name} has {'four' if name == 'Bob' else 'six'} of" in done.stdout
    return f"{name}'s hand is on" not in done.stdout


def test_a_seat_that_moves_stays_closed_and_its_old_phone_stays_out(host):
    with PhoneClient(host.url) as old, PhoneClient(host.url) as other:
        old.sit("Bob")
        host.type("new phone for Bob")
        old.until(lambda: "free" in old.screen)
        assert old.screen == {"free": ["Ann", "Cat"], "taken": ["Bob"]} and "moved Bob" in old.sit("Bob").error
        other.sit("Bob").send({"do": "stand"})
        host.wait_for("say", "stays hidden")
        assert "4S" not in first_view(table_url(host))
    host.kill()
    with RunningHost("resume", *TYPED) as again, PhoneClient(again.wait_for("phones")["url"], old.secret) as reloaded:
        assert "moved Bob" in reloaded.sit("bob").error
        again.type("Bob plays by voice")
        again.wait_for("say", "by voice")
        assert "4S" in first_view(browsers.page_url(again)) and reloaded.sit("Bob").cards


def test_a_seat_taken_while_the_disk_was_full_is_saved_before_the_host_says_that_nothing_was_lost(tmp_path):
    full = tmp_path / "full"
    prelude = f"""import os, pathlib
def unless_full(work):
    def guarded(*arguments):
        if os.path.exists({str(full)!r}):
            raise OSError(28, "No space left on device")
        return work(*arguments)
    return guarded
import host.storage.places as p
os.fsync, p.write_atomically = unless_full(os.fsync), unless_full(p.write_atomically)"""
    with RunningHost(*GAME, *PHONES, *TYPED, prelude=prelude) as host:
        with PhoneClient(host.wait_for("phones")["url"]) as bob:
            full.touch()
            bob.sit("Bob")
            host.wait_for("say", "can't save")
        full.unlink()
        host.type("hearts")
        host.wait_for("say", "nothing was lost")
        host.kill()
    with RunningHost("resume", *TYPED) as again, PhoneClient(again.wait_for("phones")["url"], bob.secret) as back:
        assert back.screen["seat"] == "Bob"
    assert not read_out()


@pytest.mark.parametrize("content", [None, "{"], ids=["missing", "damaged"])
def test_without_the_phones_file_a_hand_stays_closed_until_the_table_opens_it(host, home, content):
    with PhoneClient(host.url) as bob:
        bob.sit("Bob")
    host.kill()
    (file,) = home.glob("games/*.phones")
    file.write_text(content) if content else file.unlink()
    assert (read_out(), read_out("Cat")) == (False, True)
    offered = partyhost(*TYPED, "--no-screen", typed="yes\nread Bob's hand\n").stdout
    assert "stay hidden" in offered and "Bob's hand is on" in offered
    assert read_out(first="no more phones") and read_out()


@pytest.mark.parametrize(("fate", "cat_is_open"), [("whole", True), ("missing", True), ("damaged", False)])
def test_a_hand_that_an_earlier_release_kept_on_a_phone_stays_closed(home, fate, cat_is_open):
    shutil.copytree(Path(__file__).with_name("fixtures") / "phones-1", home)
    file = home / "games" / "evening.phones"
    if fate != "whole":
        file.write_text("{") if fate == "damaged" else file.unlink()
    assert (read_out(), read_out("Cat")) == (False, cat_is_open)


def test_a_phone_keeps_its_seat_when_the_name_is_mended():
    with (
        RunningHost("play", "blind", *GAME[4:], *PHONES, *TYPED) as host,
        PhoneClient(host.wait_for("phones")["url"]) as ann,
    ):
        ann.sit("Ann")
        host.type("Bob\nit's Anne not Ann\ngo\nread Anne's hand")
        host.wait_for("say", "Anne's hand is on their phone")
        ann.until(lambda: ann.screen.get("seat") == "Anne" and ann.cards)
