# For the recogniser alone, as in phrases/sayings.yaml.

sayings:
  bet: |
    bet {suit}
    bet on {suit}
    i bet {suit}
    i bet on {suit}
    i bet it's {suit}
    i bet you it's {suit}
    i bet the blind is {suit}
    i bet {suit} again
    um i bet {suit}
    okay i bet {suit}
    i'll bet {suit}
    i'll bet on {suit}
    i'll bet it's {suit}
    yeah i'll bet {suit}
    i'll bet {suit} this time
    i'm betting {suit}
    i'm betting on {suit}
    i'm betting it's {suit}
    betting {suit}
    betting on {suit}
    i'm gonna bet {suit}
    i'm gonna bet on {suit}
    i'm going to bet on {suit}
    i want to bet {suit}
    i want to bet on {suit}
    i'd like to bet on {suit}
    i think i'll bet {suit}
    can i bet {suit}
    can i bet on {suit}
    let me bet on {suit}
    let's bet {suit}
    bet {suit} please
    bet {suit} for me
    my bet is {suit}
    my bet's on {suit}
    my money's on {suit}
    put me down for {suit}
    put a bet on {suit}
    i'll put a bet on {suit}
    i'll have a bet on {suit}
    side bet on {suit}
    fuck it i bet {suit}
    go on then bet {suit}
    wait i'm betting {suit}
    hang on i bet {suit}
    i bet {suit} no {suit}
    actually i'll bet {suit}
    change my bet to {suit}
    play {suit} and bet {suit}
    bet {suit} play {suit}
    {suit} and i bet {suit}
    {name} bets {suit}
    {name} bets on {suit}
    {name} bet {suit}
    and {name} bets {suit}
    okay {name} bets {suit}
    {name} bets {suit} too
    {name} also bets {suit}
    {name} is betting {suit}
    {name} is betting on {suit}
    {name's} betting {suit}
    {name} wants to bet {suit}
    {name} wants to bet on {suit}
    {name's} bet is {suit}
    put {name} down for {suit}
    it's {name} i bet {suit}
    {name} and {name} bet {suit}
    {name} bets {suit} and {name} bets {suit}
    he bets {suit}
    she's betting on {suit}
    {name} and {name} bet {suit}
    {name} and {name} both bet {suit}
    {name} and {name} are betting {suit}
    {name} bets {suit} and {name} bets {suit}
    {name} bets {suit} {name} bets {suit}
  all-in: |
    all in
    all in {suit}
    all in on {suit}
    all in with {number}
    all in baby
    i'm all in
    i'm all in on {suit}
    i'm all in with {number}
    i'm going all in
    i'm going all in on {suit}
    i'm gonna go all in
    i'll go all in on {suit}
    going all in with {number} cards
    let's go all in on {suit}
    can i go all in
    fuck it all in
    fuck it all in on {suit}
    screw it i'm all in
    {suit} all in
    all in with {number} {suit}
    play all my {suit}
    i'm playing all my {suit}
    double or nothing
    double or nothing on {suit}
    blind ambition on {suit}
    {name} is all in
    {name} all in with {number}
    {name} goes all in on {suit}
    {name's} going all in
    {name} is going all in with {number} cards
  blind-is: |
    the blind is {suit}
    the blind was {suit}
    blind is {suit}
    blind was {suit}
    and the blind is {suit}
    okay the blind is {suit}
    right the blind is {suit}
    so the blind is {suit}
    the blind is um {suit}
    the blind is {suit} again
    the blind is fucking {suit}
    the blind card is {suit}
    the blind is a {rank} of {suit}
    the blind is the {rank} of {suit}
    the blind was the {rank} of {suit}
    blind is {rank} of {suit}
    and the blind is the {rank} of {suit}
    it's {suit}
    it is {suit}
    it was {suit}
    and it's {suit}
    oh it's {suit}
    okay it's {suit}
    yes it's {suit}
    oh no it's {suit}
    shit it's {suit}
    it's {suit} again
    it's {suit} everyone
    it's {suit} guys
    it's fucking {suit}
    it's bloody {suit} again
    it's the {rank} of {suit}
    it's a {rank} of {suit}
    and it's the {rank} of {suit}
    oh it's the {rank} of {suit}
    it was the {rank} of {suit}
    that's the {rank} of {suit}
    {rank} of {suit}
    the {rank} of {suit}
    oh fuck {rank} of {suit}
    ooh {rank} of {suit}
    {suit} it is
    the suit is {suit}
    the card is {suit}
    the card is the {rank} of {suit}
    we've got {suit}
    we've got the {rank} of {suit}
    we have the {rank} of {suit}
    we got {suit}
    it came up {suit}
    i flipped the {rank} of {suit}
    i turned over the {rank} of {suit}
    turns out it's {suit}
    drum roll it's {suit}
    it's {suit} sorry {suit}
    no the blind is {suit}
    i said the blind is {suit}
