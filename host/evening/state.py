"""The whole evening at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from host.engine.cards import Card
from host.engine.game import Deal
from host.engine.house import House
from host.evening.actions import Limit, SoberAhead, Stage
from host.evening.tally import Tally


@dataclass(frozen=True)
class Guest:
    name: str
    number: int  # "Player three" stays player three, whoever comes and goes.
    status: Literal["in", "sitting-out", "gone"] = "in"
    nickname: str = ""


@dataclass(frozen=True)
class Plan:
    """The game being played, or about to be."""

    game: str = ""
    real: bool = False
    options: tuple[str, ...] = ()
    hand: int | None = None
    dealer: str | None = None  # These two hold for one deal only.
    top: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Evening:
    seed: str
    guests: tuple[Guest, ...] = ()
    plan: Plan = field(default_factory=Plan)
    stage: Stage = "players"
    settled: frozenset[str] = frozenset()  # The stages of set-up that need no asking.
    table: Any = None  # The state of the game in the plan, kept after its end so that the end can be mended.
    games: int = 0
    light_hand: int | None = None  # For the next deal only.
    limit: Limit = field(default_factory=Limit)
    tally: Tally = field(default_factory=Tally)
    sober_ahead: tuple[SoberAhead, ...] = ()
    drinking_again: frozenset[str] = frozenset()  # Who was said tonight to be drinking again, by `name_key`.
    cap_given: bool = False  # Tonight has had a cap, or "no cap".
    house: House = field(default_factory=House)
    house_settled: frozenset[tuple[object, ...]] = frozenset()  # What tonight has had a house rule about.
    amended: bool = False  # The seats' order, the options or the house rules have changed since the deal.
    closed: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(guest.name for guest in self.guests)

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(guest.name for guest in self.guests if guest.status == "in")

    @property
    def unfinished(self) -> bool:
        return self.games > 0 and not self.closed

    def guest(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.name == name), None)

    def deal(self, includes: Mapping[str, tuple[str, ...]]) -> Deal:
        plan = self.plan
        options = frozenset(each for option in plan.options for each in (option, *includes[option]))
        dealer = next((name for name in self.seats if name.casefold() == (plan.dealer or "").casefold()), None)
        seed = f"{self.seed}:{self.games}"
        return Deal(self.seats, options, plan.real, seed, plan.top, dealer, plan.hand, self.light_hand, self.house)
