# For the recogniser alone, as in phrases/sayings.yaml.

sayings:
  higher: |
    it's higher
    it is higher
    no higher
    no it's higher
    nope higher
    nope it's higher
    nah higher
    nah mate higher
    wrong higher
    um higher
    uh higher
    ooh higher
    oh it's higher
    okay higher
    sorry higher
    higher mate
    higher man
    higher dude
    higher babe
    higher {name}
    higher than that
    it's higher than that
    higher than {rank}
    it's higher than a {rank}
    higher again
    higher still
    still higher
    even higher
    go higher
    you need to go higher
    gotta go higher
    try higher
    a bit higher
    a little higher
    a little bit higher
    way higher
    much higher
    a lot higher
    close but higher
    not quite higher
    higher i'm afraid
    fucking higher
    higher you idiot
    higher higher
    i said higher
    lower no higher
    lower sorry i mean higher
    the card is higher
    {name} says higher
    go up
    higher up
    it's above that
    too low
  lower: |
    it's lower
    it is lower
    no lower
    no it's lower
    nope lower
    nope it's lower
    nah lower
    nah mate lower
    wrong lower
    um lower
    uh lower
    ooh lower
    oh it's lower
    okay lower
    sorry lower
    lower mate
    lower man
    lower dude
    lower babe
    lower {name}
    lower than that
    it's lower than that
    lower than {rank}
    it's lower than a {rank}
    lower again
    lower still
    still lower
    even lower
    go lower
    you need to go lower
    gotta go lower
    try lower
    a bit lower
    a little lower
    a little bit lower
    way lower
    much lower
    a lot lower
    close but lower
    not quite lower
    lower i'm afraid
    fucking lower
    lower you idiot
    lower lower
    i said lower
    higher no lower
    higher sorry i mean lower
    the card is lower
    {name} says lower
    go down
    lower down
    it's below that
    too high
  correct: |
    that's correct
    that is correct
    yeah correct
    yes correct
    ugh correct
    correct damn it
    correct you bastard
    fuck correct
    that's right
    yeah that's right
    you're right
    shit you're right
    that's it
    yeah that's it
    yep that's the one
    that's the one
    you got it
    yeah you got it
    fuck you got it
    oh shit you got it
    damn you got it
    you got it right
    you've got it
    you got me
    got it
    got it in one
    he got it
    she got it
    they got it
    he's got it
    she's only gone and got it
    {name} got it
    {name} got it right
    it is
    yes it is
    yeah it fucking is
    spot on
    spot on mate
    bang on
    dead on
    nailed it
    you nailed it
    oh fuck off yes
    unfortunately yes
    yeah well done
    yes how did you know
    yep i'm drinking
  wrong: |
    that's wrong
    you're wrong
    no wrong
    nope wrong
    wrong mate
    wrong again
    still wrong
    wrong drink
    wrong drink up
    sorry wrong
    ha wrong
    dead wrong
    fucking wrong
    wrong suit
    no wrong suit
    right number wrong suit
    wrong card
    that is incorrect
    nah mate
    no sorry
    no drink
    nope you drink
    no it's not
    no it isn't
    that's not it
    not it
    not quite
    not even close
    nowhere near
    close but no
    so close but no
    afraid not
    unlucky mate
    you missed
    you got it wrong
    he got it wrong
    she didn't get it
    {name} got it wrong
    {name} didn't get it
  pass: |
    i pass
    i'll pass
    i'm passing
    pass it
    pass it on
    pass the deck
    yeah i'll pass
    oh god yes pass
    i want to pass
    i'm gonna pass it
    pass to {name}
    pass it to {name}
    pass the deck to {name}
    pass the cards to {name}
    pass it over to {name}
    pass it on to {name}
    i pass to {name}
    i'll pass to {name}
    i'll pass it to {name}
    i'll pass the deck to {name}
    i'm passing to {name}
    i'm passing it to {name}
    i'm gonna pass to {name}
    i'm going to pass it to {name}
    let's pass it to {name}
    yeah pass it to {name}
    um pass to {name}
    fuck it pass to {name}
    can i pass to {name}
    give it to {name}
    give the deck to {name}
    give {name} the deck
    give {name} the cards
    i'll give it to {name}
    i'm giving it to {name}
    i'm gonna give it to {name}
    hand it to {name}
    send it to {name}
    it's going to {name}
    the deck goes to {name}
    over to {name}
    over to you {name}
    to {name}
    {name} please
    {name} can have it
    {name} can deal
    {name} gets it
    {name} take the deck
    {name} you're the dealer
    {name} you're dealing
    {name} you're up
    {name} is the new dealer
    {name's} turn to deal
    your turn to deal {name}
    all yours {name}
    here you go {name}
    sorry {name} it's you
    i choose {name}
    i pick {name}
    it's got to be {name}
    make {name} the dealer
    pass to {name} no {name}
    actually give it to {name}
  keep: |
    keep it
    keep the deck
    i'll keep it
    i'll keep them
    i'll keep the deck
    i'm keeping it
    i'm keeping the deck
    i'm gonna keep it
    i think i'll keep it
    i want to keep it
    no i'll keep it
    nah i'm keeping it
    fuck it i'll keep it
    i'll keep it for now
    i'll keep dealing
    i'll keep going
    i'll carry on
    i'll stay dealer
    i'm staying
    i'll stick
    i'll hang on to it
    i'm not passing
    i don't want to pass
    nah i'm good
