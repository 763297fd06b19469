# House rules, and the rulings that go with them.

# What each unit puts in place of a word, in every line. Points that stand in for points need another name.
units:
  fingers: {sip: finger, sips: fingers}
  gulps: {sip: gulp, sips: gulps}
  points: {sip: point, sips: points, point: dry point, points: dry points}

lines:
  # Each amount has a line and a title. A game has those of its own, and of its series.
  amount.miss: "A miss costs {sips:sip|sips}."
  amount.miss.title: a miss
  amount.broken-rule: "Breaking a rule costs {sips:sip|sips}."
  amount.broken-rule.title: breaking a rule
  house.amount.unused: "That amount has no part in {game} with these variations."
  house.other-game: "That's for {game}."
  house.times.1: No more doubling.
  house.times.2: Everything counts double.
  house.times.3: Everything counts triple.
  house.times.2.still: It's still doubled.
  house.times.3.still: It's still tripled.
  house.ended: Back to the usual rules.
  house.half: {say: "{player} drinks half.", first: "{player} drinks half, rounded up."}
  house.half.several: {say: "{players} drink half.", first: "{players} drink half, rounded up."}
  house.full: "{player} drinks in full."
  house.full.several: "{players} drink in full."
  house.unit: We count in sips.
  house.rule: "Rule: {rule}."
  house.rule.added: "New rule: {rule}."
  house.rule.dropped: "That rule is gone: {rule}."
  house.own-rule: "{text}"
  house.card-rule: "{rank:plural} mean {rule}."
  house.card-rule.taught: "{rank} is {rule}"
  house.option.added: "From here on, we play with {option}."
  house.option.dropped: "From here on, we play without {option}."
  house.none: We have no house rules.
  undone.house-rule: Took back that house rule.

  house.ask.what: An amount, the unit, doubling, or a new rule?
  house.ask.amount: Which amount?
  house.ask.how-many: How many sips?
  house.ask.unit: "Count in {units:or}?"
  house.ask.rule: What's the rule? Type it, or pick one.
  house.ask.drop: Which rule goes?
  house.ask.broken: "Which rule did {player} break?"
  house.ask.card: Which card?
  house.ask.card-rule: "What do {rank:plural} mean? Type it, or pick one."
  house.check.card-rule: "Change the rule for {rank:plural} to \"{rule}\"?"

  house.how-much: "An amount has to be from one to {most}."
  house.too-many-numbers: "That takes only {most:number|numbers}."
  house.how-many-times: I can double or triple everything, and no more.
  house.one-double: I double for the whole table or for nobody. One player can drink half.
  house.no-shots: I won't count in shots or whole drinks, since these games add up too fast. Fingers or gulps are fine.
  house.too-many-rules: "I keep {most} rules at most. Say \"drop a rule\" first."
  house.empty-rule: A rule needs some words.
  house.long-rule: "That rule is too long: {most} characters is the most."
  house.no-rules: We have no standing rules.
  house.broken-how-often: "I count one to {most} broken rules at a time."
  house.no-such-rule: "We have no rule like \"{rule}\"."
  house.usual-amounts: The amounts are the usual ones.
  house.usual-cards: Every card has its usual rule.
  house.two-cards: That takes two different ranks.
  house.option.already: "We're playing with {option} already."
  house.option.not-on: "We aren't playing with {option}."
  house.option.real-only: "{option} needs real cards: my hints are always true."

  check.finish: "Does {player} finish their drink?"
  check.reset-scores: Put everyone's score back to zero?
  scores-reset: Everyone is back to zero.
  undone.reset: The scores are back as they were.
  sips.none-due: "{player} has nothing to drink just now."
  sips.whose: "Whose sips does {player} take?"
  two-players: That takes two different players.
  swap.with: "Who swaps with {player}?"
  swapped: "{player} and {other} swap seats."
  undone.swap: The seats are as they were.
