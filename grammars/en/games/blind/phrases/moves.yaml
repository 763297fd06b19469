# Blind Bets.

classes: [host.games.blind.intents]

lists:
  game:
    blind: [blind bets, blind bet]
  last:
    1: [last, final]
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

slang:
  game:
    blind: [blind one, blind game, the second one, betting one, betting game, blinds]
  option:
    betting: [bets, side bets]
    all-in: [all ins]
    kings-cup: [king cup, the cup]
    cruel-kings: [cruel king]
    bonus-blind: [bonus blinds]
  stake:
    wrong-bet: [wrong bet, wrong bets, bad bet, lost bet, losing bet, losing a bet, betting wrong]

# The same words under another slot name, so that a bet and a card can share a breath.
aliases:
  bet: suit

gives:
  last: number

rules:
  round-before: "[in|on] [the] (last|previous) (round|blind|one)"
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
    also:
      - (<choosing>|i'm playing|chuck in|throw in|put down) [the|my|a] <card>
      - not [a|the] {_rank} of {_suit} [it's] [a|the] {rank} of {suit}
      - (i'll play|i'm playing|play|i'll go with|i'll throw|put down) (my|the) {rank}
    keywords:
      - "[it's] [a] {suit} [the|a] {rank}"
  bet:
    plain: true
    about: Bet on the blind's suit
    ruling: true
    each: true
    owned: true
    label: "{name} bet {bet}"
    say: ["<betting>", "{name} (bets|bet) [on] {bet}"]
    also:
      - (i'll|i'm gonna|i wanna|i'd like to|let me) (bet|wager|put a bet) [on|it's] [a] {bet}
      - (i'm betting|betting|my (bet is|bet's on|money's on)|put me down for|[a|side] bet (on|of|for)|i bet it's) [on] [a] {bet}
      - "{name} (is betting|will bet|wants to bet|is gonna bet|wagers|bets it's|is backing|backs|puts a bet|has a bet|would like to bet) [on] [a] {bet}"
      - ({name's} (bet is|money's on|bet) [on] {bet}|put {name} (down for|on) {bet}|bet for {name} [on] {bet})
      - "{name} (reckons|thinks|says|fancies|wants|is on) {bet}"
      - "{bet} (for|from) {name}"
      - "{name} (is going (for|with)|will (take|have|go)|goes (for|with)|takes|is putting (his|her) money on|is having a punt on) {bet}"
      - bet from {name} on {bet}
      - "{name} (bets|is betting) [on] {_bet} [no] (no|sorry|wait|i mean|actually) {bet}"
      - "{bet} is {name's} bet"
      - ({name} (would like|wants|is going) to (place|put|have|make) a bet on {bet}|{name} (fancies|wants|says|picks|takes) {bet} for (his|her|the|a) bet|{name} (places|makes) a bet on {bet}|{name} (is going|goes|is putting it|puts it) on {bet})
      - "[a] bet (on|of) {bet} (for|from) {name}"
      - "{name} (is putting|is placing|is having|is making|put|placed) a bet on {bet}"
    keywords:
      - "{name} (bet|bets|betting) {bet}"
      - "{name} {bet} (bet|bets)"
    seldom:
      - ({name} (reckons|thinks|says|bets) (it's|it will be|it's gonna be) [a] {bet}|{name} (calls|picks|chooses) {bet}|(mark|have|write) {name} down (for|as) {bet})
  bet-and-play:
    about: A bet and a card in one breath
    label: "bet {bet} play {rank} of {suit}"
    say: ["<betting> [and] [play] <pick>", "[play] <pick> [and] <betting>"]
  all-in:
    about: Play every card of a suit
    ruling: true
    each: true
    label: "{name} all in on {suit}"
    say: ["[i'm|{name}] all in [on|with] {suit}"]
    typed: [all in]
    also:
      - "[i'm going|going|i'll go|go|let's go] (all in|double or nothing) [on|with] [my] {suit}"
      - ({suit} all in|[play|playing] all [of] my {suit}|everything on {suit}|({name} is|{name} goes|{name} is going) all in [on|with] {suit}|(i'm|i'm going|going) all in)
  all-in-with:
    about: With real cards, go all in
    ruling: true
    each: true
    owned: true
    label: "{name} all in with {number}"
    say: ["[i'm|{name}|{name} is|{name} goes|{name's}] all in [on {suit}] [with {number} [cards|{suit}]]"]
    also:
      - "[i'm going|going|{name} is going|{name} went|{name} wants to go|{name} will go|{name} is|{name} goes|{name}|i'm] (all in|double or nothing) [on {suit}] [[with|on|for] [his|her|my|all] {number} [cards|{suit}]]"
      - "[{name} is going|{name} is|{name} goes|{name}|i'm] all in with [his|her|my] {suit}"
      - (all in|double or nothing) (for|from) {name} [[with|on] {number} [cards|{suit}]]
      - ({name} (has|is) gone|{name} is going|{name} is|{name} goes) all in [with] ({number} [cards|{suit}]|{number} of them)
    seldom:
      - ({number} [cards|{suit}] all in (for|from) {name}|{name} (is putting|puts|is throwing|throws|is playing|plays) [all] {number} [cards|{suit}] all in)
  and-on:
    fragment: true
    each: true
    means: bet
    after: [bet]
    also: ["{name} [is] [on] {bet}"]
  # With no verb, "Ann hearts" is a bet only beside another.
  bets-listed:
    means: bet
    each: true
    beside: [bet]
    also: ["{name} [on] {bet}", "{bet} for {name}"]
  or-on:
    fragment: true
    needs-a-link: true
    after: [bet]
    closing: ["[on] {bet}"]
  players: {swapped-in: also}
  other-amount: {after: [has, all-in-with]}
  same-again:
    about: Everyone yet to play repeats their suit
    label: same again
    say: [same again]
    also:
      - (same (as (last time|before|last round)|suit|for everyone)|[everyone|all] the same)
  no-bets:
    about: Nobody wants to bet
    label: no bets
    rarity: 1
    say: [no bets, nobody's betting]
    typed: [no bet]
    also:
      - (no betting|no takers|(nobody|no one) (bets|is betting|wants to bet)|(i'm|we're|{_name} is) not betting|not betting|(i|we) (won't|don't (want to|wanna)) bet)
  flip:
    about: Turn the blind
    say: ["flip [it|the blind]", "turn (it|it over|the blind)", no more bets]
    also:
      - ((flip|turn) (it|the card|that|the blind|her) over|(flip|turn) the card|reveal [it|the blind|the card]|show (us|me|it) [the blind|the card]|let's see (it|the blind|the card)|turn over|bets are (in|done|closed))
  any:
    about: Let the host pick the suitor's blind
    say: ["any [card]", you pick, random]
    also:
      - (you (choose|decide)|whatever|whichever|anything|pick (one|for me)|surprise me|[i] don't (care|mind)|up to you)
  read-hand:
    about: Hear a hand
    each: true
    label: "hand {name}"
    rarity: 1
    say: ["[read|what's] (my|{name's}) (hand|cards)", what do i have, "what does {name} have"]
    typed: ["hand [{name}]"]
    asks: true
    also:
      - (what (have|has) {name} got|what have i got|what cards (do i have|have i got|does {name} have|has {name} got)|what am i holding|what's {name} (got|holding)) [left]
      - ((what's in|show [me]|tell me|read [me|out]|remind me of|what are) (my|{name's}) (hand|cards|suits)|what (can i play|suits (do i have|have i got))|remind me what i (have|have got))
      - (do i have|have i got) (any|a) {_suit}
    seldom:
      - (remind|tell|show) me what (my|{name's}) (cards|hand) (are|is)
  blind-is:
    about: Name the turned blind
    label: "{rank} of {suit}"
    say: ["[the] blind (is|was) ([the|a|an] <card>|[a] {suit})", "it's {suit}"]
    also:
      - ((it's|it is|that's|it was|the suit is|we've got|we have|we got|it came up|came up|turned up|the card is|the card was) [a] {suit})
      - ([the] (blind|blind card)|[i|we] (flipped|turned|turned over|turned up)) [is|was] [the|a|an] (<card>|{suit})
      - ({suit} (is the blind|it is))
      - (oh|ah|shit|fuck|damn|bugger|bollocks|ugh) {suit}
      - "{_suit} [no] (no|sorry|wait|i mean|actually) {suit}"
    keywords:
      - "[the] blind (came up|turned up|turned out to be|came out) [as] [the|a|an] (<card>|{suit})"
      - "[the blind is|it's] a {suit} the {rank}"
    closing:
      - and {suit}
    seldom:
      - "[the|a|an] <card> (came up|is the blind|turned up)"
  missed:
    about: Say who missed instead
    label: "{name} missed"
    swapped-in: except
    say: ["[only|just] {names} missed"]
    closing: ["(only|just) {names} didn't"]
    also:
      - "[only|just] {names} [both|all] <missed>"
      - <everyone> (else|<matched>) {names} <missed>
      - "{names} (is|was|are|were) the only (one|ones) (who|that) <missed>"
      - the only miss (was|is) {names}
      - "{names} <missed> [and|but] (everyone else|everybody else|the rest) <matched>"
      - (neither {names} nor {names} <matched>) [[but] (the rest|everyone else) <matched>]
  also:
    about: Add someone to those who matched
    heads: more
    never-mends: true
    label: "{name} too"
    say: ["{names} (too|as well|matched too)", "also {names}"]
    typed: ["and {names}"]
    also:
      - ({names} (also <matched>|<matched> (too|as well))|(add|don't forget|you forgot|you missed|forgot|plus|oh and|so did) {names}|and {names} <matched>)
    seldom:
      - "{names} (had|has|got) (one|it|[a] {held}) (too|as well)"
  except:
    about: Take someone off those who matched
    heads: fewer
    never-mends: true
    label: "not {name}"
    say: ["(not|but not|but|except) {names}", "{name} didn't match"]
    closing: ["{names} didn't"]
    also:
      - ({names} (actually missed|missed actually|didn't actually [match])|take {name} off|scratch {name})
    seldom:
      - (remove|take) {names} (from|off) (that|the list|those)
  # These would otherwise call for a last round.
  matched-before:
    about: Add someone to those who matched in the round before
    label: "{name} matched last round"
    never-mends: true
    seldom: ["{names} <matched> [too|as well] <round-before>"]
  missed-before:
    about: Take someone off them
    label: "{name} missed last round"
    never-mends: true
    seldom: ["{names} <missed> [too|as well] <round-before>"]
  has:
    about: Mend a hand count
    ruling: true
    each: true
    label: "{name} has {number}"
    rarity: 1
    say: ["({name} has|{name's} got) {number} (cards|card) [left]"]
    typed: ["{name} has {number}"]
    also:
      - ({name} (<have>|is on|is down to|is holding|should have) [only] {number} [cards|card] [left])
      - "{name} (is out of cards|(has|has got|is got) no [more] cards [left]|(has|has got) none left|(ran|has run|is run) out [of cards])"
      - ({name} (should be on|is left with|holds|is up to|still has|now has) [only] {number} [cards|card] [left]|(there's|there are) {number} cards in {name's} hand)
      - ((put|set|mark) {name} (down as|at|on|to) {number} cards|{number} (cards|card) [left] for {name}|{name's} (count|hand) (is|should be) {number} [cards]|{name} (<have>|is on) {number} (left|in (his|her) hand))
      - "{name} (is|has) [only] got {number} [cards|card] [left]"
      - "{name} is (on|down to) (his|her) {last} card"
      - "{name} (is|you're) out"
    seldom:
      - ({name} (is all out|is (done|finished)|[just] went out|(has|is) gone out)|that's {name} (out|done))
      - ({name} (has|has got|is got) (nothing|none) left|no cards left for {name})
      - "{name} [has|is] (played|got rid of) (his|her|their) last card"
      - that was {name's} last card
    keywords:
      - "{name} {number} cards (left|in (his|her) hand)"
  discards:
    about: The suitor discards fewer
    label: "{name} discards {number}"
    rarity: 1
    say: ["({name} discards|[i] discard) [only] ({number} [cards|card]|none|nothing)"]
    typed: ["({name} discards|[i] discard) no cards"]

questions:
  play:
    answers: [suit, played, bet, bet-and-play, all-in, same-again, read-hand, no-bets]
    typed: [rank, flip, two-cards]
  blind-play-two:
    expect: play
    answers: [two-cards, suit, played, same-again, read-hand]
    typed: [bet, all-in, flip]
  flip: {answers: [flip, bet, read-hand, no-bets], then: [flip], typed: [all-in]}
  blind-pick: {expect: secret, answers: [any, read-hand, bet], typed: [suit, played, rank, blind-is]}
  blind-name:
    expect: card
    answers: [blind-is, played, shown, suit, bet, all-in-with, also, except, has, discards, no-bets]
    then: [players, everyone, nobody, missed, also, except]
    tolerated: [players, everyone, nobody, missed, matched-before, missed-before]
    typed: [flip]
  blind-rank: {expect: card, answers: [blind-is, card, shown, rank]}
  blind-matched:
    expect: players
    answers: [players, everyone, nobody, missed, has, except, also]
    tolerated: [blind-is, played, shown, matched-before, missed-before]
    then: [also, except]
    typed: [bet, all-in-with]
  blind-ace: {expect: player, answers: [player, nobody, "no", "yes", also, except]}
  blind-victim: {expect: player, answers: [player], typed: [also, except]}
  # The last result of a game can be amended like any other.
  next: {answers: [also, except], then: [also, except]}
  blind-tie: {expect: card, answers: [card, rank, shown, also, except], then: [card, rank], counts-repeats: true}
