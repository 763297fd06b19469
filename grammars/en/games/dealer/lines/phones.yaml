# On the phone of a dealer who kept the deck, and may still pass it.

lines:
  dealer.phone.late.full: You may still pass the deck.
  dealer.phone.late.help: Until the next guess, which doesn't wait for you.
