# What may still be said after its own question has gone by.

questions:
  dealer-late-pass: {expect: player, answers: [pass]}
  dealer-pass-after-card: {expect: player, answers: [player, pass, pass-on-offer, keep]}
  next: {answers: [shown, card, suit, rank]}
