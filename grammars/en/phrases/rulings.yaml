# The table's last word, at every question.

rules:
  sips: "(sips|sip|drinks|drink|points|point|fingers|finger|gulps)"
  adding: "(give|add|put|stick|pop|whack|slap|chuck|bung|throw|chalk up|mark down|mark up|tack|plus|charge|count|log|that's|make it)"
  removing: "(take|knock|remove|subtract|deduct|minus|scrub|shave|dock|wipe|strike|cancel|scratch|drop|lose|cut|move|transfer|refund)"
  tally-of: "{name's} (score|tally|total|count|sips)"
  amount: "({number} [more|extra|penalty] [<sips>]|{some} [more|extra|penalty] <sips>|{some} more)"

intents:
  give-sips:
    about: Add to a player's tally
    anyones: true
    adds: true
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
      - <adding> [on] [another] <amount> [each] (to|on|for|onto|against) ({name}|<tally-of>)
      - "{name} [that's|you get|you owe|you take|you drink|you're drinking] [another] ({number}|{some}) [more|extra|penalty] <sips>"
      - ({number}|{some}) [more|extra|penalty] <sips> [each|apiece] [for|to|on] {name}
      - ({name} {number} (each|apiece)|{number} (each|apiece) [for|to] {name}|[a] (penalty sip|sip|penalty) for {name})
      - "{name} (has|can have|should have|will have|is having|is taking|is drinking|had|just had|drank|needs|earned|has earned|is getting) [another] ({number}|{some}) ((more|extra|penalty) [<sips>]|<sips>)"
      - "{name} (is drinking|is taking|is getting|can drink|can take|will drink|will take|has got to (drink|take)|(has|needs) to (neck|down|have|do|sip)|necks|downs|sips|drinks|owes us|owes the table) [another] <amount>"
      - "{name} (takes|gets) [another] {number} [each|apiece]"
      - ((put|mark|write) {name} down for|(hit|slap|punish|sting|penalize|fine) {name} [with]|charge {name}|award {name}|hand {name}|(mark|put|bump|bring|move) {name} up [by]) [another] <amount>
      - ((bump|put|raise|increase|up) <tally-of> [up] by {number}|<tally-of> is {number} (too low|short)|{name} (plus|is short|goes up) [by] {number})
      - (that will cost|that costs|that will be) [you] <amount> {name}
      - (that will cost|that costs) {name} <amount>
      - "{name} [you] (drink|take|neck) [another] ({number} [more|extra|penalty] [<sips>]|{some} [more|extra|penalty] <sips>)"
      - "{name} (has|get|drinking) [another] ({number}|{some}) (sip|sips|fingers|gulps)"
      - (it's {name} (who|that) (drinks|takes|gets) <amount>|(let's have|i want|we need) <amount> from {name}|(drink|take) <amount> {name})
      - "{name} (is gotta|gotta|is got to) (drink|take) <amount>"
      - (plus {number} [<sips>] {name}|{name} [are] drinking <amount>|(a round of|one round of) sips for {name})
    closing: ["{number} for {name}"]
    keywords:
      - "{name} ({number}|{some}) [more|extra|penalty] (sip|sips)"
      - ({number}|{some}) [more|extra|penalty] (sip|sips) {name}
    seldom:
      - ({name} (that's|it's) {number} for you|{name} you (owe|get|take|drink) <amount>|{name} (gets|takes|drinks) an (extra|additional) {number} [<sips>]|[a] {number} (sip|drink) penalty (for|to|on) {name})
      - (dish out|hand out|deal out|assign|award|dole out) <amount> [each] to {name}
      - (have {some} (sip|gulp)|have {number} (sips|gulps)) {name}
      - (make {name} drink|{name} (drinks|has to drink)) {times}
  drink:
    about: One sip, unless it only repeats what the host has just said
    anyones: true
    grumble: true
    ruling: true
    each: true
    label: give {name} 1
    rarity: 3
    closing: ["{name} (drinks|drink|has to drink|must drink|needs to drink|has got to drink|take a drink)", "make {name} drink", "drink [up] {name}"]
  take-sips:
    about: Take from a player's tally
    anyones: true
    ruling: true
    each: true
    label: take {number} off {name}
    rarity: 2
    say: ["take {number} [sips|sip] off {name}"]
    also:
      - (take|knock|remove|subtract|deduct|minus) [away|off|back] <amount> (off|from|off of|away from|back from|for) ({name}|{name's} (score|tally|total))
      - "(<amount> (off|less for|fewer for) {name}|{number} (less|fewer) <sips> for {name}|{name} minus <amount>|(refund|let) {name} [off] <amount>|give {name} <amount> back)"
    seldom:
      - <removing> [away|off|back] <amount> [of (those|them)] [each|back|away] (off|from|off of) ({name}|<tally-of>)
      - ((dock|refund|credit|spare|forgive) {name}|let {name} off [with]|(bring|knock|take|put|mark|move) {name} down [by]) <amount> [of (those|them)]
      - ((dock|lower|reduce|cut|drop|decrease|knock down|bring down) ({name}|<tally-of>) [down] by <amount>|<tally-of> is {number} too (high|many))
      - "{name} ([should have|has|had|gets|drank|needs] {number} [<sips>] (less|fewer|too many)|(down|goes down|loses) [by] <amount>|gets <amount> (back|off))"
      - (give <amount> back to {name}|{number} (less|fewer) [<sips>] (for|on) {name}|{number} [<sips>] back (for|to) {name})
      - "{name} (gets|has|can have|needs) <amount> (taken|knocked) (off|away|back)"
      - (take|knock|scrub|remove) (those|these|the|that) [last|extra] {number} [<sips>] [back] (off|from) {name}
      - (take away|remove|cancel|scrub|wipe|delete|take back|undo) {number} of {name's} <sips>
      - (cancel|remove|scrub|wipe|take back) {name's} [last] <amount>
    keywords:
      - ({number}|{some}) (sip|sips) (off|back from|less|fewer) {name}
      - "{name} ({number}|{some}) (sip|sips) (off|back|less|fewer|too many)"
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
    seldom:
      - "[deal|draw|pick|get|take|use|we need|give us|turn|flip|grab|have] [us] [a|the] (next|new|fresh|different|another) card"
      - (bin|burn|scrap|ditch|toss|discard|dump|chuck|lose|replace) (the|that|this) card [and (draw|deal|get|take) (another|a new) [one]]
      - ((draw|deal) (another|a new|a fresh) one|(that|the|this) card is (spoiled|void|dead|burnt|blown)|start (the|this|that) turn (again|over))
      - start (this|the|that) turn (over|again) with a (new|fresh) card
      - ((redo|replace|redraw) (this|that|the) card|draw again)
  reshuffle:
    about: Put every used card back
    ruling: true
    rarity: 2.5
    say: ["reshuffle [the deck]", shuffle the deck]
    also:
      - (shuffle|reshuffle|re shuffle|mix) [up] [all] (the cards|the deck|the pack|them|everything|it all) [back in|again|up]
      - (shuffle [again|up]|re shuffle|(fresh|new) (deck|pack)|put [all] (the cards|them all|everything) back [in]|give (it|them|the deck) a shuffle|(we|i) [just] (reshuffled|shuffled))
    seldom:
      - (give [the] [whole] (deck|pack|cards) a [good|proper] (shuffle|reshuffle|mix)|(shuffle|reshuffle) the (lot|whole (deck|pack|lot)))
      - ((shuffle|put|mix) [all] the (used|old|dead|discarded) cards back [in]|(deck|cards) (needs|need) (a shuffle|shuffling))
      - (reset the (deck|pack|cards)|(start|go again) with a (full|fresh|new) (deck|pack)|[it's] time (for a|to) (reshuffle|shuffle))
  make-dealer:
    about: Move the deck
    anyones: true
    ruling: true
    label: make {name} the dealer
    rarity: 2
    say: ["make {name} [the] dealer"]
    also:
      - "{name} (is [the] (new dealer|dealer now)|is dealing (now|instead|from now on)|deals (now|instead|from now on)|(should|can|will|wants to) (deal|be [the] dealer)|(takes|is taking) over [as dealer|dealing|the deck])"
      - (let {name} (deal|be [the] dealer)|(give|hand|pass|move) the (deck|cards) [over] to {name}|(give|hand) {name} the deck)
      - ((change|switch|swap) [the] (dealer|dealers) to {name}|new dealer [is] {name})
    seldom:
      - "{name} (deals|is dealing|is [the] dealer|will be [the] dealer|(gets|has|takes|can have|can take) the (deck|pack)|is (gonna|going to) deal)"
      - ((give|hand|pass|move) [over] the (deck|cards|dealing|deal|pack) [over] to {name}|it's {name's} (deck|deal|turn to deal)|(put|have|get) {name} (dealing|on dealing|as [the] dealer|to deal)|(swap|switch) {name} in as [the] dealer)
      - ({name's} (turn|go) to deal|{name} (has|gets) to deal|(deck|deal) (goes|passes|moves) to {name}|{name} [you] deal [now|next])
      - ((give|hand|pass) {name} the (cards|pack)|{name} (becomes|is now|should be the one|can be) [the] (dealer|dealing)|[the] dealer is [now] {name}|(set|appoint|put|use) {name} [as|in as] [the] dealer)
    keywords:
      - (make|let|want) {name} (dealer|dealing)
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
