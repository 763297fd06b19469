# Rulings about more than a number of sips, at every question. Their classes are with those of house.yaml.

rules:
  their: (his|her|their|your|my|the|that)
  whose-sips: "{name's} (sips|sip|drinks|drink|points|fingers|gulps|penalty|share|[last] ones)"

intents:
  drink:
    gives-way-to: [broke-rule, finishes-drink]
  broke-rule:
    about: The penalty for breaking a standing rule
    gives-way-to: [give-sips]  # "Bob broke a rule, give him two" is two in all.
    anyones: true
    ruling: true
    each: true
    label: "{name} broke a rule"
    rarity: 3
    say: ["{name} broke (a|the) rule"]
    seldom:
      - "{name} [you] (broke|has broken|is broken|breaks|is breaking|violated) (a|the|my|that|our|another|his own|her own|the {_standing}|the {_forbidden}|a house) (rule|rules)"
      - ((rule break|rule breaker|broken rule|rule broken) [by|for|from] {name}|(someone|somebody) broke a rule|that's against the rules {name})
      - "{name} [you] (broke|has broken) ({number} rules|(a|the|my|that) rule ({times}|{number} times))"
    closing: ["{name} [you] {offence} [{times}|{number} times]"]
  finishes-drink:
    about: A player finishes their drink
    anyones: true
    ruling: true
    each: true
    label: "{name} finishes their drink"
    rarity: 4
    say: ["{name} finishes (his|her) drink"]
    seldom:
      - "{name} [has to|must|needs to|should|will|you] (finishes|finish|downs|down|necks|neck|chugs|chug|finished|downed|sees off|see off) <their> [whole] (drink|drinks|beer|glass|pint)"
      - ({name} [has to|must] (downs|down|necks|neck) it|(finish|down) your drink {name}|make {name} (finish|down) <their> drink)
  takes-sips-of:
    about: One player drinks what another was just given
    anyones: true
    ruling: true
    label: "{name} share the sips"
    rarity: 4
    say: ["{name} takes {name's} sips"]
    seldom:
      - "{name} (takes|drinks|gets|has|will take|will drink|will have|is taking|is drinking|can take|can have|took|drank|covers) <whose-sips> [instead|for (him|her)]"
      - "{name} (takes|drinks|will take|will drink|is taking|is drinking) {name's}"
      - "{name} (takes|drinks|will take|will drink|is taking|is drinking|took) (it|them|that|those|that one|this one) (for|instead of) {name}"
      - "{name} ((drinks|will drink) (for|instead of) (him|her|them)|(takes|drinks|will take|will drink) (his|her|their) sips)"
      - ({name} (drinks|will drink) (for|instead of) {name}|give {name} <whose-sips>|(give|move|pass) <whose-sips> to {pronoun})
  sips-go-to:
    about: The same, with the players the other way round
    anyones: true
    ruling: true
    label: "{name} share the sips"
    seldom: ["((give|move|pass|transfer|put) <whose-sips> (to|on|onto) {name}|<whose-sips> (go|goes) to {name})"]
  swap-seats:
    about: Two players change places
    anyones: true
    ruling: true
    label: "{name} swap seats"
    rarity: 4
    say: ["{name} and {name} swap seats"]
    seldom:
      - "{name} and {name} [have|are|will] (swap|switch|change|trade|swapped|switched|changed|traded|swapping|switching|changing|trading) (seats|places|chairs|spots)"
      - ({name} and {name} [have|are] (swap|swapped|swapping|switched|switch)|(swap|switch) {name} (and|with) {name} [seats|places|round|around|over]|(swap|switch) {name} and {name's} (seats|places))
      - "{name} [has|is] (swaps|switches|changes|swapped|switched|changed|swapping|switching|trades) [seats|places] with {name}"
      - "{name} swaps seats"
  reset-scores:
    about: Put every score back to zero
    label: reset the scores
    rarity: 4
    say: [reset the scores]
    seldom:
      - (reset|clear|wipe|zero|restart|erase) [all] [the|our|everyone's] (score|scores|tally|totals|sips|scoreboard|count)
      - ([put|set] (everyone|everybody|the scores|scores|the tally) [back] to zero|start the (score|scores|tally|count) (again|over|from zero))

questions:
  always:
    answers: [broke-rule, finishes-drink, takes-sips-of, sips-go-to, swap-seats, reset-scores]
  about-a-player: {answers: [broke-rule, finishes-drink]}
