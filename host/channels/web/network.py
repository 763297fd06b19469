"""Which of this laptop's addresses the phones should use, and the code that leads them there."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr
import segno

from host.messages.faults import Problem

# Home routers and hotspots come first.
_LOCAL = [IPv4Network(block) for block in ("192.168.0.0/16", "172.20.10.0/24", "10.0.0.0/8", "172.16.0.0/12")]
# VPNs. No guest is on one, though the system may route everything through it.
_TUNNEL = re.compile(
    r"^(tap|u?tun|wg|zt|feth|ipsec|ppp|gpd|cscotun|proton)|vpn|wireguard|wintun|tunnel|tailscale|zerotier|nordlynx"
    r"|mullvad|anyconnect|pangp|fortinet",
    re.I,
)
# Containers and virtual machines. One of these is the real network only if the system routes through it.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d{3}|veth|virbr|lx[cd]br|incusbr|podman|cni|vnic)|docker|hyper-v|vbox|vmnet|vmware"
    r"|(?<!direct )virtual",  # "Wi-Fi Direct Virtual Adapter" is Windows's own hotspot.
    re.I,
)
_ELSEWHERE = ("192.0.2.1", 9)  # Reserved for documentation, so only the default route leads there.


class Interface(NamedTuple):
    address: str
    adapter: str
    prefix: int = 24

    @property
    def is_tunnel(self) -> bool:
        """Whatever its name, a network of one or two addresses has no room for guests."""
        return self.prefix >= 31 or bool(_TUNNEL.search(self.adapter))


def interfaces() -> list[Interface]:
    """Each IPv4 address that the system lists."""
    return [
        Interface(each.ip, adapter.nice_name, each.network_prefix)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def routed_address() -> str | None:
    """The one that the default route leaves from. Connecting a UDP socket only looks the route up: nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_ELSEWHERE)
            return str(unused.getsockname()[0])
    except OSError:
        return None


def is_alive(address: str) -> bool:
    """Windows goes on listing an unplugged adapter's address, but won't bind it."""
    try:
        with socket.socket() as unused:
            unused.bind((address, 0))
    except OSError:
        return False
    return True


def _block(address: str) -> int | None:
    return next((place for place, block in enumerate(_LOCAL) if IPv4Address(address) in block), None)


def is_private(address: str) -> bool:
    return _block(address) is not None


def is_loopback(address: str) -> bool:
    return IPv4Address(address).is_loopback


def is_ours(address: str) -> bool:
    return (is_loopback(address) or address in (each.address for each in interfaces())) and is_alive(address)


def _rated() -> list[tuple[bool, Interface]]:
    """The live addresses on private networks, the likeliest first, each with whether guests may well be on it."""
    found = list({it.address: it for it in interfaces() if is_private(it.address) and is_alive(it.address)}.values())
    routed = routed_address() if found else None
    rated = [(not it.is_tunnel and (it.address == routed or not _VIRTUAL.search(it.adapter)), it) for it in found]
    return sorted(rated, key=lambda it: (not it[0], it[1].is_tunnel, it[1].address != routed, _block(it[1].address)))


def ranked() -> list[Interface]:
    """All that the table may choose from. A public address is used only when the command line names it."""
    return [each for _, each in _rated()]


def likely_addresses() -> list[str]:
    """Those that may go into the code unasked."""
    return [each.address for likely, each in _rated() if likely]


def no_network() -> Problem:
    """Why there is no likely address."""
    live = [it.address for it in interfaces() if not it.is_tunnel and not is_private(it.address)]
    others = [it for it in live if not (is_loopback(it) or IPv4Address(it).is_link_local) and is_alive(it)]
    where = "only on the network of a VPN or a virtual machine" if ranked() and not others else "on no private network"
    advice = "Join the guests' Wi-Fi, or a hotspot on one of their phones, which needs no internet"
    public = f". To use {others[0]}, which strangers may reach, start with --phones {others[0]}" if others else ""
    return Problem(f"this laptop is {where}. {advice}{public}")


def named_address(text: str) -> tuple[str, int | None]:
    """An address as someone typed or pasted it, and its port if they gave one."""
    found = re.fullmatch(r"(?:https?://)?([\w.]+)(?::([0-9]{1,5}))?/?", text.strip().casefold())
    try:
        address = str(IPv4Address(found[1].replace("localhost", "127.0.0.1") if found else ""))
    except ValueError:
        raise Problem(f"--phones takes an IPv4 address such as 192.168.1.20, and {text[:40]!r} isn't one") from None
    if not is_ours(address):
        held = ", ".join(each.address for each in interfaces() if is_alive(each.address))
        raise Problem(f"{address} isn't an address of this laptop, which has {held or 'none'}")
    port = int(found[2]) if found and found[2] else None
    if port and port > 65535:
        raise Problem(f"--phones names port {port}, and the last is 65535")
    return address, port


def qr_code(url: str) -> tuple[str, ...]:
    """Its rows, quiet zone included, with 1 for dark."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix_iter(border=3))
