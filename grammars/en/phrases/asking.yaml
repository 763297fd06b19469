# What people ask the host in any game.

rules:
  one: "(i|we|you|he|she|they|someone|{_name})"

intents:
  who-drinks:
    about: The last penalty
    label: who drinks
    asks: true
    rarity: 2
    say: [who drinks, how many do i drink]
    also:
      - who (is drinking|has to drink|needs to drink|drank|should drink|was (meant|supposed) to drink|is (meant|supposed) to (drink|be drinking)|owes|lost [that one]|takes the sips) [now|for that]
      - how (many|much) [sips|drinks] (do|does|did|should|must) <one> [have to|need to] (drink|take|owe|sip)
      - how (many|much) [sips|drinks] (am|is|are|was) <one> (drinking|taking|(meant|supposed) to drink)
      - (how many (sips|drinks) [was (that|it)|is (that|it)|for (me|{_name})]|how many (was|is) (that|it)|how many for (me|{_name})|what was the (penalty|damage)|what do i (drink|owe))
      - ((do|does|should) <one> [have to|need to] drink [now]|(am i|is {_name}) (drinking|(meant|supposed) to drink)|is (that|it) (me|{_name}) (drinking|who drinks))
      - was that (me|{_name}) drinking
    seldom: ["why (did|does|do) <one> [have to] drink [{_number}] [<sips>]"]
  last-card:
    about: The card that was last turned
    label: last card
    asks: true
    rarity: 2
    say: [what was the last card]
    also:
      - (what|which) was (the|that) (card|last one|previous (card|one)|[last] blind|card before)
      - (what|which) (card|suit) (was (that|it|last|the last one)|[just] came (up|out)|did we just (have|see))
      - (what was it [again]|what (just came|came) (up|out)|[what's] the (last|previous) card|last card|what did (you|{_name}|the dealer) have|what's the blind)
      - (what was that last card|what came before)
  who-deals:
    about: The dealer's name
    label: who deals
    asks: true
    rarity: 2
    say: [who's dealing, "who's [the] dealer"]
    also:
      - (who deals|who (has|has got|is got|is holding) the (deck|cards|pack)|whose deal [is it]|(am i|is {_name}) [still] ([the] dealer|dealing)|who [the] dealer is|which (one|of us) is [the] (dealer|dealing))
  ace-rule:
    about: Whether the ace is high
    label: is the ace high
    asks: true
    rarity: 2
    say: ["is [the] ace (high|low)", "are aces (high|low)"]
    also:
      - (is|are) [the|an] (ace|aces) [the] (high|low|highest|lowest|top|bottom|one|eleven|fourteen) [or [the] (high|low|lowest|highest|one|eleven|fourteen|bottom)] [card]
      - ((ace|aces) [is] (high or low|low or high)|(what's|what are|how much is) [an|the] (ace|aces) worth|what (does|do) [an|the] (ace|aces) count [as])
      - (do|does) [an|the] (ace|aces) (count [as] (high|low|one)|beat [a|the] (king|kings)|go (high|low))
      - (is [an|the] ace (higher|lower|bigger) than [a|the] {_rank}|(is|are) [the] (ace|aces) (above|below) [a|the] {_rank}|what's the (highest|lowest) card|are we playing (ace|aces) (high|low)|where (does|do) [the] (ace|aces) go)
      - (ace|aces) (high|low) [right|yeah|tonight]
  rules-in-force:
    about: The game and its variations
    label: which rules
    asks: true
    rarity: 2.5
    say: [what are we playing, which rules are on]
    also:
      - (what|which) (rules|variations|options|extras|house rules|game|version) (are we (playing|using|on) [with]|are (on|active|in play|in force)|is this|did we (pick|choose)|have we got on)
      - ((are we (playing|using|doing) [with]|do we have) {_option}|is {_option} (on|allowed)|(are there|are we playing) any (house|special|extra) rules)
      - (what|which) game (was|is) (it|that)
  who-plays:
    about: The players, in order
    label: who's playing
    asks: true
    rarity: 2.5
    say: [who's playing]
    also:
      - (who (is in the game|is at the table|have you got|do you have|are the players|have we got)|how many (players|people|of us) [are there|are playing]|what's the [turn|seating] order|(list|read) the (players|names)|am i (playing|in the game))
  limits:
    about: Who isn't drinking, and the cap
    label: who's not drinking
    asks: true
    rarity: 3
    say: [who's not drinking]
    seldom:
      - (who is (sober|driving|on (points|water))|is {_name} [still] (sober|driving|not drinking|on (points|water))|is {_name} (still drinking|drinking (tonight|again|alcohol)))
      - (what's (the|our) [sip] (cap|limit)|(is there|do we have|have we got) a [sip] (cap|limit)|what are we capped at)

questions:
  always:
    answers: [who-drinks, last-card, who-deals, ace-rule, rules-in-force, who-plays, limits]
