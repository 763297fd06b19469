# Telling the host about a call of Ride the Bus that it missed or got wrong.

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
  always: {answers: [told-right, told-wrong, told-call, rides]}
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
