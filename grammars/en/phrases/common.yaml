# The answers that every game uses.

# The modules that have a class for each intent.
classes: [host.engine.intents]

# The suit of "Cat had a heart", which the game holds against the blind.
aliases:
  held: suit

incidental: [held]

rules:
  card: "({rank} [of] {suit}|{code})"
  guessing: "(is it|i'll say|i'll go|i'll go with|i guess|i think it's|how about|let's go|it's|maybe)"
  showing: "(it was|it's|it is|that's|i got|i have|i drew)"
  choosing: >-
    ((i'm gonna|i'm going to|i'll|i'd|let's|let me|i wanna|i'll have to|gonna have to|i'm gonna have to|i have to|i'd have to|i'd like to|i shall|think i'll) (go|go with|go for|say|guess|try|pick|take|have|do)
    |i'm (going|going with|going for|thinking|feeling|saying|guessing|sticking with)|i (reckon|think|say|pick|choose|want|bet it's)
    |(give me|gimme|what about|probably|definitely|going with)|my (guess is|gut says|money's on|answer is)
    |[it] (has to|has got to|must|could|might) be|[it's] (gotta|got to) be|could it be|it's gonna be|(feels|looks) like)
  # Like <choosing>, with the subject left out.
  clipped: "((gonna|going to|gotta) (say|guess|try|pick)|(let's|i'll) go (up|down) to)"
  revealing: >-
    ((the card|it|that|that one|this one|mine|my card|the answer) (was|is)|(i've|we've) got|i (had|pulled|cut|picked|was holding)
    |(we|he|she|{_name}) (got|drew|had|pulled|cut)|was|turns out it was|[it] (would|should) have been)
  have: "(have|has|have got|has got|is got|got)"
  everyone: "(everyone|everybody|all of us|all of them|we all|they all|the whole table|the lot of us|every one of us|all {_number} of us)"
  nobody: "(nobody|no one|none of us|none of them|not one of us|not a single (one|person|one of us)|not a soul)"
  except: "(but|except|except for|apart from|bar|besides|other than|but not|not|minus|aside from|barring|save)"
  matched: "(matched|matches|match|did|nailed it|smashed it|called it|got lucky|got there|won|scored|got it|got it right|guessed [it] right|guessed it|had it|has it|hit|hit it|got one|was right|were right|got a match|(had|got|played|has) [a] {held}|is safe)"
  missed: "(missed|misses|didn't match|didn't get it|got it wrong|was wrong|were wrong|lost|fucked it|blew it|failed)"

intents:
  rank:
    about: A rank
    hoped: true
    label: "{rank}"
    say: ["[<guessing>] [a|an|the] {rank}"]
    also:
      - <choosing> [a|an|the] {rank}
      - lucky [number] {rank}
      - "{rank} it is"
      - (it wasn't|it's not|i didn't say) [a|an] {_rank} (it was|it's) [a|an] {rank}
      - reckon she's (a|an) {rank}
      - put me down for [a|an] {rank}
      - not [a|an|the] {_rank} (it's|then it's|i said) [a|an|the] {rank}
    perhaps: ["{rank} not [a|an] {_rank}"]
    seldom:
      - ({rank} is [always] (my final answer|a safe bet|my lucky number)|(first|second|next) guess [is] [a|an] {rank}|let's see if it's [a|an] {rank}|(play it safe|go out on a limb|take a chance) and (say|go|guess) [a|an] {rank}|it (feels|smells|looks) like [a|an] {rank} to me)
      - <clipped> [a|an|the] {rank}
  card:
    about: A whole card
    hoped: true
    label: "{rank} of {suit}"
    say: ["[<guessing>] [a|an|the] <card>"]
    also:
      - <choosing> [a|an|the] <card>
      - "{rank} (in|o) {suit}"
      - not [a|an|the] {_rank} of {_suit} [it's] [a|an|the] {rank} of {suit}
      - (it's|that's) a {suit} (the|a|an) {rank}
    keywords: ["{suit} {rank}"]
    seldom:
      - "{rank} [and] (make it|the suit is|suit) {suit}"
      - <clipped> [a|an|the] <card>
      - "{suit} the {rank}"
      - (last|third|final) guess [is] [a|an|the] <card>
  shown:
    about: A card that has been turned or drawn
    label: "{rank} of {suit}"
    say: ["<showing> [a|an|the] (<card>|{rank})"]
    also:
      - <revealing> [a|an|the] (<card>|{rank})
      - (she's|we've got ourselves|it came up|it turned out to be|{_name} (has|is) (flipped|turned|got|drawn|pulled)|{_name} (flipped|turned|was holding)) [over|up] [a|an|the] <card>
    seldom:
      - you (were looking for|wanted|needed) [a|an|the] <card>
      - (<card> it was|[the] next (card|one) is [a|an|the] (<card>|{rank}))
  suit:
    about: A suit
    label: "{suit}"
    say: ["[of|a|it's|i'll say|i'll play|play] {suit}"]
    also:
      - (<choosing>|it was|i'm playing|chuck in|throw in|put down|one of) [a|the|my] {suit}
      - ([the] suit (was|is)|(stick|put|throw|chuck|lay) (my|a)) {suit} [on the table|down]
    perhaps: ["{suit} not {_suit}"]
    seldom:
      - "[play] my (lowest|last|only|other) {suit}"
      - <clipped> [a] {suit}
      - not [a] {_suit} [it's|i'll play|play] [a] {suit}
  "yes":
    about: Agree
    say: ["yes", yeah, yep, yup, sure, that's right, yes i'm sure]
    typed: [y, ok, okay, right, correct, k, ye, ya, yh]
    also:
      - (aye|yea|yah|yeh|uh huh|mm hmm|affirmative|indeed|correct|exactly|agreed|confirm|confirmed)
      - (absolutely|definitely|obviously|totally|certainly|of course|course|for sure|naturally|gladly|yes please|please do)
      - (hell|fuck|god) (yeah|yes)
      - (i (guess|think|suppose|reckon) so|i'm sure|i'm positive|you bet|you know it|damn right|too right|[a|one] hundred percent|sure thing)
      - (that's (correct|the one|what i said)|you heard (me|right)|(we|i) (do|did|have|sure do))
    seldom: ["(yes|yeah|yep) (it (was|is)|(he|she|they) did)"]
  "no":
    about: Disagree
    say: ["no", nope, nah, no thanks]
    typed: [n]
    also:
      - (naw|nay|negative|no thank you|(hell|fuck|god) no)
      - (absolutely|definitely|certainly|of course|probably|afraid|obviously|course|sadly|better|[i'd] rather|let's|maybe|i think|i guess) not
      - (not (really|at all|now|yet|today|tonight|this time|likely|a chance)|[i] don't think so|no need|(we|i) (don't|didn't|haven't))
      - (that's not (right|it)|don't (do that|bother)|never mind|nevermind|forget it|(nah|no) (we're|i'm) (good|fine|alright|okay))
    seldom: ["(no|nah|nope) (it (wasn't|isn't|is not|was not)|(he|she|they) didn't)"]
  # A yes and a no only where the host has asked for one. Elsewhere they are what people say all evening.
  consent:
    means: "yes"
    also:
      - ([sure] why not|go on [then]|go ahead|go for it|do it|let's do (it|this)|sounds (good|great)|works for me|might as well|if you (must|like))
      - (alright|all right|okay|fine|bring it on|i'm up for it)
  refusal:
    means: "no"
    also: [no way, no chance, never, you wish, as if, hard pass]
  dont-know:
    about: Nobody saw the card
    label: don't know
    rarity: 1
    say: [i don't know, no idea]
    also:
      - (dunno|i dunno|don't know|no clue|not sure|not a clue|haven't [got] a clue|who (knows|cares)|(god|fuck) knows|doesn't matter|never mind|beats me)
      - "[i|i've] (forgot|forgotten|forget|(can't|don't) remember|didn't (see|look|check|catch)|wasn't looking) [it|the card|what it was]"
      - (i've|i) [already] put it (down|back|away)
      - (it's [already] (gone|in the pile|buried)|not telling|not saying|move on|skip (it|that))
  number:
    about: A number
    label: "{number}"
    say: ["{number} [cards]"]
    also: ["{number} of them"]
  player:
    about: One player
    label: "{name}"
    say: ["{name}"]
    also:
      - (<choosing>|it was|it's|that was) {name}
      - "{name} (did|had it|has it)"
      - "{name} (it's you|you're it|all yours|it's yours)"
    seldom: ["[it] (should|must|would) be {name}"]
  players:
    about: Several players
    counts-heads: true
    label: "{name}"
    say: ["[just|only] {names} [matched]"]
    also:
      - "[just|only] {names} [both|all] <matched>"
      - (it was|that's|that would be) [just|only] {names}
      - (nobody|no one) <except> {names}
      - <everyone> <missed> <except> {names}
      - <everyone> <except> {names} <missed>
      - <nobody> <matched> <except> {names}
      - (matches|a match|match) (for|from) {names}
      - "{names} [<matched>] [and] (everyone else|everybody else|the rest) <missed>"
      - "{names} (are|were|is|was) the only (one|ones) [(who|that) <matched>]"
      - "{_number} (matches|match) {names}"
      - "{_number} of us {names}"
      - "{held} (for|from) {names}"
      - "{names} (is|are|was|were) the lucky (one|ones)"
      - "{names} (is|was|are|were) the (one|ones) (who|that) <matched>"
      - (just|only) the {_number} {names}
      - <nobody> <except> {names}
      - "{names} [<matched>] (nobody|no one) else [<matched>]"
      - "{_name} [no|sorry] not {_name} [but|it was] {names}"
    seldom:
      - "[the] (matches|winners|match|winner) (were|was|are|is) {names}"
      - "{names} (with|had|played|has) (the|a|an) {_rank} of {held}"
      - "{names} (had|got|played|has) the right suit"
      - "{names} [and] that's (it|all)"
  everyone:
    about: The whole table, or all but some
    counts-heads: true
    label: everyone but {name}
    say: ["(everyone|everybody|all of us) [matched]", "(everyone|everybody|all) (but|except) {names}"]
    typed: [all]
    also:
      - <everyone> [<matched>] [<except> {names}]
      - (all|<everyone>) <except> {names} [<matched>]
      - <nobody> <missed>
      - (all matched|clean sweep|full house|the lot|no misses)
      - all <matched> <except> {names}
      - not {names} [not {names}] [but] (everyone|everybody) else [<matched>]
    seldom:
      - (all {_number}|every single one|every one)
  nobody:
    about: No one
    counts-heads: true
    say: ["(nobody|no one) [matched]", none, none of us, "(everyone|everybody) missed"]
    also:
      - <nobody> [<matched>]
      - (<everyone>|all) <missed>
      - ((no|zero) matches|not anyone|not one|zero|nada|zilch|fuck all|all wrong)
      - no {held} [here]
      - not (a single|one) (match|hit)
  # Talk, which is let pass. Most of it is known by the cues in glue.yaml, and needs no template.
  chat:
    say: [come on, oh my god, cheers, thank you]
    also:
      - (that's|you're|he's|she's|this is) [so|well] ace
      - (you're|he's|she's|i'm) (a|an|the|my) (king|queen|ace|diamond|ten)
      - "{_name} (is|you're) (a|an|the) (king|queen|diamond)"
      - (i'm|he's|she's|it's|they're) right (here|there)
      - come on {_suit}
      - (was it|i bet it was) [a|an|the] {_rank}
      - i don't know jack
      - (yeah|yes) (i know|me too|same|you are|you do|you did)
      - no (seriously|really|you're not|you didn't|i'm not)
      - (i've|i have|we've) [got] no {_rank}
      - give (me|us) a break
      - i (need|want) (a|another) drink
      - (pass|hand) (me|us) (that|this|one|another|some)
      - "{_name} is the (sober|drunk) one"
      - (he's|she's) the (sober|drunk) one
    seldom: ["(anyone|anybody) <except> {_name}"]
  # Meant for the host, which can't tell what is wanted.
  unclear:
    label: unclear

questions:
  rank: {answers: [rank, card]}
  card: {answers: [card, rank]}
  suit: {answers: [suit, card, rank]}
  yes-no: {answers: ["yes", "no", consent, refusal]}
  number: {answers: [number]}
  player: {answers: [player]}
  players: {answers: [players, everyone, nobody]}
