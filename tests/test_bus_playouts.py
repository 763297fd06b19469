"""Random games of Ride the Bus, against a model of the rules that shares no code with them."""

import json
import random
from collections import Counter

import pytest

from host.dialogue.screens import views
from host.engine.actions import Join, LastRound, Leave, NewCard, Reshuffle, SitOut, Skip
from host.engine.cards import DECK, PartialCard, shuffled
from host.engine.events import Drink, End
from host.engine.game import Deal
from host.engine.lines import Refused
from host.evening import history
from host.games.bus import GAME
from host.games.bus.actions import Call, MakeCall, NameDrinker, TurnCard
from host.games.bus.state import CALLS
from tests.chat import Chat
from tests.playouts import of_kind, seats

RULES = GAME.rules
SUITS = ["clubs", "diamonds", "hearts", "spades"]


class Model:
    """Plays a whole game by itself, and writes down what was said, who drank and who lost."""

    def __init__(self, players, seed, chance):
        self.seed, self.chance, self.deck, self.shuffles = seed, chance, list(shuffled(DECK, seed)), 0
        self.said, self.drinks, self.ties = [], [], 0
        hands = {player: [] for player in players}
        self.ask_questions(hands)
        self.turn_pyramid(hands)
        self.misses, self.loser = 0, self.find_rider(hands)
        if self.loser:
            self.ride()

    def draw(self, in_play=()):
        if not self.deck:
            self.shuffles += 1
            self.deck = [card for card in shuffled(DECK, f"{self.seed}:shuffle{self.shuffles}") if card not in in_play]
        self.said.append((None, TurnCard(*self.deck[0])))
        return self.deck.pop(0)

    def call(self, player, choices):
        call = self.chance.choice(choices)
        self.said.append((player, MakeCall(Call(call))))
        return call

    def ask_questions(self, hands):
        for choices in ["red", "black"], ["higher", "lower"], ["inside", "outside"], SUITS:
            for player, hand in hands.items():
                call, card = self.call(player, choices), self.draw()
                rank, held = card.rank, [each.rank for each in hand]
                right = {
                    "red": card.suit in ("hearts", "diamonds"),
                    "black": card.suit in ("clubs", "spades"),
                    "higher": held and rank > held[0],
                    "lower": held and rank < held[0],
                    "inside": held and min(held) < rank < max(held),
                    "outside": held and (rank < min(held) or rank > max(held)),
                }.get(call, card.suit == call)
                if not right:
                    self.drinks.append((player, 1))
                hand.append(card)

    def turn_pyramid(self, hands):
        for worth in [1] * 4 + [2] * 3 + [3] * 2 + [4]:
            if not any(hands.values()):
                break
            rank = self.draw().rank
            for player, hand in hands.items():
                hands[player] = [card for card in hand if card.rank != rank]
                if hands[player] != hand:
                    other = self.chance.choice([name for name in hands if name != player])
                    self.said.append((player, NameDrinker(other)))
                    self.drinks.append((other, worth * (len(hand) - len(hands[player]))))

    def find_rider(self, hands):
        most = max(map(len, hands.values()))
        level = [player for player, hand in hands.items() if hand and len(hand) == most]
        while len(level) > 1:
            self.ties += 1
            drawn = {}
            for player in level:
                drawn[player] = self.draw(drawn.values())
            level = [player for player in level if drawn[player].rank == min(drawn.values()).rank]
        return level[0] if level else None

    def ride(self):
        last, run = self.draw(), 0
        while run < 4 and self.misses < 10:
            call, card = self.call(self.loser, ["higher", "lower"]), self.draw([last])
            if card.rank > last.rank if call == "higher" else card.rank < last.rank:
                run += 1
            else:
                run, self.misses = 0, self.misses + 1
                self.drinks.append((self.loser, 1))
            last = card


