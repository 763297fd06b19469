# Answers to what people ask in Blind Bets, and to the table's rulings.

lines:
  blind.holds: "{player} has {cards:card|cards}."
  blind.holds-none: "{player} has no cards in this round."
  blind.last-was: "The last blind was {card}."
  blind.last-was.whole: "The last blind was the {card}."
  blind.is-suitor: "There's no dealer, but {player} picks the blind."
  blind.draw-rule: You draw one if you miss, and nothing if you match.
  blind.draw-rule.last: "You draw one if you miss. Last round that was {players}."
  blind.draw-rule.virtual: You draw one if you miss, and I do that for you.
  blind.bet-rule: "Whoever missed last round may bet. A right bet costs all who miss {one} more, and a wrong one costs you {sips}."
  blind.bet-rule.now: "{players} may bet. A right bet costs all who miss {one} more, and a wrong one costs you {sips}."
  blind.sips-rule: Miss, and you draw a card and drink {miss}. The last one holding cards finishes their drink.
  blind.sips-rule.flashbang: Miss, and you draw a card and drink {miss} for each player who missed.
  blind.who-is-out: "{players} {players:is|are} out. Still in: {holders}."
  blind.nobody-out: Nobody is out yet.
  blind.no-cup: There's no cup in this game.
  blind.cup.empty: The cup is empty.
  blind.cup.holds: "The cup has {pours:pour|pours}."
  blind.cup: "{contents} You pour when you go out, and the loser drinks it."
  blind.cup.kings: "{contents} You pour when you match a king, and the loser drinks it."
  blind.hand-kept: Your cards waited for you.
