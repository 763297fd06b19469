# Fuck the Dealer.

lines:
  dealer.title: {say: Fuck the Dealer, clean: Screw the Dealer}
  dealer.gist: In the dealer game you get three guesses at a card, and the dealer drinks if you find it.
  dealer.teach: >-
    One of you deals, and the rest take turns to guess the top card. Guess its rank, and hear higher or lower.
    Guess again, and get another hint. Your third guess needs the suit too.
    Get it, and the dealer drinks four, two or one. Miss, and you drink two.
    After three misses in a row, the dealer may pass the deck.
  dealer.rules: >-
    For 2 to 24 players. The lowest cut deals, and the player on the dealer's left guesses first. The ace is high.
    The dealer drinks 4, 2 or 1 when the first, second or third guess is right. Used cards lie face up, and the game
    ends with the deck. With real cards the dealer peeks, and answers higher, lower or correct.
  option.quick-fire: quick fire
  option.quick-fire.teach: "Quick fire: only two guesses, and you drink the gap."
  option.ace-low: ace low
  option.ace-low.teach: The ace is low.
  option.ten-five: ten and five
  option.ten-five.teach: The dealer drinks ten and five, not four and two.
  option.pass-left: pass left
  option.pass-left.teach: The deck passes left by itself.
  award.guesser: "Best guesser: {players}, with {mark:card|cards}."
  award.dealer-run: "Longest run as dealer: {players}, with {mark:turn|turns}."

  # The cut and the deck
  dealer.cut.ask:
    first: Lowest cut deals, or name a dealer. {player}, your card?
    say: "{player}?"
  dealer.cut.full: "{player}, what did you cut?"
  dealer.cut.help: Name the card you drew, or say who deals.
  dealer.cut-card: "{rank}."
  dealer.cut-tie: "{players} tie on {rank:plural}, and cut again."
  dealer.deals.cut: "{player} cuts {rank:a}, and deals."
  dealer.deals.named: "{player} deals."
  dealer.deals.passed: ["{player} deals.", "{player} has the deck.", "Your deck, {player}."]
  dealer.deals.left: "The deck goes to {player}."
  dealer.deals.back: "The deck goes back to {player}."
  dealer.pass.ask:
    first: That's three in a row. {player}, name a new dealer, or say "keep".
    say: ["{player}, pass to whom, or keep?", "Three in a row. Who gets the deck, {player}?"]
  dealer.pass.full: "{player}, name a new dealer, or keep?"
  dealer.pass.help: Say a player's name, or "keep".
  dealer.pass-to-whom: To whom?
  dealer.kept: "{player} keeps it."
  dealer.skip-dealer: "{player} is the dealer, and has no turn to skip. Say \"{player} sits out\" to move the deck."

  # Guesses
  dealer.range.above: above {above}
  dealer.range.below: below {below}
  dealer.range.between: above {above}, below {below}
  dealer.range.higher: higher
  dealer.range.lower: lower
  dealer.range.nothing: no hint so far
  dealer.first.ask: {first: "{player}, guess the rank.", say: "{player}."}
  dealer.first.full: "{player}, your first guess."
  dealer.first.help: Say a rank, like "seven" or "queen".
  dealer.second.ask: {first: Guess again., say: ""}
  dealer.second.full: "{player}, second guess: {range}."
  dealer.second.help: Say a rank, like "seven" or "queen".
  dealer.third.ask: {first: "Last guess: rank and suit.", say: With the suit.}
  dealer.third.full: "{player}, rank and suit: {range}."
  dealer.third.help: Say a whole card, like "nine of hearts".
  dealer.suit.ask: "{rank}. Which suit?"
  dealer.suit.full: "{player}, which {rank}?"
  dealer.suit.help: Say clubs, diamonds, hearts or spades.
  dealer.rank-first: I need the rank as well.
  dealer.echo: "{card}?"
  dealer.higher: Higher.
  dealer.lower: Lower.
  dealer.won: [Got it!, "Yes!", Spot on!]
  dealer.won.card: ["Got it! The {card}.", "Yes! The {card}.", "That's it! The {card}."]
  dealer.lost: ["No. The {card}.", "Nope. The {card}.", "Afraid not. The {card}."]
  dealer.wrong-suit: ["So close. It was {suit}.", "Wrong suit! It was {suit}."]
  dealer.again: "{rank} again?"
  dealer.ruled-out: "{card}? {why}. Are you sure?"
  dealer.why.hints: it's {range}
  dealer.why.gone: that one has been turned already
  dealer.why.all-gone: all the {rank:plural} are gone
  dealer.why.said-higher: I heard higher than {guess}
  dealer.why.said-lower: I heard lower than {guess}
  dealer.why.said-correct: I heard that {guess} was correct
  dealer.why.said-wrong: I heard that {guess} was wrong

  # With real cards
  dealer.real.first.ask:
    first: "{dealer}, peek at the top card, and answer higher, lower or correct. {player}, guess the rank."
    say: "{player}."
  dealer.real.first.full: "{player}, your first guess."
  dealer.real.first.help: Guess a rank. The dealer says higher, lower or correct.
  dealer.real.second.ask: "{range}."
  dealer.real.second.full: "{player}, second guess: {range}."
  dealer.real.second.help: Guess a rank. The dealer says higher, lower or correct.
  dealer.real.third.ask: {first: "{range}. Last guess: rank and suit.", say: "{range}."}
  dealer.real.third.full: "{player}, rank and suit: {range}."
  dealer.real.third.help: Guess a whole card. The dealer says correct or wrong, or names the card.
  dealer.answer.full: "{guesser} said {guess}. {player}, higher, lower or correct?"
  dealer.answer.help: The dealer says higher, lower or correct.
  dealer.verdict.full: "{guesser} said {guess}. {player}, correct or wrong?"
  dealer.verdict.help: The dealer says correct or wrong, or names the card.
  dealer.which.suit: which suit
  dealer.which.card: which card
  dealer.card.ask: {first: "{what} was it? Or just go on, {guesser}.", say: "{what}? Then {guesser}."}
  dealer.card.full: "{what} was it? Or {guesser}, your first guess."
  dealer.card.help: Name the card that was turned, or go on with the next guess.
  dealer.card-or-pass.ask: "{what}? And {player}, pass to whom, or keep?"
  dealer.card-or-pass.full: "{what} was it? And {player}, name a new dealer, or keep?"
  dealer.card-or-pass.help: Name the card that was turned, say a player's name, or say "keep".
  dealer.recall.ask: "{player}, what was that last guess?"
  dealer.recall.full: "{player}, what was your last guess?"
  dealer.recall.help: Say the rank that you guessed, so that I can count the gap.
  dealer.rank.ask: Which card was it?
  dealer.rank.full: "{player}, which card was it?"
  dealer.rank.help: Name the card, so that I can count the gap.
  dealer.read-back: "{card}."
  dealer.real.won: [Got it!, Found it!, Nice!]
  dealer.real.first-try: [Got it!, First try!, In one!, Straight in!, No hint needed!]
  dealer.real.lost: [Missed., No luck., Bad luck.]
  dealer.void: That hint was false, so nobody drinks.
  dealer.got-it: Did {player} get it?
  dealer.conflict: "{card}? {why}. Which card is it?"
  dealer.which-way: Higher or lower?
  dealer.guesses-remain: "{player} still has a guess."

  # What's left
  dealer.left: "{cards:card|cards} left. {parts:each}"
  dealer.left.even: "{cards:card|cards} left, the same of every rank."
  dealer.left.0: no {ranks:plural}.
  dealer.left.1: one each of the {ranks:plural}.
  dealer.left.2: two each of the {ranks:plural}.
  dealer.left.3: three each of the {ranks:plural}.
  dealer.left.4: all the {ranks:plural}.
  dealer.left.last: one {ranks}.
  dealer.left.single: "{count} {ranks:plural}."
  dealer.left.rest: "{count} each of the rest."
  dealer.left.unnamed: "{cards:card|cards} went by unnamed."

  # Remarks
  dealer.last-card: {say: [Last card!, One card left!], remark: 1}
  dealer.remark.first-guess:
    remark: 1
    say:
      - First try!
      - "{guesser} has X-ray eyes."
      - Somebody check {guesser}'s sleeves.
      - One guess. Rude.
      - Didn't even need a hint.
      - I saw nothing.
      - I'd call that luck, but quietly.
      - Straight in.
      - That was quick.
      - I had a hint all ready.
      - "{guesser} makes it look easy."
      - No notes.
  dealer.remark.streak:
    remark: 1
    say:
      - "{dealer} has hit a rough patch."
      - That's three running against {dealer}.
      - It's nothing personal.
      - This deck has it in for the dealer.
      - The game is living up to its name.
      - It can only get better.
  dealer.remark.one-more:
    remark: 2
    say:
      - One more and {dealer} is free.
      - "{dealer} can smell freedom."
      - That's two misses running.
      - "{dealer} is one miss from the door."
      - The deck is getting restless.
  dealer.remark.miss:
    remark: 4
    say:
      - Bold, though.
      - It was a card, at least.
      - Right deck, wrong card.
      - Confidently done.
      - I believed in you.
      - We'll call that a warm-up.
      - The thinking was sound.
      - So many cards, so few guesses.
