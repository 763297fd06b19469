# In place of the same line for each of several players.

lines:
  bus.count.several: "{players} have {cards:card|cards} each."
  bus.count.none.several: "{players} have no cards."
