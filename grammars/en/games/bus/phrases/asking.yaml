# What people ask in Ride the Bus.

intents:
  read-hand:
    about: Hear a hand
    each: true
    label: "hand {name}"
    asks: true
    rarity: 1.5
    say: ["(read|what's) (my|{name's}) (hand|cards)", what do i have, "what does {name} have"]
    typed: ["hand [{name}]"]
    also:
      - (what (have|has) {name} got|what have i got|what cards (do i have|have i got|does {name} have|has {name} got)|what am i holding) [left]
      - what (is|was|are|were) (my|{name's}) [first|second|last] [two] (card|cards)
      - ((higher|lower) than what|(inside|outside|between) [of] what)
  count-cards:
    about: How many cards each player holds
    anyones: true
    each: true
    label: how many cards {name}
    asks: true
    rarity: 2
    say: ["how many cards (has {name} got|does {name} have)"]
    also:
      - how many [cards] ((has|have) {name} [got]|(does|do) {name} have) [left]
      - how many [cards] ((has|have) (everyone|everybody|we) got|(does|do) (everyone|everybody|we) have) [left|each]
  who-rides:
    about: The rider, or who has most cards
    label: who rides
    asks: true
    rarity: 2.5
    say: [who's riding]
    also:
      - who (rides|is riding|has to ride|will ride|is gonna ride|is on) [the bus]
      - (who (has|has got|is got) [the] most [cards] [left]|who is (losing|the rider))
  ride-count:
    about: How far the rider has to go
    label: how many more
    asks: true
    rarity: 2.5
    say: [how many more do i need]
    also:
      - how many [more] ((do|does) (i|he|she|they|{_name}) need|to go|in a row|misses|stops|to get off)
      - (how many more|(when|how) (do|does|can) (i|he|she|you|{_name}) get off [the bus]|when does (it|this|the ride) (end|stop))
  sips-rule:
    about: What a card or a call costs
    label: what are the sips
    asks: true
    rarity: 2.5
    say: [how many sips is it worth]
    also:
      - (what's|how much is) (it|this|that|this card|this one|this row) worth
      - (what (happens if|if) i (am wrong|get it wrong|miss)|what's the penalty|how many [sips] do i (give|hand) [out])
  level-rule:
    about: What an equal rank counts as
    label: what if it's the same
    asks: true
    rarity: 2.5
    say: [what if it's the same]
    also:
      - what (if|happens if) it's ([the] same [card|number|rank]|equal|level|a tie|a draw)
      - (what about|can i (say|call|guess)) ([the] same|equal|a tie)

questions:
  always:
    answers: [read-hand, count-cards, who-rides, ride-count, sips-rule, level-rule]
