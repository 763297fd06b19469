# A line for several players in place of the same line for each, and what the host says when it can't do the whole.

lines:
  sober.several: "{players} get points instead of sips."
  drinking.several: "{players} are back on sips."
  sitting-out.several: "{players} sit out."
  gone.several: "Bye, {players}."
  unseated.several: "{players} are off the list."
  skipped.several: "Skipping {players}."
  sips.taken.several: {say: "Taking {due} each off {players}.", keep: true}
  has-had.several: "{players} have had {due} each."
  has-had.nothing.several: "{players} have had nothing."

  unplaced: "I couldn't place \"{words}\"."
  check.unplaced: "I couldn't place \"{words}\". Just \"{placed}\"?"
  check.sips: "{sips:sip|sips} for {player}?"
  check.drink: "A sip for {player}?"
  check.back-on-sips: "Put {players} back on sips?"
  limits.sober: "{players} {players:gets|get} points instead of sips."
  limits.nobody: Everyone is on sips.
  nobody-left: That leaves nobody.
  nothing-done: So I've changed nothing.
  part-not-now: "\"{said}\" doesn't fit right now."
  number.fraction: Whole numbers only, please.
  number.negative: I can't use a negative number. To lower a score, say "take two off" and the name.
  number.too-big: "That's too many: I count up to {most}."
