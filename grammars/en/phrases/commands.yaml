# Words that work at every question.
# `checked` ones are also said about the music, or end something: spoken, they need "host" in front or a yes.
# `plain` ones are listened for as closely as the question's own answers. One that only `asks` changes nothing.

# After one of these words the host listens again for any first name in names.txt.
cues: [joins, joining, join, add, call, deal, count, arrived]

lists:
  deck: {}

slang:
  deck:
    real: [our deck, our own deck, our cards, our own cards, real cards, a real deck]
    virtual: [your deck, your cards, virtual cards]

rules:
  seated: >-
    [and] [he's|she's|they're|he|she|(put|sit|seat) (him|her|them)] [sitting|sits|goes]
    ((after|next to|behind|beside|to the left of) {name}|between {name} and {_name})

intents:
  undo:
    about: Take back the last move
    plain: true
    rarity: 1.5
    say: ["undo [that]", go back, take that back]
    typed: [u, back]
    also:
      - (undo|scratch|scrap|cancel|reverse|revert|delete|ignore|strike|forget) (that|the last (one|move|guess|thing|bit))
      - (undo it|rewind|back up|roll back|roll (it|that) back|step back|back one|take it back|take back [the last (one|move|guess)]|take backs|control z)
      - (i|he|she|we|{_name}) (didn't|never) (say|said|mean|meant|guess|guessed) (that|it|anything)
      - that's not what (i|he|she|we|{_name}) (said|meant|guessed)
      - (you (misheard|heard [me|that|it] wrong|got (that|it|me) wrong)|misheard|nobody said (that|anything)|that (was a mistake|wasn't (a|my) guess))
      - (i wasn't (guessing|talking to you)|that (doesn't|didn't|shouldn't) count)
      - (that wasn't right|that's a mistake|put it back|cancel)
    seldom:
      - (undo|scratch|scrap|cancel|reverse|revert|delete|ignore|strike|forget|take back|wipe|erase|disregard) (that last (one|move|guess|thing|bit)|(i|he|she) said that|what (i|he|she|we) [just] said|my (last|guess))
      - (go back (one|a step|a move|one step)|wind (it|that) back|(i|he|she) (was|were) [only|just] (joking|kidding)|(he|she|{_name}) wasn't guessing)
      - (take back|undo|cancel|scrap) (my|his|her|that) [last] (guess|move|answer|bet)
      - (revert|reverse|(that|the) last one was (a mistake|wrong))
  repeat:
    about: Hear it again
    rarity: 2
    say: ["repeat [that]", "say [that] again"]
    typed: [what, huh, eh]
    asks: true
    also:
      - (say (it|that) (again|one more time|once more)|come again|pardon [me]|beg your pardon|one more time|once more|say what|you what|sorry what)
      - what (was that|did (you|it) [just] say|was the question|was the hint|did (you|it) ask)
      - "[i|we] (didn't|couldn't) (hear|catch|get) (that|you|it|what you said)"
      - (i|we) missed (that|what you said)
      - (repeat (it|yourself|the question)|run that by me again|(was (it|that)|did you say) higher or lower)
      - (i|we) didn't hear
    seldom:
      - ([i|we] (didn't|couldn't) (hear|catch|get) (a word|any|a thing) [of (that|it)]|(tell|give) (me|us) that again|what was (the last bit|that last bit)|run (that|it) (by|past) (me|us) again|missed that)
      - "[i|we] (wasn't|weren't) (listening|paying attention)"
  help:
    about: What can be said right now
    rarity: 2.5
    say: [help, what can i say]
    typed: ["?"]
    asks: true
    also:
      - what (can|do|should) (i|we) (say|do) [now|here|next]
      - what (am i|are we) (supposed|meant) to (do|say|be doing)
      - (what are (my|our|the) (options|choices|commands)|what now|now what|what happens (now|next)|what's (going on|happening)|what are we doing)
      - ((i'm|we're) (lost|confused|stuck)|help (me|us) [out]|(i|we) need [some] help|i don't (get it|understand)|what do you (want|need))
      - "[i] (don't know|dunno|no idea) what to (do|say)"
    seldom:
      - (what (am i|are we) (allowed|able) to (say|ask|do) [to you]|what (commands|words|things) (do you (know|understand|take)|can (i|we) (say|use)|are there)|what can you do|give (me|us) a (hand|clue)|how do (i|we) (use|talk to) (you|this))
  score:
    about: The evening's tally, or one player's
    anyones: true
    each: true
    alongside: true
    label: score {name}
    rarity: 2.5
    say: ["[what's the] score"]
    typed: [scores, tally, what is the score]
    asks: true
    also:
      - "[what are|tell us|give us|read out|show] the (scores|score|tally|totals|standings|damage)"
      - (scoreboard|leaderboard|standings|totals|tally|scores|score check|sip count)
      - who's (winning|losing|ahead|behind|in the lead|leading|last|[the] most drunk|doing (best|worst))
      - who (has|is) (drunk|drank|had|drinking|taken) [the] (most|least|fewest) [sips|drinks]
      - who (drank|has) [the] (most|least|fewest) (sips|drinks|points)
      - who drank [the] (most|least)
      - how (many|much) [sips|drinks|points] (has|have|did) {name} (had|drunk|drank|drink|taken) [so far|in total|tonight|altogether]
      - how (many|much) [sips|drinks|points] (has|have) (we|everyone|everybody) [all] (had|drunk|drank) [so far]
      - (how many (sips|points) (is {name} on|(has|have) {name} got|does {name} have)|what's {name} on|how's {name} doing|how many is {name} on)
      - (what's {name's} (score|total|tally)|{name's} (score|total|tally)|what's my (score|total|tally)|how are we doing|where do we stand)
      - how many sips (so far|in total|altogether)
    seldom:
      - ((tot|add|total|count) (it|them|everything) [all] up|where's (everyone|everybody) at|(how's|how is) (everyone|everybody) doing|how do (things|we|the scores) stand|what's (everyone|everybody) on|how's it looking)
      - "[read|read out|read us|tell me|give me|show us|show me|let's (hear|have|see)|check|what's|run through|go through] the [current|latest|sip] (scores|score|tally|totals|standings|damage|count|numbers)"
      - who (has|is) (on|got) [the] (most|least|fewest) [sips|points]
      - how (many|much) [sips|drinks|points] {name} (has had|is on|has drunk|had)
      - (is {_name}|am i) (winning|losing|ahead|behind|in the lead)
      - what's the (total|count|sip count|running total)
      - (where (are|is) (we|everyone) [at] (with|on) [the] (sips|drinks|score|scores)|(score|sip) (update|report)|what are the (sips|totals) so far)
  left:
    about: The cards that remain
    alongside: true
    label: what's left of {rank}
    rarity: 1.5
    say: [what's left, what is left, how many cards are left]
    typed: [left]
    asks: true
    also:
      - (what's|what has|what (cards|ones) (are|have)|which (cards|ones) (are|have)) [already|still] (gone|left|out|been|been played|come up|come out|remaining|in the deck|in there|to come|on the table|face up|been used)
      - (how many [cards] [are|have we got|do we have] (left|remaining|to go|gone|remain|in the deck)|cards (left|remaining)|what remains|how many more cards|how much [of the deck] is left)
      - how many ({ranks}|{rank}) [are|have|are there] [still|already] [left|gone|out|been|been played|come up|come out|remaining|in the deck|to go]
      - how many {ranks} (have we (had|seen)|did we (have|see))
      - "[are there|is there] any [more] {ranks} [left]"
      - (are|have) [all] [the] {ranks} [all] (gone|out|left|been|used|come up|been played)
      - (is there|are there) [still] [a|an] ({rank}|{ranks}) (left|in there|in the deck)
      - (have we (had|seen)|has there been) (a|an|any|all the) ({rank}|{ranks})
      - what (have we|cards have we) (had|seen|got left)
      - what (numbers|ranks) (are|have) (gone|left|out)
    seldom:
      - ((what|which) [cards|ones] (haven't|hasn't|is not|have not) [yet] (been [played|used|seen|drawn]|come (up|out)|gone) [yet]|what (we've|we have) [got] left|what (cards|ones) (do we have|have we got|are there) left|what's (left|still) in the (deck|pack|pile))
      - ((anything|what) [good] left in the (deck|pack)|(remind|tell|show) (me|us) what (is|we've got|we have) left)
      - what (haven't|have not) we (seen|had) [yet]
  turn:
    about: Who is up
    label: whose turn
    rarity: 1.5
    say: ["whose (turn|go) [is it]"]
    typed: ["who's turn [is it]"]
    asks: true
    also:
      - (whose|who's) (turn|go|guess|move) [is it] [now|next]
      - who's (up|next|guessing|on|going|it) [now|next]
      - who (goes|guesses|plays) (next|now|first)
      - (is it|it is) (my|{_name's}|your|his|her) (turn|go|guess) yet
      - (is it (me|{_name})|am i (up|next)|is {_name} (up|next)|is it (my|{_name's}|his|her) (turn|go|guess)|where (were|are) we|who are we (on|waiting (for|on)))
      - (are you (listening|there|on|working|awake|deaf|broken)|can you hear (me|us)|did you (hear|get) (me|that)|is (it|this thing) (on|listening|working))
    seldom:
      - ((whose|who's) (shot|roll|call|round|play) [is it]|who's (meant|supposed) to (be (going|guessing|playing|up)|go|guess|play)|who (are we|you|are you) (up to|waiting (for|on))|(whose|who's) (turn|go) (it is|was it))
  pause:
    about: Stop listening until "resume"
    interjection: true
    rarity: 2.5
    checked: true
    say: ["pause [the game]"]
    typed: [let's take five]  # Which is no guess.
    also:
      - (hang on|hold on|hold up|hang about|hold it|wait|wait up|time out|timeout|hold (your horses|everything|the game)|stop the clock|freeze|pause it)
      - (hang on|hold on|wait|just|give us|pause for|stop for) (a|one) (sec|second|minute|moment|mo|min|bit|tick)
      - (one (sec|second|moment|minute)|give us five [minutes])
      - ((take|have|need|having|taking) a (break|breather)|(quick|toilet|bathroom|smoke|pee|piss|drinks|snack|loo) break|break time|let's take five|stop listening|put it on hold)
      - stop
    seldom:
      - ((hold|freeze|halt|stop) (the game|it there|things) [for] a (sec|second|minute|moment|mo|bit)|pause (things|everything|it there|us)|give us (two|five|ten|a few|a couple of) minutes|back in (five|a (minute|bit|sec)))
      - ((pause|stop) for a (break|breather|drink)|freeze the game|put (the game|things|everything) on (hold|pause)|hit pause|(let's|can we) (have|take) (five|ten))
      - hold up [for] a (sec|second|minute|moment)
  resume:
    about: Go on after a pause
    interjection: true
    rarity: 1
    say: ["resume [the game]"]
    typed:
      - continue
      - unpause
      - unpause (it|the game)
    also:
      - (carry on|continue|keep (going|playing)|(we're|i'm|everyone's) (back|ready)|back to (it|the game)|play on|crack on|wake up|start again)
      - (let's (go|play|get back to it)|go on|go ahead|break is over|where were we|ready)
    seldom:
      - (resume it|(crack|carry|get) on with (it|the game)|pick (it|things) [back] up|where we left off|back (on|in business)|game on)
      - (let's (continue|resume|carry on|keep going)|okay go|ready to go again|start (it|us) [back] up [again])
  quit:
    about: Save, give the tally and stop
    rarity: 3
    checked: true
    say: ["quit [the game]", call it a night, good night]
    typed: [exit, goodnight, bye]
    also:
      - (we're|we are all) (done|finished|through) [here|playing|for (tonight|the night|today|now)]
      - ((stop|exit|close|kill) (the game|playing|the night)|(end|finish) (playing|the night)|let's (stop|quit|finish|end it)|game over|shut (it|yourself) (down|off)|shut down|(turn|switch) yourself off)
      - (call it (a day|quits|there)|(wrap|wrapping|pack|packing) (it|this) (up|in)|pack up|that's (it|all|enough) for (tonight|today|the night)|we've had enough|time for bed|goodbye)
      - (we|i) (want to|wanna) (stop|quit)
      - we don't (want to|wanna) play (anymore|any more)
      - (let's (call it|wrap up)|we're (off|going) to bed)
    seldom:
      - let's (stop|finish|end it|leave it|call it) (here|there)
      - (turn it off|(we're|i'm) (gonna|going to) (stop|finish|quit) [now|playing|there|here])
  skip:
    about: Pass over a player once
    describes: true
    ruling: true
    each: true
    family: absence
    rarity: 2
    checked: true
    say: ["skip {name}"]
    typed: [skip]
    also:
      - (skip [over|past]|pass over|jump over|miss out|go past|move past|move on from) ({name}|{name's} (turn|go))
      - (miss|leave) {name} out this (go|turn|time)
      - skip (my|his|this|the|that) (turn|go|player|person)
      - ({name} is|{name's}) (in|on|at|gone to) the (toilet|loo|bathroom|bog|restroom|kitchen|phone|door)
      - ({name} is|{name's}) (not here|asleep|away|missing|having a (wee|piss|pee)|peeing|getting (a drink|a beer|drinks)|passed out|gone)
      - ({name} isn't here|{name} (passes|skips) [this (one|turn|go)]|(next player|next person))
    seldom:
      - ({name} (is skipping|will skip|misses|is missing|is passing on|can miss) (this|a|his|her) (turn|go|one)|(go|move) (round|around|on past) {name}|give {name} a miss|don't wait for {name}|bypass {name})
      - ((pass on|jump) {name})
      - "{name} (has to|needs to|is got to|has got to) go to the (toilet|loo|bathroom)"
      - "{name} (is (gonna|going to)|will|wants to|has to) (miss|skip) (this|a|his|her) (turn|go|one)"
  last-round:
    about: End the game after one more round
    ruling: true
    label: last round
    rarity: 2
    checked: true
    say: [last round]
    also:
      - ((final|one more|one last|one final) (round|lap)|last (lap|orders)|once more (round|around))
      - (make (this|it)|this is) the last (one|round)
      - (finish|stop|end|we're done) after this [round|one]
      - (one more|one last|last|final) round (and|then|and then) (we're done|we stop|that's it|we call it a night|bed)
    seldom:
      - ((one|one more|one last|a last|a final) (go|turn|guess) each [[and] [then] (we (stop|finish)|we're done|that's it)]|(wrap|wind) (it|things) up after this [round|one]|this round is the last [one]|last (go|time) (round|around))
      - ((last|final) one (everybody|everyone)|one more time (round|around))
  new-game:
    about: End the game now and keep the tally
    label: new game
    rarity: 2
    checked: true
    say: [new game]
    also:
      - ((start|play) (a new|another|a fresh|a different) game|start (over|again|afresh|from scratch)|restart [the game]|fresh game|different game)
      - (play something (else|different)|(switch|change) [the] (game|games)|scrap this game|(end|finish) the game)
    seldom:
      - (let's (play|start|do|try|have) ((a new|another|a fresh|a different) game|something (else|different))|(abandon|ditch|bin|end) this game|start a new one)
      - (sack|scrap|bin|forget) (this|it) [off] and start (a new game|again|over)
      - (begin|set up|deal) (a new|another|a fresh) game
      - (we|i) (didn't|don't) want [to play] ({_game}|this game)
  switch-game:
    about: End the game that is on, for one that is named
    label: play {game}
    unless: game
    seldom:
      - (let's (play|do|try)|play|(can|shall) we (play|do)|(switch|change|move on) to|(i|we) (want to|wanna) play) {game} [instead|now] [with {deck}]
      - "{game} (instead [with {deck}]|with {deck})"
  feels-ill:
    about: Someone is unwell, and is offered points
    anyones: true
    label: "{name} feels ill"
    seldom:
      - "{name} (feel|feels|(am|is) feeling|look|looks|(am|is) (gonna|going to) be) [a bit|a little|really|so] (sick|ill|dizzy|queasy|unwell)"
      - "{name} (don't|doesn't) (feel|look) [so|very|too] (well|good)"
  teach:
    about: The rules in half a minute
    rarity: 2
    say: ["teach (us|me)", how do we play, what are the rules]
    typed: [rules, teach]
    asks: true
    also:
      - how (do (you|i|we) play [this] [game]|does (this|it|the game|this game) work|to play|is (this|it) played|do (you|i|we) win)
      - ((explain|tell (me|us)|go over|run through|remind (me|us) of|read) the (rules|game)|explain [it]|instructions|rules please)
      - (i've|we've|{_name's}) never played [this] [before]
      - (i|we) don't know (how to play|the rules)
  hush:
    about: Cut the host short
    interjection: true
    label: that's enough
    rarity: 2.5
    say: [that's enough, stop talking]
    also:
      - (hush|shh|be quiet|zip it|stop speaking|enough talking|we get it|we know|get on with it|yeah yeah we know)
      - shut up
  less-talk:
    about: Facts only, no remarks
    label: less talk
    rarity: 2
    say: [less talk]
    also:
      - ((talk|say|speak|chat) less|less (talking|chat|chatter|chatty|banter|commentary)|you talk too much|keep it (short|brief)|be brief|just the facts)
      - (cut|stop|no more|enough with|skip|drop|fewer|no) [the] (chat|chatter|jokes|banter|commentary|remarks|comments)
  more-talk:
    about: Bring the remarks back
    label: more talk
    rarity: 2.5
    say: [more talk]
    also:
      - ((talk|say|chat) more|more (talking|chat|chatty|banter|commentary|jokes)|bring back the (jokes|banter|remarks)|be chatty)
  slower:
    about: Speak more slowly
    rarity: 3.5
    checked: true
    say: ["[speak|talk] slower"]
    also:
      - (slow down|slow it down|[speak|talk] (more slowly|slowly)|not so fast|[you're] [talking|going|speaking] too (fast|quick|quickly))
  faster:
    about: Speak faster
    rarity: 3
    checked: true
    say: ["[speak|talk] faster"]
    also:
      - (speed up|speed it up|[speak|talk] (quicker|more quickly)|you're [talking|going|speaking] too (slow|slowly)|pick up the pace)
  louder:
    about: Speak louder
    rarity: 3
    checked: true
    say: [louder]
    also:
      - (speak up|(speak|talk) louder|volume up|more volume|turn (it|yourself|the volume|your volume) up|turn up the volume|(raise|increase) (the|your) (volume|voice))
      - ([i|we] can't hear [you|it|a thing]|can (barely|hardly) hear [you]|[you're] too quiet)
  quieter:
    about: Speak more quietly
    rarity: 3
    checked: true
    say: [quieter]
    also:
      - ((speak|talk) (quieter|softer|more quietly)|softer|volume down|less volume|turn (it|yourself|the volume|your volume) down|turn down the volume)
      - ((lower|reduce) (the|your) volume|[you're] too loud|not so loud|stop (shouting|yelling)|(quiet|keep it|pipe|tone it) down)
  join:
    about: Seat a late player, last or after someone
    label: join {guest} {name}
    ruling: true
    rarity: 2
    say:
      - "{guest} (joins|is joining) [after {name}]"
      - "add {guest} [after {name}]"
    typed: ["{guest} (joins|is joining) (us|the game)", "join {guest} [after {name}]", "{guest} (sits|is sitting) after {name}"]
    also:
      - "{guests} (join|joins|is joining|are joining|(wants|want) to (join|play)|(wants|want) in|is playing (too|now|as well)) [us|in] [<seated>]"
      - add {guests} [in|to the game] [<seated>]
      - (deal|count|let|bring|put) {guests} in [<seated>]
      - ({guests} (just arrived|has arrived|turned up|showed up|is here|is in) [<seated>]|can {guests} (join|play)|new player [called|named] {guests}|make room for {guests})
      - (let {guests} (play|join)|{guests} just got here)
    seldom:
      - ((stick|put|pop|get|write|include) {guests} (on the list|in the game|into the game|down too)|({_number} more|more|new) (players|player|people) {guests}|can {guests} (join|play) [in|too|us|as well]|{guests} would like to (join|play))
      - ({guests} (has|is) [just] (arrived|turned up|showed up|shown up|joined|walked in|come in|got here)|add (my|our) (mate|friend|cousin|brother|sister) {guests} [in|to the game]|{guests} (is gonna|will) (join|play) [us|in|too])
      - ((deal|let|bring|count) in {guests}|pop {guests} in [as a player]|(we've got|we have|there's) a (new one|new player|newcomer|latecomer) [(his|her) name's|called|named|it's] {guests}|(say (hi|hello) to|welcome) {guests} (who|he|she) is (joining|playing))
      - "{guests} (has|is) [just] (arrived|turned up|showed up|walked in|here) and (wants|want) (to (play|join)|in)"
      - ({guests} (is|will be) (playing with|joining) us|(save|make|find) a (seat|place|space|spot) for {guests}|{guests} fancies a (game|go))
      - (put|seat|sit|squeeze|slot) {guests} [in] <seated>
      - ((bring|add|let|get|deal) {guests} into the game|{guests} (wants|want|would like) to (join|play) [in] (the|this|our) game|new (guy|girl|person|arrival) {guests})
      - "{_number} (new|extra|late) (players|people|arrivals) {guests}"
  new-seat:
    about: Seat someone under a number
    ruling: true
    label: new player
    rarity: 3
    checked: true
    say: [new player, add a player, deal me in, i'm joining]
    also:
      - (count me in|can i (join|play)|i (want to|wanna) (join|play)|(one more|another|extra) player|add (someone|me|another player)|(someone|somebody) [else|new] (is joining|wants to (join|play)))
  leave:
    about: Someone goes home
    anyones: true
    ruling: true
    each: true
    family: absence
    rarity: 2
    checked: true
    say: ["({name} is|{name's}) leaving", "{name} leaves"]
    typed: ["(remove|leave) {name}", "{name} [has] left"]
    also:
      - ({name} is|{name's}) (going home|heading (home|off|out)|off home|off|gone home|going to bed|off to bed|done for the night|out for good|quitting|calling it a night|not playing (anymore|any more)|out of the game|out of here)
      - "{name} ((has to|needs to|gotta|has got to) (go|leave|head off)|went (home|to bed)|has (gone home|left)|left the game|quits)"
      - ((remove|drop|kick) {name} [out|from the game]|(take|count|deal) {name} out [of the game])
    seldom:
      - ({name} is|{name's}|{name} has) (away home|going now|taking off|shooting (off|through)|heading to bed|bailing|bailed|dropping out|dropped out|done playing|finished for the night|(gone|left|buggered off|off|out|leaving) for (good|the night)|getting a (taxi|cab) home|(away|heading|going|gone|off) (up|off) to bed|away to bed|away for the night|out of here|turning in|packing it in|calling it|not coming back|called it a night|headed (home|off|out))
      - ((say (goodbye|bye|good night) to|goodbye|bye|we've lost) {name}|{name} (goes home|is (gonna|going to) (leave|go home|head off)|wants to (leave|go home|quit)|(has|needs) to go home|drops out))
      - "{name} (has got to|has to|needs to|is got to|gotta|is gotta|must) (go [home]|leave|head off|bounce|dash|run|split|shoot|head [home|out]|get going|get off|jet|call it a night)"
      - ({name} (has|is) (left the (party|building|table)|done for tonight|no longer playing|not playing now)|{name} (quit|gives up|gave up|doesn't want to play [anymore])|get rid of {name})
  sit-out:
    about: Someone takes a break
    anyones: true
    ruling: true
    each: true
    family: absence
    label: sit out {name}
    rarity: 2
    say: ["({name} is|{name's}) sitting out", "{name} sits out"]
    typed: ["sit out {name}"]
    also:
      - ({name} is|{name's}) (sitting (this|this one|this round|a few) out|(taking|having|on) a (break|breather)|stepping (out|away|outside)|out for (a bit|a [few] (minute|minutes)|now|a while|this (one|round)))
      - ({name} is|{name's}) (going|gone|off|popping|nipping|stepping|out|outside) [out|outside] for a (smoke|cigarette|bit|minute|wee|piss|walk)
      - "{name} ((will|wants to|is gonna) sit [this one|this round] out|needs a (break|breather|minute)|went [out] for a (smoke|cigarette)|will be (back in a (bit|minute|sec)|right back))"
      - (sit {name} out|(play|carry on|go on) without {name}|leave {name} out)
      - ({name} is|{name's}|{name} has) (popped (out|off)|nipped (out|off|to the shop)|gone (out|outside)|having a (smoke|cigarette)|outside)
    seldom:
      - ({name} (will|wants to|is gonna|can|needs to|should) (sit [a few|a couple|a bit|this one|this round|the next one] out|take a (break|breather))|{name} sits (this one|this round|a few) out|sit out {name}|bench {name}|put {name} on (the bench|a break|hold))
      - ({name} is|{name's}) (sitting [a couple|the next (one|few)|a round|it] out|on the bench|resting|having a (rest|lie down)|taking (five|a rest|time out|a call)|stepping out to take a call|just watching)
      - ({name} takes a (break|breather)|give {name} a (breather|rest)|count {name} out for (a bit|now|this one))
      - ((count|leave|deal|take|keep) {name} out for (a (few minutes|minute|while|round|few (rounds|turns)|couple of (rounds|turns))|the moment)|{name} is (out|gone|away) for (a few (rounds|turns)|a couple of (rounds|turns|minutes)|{_number} minutes))
      - ({name} is (out for a (few|couple)|(nipping|popping|going|running) [out] to the (shop|shops|store|bar)|(having|taking) a time out)|{name} wants a (break|breather|rest)|let {name} (sit out|sit this one out|take a break|rest)|{name} (needs|has|wants) to step (away|out)|(pause|park) {name})
      - "{name} sitting out"
      - ({name} is|{name} has) (popped|nipped|gone|run) [out] to the (shop|shops|store|bar|car)
    perhaps:
      - give {name} a break
  back:
    about: They return to their seat
    ruling: true
    each: true
    rarity: 2
    say: ["({name} is|{name's}) back"]
    also:
      - ({name} is|{name's}) (back in|back (in the game|now|with us|from the (toilet|loo|bathroom))|playing again|in again|here again|rejoining)
      - ({name} (came back|has returned|returns|rejoins|wants back in)|(deal|put|bring|let|count) {name} back [in]|welcome back {name})
    seldom:
      - ({name} is|{name's}|{name} has) (back from ([the|a|his|her] (bog|kitchen|shop|smoke|break|call|bar|garden)|outside)|ready to (play|go|join) again|ready to (come back|rejoin)|come back|joining [back] in again|back at the table|returned|rejoined|back on board)
      - ((deal|put|bring|let|count|get|add) {name} back [in|into] [the game]|{name} (wants to|can|will|is gonna) (come back [in]|rejoin|play again))
      - (look who's (back|returned) [it's] {name}|here's {name} [back] again|{name} is (back and ready|done with (his|her) break|off (his|her) break))
      - "{name} (is|has) back (in play|in the room|in (his|her|their) (seat|seats))"
      - "{name} is ready to (play|go)"
  sober:
    about: Points in place of drinks
    anyones: true
    ruling: true
    each: true
    rarity: 2
    say: ["({name} is|{name's}) (not drinking|driving)", "{name} isn't drinking"]
    typed: ["({name} is|{name's}) sober"]
    also:
      - ({name} is|{name's}) (on (water|the water|soft drinks|juice|coke|lemonade|antibiotics)|[the] (designated driver|driver)|staying sober|sober|pregnant|off the (booze|drink|beer)|done drinking|switching to water|drinking water)
      - ({name} (doesn't|can't|won't) drink|{name} (has to drive|stopped drinking)|no [more] (drinks|alcohol|booze|sips) for {name}|(give {name} points|points for {name}) [instead])
    seldom:
      - ({name} is|{name's}|{name} has) (on [the] (points|wagon|water|waters|soft stuff|tea|soda|squash|orange juice|diet coke|medication)|[only|just] drinking (juice|coke|lemonade|soda|tea|soft drinks)|(switched|switching|sticking|moved|moving) (to|onto) (water|juice|coke|lemonade|soft drinks|points|soda)|our (driver|designated driver)|driving (home|us home|us)|off (alcohol|the alcohol|the sauce|the wine)|stopped drinking|had enough [to drink]|not (on the (booze|beer)|having (any|alcohol)|drinking (alcohol|anything))|going sober|not (gonna|going to) drink|playing for points)
      - ((put|switch|move|keep|mark) {name} (on|to|onto|down as|as) (points|water|soft drinks|sober|not drinking)|make {name} sober|points (instead of|not|rather than) (sips|drinks) for {name}|{name} gets points [(instead|instead of sips|not sips)]|no [more] (drink|drinking|beer) for {name}|don't (make|let) {name} drink|cut {name} off|neither {name} nor {name} is drinking)
      - no [more] (drinks|alcohol|booze|sips|drink|beer) for {name} or [for] {name} [either]
      - "{name} (wants to|is gonna|will|has to|needs to|should|is going to) (stop drinking|stay sober|drive|switch to (water|points)|go on (water|points)|take points)"
      - ({name} (doesn't want|can't have) (to drink|alcohol|any alcohol|any more sips)|{name} (is|has) (cut off|done with (drinking|the booze|alcohol)|quit drinking|given up (drinking|alcohol)))
      - ({name} is [a] non (drinker|drinkers)|make {name} [a] non (drinker|drinkers)|count {name's} (sips|drinks) as points)
      - ({name} is (not on the (beers|drink|wine|booze)|(staying|going|keeping) dry|(gonna|going to) stick to (water|juice|coke|soft drinks)|not (gonna|going to) be drinking|taking it easy [points only])|{name} won't be drinking|{name} (needs|wants|should get) points [not sips|instead [of sips]]|put {name} down as (a|the) driver)
      - "{name} on (water|points|soft drinks)"
  drinking:
    about: Drinks again
    anyones: true
    grumble: true
    ruling: true
    each: true
    rarity: 3
    checked: true
    say: ["({name} is|{name's}) drinking again"]
    typed: ["({name} is|{name's}) drinking"]
    also:
      - ({name} is|{name's}) (back on the (booze|beer|beers|drink|wine)|drinking (now|after all)|back (to|on) drinking|not (driving|sober) [anymore|any more])
      - "{name} can drink (again|now)"
    seldom:
      - ({name} is|{name's}) (back on [the] (sips|drinks|alcohol|sauce|cider|vodka)|off the (water|wagon|points)|no longer (driving|sober)|(gonna|going to) drink [again])
      - ((put|switch|move|get) {name} back (on|to|onto) [the] (sips|drinks|drinking|booze|beer)|take {name} off [the] (points|water)|{name} (wants to|will|can) drink [again]|{name} (has started|started|starts) drinking [again]|sips for {name} again)
      - ({name} is back on the (grog|drink|piss|hard stuff|shots|pints)|[real|proper] (sips|drinks) again for {name}|{name} (is having|can have|wants|gets) (sips|drinks) again|{name} (doesn't|does not) (have|need) to drive)
      - (give {name} (sips|drinks) again|{name} (has|is) decided to drink|{name} is having a drink (now|after all))
  cap-for:
    about: A cap that is asked for one player
    label: "cap {name} at {number}"
    ruling: true
    anyones: true
    rarity: 4
    seldom:
      - "{name} (stops|is stopping|wants to stop|will stop|should stop|is capped) (at|after) {number} [<sips>]"
      - "{name} (only (wants|has|gets)|wants only|can only (have|drink)|(wants|gets|can have) (no more than|at most)) {number} <sips>"
      - "{name} [can have|gets|wants] {number} <sips> (max|maximum|tops|at most)"
      - ({name's} (cap|limit|max|maximum) is|(cap|limit|stop) {name} (at|to)) {number} [<sips>]
  cap:
    about: Points in place of sips beyond a limit
    ruling: true
    rarity: 3
    say: ["(cap|limit) [at|of] {number} sips", no cap]
    typed: ["(cap|limit|max) [it|sips] [at|of] {number} [sips|sip]", "{number} sips max"]
    also:
      - (cap|limit) (it|us|everyone|the sips|sips|drinks) (at|to) {number} [sips]
      - (set [a|the] [sip] (cap|limit) (at|to|of) {number} [sips]|(no more than|at most|maximum [of]|max) {number} sips [each]|{number} sips (max|maximum|tops))
      - ((remove|drop|lift|turn off) the (cap|limit)|no [sip] limit)
      - (cap|limit) [it] [at|of|to] {number} [<sips>]
    seldom:
      - (set|make|put|change|bump|raise|lower|drop|move|increase|reduce|up|bring) [a|the|our] [sip|drink] (cap|limit|maximum|max) [up|down] [from {_number}] [at|to|of] {number} [<sips>]
      - ([have|set|with|add|put in|do] [a] {number} (sip|drink) (cap|limit|maximum|max)|[with] [a|the] [sip] (cap|limit|maximum|max) (of|is|should be) {number} [<sips>])
      - ((nobody|no one) (goes|drinks|gets|has|should (go|drink|have)) (over|above|past|more than|beyond) {number} [<sips>]|stop (us|everyone|everybody) at {number} [<sips>]|(cap|limit) (everybody|us all|the table|the night|things) (at|to) {number} [<sips>]|{number} <sips> (each at most|at most|each max|each tops|is the (limit|cap|max)))
      - ((get rid of|scrap|ditch|lose|cancel|forget|take off|take away|kill|bin|clear) the [sip] (cap|limit)|no [more] (limits|caps|cap|limit)|take the (cap|limit) off|(cap|limit) off|unlimited sips)
      - ({number} <sips> (tops|max|maximum|at most) [each|per person]|keep (everyone|everybody|us|it) (under|below|to|at) [a (cap|limit) of] {number} [<sips>])
      - ((no more than|at most|up to) {number} each|put a (cap|limit) of {number} [<sips>] on (it|us|everyone)|(the|our) (cap|limit) (is|should be|goes to) [now] {number} [<sips>])
      - (don't let (anyone|anybody|us) (go|drink|get) (over|above|past|more than) {number} [<sips>]|(sips are|we're|everyone's) (capped|limited) (at|to) {number}|(we|i) don't (need|want) (a|the|any) (cap|limit)|[a] (maximum|max) of {number} <sips> (each|per (person|player)))
      - (set|put|have|add) [a|the] (cap|limit|maximum) (of|at|to) {number} <sips> (each|per (person|player|head))
      - (max|maximum|at most) {number} <sips> (per|a) (person|player|head)
    keywords:
      - (cap|limit|maximum) {number} <sips>
      - "{number} <sips> (cap|limit|maximum)"
  nickname:
    about: Give a player a name that is easier to hear
    anyones: true
    ruling: true
    rarity: 3
    say: ["call {name} {guest}"]
    also:
      - (rename {name} [to|as] {guest}|change {name's} name to {guest}|{name} goes by {guest})
    seldom:
      - "{name's} name is (actually|really) {guest}"
  other-name:
    means: nickname
    ruling: true
    new-name: true
    typed: ["it's {guest} not {name}"]

questions:
  always:
    answers: [undo, repeat, help, score, left, turn, pause, quit, skip, last-round, new-game, switch-game, feels-ill, teach, hush, less-talk,
              more-talk, slower, faster, louder, quieter, new-seat, join, leave, sit-out, back, sober, drinking,
              cap, cap-for, nickname, other-name]
  paused: {answers: [resume, quit], expect: resume}
