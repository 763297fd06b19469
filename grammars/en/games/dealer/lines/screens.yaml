# On the phone of a dealer between two turns.

lines:
  dealer.phone.name.full: "{what} was it?"
  dealer.phone.name.help: You needn't say. {guesser} guesses next.
  dealer.phone.passed.full: "{dealer} has the deck. {what} was it?"
  dealer.phone.passed.help: You needn't say. {guesser} guesses next.
  dealer.phone.pass.full: Keep the deck, or pass it?
  dealer.phone.pass.help: That was three misses in a row.
