# Ring of Fire.

classes: [host.games.ring.intents]

lists:
  game:
    ring: [ring of fire]
  namesake:
    kings-cup: [king's cup, king cup]
  master:
    thumb-master: [thumb master]
    question-master: [question master]
  card-rule:
    waterfall: [waterfall]
    you: [you]
    me: [me]
    floor: [floor]
    thumb-master: [thumb master]
    everyone: [everyone]
    heaven: [heaven]
    mate: [mate]
    rhyme: [rhyme]
    categories: [categories]
    make-a-rule: [make a rule]
    question-master: [question master]
    cup: [the cup]
    never-have-i-ever: [never have i ever]
    most-likely-to: [most likely to]
    guys: [guys]
    girls: [girls]
    left: [left]
    right: [right]
    nothing: [nothing]

slang:
  game:
    ring: [kings, circle of death, ring of death, the ring, ring, the fourth one]
  stake:
    waterfall: [waterfall, waterfalls]
    forfeit: [forfeit, forfeits, normal card, other card, other cards, ordinary card]
  card-rule:
    you: [choose, pick someone, give one, fuck you]
    me: [take one, fuck me]
    floor: [the floor, touch the floor]
    thumb-master: [thumbs, thumb, the thumb master, thumb war]
    everyone: [everybody, social, all, everyone drinks, everybody drinks]
    heaven: [sky, point to heaven, hands up]
    mate: [mates, date, buddy, pick a mate]
    rhyme: [rhymes, rhyming, bust a rhyme, rhyme time]
    categories: [category]
    make-a-rule: [rule, rules, a rule, rule maker, make a new rule]
    question-master: [questions, the question master, quiz master]
    cup: [cup, pour, king's cup, dirty pint]
    most-likely-to: [most likely]
    guys: [boys, lads, men, gents, dicks, the guys, the boys, the lads, guys drink, boys drink, the guys drink, the boys drink]
    girls: [ladies, women, chicks, the girls, the ladies, girls drink, ladies drink, the girls drink, the ladies drink]
    left: [to the left, person on your left, left drinks]
    right: [to the right, person on your right, right drinks]
    nothing: [a free pass, free, safe, blank]

typed:
  game:
    ring: [kingscup, rof]  # As one word it is never the variation, and the command line ignores spaces.
  card-rule:
    thumb-master: [thumbmaster]
    question-master: [questionmaster, quizmaster]
    never-have-i-ever: [nhie]

gives: {master: card-rule}

rules:
  any-card: "[a|an|the] (<card>|{rank})"
  a-card: "([a|an|the] <card>|(a|an|the) {rank})"  # "Bob gets two" is about sips.
  drew: (drew|draws|has drawn|got|has got|gets|has|had|pulled|picked|turned over|flipped)
  lost: (lost|loses|lose|has lost|failed|messed up|fucked up|fucked it|blew it|screwed up|choked|hesitated|paused|stalled|froze|is stuck|got stuck|repeated [one|it]|(couldn't|can't) think [of one]|ran out|was too slow|is too slow|took too long|is the loser|(didn't|doesn't) rhyme)

intents:
  draw:
    about: Draw the next card
    label: "{name} draw"
    say: [draw, "draw [a] card", next card]
    typed: [d, next, go, card, flip, deal, "{name} draws"]
    also:
      - (i'll|i|let me|let's|i'm gonna) (draw|pick a card|take a card|take one)
      - (hit me|(deal|give) me (a card|one|my card)|draw (one|again|for me|another [one|card]|my card|the next (one|card))|(pick|pull|take|flip) a card|another card|card please)
      - "{name} (draws [a card]|draw|is drawing)"
    seldom:
      - (draw [a card] for {name}|(deal|give) {name} a card|next one|my (turn|go|card)|(flip|turn) (it|one) [over]|deal me|deal a card|one more card|drawing|give us a card)
  drew:
    about: A real card, with who drew it or what it means
    label: "{name} {rank} of {suit}"
    say: ["{name} drew a {rank}"]
    also:
      - "{name} <drew> <a-card>"
      - "[it's] <any-card> [is|that's|means|so] {card-rule}"
    seldom:
      - "{name} <drew> <a-card> [is|that's|so] {card-rule}"
  card-was:
    about: A player's card, said afterwards
    label: "{name} had {rank} of {suit}"
    ruling: true
    never-mends: true
    rarity: 3
    seldom: ["{name's} [last] (card|one) was <any-card> [not [a|an|the] {_rank}]"]
  several:
    about: The players who are named
    anyones: true
    label: "{name}"
    say: ["{names}"]
    also: ["[just|only|it's|it was|that's] {names}"]
  whole-table:
    about: Everyone drinks, or all but some
    label: everyone but {name}
    say: [everyone, "everyone but {names}"]
    also: ["<everyone> [<except> {names}] [lost|drinks|drink]"]
  no-one:
    about: Nobody, to any "who"
    label: nobody
    say: ["(nobody|no one) [lost]"]
    typed: [none]
    also: ["<nobody> [<lost>|was last|drinks|is last]"]
    seldom: ["((it was|it's|that was|call it) a (tie|draw|dead heat)|(i|we) (don't know|didn't see|couldn't tell)|too close to call|no mate)"]
  picked:
    about: The drawer's pick
    label: "{name}"
    say: ["{name} drinks", "i pick {name}"]
    typed: ["{name} (drinks|takes|gets) (one|1) [sip]", "(me and {name}|{name} and me)"]
    also:
      - ({names} (drink|drinks|can drink|has to drink|you drink)|give (it|one) to {name}|give {name} (a|one) sip|to {name}|drink [up] {name})
      - ({name} [you] (is|are|you're|can be|will be) my (mate|date|buddy)|my (mate|date|buddy) is {name}|(i|i'll) (choose|nominate|pick|take|want) {name} [as my mate])
    seldom:
      - (picked|picks|chose|chooses) {name}
      - ({name} (takes|gets|drinks|can have) (it|(one|1) [sip]|a sip)|give {name} (one|1) [sip]|(one [sip]|a sip|that's|it's) (for|to) {name}|{name} and (me|i) are mates|(i'm taking|i'll take) {name} with me|{name} you're my drinking (buddy|partner)|mate (is|with) {name})
  picked-for:
    about: The drawer's pick, with an amount of their own
    label: give {name} {number}
    say: ["give {name} {number} (sips|sip)"]
    typed: ["{name} (drinks|takes|gets) {number} [sips]"]
    also: ["(give {name} {number}|{name} (drinks|takes|gets|drink|take) {number} [sips]|[give] {number} [sips] (for|to) {name})"]
  was-last:
    about: Who was last, to the floor or the sky if that is being asked, and otherwise after the thumb master
    anyones: true
    label: "{name} was last"
    rarity: 1.5
    say: ["{name} was last"]
    also: ["{names} [you] (was|were|is|are|came) [the] (last|slowest|too slow) [one]"]
    seldom:
      - (last [one] (was|is) {names}|{names} last|too slow {names}|{names} (didn't|never) (do it|point|touch it|touch the floor)|{names} (was|were) [the] last [one] (to the floor|to point [up]|down|up|to touch [it|the floor]))
  last-thumb:
    about: Who was last after the thumb master
    anyones: true
    label: last thumb {name}
    typed: [last thumb]
    seldom:
      - "{names} (was|were|is) [the] last [one] (on|with|to|for) [the|his|her|their] (thumb|thumbs|thumb master)"
      - ({names} (missed|lost|didn't see|didn't notice|forgot) (the|my|his|her) (thumb|thumbs)|{names} didn't put (his|her|their) thumb down|{name's} thumb was last|last thumb [was|is] {names}|thumb master (got|caught) {names})
  answered:
    about: Who answered the question master
    anyones: true
    label: "{name} answered"
    rarity: 1.5
    say: ["{name} answered"]
    typed: [someone answered]
    also: ["{names} [you] (answered|has answered) [me|him|her|it|(the|a|my|his|her) question|the question master]"]
    seldom: ["(question master (got|caught) {names}|{names} (fell for it|replied|answers)|{names} answered ({_name's} question|{_name}))"]
  lost:
    about: Who lost the round
    anyones: true
    label: "{name} lost"
    say: ["{name} lost"]
    also: ["{names} [you] <lost> [it|that|that one|the round|the rhyme]"]
    seldom: ["([the] loser (is|was) {names}|that doesn't (rhyme|count) {name})"]
  stuck:
    means: lost
    also: ["{name} is out"]
    seldom: ["{name} (said the same (word|thing|one)|messed it up|repeated a word)"]
  rule-made:
    about: Go on without the host keeping a rule
    label: carry on
    say: [carry on]
    typed: [done]
    also: ["(no rule|we've got it|move on|i'll pass|never mind)"]
  is-master:
    about: Who holds a title, where the host missed the card
    label: "{name} is {card-rule}"
    anyones: true
    ruling: true
    never-mends: true
    rarity: 3
    also: ["{name} is [the] {master}"]
    seldom: ["(make {name} [the] {master}|{name} (is|am) the (new|current) {master}|[the] {master} is [now] {name})"]
  mate-is:
    about: A player, and then their mate
    label: "{name}'s mate"
    anyones: true
    ruling: true
    never-mends: true
    rarity: 3
    also: ["{name's} mate is {name}"]
    seldom: ["{name} (picked|chose|has|took) {name} (as|for) [his|her|their|a] (mate|date|buddy)"]
  is-mate-of:
    about: A mate, and then whose they are
    label: "{name} is a mate"
    anyones: true
    ruling: true
    never-mends: true
    rarity: 3
    seldom:
      - "{name} is {name's} (mate|date|buddy)"
      # A pronoun counts as the first player, wherever it stands.
      - ({name's} mate is {pronoun}|{name} (picked|chose|has|took) {pronoun} (as|for) [his|her|their|a] (mate|date|buddy))
  has-no-mate:
    about: A player's mates are freed
    label: "{name} has no mate"
    anyones: true
    ruling: true
    never-mends: true
    rarity: 3
    seldom: ["{name} (has no|has got no|doesn't have a|hasn't got a) (mate|mates)"]
  not-mates:
    about: Two players are freed of each other
    label: not mates
    anyones: true
    ruling: true
    never-mends: true
    rarity: 3
    seldom: ["({name} and {name} (aren't|are not|are no longer) mates|{name} (isn't|is not|is no longer) {name's} mate)"]
  who-is-master:
    about: The thumb master and the question master
    label: who is the {card-rule}
    asks: true
    rarity: 2.5
    say: [who are the masters]
    also: ["who (is|has|has got) [the] [current] {master} [now|again]"]
    seldom: ["((am i|is {_name}) [still] [the] {master}|who is [the] (master|thumb)|who has the thumb)"]
  who-are-mates:
    about: Who drinks with whom
    anyones: true
    label: mates {name}
    asks: true
    rarity: 2.5
    say: [who are the mates]
    seldom:
      - (who (is|are) ({name's}|my|whose) (mate|mates)|who (is|are) mates [with who|with whom|with {name}]|whose mate (is {name}|am i)|who drinks with {name}|(list|read|what are) the mates|(does {name}|do i) have a mate)
  cup-count:
    about: How near the cup is
    label: how full is the cup
    asks: true
    rarity: 3
    say: [how full is the cup]
    seldom: ["(what's in the cup|how many (pours|until the cup)|how many kings (have we had|have been drawn|so far|to go)|(which|what) king is (this|that))"]
  chat:
    seldom: ["{_name} is on {_number} [sips]", "{_name} was [the] last [one] to (arrive|get here|leave|come|turn up|show up)"]
  set-card-rule:
    rarity: 4
    say: ["{ranks} are {card-rule}", "make {ranks} {card-rule}"]
  swap-card-rules:
    rarity: 4
    say: ["swap {ranks} and {ranks}"]
  ask-card-rule:
    rarity: 3
    say: ["what does a {rank} mean"]
  last-card:
    seldom: ["what (does|did) (that|it|this) (card|one) (mean|do)", "what did (i|he|she|{_name}) draw"]
  sips-rule:
    about: What a card costs
    label: what are the sips
    asks: true
    rarity: 3
    seldom: ["(what's|how much is|how many [sips] is) (a|each|this) card [worth]", "what are the (sips|stakes)"]

questions:
  ring-draw: {expect: draw, answers: [draw, was-last, last-thumb, answered, lost]}
  # With real cards, the pick may follow its card with no pause for the host.
  ring-card:
    expect: card
    answers: [card, rank, drew, shown, was-last, last-thumb, answered, lost, draw]
    then: [player, picked, was-last, lost, drew]
  ring-who: {expect: player, answers: [several, player, picked, whole-table, no-one, was-last, lost]}
  ring-pick: {expect: player, answers: [several, player, picked, picked-for, whole-table, no-one, was-last, lost]}
  ring-round: {expect: player, answers: [lost, stuck, no-one, picked, several, player, whole-table]}
  ring-rule: {expect: rule, answers: [standing-named, rule-made, no-one], dictated: add-rule}
  ring-master: {expect: player, answers: [last-thumb, answered]}
  always:
    answers: [card-was, is-master, is-mate-of, mate-is, has-no-mate, not-mates, who-is-master, who-are-mates, cup-count, sips-rule]

glue:
  topic: [master, mates, waterfall]
