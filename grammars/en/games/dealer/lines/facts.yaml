# Answers to what people ask in Fuck the Dealer, and to the table's rulings.

lines:
  dealer.is-dealer: "{player} is dealing."
  dealer.no-dealer-yet: Nobody yet. The lowest cut deals.
  dealer.last-was: "The last card was the {card}."
  dealer.last-rank: "The last card was {rank:a}."
  dealer.last-unnamed: Nobody named the last card.
  dealer.rank.none-left: "All the {rank:plural} are gone."
  dealer.rank.all-left: "All four {rank:plural} are still in."
  dealer.rank.some-left: "{rank:plural}: {gone} gone, {left} left."
  dealer.guesses.last-turn: "Last turn {player} guessed {cards}."
  dealer.no-guesses: No guesses yet this turn.
  dealer.guesses: "{player} guessed {cards}."
  dealer.guesses.hinted: "{player} guessed {cards}. It's {range}."
  dealer.guesses-unheard: "I missed the guess, but the dealer said {range}."
  dealer.guess-rule.two: Two guesses, at the rank only.
  dealer.guess-rule.three: Three guesses, and the third needs the suit.
  dealer.odds: "At best, {best} in {cards}."
  dealer.odds.hinted: "It's {range}. At best, {best} in {cards}."
  dealer.odds.none: No card that's left fits those hints.
  dealer.guesses-left: "{rule} {player} has {left} left."
  dealer.sips-rule: "Get it and the dealer drinks {wins:or}. Miss all three and you drink {sips}."
  dealer.sips-rule.gap: "Get it and the dealer drinks {wins:or}. Miss twice and you drink the gap."
  dealer.pass-rule: "The dealer may pass after three misses in a row: {misses} to go."
  dealer.pass-rule.left: "The deck goes left after three misses in a row: {misses} to go."
  dealer.pass-rule.now: "{player} may pass it now."
  dealer.already-deals: "{player} is dealing already."
  dealer.was-it: "Was the last card {card:a}? {why}."
  dealer.needs-card: I need the card to count the gap. Say "new card" to start the turn again.
  dealer.any-will-do: Any suit will do.
