"""Which of this laptop's addresses the phones should use, and the code that leads them there."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

from host.messages.faults import Problem

# Home routers and hotspots come first.
_LOCAL = [IPv4Network(block) for block in ("192.168.0.0/16", "172.20.10.0/24", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and VPNs, which no guest is on.
_VIRTUAL = re.compile(r"^(br-|tap|u?tun|veth|virbr|wg|zt)|docker|hyper-v|tailscale|vbox|virtual|vmnet|vmware|vpn", re.I)


def interfaces() -> list[tuple[str, str]]:
    """Each IPv4 address of this laptop, with the name of its adapter."""
    return [(each.ip, it.nice_name) for it in ifaddr.get_adapters() for each in it.ips if isinstance(each.ip, str)]


def local_addresses() -> list[str]:
    """Those on a private network, the likeliest first. A public address is used only when the table names it."""
    ranked = [
        (bool(_VIRTUAL.search(adapter)), block, address)
        for address, adapter in interfaces()
        for block in [place for place, network in enumerate(_LOCAL) if IPv4Address(address) in network][:1]
    ]
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def is_loopback(address: str) -> bool:
    return IPv4Address(address).is_loopback


def is_ours(address: str) -> bool:
    return is_loopback(address) or address in dict(interfaces())


def best_address() -> str:
    if found := local_addresses():
        return found[0]
    others = [each for each, _ in interfaces() if not (is_loopback(each) or IPv4Address(each).is_link_local)]
    advice = "Join the guests' Wi-Fi, or a hotspot on one of their phones, which needs no internet"
    public = f". To use {others[0]}, which strangers may reach, start with --phones {others[0]}" if others else ""
    raise Problem(f"this laptop is on no private network. {advice}{public}")


def named_address(text: str) -> tuple[str, int | None]:
    """An address as someone typed or pasted it, and its port if they gave one."""
    found = re.fullmatch(r"(?:https?://)?([\w.]+)(?::([0-9]{1,5}))?/?", text.strip().casefold())
    try:
        address = str(IPv4Address(found[1].replace("localhost", "127.0.0.1") if found else ""))
    except ValueError:
        raise Problem(f"--phones takes an IPv4 address such as 192.168.1.20, and {text[:40]!r} isn't one") from None
    if not is_ours(address):
        held = ", ".join(each for each, _ in interfaces())
        raise Problem(f"{address} isn't an address of this laptop, which has {held or 'none'}")
    port = int(found[2]) if found and found[2] else None
    if port and port > 65535:
        raise Problem(f"--phones names port {port}, and the last is 65535")
    return address, port


def qr_code(url: str) -> tuple[str, ...]:
    """Its rows, quiet zone included, with 1 for dark."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix_iter(border=3))
