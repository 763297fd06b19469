# What the table can say while only phones are left to answer.

questions:
  blind-phones: {expect: play, answers: [same-again, bet, read-hand], typed: [flip]}
  blind-phone-pick: {expect: secret, answers: [any, read-hand]}
