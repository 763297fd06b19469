# The table's rulings, and answers to what people ask in any game.

lines:
  sips.taken: {say: "Taking {due} off {player}.", keep: true}
  sips.how-many: "I can give or take one to {most} sips at a time."
  sips.none-to-take: "{player} has nothing to take off."
  burnt: New card.
  burnt.card: "It was the {card}. New card."
  reshuffled: Every used card is back in the deck.
  reshuffled.real: Shuffle the used cards back in.
  no-dealer: This game has no dealer.
  not-out-of-cards: I'm dealing, and I have cards. Say "new game" to stop.
  check.out-of-cards: Out of cards? That ends the game.
  check.switch: "End this game and play {game}?"
  playing-already: "We're playing {game} already."
  feels-ill: "Have some water, {player}. Points in place of sips from now on?"
  feels-ill.sober: "Have some water, {player}. To take a break, say \"{player} is sitting out\"."
  check.break: "Without {player} the game ends. End it?"
  secret.unclear: I didn't get that, and I won't read it out. Just the one card, please.
  check.either: "{said:or}?"

  no-card-yet: No card has been turned yet.
  ace-high: The ace is high.
  ace-low: The ace is low.
  last-drink: "That was {parts}."
  last-drink.part: "{due}{players:| each} for {players}"
  last-drink.finish: "a whole drink for {player}"
  last-drink.not-yet: Nobody drinks yet.
  last-drink.nobody: Nobody drinks for that one.
  has-had: "{player} has had {due}."
  has-had.nothing: "{player} has had nothing."
  rules-in-force: "We're playing {plan}."
  rules-in-force.plain: "We're playing {plan}, with no variations."
  who-plays: "We have {players}."
  who-plays.nobody: Nobody has a seat yet.
