# For a table that the host knows from earlier evenings.

lines:
  regulars.more.ask: {first: "Anyone else? Or say \"same as last time\".", say: ["Anyone else?", "Who else?"]}
  regulars.more.full: Anyone else?
  regulars.more.help: Say another name, "undo", "that's everyone", or "same as last time" to start.
  regulars.again.ask: "Last time it was {plan}. Same again?"
  regulars.again.full: "Last time it was {plan}. Same again?"
  regulars.again.help: Say yes, or name another game.
  regulars.with-house-rules: "{plan}, by your house rules"
  regulars.rules-hint: For last time's house rules, say "our usual rules".
  regulars.say-without: Say "same as last time, without {player}", or tell me who is playing.
  regulars.only-all: I can only forget everyone at once. For that, say "forget us".
  regulars.no-rules: I have no house rules of yours to bring back.

  # With no wording but the first, it is left out after "less talk".
  regulars.to-beat: {first: "Here's one to beat. {title}: {players}, {mark}.", say: ""}
  regulars.new-record: "That's a new record! {title}: {players}, {mark}."
  regulars.record: "{title}: {players}, {mark}."
  regulars.no-tally: I count drinks for tonight only.
  regulars.no-records: This table has no records from earlier evenings.

  regulars.known.none: I don't know anyone from earlier evenings.
  regulars.known.few: I know {players}. Say "forget us" and I won't.
  regulars.known.many: I know {players}, and {more} more. Say "forget us" and I won't.

  check.forget-us: Forget everyone's names, house rules and saved games, tonight's too? It can't be undone.
  fault.forgotten: Done. I've forgotten everyone.
  fault.forgotten-tonight: Done. We can play on, and nothing of tonight will be kept.
  fault.not-forgotten: I couldn't delete everything, and I've printed what is left.
