# When the host has missed some of Ride the Bus.

lines:
  bus.was-right: "Was {player} right?"
  bus.who-rides: Who's riding the bus?
  bus.boards.unsure: {say: "By my count {player} rides the bus. Tell me if it's someone else.", sound: deck}
  bus.told.right: "{player} was right."
  bus.told.wrong: "{player} was wrong."
  bus.told.too-late: "The pyramid has begun, so {player}'s hand stands."
  bus.change-card: "Change {player}'s card to {card}?"
  bus.row-is: "This row is worth {sips:sip|sips}."
  bus.no-such-row: "The rows are worth {sips}."
  bus.told.no-call: "{player} hasn't had a call yet."
  bus.told.unknown-hand: "I missed one of {player}'s cards, so say whether the call was right or wrong."
  # A card that the call is about went by unnamed.
  bus.unknown.higher.ask: "{player}, higher or lower?"
  bus.unknown.higher.full: "{player}, higher or lower?"
  bus.unknown.higher.help: Say higher or lower.
  bus.unknown.inside.ask: "{player}, inside or outside?"
  bus.unknown.inside.full: "{player}, inside or outside?"
  bus.unknown.inside.help: Say inside or outside.
