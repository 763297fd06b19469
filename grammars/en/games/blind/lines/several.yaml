# In place of the same line for each of several players.

lines:
  blind.bet.said.several: "{players} bet {suit}."
  blind.all-in.said.several: "{players} are all in with {cards} each."
  blind.count.said.several: "{players} have {cards:card|cards} each."
  blind.holds.several: "{players} have {cards:card|cards} each."
