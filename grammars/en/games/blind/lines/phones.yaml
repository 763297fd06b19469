# Blind Bets with phones.

lines:
  # To the table
  blind.phones.named: "{players}"
  blind.phones.many: "{count} phones"
  blind.phones.all.ask: {first: "Everyone, tap a card on your phone.", say: [Cards in., Play your cards.]}
  blind.phones.all.full: Waiting for {who}.
  blind.phones.all.help: Tap a card on your phone. "Same again" plays for whoever hasn't.
  blind.phones.rest.ask: Waiting for {who}.
  blind.phones.rest.full: Waiting for {who}.
  blind.phones.rest.help: Phone dead? Tap that name on the table screen, or say "same again" to play for them.
  blind.phones.suitor.ask: {first: "{player} is the suitor, and picks the blind by phone.", say: "{player}, pick the blind."}
  blind.phones.suitor.full: "{player}, pick the blind on your phone."
  blind.phones.suitor.help: The suitor taps a card on their phone. Or say "any", and I'll draw one.
  blind.phones.private: "{player}'s hand is on their phone."
  blind.phones.private-bet: "{player} bets by phone."
  blind.phones.no-reading: Your hand is on your phone.

  # On a player's own phone
  blind.phone.pick.full: Pick the blind.
  blind.phone.pick.help: You're the suitor. You drink for each match, and discard for each miss.
  blind.phone.play.full: Play a card.
  blind.phone.play.help: Try to match the blind's suit.
  blind.phone.two.full: Play two cards.
  blind.phone.two.help: One for each blind, in order.
  blind.phone.second.full: Play your second card.
  blind.phone.second.help: This one is for the second blind.
  blind.phone.bet.full: Bet, or no bet?
  blind.phone.bet.help: Right, and every miss costs more. Wrong, and you drink.
  blind.phone.open-bet.full: You may bet.
  blind.phone.open-bet.help: Right, and every miss costs more. Wrong, and you drink.
  blind.phone.down.full: You're in.
  blind.phone.down.help: You can change your mind until the blind turns.
  blind.phone.last-card.full: Your last card plays itself.
  blind.phone.last-card.help: Match, and you're out and safe.
