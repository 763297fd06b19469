"""Which address goes into the code. Adapters and routes are simulated, and only loopback is ever opened."""

import errno
import json
from urllib.parse import urlsplit

import numpy as np
import pytest
import zxingcpp

from bench.harness import browser as browsers
from bench.harness.phone_client import PhoneClient
from bench.harness.running import RunningHost
from host.channels.terminal.plain import blocks
from host.channels.web import network
from host.commands import arguments
from host.messages.faults import Problem
from tests.test_page import TYPED, first_view
from tests.test_phone_server import GAME, fetch, listening, table_url

LOOPBACK = ("127.0.0.1", "lo", 8)
WIFI, CABLE, BRIDGE = ("127.0.0.2", "Wi-Fi"), ("127.0.0.3", "Ethernet"), ("127.0.0.4", "bridge100")
HOME = ("192.168.1.20", "en0")


def simulated(*interfaces, routed=None, refusing=(), patience=45):
    """A prelude in which the laptop has these addresses, and the private networks are the rest of loopback."""
    return f"""import host.channels.web.network as n, host.channels.web.serving as s, host.runtime.phones as p
n.interfaces = lambda: [n.Interface(*each) for each in {list(interfaces)}]
n.routed_address, n.is_loopback = lambda: {routed!r}, lambda address: address == "127.0.0.1"
n._LOCAL, p.NOBODY_CAME, create = [n.IPv4Network("127.0.0.0/8")], {patience}, s.socket.create_server
def create_server(where):
    if where[0] in {list(refusing)}:
        raise OSError(99, "Cannot assign requested address")
    return create(where)
s.socket.create_server = create_server"""


@pytest.fixture
def laptop(monkeypatch):
    def has(*interfaces, routed=None, dead=()):
        monkeypatch.setattr(network, "interfaces", lambda: [network.Interface(*each) for each in interfaces])
        monkeypatch.setattr(network, "routed_address", lambda: routed)
        monkeypatch.setattr(network, "is_alive", lambda address: address not in dead)

    return has


def invitation(host):
    return json.loads(first_view(table_url(host)).removeprefix("data:"))["invitation"]


def address(host):
    return urlsplit(host.wait_for("phones")["url"]).hostname


