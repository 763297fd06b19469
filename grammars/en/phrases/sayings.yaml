# Model-written sentences, from which the recogniser learns which words follow which. They give nothing a meaning.
# Each group is listened for while its intent is an answer, and `commands` and `banter` at any time.

sayings:
  rank: |
    a {rank}
    um {rank}
    uh {rank}
    er {rank}
    oh {rank}
    ooh {rank}
    hmm {rank}
    um a {rank}
    uh a {rank}
    okay {rank}
    okay a {rank}
    okay um {rank}
    right {rank}
    all right {rank}
    all right then {rank}
    so {rank}
    well {rank}
    yeah {rank}
    {rank} mate
    {rank} man
    {rank} dude
    {rank} bro
    {rank} babe
    {rank} baby
    {rank} please
    a {rank} please
    {rank} then
    a {rank} then
    okay {rank} then
    {rank} again
    {rank} maybe
    a {rank} maybe
    {rank} i think
    a {rank} i think
    {rank} i guess
    {rank} i reckon
    {rank} i suppose
    {rank} obviously
    {rank} surely
    {rank} for sure
    {rank} for me
    {rank} this time
    {rank} final answer
    {rank} lock it in
    {rank} why not
    {rank} come on
    {rank} {name}
    {name} is it a {rank}
    i think it's a {rank}
    i think it's {rank}
    i think {rank}
    i think a {rank}
    i think it is a {rank}
    um i think it's a {rank}
    okay i think it's a {rank}
    i think it might be a {rank}
    i think it's going to be a {rank}
    i think i'll go {rank}
    i'm thinking {rank}
    i'm thinking a {rank}
    i reckon {rank}
    i reckon a {rank}
    i reckon it's a {rank}
    i reckon you've got a {rank}
    i guess {rank}
    i guess a {rank}
    i guess it's a {rank}
    i'll guess {rank}
    i'll guess a {rank}
    i'm guessing {rank}
    i'm guessing a {rank}
    i'm guessing it's a {rank}
    i'm gonna guess {rank}
    i'm going to guess a {rank}
    my guess is {rank}
    my guess is a {rank}
    first guess {rank}
    second guess {rank}
    is it a {rank}
    is it {rank}
    um is it a {rank}
    okay is it a {rank}
    ooh is it a {rank}
    is it a {rank} then
    is it a {rank} mate
    is it a fucking {rank}
    is it a {rank} by any chance
    is it another {rank}
    is it the last {rank}
    is that a {rank}
    could it be a {rank}
    would it be a {rank}
    have you got a {rank}
    do you have a {rank}
    you've got a {rank}
    it's a {rank}
    it's a {rank} isn't it
    it's a {rank} right
    it's a {rank} i know it
    it's definitely a {rank}
    it's probably a {rank}
    it's obviously a {rank}
    it's got to be a {rank}
    it's gotta be a {rank}
    it's gonna be a {rank}
    it has to be a {rank}
    it must be a {rank}
    got to be a {rank}
    gotta be {rank}
    has to be {rank}
    must be a {rank} then
    i'll say {rank}
    i'll say a {rank}
    i say {rank}
    i'd say {rank}
    i'd say a {rank}
    i'm saying {rank}
    i'm gonna say {rank}
    i'm gonna say a {rank}
    i'm gonna say it's a {rank}
    i'm going to say {rank}
    i'm going to say a {rank}
    i want to say {rank}
    let's say {rank}
    let's say a {rank}
    i'll go {rank}
    i'll go with {rank}
    i'll go with a {rank}
    i'll go for {rank}
    i'll go for a {rank}
    okay i'll go {rank}
    i'll go {rank} then
    i'm going {rank}
    i'm going with {rank}
    i'm going with a {rank}
    i'm going for {rank}
    i'm going for a {rank}
    i'm gonna go {rank}
    i'm gonna go with {rank}
    i'm gonna go with a {rank}
    i'm gonna go for a {rank}
    i'm going to go {rank}
    i'm going to go with {rank}
    i'm going to go for a {rank}
    i'm gonna have to go {rank}
    gonna go {rank}
    going with {rank}
    let's go {rank}
    let's go with {rank}
    let's go with a {rank}
    let's go for a {rank}
    we'll go with {rank}
    let's do {rank}
    let's try {rank}
    let's try a {rank}
    let's have a {rank}
    i'll try {rank}
    i'll try a {rank}
    try {rank}
    i'll take {rank}
    i'll take a {rank}
    i'll have a {rank}
    i'll do {rank}
    i pick {rank}
    give me a {rank}
    give me {rank}
    give us a {rank}
    show me a {rank}
    can i have a {rank}
    can i get a {rank}
    how about {rank}
    how about a {rank}
    what about {rank}
    what about a {rank}
    maybe {rank}
    maybe a {rank}
    probably a {rank}
    definitely a {rank}
    like a {rank}
    another {rank}
    i'm feeling {rank}
    i'm feeling a {rank}
    i feel like it's a {rank}
    feels like a {rank}
    i've got a feeling it's a {rank}
    my gut says {rank}
    something tells me {rank}
    i bet it's a {rank}
    my money's on {rank}
    i don't know {rank}
    i don't know a {rank}
    oh i don't know maybe {rank}
    no idea {rank}
    fuck knows {rank}
    fuck it {rank}
    fuck it i'll go {rank}
    oh fuck um {rank}
    screw it {rank}
    sod it {rank}
    shit okay {rank}
    oh god {rank}
    damn okay {rank}
    bollocks {rank} then
    fucking {rank}
    a bloody {rank}
    whatever {rank}
    fine {rank}
    go on then {rank}
    go on {rank}
    come on {rank}
    please be a {rank}
    lucky number {rank}
    down the middle {rank}
    let me think {rank}
    let's see {rank}
    in that case {rank}
    is it me {rank}
    oh my go {rank}
    my turn okay {rank}
    {rank} no {rank}
    {rank} no wait {rank}
    {rank} actually no {rank}
    {rank} sorry {rank}
    {rank} i mean {rank}
    actually {rank}
    actually make it {rank}
    no wait a {rank}
    i said {rank}
    i'm sticking with {rank}
    {name} says {rank}
    she said {rank}
    he said {rank}
  card: |
    {rank} of {suit}
    the {rank} of {suit}
    a {rank} of {suit}
    {rank} {suit}
    um {rank} of {suit}
    uh the {rank} of {suit}
    okay {rank} of {suit}
    right {rank} of {suit}
    all right the {rank} of {suit}
    {rank} of um {suit}
    {rank} of fucking {suit}
    {rank} of bloody {suit}
    {rank} of {suit} then
    {rank} of {suit} mate
    {rank} of {suit} please
    {rank} of {suit} baby
    {rank} of {suit} i guess
    {rank} of {suit} i think
    {rank} of {suit} final answer
    is it the {rank} of {suit}
    is it a {rank} of {suit}
    is it {rank} of {suit}
    it's the {rank} of {suit}
    it's the {rank} of {suit} isn't it
    i think it's the {rank} of {suit}
    i think it's a {rank} of {suit}
    i think {rank} of {suit}
    i reckon it's the {rank} of {suit}
    i reckon {rank} of {suit}
    i'll say {rank} of {suit}
    i'm gonna say {rank} of {suit}
    i'm going to say the {rank} of {suit}
    i'll go {rank} of {suit}
    i'll go with the {rank} of {suit}
    i'll go for the {rank} of {suit}
    i'm going {rank} of {suit}
    i'm going with the {rank} of {suit}
    i'm gonna go {rank} of {suit}
    i'm gonna go with {rank} of {suit}
    let's go {rank} of {suit}
    let's go with the {rank} of {suit}
    let's try the {rank} of {suit}
    let's say {rank} of {suit}
    it's got to be the {rank} of {suit}
    gotta be the {rank} of {suit}
    it has to be the {rank} of {suit}
    must be the {rank} of {suit}
    maybe the {rank} of {suit}
    how about the {rank} of {suit}
    what about {rank} of {suit}
    give me the {rank} of {suit}
    i'm feeling the {rank} of {suit}
    i'm guessing {rank} of {suit}
    my guess is the {rank} of {suit}
    last guess {rank} of {suit}
    fuck it {rank} of {suit}
    oh god {rank} of {suit}
    i don't know {rank} of {suit}
    go on then {rank} of {suit}
    come on {rank} of {suit}
    {rank} of {suit} no {suit}
    {rank} no {rank} of {suit}
    no wait {rank} of {suit}
    actually the {rank} of {suit}
    i said {rank} of {suit}
    i got the {rank} of {suit}
    i've got a {rank} of {suit}
    i drew the {rank} of {suit}
    mine's the {rank} of {suit}
    {name} has the {rank} of {suit}
  shown: |
    it was the {rank} of {suit}
    it was a {rank} of {suit}
    it was {rank} of {suit}
    it was a {rank}
    it was {rank}
    it was the {rank}
    it was {suit}
    it's the {rank} of {suit}
    it's a {rank} of {suit}
    it's a {rank}
    it is the {rank} of {suit}
    that was the {rank} of {suit}
    that was a {rank}
    that's the {rank} of {suit}
    the card was the {rank} of {suit}
    the card was a {rank}
    the card is the {rank} of {suit}
    no it was the {rank} of {suit}
    no it was a {rank}
    no it's the {rank} of {suit}
    no it's a {rank}
    no {rank} of {suit}
    nope {rank} of {suit}
    nope it was a {rank}
    nah it was the {rank} of {suit}
    wrong it was the {rank} of {suit}
    sorry it was a {rank}
    sorry mate {rank} of {suit}
    unlucky {rank} of {suit}
    unlucky it was a {rank}
    close it was the {rank} of {suit}
    so close {rank} of {suit}
    oh it was a {rank}
    um it was the {rank} of {suit}
    yeah it was the {rank} of {suit}
    yeah {rank} of {suit}
    it was actually a {rank}
    it was actually the {rank} of {suit}
    it was a fucking {rank}
    it was the bloody {rank} of {suit}
    it was a {rank} mate
    it was a {rank} you idiot
    it was the {rank} of {suit} drink
    {rank} of {suit} drink up
    {rank} of {suit} actually
    i had the {rank} of {suit}
    i had a {rank}
    i've got the {rank} of {suit}
    look {rank} of {suit}
    it was a {rank} sorry a {rank}
  "yes": |
    yes please
    yeah please
    yes mate
    yeah man
    yeah yeah
    yes yes yes
    um yeah
    oh yeah
    uh huh
    yeah sure
    sure why not
    for sure
    yeah okay
    all right
    go on then
    yeah go on
    go for it
    do it
    yeah let's do it
    that's right
    yeah that's right
    yes that's it
    yes it is
    yes i did
    yeah i'm sure
    yes that's what i said
    i think so
    yeah i guess
    of course
    hell yeah
    fuck yes
    sounds good
    yes you stupid machine
  "no": |
    no no
    no no no
    no thanks
    no thank you
    no mate
    nah mate
    nah man
    no dude
    um no
    oh no
    wait no
    actually no
    no sorry
    no way
    hell no
    fuck no
    god no
    absolutely not
    definitely not
    of course not
    not really
    not yet
    not now
    not this time
    i don't think so
    no it's not
    no it wasn't
    no i didn't
    no don't
    no that's wrong
    no that's not right
    that's not what i said
    no i didn't say that
    no you misheard
    nah we're good
    nah leave it
    no you idiot
  suit: |
    um {suit}
    uh {suit}
    ooh {suit}
    okay {suit}
    right {suit}
    all right {suit}
    {suit} please
    {suit} mate
    {suit} baby
    {suit} then
    {suit} again
    {suit} for me
    {suit} for me please
    {suit} this time
    {suit} i guess
    {suit} i think
    {suit} obviously
    play {suit}
    play my {suit}
    play one of my {suit}
    play the {rank} of {suit}
    i play {suit}
    i'll play {suit}
    i'll play {suit} please
    i'll play the {rank} of {suit}
    i'll play my {rank} of {suit}
    i'm playing {suit}
    i'm gonna play {suit}
    i'm going to play {suit}
    i want to play {suit}
    can i play {suit}
    let's play {suit}
    i'll go {suit}
    i'll go with {suit}
    i'll go for {suit}
    i'll go {suit} again
    i'm going {suit}
    i'm going with {suit}
    i'm going for {suit}
    i'm gonna go {suit}
    i'm gonna go with {suit}
    i'm going to go for {suit}
    let's go {suit}
    let's go with {suit}
    let's do {suit}
    let's try {suit}
    i'll do {suit}
    i'll try {suit}
    i'll take {suit}
    i'll say {suit}
    i pick {suit}
    i'll put down {suit}
    put down {suit} for me
    get rid of my {suit}
    give me {suit}
    i think {suit}
    i think it's {suit}
    i reckon {suit}
    i'm feeling {suit}
    it's got to be {suit}
    gotta be {suit}
    maybe {suit}
    how about {suit}
    fuck it {suit}
    sod it {suit}
    i don't know {suit}
    go on then {suit}
    come on {suit}
    i'll stick with {suit}
    sticking with {suit}
    i've only got {suit}
    my lowest {suit}
    {suit} no {suit}
    {suit} no wait {suit}
    actually make it {suit}
    i said {suit}
    {suit} and {suit}
    i'll play {suit} and then {suit}
    {name} plays {suit}
  players: |
    um {name}
    uh {name} did
    {name} did
    {name} i think
    {name} again
    {name} matched
    {name} matched it
    {name} matched again
    {name} got it
    {name} got it right
    {name} got a match
    {name} has a match
    {name's} got it
    {name} was right
    {name} had it
    {name} had {suit}
    {name} played {suit}
    it was {name}
    that was {name}
    that would be {name}
    i think {name} got it
    looks like {name}
    {name} the lucky bastard
    fucking {name} again
    just {name}
    only {name}
    um just {name}
    it's just {name}
    it was only {name}
    just {name} this time
    just {name} i think
    only {name} matched
    only {name} got it
    only {name} got it right
    {name} and that's it
    {name} was the only one
    nobody but {name}
    no one except {name}
    {name} and {name}
    um {name} and {name}
    okay {name} and {name}
    {name} and um {name}
    {name} {name}
    {name} and {name} did
    {name} and {name} matched
    {name} and {name} got it
    {name} and {name} got it right
    {name} and {name} were right
    {name} and {name} both matched
    {name} and {name} had {suit}
    {name} and {name} i think
    {name} and {name} that's it
    both {name} and {name}
    it was {name} and {name}
    just {name} and {name}
    only {name} and {name}
    only {name} and {name} matched
    {name} {name} and {name}
    so {name} {name} and {name}
    {name} and {name} and {name}
    {name} {name} {name}
    {name} {name} and {name} matched
    {name} {name} and {name} got it
    {name} {name} {name} and {name}
    just me
    only me
    i did
    i matched
    i got it
    me and {name}
    {name} and me
    {name} and i matched
    me {name} and {name}
    just me and {name}
    and {name}
    {name} too
    oh and {name}
    {name} as well
    and {name} matched too
    also {name}
    don't forget {name}
    not {name}
    no not {name}
    {name} but not {name}
    {name} no sorry {name}
    {name} missed
    only {name} missed
    just {name} missed
    {name} and {name} missed
    {name} {name} and {name} missed
    actually {name} missed
    {name} didn't
    {name} didn't match
    {name} didn't get it
    {name} got it wrong
    {name} and {name} got it wrong
    {name} matched and {name} missed
    i missed
  everyone: |
    all of us
    all of them
    the whole table
    the lot of us
    everyone did
    everyone matched
    everybody matched
    everyone got it
    everybody got it right
    we all did
    we all matched
    we all got it
    holy shit all of us
    literally everyone
    nobody missed
    everyone but {name}
    everybody but {name}
    everyone except {name}
    everybody except for {name}
    everyone apart from {name}
    all of us but {name}
    all of us except {name}
    all but {name}
    everyone bar {name}
    everyone but me
    everyone but {name} and {name}
    everyone matched except {name}
    we all got it apart from {name}
  nobody: |
    no one
    none of us
    none of them
    nobody did
    nobody matched
    no one matched
    nobody got it
    no one got it right
    none of us got it
    no matches
    not one of us
    not a single one
    um nobody
    fucking nobody
    no one this time
    we all missed
    everyone missed
    we all got it wrong
  guests: |
    {guest} and {guest}
    {guest} {guest}
    {guest} {guest} and {guest}
    {guest} {guest} {guest}
    {guest} and {guest} and {guest}
    {guest} {guest} {guest} and {guest}
    {guest} {guest} {guest} {guest}
    {guest} {guest} {guest} {guest} and {guest}
    {guest} {guest} {guest} {guest} {guest} and {guest}
    um {guest} {guest} and {guest}
    okay so {guest} {guest} and {guest}
    right {guest} {guest} and um {guest}
    it's {guest} and {guest}
    it's {guest} {guest} and {guest}
    it's just {guest} and {guest}
    it's gonna be {guest} {guest} and {guest}
    we've got {guest} and {guest}
    we've got {guest} {guest} and {guest}
    so we've got {guest} {guest} {guest} and {guest}
    we have {guest} {guest} and {guest}
    we got {guest} {guest} and {guest}
    we're {guest} and {guest}
    we are {guest} {guest} and {guest}
    there's {guest} {guest} and {guest}
    there's {number} of us {guest} {guest} and {guest}
    the players are {guest} {guest} and {guest}
    players are {guest} and {guest}
    our names are {guest} and {guest}
    going round it's {guest} {guest} and {guest}
    clockwise {guest} {guest} and {guest}
    tonight it's {guest} {guest} and {guest}
    {guest} and {guest} are playing
    {guest} {guest} and {guest} are playing
    {guest} {guest} and {guest} that's everyone
    {guest} and {guest} that's it
    me {guest} and {guest}
    it's me {guest} {guest} and {guest}
    {guest} {guest} and me
    i'm {guest}
    hi i'm {guest}
    and i'm {guest}
    my name is {guest}
    my name's {guest}
    call me {guest}
    {guest} here
    this is {guest}
    i'm {guest} and this is {guest}
    that's {guest} and that's {guest}
    and {guest}
    then {guest}
    and then {guest}
    then {guest} then {guest}
    next is {guest}
    oh and {guest}
    also {guest}
    plus {guest}
    {guest} too
    {guest} as well
    and finally {guest}
    add {guest}
    can you add {guest}
    add {guest} and {guest}
    don't forget {guest}
    shit we forgot {guest}
    {guest} is playing
    {guest} is playing too
    {guest} wants to play
    {guest} is in
    deal {guest} in
  game: |
    {game} please
    um {game}
    okay {game}
    {game} mate
    {game} again
    {game} obviously
    {game} i guess
    play {game}
    let's play {game}
    let's play some {game}
    let's do {game}
    let's try {game}
    let's go with {game}
    let's start with {game}
    let's have a game of {game}
    we'll play {game}
    we'll do {game}
    we're playing {game}
    we want {game}
    we want to play {game}
    i want to play {game}
    can we play {game}
    can we do {game}
    shall we play {game}
    how about {game}
    what about {game}
    i vote {game}
    i fancy {game}
    it's got to be {game}
    fuck it {game}
    switch to {game}
    actually let's do {game}
    {game} no wait {game}
    let's play {game} with {option}
  options: |
    {option} please
    {option} and {option}
    with {option}
    with {option} and {option}
    add {option}
    add {option} and {option}
    let's add {option}
    can we add {option}
    can we have {option}
    we want {option}
    let's do {option}
    let's play with {option}
    turn on {option}
    turn {option} on
    put {option} on
    throw in {option}
    and {option} as well
    just {option}
    use the {option} rule
    no {option}
    no more {option}
    without {option}
    drop {option}
    remove {option}
    turn off {option}
    turn {option} off
    take {option} off
    get rid of {option}
    we don't want {option}
    fuck {option} turn it off
    {option} but not {option}
    no house rules
    just the normal rules
    all the house rules
  real: |
    real cards
    real cards please
    real ones
    a real deck
    um real cards
    we've got cards
    we have cards
    we got cards
    yeah we've got cards
    we've got real cards
    we have real cards
    we've got our own
    we've got our own cards
    we have our own deck
    we've got a deck
    we've got a pack here
    we're using real cards
    we'll use our own
    let's use real cards
    our own cards
    physical cards
    actual cards mate
    we'll deal
    we'll deal ourselves
  virtual: |
    virtual cards
    virtual cards please
    virtual ones
    um virtual
    let's go virtual
    let's use virtual cards
    you deal
    you deal please
    you deal mate
    you can deal
    can you deal
    you deal for us
    you deal the cards
    you do it
    you do the cards
    use your cards
    we'll use your deck
    we don't have cards
    we don't have a deck
    we haven't got any cards
    we've got no cards
    no cards you deal
    on the screen
    digital cards
  go: |
    let's go
    okay let's go
    right let's go
    let's fucking go
    go on then
    go ahead
    off we go
    start the game
    let's start
    just start already
    let's get started
    let's begin
    let's play
    let's do this
    let's do it
    we're ready
    yeah we're all ready
    we're good to go
    deal the cards
    crack on
    get on with it
  commands: |
    undo that
    undo that please
    no undo that
    can you undo that
    wait undo
    undo the last one
    oh shit undo that
    undo it mate
    go back
    go back one
    can we go back a turn
    no no go back
    take that back
    i take it back
    scratch that
    cancel that
    back up a second
    ignore that
    that wasn't a guess
    i didn't say that
    i didn't say anything
    that's not what i said
    no that's not what i meant
    you misheard
    you misheard me
    you heard that wrong
    you got that wrong mate
    we weren't talking to you
    i haven't guessed yet
    that doesn't count
    no i said {rank}
    i said {rank}
    i said a {rank}
    i fucking said {rank}
    no no i said {rank}
    i said {rank} not {rank}
    not {rank} i said {rank}
    i said {rank} you idiot
    i meant {rank}
    sorry i meant {rank}
    no i meant the {rank} of {suit}
    i said {rank} of {suit}
    no i said {suit}
    i said {suit} not {suit}
    sorry i meant {suit}
    he said {rank}
    no she said {rank}
    {name} said {rank}
    no i said higher
    no i said lower
    i said red
    no i said black
    i said inside
    no i said outside
    change that to {rank}
    actually make it a {rank}
    no it was the {rank} of {suit}
    i didn't say {rank}
    say that again
    say again
    can you say that again
    sorry say that again
    could you say that again please
    repeat that
    repeat that please
    can you repeat that
    repeat the question
    what did you say
    what did it just say
    sorry what was that
    come again
    one more time please
    i didn't hear you
    i didn't catch that
    sorry we missed that
    what was the question
    help please
    can we get some help
    i need help
    how do you play
    how do we play this
    how does this work
    how does this game work again
    what are the rules
    tell us the rules
    can you explain the rules
    remind me of the rules
    what do i do
    what do i do now
    what am i supposed to do
    what am i meant to say
    what can i say
    what are my options
    what happens now
    what happens if i get it wrong
    how many guesses do i get
    how does betting work
    whose turn is it
    whose turn
    whose go is it
    whose go is it now
    wait whose turn is it
    whose fucking turn is it
    who's next
    who's up
    who's up next
    who's guessing
    is it my turn
    is it my go
    is it me
    am i up
    is it {name's} turn
    is it {name's} go
    who are we waiting for
    where were we
    where are we up to
    what's the score
    what's the score now
    what are the scores
    scores please
    give us the scores
    can you tell me the score
    read out the totals
    what's the tally
    who's winning
    who's losing
    who's drunk the most
    who's had the least
    how many have i had
    how many sips have i had
    how much has {name} drunk
    what's {name} on
    what's my score
    what's {name's} score
    how many points have i got
    who drinks
    who's drinking
    wait who drinks
    so who has to drink
    who drinks now
    who drinks and how many
    how many sips
    how many sips was that
    how many do i drink
    how much do i have to drink
    how many does {name} drink
    do i drink
    do i have to drink
    does the dealer drink
    how many do i owe
    what's left
    what cards are left
    what's left in the deck
    tell me what's left
    which cards are still in
    how many cards are left
    how many cards left
    how many left in the pack
    how many cards to go
    what's gone
    what cards have gone
    what's already been played
    what's come out so far
    which ones are all gone
    has the {rank} of {suit} gone
    is the {rank} of {suit} still in there
    have we had a {rank} yet
    is there a {rank} left
    how many {suit} are left
    are there any {suit} left
    how many kings are left
    how many aces have gone
    what did i guess
    what did i say
    wait what did i just say
    what was my first guess
    what was my last guess
    what have i guessed so far
    what did {name} guess
    what did {name} say
    what did she guess
    was that higher or lower
    did you say higher or lower
    what's it between
    how many guesses have i got left
    what was the last card
    what was the card
    what was that card again
    what card was that
    tell me the last card
    what was the last one
    what was the previous card
    what suit was it
    what was the blind
    who's dealing
    who's the dealer
    who deals
    who's the dealer now
    wait who's dealing again
    who's got the deck
    whose deal is it
    am i still the dealer
    am i dealing
    is {name} dealing
    is ace high
    is the ace high
    are aces high
    are aces high or low
    is ace high or low
    wait is the ace low
    ace is high right
    does ace count as one
    what's an ace worth
    how many cards have i got
    how many cards do i have
    how many cards has {name} got
    how many cards does {name} have
    how many has {name} got left
    how many cards has everyone got
    who's got the most cards
    who's still in
    what are my cards
    what's in my hand
    what have i got
    read me my hand
    what's {name} got
    skip {name}
    skip {name} please
    just skip {name}
    can we skip {name}
    skip {name} this round
    skip {name's} turn
    skip {name's} go
    skip me
    skip me this time
    skip my turn
    skip him
    just skip her
    skip them for now
    {name} is in the toilet skip him
    {name} isn't here skip her
    next player
    move on to the next person
    {name} is leaving
    {name} has left
    {name} left
    {name} has gone home
    {name} is going to bed
    {name} is out of the game
    {name} isn't playing anymore
    {name} quit
    remove {name}
    take {name} out
    take {name} out of the game
    i'm leaving
    i'm leaving the game
    count me out
    deal me out
    {name} is sitting out
    {name} is sitting this one out
    {name} sits out
    sit {name} out for a bit
    i'm sitting out
    i'll sit this one out
    i'm gonna sit this round out
    {name} is taking a break
    {name} has gone for a smoke
    play without me for a bit
    {name} is back
    okay {name} is back now
    {name} is back in
    i'm back
    i'm back in
    put {name} back in
    bring {name} back
    deal me back in
    {name} is playing again
    add {name}
    add {name} to the game
    can you add {name} please
    add a player
    we've got a new player
    {name} is joining
    {name} wants to play
    {name} wants to join in
    deal {name} in
    deal me in
    can i join
    add {name} after {name}
    {name} is joining after {name}
    {name} isn't drinking
    {name} is not drinking tonight
    {name} doesn't drink
    i'm not drinking
    i'm not drinking anymore
    {name} is driving
    {name} is on water
    put {name} on points
    give me points instead
    no more drinks for {name}
    {name} is drinking again
    give {name} {number} sips
    give {name} {number}
    give {name} a sip
    give {name} another sip
    give {name} {number} more
    give {number} sips to {name}
    can you give {name} {number} drinks
    give me {number} sips
    add {number} to {name}
    add {number} sips for {name}
    {name} drinks {number}
    {name} gets {number} sips
    put {name} down for {number}
    take {number} off {name}
    take {number} sips off {name}
    take a sip off {name}
    take {number} away from {name}
    take {number} off my score
    knock {number} off {name}
    remove {number} sips from {name}
    new card
    new card please
    can we get a new card
    give us a new card
    we need a new card
    i saw it new card
    draw another card
    deal a different card
    burn that card
    start this turn again
    reshuffle the deck
    reshuffle please
    can we reshuffle
    let's reshuffle the cards
    shuffle the deck
    shuffle them again
    put all the cards back
    we've just reshuffled
    make {name} the dealer
    make {name} dealer
    make me the dealer
    {name} is the dealer now
    {name} is dealing
    let {name} deal
    i'm dealing now
    new dealer
    change the dealer
    can we swap dealers
    switch the dealer to {name}
    give the deck to {name}
    pass the deck to {name}
    we're out of cards
    out of cards
    we've run out of cards
    we ran out of cards
    no more cards
    there's no cards left
    that was the last card
    pause the game
    pause please
    can you pause for a second
    pause it a minute
    hold on
    hang on a minute
    wait a second
    give us a minute
    time out
    let's take a break
    stop listening
    carry on
    okay carry on
    right let's carry on
    continue the game
    keep going
    we're back
    okay we're ready
    let's keep playing
    back to the game
    start listening again
    last round
    okay last round
    this is the last round
    make this the last round
    final round
    one more round
    one more round and we're done
    let's wrap it up
    new game
    new game please
    start a new game
    let's start again
    can we start over
    restart the game
    play again
    let's play something else
    can we play a different game
    let's play fuck the dealer
    switch to blind bets
    can we play ride the bus
    quit the game
    i want to quit
    stop the game
    end the game
    let's stop playing
    we're done
    we're done for the night
    let's call it a night
    turn yourself off
    shut down
    louder please
    a bit louder
    speak up
    can you speak up a bit
    turn it up
    volume up
    we can't hear you
    a bit quieter please
    turn it down
    turn the volume down
    you're too loud
    stop shouting
    slow down
    can you talk slower
    speak more slowly please
    you're talking too fast
    talk faster
    speed up a bit
    talk less
    less talk
    less chat please
    you talk too much
    stop talking so much
    keep it short
    cut the commentary
    oh shut up computer
    {name} and {name} are not drinking
    {name} and {name} aren't drinking
    {name} and {name} aren't drinking tonight
    {name} and {name} are driving
    {name} and {name} are both driving
    {name} and {name} are on water
    {name} and {name} are sitting out
    {name} and {name} are sitting this one out
    {name} and {name} are having a break
    {name} and {name} are leaving
    {name} and {name} are going home
    {name} and {name} have left
    {name} and {name} are back
    {name} {name} and {name} are not drinking
    {name} and {name} are drinking again
    {name} and {name} drink
    {name} and {name} drink {number}
    {name} and {name} drink {number} each
    {name} and {name} take {number} sips each
    {name} drinks {number} and {name} drinks {number}
    {name} drink
    {name} drinks
    give {name} and {name} {number} sips
    give {name} and {name} {number} sips each
    give {name} and {name} {number} each
    give {name} {number} and {name} {number}
    give {name} {number} sips and {name} {number}
    give {name} {number} sips and give {name} {number}
    give {name} {number} and give {name} {number} sips
    give {name} {number} no {number}
    give {name} {number} sips no wait {number}
    give {name} {number} and take {number} off {name}
    {number} for {name} and {number} for {name}
    {number} sips for {name} and {name}
    {number} each for {name} and {name}
    take {number} off {name} and {name}
    take {number} off {name} and give {name} {number}
    take {number} off everyone
    everyone drinks
    everybody drinks
    everyone drink
    everyone drinks {number}
    everyone takes a sip
    everyone but {name} drinks
    everyone but {name} drinks {number}
    everyone except {name} drinks {number} sips
    give everyone {number} sips
    give everyone a sip
    give everyone but {name} {number} sips
    skip {name} and {name}
    skip {name} no {name}
    {name} is sitting out and {name} is back
    {name} is leaving and {name} is not drinking
    {name} is driving and so is {name}
    {name} is back and {name} is leaving
  banter: |
    i've had {number} beers already
    that's {number} in a row
    that's like {number} times now
    i've only had two
    there's {number} left in the fridge
    we need {number} more glasses
    there were {number} of us
    table for {number}
    give it five minutes
    he'll be here in ten
    it's ten past nine
    it's nearly eleven
    it's only half eight
    quarter to ten
    i've got to be up at six
    i start work at seven
    we've been drinking since four
    i got home at three
    the shop shuts at ten
    about two or three weeks ago
    she's {number} months pregnant
    i slept for {number} hours
    seven quid a pint
    it was like ten bucks
    nine dollars for a beer
    you owe me {number} quid
    they were two for one
    three for a tenner
    grab a six pack
    it's eight percent
    ten out of ten
    nine times out of ten
    he's six foot four
    we lost three two
    it's a nine to five
    i was about seven at the time
    they live at number {number}
    have you seen season {number}
    you two are so annoying
    put two and two together
    on the count of three
    that makes two of us
    go for the middle
    always start in the middle
    you should go higher
    i'd go lower if i were you
    i'd say {rank} but it's up to you
    don't say {rank}
    don't go {rank} mate
    whatever you do don't pick {suit}
    why would you say {rank}
    why did you go {rank}
    who the fuck guesses {rank}
    you always say {rank}
    stop saying {rank}
    you should have said {rank}
    should have gone lower
    it can't be a {rank}
    it's never a {rank}
    there's no way it's {suit} again
    we just had a {rank}
    go with your gut
    just pick one
    just say a number
    don't listen to {name}
    don't help him
    look at the cards you idiot
    think about it {name}
    it's fifty fifty
    you've got a one in four chance
    it was a {rank} last time
    the last one was {suit} as well
    i had a {rank} earlier
    i had the {rank} of {suit} before
    remember when {name} got that {rank}
    {name} had a {rank} last round
    i was going to say {rank}
    i was gonna say {suit}
    i nearly said {rank}
    i almost went with {suit}
    i knew it was a {rank}
    i told you it was {suit}
    i should have stuck with {rank}
    i thought it'd be higher
    i could have sworn that was red
    that's the third {rank} tonight
    we had three kings in a row
    all the queens came out early
    please be a {rank}
    please don't be a {rank}
    please be {suit}
    please be low
    i hope it's not {suit}
    i really need a {rank}
    all i want is a {rank}
    if it's a {rank} i'm going home
    if this is {suit} i'll scream
    imagine if it's a {rank}
    watch it be a {rank}
    come on give me something good
    not another {rank}
    not {suit} again
    bloody {suit} every time
    why is it always {suit}
    i never get {suit}
    i keep getting the {rank}
    that fucking {rank}
    i hate this game
    this game is rigged
    the laptop hates me
    who shuffled these
    these cards are all sticky
    my hand is shit
    i always end up dealing
    i've been dealer for ages
    the dealer's getting destroyed
    i was one off
    so close
    that was a lucky guess
    how did you know that
    he's counting cards
    stop looking at my cards
    i'm so bad at this
    you absolute king
    he thinks he's the king
    king of the world
    let's go to burger king
    it's a king size bed
    we went to the king's head
    i love the lion king
    yes queen
    she's such a drama queen
    put some queen on
    god save the queen
    play dancing queen
    she lives in queens
    jack and coke please
    who brought the jack
    you don't know jack shit
    jack of all trades
    they jack up the prices
    i might jack it in
    that's ace
    the gig was ace
    you'll ace it
    got an ace up my sleeve
    he's such a joker
    bless your heart
    my heart is racing
    i nearly had a heart attack
    you're breaking my heart
    cross my heart
    i know it by heart
    she sent me loads of hearts
    are we going to the club
    that club was awful
    join the club
    all the clubs are shut
    i'm too old for clubs
    i've got book club tomorrow
    is there any club soda
    he bought new golf clubs
    you're a diamond
    he's a diamond geezer
    did you see her diamond ring
    diamonds are forever
    call a spade a spade
    she's got it in spades
    he wore a suit
    suit yourself
    that really suits you
    high five
    are you high
    i knew him in high school
    it's on the high street
    the rent is so high
    i can't sing any higher
    that's a low blow
    we're running low on ice
    that's a new low
    lower your standards
    my lower back is killing me
    what's up
    drink up
    bottoms up
    hurry up {name}
    shut up {name}
    top me up
    i'm gonna throw up
    what are you up to tomorrow
    they broke up
    i give up
    down it
    down in one
    get it down you
    sit down {name}
    calm down
    put your phone down
    i'm down for that
    yeah right
    you're right actually
    i know right
    serves you right
    i'll be right back
    it's right there
    second door on the right
    are you all right
    what's wrong
    what is wrong with you
    don't get me wrong
    it went down the wrong way
    that's the wrong glass
    correct me if i'm wrong
    that's so wrong
    pass the crisps
    pass me a beer
    can you pass the chips
    pass us the lighter
    i'm gonna pass out
    did you pass your test
    i lost my bus pass
    i bet you do
    i bet he's late
    i bet she doesn't come
    you wanna bet
    bet you a fiver
    you bet
    your best bet is a taxi
    it's not a big deal
    what's the deal with them
    deal with it
    that's a good deal
    i can't deal with this
    i got a meal deal
    he looks like a drug dealer
    skip this song
    i might skip the gym
    never skip leg day
    we found it in a skip
    stop it
    stop laughing
    stop it {name}
    i can't stop eating these
    he's at the bus stop
    it's only two stops
    i missed the last bus
    do you need a ride
    is there any red wine
    red or white
    that's a red flag
    you've gone bright red
    it's the black one
    has anyone got a red bull
    it's freezing outside
    they're smoking outside
    come inside
    it's an inside joke
    i was blind drunk
    she went on a blind date
    shut the blinds
    did you watch the match
    we matched last week
    it's a pyramid scheme
    can i pay by card
    i lost my card last night
    did you sign the birthday card
    play your cards right
    put it on shuffle
    guess what
    guess who i saw
    i guess so
    i want to quit my job
    he's trying to quit smoking
    help yourself
    that doesn't help
    what was the football score
    there's some pizza left
    i left it at home
    we're out of beer
    it's your turn to buy
    whose round is it
    come round on sunday
    turn the light on
    i'm all in favour
    never again
    come on {name}
    go on {name}
    nice one {name}
    well done {name}
    unlucky {name}
    fuck you {name}
    fuck off {name}
    oh my god {name}
    sorry {name}
    thanks {name}
    cheers {name}
    i love you {name}
    pay attention {name}
    wake up {name}
    {name} you're a legend
    {name} are you okay
    {name} do you want a beer
    {name} get off your phone
    {name} that's not a sip
    {name} is so drunk
    {name} is cheating
    {name} is such a lightweight
    {name} always does this
    look at {name's} face
    is that {name's} drink
    that's {name's} phone
    we were at {name's} last week
    have you met {name's} sister
    it's {name's} birthday on friday
    did you hear about {name}
    i think {name} fancies you
    {name} and {name} went home together
    don't tell {name}
    ask {name}
    poor {name}
    i'm starving
    is anyone else hungry
    shall we order pizza
    should we get some food
    let's get a curry
    i could murder a kebab
    i really want tacos
    what do you want on it
    no pineapple
    get some garlic bread
    when's the food coming
    is that the pizza
    who ate all the crisps
    are there any more chips
    can i have some of that
    do you want the last slice
    this is so good
    did you make this
    that's really spicy
    i haven't eaten all day
    i thought you were vegetarian
    something smells amazing
    is something burning
    save some for me
    i'm so full
    does anyone want a drink
    anyone want another one
    can you get me one
    grab me one while you're there
    i need another drink
    i need a refill
    my glass is empty
    what are you drinking
    what's in this
    that's so strong
    that is disgusting
    it tastes like cough syrup
    try a bit of this
    where's the bottle opener
    is there any more ice
    it's in the fridge
    have a look in the kitchen
    who wants shots
    no more tequila
    i can't do vodka
    i'll have a gin and tonic
    just a little bit
    that's plenty thanks
    can i get some water
    i'll put the kettle on
    this beer's warm
    which one's mine
    is this yours
    that's mine
    careful you'll spill it
    it's all over the carpet
    someone get a towel
    cheers everyone
    chug it
    i'm a bit tipsy
    i'm absolutely hammered
    dude i'm wasted
    i'm not even drunk
    i'm gonna be so hungover
    i feel a bit sick
    i've got hiccups
    i love this song
    what song is this
    who sings this
    who put this on
    this is a banger
    oh what a tune
    can someone change the music
    put something else on
    is this your playlist
    the speaker's died
    i haven't heard this in years
    we saw them live last summer
    did you get tickets
    please don't sing
    come and dance
    we should do karaoke
    the neighbours are going to complain
    has anyone booked a taxi
    shall we get a cab
    i'll call a cab
    the taxi's on its way
    how are you getting home
    do you want to split it
    when's the last train
    we can just walk
    it's not that far
    can i crash here
    you can have the sofa
    where did you park
    the traffic was a nightmare
    text me when you get home
    what's the address
    what time is it
    it's getting late
    are we going out after
    let's go to the pub
    is it still raining
    i've got work tomorrow
    are you working tomorrow
    how's work
    how's the new job
    my boss is a nightmare
    i might call in sick
    i've got a meeting first thing
    it's been a long week
    i'm working from home
    they don't pay me enough
    let's not talk about work
    did you get the job
    i've got an interview on monday
    i get paid next week
    i'm completely broke
    i need a holiday
    we just got back from vacation
    where did you go
    how was your weekend
    what are you doing this weekend
    have you moved in yet
    the landlord still hasn't fixed it
    how's your mum
    my mom keeps calling me
    are they still together
    did he text you back
    what did she say to that
    and then he just walked out
    and i was like what
    she was like no way
    he said he was busy
    you'll never believe this
    i'm not supposed to tell anyone
    who told you that
    i heard they're getting married
    she can do so much better
    i never liked him
    he's actually really nice
    how did the date go
    isn't that your ex
    how do you know each other
    we went to college together
    i haven't seen her in ages
    tell them what happened
    it's a long story
    i'll tell you later
    do you remember that night
    i don't remember any of it
    that was years ago
    oh my god
    oh my days
    oh no
    oh dear
    oh shit
    oh come on
    oh for god's sake
    fucking hell
    bloody hell
    holy shit
    jesus christ
    what the fuck
    what the hell was that
    no way
    no fucking way
    are you serious
    are you kidding me
    you're joking
    you're taking the piss
    piss off
    that's bullshit
    damn it
    that's hilarious
    that's so funny
    i'm actually crying
    that's amazing
    that's awesome dude
    that's brilliant
    that's insane
    that's so weird
    that's not fair
    that sucks
    what a shame
    how embarrassing
    i can't believe it
    thank god for that
    wow okay
    get in
    there you go
    here we go again
    good for you
    good luck with that
    fair enough
    fair play
    i don't know
    i don't know what you mean
    i don't think so
    i don't care
    i don't mind
    i don't really want to
    i have no idea
    i'm not sure
    i can't remember
    i can't be bothered
    i think so
    i think it's fine
    i mean yeah
    i was just thinking that
    i was only joking
    i didn't do anything
    it wasn't me
    you know what i mean
    do you know what
    to be honest
    to be fair though
    not gonna lie
    the thing is
    at the end of the day
    or something like that
    yeah yeah i know
    yeah exactly
    yeah me too
    me neither
    not really
    of course you did
    probably not
    maybe later
    it depends
    that makes sense
    that's what i'm saying
    that's a good idea
    sounds good to me
    it doesn't matter
    never mind
    don't worry about it
    no worries
    it is what it is
    my bad
    excuse me
    thank you so much
    you're welcome
    bless you
    what do you think
    what do you reckon
    what do you mean
    what are you doing
    what are you talking about
    what's so funny
    what's going on over there
    why would you do that
    where are you going
    where have you been
    how's it going
    good to see you
    so anyway
    what was i saying
    um let me think
    look at this
    let me see
    have you seen this video
    send me that
    don't you dare post that
    where's my phone
    has anyone got a charger
    what's the wifi password
    have you watched it yet
    don't spoil it
    where's the bathroom
    i need a wee
    i gotta pee
    there's someone at the door
    can you open a window
    it's so hot in here
    budge up a bit
    you're in my seat
    who let the dog in
    where did you get that jacket
    i'm so tired
    i'm knackered
    i love you guys
    we should do this more often
    see you later