@pytest.mark.parametrize("real", [False, True], ids=["virtual", "real"])
def test_random_games_go_as_the_model_says(real):
    met = Counter()
    for seed in range(270):
        players = seats(2 + seed % 9)
        model, log = Model(players, str(seed), random.Random(seed)), []
        table = RULES.start(Deal(players, real=real, seed=str(seed)), log)
        for player, action in model.said:
            if player:
                assert not of_kind(log, End)
                assert GAME.questions(table)[0].player == player
            if player or real:
                table = RULES.apply(table, action, log)
        assert [(drink.player, drink.sips) for drink in of_kind(log, Drink)] == model.drinks
        assert of_kind(log, End) == [End(model.loser)] == log[-1:]
        met.update(shuffle=model.shuffles > 0, second_tie=model.ties > 1, last_stop=model.misses == 10)
        met.update(got_off=model.misses < 10)
    assert min(met.values()) >= 5, met


def interruption(players, state, chance):
    name = chance.choice([*players, "Late"])
    comes_or_goes = [Leave(name), SitOut(name), SitOut(name)] if name in state.seats else [Join(name)] * 9
    return chance.choice(
        [*comes_or_goes, *[Skip(name), NewCard(), Reshuffle()] * 3, *[LastRound()][: chance.randrange(2)]]
    )


def an_answer(table, chance):
    state = table.state
    if state.due == "gift":
        return NameDrinker(chance.choice([name for name in state.players if name != state.player]))
    if state.due == "call":
        return MakeCall(chance.choice(CALLS[state.stage]))
    return TurnCard(*chance.choice([card for card in DECK if not state.is_used(PartialCard(*card))]))


@pytest.mark.parametrize("real", [False, True], ids=["virtual", "real"])
def test_a_game_ends_and_no_card_is_in_two_places_whatever_the_table_rules(real):
    for seed in range(90):
        chance, players, log = random.Random(seed), seats(2 + seed % 9), []
        table = RULES.start(Deal(players, real=real, seed=str(seed)), log)
        for _ in range(600):
            if table.state.over:
                break
            (question,) = GAME.questions(table)
            assert question.taps and question.player in (None, *table.state.players)
            happened = []
            if chance.random() < 0.15:
                try:
                    table = RULES.apply(table, interruption(players, table.state, chance), happened)
                except Refused:
                    continue
            else:
                table = RULES.apply(table, an_answer(table, chance), happened)
            log += happened
            GAME.tell(happened, table)
            RULES.board(table, None)
            known = [card for card in table.state.used if card.whole]
            assert len(set(known)) == len(known) and set(table.state.in_play) <= set(known)
        assert len(of_kind(log, End)) == 1 and "Late" not in {drink.player for drink in of_kind(log, Drink)}


@pytest.mark.parametrize("cards", ["virtual", "real"])
def test_a_whole_game_is_tapped_on_the_players_own_screens_and_replays_from_its_journal(cards):
    chat, chance = Chat(f"play bus --players Ann,Bob,Cat --cards {cards}"), random.Random(1)
    while chat.evening.stage == "playing":
        player = chat.view.player
        offered = {name: views.view(chat.conversation, name).taps for name in chat.evening.seats}
        assert [name for name, taps in offered.items() if taps] == ([player] if player else [])
        taps = offered.get(player, chat.view.taps)
        if "Yes" in [tap.label for tap in taps]:
            chat.tap("Yes", actor=player)
        else:
            groups = dict.fromkeys(tap.group for tap in taps)
            chat.tap(*(chance.choice([tap for tap in taps if tap.group == g]).label for g in groups), actor=player)
    assert chat.named("end") == [{"event": "end", "loser": chat.table.state.rider}] and chat.sips
    assert history.replay(chat.first, json.loads(json.dumps(chat.records)), chat.context.rules).evening == chat.evening


def test_a_latecomer_in_an_older_journal_still_waits_for_the_next_game():
    chat = Chat("play bus --players Ann,Bob")
    chat.type("Dan joins")
    older = [{"back": 0, "moves": [{"said": "join Dan", "actions": [{"do": "join", "player": "Dan"}]}]}]
    now, then = (history.replay(chat.first, each, chat.context.rules).evening for each in (chat.records, older))
    assert (now.table.state.players, then.table.state.players) == (("Ann", "Bob", "Dan"), ("Ann", "Bob"))
