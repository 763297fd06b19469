# Blind Bets.

lists:
  game:
    blind: [blind bets, blind bet]
  option:
    betting: [betting]
    all-in: [all in, double or nothing, blind ambition]
    kings-cup: [king's cup, dirty pint]
    cruel-kings: [cruel kings]
    blind-faith: [blind faith]
    blind-leading: [blind leading, blind leading the blind]
    blind-luck: [blind luck]
    bonus-blind: [bonus blind]
    flashbang: [flash bang]

typed:
  game:
    blind: [blind]
  option:
    flashbang: [flashbang]

# The same words under another slot name, so that a bet and a card can share a breath.
aliases:
  bet: suit

rules:
  pick: "([the] <card>|{suit})"
  betting: "[i] bet [on] {bet}"

intents:
  two-cards:
    about: A card for each of two blinds, in order
    label: "{values}"
    say: ["<pick> [and|then] <pick>"]
  played:
    about: A card from your hand
    label: "{rank} of {suit}"
    say: ["[i'll play|play] [the] <card>"]
  bet:
    plain: true
    about: Bet on the blind's suit
    label: "{name} bet {bet}"
    say: ["<betting>", "{name} (bets|bet) [on] {bet}"]
  bet-and-play:
    about: A bet and a card in one breath
    label: "bet {bet} play {rank} of {suit}"
    say: ["<betting> [and] [play] <pick>", "[play] <pick> [and] <betting>"]
  all-in:
    about: Play every card of a suit
    label: "{name} all in on {suit}"
    say: ["[i'm|{name}] all in [on|with] {suit}"]
    typed: [all in]
  all-in-with:
    about: With real cards, go all in
    label: "{name} all in with {number}"
    say: ["[i'm|{name}|{name} is|{name} goes|{name's}] all in [on {suit}] [with {number} [cards|{suit}]]"]
  same-again:
    about: Everyone yet to play repeats their suit
    label: same again
    say: [same again]
  flip:
    about: Turn the blind
    say: ["flip [it|the blind]", "turn (it|it over|the blind)", no more bets]
  any:
    about: Let the host pick the suitor's blind
    say: ["any [card]", you pick, random]
  read-hand:
    about: Hear a hand
    label: "hand {name}"
    rarity: 1
    say: ["[read|what's] (my|{name's}) (hand|cards)", what do i have, "what does {name} have"]
    typed: ["hand [{name}]"]
  blind-is:
    about: Name the turned blind
    label: "{rank} of {suit}"
    say: ["[the] blind (is|was) ([the|a|an] <card>|[a] {suit})"]
  missed:
    about: Say who missed instead
    label: "{name} missed"
    say: ["[only|just] {names} missed"]
  also:
    about: Add someone to those who matched
    label: "{name} too"
    say: ["{names} (too|as well|matched too)", "also {names}"]
    typed: ["and {names}"]
  except:
    about: Take someone off those who matched
    label: "not {name}"
    say: ["(not|but not|but|except) {names}", "{name} didn't [match]"]
  has:
    about: Mend a hand count
    label: "{name} has {number}"
    rarity: 1
    say: ["({name} has|{name's} got) {number} (cards|card) [left]"]
    typed: ["{name} has {number}"]
  discards:
    about: The suitor discards fewer
    label: "{name} discards {number}"
    rarity: 1
    say: ["({name} discards|[i] discard) [only] ({number} [cards|card]|none|nothing)"]

questions:
  play:
    answers: [suit, played, bet, bet-and-play, all-in, same-again, read-hand]
    typed: [rank, flip, two-cards]
  blind-play-two:
    expect: play
    answers: [two-cards, suit, played, same-again, read-hand]
    typed: [bet, all-in, flip]
  flip: {answers: [flip, bet, read-hand], then: [flip], typed: [all-in]}
  blind-pick: {expect: secret, answers: [any, read-hand, bet], typed: [suit, played, rank]}
  blind-name:
    expect: card
    answers: [blind-is, played, shown, suit, bet, all-in-with, also, except, has, discards]
    then: [players, everyone, nobody, missed]
  blind-rank: {expect: card, answers: [blind-is, card, shown, rank]}
  blind-matched:
    expect: players
    answers: [players, everyone, nobody, missed, has, except, also]
    typed: [bet, all-in-with]
  blind-ace: {expect: player, answers: [player, nobody, "no", "yes", also, except]}
  blind-victim: {expect: player, answers: [player], typed: [also, except]}
  # The last result of a game can be amended like any other.
  next: {answers: [also, except]}
  blind-tie: {expect: card, answers: [card, rank, shown, also, except], then: [card, rank]}
