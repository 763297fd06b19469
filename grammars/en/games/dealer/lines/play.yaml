# Fuck the Dealer.

lines:
  dealer.title: {say: Fuck the Dealer, clean: Screw the Dealer}
  dealer.gist: In the dealer game you get three guesses at a card, and the dealer drinks if you find it.
  dealer.teach: >-
    One of you deals, and the rest take turns to guess the top card. Guess its rank, and hear higher or lower.
    Guess again, and get another hint. Your third guess needs the suit too.
    Get it, and the dealer drinks {first_guess}, {second_guess} or {third_guess}. Miss, and you drink {miss}.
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
  option.ten-five.teach: A right first guess costs the dealer {first_guess}, and a second {second_guess}.
  option.lying-dealer: lying dealer
  option.lying-dealer.teach: With real cards, the dealer's hints may be false.
  amount.dealer:
    first: "The dealer drinks {first} for a right first guess, and {later:or} after that."
    say: "The dealer drinks {sips:or}."
  amount.first-guess.title: a right first guess
  amount.second-guess.title: a right second guess
  amount.third-guess.title: a right third guess
  option.pass-left: pass left
  option.pass-left.teach: The deck passes left by itself.
  award.guesser: "Best guesser: {players}, with {mark:card|cards}."
  award.guesser.title: Best guesser
  award.guesser.mark: "{mark:card|cards} found"
  award.dealer-run: "Longest run as dealer: {players}, with {mark:turn|turns}."
  award.dealer-run.title: Longest run as dealer
  award.dealer-run.mark: "{mark:turn|turns}"

  # The cut and the deck
  dealer.cut.ask:
    first: Lowest cut deals, or name a dealer. {player}, your card?
    say: ["Your cut, {player}?", "And yours, {player}?", "What did you cut, {player}?"]
  dealer.cut.full: "{player}, what did you cut?"
  dealer.cut.help: Name the card you drew, or say who deals.
  dealer.cut-card: {say: "That's {rank:a}.", fields: "{rank}"}
  dealer.cut-tie: "{players} tie on {rank:plural}, and cut again."
  dealer.deals.cut: {say: "{player} cuts {rank:a}, and deals.", sound: deck}
  dealer.deals.named: {say: "{player} deals.", sound: deck}
  dealer.deals.passed: {say: ["{player} deals.", "{player} has the deck.", "The deck is {player}'s."], sound: deck}
  dealer.deals.left: {say: "The deck goes to {player}.", sound: deck}
  dealer.deals.back: "The deck goes back to {player}."
  dealer.pass.ask:
    first: That's three misses in a row. {player}, name a new dealer, or say "keep".
    say: ["Pass the deck or keep it, {player}?", "Who gets the deck, {player}?", "Who deals next, {player}?"]
  dealer.pass.full: "{player}, name a new dealer, or keep?"
  dealer.pass.help: Say a player's name, or "keep".
  dealer.pass-to-whom: To whom?
  dealer.kept: "{player} keeps the deck."
  dealer.skip-dealer: "{player} is the dealer, and has no turn to skip. Say \"{player} sits out\" to move the deck."

  # Guesses
  dealer.range.above: above {above}
  dealer.range.below: below {below}
  dealer.range.between: above {above}, below {below}
  dealer.range.higher: higher
  dealer.range.lower: lower
  dealer.range.nothing: no hint so far
  dealer.first.ask:
    first: "{player}, guess the rank."
    say: &turn
      - Your turn, {player}.
      - "{player}'s turn."
      - Over to {player}.
      - "{player}'s go."
      - "{player} to guess."
      - "{player}'s up."
      - "{player}'s guess."
      - "{player}'s next."
  dealer.first.full: "{player}, your first guess."
  dealer.first.help: Say a rank, like "seven" or "queen".
  dealer.second.ask: {first: Guess again., say: ""}
  dealer.second.full: "{player}, second guess: {range}."
  dealer.second.help: Say a rank, like "seven" or "queen".
  dealer.third.ask:
    first: "Last guess: rank and suit."
    say: [With the suit., Suit too., And the suit., Add a suit.]
  dealer.third.full: "{player}, rank and suit: {range}."
  dealer.third.help: Say a whole card, like "nine of hearts".
  dealer.suit.ask: "{rank}. Which suit?"
  dealer.suit.full: "{player}, which {rank}?"
  dealer.suit.help: Say clubs, diamonds, hearts or spades.
  dealer.rank-first: I need the rank as well.
  dealer.echo: "{card}?"
  dealer.higher: Higher.
  dealer.lower: Lower.
  dealer.guess.higher:
    joins: [dealer.echo, dealer.higher]
    say: ["Higher than {guess}.", "Above {guess}.", "Over {guess}.", "More than {guess}."]
  dealer.guess.lower:
    joins: [dealer.echo, dealer.lower]
    say: ["Lower than {guess}.", "Below {guess}.", "Under {guess}.", "Less than {guess}."]
  dealer.won: {say: [Got it!, "Yes!", Spot on!], sound: card}
  dealer.won.card: {say: ["Got it! The {card}.", "Yes! The {card}.", "That's it! The {card}."], sound: card}
  dealer.won.first: {say: "First try! The {card}.", like: dealer.won.card, sound: hit}
  dealer.guess.won:
    joins: [dealer.echo, dealer.won]
    sound: card
    say: &won ["Yes, the {card}!", "{card} it is!", "Right, the {card}!", "Got it, {card}!", "Spot on, {card}!"]
  dealer.guess.won.card: {joins: [dealer.echo, dealer.won.card], sound: card, say: *won}
  dealer.guess.won.first:
    joins: [dealer.echo, dealer.won.first]
    sound: hit
    say: ["First try, the {card}!", "{card}, in one!", "Straight in, {card}!"]
  dealer.lost: {say: ["No. The {card}.", "Nope. The {card}.", "Afraid not. The {card}."], sound: miss}
  dealer.guess.lost:
    joins: [dealer.echo, dealer.lost]
    sound: miss
    say:  # Two sentences, since one for every pair of cards would be too many for the voice to have ready.
      - Not {guess}. It's {card}.
      - Not {guess}. The {card}.
      - Not the {guess}. {card}.
  dealer.wrong-suit: {say: ["So close. It was {suit}.", "Wrong suit! It was {suit}."], sound: miss}
  dealer.guess.wrong-suit:
    joins: [dealer.echo, dealer.wrong-suit]
    sound: miss
    say:
      - Not the {guess}, it was {suit}.
      - "{guess} is close, but it's {suit}."
      - "{guess}, so near, it was {suit}."
      - It's {suit}, not {guess}.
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
    say: *turn
  dealer.real.first.full: "{player}, your first guess."
  dealer.real.first.help: Guess a rank. The dealer says higher, lower or correct.
  dealer.real.second.ask: ["{range}.", "It's {range}.", "So far, {range}.", "We know it's {range}."]
  dealer.real.second.full: "{player}, second guess: {range}."
  dealer.real.second.help: Guess a rank. The dealer says higher, lower or correct.
  dealer.real.third.ask:
    first: "{range}. Last guess: rank and suit."
    say: ["{range}, with the suit.", "Last guess, {range}.", "A whole card, {range}.", "Rank and suit, {range}."]
  dealer.real.third.full: "{player}, rank and suit: {range}."
  dealer.real.third.help: Guess a whole card. The dealer says correct or wrong, or names the card.
  dealer.answer.full: "{guesser} said {guess}. {player}, higher, lower or correct?"
  dealer.answer.help: The dealer says higher, lower or correct.
  dealer.verdict.full: "{guesser} said {guess}. {player}, correct or wrong?"
  dealer.verdict.help: The dealer says correct or wrong, or names the card.
  dealer.which.suit: which suit
  dealer.which.card: which card
  dealer.card.ask:
    first: "{what} was it? You needn't say. Then it's {guesser}'s turn."
    say:
      - Name the card, then it's {guesser}'s turn.
      - The card, then {guesser}'s go.
      - Call the card, and {guesser}'s up.
      - Tell me the card, then over to {guesser}.
      - Card please, then {guesser} to guess.
  dealer.card.full: "{what} was it? Or {guesser}, your first guess."
  dealer.card.help: Name the card that was turned, or go on with the next guess.
  dealer.old-card.ask: Name the old card if you like, then it's {guesser}'s turn.
  dealer.old-card.full: Which was the old card? Or {guesser}, your first guess.
  dealer.old-card.help: Name the card that was put aside, or go on with the next guess.
  dealer.card-suit.ask:
    like: dealer.card.ask
    say: ["Name the suit if you like, then it's {guesser}'s turn.", "The suit if you like, then over to {guesser}."]
  dealer.card-suit.full: "{guesser}, your first guess."
  dealer.card-suit.help: Go on with the next guess. To keep track of suits, name the last card's suit first.
  dealer.card-or-pass.ask: ["{what} was it? And pass the deck or keep it, {player}?", "{what}, and who deals next, {player}?"]
  dealer.card-or-pass.full: "{what} was it? And {player}, name a new dealer, or keep?"
  dealer.card-or-pass.help: Name the card that was turned, say a player's name, or say "keep".
  dealer.recall.ask: "{player}, what was that last guess?"
  dealer.recall.full: "{player}, what was your last guess?"
  dealer.recall.help: Say the rank that you guessed, so that I can count the gap.
  dealer.rank.ask: Which card was it?
  dealer.rank.full: "{player}, which card was it?"
  dealer.rank.help: Name the card, so that I can count the gap.
  dealer.read-back: {say: "{card}.", sound: card}
  dealer.read-back.turn:
    joins: [dealer.read-back, dealer.real.first.ask]
    sound: card
    say:
      - "{card}, and it's {player}'s turn."
      - "{card}, over to {player}."
      - "{card}, and {player}'s up."
      - "{card}, your go {player}."
      - "{card}, now {player} to guess."
  # The table heard the dealer, so after the first time a sound will do.
  dealer.real.won: {first: Got it!, say: "", sound: card}
  dealer.real.first-try: {first: First try!, say: "", sound: hit}
  dealer.real.lost: {first: Missed., say: "", sound: miss}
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
