# What can fill a slot. docs/contributors/phrase-files.md explains the sections of these files.

lists:
  rank:
    two: [two, deuce]
    three: [three]
    four: [four]
    five: [five]
    six: [six]
    seven: [seven]
    eight: [eight]
    nine: [nine]
    ten: [ten]
    jack: [jack]
    queen: [queen]
    king: [king]
    ace: [ace]
  suit:
    clubs: [clubs, club]
    diamonds: [diamonds, diamond]
    hearts: [hearts, heart]
    spades: [spades, spade]
  number:
    1: [one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
    6: [six]
    7: [seven]
    8: [eight]
    9: [nine]
    10: [ten]
    11: [eleven]
    12: [twelve]
    13: [thirteen]
    14: [fourteen]
    15: [fifteen]
    16: [sixteen]
    17: [seventeen]
    18: [eighteen]
    19: [nineteen]
    20: [twenty]
    21: [twenty one]
    22: [twenty two]
    23: [twenty three]
    24: [twenty four]
    25: [twenty five]
    30: [thirty]
    40: [forty]
    50: [fifty]
    60: [sixty]
    70: [seventy]
    80: [eighty]
    90: [ninety]
    100: [a hundred]
  ranks:
    two: [twos]
    three: [threes]
    four: [fours]
    five: [fives]
    six: [sixes]
    seven: [sevens]
    eight: [eights]
    nine: [nines]
    ten: [tens]
    jack: [jacks]
    queen: [queens]
    king: [kings]
    ace: [aces]
  some:
    1: [a, an, another, a single]
    2: [a couple, a couple of]
  hours:
    15: [a quarter of an hour, quarter of an hour]
    30: [half an hour, half hour]
    60: [an hour, one hour, hour]
    90: [an hour and a half]
    120: [two hours]
  times:
    2: [twice]
  # These stand wherever a player's name may.
  pronoun:
    me: [me, i, myself]
    them: [him, her, he, she]
    left: [to the left, to my left, on my left, on the left, next person, next player]
    right: [to the right, to my right, on my right, on the right]
  side:
    left: [left, clockwise]
    right: [right]

# Lists that are other words for another slot's values.
gives:
  ranks: rank
  some: number
  hours: number
  times: number
  side: pronoun

# Understood, but too rare or too like other words to be listened for with the plain answers.
slang:
  rank:
    two: [duck, deuces, two spot]
    three: [trey]
    four: [sailboat]
    five: [fiver, nickel]
    eight: [snowman]
    nine: [niner]
    ten: [tenner, dime]
    jack: [knave, fishhook, jackie boy]
    queen: [lady, queenie, dame, her majesty]
    king: [cowboy, kingy, his majesty]
    ace: [bullet, rocket]
  suit:
    clubs: [clovers, clover, puppy paws]
    hearts: [love hearts]
    spades: [shovels, shovel]
  number:
    2: [a pair, both, a couple]

# Taken from the keyboard and the page, never listened for.
typed:
  rank:
    two: [2, twos]
    three: [3, threes]
    four: [4, fours]
    five: [5, fives]
    six: [6, sixes]
    seven: [7, sevens]
    eight: [8, eights]
    nine: [9, nines]
    ten: [10, tens]
    jack: [j, jacks]
    queen: [q, queens]
    king: [k, kings]
    ace: [a, aces]
  suit:
    clubs: [c, ♣]
    diamonds: [d, ♦]
    hearts: [h, ♥]
    spades: [s, ♠]
  hours:
    60: [1 hour]
    90: [1.5 hours, one and a half hours]
    120: [2 hours, a couple of hours]
    150: [2.5 hours, two and a half hours]
    180: [3 hours, three hours]
  ranks:
    two: [2s]
    three: [3s]
    four: [4s]
    five: [5s]
    six: [6s]
    seven: [7s]
    eight: [8s]
    nine: [9s]
    ten: [10s]

repeated:
  names: name
