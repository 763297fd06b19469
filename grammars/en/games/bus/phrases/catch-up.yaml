# Telling the host about a call of Ride the Bus that it missed or got wrong.

lists:
  row:
    1: [first row, bottom row]
    2: [second row]
    3: [third row]
    4: [top row, fourth row, last row, top card]

rules:
  any-call: "({colour}|{higher-lower}|{inside-outside})"
  and-the-card: "[and|but] (it was|the card was|got|drew|turned|with) [a|an|the] (<card>|{rank})"

intents:
  told-right:
    about: A call that was right
    label: "{name} was right"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 2.5
    also: ["{name} was right"]
    seldom: ["{name} (was right|got it [right]|called it [right]|guessed right|was correct|is safe) [<and-the-card>]"]
  told-wrong:
    about: A call that was wrong
    label: "{name} was wrong"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 2.5
    also: ["{name} was wrong"]
    seldom: ["{name} (was wrong|got it wrong|missed [it]|didn't get it|guessed wrong|lost [that one]) [<and-the-card>]"]
  told-call:
    about: A call and its card
    label: "{name} said {call} {rank} of {suit}"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    seldom: ["{name} (said|went|called|had|guessed|picked) <any-call> <and-the-card>"]
  told-card:
    about: The card that a player got for their last call
    label: "{name} had {rank} of {suit}"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    seldom: ["{name's} [last] (card|one) was [a|an|the] (<card>|{rank}) [not [a|an|the] {_rank} [of {_suit}]]"]
  on-row:
    about: How far the pyramid has got
    label: on row {row}
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    also: ["we're on the {row}"]
    seldom: ["((we're|we are) [now] (on|at|onto|up to)|this is|that's|that was|it's) the {row}"]
  row-worth:
    about: The same, told by what the card is worth
    label: this row is worth {number}
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    also: ["this (one|row) is worth {number}"]
    seldom: ["((this|that) [one|card|row] (is|was)|it's|it was|these are|they're) worth {number} [sip|sips]"]
  last-round:
    seldom: ["(skip|jump|go|move) [straight|on] to the (bus|ride)"]
  rides:
    about: Who is on the bus
    label: "{name} rides"
    ruling: true
    catches-up: true
    never-mends: true
    anyones: true
    rarity: 3
    also: ["{name} (rides|is riding) [the bus]"]
    seldom: ["({name} (is on the bus|is the rider|has to ride [the bus]|gets on the bus)|the rider is {name})"]

questions:
  always: {answers: [told-right, told-wrong, told-call, told-card, on-row, row-worth, rides]}
  bus-who-rides: {expect: player, answers: [player, rides]}
  # With real cards, the next thing may be said before the host has heard the last.
  bus-real-give:
    {expect: player, answers: [player, give, split, split-with-rest], tolerated: [card, shown, higher-lower]}
  bus-pyramid:
    expect: card
    answers: [card, rank, shown]
    then: [card, rank, shown]
    tolerated: [give, higher-lower]
    typed: [player]
    counts-repeats: true
