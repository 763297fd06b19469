# Only for the recogniser, which hears nothing but the words it is given. With these it can write down what stands
# around a move, and the talk that has a card word in it. What they mean is decided like any other line.

talk:
  - (don't|never|just|you should|he should|she should|should have) (say|pick|guess|go|said|gone) [a] {rank}
  - (say|try|pick|go for|not|it's never|it's not|it's always|always|another|no way it's|can't be|if it's) [a] {rank}
  - (i knew it was|told you it was|it was|that was|you said|he said|she said|i was gonna say|i thought it was|i had|she had|he always says) [a] {rank}
  - (why did you say|why would you pick|who said|i would have said|last time it was|i nearly said|i hate|it's been|he's had|i've had [like]) {rank}
  - "{rank} (beers|drinks|shots|pints|minutes|hours|years|times|o'clock|thirty|of them|of us|more|people|quid|bucks|pounds|days|weeks|slices|in a row|last time|in the morning|out of ten)"
  - (at|by|about|until|half|nearly|past|like|only|in|for) {rank}
  - (don't play|not|it's never|it's always|i hate|he's got|i've got no|i wish i had|should have played|why is it always|all my) {suit}
  - (no way|no worries|drink|drink up|what|hurry up|shut up|calm down|sit down|down it|bottoms up|high five|good luck|yeah right|are you (serious|kidding|joking))
  - (who|where|what|when) (ordered|wants|has|took|is|are) (the|my|a|another) (pizza|beer|drink|phone|taxi|music|crisps|bottle|wine|charger|song|toilet)
  - (pass|get|give|grab) [me|us] (the|a|some|another) (beer|crisps|chips|bottle|water|ice|vodka|snacks|lighter|glass)
  - (turn|put) the (music|song|heating|lights|tv) (up|down|on|off)
  - (skip|pause|i love|i hate|play|change|stop) (this|the|that) (song|music|game|track)
  - (i'm|you're|he's|she's|this is|that's|it's|they're) (so|really|getting|too|not) (drunk|good|bad|funny|hot|cold|late|tired|hungry|rigged|stupid|hard)
  - (i've got|i have|we have|i need|he has) (work|to be up|to go|a drink|some food) (tomorrow|in the morning|later|tonight)
  - (what time is it|can someone|does anyone want|did you see|have you seen|do you remember|last night|last week|my (mum|dad|friend|sister|brother|boss)|going to the club|drama queen|burger king|jack daniels|my heart)
  - "(oh for fuck sake|bollocks|damn|damn it|bloody hell|fucking hell|jesus|christ|god|crap|sod it|screw it|ugh|ha|ah|ooh|wow|hey|go on then|you bastard|unlucky|so close|not quite|i dunno|let me think|let's see|obviously|honestly|fine|sorry|wait|hang on|actually|fucking|bloody|nope|nah)"
  - "(baby|dude|bro|buddy|guys|lads|my friend|love|thanks|for sure|final answer|this time|for me|i reckon|i suppose|why not|of course|right now|as well|you idiot|i'm afraid|or)"
  - (not|no|wait|no wait|sorry|i mean|actually|or|okay|fine|go on|fuck it|shit|then) {rank}
  - "{rank} (mate|please|then|maybe|i think|i guess|no wait|or|baby|again|for sure|it is|i knew it|no way|told you)"
  - (skip|give it to|pass it to|just|only|not|and|but) (me|him|her)
  - (me and {name}|{name} and me|i did|pass it to (the|my) (left|right))
  - (i'm|he's|she's) (back|leaving|driving|not drinking|sitting out|going home|in the toilet)
