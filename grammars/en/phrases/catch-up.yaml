# Putting the host right when the table has played on without it.

classes: [host.engine.catch_up]

lists:
  shade:
    red: [red]
    black: [black]
  jump:
    skip: [skip, jump]

incidental: [jump]

rules:
  go: "(go|turn|guess|call|shot)"
  used: "(gone|out|used|been played|come up|turned|done|face up)"
  one-card: "[the|a|an] (<card>|{rank})"

intents:
  their-turn:
    about: Whose go it is
    label: "{name}'s go"
    ruling: true
    catches-up: true
    never-mends: true
    anyones: true
    rarity: 2
    say: ["it's {name's} (go|turn)", "your (go|turn) {name}"]
    also:
      - "[it's] {name's} (go|turn) [now|next]"
      - ({jump}|go|move) [ahead|on|straight|back] to {name} [next]
      - ([it's] your (go|turn) {name}|{name} [it's] your (go|turn)|{name} is (up|next))
    seldom:
      - "[it's|it should be|it must be|it's meant to be] {name's} <go> [to guess|to play|to call|to go]"
      - (we're|we are) [now] (on|up to|onto|at|with) ({name}|{name's} <go>)
      - (it's|it should be|it was) {name} (now|next|guessing|to guess|to go|to play|who is (up|next|guessing))
      - "{name} (is (guessing|playing|going|calling|on) (now|next)|goes (now|next)|to (guess|call)|is up next|you're (up|next)|you go|you next)"
      - (you're (up|next) {name}|next [up] [is] {name}|(over|on|onto) to {name}|[it's] your <go> {name})
      - ({name} it's you|it's you {name}|it's on {name}|go on {name}|{name} your <go>)
      - it's not {_name's} <go> it's ({name}|{name's})
      - it's {name's} <go> not ({_name}|{_name's})
    typed: ["{name} to (go|play)"]  # With words in between, as in "Cat has got to go", someone is leaving.
    closing: ["{name} is guessing"]
  not-their-turn:
    about: The last guess was made out of turn
    label: out of turn
    ruling: true
    alone: true
    never-mends: true
    rarity: 2.5
    say: ["not your (go|turn)"]
    also: ["[{name}] [it's] not your (go|turn) [yet] [{name}]", "wait your turn [{name}]"]
    seldom:
      - "[{name}] (it|that|this) (isn't|wasn't|ain't|is not|was not) your <go> [yet] [{name}]"
      - "[it's|it was|that's|that was] not ({name's}|his|her|my|their) <go> [yet]"
      - (it|that) (isn't|wasn't|ain't) ({name's}|his|her|my|their) <go> [yet]
      - "[{name}] (not you|wait (your|for your) (turn|go)|you're not (up|guessing|next)|you've had your <go>) [{name}]"
      - ({name} (guessed|went|answered|is|was|spoke) out of turn|[that was|you're] out of turn [{name}])
      - (ignore {name}|don't listen to {name}|that was {name} not {name})
  last-card-was:
    about: A late correction of the last card that was turned
    label: the last card was {rank} of {suit}
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    seldom: ["((the|that) (last|previous)) (card|one|blind) was <one-card> [not [a|an|the] {_rank} [of {_suit}]]"]
  card-gone:
    about: A card that is out of the deck
    label: "{rank} of {suit} gone"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    also: ["[the] <card> is gone"]
    seldom: ["<one-card> (is|has|has been|was) [already] <used>"]
  cards-gone:
    about: Cards that are out of the deck
    label: "{values}"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    seldom:
      - <one-card> [and] <one-card> (are|have|have been|were) [both] [already] <used>
      - <one-card> <one-card> [and] <one-card> (are|have|have been|were) [all] [already] <used>
      - (we've had|we have had|we already had|we've seen|mark off|cross off) <one-card> [[and] <one-card>]
  rank-gone:
    about: Several cards of one rank that are out of the deck
    label: "{number} {shade} {rank} gone"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    also: ["[all] the [{shade}] {ranks} are gone"]
    seldom:
      - "[all|both] [of] [the] [{number}] [of the] [{shade}] {ranks} (are|have|have been|were) [all|both] [already] <used>"
      - (we've had|we have had|we already had|we've seen) [all|both] [the] [{number}] [{shade}] {ranks}
      - (there are no [more] [{shade}] {ranks} left|no [more] [{shade}] {ranks} are left)
  last-cards:
    about: The cards that were last turned
    label: last {number} cards
    asks: true
    rarity: 3
    also: ["what were the last {number} cards"]
    seldom:
      - (what|which) (were|are|was) the (last|previous) [{number}|few|couple of] (cards|blinds)
      - (what|which) were the (last|previous) {number}
      - "[read|list|tell me|give me] [out] [the] last ({number}|few) (cards|blinds)"
      - (what|which) cards (have we (had|seen)|have (come up|been played)|came up)
  is-here:
    about: Whether a player is in, on a break or gone
    label: is {name} playing
    asks: true
    rarity: 3
    seldom:
      - is {name} [still] (leaving|going home|gone|playing|in|in the game|here|sitting out|on a break|back|staying)
      - (has {name} (left|gone [home])|did {name} (leave|go home))

glue:
  thanking: [thanks, thank you, cheers]
  # A card that is named with one of these has been turned, and is no guess.
  past: [was, had, drew, pulled, been]
  verdict: ["no", nope, nah, wrong, close]
  # With one of these, an amount is a ruling. Without, "Bob drinks two" may only say how the turn ended.
  awarding: [give, add, put, stick, fine, penalize, penalty, more, extra, another, plus, make, charge, award, bump, mark]

questions:
  always:
    answers: [their-turn, not-their-turn, last-card-was, card-gone, cards-gone, rank-gone, last-cards, is-here]
  whose-turn-now: {expect: player, answers: [player, their-turn]}
  whose-turn: {expect: player, answers: [player, their-turn, "yes", "no"]}
