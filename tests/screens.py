"""Views made in this process and shown on the real pages, and the fullest moments of whole games to show there."""

import contextlib
import queue
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec

from host.channels.web import network, table_server
from host.dialogue.screens import views
from host.engine import intents
from host.engine.lines import Line
from host.engine.meaning import Who
from host.engine.view import Invitation, Tap
from host.games import GAMES
from host.messages.by_hand import Tapped
from tests.chat import CONTEXT, Chat

SIZES = {"narrow": (390, 760), "laptop": (1280, 720), "tv": (1920, 1080)}
NAMES = (
    "Maximilian-Alexander,Bob,Oluwaseun Adebayo,Zoë,Anastasia,Christopher,Jiawei,Mohammed,Wilhelmina,Priya,"
    "Bartholomew,Mary Elizabeth,Tom,Konstantinos,Guadalupe,Fitzwilliam,Siobhan,Alexandria,Dan,Massimiliano,Evangeline,"
    "Nathaniel,Gwendolyn,Jean-Baptiste"
).split(",")
HEAVY_BLIND = "all-in,kings-cup,cruel-kings,blind-faith,blind-leading,blind-luck,bonus-blind,flashbang"
PLANS = {
    "dealer": "dealer",
    "dealer-real": "dealer --cards real --rules ten-five",
    "blind": f"blind --rules {HEAVY_BLIND}",
    "blind-real": f"blind --cards real --rules {HEAVY_BLIND}",
    "blind-betting": "blind --rules all-in",
    "bus": "bus",
    "bus-real": "bus --cards real",
    "ring": "ring",
    "ring-real": "ring --cards real",
}
MOST_MOVES = 110
_FAULTS = Path(__file__).with_name("page_faults.js").read_text(encoding="utf-8")
_SIMULATED_LINK = """export function connect({ onMessage, onLost }) {
  Object.assign(window, { onMessage, onLost, sent: [] });
  return (message) => sent.push(message);
}"""


def seated(plan, players, *more, **context):
    """As many of these players as the game seats."""
    names = NAMES[: min(players, GAMES[plan.split()[0]].rules.most)]
    return Chat(["play", *plan.split(), "--players", ",".join(names), *more], terse=False, **context)


