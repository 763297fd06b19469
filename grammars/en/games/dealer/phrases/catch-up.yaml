# Telling the host about a turn of Fuck the Dealer that it missed or got wrong.

lists:
  nth:
    1: [first]
    2: [second]
    3: [third]
  guess-count:
    1: [one]
    2: [two]
    3: [three]

gives: {guess-count: nth}

slang:
  nth:
    1: [opening]
    3: [last, final]

typed:
  nth:
    1: [1st, 1]
    2: [2nd, 2]
    3: [3rd, 3]

rules:
  try: "(go|guess|try|time|attempt|one)"
  on-nth: "([on|with|at] [the|his|her|their|my|your] {nth} [<try>]|in {number} [guesses|goes|tries]|on guess {number})"
  found-it: "(got it|had it|guessed it|nailed it|got it right|guessed right|was right|won|found it|got that [one]|got his|got hers|has got it|got there)"
  lost-it: >-
    (missed [it|that one|his|hers|theirs|all three|the lot|his (go|turn)|her (go|turn)]|didn't get (it|that one|his|hers)|never got it
    |got it wrong|lost [it|that one|his (go|turn)|her (go|turn)]|was wrong [all three times]|failed|struck out|blew it|got (all three|them all) wrong)
  it-was: "[and|but] (it was|the card was|it's|his card was|her card was|with|on|was) [a|an|the] (<card>|{rank})"
  owning-up: "(i lied|i was lying|i fibbed|i (gave|said) the wrong hint|i got (it|that|the hint) (wrong|backwards)|i misread (it|the card)|i read it wrong|(that|my) hint was (wrong|false|a lie))"

intents:
  told-won:
    about: A turn that was won, and on which guess
    label: "{name} got it on guess {nth}"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 2
    say: ["{name} got it {nth} go"]
    also:
      - "{name} got it [on the|on his|on her] {nth} (guess|try|time)"
    seldom:
      - "[{name}|you|they] <found-it> <on-nth> [<it-was>]"
      - "{name} <found-it> <it-was>"
      - "{name} (got|guessed) [a|an|the] (<card>|{rank}) <on-nth>"
      - "{name} (guessed|said) [a|an|the] (<card>|{rank}) and (got it|[it] was (right|correct))"
      - "{nth} <try> (for {name}|{name} <found-it>)"
      - ({name's}|his|her) {nth} <try> was (right|correct)
  told-missed:
    about: A turn that was lost
    label: "{name} missed"
    each: true
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 2
    say: ["{name} missed"]
    also: ["{name} (missed|didn't get it) it was the <card>"]
    seldom:
      - "{name} <lost-it> [too|as well] [<it-was>]"
      - "[that was|it was] a miss for {name} [<it-was>]"
  chat:
    seldom: ["(you|he|she|they|{_name}) (nearly|almost|so nearly|very nearly) (got|had|guessed) it [[on] [the|his|her] {_nth} [<try>]]"]
  told-guess-and-card:
    about: A turn told by its last guess and its card
    label: "{name} guessed {values}"
    ruling: true
    catches-up: true
    never-mends: true
    seldom: ["{name} (guessed|said) [a|an|the] (<card>|{rank}) (and|but) (it|the card) was [a|an|the] (<card>|{rank})"]
  told-card:
    about: The card of an earlier turn
    label: "{name} had {rank} of {suit}"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    seldom:
      - "{name's} (card|one) was [a|an|the] (<card>|{rank}) [not [a|an|the] {_rank} [of {_suit}]]"
  told-whose:
    about: Whose turn the last one was
    label: "that was {name}'s turn"
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 3
    seldom:
      - (that|it|that one|the last one|that last one) was {name's} <go> [not ({_name}|{_name's})]
      - (that|it|that one|the last one) was ({name}|{name's}) not ({_name}|{_name's})
      - (that|it) (wasn't|was not) ({_name}|{_name's}) [<go>] (it|that) was ({name}|{name's})
  which-guess:
    about: Which guess that was
    label: guess number {nth}
    ruling: true
    catches-up: true
    never-mends: true
    rarity: 2.5
    also: ["that was (his|her|the) {nth} guess"]
    seldom:
      - (that|it|this) (was|is) [only|already] (his|her|their|my|your|the|a|{name's}) {nth} <try> [not [his|her|the] {_nth}]
      - (that|it) was {nth} <try>
      - "{name} is on (his|her|their|the) {nth} <try>"
      - "{name} (took|needed|had) {number} (guesses|goes|tries)"
  nth-guess:
    about: The answer to "which guess was that?"
    label: guess {nth}
    say: ["[the|his|her] {nth} [guess|go|one]"]
    also: ["(it was|that was|on) [the|his|her|my] {nth} [try|time]"]
    seldom: ["[guess|go] [number] {guess-count}"]
  own-up:
    about: The dealer admits a false hint
    label: false hint {rank} of {suit}
    never-mends: true
    rarity: 3
    typed: [i lied]
    also: ["i lied [it was the <card>]"]
    seldom: ["<owning-up> [<it-was>]", "[it was|it's] [a|an|the] (<card>|{rank}) <owning-up>"]
  own-up-higher:
    about: The dealer admits that the hint should have been "higher"
    label: higher
    never-mends: true
    rarity: 3
    seldom: ["<owning-up> [it's|it was|it should (be|have been)|i meant] higher"]
  own-up-lower:
    about: The dealer admits that the hint should have been "lower"
    label: lower
    never-mends: true
    rarity: 3
    seldom: ["<owning-up> [it's|it was|it should (be|have been)|i meant] lower"]
  cut-card:
    about: One player's card at the cut
    label: "{name} has {rank}"
    say: ["{name} (has|got|drew|cut|had|pulled) (a|an|the) (<card>|{rank})"]
    seldom:
      - "{name} [has|has got|is got|got|drew|cut|cuts|pulled|picked|had|is on|is|with] [a|an|the] (<card>|{rank})"
      - "[a|an|the] (<card>|{rank}) for {name}"
      - "{name's} (card|cut) (is|was) [a|an|the] (<card>|{rank})"

questions:
  always:
    answers: [told-whose, told-won, told-missed, told-guess-and-card, told-card, which-guess, own-up, own-up-higher, own-up-lower]
  dealer-which-guess: {expect: guess-number, answers: [nth-guess]}
  dealer-who-deals: {expect: player, answers: [player, deals, pass, keep, their-turn]}
