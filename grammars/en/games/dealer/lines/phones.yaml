# On the phone of a dealer who isn't being asked, but may still name the card or pass the deck.

lines:
  dealer.phone.late.full: Only if you want to.
  dealer.phone.late.help: The next guess doesn't wait for this.
