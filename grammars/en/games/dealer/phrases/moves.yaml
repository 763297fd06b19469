# Fuck the Dealer.

lists:
  game:
    dealer: [fuck the dealer, screw the dealer, the dealer, dealer]
  option:
    quick-fire: [quick fire]
    ace-low: [ace low, aces low]
    ten-five: [ten five, ten and five]
    pass-left: [pass left]

typed:
  option:
    quick-fire: [quickfire]

intents:
  higher:
    about: The card is higher than the guess
    say: ["[nope] (higher|up|too low)", "(go|it's) higher"]
    typed: [h, +, high]
  lower:
    about: The card is lower than the guess
    say: ["[nope] (lower|down|too high)", "(go|it's) lower"]
    typed: [l, "-", low]
  correct:
    about: The guess is right
    say: ["[yes|yep|that's] correct", "[yes|yep] [you] got it", that's it, spot on]
  wrong:
    about: The last guess is wrong
    say: ["[nope|that's] wrong"]
    typed: [incorrect, miss]
  keep:
    about: Keep the deck
    say: ["[i'll] keep [it|the deck]"]
  pass:
    about: Hand the deck on
    say: ["(pass|give) [it|the deck] to {name}", "pass [it|the deck]"]
    typed: ["pass {name}"]
  deals:
    about: Name the dealer in place of a cut
    label: "{name} deals"
    say: ["{name} (deals|is dealing|is the dealer|will deal)", "{name's} (dealing|the dealer)"]

questions:
  dealer-cut: {expect: card, answers: [deals, card, rank, shown, player], then: [card, rank]}
  dealer-last-guess: {expect: card, answers: [card, rank, suit]}
  dealer-pass: {expect: player, answers: [player, pass, keep, "no", "yes"]}
  # With real cards, guess and answer follow each other too fast for the host to ask for either.
  dealer-guess:
    expect: rank
    answers: &guess [rank, card, higher, lower, correct, wrong, shown]
    then: &exchange [rank, card, higher, lower, correct, wrong, "yes", "no", shown]
  dealer-real-last-guess: {expect: card, answers: *guess, then: *exchange}
  hint: {answers: [higher, lower, correct, wrong, "yes", "no", shown, rank, card], then: *exchange}
  dealer-hint-or-suit:
    expect: hint
    answers: [higher, lower, correct, wrong, "yes", "no", shown, rank, card, suit]
    then: *exchange
  dealer-suit:
    expect: suit
    answers: [suit, card, rank, higher, lower, correct, wrong, "yes", "no", shown]
    then: *exchange
  dealer-card: {expect: card, answers: [shown, card, suit, rank, higher, lower, correct], then: *exchange}
  dealer-card-or-pass:
    expect: card
    answers: [player, pass, keep, shown, card, suit, rank]
    then: [player, pass, keep, higher, lower, correct]
  dealer-real-pass: {expect: player, answers: [player, pass, keep, "no", "yes", rank, card], then: *exchange}
  dealer-rank: {expect: card, answers: [shown, card, rank], then: *exchange}
