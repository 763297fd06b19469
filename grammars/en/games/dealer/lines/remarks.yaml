# Remarks on Fuck the Dealer. `remark` is how many turns must have gone by since the last one. No wording comes twice.

lines:
  dealer.last-card: {remark: 1, say: [Last card!, One card left!, Down to one card., This is the final card.]}
  dealer.remark.first-guess-again:
    remark: 4
    say:
      - That's {count} first guesses for {guesser}.
      - Again? Somebody check {guesser}'s sleeves.
      - "{guesser} has done that {count} times now."
      - "{guesser} keeps wasting my hints."
  dealer.remark.comeback:
    remark: 4
    say:
      - "{guesser} is back, after {count} misses."
      - That ends {guesser}'s dry spell.
      - "{count} misses, and then that."
      - I never doubted {guesser}. Much.
  dealer.remark.same-guess:
    remark: 4
    say:
      - For {count} turns, {guesser} has opened with {rank:a}.
      - "{guesser} is very loyal to {rank:plural}."
      - One day it will be {rank:a}, {guesser}.
      - There are twelve other ranks, {guesser}.
  dealer.remark.catches:
    remark: 5
    say:
      - "{guesser} has caught {dealer} {count} times running."
      - "{guesser} has {dealer}'s number."
      - What did {dealer} ever do to {guesser}?
      - "{guesser} again. This is getting personal, {dealer}."
  dealer.remark.streak:
    remark: 6
    say:
      - That's {count} running against {dealer}.
      - "{count} straight. This deck dislikes {dealer}."
      - Nobody has missed for {count} turns.
      - "{count} in a row. Sorry, {dealer}."
  dealer.remark.long-run:
    remark: 7
    say:
      - "{dealer} has been dealing for {count} turns."
      - "{count} turns. {dealer} lives there now."
      - Does anyone remember a dealer before {dealer}?
      - "{count} turns of dealing. That's a career."
  dealer.remark.one-more:
    remark: 4
    say:
      - One more miss and {dealer} is free.
      - After {count} turns, {dealer} can smell freedom.
      - "{dealer} is one miss from the door."
  dealer.remark.first-guess:
    remark: 9
    say:
      - "{guesser} didn't even need a hint."
      - I had a hint all ready, {guesser}.
      - "{guesser} makes it look easy."
  dealer.remark.last-of-rank:
    remark: 5
    say:
      - That was the last {rank}.
      - No more {rank:plural}.
      - So much for the {rank:plural}.
      - The {rank:plural} have all gone home.
  # For a user's own wordings.
  dealer.remark.miss: {remark: 4, say: []}