def press_something(chat, chance, actor=None):
    number, taps = views.offer(chat.conversation, actor)
    if not taps:
        return
    picks = [first := chance.choice(taps)]
    beside = [tap for tap in taps if tap.section == first.section and tap.group not in ("", "hand")]
    if first.group == "many":
        picks = chance.sample(beside, chance.randint(1, max(len(beside) // 2, 1)))
    elif first in beside:
        groups = dict.fromkeys(tap.group for tap in beside)
        picks = [chance.choice([tap for tap in beside if tap.group == group]) for group in groups]
    chat.conversation.tapped(Tapped(number, tuple(tap.meaning for tap in picks), actor), chat.now)


def _fullness(view):
    on_seats = sum(len(seat.cards) + len(seat.played) + 2 * len(seat.badges) for seat in view.board.seats)
    words = len(view.prompt) + len(" ".join(view.drinks))
    return on_seats + 3 * sum(bool(score.due) for score in view.scores) + len(view.taps) + words / 5


@cache
def fullest(plan, players, viewer=None):
    """A game played by random taps. For each kind of question, the view that had most on it; then the recap."""
    phones = frozenset(NAMES[: players // 2] if viewer else ())
    chat, chance, found = seated(PLANS[plan], players, "--sober", NAMES[1], phones=phones), random.Random(1), {}
    for _ in range(MOST_MOVES):
        if chat.evening.stage != "playing":
            break
        view, question = views.view(chat.conversation, viewer), chat.conversation.question
        kind = "check" if chat.conversation.state.pending else question.kind + "-own" * bool(viewer and view.taps)
        found[kind] = max(found.get(kind, view), view, key=_fullness)
        for actor in (None, *(score.name for score in view.scores if score.asked and score.name in phones))[-4:]:
            press_something(chat, chance, actor)
    else:
        chat.type("new game")
    return found | {"over": views.view(chat.conversation, viewer)}


class TablePage:
    """The table's page and its server, with no game behind them."""

    def __init__(self, page):
        self.page, self._sent, self._shown = page, queue.Queue(), 0
        self.serve()
        page.goto(self.server.url)

    def serve(self):
        self.server = table_server.TableServer(lambda message: not self._sent.put(message))

    def show(self, view):
        self._shown += 1
        self.server.show(replace(view, question=self._shown), "typing")
        self.page.wait_for_selector(f"body[data-question='{self._shown}']", state="attached")

    def tapped(self):
        return self._sent.get(timeout=15)

    def pass_on(self, chat):
        """Gives the chat the tap that the page has sent, and shows what follows."""
        response = chat.conversation.tapped(replace(self.tapped(), question=None), chat.now)
        self.show(chat.view)
        return " ".join(sentence.text for sentence in response.sentences)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("dispatchEvent(new Event('resize'))")

    def faults(self):
        narrow = self.page.viewport_size["width"] <= 700
        return self.page.evaluate(_FAULTS, "#seats, #recap, aside" if narrow else "")

    def close(self):
        self.server.close()


class PhonePage(TablePage):
    """The phone's page, with its link to the host simulated."""

    def __init__(self, page):
        page.route("**/link.js", lambda route: route.fulfill(body=_SIMULATED_LINK, content_type="text/javascript"))
        self.page, self.server = page, table_server.TableServer(lambda _: True)
        page.goto(f"{self.server.url}phone.html")

    def show(self, view, seat=NAMES[0]):
        message = msgspec.json.encode({"seat": seat, "view": view}).decode()
        self.page.evaluate("message => onMessage(JSON.parse(message))", message)

    def faults(self, may_scroll=False):
        return self.page.evaluate(_FAULTS, "html" if may_scroll else "")


def opened(kind, page):
    return contextlib.closing(kind(page))


OWN_RULES = (
    "Nobody may say anyone's first name, point with a finger or put a glass down hard",
    "No swearing",
    "Speak only in questions",
    "Hats stay on",
)


def with_house_rules(chat):
    for text in (
        "double everything",
        "count in fingers",
        "Zoë drinks half",
        *(f"new rule: {each}" for each in OWN_RULES),
    ):
        chat.type(text)
    return chat


def _after(chat, *lines):
    for line in lines:
        chat.type(line)
    return chat.view


@cache
def other_moments(players):
    """The screens that random play doesn't reach."""
    names, heavy = NAMES[:players], PLANS["blind"]
    setting_up, ruled = Chat(terse=False), with_house_rules(seated("blind --rules all-in,flashbang", players))
    for name in names:
        setting_up.type(name.replace(" ", "-"))
        if setting_up.conversation.state.pending:
            setting_up.type("yes")
    claims = tuple(Tap(f"Give {name}'s seat to the new phone", intents.NewPhone(Who.of(name))) for name in names[:3])
    advice = CONTEXT.lines.plain(Line("phones.advice.nobody"))
    other = (Tap("Try 192.168.2.1 (bridge100)", intents.Phones("192.168.2.1")),)
    url = f"http://192.168.100.200:8762/{'k' * 26}/"
    invitation = Invitation(url, network.qr_code(url), advice, other, 1, claims)
    longest = Chat(["play", "blind", "--players", ",".join(f"{n} {'W' * 18} {'m' * 18}" for n in range(players))])
    return {
        "names": setting_up.view,
        "joining": replace(setting_up.view, invitation=invitation),
        "ready": _after(setting_up, "that's everyone", "blind bets with betting and flashbang", "no"),
        "house-rules": _after(ruled, "same again", "flip"),
        "new-rule": _after(ruled, "new rule"),
        "inviting": replace(
            _after(seated(heavy, players), "any", "same again"), reading="", invitation=replace(invitation, asked=2)
        ),
        "lesson": _after(seated(heavy, players), "teach us"),
        "many-rules": _after(
            seated("ring --deck 5C,QC,8C,4C", players),
            *(f"new rule: {OWN_RULES[0][:-3]} {number}" for number in range(12)),
            *("fours are girls", "draw", "draw", "draw", NAMES[0], "draw"),
        ),
        "largest-hand": seated("blind", players, "--hand", str(48 // players)).view,
        "longest-names": _after(longest, "same again"),
        "closed": _after(seated("blind", players), "same again", "same again", "new game", "quit"),
    }
