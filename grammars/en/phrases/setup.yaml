# Setting up a game, and choosing the next.

repeated:
  guests: guest
  options: option

glue:
  # Around a typed list of names.
  before-guests: ["i'm", i am, "it's", my name is, we have, we are, "we're"]
  after-guests: [are playing, is playing, too]

intents:
  guests:
    about: Who is playing
    label: "{guest}"
    say: ["[i'm|it's|my name is|we have] {guests} [too]"]
  not-guest:
    about: Take a misheard name off the list
    label: not {name}
    say: ["(not|remove|without) {name}"]
  game:
    about: Choose the game
    label: "{game}"
    say: ["[let's play|play] {game}"]
  other-game:
    about: Switch games
    label: other game
    say: ["[the] other (game|one)", switch games]
  options:
    about: Add variations
    label: "with {option}"
    say: ["[with|add] {options}"]
  drop-options:
    about: Drop variations
    label: "without {option}"
    say: ["(without|no) {options}"]
  plain:
    about: No variations
    say: [no variations, plain, "(normal|plain|standard) rules"]
  list-options:
    about: Hear the variations
    label: variations
    say: ["[what|which] variations", what are the variations, "(other|change the) rules"]
  real:
    about: Use your own deck
    say: ["[with] real [cards|deck]", "[with] our [own] (cards|deck)", "we'll deal"]
  virtual:
    about: Let the host deal
    say: ["[with] virtual [cards|deck]", you deal, "[with] your (cards|deck)", no cards]
  hand:
    about: The hand size
    say: ["[with] {number} (cards|card) [each]", "[with] [a] hand (of|size) {number}"]
    typed: ["hand {number}"]
  same:
    about: Last time's players, game and rules
    label: same as last time
    say: ["same as (last time|before)", the usual]
  go:
    about: Take the defaults and deal
    say: ["[let's] (go|start|play)", deal, we're ready]
    typed: [ready]
  all-here:
    about: Nobody else is playing
    label: that's everyone
    say: ["that's (it|all|everyone)", nobody else]
    typed: [done, none]
  whatever:
    about: Take this question's default
    say: [whatever, you choose, don't care, default]
  again:
    about: The same game once more
    say: ["[play|same] again", "(another|one more) [game]"]

questions:
  setup-players:
    expect: players
    answers: [same, go, all-here, not-guest, "no", "yes", game, guests]
    then: &details [options, drop-options, plain, real, virtual, hand, cap, go]
  setup:
    answers: &plans [game, other-game, options, drop-options, plain, list-options, real, virtual, hand, same, go,
                     whatever, all-here, again, not-guest, "yes", "no"]
    then: *details
  setup-game: {expect: game, answers: *plans, then: *details}
  setup-cards: {expect: cards, answers: *plans, then: *details}
  next:
    expect: yes-no
    answers: [game, other-game, options, drop-options, plain, list-options, real, virtual, hand, same, go, again,
              "yes", "no"]
    then: *details
