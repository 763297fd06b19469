# Setting up a game, and choosing the next.

repeated:
  guests: guest
  options: option

rules:
  as-before: ((same|like) [as] (last time|before|usual|always|yesterday|last (night|week))|same (people|players|lot|crew|group|setup|gang))
  leaving-out: "[but|only|just] (without|minus|except|except for|apart from|bar|no|not|drop|lose|leave out|take out)"
  is-away: ((isn't|aren't) (here|playing|coming)|(is|are) (out|away|gone|not here)|(has|have) (gone|left)|went home|(can't|couldn't) (make it|come))

intents:
  guests:
    about: Who is playing
    label: "{guest}"
    say: ["[i'm|it's|my name is|we have] {guests} [too]"]
    also:
      - (we've got|there's|we're|this is|that's|the players are|players are|my name's|the name's|call me|we also have|don't forget|you forgot|you missed|plus) {guests}
      - "{guests} (here|as well|is playing|are playing|is here|is in)"
      - (me|myself|it's me) [and] {guests}
      - "{guests} and (me|myself|i)"
      - "[there are|there's|we're|we've got|we have] {_number} (people|players|of us) {guests}"
      - you can call me {guests}
      - "[just] (us {_number}|{_number} of us) {guests}"
    seldom:
      - ({guests} speaking|name's {guests}|(put down|put in) {guests})
  seats:
    about: So many players, known by their numbers
    resized: true
    label: "{number} players"
    say: ["[there are|we're] {number} (players|of us)"]
    also: ["[there's|there are|we're|we've got|we have] {number} (people|players|of us) [playing]", "(we're|table for|party of|group of) {number}"]
  rename:
    about: Mend a name on the list
    label: "{guest} not {name}"
    never-mends: true
    say: ["it's {guest} not {name}"]
    also: ["not {name} [but|it's] {guest}", "{guest} (not|instead of) {name}", "{name} should be {guest}", "change {name} to {guest}"]
  not-guest:
    never-mends: true
    about: Take a misheard name off the list
    ruling: true
    each: true
    label: not {name}
    say: ["(not|remove|without) {name}"]
    also:
      - ((drop|delete|scratch|lose|get rid of|there's no|no) {name}|take {name} (off|out) [the list]|{name} (isn't|is not) (playing|here))
  game:
    about: Choose the game
    label: "{game}"
    say: ["[let's play|play] {game}"]
    also:
      - (<choosing>|we'll (play|do|have|take)|we want [to play]|can we (play|do)|let's do) {game}
      - "[let's play|play|let's do] {game} (one|game|on)"
      - (how's about|we're playing|we fancy [a bit of|a game of]|we're in the mood for|fancy) {game}
      - (we'll|let's) give {game} a (go|try|shot|whirl)
      - not {_game} {game}
      - (i|we) (want to|wanna|would like to) (play|do|try) {game}
    seldom:
      - (go with|go for|pick|choose|start|we'll go with) {game}
  other-game:
    about: Switch games
    label: other game
    say: ["[the] other (game|one)", "[a] different game", switch games]
    also:
      - ((change [the]|switch [the]|a new) game|(something|anything) (else|different)|not (that|this) (one|game))
  options:
    about: Add variations
    label: "with {option}"
    say: ["[with|add] {options}"]
    also:
      - (turn on|switch on|put on|enable|use|include|throw in|play with|we play|we want|let's (have|do|add|play)|can we (have|do|add|play)|make|make it) {options}
      - "{options} (on|too|as well|mode|rule|rules|version)"
  drop-options:
    about: Drop variations
    label: "without {option}"
    say: ["(without|no) {options}"]
    also:
      - (turn off|switch off|take off|take out|disable|drop|remove|lose|scrap|skip|forget|get rid of|cancel|no more|not|don't (want|do|use)) [the] {options}
      - "[turn|switch|take] {options} off"
  plain:
    about: No variations
    say: [no variations, plain, "(normal|plain|standard) rules"]
    also:
      - ((normal|standard|regular|basic|classic|vanilla|default|ordinary|usual) [rules|game|version]|keep it (simple|basic|plain|normal)|nothing (fancy|special|extra)|the basics)
      - (no|without|without any|don't want any) (extras|variations|variants|options|special rules|extra rules|twists)
  list-options:
    about: Hear the variations
    label: variations
    say: ["[what|which] variations", what are the variations, "(other|change the) rules"]
    asks: true
    also:
      - (what|which|any|list the|tell us the|read the|what other|what are the) (variations|variants|options|extras|house rules|modes|twists) [are there|do you have|have you got|can we (have|add|pick)]
      - (variations|what (can we|else can we) (add|change)|what other rules)
  real:
    about: Use your own deck
    say: ["[with] real [cards|deck]", "[with] our [own] (cards|deck)", "we'll deal"]
    also:
      - (we've got|we have|i've got|i have|got|we brought|i brought|we're using|we'll use|using|use|there's) (our own|my own|ours|mine|[a|some|our own|my own] (cards|deck|pack)) [here]
      - ([we're using|we'll use|we've got|we have] (real|actual|physical|proper|paper) (cards|deck|ones|pack)|our own|we've got (some|one)|(we'll|i'll) (deal|do the dealing) [ourselves])
  virtual:
    about: Let the host deal
    say: ["[with] virtual [cards|deck]", you deal, "[with] your (cards|deck)", no cards]
    also:
      - "[we|i] (don't have|haven't got|haven't|have no|have got no|got no|didn't bring|forgot|lost|can't find|don't own|ain't got) [any|a|the|our] [real] (cards|deck|pack)"
      - ((we|i) (don't have|haven't got) (any|one)|no (deck|pack)|(nobody|no one) (has|brought) [any|a] (cards|deck))
      - (you (can deal|do it|do the (cards|dealing)|handle (it|the cards)|be the deck|deal them)|deal for us|use yours|(virtual|digital|fake|pretend|computer|electronic) (cards|deck|ones)|digital|on [the] screen)
      - (we (forgot|lost) them|not on us|don't have any)
      - (we|i) haven't [got] any (cards|deck) [on us|with us|here]
    seldom:
      - (use|using|with) (the computer's|the laptop's|the host's|your|the virtual) (cards|deck)
  hand:
    about: The hand size
    resized: true
    say: ["[with] {number} (cards|card) [each]", "[with] [a] hand (of|size) {number}"]
    typed: ["hand {number}"]
    also:
      - ((deal|give) [us|everyone] {number} [cards] each|{number} each|{number} (cards|card) (per (person|player|hand)|a hand|hands)|hands of {number}|hand size (of|to) {number})
    seldom:
      - (start|begin|play) with {number} cards [each]
  same:
    about: Last time's players, game and rules
    starts: true
    ruling: true
    label: same as last time without {guest}
    say: ["same as (last time|before)", the usual]
    also:
      - <as-before>
      - (<as-before>|the usual) <leaving-out> {guests}
      - (<as-before>|the usual) [but|only|except] {guests} <is-away>
    seldom: [same again]
  same-plus:
    fragment: true
    whole: true
    means: join
    after: [same]
    closing: ["(plus|with|and) {guests} [too|as well]", "(plus|with|and) {guests} <seated>"]
  same-without:
    fragment: true
    extends: true
    means: same
    after: [same]
    closing: ["(without|minus|not) {guests}"]
  go:
    about: Take the defaults and deal
    starts: true
    say: ["[let's] (go|start|play)", deal, we're ready]
    typed: [ready]
    also:
      - (start [the game]|begin|let's (begin|roll|get (going|started|on with it)|do this|crack on)|get (started|going|on with it)|kick (it|us) off|deal (them|us in|the cards|them out|it|away))
      - ((we're|all) (ready|set|good to go)|i'm (ready|all set|good to go)|ready [to go|when you are]|good to go|game on|hit it|crack on|off we go|fire away)
  all-here:
    about: Nobody else is playing
    closes: true
    label: that's everyone
    say: ["that's (it|all|everyone)", nobody else]
    typed: [done, none]
    also:
      - (that's|that is) (the lot|all of us|everybody|us|the whole (group|table|gang|crew)|all the players|your lot|all there is|all we've got|enough)
      - ((no one|nobody) else [is playing]|no more [players|people|names]|just us|(everyone's|everybody's|we're all) (here|in)|all (done|here|present)|you've got (everyone|everybody|us all)|we're done|done)
      - (just|only) (us|the) {_number} [of us]
      - that's the lot of us
      - (we're|everyone's) [all] here [now] (crack on|let's go|go ahead)
    seldom:
      - and that's (it|all)
  whatever:
    about: Take this question's default
    say: [whatever, you choose, don't care, default]
    also:
      - ((you|host) (pick|choose|decide)|your (choice|call|pick)|up to you|surprise (me|us)|dealer's choice|(pick|choose) (one|for us)|whichever|either [one]|any [one|game]|anything|random)
      - ([i|we] don't (care|mind)|doesn't matter|not (bothered|fussed)|whatever you (want|like|think))
  again:
    about: The same game once more
    starts: true
    say: ["[play|same] again", "(another|one more) [game]"]
    also:
      - ((go|play|play it|do it|do that|let's go) again|rematch|run it back|(another|one more) (one|round|go|time)|once more|same (game|one))

questions:
  setup-players:
    expect: players
    answers: [same-but-for, same-people, same, go, all-here, not-guest, forget-one, rename, "no", "yes", game, seats, guests]
    typed: [real, virtual, options, drop-options, plain, list-options, hand]
    then: [options, drop-options, plain, real, virtual, hand, cap, go, all-here, game]
  setup:
    answers: &plans [game, other-game, options, drop-options, plain, list-options, real, virtual, hand, same-but-for, same, go,
                     whatever, all-here, again, not-guest, "yes", "no", consent, refusal]
    then: &details [options, drop-options, plain, real, virtual, hand, cap, go]
    typed: [guests, rename]
  setup-game: {expect: game, answers: *plans, then: *details, typed: [guests, rename]}
  game: {answers: [game], then: *details}
  setup-cards: {expect: cards, answers: *plans, then: *details, typed: [guests, rename], yes-leads: true, no-leads: [virtual]}
  next:
    expect: yes-no
    answers: [game, other-game, options, drop-options, plain, list-options, real, virtual, hand, same, go, again,
              "yes", "no", consent, refusal]
    then: *details
