"""Random evenings over several launches, held against what the table has said of who drinks, and what it may see."""

import json
import random
import re
from collections import Counter

import msgspec
import pytest

from host.dialogue.conversation import Conversation
from host.dialogue.screens import views
from host.engine.cards import DECK, Rank, Suit
from host.evening import history
from host.games import GAMES
from host.messages.speech import Manner
from host.runtime import restoring
from tests.chat import CONTEXT, Chat

NAMES = ["Ann", "Zoë", "Mary Jane", "Dan"]
NEW_NAMES = ["Anne", "Sam", "Kim", "Tom", "Eve", "Joe"]
SAYINGS = """
undo|undo|undo|i said {rank}|i said {card}|i said {suit}|no, {card}|i said correct|i said higher|i said black
|i said {name}|{name} too|not {name}|it was the {card}|{name} leaves|{name} sits out|{name} is back|{name} is back
|give {name} three sips|take two off {name}|skip {name}|new card|last round|new game|repeat|score|who drinks
|give everyone two sips|no, give {name} a sip|read {name}'s hand
|{name} bets {suit}|{name} all in on {suit}|the blind is {suit}|blind {card}|{card}|same again
|double everything|{name} drinks half|{name} broke a rule|{name} finishes his drink|{name} takes Dan's sips
""".replace("\n", "").split("|")
MAY_VOID_A_SECRET = re.compile(r"undo|i said|no,|leaves|sits out|is back|skip|new card|new game")


