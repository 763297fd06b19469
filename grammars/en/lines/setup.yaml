# Setting up a game, and choosing the next.

lines:
  plan: "{game}"
  plan.with: "{game} with {details}"
  plan.hand: "{hand:card|cards} each"
  plan.real: real cards

  setup.players.ask: Who's playing? Say your names, clockwise.
  setup.players.full: Who's playing?
  setup.players.help: Say or type your first names, clockwise. For a seat number, say "host, new player".
  setup.returning.ask: Who's playing? Or say "same as last time".
  setup.returning.full: Who's playing?
  setup.returning.help: Say or type your first names, clockwise, or say "same as last time".
  setup.more.ask: {first: "Anyone else? Say \"undo\" if I misheard.", say: ["Anyone else?", "Who else?"]}
  setup.more.full: Anyone else?
  setup.more.help: Say another name, "undo", or "that's everyone".
  setup.stuck: I can't catch that name. Type it, or say "host, new player" for a seat number.
  setup.go-on: Go on, then.
  setup.no-last-time: I don't remember a last time.

  setup.real: Real cards it is.
  setup.virtual: I'll deal.
  setup.game.ask: {say: ["{games:or}?", "Which game?", "So, which game?", "And which game?"]}
  setup.game.full: "{games:or}?"
  setup.game.help: Name a game, or say "teach us".

  setup.cards.ask: "{plan}. Do you want to use real cards?"
  setup.cards.full: Do you want to use real cards?
  setup.cards.help: Say yes to use your own deck, or no and I'll deal.

  setup.ready.ask:
    first: "{plan}. You can change the rules, cap the sips, or ask for a short game. Ready?"
    say: "{plan}. Ready?"
  setup.ready.full: "{plan}. Ready?"
  setup.ready.help: Say "go", "what variations", "short game", {hand} "cap at twenty sips" or "teach us".
  setup.hand-example: '"three cards each",'
  setup.options: "You can add {options:or}."
  setup.no-options: "{game} has no variations."
  setup.not-an-option: "{game} doesn't have {options:or}."
  setup.no-hands: "{game} has no hands."

  setup.next.ask: Again, a different game, or call it a night?
  setup.next.full: Again, a different game, or call it a night?
  setup.next.help: Say "again", "a different game", "change the rules", "real cards" or "call it a night".
