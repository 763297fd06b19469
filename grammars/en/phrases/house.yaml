# House rules, at every question. Each game adds its own values to `stake`, `series` and `card-rule`.

classes: [host.engine.house_intents]

lists:
  stake:
    miss: [miss, wrong guess]
  series: {}  # Amounts that are given in one breath, in their order.
  card-rule: {}
  namesake: {}  # A variation that is also a game's name.
  multiple:
    double: [double]
    triple: [triple]
  measure:
    sips: [sips]
    fingers: [fingers]
    gulps: [gulps]
    points: [points]
    shots: [shots]
  standing:
    no-pointing: [no pointing]
    no-swearing: [no swearing]
    no-names: [no first names, no names]
    no-phones: [no phones]
    no-saying-drink: [no saying drink]
    left-hand: [drink with your left hand]
    little-man: [little man]
    no-elbows: [no elbows on the table]
    no-questions: [no questions]
    accent: [speak in an accent]
  not-doubled:
    single: [stop doubling]
  # These have only slang, so that none is listened for.
  forbidden: {}
  penalty: {}
  offence: {}
  stake-verb: {}
  step: {}  # One amount of a series, which its ordinal alone may name.

slang:
  stake:
    miss: [misses, missing, wrong guesses, wrong answer, wrong answers, wrong call, wrong calls, loss,
           getting it wrong, guessing wrong, being wrong, missed guess, bad guess]
    broken-rule: [breaking a rule, breaking the rules, breaking rules, broken rule, broken rules, rule break, rule breaks, rule breaking]
  multiple:
    double: [doubled, doubles, twice]
    triple: [treble, tripled, trebled]
    quadruple: [quadruple]
    half: [halve, halved]
    single: [single, singles]
  measure:
    fingers: [finger]
    gulps: [gulp]
    shots: [shot, pints, whole drinks]
  standing:
    no-pointing: [you can't point, nobody can point, don't point]
    no-swearing: [no cursing, no swear words, you can't swear, nobody can swear, nobody's allowed to swear, don't swear]
    no-names: [no using names, no saying names, no using first names, no real names, you can't say names, you can't use names]
    no-phones: [no looking at your phone, no phones at the table]
    no-saying-drink: [you can't say drink, don't say drink, nobody can say drink, no saying the word drink, you can't say the word drink]
    left-hand: [left hand only, left hand drinking, left handed drinking, left hand]
    little-man: [little green man, take the little man off your drink]
    no-elbows: [no elbows]
    no-questions: [no asking questions]
    accent: [talk in an accent, accents only, accent]
  forbidden:
    no-pointing: [pointing, point]
    no-swearing: [swearing, cursing, swear]
    no-names: [names, first names, use names]
    no-elbows: [elbows]
    no-questions: [questions]
  penalty:
    miss: [a miss, each miss, every miss, misses, missing, a wrong guess, wrong guesses, a wrong answer, wrong answers,
           a wrong call, wrong calls, the penalty, penalty, getting it wrong]
    broken-rule: [breaking a rule, a broken rule, a rule break]
  offence:
    no-pointing: [pointed, is pointing]
    no-swearing: [swore, cursed, said a swear word, said a bad word, said fuck, said shit]
    no-names: [said a name, said my name, used a name, used my name]
    no-saying-drink: [said drink]
  stake-verb:
    miss: [miss, misses, get it wrong, gets it wrong, guess wrong, guesses wrong, are wrong, lose]
    broken-rule: [break a rule, breaks a rule]
  not-doubled:
    single: [no more doubling, no more doubles, no more double, no doubling, stop the doubling, doubling off,
             turn off doubling, turn off the doubling, turn off doubles, don't double, cancel the doubling, drop the doubling,
             stop doubling everything, stop tripling]

typed:
  multiple:
    double: [x2, 2x]
    triple: [x3, 3x]

gives: {series: stake, step: stake, penalty: stake, offence: standing, forbidden: standing, stake-verb: stake, not-doubled: multiple, namesake: option}

glue:
  # In "drop the rule about hats", these are no part of the rule.
  rule-words: [the, a, that, rule, about, one, "on", against]

# By these, a rule in the table's own words names its amount.
amount-words:
  verb: [drink, drinks, take, takes, get, gets, cost, costs, pay, pays, owe, owes]
  unit: [sip, sips, finger, fingers, gulp, gulps, drinks, points]
  sequel: [each, if, when, whenever, for, every, per, and, or]
  drawer: [you, the, drawer]

rules:
  henceforth: (from now on|from here on|tonight|now|for the rest of the (night|game))
  house-rule: ((new|house|our) rule [is]|the rule is)
  the-stake: "[a|the|each|every] {stake}"
  the-step: "[a|the] {step}"
  sip-count: "({number} [<sips>]|{some} <sips>)"
  and-more: "[and|then|and then|or] {number} [<sips>]"
  so-many-sips: "({number}|{some}) <sips>"
  costs: (costs|cost|is worth|are worth|(should|will|is gonna) (cost|be worth))
  equals: (is|are|means|counts as|equals|(should|will|is gonna) be)
  changing: (make|set|change|put|raise|lower|bump)
  drinks: (drinks|drink|takes|take|gets|pays|should drink|has to drink)
  whenever: (if|when|whenever|every time)
  all-amounts: (everything|it all|[all] [the] (sips|drinks|amounts|penalties|stakes|numbers)|every (sip|drink|penalty))
  the-usual: ([back] to (normal|the usual|usual|default)|[back] to how (it was|they were))
  dropping: (drop|scrap|remove|cancel|lose|ditch|forget|delete|end|lift|get rid of|bin|scratch)
  a-rank: ({ranks}|[a|an|the] {rank}|the {ranks})

intents:
  change-house-rules:
    about: Offer the house rules that can be changed
    label: change the house rules
    rarity: 4
    say: [change the house rules]
    typed: ["(change|edit) [the|our] rules"]
    seldom: ["((change|set|edit) (a|our|some) house (rule|rules)|(change|edit) (a|our) (rule|rules))"]
  no-house-rules:
    about: End the house rules
    ruling: true
    label: no more house rules
    seldom:
      - (no [more] house rules|(<dropping>|clear|reset) [all] [the|our] house rules|[go] back to [the] (normal|standard|usual|default) rules)
      - (clear|reset) all [the|our] rules
  set-amount:
    about: Change what something costs
    ruling: true
    label: "{number} for the {stake}"
    rarity: 4
    say: ["a {stake} is {number} sips", "{series} drinks {number} and {number}"]
    seldom:
      # A guess or a row is also said with its card, as in "my third guess is nine", so these need "sips" or "costs".
      - "[<house-rule>] <the-stake> (<costs> [you] <sip-count>|<equals> <so-many-sips>) [each|instead|a time]"
      - "[let's] <changing> <the-stake> [up|down] ([to|at] <so-many-sips>|(cost|worth) <sip-count>)"
      - "([it's|you drink|drink|you take] <so-many-sips>|make it {number}) (for|per|on) <the-stake>"
      - "[the] (penalty|punishment|price) for <the-stake> is <sip-count>"
      - "[<house-rule>] {series} (<drinks>|is worth|rows are) {number} [<sips>] <and-more> [<and-more> [<and-more>]]"
      - "[let's] (make|set|change) {series} [drink|to|worth] {number} <and-more> [<and-more> [<and-more>]]"
      - "{number} <and-more> [<and-more>] for {series}"
      - change (an amount|the amounts)
    typed:
      - ({stake} = <sip-count>|change {stake})
      - "{_series} <drinks> <sip-count> (on|for|if you (get|guess) it [on]) <the-stake>"
      - and <sip-count> (on|for) <the-step>
      - "[{_series} <drinks>] <sip-count> (on|for) <the-step> <and-more> (on|for) [the|a] {_step} [<and-more> (on|for) [the|a] {_step}]"
      - if you (get|guess) it [right] [on] <the-stake> {_series} <drinks> <sip-count> [[and] {_step} <sip-count> [[and] {_step} <sip-count>]]
  amount-for-a-miss:
    means: set-amount
    ruling: true
    seldom:
      - "[<house-rule>] {penalty} <equals> {number} [each|instead]"
      - ([let's] <changing> {penalty} [up|down] [to|at] <sip-count>|[it's] {number} (for|per) {penalty}|{penalty} <equals> <so-many-sips>)
      - <whenever> (you|we|someone|anyone|somebody) {stake-verb} (you|we|they|it's) [drink|take|have to drink] <sip-count>
      - "([you|we|guesser|the guesser] <drinks> <sip-count>|[it's] <so-many-sips>) <whenever> (you|we|they) {stake-verb}"
      - (whoever|anyone who) {stake-verb} <drinks> <sip-count>
      - "{stake-verb} and [you] drink <sip-count>"
  an-amount:
    means: set-amount
    also: ["[an|the] (amount|amounts)"]
  the-unit:
    means: set-unit
    also: ["[the] unit"]
  doubling:
    means: multiply
    also: ["(doubling|{multiple})"]
  stake-named:
    means: set-amount
    also: [<the-stake>]
  usual-amount:
    about: Put an amount back, or all of them
    ruling: true
    label: usual amounts {stake}
    seldom:
      - "[put|set] (<the-stake>|{series}) [is|goes] <the-usual>"
      - (reset (<the-stake>|the amounts)|[back to] [the] (normal|usual|standard) (amounts|sips|stakes))
  multiply:
    about: Double every amount, or stop
    ruling: true
    label: "{multiple} {number} everything"
    rarity: 4
    say: ["{multiple} everything"]
    typed: ["[let's] {multiple} (it|up)"]
    seldom:
      - "[<house-rule>|let's] {multiple} <all-amounts>"
      - <all-amounts> [is|are|counts|count|is worth|are worth|gets] {multiple}
      - ((make|play) <all-amounts> {multiple}|[let's] play {multiple} (sips|stakes)|[go] back to {multiple} [sips]|{multiple} (it all|sips) <henceforth>)
      - (<all-amounts> times {number}|multiply <all-amounts> by {number}|{multiple} as (many sips|much for everything))
  stop-doubling:
    means: multiply
    ruling: true
    also: ["{not-doubled}"]
  drinks-half:
    about: A player drinks half of each amount
    anyones: true
    ruling: true
    each: true
    label: "{name} drinks half"
    rarity: 4
    say: ["{name} drinks half"]
    seldom:
      - "[<house-rule>] {name} [only|just] (drinks|takes|gets|does|is on|is drinking|is doing|can drink|will drink|should drink|has to drink|goes on) (half|halves) [sips|measures|as much|as many|the sips|the amount|of everything]"
      - ((put|keep) {name} on (half|halves) [sips|measures]|(half (sips|measures)|halves|half) for {name}|halve ({name's} (sips|drinks)|(it|everything|the sips) for {name})|(let|make) {name} drink half)
  drinks-in-full:
    about: A player no longer drinks half
    anyones: true
    ruling: true
    each: true
    label: "{name} drinks in full"
    seldom:
      - "{name} (drinks|is on|is back on|is back to|goes back to|is drinking) (in full|full|normal|normally|the full amount) [sips|measures] [again]"
      - ({name} (is off|is not on|isn't on|doesn't drink|no longer drinks|stops drinking) (half|halves)|take {name} off (half|halves)|(no more (half|halves)|full (sips|measures)) for {name}|put {name} back (on|to) (full|normal) [sips])
  drinks-double:
    about: One player would drink double, which the host refuses
    ruling: true
    anyones: true
    label: "{name} drinks double"
    seldom: ["({name} (drinks|takes|gets|is on) (double|triple|doubles)|double [sips|everything] for {name})"]
  everyone-doubles:
    means: multiply
    ruling: true
    seldom: ["(everyone|everybody|we all) (drinks|drink) {multiple}"]
  set-unit:
    about: Count in another word
    ruling: true
    label: count in {measure}
    rarity: 4
    say: ["count in {measure}"]
    typed: ["in {measure}"]
    seldom:
      - "[we|let's|we're|we'll] (count|counting|play|playing|measure|drink|drinking|do it|score|count it|count them) in {measure} [(not|instead of|rather than) {_measure}]"
      - "[we|let's|we're|we'll] (use|using|say|do|make it|make them|call them|call it|switch to|change to|change it to|play for|play with|go back to|back to) {measure} [(not|instead of|rather than) {_measure}|instead|here]"
      - ({measure} (not|instead of|rather than) {_measure}|(change|switch|swap) ({_measure}|the unit) (to|for) {measure}|[the] unit is {measure}|(each|a|every) {_measure} is a {measure}|change the unit)
  measure-named:
    means: set-unit
    also: ["{measure}"]
  add-rule:
    about: Keep a standing rule
    ruling: true
    label: new rule {standing} {text}
    rarity: 4
    say: ["new rule [{standing}]"]
    typed: ["{standing}"]
    seldom:
      - (<house-rule>|rule|my rule is|(add|make) (a|the) [new] rule|from now on) {standing}
      - ({standing} (rule|<henceforth>|allowed)|(add|make|i have|i've got) a [new] rule)
    # Typed, the rest of the line is the rule.
    dictated:
      - "[ok|okay|right|host|let's] ((new|house|standing|my|our) rule|the [new] rule is|my rule is|new rule is|(add|make|i'm making) [a|the] [new] rule) [that]"
      - rule
  standing-named:
    means: add-rule
    also: ["{standing}"]
  drop-rule:
    about: End a standing rule
    ruling: true
    label: drop the rule {standing} {text}
    rarity: 4
    say: [drop a rule]
    seldom:
      - (<dropping>|no more) [the] ({standing} [rule]|{forbidden} rule|rule (about|against) {forbidden}|rule {standing})
      - ({forbidden} (is|are) (allowed|fine|okay|back) [again|now]|(we|you) can {forbidden} (again|now)|<dropping> (the|that) rule|[the] {standing} rule is (over|off|gone|done))
    dictated: ["(drop|scrap|remove|cancel|delete|forget|end) [the] rule"]
  old-rule-named:
    means: drop-rule
    typed: ["{standing}"]
    also: ["{standing}"]
  rule-named:
    about: The standing rule that was broken
    label: "{standing} {text}"
    typed: ["{standing}"]
    also: ["{standing}"]
  drop-last-rule:
    about: End the latest standing rule
    ruling: true
    label: drop the last rule
    seldom: ["<dropping> (the|that|my) (last|latest|new) rule"]
  drop-all-rules:
    about: End every standing rule
    ruling: true
    label: drop all the rules
    seldom: ["((<dropping>|clear) (all [of] [the|our]|the standing|the|our) [standing] rules|no more [standing] rules)"]
  set-card-rule:
    about: Give a rank another rule
    ruling: true
    label: "{rank} means {card-rule} {text}"
    typed: ["{ranks} (are|mean) {card-rule}"]
    seldom:
      - "[<house-rule>|we play] <a-rank> (is|are|means|mean|should be|will be|becomes|is for|equals|as) [now] {card-rule} [(not|instead of) {_card-rule}|instead]"
      - "[let's] (make|change|switch|swap|set|replace|play) <a-rank> [rule] [to|into|for|with|as|mean] {card-rule}"
      - "[we|let's] (play|do) {card-rule} (on|for) <a-rank>"
      - (change [the] rule for <a-rank> [to {card-rule}]|change (a|the) card's rule|change <a-rank> rule|new rule for <a-rank>)
    dictated:
      - "[new rule|house rule|from now on] ({ranks} mean|[a|an] {rank} means)"
      - (from now on ({ranks} are|[a|an] {rank} is)|{ranks} are now|[new] rule for ({ranks}|[a|an] {rank}) [is]|{rank} rule [is])
      - ((change|set) [the] [rule for] ({ranks}|{rank}) [rule] to|replace [the] ({ranks}|{rank}) with|make {ranks} mean)
  # Listened for only just before a game, and in one whose cards have rules.
  card-rule-aloud:
    means: set-card-rule
    ruling: true
    also: ["{ranks} are {card-rule}", "make {ranks} {card-rule}"]
  card-said-to-be:
    about: Perhaps a rule for a rank, in the table's own words
    label: "{rank} means {text}"
    only-if-talk: true
    dictated: ["({ranks} are|[a|an] {rank} is|make {ranks})"]
  card-rule-named:
    about: What a rank is to mean
    label: "{card-rule} {text}"
    also: ["{card-rule}"]
  copy-card-rule:
    about: Give a rank the rule of another
    ruling: true
    label: same rule for {rank}
    seldom:
      - <a-rank> (is|are|works|work|means|mean|counts|count) (the same as|like|same as|as) <a-rank>
      - ((make|play|treat) <a-rank> (the same as|like|same as) <a-rank>|give <a-rank> the [same] rule (of|for|as) <a-rank>)
  swap-card-rules:
    about: Swap the rules of two ranks
    ruling: true
    label: swap {rank}
    seldom: ["(swap|switch) [the rules for] <a-rank> (and|with) <a-rank> [round|around|over]"]
  usual-card-rule:
    about: Give a rank its usual rule again, or all of them
    ruling: true
    label: usual rule for {rank}
    seldom: ["([put] <a-rank> [is|are|go|goes] <the-usual>|reset {ranks}|[the] (usual|normal) rule for <a-rank>|reset the card rules)"]
  add-variation:
    about: Add variations to the game that is on
    ruling: true
    label: add {option}
    rarity: 4
    say: ["add {options}"]
    seldom:
      - "[let's|can we] (add|turn on|switch on|switch to|enable|bring in|throw in|play with|start playing|allow) [the] {options} [rule|variation]"
      - (from now on [it's|we play] {options}|{options} (from (now|here) [on]|now)|(turn|switch) {options} on|(let's|can we) play {options}|<house-rule> {options}|make [it|the] {options}|(add|change) (a|the) (variation|variations))
  drop-variation:
    about: Drop variations from the game that is on
    ruling: true
    label: drop {option}
    rarity: 4
    say: ["turn off {options}"]
    seldom:
      - "[let's|can we] (<dropping>|turn off|switch off|disable|take out|play without|stop playing|stop|enough) [the] {options} [rule|variation]"
      - ((turn|switch|take) [the] {options} off|no more {options}|no {options} from (now|here) on)
  namesake:
    about: The variation while its game is being set up, and otherwise the game of that name
    label: "{option}"
    say: ["[let's play|play] {namesake}"]
    seldom: ["(<choosing>|we'll (play|do|have)|we want [to play]|can we (play|do)|let's do|we're playing|(i|we) (want to|wanna) play) {namesake}"]
  variation-named:
    means: add-variation
    also: ["{options}"]
  ask-amount:
    about: What something costs
    asks: true
    label: what does {stake} cost
    seldom:
      - (what does <the-stake> cost|(what's|how much is) <the-stake> worth|how (much|many [<sips>]) (is|for) <the-stake>|what's the penalty for <the-stake>|how (much|many) does {series} drink)
  ask-variation:
    about: What a variation does
    asks: true
    label: what is {option}
    seldom: ["(what's|what are|explain|how do (you|we) play) [the] {option} [rule|variation]", "what (does|do) {option} (mean|do)"]
  ask-card-rule:
    about: What a rank stands for
    asks: true
    label: what does {rank} mean
    seldom:
      - (what (does|do) <a-rank> (mean|do)|what's the rule for <a-rank>|what happens (on|with) <a-rank>|what's (a|an) {rank} [again]|what are {ranks} again)
  rules-in-force:
    say: [what are our rules]
    typed: ["[our] house rules", our rules]
    seldom:
      - (what are (our|the) (house|standing|current) rules|what [house|standing] rules (do we have|have we got|have we made|are there|did we make)|(read|list|tell us|tell me|remind us of|remind me of|show|read out) (our [house]|the (house|standing)) rules|any house rules)
      - (who (is on|drinks|is drinking) (half|halves)|(is|does) {_name} (on|drink|drinking) half|what are we (counting|playing) in|(is|are) (everything|it|the sips) [still] (doubled|double)|are we [still] (doubling|counting in {_measure}))
  other-amount:
    after: [set-amount]

questions:
  always:
    answers: [change-house-rules, no-house-rules, set-amount, amount-for-a-miss, usual-amount, multiply, stop-doubling,
              drinks-half, drinks-in-full, drinks-double, everyone-doubles, set-unit, add-rule, drop-rule, drop-last-rule,
              drop-all-rules, set-card-rule, card-said-to-be, copy-card-rule, swap-card-rules, usual-card-rule,
              add-variation, drop-variation, ask-amount, ask-card-rule, ask-variation]
  about-a-player: {answers: [set-amount, drinks-half]}
  house-rule: {answers: [an-amount, the-unit, doubling]}
  # These come before the answers in setup.yaml, and so win a tie.
  setup-players: &namesake {answers: [namesake], then: [namesake]}
  setup: {answers: [namesake], then: [namesake, card-rule-aloud]}
  setup-game: *namesake
  game: *namesake
  setup-cards: *namesake
  next: *namesake
  stake: {answers: [stake-named]}
  measure: {answers: [measure-named]}
  variation: {answers: [variation-named]}
  standing-rule: {answers: [standing-named], dictated: add-rule}
  old-rule: {answers: [old-rule-named], dictated: drop-rule}
  broken-rule: {answers: [rule-named], dictated: rule-named}
  card-rule: {answers: [card-rule-named], dictated: card-rule-named}
