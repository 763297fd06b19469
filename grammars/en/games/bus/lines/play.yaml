# Ride the Bus.

lines:
  bus.title: Ride the Bus
  bus.gist: In Ride the Bus you guess four cards, try to get rid of them, and whoever has most left rides the bus.
  bus.teach: >-
    First, four questions each: red or black, higher or lower, inside or outside, and the suit.
    A wrong answer costs {miss:sip|sips}, and you keep the cards.
    Then ten cards are turned. Hold that rank, and you drop it and hand out sips.
    Whoever has most cards left rides the bus: call higher or lower until you get four in a row.
    Each miss costs {miss:sip|sips}, and the tenth is the last stop.
  bus.rules: >-
    For 2 to 10 players. The ace is high, and a card level with one that it is compared with is wrong. The pyramid has
    four cards worth 1 sip, three worth 2, two worth 3 and one worth 4. Players level on most cards each draw, and the
    lowest rides. The sips may be split, and "fire" and "smoke" mean red and black. A latecomer is dealt in during the
    four questions. With real cards, someone names each card as it is turned.
  amount.pyramid: "The pyramid's rows are worth {sips}."
  amount.first-row.title: the first row
  amount.second-row.title: the second row
  amount.third-row.title: the third row
  amount.top-row.title: the top card
  award.right-calls: "Most right calls in Ride the Bus: {players}, with {mark}."
  award.right-calls.title: Best caller on the bus
  award.right-calls.mark: "{mark:right call|right calls}"

  # The four questions
  bus.call.red: red
  bus.call.black: black
  bus.call.higher: higher
  bus.call.lower: lower
  bus.call.inside: inside
  bus.call.outside: outside
  bus.call.clubs: clubs
  bus.call.diamonds: diamonds
  bus.call.hearts: hearts
  bus.call.spades: spades
  bus.the-card: the {card}
  bus.a-rank: "{rank:a}"
  bus.begin.real: {first: "After each answer, turn a card and name it.", say: ""}
  bus.begin.higher-lower: {first: "Second question. The ace is high.", say: [Second question., Round two.]}
  bus.begin.inside-outside: {first: "Third question. Inside means between your two cards.", say: [Third question., Round three.]}
  bus.begin.suit: [Last question., Round four.]
  bus.colour.ask:
    - "{player}, red or black?"
    - "Red or black, {player}?"
    - "Which colour, {player}?"
    - "Your colour, {player}?"
    - "{player}, black or red?"
  bus.colour.full: "{player}, red or black?"
  bus.colour.help: Say "red" or "black".
  bus.higher-lower.ask:
    - "{player}, higher or lower than {ranks:a}?"
    - "Higher or lower than your {ranks}, {player}?"
    - "{player} has {ranks:a}: higher or lower?"
    - "On {ranks:a}, {player}: higher or lower?"
  bus.higher-lower.full: "{player}, higher or lower than {ranks:a}?"
  bus.higher-lower.help: Say "higher" or "lower". The ace is high.
  bus.inside-outside.ask:
    - "{player}, inside or outside {ranks}?"
    - "Inside or outside your {ranks}, {player}?"
    - "{player} has {ranks}: inside or outside?"
    - "With {ranks}, {player}: inside or outside?"
  bus.inside-outside.full: "{player}, inside or outside {ranks}?"
  bus.inside-outside.help: Say "inside" for a card between your two, or "outside".
  bus.pair.ask: "{player}, inside or outside a pair of {ranks:plural}?"
  bus.pair.full: "{player}, inside or outside a pair of {ranks:plural}?"
  bus.pair.help: Say "inside" or "outside". Nothing fits inside a pair.
  bus.suit.ask:
    - "{player}, which suit?"
    - "Which suit, {player}?"
    - "Name a suit, {player}."
    - "Your suit, {player}?"
    - "Pick a suit, {player}."
  bus.suit.full: "{player}, which suit?"
  bus.suit.help: Say clubs, diamonds, hearts or spades.
  bus.right:
    sound: card
    say:
      - "{call}, yes: {card}."
      - "{call} it is: {card}."
      - "{call} is right: {card}."
      - "Yes, {call}: {card}."
      - "Good call, {call}: {card}."
      - "{call} indeed: {card}."
  bus.wrong:
    sound: miss
    say:
      - "Not {call}: {card}."
      - "No, not {call}: {card}."
      - "{call} is wrong: {card}."
      - "{call} misses: {card}."
      - "No luck with {call}: {card}."
      - "You said {call}, but it's {card}."
  bus.level:
    sound: miss
    first: "Not {call}: another {rank}, and level counts as wrong."
    say: ["Not {call}: another {rank}.", "{call} misses: {rank:a} again."]
  bus.dealt: {say: "{player} gets {card}.", sound: card}

  # The pyramid
  bus.begin.pyramid:
    first: Now the pyramid. I turn ten cards. Hold that rank, and you drop it and hand out sips.
    say: Now the pyramid.
  bus.begin.real-pyramid:
    first: Now the pyramid. Turn ten cards, one at a time. Hold that rank, and you drop it and hand out sips.
    say: Now the pyramid.
  bus.unheld:
    sound: card
    say:
      - "Nobody has {ranks:or}."
      - "No takers for {ranks:or}."
      - "No one holds {ranks:or}."
      - "No match for {ranks:or}."
  bus.held:
    sound: card
    say:
      - "{rank:a}, for {players}."
      - "{rank:a} comes up, for {players}."
      - "Next is {rank:a}, for {players}."
      - "{rank:a}: good for {players}."
  bus.held.several: {say: "{rank:a}, and {player} drops {cards} of them.", sound: hit}
  bus.give.ask:
    - "Who gets {sips:sip|sips}, {player}?"
    - "Who takes {sips:sip|sips}, {player}?"
    - "Your pick, {player}: who gets {sips:sip|sips}?"
    - "Who's getting {sips:sip|sips}, {player}?"
    - "{sips:sip|sips} to hand out: who, {player}?"
  bus.give.full: "{player}, who gets {sips:sip|sips}?"
  bus.give.help: Say another player's name, or split them by saying how many go to each.
  bus.wrong-share: "{player} has {sips:sip|sips} to hand out."
  bus.uneven: "I can't split {sips:sip|sips} {ways} ways. Say how many go to each."
  bus.not-yourself: "It has to be someone else, {player}."

  # The bus
  bus.nobody-rides: Every hand is empty, so nobody rides.
  bus.tie: "{players} are level on cards, so the lowest draw rides."
  bus.tie.again: "{players} draw again."
  bus.tie-card: "{player} draws {rank:a}."
  bus.boards: {say: "{player} rides the bus!", sound: deck}
  bus.boards.most: {say: "With {cards:card|cards} left, {player} rides the bus!", sound: deck}
  bus.begin.ride: {first: Four right in a row gets you off., say: ""}
  bus.first-call.ask: "Higher or lower than {ranks:a}, {player}?"
  bus.first-call.full: "{player}, higher or lower than {ranks:a}?"
  bus.first-call.help: Say "higher" or "lower". Four right in a row ends the ride.
  bus.ride.ask:
    - Higher or lower?
    - "Higher or lower than {ranks:a}?"
    - "Next one, higher or lower?"
    - "And now, higher or lower?"
    - "From {ranks:a}, higher or lower?"
    - "Up or down from {ranks:a}?"
  bus.ride.full: "{player}, higher or lower than {ranks:a}?"
  bus.ride.help: Say "higher" or "lower". Four right in a row ends the ride.
  bus.run.1: [That's one., One down.]
  bus.run.2: [That's two., Halfway.]
  bus.run.3: [One to go., That's three.]
  bus.restart: [The count starts again., Back to the start.]
  bus.next-stop: One more miss is the last stop.
  bus.off: {say: "Four in a row! {player} is off the bus.", sound: hit}
  bus.last-stop: "Ten misses: last stop. {player} is off the bus."
  bus.no-escape: "I can't skip that. If {player} has had enough, say \"new game\"."
  bus.no-turn: "{player} has no turn to skip."

  # With real cards
  bus.card.ask: {first: "{call}. Turn a card, and name it.", say: ["{call}. Which card?", "{call}. And the card?"]}
  bus.card.full: "{player} said {call}. Which card is it?"
  bus.card.help: Turn the next card and name it, like "nine of hearts".
  bus.card-first: I have the call. Now name the card, like "nine of hearts".
  bus.change-call: "Change {player}'s call to {call}?"
  bus.unasked.ask: "{player} still gets a card. Which is it?"
  bus.unasked.full: "Which card does {player} get?"
  bus.unasked.help: Turn the next card and name it.
  bus.row.ask: "For {sips:sip|sips}: which card?"
  bus.row.full: "Turn the pyramid's next card, for {sips:sip|sips}. Which is it?"
  bus.row.help: Turn the next card and name it. Its rank is enough.
  bus.pyramid.ask: ["Next card?", "And the next?", "What comes next?", "Another card?"]
  bus.pyramid.full: "Turn the pyramid's next card, for {sips:sip|sips}. Which is it?"
  bus.pyramid.help: Turn the next card and name it. Its rank is enough.
  bus.draw.ask: "{player}, what do you draw?"
  bus.draw.full: "{player}, draw a card and name it."
  bus.draw.help: Name the card that you drew. The lowest rides.
  bus.first-card.ask: Turn one card to start from. Which is it?
  bus.first-card.full: Turn one card to start from. Which is it?
  bus.first-card.help: Turn the next card and name it. Its rank is enough.
  bus.which-suit: "{rank} of what?"
  bus.which-call: "I missed the call. What did {player} say?"
  bus.again: "Another {rank}?"
  bus.seen: "The {card} has been turned already. Which card is it?"
  bus.all-seen: "All four {rank:plural} have been turned. Which card is it?"

  # The deck
  bus.shuffled: I've shuffled the used cards back in.
  bus.shuffle.all: Shuffle the whole deck.
  bus.shuffle.but-one: "Shuffle all but the {card}."
  bus.shuffle.but-held: Keep what you're holding, and shuffle the rest.
  bus.already-turned: That card is face up already. Say "undo" if it was wrong.

  # Who is in
  bus.waits: You're in from the next game.
  bus.not-in: "{player} isn't in this game."
