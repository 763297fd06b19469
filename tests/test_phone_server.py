"""Who gets in, what goes over the wire, and the limits. Only loopback is ever opened."""

import contextlib
import http.client
import json
import re
import shutil
import socket
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from bench.harness import browser as browsers
from bench.harness.phone_client import PhoneClient
from bench.harness.running import RunningHost
from host.channels.web import limits
from tests.conftest import PHONES, partyhost
from tests.test_page import TYPED, first_view

GAME = ("play", "blind", "--players", "Ann,Bob,Cat", "--hand", "2", "--deck", "2C 3H 4S 5H 6D 7H QH 8C 9C")


@pytest.fixture
def host():
    with RunningHost(*GAME, *PHONES, *TYPED) as running:
        running.url = running.wait_for("phones")["url"]
        yield running


def fetch(url, method="GET", body=None, **headers):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=10)) as connection:
        headers["Content-Type"] = "application/json"
        connection.request(method, urlsplit(url).path, body and json.dumps(body), headers)
        return connection.getresponse().status


def codes_in(*texts):
    """The cards that are named by their codes. A secret is random, so it may spell one, and is left out."""
    return set(re.findall("(?:10|[2-9JQKA])[CDHS]", " ".join(it for it in texts if not it.startswith('{"secret":'))))


def listening(host):
    return [it.laddr for it in psutil.Process(host.process.pid).net_connections() if it.status == "LISTEN"]


def test_only_the_key_gets_in_and_the_tables_routes_are_not_there(host):
    root, key = host.url.rsplit("/", 1)
    assert len(key) >= 26 and fetch(host.url) == fetch(f"{host.url}/phone.js") == 200
    assert {fetch(f"{root}/{path}") for path in ("", "events", "say", "phone.js", key[:-1], "%ff%00/events")} == {403}
    assert {fetch(f"{host.url}/{path}") for path in ("tap", "say", "table.js", "../server.py")} == {404}
    assert fetch(f"{host.url}/say", "POST") == 405 and fetch(host.url, Origin="http://elsewhere.example") == 403
    with PhoneClient(host.url) as phone:
        sit = {"do": "sit", "name": "Ann"}
        assert fetch(f"{root}/{key[::-1]}x/send/{phone.token}", "POST", sit) == 403
        assert fetch(f"{host.url}/send/{phone.token}", "POST", sit, Origin="http://elsewhere.example") == 403
        assert fetch(f"{host.url}/send/{phone.token}x", "POST", sit) == fetch(f"{host.url}/send/", "POST", sit) == 410
        assert phone.sit("Bob").screen["seat"] == "Bob"


def test_no_hidden_card_reaches_another_phone_the_table_the_terminal_or_the_events():
    # Every secret spells the hidden cards, as a random one may.
    prelude = "import secrets; secrets.token_urlsafe = lambda size: 'QH-2C-4S-queen' + secrets.token_hex(size)"
    with RunningHost(*GAME, *PHONES, *TYPED, prelude=prelude) as host, contextlib.ExitStack() as stack:
        key = (url := host.wait_for("phones")["url"]).rsplit("/", 1)[1]
        ann, bob, stranger = phones = [stack.enter_context(PhoneClient(url)) for _ in range(3)]
        for phone, name in (ann, "ann"), (bob, "Bob"):
            phone.sit(name)
        assert "has a phone already" in stranger.sit("ANN").error
        for other in bob, stranger:
            other.send({"do": "press", "question": bob.view["question"], "picks": [ann.cards[0]["meaning"]]})
        ann.answer("3H")
        host.type("read Ann's hand\nundo\nscore")
        host.wait_for("tally")
        ann.until(lambda: not ann.view["board"]["seats"][0]["played"])
        ann.answer("2C")
        bob.answer("4S")
        table = first_view(table_url(host))
    joined = next(at for at, event in enumerate(host.events) if "Bob's in" in event.get("text", ""))
    printed = host.printed[next(at for at, line in enumerate(host.printed) if "Bob's in" in line) :]
    lobby = [text for text in stranger.received if json.loads(text) != {"secret": stranger.secret}]
    public = f"{table} {lobby} {host.events[joined:]} {printed}".replace(key, "")
    cats = {"6D", "7H"}
    assert codes_in(public) == cats and codes_in(*bob.received) == cats | {"4S", "5H"}
    # Bob's hand was open until he sat.
    assert codes_in(*ann.received) <= cats | {"2C", "3H", "4S", "5H"}
    assert codes_in(json.dumps(ann.screen)) == cats | {"2C", "3H"}
    assert not any(word in public for word in ("two of", "three of", "four of", "five of", "queen"))
    for phone in phones:
        others = public + "".join(text for other in phones if other is not phone for text in other.received)
        assert phone.secret not in others and phone.token not in others.replace(lobby[0], "")
        assert key not in "".join(phone.received)