class Party:
    """The table's own memory of limits, by each guest's number, is all that the host is judged against."""

    def __init__(self, seed, game=None):
        self.chance, self.seen = random.Random(seed), Counter()
        self.game = game or self.chance.choice(["dealer", "blind", "blind", "bus"])
        options = [option for option in GAMES[self.game].rules.options if self.chance.random() < 0.5] or ["none"]
        self.phones = frozenset(self.chance.sample(NAMES[1:], 2) if self.game == "blind" else ())
        self.last_time = []
        named = self.launch()
        self.chat.type(", ".join(NAMES))
        self.said = [(None, *each) for each in self.numbered(named)]  # The move that said it, whom about, and what.
        self.limit()
        self.rename()
        self.chat.type(self.game if self.game != "dealer" else "the dealer")
        for line in self.chance.choice(["real cards", "you deal", "you deal"]), *options, "go":
            self.type(line.replace("-", " ") if line != "none" else "score")
        assert self.chat.evening.stage == "playing"

    def launch(self):
        """With some of the options, spelt as people spell them."""
        names = self.chat.evening.names if self.last_time else NAMES
        name, cap = self.chance.choice([None, *names]), self.chance.choice([None, None, 3, 8])
        arguments = ["--seed", str(self.chance.randrange(999))]
        arguments += ["--sober", name.upper().replace("Ë", "e")] if name else []
        arguments += ["--max-sips", str(cap)] if cap else []
        last_time = restoring.last_time(self.last_time, CONTEXT.rules)
        self.chat = Chat(arguments, last_time=last_time, phones=self.phones)
        return ([(name, True)] if name else []) + ([("cap", cap)] if cap else [])

    def numbered(self, limits):
        numbers = {guest.name: guest.number for guest in self.chat.evening.guests} | {"cap": "cap"}
        return [(numbers[name], value) for name, value in limits]

    @property
    def limits(self):
        latest = {who: value for _, who, value in self.said}
        return {guest.name for guest in self.chat.evening.guests if latest.get(guest.number)}, latest.get("cap")

    def relaunch(self):
        old, (sober, cap) = self.chat, self.limits
        saved = history.replay(old.first, json.loads(json.dumps(old.records)), CONTEXT.rules)
        assert saved.evening == old.evening
        tonight = self.launch()
        if self.chance.random() < 0.5:
            self.chat.conversation = Conversation(self.chat.context, self.chat.first, Manner(terse=True))
            self.chat.conversation.open([], 0.0, offer=saved)
            self.chat.first, self.chat.records = old.first, old.records
            self.chat.type("yes")
            self.said += [(None, *each) for each in self.numbered(tonight)]
            self.seen["resume"] += 1
        else:
            self.chat.type("same as last time")
            for name in old.evening.names:
                if name not in self.chat.evening.names:
                    self.chat.type(f"{name} joins")
            self.said = [(None, *e) for e in self.numbered([*((n, True) for n in sober), ("cap", cap), *tonight])]
            self.floor = self.chat.conversation.state.step
            self.seen["same"] += 1
        assert self.chat.evening.games
        self.last_time = restoring.as_last_time(self.chat.conversation.state.step, CONTEXT.codec)

    floor = None  # The table doesn't undo its set-up.

    def limit(self):
        guest, cap = self.chance.choice(self.chat.evening.guests), self.chance.randint(2, 9)
        text, who, value = self.chance.choice(
            [
                *[(f"{guest.name} is not drinking", guest.number, True)] * 2,
                (f"{guest.name} is drinking again", guest.number, False),
                (f"cap at {cap} sips", "cap", cap),
                ("no cap", "cap", None),
            ]
        )
        self.chat.type(text)
        assert self.chat.response.records, text
        self.said.append((self.chat.response.records[-1].moves[-1].said, who, value))
        self.remember(None)

    def rename(self):
        guest = self.chat.evening.guest("Ann")
        if guest:
            self.type(f"it's {self.chance.choice(NEW_NAMES)} not Ann")
            self.seen["rename"] += "Ann" not in self.chat.evening.names

    def remember(self, before):
        step = self.chat.conversation.state.step
        if step.evening.games and (not before or restoring.changes_last_time(before, step.evening)):
            self.last_time = restoring.as_last_time(step, CONTEXT.codec)

    def type(self, text):
        before = self.chat.conversation.state.step
        self.chat.type(text)
        if text == "undo" and self.chat.response.records:
            undone = list(before.recent(self.chat.response.records[0].back))[-1][0].move.said
            spoken = [each for each in self.said if each[0] == undone]
            if spoken:
                del self.said[len(self.said) - 1 - self.said[::-1].index(spoken[-1])]
        self.check(before.evening, text)

    def tap(self):
        actor, before = self.chance.choice([None, *sorted(self.phones)]), self.chat.evening
        taps = [tap for tap in views.view(self.chat.conversation, actor).taps if tap.group in ("", "hand")]
        if actor not in (None, *before.seats) or not taps:
            return self.type(self.chance.choice([str(self.chance.choice(DECK)), "nobody", "yes"]))
        tap = self.chance.choice([each for each in taps if each.meaning.intent != "quit"])
        self.chat.tap(tap.label, actor=actor)
        return self.check(before, "" if actor is None else None)

    def step(self):
        roll, chat = self.chance.random(), self.chat
        if chat.evening.stage != "playing" and roll < 0.7:
            self.type(f"{self.chance.choice(chat.evening.names)} is back" if len(chat.evening.seats) < 3 else "go")
        elif roll < 0.03:
            self.relaunch()
        elif roll < 0.12:
            self.limit()
        elif roll < 0.5 or chat.evening.stage != "playing":
            values = {"name": chat.evening.names, "rank": list(Rank), "suit": list(Suit), "card": DECK}
            text = self.chance.choice(SAYINGS).format(**{k: self.chance.choice(v) for k, v in values.items()})
            if text != "undo" or self.may_undo:
                self.type(text)
        else:
            self.tap()

    @property
    def may_undo(self):
        step = self.chat.conversation.state.step
        while step.move.standing or step.unseen:
            step = step.previous
        return step.previous.evening.games > 0 and not (self.floor and step.move is self.floor.move)

    def check(self, before, text):
        self.check_limits()
        self.remember(before)
        table = self.chat.table
        if self.game == "blind" and self.chat.evening.stage == "playing" and not table.real:
            self.check_secrets(before, text)

    def check_limits(self):
        chat, (sober, cap) = self.chat, self.limits
        assert (chat.evening.tally.sober & set(chat.evening.names), chat.evening.tally.cap) == (sober, cap)
        for event in chat.last_events:
            if event["event"] == "drink":
                assert event["player"] not in sober
                assert cap is None or ("sips" in event and chat.sips.get(event["player"], 0) <= cap)
            self.seen[event["event"]] += 1
        for line in chat.response.lines:
            if line.name == "drink" and line["due"]["sips"]:
                assert sober.isdisjoint(line["players"])
        assert not any("sip" in score.due or "drink" in score.due for score in chat.view.scores if score.name in sober)

    def check_secrets(self, before, text):
        chat, table = self.chat, self.chat.table
        old, now = before.table if before.stage == "playing" else None, table.state.round
        same_round = old and (old.state.round.number, old.state.round.suitor) == (now.number, now.suitor)
        # What has just lain face up may be named, though an undo or a reshuffle has hidden it again.
        public = {card for it in (table, old or table) for cards in it.shown.values() for card in cards}
        public |= {showing.card.whole for it in (table, old or table) for showing in it.state.last}
        heard = json.dumps([{**event, "words": "", "meaning": ""} for event in chat.last_events])
        for viewer in None, *self.phones:
            view = views.view(chat.conversation, viewer)
            shown = msgspec.json.encode([view.board, view.taps, view.prompt]).decode()
            hidden = {card for name in self.phones - {viewer} for card in table.hand(name)} | set(table.deck.blinds)
            for card in hidden - public:
                assert f'"{card.code}"' not in shown
                assert str(card) not in heard.lower() or (text and (str(card) in text or text == "undo"))
            assert not any("bets" in str(it.badges) for it in view.board.seats if it.name in self.phones - {viewer})
            self.seen["hidden"] += len(hidden)
        if same_round and table.pick and not old.pick and text is not None:
            assert not any(word in json.dumps(chat.last_events).lower() for word in str(table.pick).split(" of "))
            self.seen["pick"] += 1
        if same_round and text is not None and not now.settled:
            if old.pick and not re.search("undo|leaves|sits out|skip|new card", text):
                assert table.pick == old.pick
            if not MAY_VOID_A_SECRET.search(text):
                assert all(now.bets.get(name) == old.state.round.bets.get(name) for name in self.phones)


@pytest.mark.parametrize("first", [0, 12, 24])
def test_no_non_drinker_gets_a_sip_nobody_passes_a_cap_and_no_secret_gets_out(first):
    seen = Counter()
    for seed in range(first, first + 12):
        party = Party(seed)
        for _ in range(100):
            party.step()
        seen += party.seen
    assert all(seen[what] for what in ("drink", "points", "undo", "rename", "resume", "same", "hidden", "pick")), seen


def test_limits_hold_in_ring_of_fire_too():
    seen = Counter()
    for seed in range(5):
        party = Party(seed, "ring")
        for _ in range(100):
            party.step()
        seen += party.seen
    assert all(seen[what] for what in ("drink", "points", "undo", "pour", "resume", "same")), seen
