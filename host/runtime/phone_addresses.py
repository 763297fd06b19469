"""Which address the code leads to, and what the table is told to try when no phone gets through."""

from host.channels.web import network
from host.engine import intents
from host.engine.view import Tap


class PhoneAddresses:
    def __init__(self) -> None:
        self.named: str | None = None  # By `--phones`.
        self._failed: list[str] = []  # Those at which no phone said hello, the latest last.

    def note_failure(self, address: str) -> None:
        self.note_success(address)
        self._failed.append(address)

    def note_success(self, address: str) -> None:
        self._failed = [each for each in self._failed if each != address]

    def has_failed(self, address: str) -> bool:
        return address in self._failed

    def to_try(self, current: str | None, seats_held: bool) -> list[str]:
        """In order. A move costs the phones their seats, so while any has one, only a better address is worth it."""
        kept = [current] if current and network.is_ours(current) else []
        if kept and (current == self.named or not network.is_private(kept[0])):
            return kept
        likely = network.likely_addresses()
        if kept and not self.has_failed(kept[0]):
            return list(dict.fromkeys(kept + likely))
        likely = list(dict.fromkeys(likely + kept))
        if seats_held:
            return likely
        return sorted(likely, key=lambda each: self._failed.index(each) if self.has_failed(each) else -1)


def others(current: str | None) -> tuple[Tap, ...]:
    """A button for each other address, the unlikely ones too, since an adapter's name can mislead."""
    found = [] if current and network.is_loopback(current) else network.ranked()
    return tuple(
        Tap(f"Try {each.address} ({each.adapter[:30]})", intents.Phones(each.address))
        for each in found
        if each.address != current
    )