def table_url(host):
    return next(line.split()[-1] for line in host.printed if line.startswith("The table screen"))


def test_a_typed_name_is_text_and_a_bad_one_is_refused_on_the_phone(host):
    with PhoneClient(host.url) as phone:
        assert "empty" in phone.sit(" \0 ").error and "too long" in phone.sit("x" * 200).error
        assert phone.sit("  \x1b[2Jquit  ").screen["seat"] == "[2Jquit"
        host.wait_for("say", "[2Jquit")


def test_a_phone_past_a_limit_is_shut_out_and_the_game_goes_on(host):
    pong = b'{"do": "pong"}'
    for status, *sent in (
        (400, b"[" * 2000),
        (400, b"\xff"),
        (400, b""),
        (400, b'{"do": "say", "text": "quit"}'),
        (400, b'{"do": "hello"}'),
        (400, b'{"do": "sit", "name": "\\ud800"}'),
        (413, pong.ljust(limits.LARGEST_MESSAGE + 1)),
        (415, pong, "text/plain"),
    ):
        with PhoneClient(host.url) as phone:
            assert (phone.post(pong.ljust(limits.LARGEST_MESSAGE)), phone.post(*sent)) == (204, status)
            phone.until(lambda it=phone: it.closed)
    with PhoneClient(host.url) as phone:
        statuses = (phone.send({"do": "press", "question": 1, "picks": []}) for _ in range(2000))
        assert next(status for status in statuses if status != 204) == 429
        phone.until(lambda: phone.closed)
    host.type("same again")
    assert host.wait_for("drink") and "Traceback" not in "".join(host.printed)


def test_a_phone_that_falls_silent_is_marked_away_though_its_connection_stands():
    prelude = "import host.channels.web.phone_server as s; s.HEARTBEAT, s.PING_AFTER, s.GONE_AFTER = 0.1, 0.1, 2"
    with RunningHost(*GAME, *PHONES, *TYPED, prelude=prelude) as host:
        url = host.wait_for("phones")["url"]
        with PhoneClient(url).sit("Ann") as ann, PhoneClient(url).sit("Bob") as bob:
            bob.answers_pings = False
            bob.until(lambda: bob.closed)
            ann.until(lambda: [score["phone"] for score in ann.view["scores"]] == ["here", "away", ""])


def test_too_many_phones_are_refused_and_idle_connections_keep_no_guest_out():
    prelude = "import host.channels.web.limits as l\n"
    prelude += "l.MOST_PHONES, l.MOST_STRANGERS, l.REQUEST_BURST, l.REQUEST_RATE = 2, 8, 9, 0"
    with RunningHost(*GAME, *PHONES, *TYPED, prelude=prelude) as host, contextlib.ExitStack() as stack:
        address = urlsplit(url := host.wait_for("phones")["url"])
        idle = [stack.enter_context(socket.create_connection((address.hostname, address.port), 10)) for _ in range(20)]
        phones = [stack.enter_context(PhoneClient(url)) for _ in range(2)]
        assert idle[0].recv(1) == b"" and phones[0].sit("Ann").cards
        with pytest.raises(ConnectionError, match="503"):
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
        assert (old.screen["free"], old.screen["taken"]) == (["Ann", "Cat"], ["Bob"])
        assert "moved Bob" in old.sit("Bob").error
        other.sit("Bob").stand()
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
import host.storage.paths as p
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
