# Remarks in Ride the Bus. host/games/bus/remarks.py says when each is true.

lines:
  bus.remark.all-right:
    remark: 2
    say: ["Four out of four for {player}.", "{player} has read this deck before.", A clean sheet., "Full marks, {player}."]
  bus.remark.all-wrong:
    remark: 2
    say: ["None out of four. That takes talent.", "{player} is nothing if not consistent.", "A perfect record, in a way."]
  bus.remark.long-shot:
    remark: 4
    say: ["Against all the odds.", "That should not have worked.", "{player} has no use for maths.", "Reckless, and right."]
  bus.remark.robbed:
    remark: 4
    say: ["That was the sensible call, too.", "{player} was robbed.", "The odds owe {player} an apology.", "Right call, wrong deck."]
  bus.remark.express:
    remark: 1
    say: [That was the express., "{player} never even sat down.", Rides don't come shorter.]
  bus.remark.at-the-door:
    remark: 2
    say: [And with one foot on the pavement., The doors were already open., "So close to {player}'s stop."]
  bus.remark.long-ride:
    remark: 3
    say: ["{player} is taking the scenic route.", "{player} should get a season ticket.", The driver knows you by now.]
  bus.remark.picked-on:
    remark: 3
    say: ["That's three running for {player}.", "Other players are available.", "What did {player} do?"]
  bus.remark.revenge:
    remark: 3
    say: [Straight back., "{player} keeps accounts.", That didn't take long.]
  bus.remark.empty-handed:
    remark: 3
    say: ["{player} is out of cards, and walking home.", "No bus for {player}.", "That's {player}'s hand gone."]
