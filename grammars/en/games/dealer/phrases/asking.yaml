# What people ask in Fuck the Dealer.

intents:
  guesses-so-far:
    about: This turn's guesses and hints
    label: guesses so far
    asks: true
    rarity: 2
    say: [what did i guess]
    also:
      - what (did|have|has) (i|he|she|we|they|{_name}) [just|already] (guess|guessed|say|said|pick|picked|try|tried|go for) [first|before|so far|last time]
      - what (was|were|are) (my|his|her|the|{_name's}) [first|last|second|previous|other] (guess|guesses|hints)
      - (what's been (guessed|said)|guesses so far|what's the range|what's it between|(higher|lower) than what|what do we know|what (can|could) it be|what i (guessed|said))
  left:
    seldom: ["what are the (odds|chances) (of|it's) (a|an) {rank}"]
  odds:
    about: The chance of the best guess
    label: what are the odds
    asks: true
    rarity: 3
    seldom:
      - what are (my|his|her|{_name's}) (odds|chances)
      - (what should i (guess|say|pick|go for)|what's (the|my) best (guess|bet)|give (me|us) a (hint|clue))
  guess-rule:
    about: How many guesses a turn has
    label: how many guesses
    asks: true
    rarity: 2
    say: [how many guesses do i get]
    also:
      - how many [more] (guesses|goes|tries|chances|attempts) [do <one> (get|have)|(have|has) <one> (got|had)|are there] [left]
      - (do i (get|have) (another|one more) (guess|go|try)|is (this|that|it) (my|the|his|her) (last|final|second|third) (guess|go|try)|(which|what) guess (is this|am i on))
      - (do|does|when do) <one> (need|have) [to (say|guess|name|get|give)] (the|a) suit
      - (does the suit (matter|count)|do suits (matter|count))
  sips-rule:
    about: What a guess costs
    label: what are the sips
    asks: true
    rarity: 2.5
    say: [how many sips is it worth]
    also:
      - what (happens|do <one> drink) (if|when) <one> [get it|guess|guesses|gets it|am|is] (right|wrong|miss|misses|get it|gets it|lose|win)
      - what if <one> (miss|get it (right|wrong)|get it|am (right|wrong))
      - how (many|much) [sips] (does|do|would|will) the dealer (drink|take|get)
      - how (many|much) [sips] [do <one> drink|is it] (if|for a|for the|when) [<one>] [get it|guess|am] (right|wrong|miss|first|second|third|correct|lose) [guess]
      - (what's the penalty|what's (it|this guess) worth|when (does the dealer|do i) drink|how do the (sips|drinks) work)
  pass-rule:
    about: When the deck moves on
    label: when does the deck pass
    asks: true
    rarity: 2.5
    say: [when can i pass]
    also:
      - (when|how) (can|do|does) (<one>|the dealer) [get to] (pass [it|the deck]|stop (dealing|being dealer)|get rid of (it|the deck)|(change|switch|swap) (dealer|dealers))
      - (when does the (deck|dealer|deal) (move|change|pass|switch)|can (i|the dealer) pass [the deck] yet|how (many|long) [more] [turns|wins|misses] (until|till|before) (<one>|the dealer) [can] pass|how long (am i|is {_name}) [the] (dealer|dealing))

questions:
  always:
    answers: [guesses-so-far, odds, guess-rule, sips-rule, pass-rule]
