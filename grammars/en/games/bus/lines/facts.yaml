# Answers to what people ask in Ride the Bus.

lines:
  bus.hand: "{player} has {cards}."
  bus.count: "{player} has {cards:card|cards}."
  bus.count.none: "{player} has no cards."
  bus.last-was: "The last card was {card}."
  bus.left: "{cards:card|cards} left in the deck."
  bus.left.pyramid: "{unturned} more in the pyramid, and {cards:card|cards} in the deck."
  bus.rank.left: "{rank:plural}: {count} still in the deck."
  bus.rank.gone: "All the {rank:plural} are out."
  bus.rider: "{player} is the rider."
  bus.rider.unknown: Whoever has most cards left after the pyramid rides.
  bus.rider.likely: "Nobody yet. {players} {players:has|have} most, with {cards:card|cards}."
  bus.ride-count: "{player} needs {needed} more in a row, and is {misses:miss|misses} from the last stop."
  bus.ride-rule: The rider needs four right in a row, and the tenth miss is the last stop.
  bus.sips-rule: "A wrong call costs {miss:sip|sips}."
  bus.sips-rule.pyramid: "This card is worth {sips:sip|sips}, for each one of its rank that you hold."
  bus.level-rule: The same rank counts as wrong.
