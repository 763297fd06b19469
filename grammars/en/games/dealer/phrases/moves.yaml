# Fuck the Dealer.

classes: [host.games.dealer.intents]

lists:
  game:
    dealer: [fuck the dealer, screw the dealer, the dealer, dealer]
  option:
    quick-fire: [quick fire]
    ace-low: [ace low, aces low]
    ten-five: [ten five, ten and five]
    pass-left: [pass left]
    lying-dealer: [lying dealer]
  series:
    dealer: [the dealer, dealer]

typed:
  option:
    quick-fire: [quickfire]

slang:
  game:
    dealer: [f the dealer, eff the dealer, fuck dealer, ftd, the first one, guessing one, guessing game]
  option:
    quick-fire: [rapid fire, two guesses]
    ace-low: [ace is low, aces are low, low ace, low aces, ace as one, aces as one]
    ten-five: [10 5, 10 and 5]
    pass-left: [passing left, pass to the left]
    lying-dealer: [the dealer can lie, dealer can lie, the dealer may lie, the dealer is allowed to lie, false hints]
  stake:
    first-guess: [first guess, right first guess, correct first guess, first go, first try, getting it first time]
    second-guess: [second guess, right second guess, correct second guess, second go, second try]
    third-guess: [third guess, right third guess, correct third guess, third go, third try, last guess]
  step:
    first-guess: [first, first guess, first go]
    second-guess: [second, second guess, second go]
    third-guess: [third, third guess, third go]

aliases:
  than: rank

incidental: [than]

rules:
  than: "than (that|[a|an|the] {than})"

