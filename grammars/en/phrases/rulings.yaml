# The table's last word, at every question.

rules:
  sips: "(sips|sip|drinks|drink|points|point|fingers|gulps)"
  amount: "({number} [more|extra|penalty] [<sips>]|{some} [more|extra|penalty] <sips>|{some} more)"

intents:
  give-sips:
    about: Add to a player's tally
    grumble: true
    ruling: true
    each: true
    label: give {name} {number}
    rarity: 2
    say: ["give {name} {number} (sips|sip)"]
    typed: ["{name} (drinks|takes|gets) <amount>"]
    also:
      - (give|fine|penalize) {name} [another] <amount>
      - (give|add|put|stick) [another] <amount> (to|on|for|onto) ({name}|{name's} (score|tally|total))
      - "({number}|{some}) [more|extra|penalty] <sips> (for|to) {name}"
      - "{number} (more|extra) (for|to) {name}"
      - "{name} (owes|has to (drink|take)|needs to (drink|take)|should (drink|take|get)|must drink|deserves) <amount>"
      - "{name} (drinks|takes|gets) ({number}|{some}) ((more|extra|penalty) [<sips>]|<sips>)"
      - (make {name} (drink|take) <amount>|penalty [for] {name} <amount>)
  drink:
    about: One sip, unless it only repeats what the host has just said
    grumble: true
    ruling: true
    each: true
    label: give {name} 1
    rarity: 3
    closing: ["{name} (drinks|drink|has to drink|must drink|take a drink)"]
  take-sips:
    about: Take from a player's tally
    ruling: true
    each: true
    label: take {number} off {name}
    rarity: 2
    say: ["take {number} [sips|sip] off {name}"]
    also:
      - (take|knock|remove|subtract|deduct|minus) [away|off|back] <amount> (off|from|off of|away from|back from|for) ({name}|{name's} (score|tally|total))
      - "(<amount> (off|less for|fewer for) {name}|{number} (less|fewer) <sips> for {name}|{name} minus <amount>|(refund|let) {name} [off] <amount>|give {name} <amount> back)"
  new-card:
    about: Turn the card in play face up and start the turn again
    ruling: true
    label: new card
    rarity: 2
    say: [new card]
    also:
      - "[deal|draw|pick|get|take|use|we need|give us] [a] (new|fresh|different|another) card"
      - (i|he|she|they|we|you|everyone|everybody|{_name}) [can|could|have|has|just|all] (saw|seen|see|peeked at|looked at) (the|my|your|that) card
      - (he|she|they|{_name}) (peeked|saw it|has seen it)
      - ((i|he|she|{_name}) (showed|flashed|dropped) the card|redraw|(burn|void|scrap|swap|change|bin) (the|that|this) (card|turn))
      - (redo|restart|replay) (the|this|that) turn
  reshuffle:
    about: Put every used card back
    ruling: true
    rarity: 2.5
    say: ["reshuffle [the deck]", shuffle the deck]
    also:
      - (shuffle|reshuffle|re shuffle|mix) [up] [all] (the cards|the deck|the pack|them|everything|it all) [back in|again|up]
      - (shuffle [again|up]|re shuffle|(fresh|new) (deck|pack)|put [all] (the cards|them all|everything) back [in]|give (it|them|the deck) a shuffle|(we|i) [just] (reshuffled|shuffled))
  make-dealer:
    about: Move the deck
    ruling: true
    label: make {name} the dealer
    rarity: 2
    say: ["make {name} [the] dealer"]
    also:
      - "{name} (is [the] (new dealer|dealer now)|is dealing (now|instead|from now on)|deals (now|instead|from now on)|(should|can|will|wants to) (deal|be [the] dealer)|(takes|is taking) over [as dealer|dealing|the deck])"
      - (let {name} (deal|be [the] dealer)|(give|hand|pass|move) the (deck|cards) [over] to {name}|(give|hand) {name} the deck)
      - ((change|switch|swap) [the] (dealer|dealers) to {name}|new dealer [is] {name})
  out-of-cards:
    about: End a game of real cards
    ruling: true
    label: out of cards
    rarity: 2
    checked: true
    say: ["[we're] out of cards"]
    also:
      - ((we've|we|i've|i) (run|ran) out [of cards]|(ran|run) out of cards|[there's|there are|we've got|we have] no (more cards|cards left))
      - "[the] (deck|pack) (is|has) (empty|finished|done|gone|run out|out|used up)"
      - ([the] (deck|cards) ran out|end of the (deck|pack)|[all] the cards are [all] gone|(we've|we) (used|been through|finished) (all the cards|the [whole] deck))
      - that's the (deck|pack) (done|finished|gone)
    perhaps:
      - that (was|is) the last card

questions:
  always:
    answers: [give-sips, drink, take-sips, new-card, reshuffle, make-dealer, out-of-cards]
  # Straight after one of these, "no" or "I said" puts the right name or number in its place.
  about-a-player: {expect: player, answers: [give-sips, take-sips, make-dealer, skip, sit-out, leave, sober]}
