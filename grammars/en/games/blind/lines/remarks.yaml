# Remarks on Blind Bets. `remark` is how many rounds must have gone by since the last one. No wording comes twice.

lines:
  blind.remark.streak:
    remark: 2
    say:
      - That's {count} in a row for {player}.
      - "{count} running. Is {player} peeking?"
      - "{player} can't stop matching."
  blind.remark.comeback:
    remark: 3
    say:
      - "{player} has gone from last to first."
      - Remember when {player} was losing?
      - Quite a comeback from {player}.
  blind.remark.at-last:
    remark: 5
    say:
      - "{player}'s first match after {count} misses."
      - "{count} misses, but {player} got there."
      - Welcome back to the game, {player}.
      - So {player} can match after all.
  blind.remark.same-suit:
    remark: 4
    say:
      - "{suit}, {count} times running."
      - "{suit} again. There are other suits."
      - This deck is fond of {suit}.
  blind.remark.all-missed:
    remark: 5
    say:
      - No match in {count} rounds.
      - "{count} blank rounds. A team effort."
      - "{count} rounds, and only four suits."
  blind.remark.last-card:
    remark: 4
    say:
      - "{player} is on one card."
      - One card left for {player}.
      - "{player} is nearly free."
      - "{player} can see the finish."
  blind.remark.stuck:
    remark: 6
    say:
      - "{player} has been on one card for {count} rounds."
      - "{player} seems attached to that last card."
      - "{count} rounds on the doorstep for {player}."
