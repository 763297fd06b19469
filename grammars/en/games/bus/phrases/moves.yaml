# Ride the Bus.

classes: [host.games.bus.intents]

lists:
  game:
    bus: [ride the bus, the bus]
  series:
    pyramid: [the pyramid, pyramid]
  colour:
    red: [red, fire]
    black: [black, smoke]
  higher-lower:
    higher: [higher, up]
    lower: [lower, down]
  inside-outside:
    inside: [inside, between]
    outside: [outside]

slang:
  game:
    bus: [bus, riding the bus, ride a bus, bus game, the third one]
  stake:
    first-row: [first row, bottom row]
    second-row: [second row]
    third-row: [third row]
    top-row: [top row, top card, last row, fourth row, top of the pyramid]
  colour:
    red: [reds, rouge]
    black: [blacks, noir]
  higher-lower:
    higher: [high, above, bigger]
    lower: [low, below, smaller]
  inside-outside:
    inside: [in between, in the middle, middle, within]

typed:
  colour:
    red: [r]
    black: [b]
  higher-lower:
    higher: [h, hi, +, over]
    lower: [l, lo, "-", under]
  inside-outside:
    inside: [i, in]
    outside: [o, out]

gives: {colour: call, higher-lower: call, inside-outside: call}

rules:
  share: "({number} [sip|sips] (to|for|on) {name}|{some} sip (to|for) {name}|{name} [gets|drinks|takes|can have] {number} [sip|sips])"
  they-said: "(he|she|they|{_name}) (said|called|went|went for)"
  next-share: "[and] [give] <share>"

intents:
  colour:
    about: The next card's colour
    label: "{call}"
    say: ["[<guessing>] {colour}"]
    also:
      - (<choosing>|<guessing>|go|all on|i bet [on]) [a] {colour} [card|one]
      - "[a] {colour} (card|one|it is|for me)"
      - ([always] bet on|{_name} is going|paint it) {colour}
      - it will be [a] {colour} [one|card]
    seldom: ["(<clipped>|<they-said>) {colour}"]
  higher-lower:
    about: The next card is higher, or lower
    label: "{call}"
    say: ["[<guessing>|go] {higher-lower}"]
    also:
      - "[<choosing>|<guessing>|going|it's going|it will be|way] {higher-lower} [than (that|[a|an|the|my] {_rank})|it is]"
    seldom: ["(<clipped>|<they-said>) {higher-lower}"]
  inside-outside:
    about: The next card falls between your first two, or not
    label: "{call}"
    say: ["[<guessing>] {inside-outside}"]
    also: ["[<choosing>|<guessing>|go|it will be] [on the] {inside-outside} [them|those|the two|it is]"]
    seldom: ["(<clipped>|<they-said>) {inside-outside}"]
  give:
    about: Name who drinks for a card of the pyramid
    label: "{name}"
    say: ["[give] [it|them] to {name}", "{name} drinks", "give {name} {number} (sips|sip)"]
    typed: ["give {number}", "{name} (drinks|takes|gets) {number} [sip|sips]"]
    also:
      - "[i'll|i'm] (give|giving|hand|send|pass) [it|them|those|that|mine|them all|the (sip|sips)] [to] {name}"
      - "[give] {number} [sip|sips] (to|for) {name}"
      - (give {name} {number}|{name} (drinks|takes|gets|can have|drink|take|have) {number} [sip|sips])
      - ({name} (can (drink|have (it|them))|(gets|takes) (it|them)|drink [up]|you drink|you're drinking|is drinking)|(drink [up]|sorry|that's for|(i'll make|make)) {name} [drink])
    seldom:
      - ((it's|that's|they're|those are|these are) (going to|for [you]) {name}|{number} (sip|sips) {name})
  split:
    about: Share a card's sips between several players
    label: "{number} to {name}"
    rarity: 1.5
    say: ["{number} to {name} and {number} to {name}"]
    also:
      - "[give] {number} [sip|sips] each (to|for) {names}"
      - "[split|share] [it|them] [evenly] (between|with) {names}"
    seldom:
      - "[split it|split them|i'll give|give] <share> <next-share> [<next-share> [<next-share>]]"
      - "[give] {name} and {names} [get|drink|take|can have] [{number} [sip|sips] (each|apiece)]"
      - ([give] {number} [sip|sips] each {names}|half (to|for) {name} [and] half (to|for) {name}|[give] {number} [sip|sips] each|split (it|them) [evenly])
  split-with-rest:
    about: The same, with the last player getting what is left
    label: "{number} and the rest to {name}"
    seldom: ["[give] <share> [<next-share>] [and] [the] (rest|remainder|other|others|other one) (to|for) {name}"]
  chat:
    also:
      - (i'm|you're|he's|she's|we're|they're|{_name's}|{_name} is) [so|well|still|going|getting] (outside|inside|high|low|down|up|red)
      - (it's|so|too|bit) (cold|freezing|raining|hot|warm|dark|nice|loud|snowing) (outside|inside)
      - (come|take it|wait|stay|step) (outside|inside)
      - (red (wine|bull|light)|black (coffee|out)|high five|(bottoms|wake) up|(sit|calm|get) down|down it)
      - ((on|the|a|log) fire|(a|for a|to|i|you|we|they) smoke|fire (alarm|away|pit|up)|smoke (alarm|break))

questions:
  colour: {answers: [colour]}
  higher-lower: {answers: [higher-lower]}
  inside-outside: {answers: [inside-outside]}
  bus-suit: {expect: suit, answers: [suit, card]}
  bus-give: {expect: player, answers: [player, give, split, split-with-rest]}
  # With real cards, the card may follow its call with no pause for the host.
  bus-real-colour: {expect: colour, answers: [colour, card, shown], then: &card [card, rank, shown], tolerated: [higher-lower]}
  bus-real-higher-lower: {expect: higher-lower, answers: [higher-lower, card, shown], then: *card, tolerated: [colour, inside-outside]}
  bus-real-inside-outside: {expect: inside-outside, answers: [inside-outside, card, shown], then: *card, tolerated: [higher-lower, suit]}
  bus-real-suit: {expect: suit, answers: [suit, card, shown], then: *card, tolerated: [inside-outside]}
  bus-card: {expect: card, answers: [card, rank, shown, colour, higher-lower, inside-outside, suit], then: *card}
  bus-cards: {expect: card, answers: [card, rank, shown], then: *card, tolerated: [higher-lower], counts-repeats: true}

glue:
  topic: [bus, pyramid, rider, ride, colour, color]

# What stands around a call, and talk with a call's word in it, for the recogniser to write down.
talk:
  - (i think|gotta be|going|i'm going|say|not|it's always|it's never) ({colour}|{inside-outside})
  - (red wine|it's cold outside|he's outside|she's outside|come inside)
