# The host's voice and sounds, short games, care, and the recap.

lines:
  sounds-off: Sounds off.
  sounds-on: {say: Sounds on., sound: hit}
  check.sounds-off: Turn the sounds off?
  check.sounds-on: Turn the sounds on?
  check.next-voice: Change my voice?
  voice.linda: Linda
  voice.john: John
  voice.cori: Cori
  voice.choices: Say "American voice" for Linda, "man's voice" for John, or "British voice" for Cori.
  voice.same: "I'm using {voice}'s voice already."
  voice.changing: "Changing to {voice}'s voice."
  fault.voice-fetching: I have to download it first, so play on.
  fault.voice-changed: How's this?
  fault.voice-missing: I couldn't get that voice, so I'll keep this one.
  fault.usual-voice: I couldn't get the voice you chose, so here's my usual one.

  short.rounds: "We'll play {rounds:round|rounds}."
  short.minutes: "I'll call the last round in {minutes:minute|minutes}."
  short.both: "A short game: {rounds:round|rounds} or {minutes:minute|minutes}."
  short.none: We'll play to the end.
  short.no-rounds: This game has no rounds, but I can stop it after some minutes.
  short.how-long: "I can count from one to {most}."

  # Said once for a player, even after "less talk".
  care.ahead:
    - "{player} has had far more than the rest. Points or a break are on offer: just say \"{player}'s not drinking\", or \"{player} sits out\"."
    - "{player} is well ahead on sips too. Points or a break, any time."
    - "Points or a break are there for {player} as well."
  care.fast:
    - "That's a lot in a short while, {player}. For points say \"{player}'s not drinking\", or for a break, \"{player} sits out\"."
    - "That came quickly, {player}. Points or a break, any time."
    - "A heavy few turns for {player}. Points or a break are there if wanted."

  recap.title: The night in cards
  recap.subtitle: "{games:game|games}: {titles}"
  recap.winners: "{players}"
  recap.lost: "{player} lost {game}."
  recap.lost.often: "{player} lost {game} {times:time|times}."
  recap.worst-turn: "Roughest moment: {player}, {due} at once."
  recap.dry: "{players} got away without a sip."
  recap.nothing-yet: There's nothing to save until we've played.
  fault.recap-saved: The recap is saved, and I've printed where.
  fault.recap-unsaved: I couldn't save the recap.
