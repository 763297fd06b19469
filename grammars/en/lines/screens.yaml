lines:
  # In place of a long list of names
  crowd.all: everyone
  crowd.all-but: everyone but {players}
  crowd.else: everyone else
  crowd.else-but: everyone else but {players}
  crowd.count: "{count} players"

  # Shown and not said
  screen.drink.count: "{count} players, {due} each."
  screen.cup: drink the cup
  screen.right: Right
  screen.wrong: Wrong
  screen.again: "{result}, {times} in a row"
  screen.drink-again: "You again, {times} in a row"
