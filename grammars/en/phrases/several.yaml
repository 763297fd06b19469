# Several players where one name would do, and what may follow a ruling in the same breath.

lists:
  # In an intent marked `each`, these and any list of names stand wherever {name} does.
  crowd:
    everyone: [everyone, everybody, all of us, us all, we all, we're all, you all, all of you, the whole table, whole table, the table,
               the lot of us, the lot of you, every one of us, every single one of us, each of us, every player,
               all players, all the players, all of them, the whole lot of us, the whole group, you lot, each player,
               all round, all around, all three of us, all four of us, all five of us, all six of us, all seven of us, all eight of us]
    all: [all, anyone, anybody]  # Only with a "but".
    who: [who]  # Only straight after a name.
    others: [everyone else, everybody else, the rest, the rest of us, the rest of you, the others, all the others]
    them: [they, them, both of them, the two of them, the pair of them, you two, both of you, youse]
  excepting:
    but: [but, except, except for, apart from, bar, besides, other than, but not, not, minus, aside from, barring, save,
          excluding, not including, not counting, who isn't, that isn't, leaving out]
  together:
    both: [both, you both, youse both, you two, you all]
    all: [all, each, will all, can all]

gives:
  crowd: pronoun

# A verb's form after several names, where it isn't the same without its s.
plurals: {goes: go, passes: pass, misses: miss, fancies: fancy, was: were, finishes: finish}

intents:
  # Its names are the only ones to whom the ruling doesn't apply.
  only-drinking:
    means: sober
    ruling: true
    spares: true
    seldom:
      - <nobody> [else] (is|are) drinking [tonight] <except> {names}
      - <nobody> <except> {names} (is|are) drinking
      - (only|just) {names} (is|are) drinking (tonight|alcohol)
      - "{names} (is|are) the only (one|ones) drinking"
      - <nobody> (is|are) drinking tonight
    perhaps:
      - only {names} (is|are) drinking
  # A fragment takes what it lacks from the ruling before it: its intent, unless it `means` another, and its values.
  likewise:
    fragment: true
    each: true
    also:
      - "{name} [a|an|that's|gets|with] ({number}|{some} <sips>) [more] [<sips>|cards|card]"
      - "{number} [<sips>] {name}"
      - ((so|neither|nor) (is|does|has|will|did|can|should) {name}|(same|ditto|likewise) [goes] [for|with|to] {name})
      - "[for|to|off|from] {name} [is|does|has|isn't] (too|as well|either|also)"
      - (what|how) (about|is) ({name}|{name's})
      - "({name} [gets|takes|drinks] the same|(along|together) with {name})"
      - the same (for|to|off|from) {name}
      - "[he's|she's] taking {name} with (him|her)"
  likewise-linked:
    fragment: true
    each: true
    needs-a-link: true  # An "and" or a correction before it.
    closing: ["[for|to|off|from] {name} [is|does|has]"]
  other-amount:
    fragment: true
    needs-a-link: true
    after: [give-sips, take-sips, cap, hand, seats, rounds, minutes, just-minutes]
    closing: ["[make it|make that|it's|say] {number} [<sips>|cards|card|minutes|rounds] [each]"]
  and-to:
    fragment: true
    each: true
    means: give-sips
    after: [give-sips, take-sips]
    also: ["{number} [<sips>] (to|for|on) {name}", "(give|put|add|move|stick) (them|it|those) (to|on) {name}"]
  and-from:
    fragment: true
    each: true
    means: take-sips
    after: [take-sips]
    also: ["{number} [<sips>] from {name}"]
  and-moved-to:
    fragment: true
    each: true
    means: give-sips
    after: [take-sips]
    also: ["(to|onto) {name}"]
  and-not-drinking:
    fragment: true
    each: true
    means: sober
    after: [drinking]
    closing: ["{name} (isn't|doesn't|won't)"]
  and-joining:
    fragment: true
    whole: true
    means: join
    after: [join]
    also: ["({guests} (too|as well)|so (is|does) {guests})"]
  and-added:
    fragment: true
    each: true
    means: give-sips
    after: [take-sips]
    also: ["{name} (up|plus) {number} [<sips>]"]
  # With no verb, "Bob two" is a ruling only beside another.
  handed-out:
    means: give-sips
    each: true
    beside: [give-sips, take-sips]
    also: ["[for] {name} [that's|it's|is having|is on|up] {number} [<sips>]", "{number} (to|for|on) {name}"]
  but-not:
    fragment: true
    excepts: true
    closing: ["{_excepting} {names}", "{_excepting} (for|to|from|off) {names}", "{names} (doesn't|isn't|can't|won't)"]

questions:
  always:
    answers: [only-drinking]

# For the recogniser, which is otherwise given each ruling with one name.
talk:
  - "{name} and {name} (are not drinking|aren't drinking|are driving|are sitting out|are leaving|are back|drink {number})"
  - (give|skip) ({name} and {name}|everyone|everyone but {name})
  - "(everyone|everybody) (drinks|drinks {number}|but {name} drinks)"
  - give {name} {number} sips and (give {name}|{name}) {number}
  - (sixty five|thirty two|a hundred and twenty|half a sip|one and a half|two point five|minus three)