@pytest.mark.parametrize(
    "other",
    [
        ("192.168.64.1", "bridge100"),
        ("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        ("172.17.0.1", "docker0", 16),
        ("172.28.16.1", "Hyper-V Virtual Ethernet Adapter", 20),
        ("192.168.9.2", "ipsec0"),
        ("10.2.0.2", "WireGuard Tunnel"),
        ("10.8.0.2", "utun3"),
        ("10.64.0.7", "home", 32),
    ],
    ids=lambda other: other[1],
)
def test_a_vpn_or_a_virtual_machines_address_is_only_ever_offered(laptop, other):
    laptop(LOOPBACK, other, hotspot := ("172.20.10.2", "Wi-Fi", 28))
    assert network.likely_addresses() == [hotspot[0]]
    assert [each.address for each in network.ranked()] == [hotspot[0], other[0]]
    laptop(LOOPBACK, other)
    assert network.likely_addresses() == [] and "VPN or a virtual machine" in str(network.no_network())


@pytest.mark.parametrize(
    ("other", "routed", "likely"),
    [
        (("10.0.0.5", "en7"), "10.0.0.5", ["10.0.0.5", HOME[0]]),
        (("10.0.0.5", "en7"), None, [HOME[0], "10.0.0.5"]),
        (("10.2.0.2", "wg0"), "10.2.0.2", [HOME[0]]),
        (("10.0.0.5", "Hyper-V Virtual Ethernet Adapter"), "10.0.0.5", ["10.0.0.5", HOME[0]]),
        (("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"), HOME[0], [HOME[0], "192.168.137.1"]),
        (("203.0.113.9", "eth1"), "203.0.113.9", [HOME[0]]),
    ],
    ids=["routed", "no route", "full tunnel", "external switch", "the laptop's hotspot", "public"],
)
def test_the_routed_address_comes_first_unless_it_is_a_vpns_or_public(laptop, other, routed, likely):
    laptop(LOOPBACK, HOME, other, routed=routed)
    assert network.likely_addresses() == likely


def test_a_public_address_is_named_but_never_chosen(laptop):
    laptop(LOOPBACK, ("169.254.3.4", "eth0"), ("203.0.113.9", "eth1"), routed="203.0.113.9")
    assert network.ranked() == [] and "--phones 203.0.113.9" in str(network.no_network())


def test_an_unplugged_adapters_address_counts_for_nothing(laptop):
    laptop(LOOPBACK, HOME, ("10.0.0.5", "Wi-Fi"), dead=[HOME[0]])
    assert [each.address for each in network.ranked()] == ["10.0.0.5"] and not network.is_ours(HOME[0])
    with pytest.raises(Problem, match=r"which has 127\.0\.0\.1, 10\.0\.0\.5$"):
        network.named_address(HOME[0])


@pytest.mark.parametrize("works", [True, False])
def test_looking_up_the_route_and_trying_an_address_send_nothing(monkeypatch, works):
    class Mute:
        """It has no way to send or listen, and may be connected only as UDP, for which that is a look-up."""

        def __init__(self, family=None, kind=None):
            self.kind = kind

        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

        def bind(self, _):
            if not works:
                raise OSError(errno.EADDRNOTAVAIL, "simulated")

        def connect(self, where):
            assert self.kind == network.socket.SOCK_DGRAM
            self.bind(where)

        def getsockname(self):
            return HOME[0], 50000

    with monkeypatch.context() as patch:
        patch.setattr(network.socket, "socket", Mute)
        assert (network.routed_address(), network.is_alive(HOME[0])) == (HOME[0] if works else None, works)


def test_an_address_is_taken_as_people_type_it(laptop):
    laptop(LOOPBACK)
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


def test_nothing_more_listens_until_the_table_asks_and_the_advice_lasts_until_a_phone_says_hello():
    with RunningHost(*GAME, *TYPED, prelude=simulated(WIFI, patience=1)) as host:
        page = browsers.page_url(host)
        assert len(listening(host)) == 1
        host.type("host, use phones")
        url = host.wait_for("phones")["url"]
        assert fetch(url) == fetch(f"{url}/events") == 200  # As a link's preview would, or a browser that is too old.
        host.wait_for("say", "No phone has got through")
        assert [event["event"] for event in host.events[2:6]] == ["heard", "phones", "say", "ask"]
        assert len(listening(host)) == 2 and all(it in first_view(page) for it in ("hotspot", "mobile data", url))
        with PhoneClient(url) as phone:
            phone.sit("")
            assert "got through" not in first_view(page)
            host.type("no more phones")
            phone.until(lambda: phone.closed)
        host.wait_for("say", "No more phones")
        assert len(listening(host)) == 1 and "stopped using phones" in "".join(phone.received)


def test_the_other_addresses_are_offered_after_a_failure_and_asking_again_tries_the_next():
    prelude = simulated(BRIDGE, WIFI, CABLE, routed=CABLE[0], patience=2)
    with RunningHost(*GAME, "--phones", *TYPED, prelude=prelude) as host:
        assert address(host) == CABLE[0]
        browsers.page_url(host)
        assert invitation(host)["taps"] == []
        host.wait_for("say", "No phone has got through")
        assert [tap["label"] for tap in invitation(host)["taps"]] == [
            "Try 127.0.0.2 (Wi-Fi)",
            "Try 127.0.0.4 (bridge100)",
        ]
        host.type("use phones")
        with PhoneClient(url := host.wait_for("phones")["url"]) as ann:
            assert WIFI[0] in url and ann.sit("Ann").cards and len(listening(host)) == 2
            host.type("use phones")
            assert address(host) == WIFI[0] and len(invitation(host)["taps"]) == 2


def test_an_address_that_will_not_open_is_passed_over():
    prelude = simulated(WIFI, CABLE, routed=CABLE[0], refusing=[CABLE[0]])
    with RunningHost(*GAME, "--phones", *TYPED, prelude=prelude) as host:
        assert address(host) == WIFI[0]


def test_a_lone_virtual_adapter_gets_no_code_until_the_table_taps_it():
    with RunningHost(*GAME, "--phones", *TYPED, prelude=simulated(BRIDGE)) as host:
        page = browsers.page_url(host)
        shown = invitation(host)
        assert shown["url"] == "" and "hotspot" in shown["advice"] and len(listening(host)) == 1
        fetch(f"{page}tap", "POST", {"picks": [shown["taps"][0]["meaning"]]})
        assert address(host) == BRIDGE[0]


def test_with_no_network_the_game_goes_on_by_voice():
    with RunningHost(*GAME, "--phones", *TYPED, prelude=simulated()) as host:
        assert "hotspot" in first_view(browsers.page_url(host)) and len(listening(host)) == 1
        host.type("same again")
        assert host.wait_for("drink")["player"] == "Ann"
