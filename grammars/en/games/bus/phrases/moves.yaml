# Ride the Bus.

lists:
  game:
    bus: [ride the bus, the bus]
  colour:
    red: [red]
    black: [black]
  higher-lower:
    higher: [higher, high, up, above]
    lower: [lower, low, down, below]
  inside-outside:
    inside: [inside, between, in between]
    outside: [outside]

typed:
  game:
    bus: [bus]
  colour:
    red: [r, reds]
    black: [b, blacks]
  higher-lower:
    higher: [h, hi, +, over]
    lower: [l, lo, "-", under]
  inside-outside:
    inside: [i, in]
    outside: [o, out]

intents:
  colour:
    about: The next card's colour
    label: "{colour}"
    say: ["[<guessing>] {colour}"]
  higher-lower:
    about: The next card is higher, or lower
    label: "{higher-lower}"
    say: ["[<guessing>|go] {higher-lower}"]
  inside-outside:
    about: The next card falls between your first two, or not
    label: "{inside-outside}"
    say: ["[<guessing>] {inside-outside}"]
  give:
    about: Name who drinks for a card of the pyramid
    label: "{name}"
    say: ["[give] [it|them] to {name}", "{name} (drinks|can drink)", "(i pick|i choose|give) {name}"]
  read-hand:
    about: Hear a hand
    label: "hand {name}"
    rarity: 1
    say: ["(read|what's) (my|{name's}) (hand|cards)", what do i have, what are my cards, "what does {name} have"]
    typed: ["hand [{name}]"]

questions:
  colour: {answers: [colour, read-hand]}
  higher-lower: {answers: [higher-lower, read-hand]}
  inside-outside: {answers: [inside-outside, read-hand]}
  bus-suit: {expect: suit, answers: [suit, card, read-hand]}
  bus-give: {expect: player, answers: [player, give, read-hand]}
  # With real cards, the card may follow its call with no pause for the host.
  bus-real-colour: {expect: colour, answers: [colour, card, shown, read-hand], then: &card [card, rank, shown]}
  bus-real-higher-lower: {expect: higher-lower, answers: [higher-lower, card, shown, read-hand], then: *card}
  bus-real-inside-outside: {expect: inside-outside, answers: [inside-outside, card, shown, read-hand], then: *card}
  bus-real-suit: {expect: suit, answers: [suit, card, shown, read-hand], then: *card}
  bus-card:
    expect: card
    answers: [card, rank, shown, colour, higher-lower, inside-outside, suit, read-hand]
    then: *card
