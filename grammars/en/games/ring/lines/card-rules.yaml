# What a card can stand for: its name, its lesson, and that lesson again for the first time that it is drawn.

lines:
  card-rule.waterfall: waterfall
  card-rule.waterfall.teach: &waterfall Everyone drinks, and stops in turn, whenever they like.
  card-rule.you: you
  card-rule.you.teach: The drawer picks someone to drink.
  card-rule.me: me
  card-rule.me.teach: The drawer drinks.
  card-rule.floor: floor
  card-rule.floor.teach: &floor Last to touch the floor drinks.
  card-rule.thumb-master: thumb master
  card-rule.thumb-master.teach: &thumb When the master's thumb goes on the table, the last to copy it drinks. Tell me who was last.
  card-rule.everyone: everyone
  card-rule.everyone.teach: The whole table drinks.
  card-rule.heaven: heaven
  card-rule.heaven.teach: &heaven Last to point at the sky drinks.
  card-rule.mate: mate
  card-rule.mate.teach: &mate Your mate drinks whenever you do.
  card-rule.rhyme: rhyme
  card-rule.rhyme.teach: &rhyme Go round with rhymes until someone is stuck, then tell me who lost.
  card-rule.categories: categories
  card-rule.categories.teach: &categories Go round naming them until someone is stuck, then tell me who lost.
  card-rule.make-a-rule: make a rule
  card-rule.make-a-rule.teach: &rule "Whoever breaks it drinks: tell me who broke a rule."
  card-rule.question-master: question master
  card-rule.question-master.teach: &questions Answer the master's questions and you drink. Tell me who answered.
  card-rule.cup: the cup
  card-rule.cup.teach: &cup The first three pour into it, and the fourth drinks it.
  card-rule.never-have-i-ever: never have I ever
  card-rule.never-have-i-ever.teach: &never You have three lives, and lose one for each thing you've done. Tell me who lost.
  card-rule.most-likely-to: most likely to
  card-rule.most-likely-to.teach: &likely Ask who is most likely to do something, and all point. Tell me who lost.
  card-rule.guys: guys
  card-rule.guys.teach: The guys drink.
  card-rule.girls: girls
  card-rule.girls.teach: The girls drink.
  card-rule.left: left
  card-rule.left.teach: The player on the drawer's left drinks.
  card-rule.right: right
  card-rule.right.teach: The player on the drawer's right drinks.
  card-rule.nothing: nothing
  card-rule.nothing.teach: Nobody drinks.

  ring.explain.waterfall: {first: *waterfall, say: ""}
  ring.explain.you: ""
  ring.explain.me: ""
  ring.explain.floor: {first: *floor, say: ""}
  ring.explain.thumb-master: {first: *thumb, say: ""}
  ring.explain.everyone: ""
  ring.explain.heaven: {first: *heaven, say: ""}
  ring.explain.mate: {first: *mate, say: ""}
  ring.explain.rhyme: {first: *rhyme, say: ""}
  ring.explain.categories: {first: *categories, say: ""}
  ring.explain.make-a-rule: {first: *rule, say: ""}
  ring.explain.question-master: {first: *questions, say: ""}
  ring.explain.cup: {first: *cup, say: ""}
  ring.explain.never-have-i-ever: {first: *never, say: ""}
  ring.explain.most-likely-to: {first: *likely, say: ""}
  ring.explain.guys: ""
  ring.explain.girls: ""
  ring.explain.left: ""
  ring.explain.right: ""
  ring.explain.nothing: ""

  # The question that a card opens.
  ring.you.ask: ["Who drinks, {player}?", "Who gets it, {player}?", "Your pick, {player}: who drinks?"]
  ring.you.full: "{player}, who drinks?"
  ring.you.help: Say another player's name, or "nobody".
  ring.mate.ask: ["Who's your mate, {player}?", "Pick a mate, {player}."]
  ring.mate.full: "{player}, who's your mate?"
  ring.mate.help: Say another player's name, or "nobody".
  ring.floor.ask: ["Who was last?", "Who was slowest?"]
  ring.floor.full: Who was last to the floor?
  ring.floor.help: Say a name, or "nobody".
  ring.heaven.ask: ["Who was last?", "Who was slowest?"]
  ring.heaven.full: Who was last to point up?
  ring.heaven.help: Say a name, or "nobody".
  ring.rhyme.ask: ["Rhyme with \"{offer}\". {player} starts.", "The word is \"{offer}\". You first, {player}."]
  ring.rhyme.full: "Rhymes for \"{offer}\": who lost?"
  ring.rhyme.help: &lost Say the name and then "lost", or say "nobody lost".
  ring.categories.ask: ["The category is {offer}. {player} starts.", "Try {offer}. You first, {player}."]
  ring.categories.full: "The category is {offer}: who lost?"
  ring.categories.help: *lost
  ring.never-have-i-ever.ask: "{player} starts."
  ring.never-have-i-ever.full: "Never have I ever: who lost?"
  ring.never-have-i-ever.help: *lost
  ring.most-likely-to.ask: "{player} asks."
  ring.most-likely-to.full: "Most likely to: who lost?"
  ring.most-likely-to.help: *lost
  ring.round.help: *lost
  ring.make-a-rule.ask: {first: "What's your rule, {player}? Type it or pick one, and I'll keep it.", say: "What's your rule, {player}?"}
  ring.make-a-rule.full: "{player}, what's your rule?"
  ring.make-a-rule.help: Type any rule, say a common one like "no pointing", or say "carry on".
  ring.guys.ask: Who are the guys? I'll remember.
  ring.guys.full: Who are the guys?
  ring.guys.help: &names Say the names, "everyone" or "nobody".
  ring.girls.ask: Who are the girls? I'll remember.
  ring.girls.full: Who are the girls?
  ring.girls.help: *names
  ring.own.ask: Who drinks, if anyone?
  ring.own.full: Who drinks, if anyone?
  ring.own.help: *names
