# Ring of Fire.

lines:
  ring.title: Ring of Fire
  ring.gist: In Ring of Fire you take turns to draw, and each card has its own rule.
  ring.teach: >-
    Take turns to draw, and I'll explain each card. {cards}.
    A card costs {forfeit:sip|sips}, and a waterfall {waterfall}. Whoever draws the cup's fourth card drinks it, and loses.
  ring.rules: >-
    For 2 to 24 players, and also called Kings or King's Cup. Say "draw", or with real cards name the rank. A mate drinks
    whenever the drawer does, once however mates are chained. The thumb master and the question master last until the
    next five or queen: say "Bob was last" or "Bob answered" at any time. A rhyme or categories round ends with "Bob lost".
    "Nobody" answers any "who". Any rank can take another rule: say "sevens are never have I ever" or "swap fives and
    sevens", or type "sevens mean" and your own words.
  amount.waterfall: "A waterfall counts as {sips:sip|sips}."
  amount.waterfall.title: a waterfall
  amount.forfeit: "A card costs {sips:sip|sips}."
  amount.forfeit.title: any other card

  # "Draw" alone is so short that it is often missed.
  ring.begin: {first: Say "next card" to draw., say: ""}
  ring.begin.real: {first: "Spread the cards round a cup, and name each as it's drawn.", say: ""}
  ring.draw.ask: ["Your draw, {player}.", "Your card, {player}.", "Over to you, {player}.", "You're next, {player}.", "Your turn, {player}."]
  ring.draw.full: "{player}, your draw."
  ring.draw.help: Say "next card" or "draw".
  ring.card.ask: ["Your draw, {player}.", "Your card, {player}.", "What have you got, {player}?", "You're next, {player}.", "Your turn, {player}."]
  ring.card.full: "{player}, draw a card and name it."
  ring.card.help: Draw a card and name it. Its rank is enough.
  ring.master.full: Caught someone?
  ring.master.help: Tap, and then pick who.

  ring.the-card: the {card}
  ring.a-rank: "{rank:a}"
  ring.drawn: {say: "{card}: {rule}.", sound: card}
  ring.starts: "{player} starts."
  ring.is-master: "{player} is {title}."
  ring.no-master: "There's no {title} yet."
  ring.mated: {say: "{mate} drinks whenever {player} does.", keep: true}
  ring.freed: "{mate} no longer drinks with {player}."
  ring.whose-mate: "Who's {player}'s mate?"
  ring.mates-too: [Mates too., With mates.]
  ring.nobody: [Nobody drinks., No harm done.]
  ring.no-mate-picked: No mate, then.
  ring.pour: {say: "{player}, pour a little in. {count} to go.", keep: true}
  ring.pour.next-drinks: {say: "{player}, pour a little in. The next one drinks it.", keep: true}
  ring.last-cup: {say: "That's the last one, so {player} loses.", sound: hit}

  ring.just-one: "Just one player, {player}."
  ring.not-yourself: "It has to be someone else, {player}."
  ring.round-over: I didn't hear who lost. Go on with nobody drinking?
  ring.has-drawn: "{player} has just drawn."
  ring.had-that: "I have that one."
  ring.change-card: "Change {player}'s card to {card}?"
  ring.again: "Another {rank}?"
  ring.seen: "The {card} has been drawn already. Which card is it?"
  ring.all-seen: "All four {rank:plural} have been drawn. Which card is it?"

  ring.no-mates: Nobody has a mate yet.
  ring.no-mate: "{player} has no mate."
  ring.last-was: "{player} drew {card}: {rule}."
  ring.left: "{cards:card|cards} left. {cup}"
  ring.cup.to-go: "{count} to go until the cup is drunk."
  ring.cup.none: No card is left for the cup.
  ring.rank.left: "{rank:plural}: {count} left."
  ring.rank.gone: "The {rank:plural} are all gone."
  ring.sips-rule: "A card costs {forfeit:sip|sips}, and a waterfall {waterfall}."
