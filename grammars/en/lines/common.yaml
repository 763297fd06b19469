# What the host says in any game. docs/contributors/phrase-files.md explains the fields and the keys of a line.

words:
  and: and
  or: or
  numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
            fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
  a: {two: a two, three: a three, four: a four, five: a five, six: a six, seven: a seven, eight: an eight,
      nine: a nine, ten: a ten, jack: a jack, queen: a queen, king: a king, ace: an ace}
  plural: {two: twos, three: threes, four: fours, five: fives, six: sixes, seven: sevens, eight: eights,
           nine: nines, ten: tens, jack: jacks, queen: queens, king: kings, ace: aces}

lines:
  nothing: ""
  title: Partyhost
  greeting: [Welcome to Partyhost!, Evening all!]
  began: {first: "{plan}! Say \"teach us\" if it's new to you.", say: "{plan}!"}
  offer: "You didn't finish {plan}, with {players}. Go on with it?"
  offer.help: Say yes to go on with that game, or no to start a new one.
  resumed: "Back to {plan}, with {players}."
  game-over: [That's the game., Game over.]
  goodbye: [Good night!, Good night. Get home safe.]
  goodbye.demo: That's how it goes. Run partyhost to play.
  goodbye.saved: The game is saved. Good night!
  goodbye.unsaved: I couldn't save the last moves, so note the score. Good night!

  # Drinks
  due.sips: "{sips:sip|sips}"
  due.points: "{points:point|points}"
  due.both: "{sips:sip|sips} and {points:point|points}"
  drink:
    keep: true
    say:
      - "{players}, {due}{players:| each}."
      - "{due}{players:| each} for {players}."
      - "{players} {players:takes|each take} {due}."
      - "That's {due}{players:| each}, {players}."
      - "{due}{players:| each} to {players}."
      - "{players} {players:gets|each get} {due}."
      - "{due}{players:| each}, {players}."
  finish.drink: {say: "{player}, finish your drink.", keep: true}
  finish.cup: {say: "{player}, finish your drink, and the cup.", keep: true}
  finish.cup-alone: {say: "{player}, drink the cup.", keep: true}
  refund: {say: "Cancel {due}{players:| each} for {players}.", keep: true}
  mended.restated: "So, as it now stands:"
  refund.finish: {say: "{player} hasn't lost after all.", keep: true}
  tally: "{players} {players:is|are} on {due}."
  tally.nothing: "{players} {players:has|have} had nothing."
  tally.empty: Nobody has had a sip.
  water:
    - Good time for some water.
    - Water counts as a sip too, if you like.
    - A glass of water wouldn't hurt.
    - There's no shame in water.

  # Checks and repairs
  check: "{said}?"
  check.help: Say yes or no, or just the right answer.
  check.mend: "Change it to {said}?"
  check.dropped: [Okay., Sorry.]
  check.quit: Call it a night?
  check.pause: Pause the game?
  check.new-game: End this game now?
  check.last-round: Make this the last round?
  check.leave: "Is {player} leaving?"
  check.cap-for-all: "A cap is the same for everyone. Cap it at {sips:sip|sips} each?"
  check.drinking: "Is {player} drinking again?"
  say-again: Was that a yes?
  who: Who?
  who.else: And who else?
  mended: [Correction., "Sorry, changing that.", My mistake.]
  mended.to: "Make that {said}."
  undone: "Took back {said}."
  undone.secret: Took back the pick.
  undone.pass: "Took back the pass to {player}."
  undone.join: "{player} isn't in after all."
  undone.leave: "{player} is staying after all."
  undone.sit-out: "{player} isn't sitting out after all."
  undone.skip: "{player} isn't skipped after all."
  undone.make-dealer: "{player} doesn't get the deck after all."
  undone.rename: "It's {player} after all."
  undone.ruling: Took back that ruling.
  undone.about: "Took back that last change for {player}."
  undone.join.several: "{players} aren't in after all."
  undone.leave.several: "{players} are staying after all."
  undone.sit-out.several: "{players} aren't sitting out after all."
  undone.skip.several: "{players} aren't skipped after all."
  undone.about.several: "Took back that last change for {players}."
  undone.counted: "{player}'s total is as it was, with nothing to drink."
  undone.counted.several: "The totals for {players} are as they were, with nothing to drink."
  pick-stands: The pick stands. To choose again, say "undo".
  nothing-to-undo: There's nothing to take back.
  try-typing: I'm not hearing well. You can always type or tap it.
  nudge: [No rush., Whenever you're ready., Still here.]
  puzzled: I didn't get that.
  cut-short.correction: I missed the end of that. Once more, from "I said".
  cut-short.call: I'm listening.
  stranger: "I don't know {name}. We have {players}."
  too-long: "That's too long: I take up to {most} characters."
  help: You can always say undo, repeat, score or pause.

  # Refusals
  not-now: That doesn't fit right now.
  no-game: There's no game on.
  not-playing: "{player} isn't playing."
  already-playing: "{player} is already playing."
  only-player: "Nobody else could play, so I'll wait for {player}."
  already-last-round: It's already the last round.
  too-few: It takes at least two players.
  wrong-number: "{game} takes {fewest} to {most} players, and we have {players}."
  only-virtual: "I do the dealing in {game}."
  only-real: "{game} needs your own deck."
  table-full: "The table is full: {most} is the most."
  too-many-guests: "I keep score for {most} guests a night, counting those who have gone home. Start a new evening."

  # Commands
  pause: Paused. Say "resume" when you're back.
  resume: And we're back.
  paused.full: We're paused. Say "resume".
  paused.help: Only "resume" and "quit" work now.
  skipped: "Skipping {player}."
  last-round: Last round!
  hushed: Okay.
  less-talk: Just the facts.
  more-talk: Gladly.
  dialled: Like this?
  slower.limit: That's as slow as I go.
  faster.limit: That's as fast as I go.
  quieter.limit: That's as quiet as I go.
  louder.limit: That's all I've got. Turn the laptop up.

  # Who is here
  seated: ["Hello, {players}.", "Got you, {players}.", "Welcome, {players}."]
  joined: "Welcome, {players}."
  joined.after: "Welcome, {player}. You're after {after}."
  joined.back: "Welcome back, {players}."
  unseated: "{player} is off the list."
  gone: "Bye, {player}."
  sitting-out: {first: "{player} sits out. Say \"{player} is back\" to rejoin.", say: "{player} sits out."}
  renamed: "{name} it is."
  same-as-last-time: "Same as last time, with {players}."
  nickname: "From now on, it's {nickname}."
  sober: "{player} gets points instead of sips."
  drinking: "{player} is back on sips."
  sober.unmatched:
    keep: true
    say: "I was told {names} {names:isn't|aren't} drinking, but nobody here has {names:that name|those names}."
  cap: "Capped at {sips:sip|sips} each, then points."
  no-cap: No cap.
  name.seat: "Player {number}"
  name.unknown: "I can't hear the name {player}. Say \"{seat}\", or pick a nickname: \"call {seat} Sam\"."
  name.twins: "{other} and {player} sound alike, so {player} is \"{seat}\"."
  name.like-a-move: "{player} sounds like \"{word}\", so {player} is \"{seat}\"."
  name.like-a-card: "{player} sounds like a card. It's the name when I ask for a player, and otherwise the card."
  name.one-person: "Is {name} one person?"
  name.twice: "That's two called {player}. Give one an initial."
  name.too-long: "The name starting {start} is too long: {most} letters is the most."
  name.empty: A name can't be empty.
