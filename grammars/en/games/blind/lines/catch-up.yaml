# When the host has missed some of a round of Blind Bets.

lines:
  blind.no-turns: Everyone plays at once. Just name the blind, and who matched.
  blind.not-to-play: "{player} has no card to choose just now."
