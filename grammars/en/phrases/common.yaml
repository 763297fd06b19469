# Words that every game uses. docs/architecture.md explains the sections of these files.

lists:
  rank:
    two: [two, deuce]
    three: [three]
    four: [four]
    five: [five]
    six: [six]
    seven: [seven]
    eight: [eight]
    nine: [nine]
    ten: [ten]
    jack: [jack]
    queen: [queen]
    king: [king]
    ace: [ace]
  suit:
    clubs: [clubs, club]
    diamonds: [diamonds, diamond]
    hearts: [hearts, heart]
    spades: [spades, spade]
  number:
    1: [one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
    6: [six]
    7: [seven]
    8: [eight]
    9: [nine]
    10: [ten]
    11: [eleven]
    12: [twelve]
    13: [thirteen]
    14: [fourteen]
    15: [fifteen]
    16: [sixteen]
    17: [seventeen]
    18: [eighteen]
    19: [nineteen]
    20: [twenty]
    21: [twenty one]
    22: [twenty two]
    23: [twenty three]
    24: [twenty four]
    25: [twenty five]
    30: [thirty]
    40: [forty]
    50: [fifty]
    60: [sixty]
    100: [a hundred]

# Taken from the keyboard and the page, never listened for.
typed:
  rank:
    two: [2, twos]
    three: [3, threes]
    four: [4, fours]
    five: [5, fives]
    six: [6, sixes]
    seven: [7, sevens]
    eight: [8, eights]
    nine: [9, nines]
    ten: [10, tens]
    jack: [j, jacks]
    queen: [q, queens]
    king: [k, kings]
    ace: [a, aces]
  suit:
    clubs: [c, ♣]
    diamonds: [d, ♦]
    hearts: [h, ♥]
    spades: [s, ♠]
  number:
    0: [no, zero]

repeated:
  names: name

rules:
  card: "({rank} [of] {suit}|{code})"
  guessing: "(is it|i'll say|i say|i'll go|i'll go with|i guess|i think it's|how about|let's go|it's|maybe)"
  showing: "(it was|it's|it is|that's|i got|i have|i drew)"

# What may stand around any phrase.
glue:
  before: [um, uh, okay, oh, and, well]
  after: [please, then]
  between: [and, um, uh]
  host: [host, hey host]
  i-said: [i said, no i said, i meant, no i meant, sorry, no wait, actually, i mean]
  "no": ["no", no no]
  list: [and]
  article: [a]
  seat: [player, seat]

intents:
  rank:
    about: A rank
    label: "{rank}"
    say: ["[<guessing>] [a|an|the] {rank}"]
  card:
    about: A whole card
    label: "{rank} of {suit}"
    say: ["[<guessing>] [a|an|the] <card>"]
  shown:
    about: A card that has been turned or drawn
    label: "{rank} of {suit}"
    say: ["<showing> [a|an|the] (<card>|{rank})"]
  suit:
    about: A suit
    label: "{suit}"
    say: ["[of|a|it's|i'll say|i'll play|play] {suit}"]
  "yes":
    about: Agree
    say: ["yes", yeah, yep, yup, sure, that's right, yes i'm sure]
    typed: [y, ok, okay, right, correct]
  "no":
    about: Disagree
    say: ["no", nope, nah, no thanks]
    typed: [n]
  number:
    about: A number
    label: "{number}"
    say: ["{number} [cards]"]
  player:
    about: One player
    label: "{name}"
    say: ["{name}"]
  players:
    about: Several players
    label: "{name}"
    say: ["[just|only] {names} [matched]"]
  everyone:
    about: The whole table, or all but some
    label: everyone but {name}
    say: ["(everyone|everybody|all of us) [matched]", "(everyone|everybody|all) (but|except) {names}"]
    typed: [all]
  nobody:
    about: No one
    say: ["(nobody|no one) [matched]", none, none of us, "(everyone|everybody) missed"]
  # Advice and reactions. Knowing them keeps the card in them from being taken as a move.
  chat:
    rarity: 1.5
    say:
      - "(say|just say|try|pick|go for|don't say|not|never|it's never|it's not|it's always|always|should have said) [a] {rank}"
      - "(i knew it was|told you it was|it was|you said|he said|she said|another) [a] {rank}"
      - "[a] {rank} (i knew it|again|no way|really)"
      - "(say|play|don't play|not|it's never|it's always) {suit}"
      - (i knew it|told you|no way|come on|oh my god|cheers|drink|thank you|i don't know|what)

questions:
  rank: {answers: [rank, card]}
  card: {answers: [card, rank]}
  suit: {answers: [suit, card, rank]}
  yes-no: {answers: ["yes", "no"]}
  number: {answers: [number]}
  player: {answers: [player]}
  players: {answers: [players, everyone, nobody]}
