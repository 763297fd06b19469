# What people ask in Blind Bets.

intents:
  count-cards:
    about: How many cards a player holds
    anyones: true
    each: true
    label: how many cards {name}
    asks: true
    rarity: 2
    say: ["how many cards (has {name} got|does {name} have)"]
    also:
      - how many [cards] ((has|have) {name} [got]|is {name} got|(does|do|should) {name} have|is {name} (on|holding)) [left]
      - how many [cards] ((has|have) (everyone|everybody|we) [all] got|(does|do) (everyone|everybody|we) [all] have) [left|each]
      - (who (has|has got|is got) the (most|fewest|least) [cards]|who's (closest to|nearly) (out|winning|going out)|[what are the] (card|hand) (counts|count|sizes)|how many cards in {name's} hand)
  draw-rule:
    about: Who draws a card
    label: do i draw
    asks: true
    rarity: 2
    say: ["do i draw [a card]"]
    also:
      - (do|does|should|when do) <one> [have to|need to|still] (draw|pick up|take (a|another) card|get (a|another) [new] card|discard) [a card|one|another|a new card|now]
      - (who (draws|picks up|has to (draw|pick up)|needs to draw|is drawing)|how many [cards] (do|does|should) <one> (draw|pick up)|am i (drawing|(meant|supposed) to (draw|pick up)))
      - what (happens to|do i do with) (my|the) card
  bet-rule:
    about: Who may bet, and what a bet does
    label: who can bet
    asks: true
    rarity: 2
    say: [who can bet, can i bet]
    also:
      - ((can|may|when can) <one> [still] (bet|go all in)|(am i|is {_name}) allowed to (bet|go all in)|who (is allowed to|gets to|may) bet)
      - (how (does|do) (betting|bets|the betting|all in|a bet) work|what (does|is) (a bet|betting|all in) [do|mean|cost]|what (happens if|if) (i bet|my bet is|i go all in) [wrong|right]|how do i bet)
  sips-rule:
    about: What a miss costs
    label: what are the sips
    asks: true
    rarity: 2.5
    say: [what happens if i miss]
    also:
      - (what (happens|do <one> do) (if|when)|what if) (<one>|everyone|nobody) (miss|misses|match|matches|don't match|get it (wrong|right)|lose|loses)
      - how (many|much) [sips] [do <one> drink|is it] (if <one> miss|for (a miss|missing)|is a miss)
      - (what's the penalty|what does a miss cost|what happens to the loser|what does the loser (do|drink))
  who-is-out:
    about: Who has got rid of their cards
    label: who's out
    asks: true
    rarity: 2
    say: [who's out, who's still in]
    also:
      - (who (is|has) (still playing|left|gone out|finished|won|safe)|(is|has) (anyone|anybody|{_name}) (out|still in|gone out|won) [yet]|am i (out|still in))
  cup:
    about: What is in the cup
    label: the cup
    asks: true
    rarity: 2.5
    say: [what's in the cup]
    also:
      - (who (drinks|gets|pours in|pours into|has poured in|fills) the cup|who (pours|poured)|(do|when do) <one> pour|how (full is|much is in) the cup|what's the cup [for]|how does the cup work|is the cup empty)

questions:
  always:
    answers: [count-cards, draw-rule, bet-rule, sips-rule, who-is-out, cup]