intents:
  higher:
    about: The card is higher than the guess
    label: higher
    say: ["[nope] (higher|up|too low)", "(go|it's) higher"]
    typed: [h, +, high, more, over, hi]
    also:
      - "[it's|go|way|much|a bit|a little|a lot|bit|even|slightly|aim|think|try|guess|you need to go|you want to go|gotta go|you should go|should have gone] (higher|bigger) [<than>]"
      - (go|going|way|further|it's|one|bit|move|keep going) (up|upwards)
      - "[{than} is|that's|you're|way|that was|you went] too (low|small|little)"
      - ((more|greater|larger) <than>|[it's] (above|over) (that|[a|an|the] {_rank})|it's (more|above)|above|upwards|[go] north|(aim|go) high|not (high|big) enough|up you go)
      - not [a|an|the] {_rank} [it's] higher
      - you've gone too low
      - (wrong [it's] higher|keep climbing|you're (under|low|below it)|it's not that low|north of (that|{_rank})|[a] bit more)
      - it was higher
      - (it's (more|greater) <than>|you will want to go up|higher says {_name})
      - ([it's] not lower [it's] higher|(miles|way) off [go] higher)
      - (you need to|you have to|you've got to|you want to|gotta|need to) (go|move|come) up
    perhaps:
      - "[it's] not lower"
    seldom:
      - you (need|want) a (higher|bigger) (card|one|number)
  lower:
    about: The card is lower than the guess
    label: lower
    say: ["[nope] (lower|down|too high)", "(go|it's) lower"]
    typed: [l, "-", low, under, lo]
    also:
      - "[it's|go|way|much|a bit|a little|a lot|bit|even|slightly|aim|think|try|guess|you need to go|you want to go|gotta go|you should go|should have gone] (lower|smaller) [<than>]"
      - (go|going|way|further|it's|one|bit|move|come|keep going|bring it) (down|downwards)
      - "[{than} is|that's|you're|way|that was|you went] too (high|big|much)"
      - (less [<than>]|[it's] (below|under|beneath) (that|[a|an|the] {_rank})|it's (less|below|under)|below|downwards|[go] south|(aim|go) low|not (low|small) enough|not that high|down you go|[you] overshot)
      - not [a|an|the] {_rank} [it's] lower
      - you've gone too (high|far)
      - (wrong [it's] lower|keep dropping|you're (over|above it)|south of (that|{_rank})|[a] bit less)
      - it was lower
      - (it's less <than>|you will want to come down|lower says {_name})
      - ([it's] not higher [it's] lower|(miles|way) off [go] lower)
      - (you need to|you have to|you've got to|you want to|gotta|need to) (go|move|come) down
    perhaps:
      - "[it's] not higher"
    seldom:
      - (you (need|want) a (lower|smaller) (card|one|number)|you've gone over)
  correct:
    about: The guess is right
    say: ["[yes|yep|that's] correct", "[yes|yep] [you] got it", that's it, spot on]
    also:
      - (bang on|dead on|right on|on the (money|nose)|bingo|bullseye|bull's eye|jackpot|exactly|nailed it|smashed it|hole in one|ding ding [ding]|winner|got it in one)
      - (you|he|she|they|{_name}) (got it|nailed it|guessed it|got me|is right|is correct|has got it|is got it|got it right|guessed right|win|wins|called it)
      - (that's (the one|the card|my card|right)|got me|how did you (know|get|guess) [that|it])
      - (it is indeed|it sure is|right first time|lucky guess|(dead|absolutely|exactly) right)
      - (he|she|you|{_name}) (is|has) gone and got it
    closing:
      - it is
  wrong:
    about: The last guess is wrong
    leads-into: [higher, lower]
    say: ["[nope|that's] wrong"]
    typed: [incorrect, miss]
    also:
      - ([you're|he's|she's|all|dead|still|completely] wrong [again|card|one|suit|number|guess|answer]|incorrect|you (lose|missed)|missed|no luck|no cigar|way off|miles off|swing and a miss)
      - (wrong|nope|no) [so] drink [up]
      - (right|correct|same) (number|rank|card|value) [but] (wrong|different) suit
      - ((right|correct) suit [but] wrong (number|rank|card)|wrong suit [but] right (number|rank))
      - (that's not (it|right|correct|the one|the card)|not (it|right|correct)|(you|he|she|{_name}) (got it wrong|didn't get it))
    seldom:
      - (unlucky|bad luck|hard luck|tough luck|nice try|not quite|no good|no dice|not even close|so close|no sorry)
  # A guess that is only reported counts beside its answer.
  reported-guess:
    means: rank
    beside: [higher, lower, correct]
    also:
      - (he|she|they|you|{_name}) (said|says|guessed|guesses|went|went (for|with)|(has|is) gone (for|with)|picked|tried|is trying|is guessing|called) [a|an|the] {rank}
      - "[the|his|her] [first|second] guess [was|is] [a|an] {rank}"
      - "{rank} (was (the|his|her) guess|says {_name})"
  keep:
    about: Keep the deck
    say: ["[i'll] keep [it|the deck]"]
    also:
      - (i'll|i'm|i wanna|i want to|let me|i'm gonna) (keep|keeping|hold|hold on to|hang on to|stay|staying|stick|sticking|carry on|continue) [it|them|dealing|going|dealer|as dealer|on|the deck|the cards|with it]
      - (keeping (it|the deck)|keep (dealing|going|them|the cards)|stay [as] dealer|stay|stick|(i'm|i am) (good|fine|happy|alright|still dealing)|i'll deal again)
      - ((i'm not|not) (passing|giving it (up|away))|(i don't|don't) (want to|wanna) pass|it stays (with me|here)|it's mine)
      - (leave it with me|i'll deal)
      - ({_name}|he|she) (is keeping|keeps|will keep) (it|the deck)
      - ({_name}|he|she) is not passing
      - "[no thanks] i'm (happy|fine|good|okay) dealing"
      - i'm (fine|good|happy|staying) (where i am|as i am|as dealer|put)
  pass:
    about: Hand the deck on
    say: ["(pass|give) [it|the deck] to {name}", "pass [it|the deck]"]
    typed: ["pass {name}"]
    also:
      - "[i'm] (pass|hand|send|passing|handing|chuck|throw|slide) [it|them|the deck|the cards|this] [on|over] [to] {name}"
      - "[i'm] (give|giving) ((it|them|the deck|the cards|this) [on|over] [to]|to) {name}"
      - (give|hand|pass) {name} (the deck|the cards|it)
      - (pass|passing|hand|send|move|give) [it|the deck] [to the] {side}
      - "{name} (can (have|take) (it|them|the deck)|can deal|gets (it|the deck|the cards)|takes (it|over|the deck)|take (it|over|the deck)|deals|is dealing|is [the] [new] dealer|you're (dealing|dealer)|your deal)"
      - (it goes to {name}|let {name} (deal|have it)|make {name} [the] dealer|{name's} (deal|turn to deal))
      - (get it (away|off) [from] me|get rid [of (it|this|them|the deck)]|(pass|hand) it (on|over|along)|i'm passing|passing [it]|take (it|this|them) (away|off me)|give it (away|up)|i don't want (it|to deal)|(someone|somebody) else [can] (deal|take it|have it)|i'm (done|sick of) dealing)
      - ({_name} (passes|is passing|gives|hands) [it|the deck] to {name}|{name} [catch] you're [the] dealer|i (nominate|choose|pick) {name}|the deck (goes to|to) {name})
      - "{name} can have the thing"
      - (have|take) (it|the deck) {name}
    seldom:
      - "[it's] your ((turn|go) to deal|deal) {name}"
  # Anywhere but at the offer to pass, these words say whose go it is.
  pass-on-offer:
    means: pass
    also: ["({name} (you're up|your turn)|over to {name}|{name's} turn)"]
    seldom: ["{name} can have a (go|turn)"]
  deals:
    about: Name the dealer in place of a cut
    anyones: true
    label: "{name} deals"
    say: ["{name} (deals|is dealing|is the dealer|will deal)", "{name's} (dealing|the dealer)"]
    also:
      - ({name} (can|should|wants to|is gonna) (deal|be [the] dealer|start)|let {name} deal|[the] dealer is {name}|{name} is dealer|make {name} [the] dealer|{name} will be [the] dealer|{name} (has|got|drew) [the] lowest)
    seldom:
      - "{name} (can start as [the] dealer|deals first|starts [as] [the] dealer)"
      - "[we'll|let's] start with {name} [as] [the] dealer"

questions:
  dealer-cut:
    expect: card
    answers: [deals, card, rank, shown, cut-card, player]
    then: [card, rank, cut-card]
    tolerated: [higher, lower]  # The table has finished a cut that the host is still waiting for.
    counts-repeats: true
  dealer-last-guess: {expect: card, answers: [card, rank, suit]}
  dealer-pass: {expect: player, answers: [player, pass, pass-on-offer, keep, "no", "yes", consent]}
  # With real cards, guess and answer follow each other too fast for the host to ask for either. Any of them is taken
  # at any point, since the one before it may have gone unheard.
  dealer-guess:
    expect: rank
    answers: &guess [rank, card, higher, lower, correct, wrong, shown]
    then: &exchange [rank, card, higher, lower, correct, wrong, "yes", "no", shown]
    tolerated: &out-of-step ["yes", "no", pass, keep]  # The table may have counted three misses where the host hasn't.
    runs: ["{rank} (higher|lower|correct)"]
    out-of-turn: &verdicts
      {higher: &guessed [rank, card], lower: *guessed, correct: *guessed, wrong: *guessed, "yes": *guessed, "no": *guessed}
  dealer-real-last-guess:
    {expect: card, answers: *guess, then: *exchange, tolerated: *out-of-step, out-of-turn: *verdicts}
  hint:
    answers: [higher, lower, correct, wrong, "yes", "no", shown, rank, card]
    then: *exchange
    tolerated: [pass, keep]
    out-of-turn: {rank: &hints [higher, lower]}
    no-leads: *hints
  dealer-verdict-or-pass:
    expect: hint
    answers: [higher, lower, correct, wrong, "yes", "no", shown, rank, card, pass, keep]
    then: *exchange
    out-of-turn: {rank: *hints}
    no-leads: *hints
  dealer-hint-or-suit:
    expect: hint
    answers: [higher, lower, correct, wrong, "yes", "no", shown, rank, card, suit]
    then: *exchange
    tolerated: [pass, keep]
    no-leads: *hints
  dealer-suit:
    expect: suit
    answers: [suit, card, rank, higher, lower, correct, wrong, "yes", "no", shown, dont-know]
    then: *exchange
    no-leads: *hints
  dealer-card:
    expect: card
    answers: [shown, card, suit, rank, higher, lower, correct, dont-know]
    then: *exchange
    tolerated: [pass, keep, wrong, "yes", "no"]
    runs: ["{rank} (higher|lower|correct)"]
    out-of-turn: *verdicts
    no-leads: *hints
  dealer-card-or-pass:
    expect: card
    answers: [player, pass, pass-on-offer, keep, shown, card, suit, rank, dont-know]
    then: [player, pass, keep, higher, lower, correct]
    tolerated: [higher, lower, correct, wrong]
    out-of-turn: *verdicts
    no-leads: *hints
  dealer-real-pass:
    expect: player
    answers: [player, pass, pass-on-offer, keep, "no", "yes", rank, card]
    then: *exchange
    tolerated: [higher, lower, correct, wrong, shown]
    out-of-turn: {higher: *guessed, lower: *guessed}
    no-leads: *hints
  dealer-rank: {expect: card, answers: [shown, card, rank, dont-know], then: *exchange}
