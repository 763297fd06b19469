# When the host has missed some of a round of Blind Bets.

lines:
  blind.no-turns: Everyone plays at once. Just name the blind, and who matched.
  blind.not-to-play: "{player} has no card to choose just now."
  blind.missed-result: "I missed who matched on {suit}. Who did?"
  blind.missed-blind: I missed the blind. Which suit was it?
  blind.another-round: "Is that another round, with the same result?"
