# When the host and the table have got out of step.

lines:
  passed-over:
    first: "Nothing for {players}, unless you tell me how it went."
    say: "Nothing for {players}."
  marked-gone: "{cards:card|cards} marked as gone."
  marked-gone.one: "The {card} is gone."
  marked-gone.already: I had those as gone.
  marked-gone.too-many: "There are only four {rank:plural}."
  marked-gone.virtual: I'm dealing, so I know what's gone.
  marked-gone.uncounted: I don't count the cards in this game.
  marked-gone.none-left: That would leave no cards. If the deck is empty, say "we're out of cards".
  told.already: I have that.
  told.virtual: I'm dealing, so I've seen every card.
  out-of-turn: "That was {player}, so it doesn't count."
  out-of-turn.taken-back: "{said} doesn't count."
  out-of-turn.nothing: That doesn't count.
  whose-turn: Whose go is it?
  lost: "I may have lost track. I have {player} up. Whose go is it?"
  whose-turn.now: Whose go is it now?
  lost.no-turn: I may have lost track. Here's where I am.
  last-cards: "The last {count} were {cards}."
  last-cards.one: "The last was {cards}."
  last-cards.whole: the {card}
  last-cards.rank: "{rank:a}"
  last-cards.suit: "{suit}"
  last-cards.unnamed: one that wasn't named
  is-here.in: "{player} is still playing."
  is-here.sitting-out: "{player} is sitting out."
  is-here.gone: "{player} has gone home."
  thanks: [Any time., You're welcome., My pleasure.]
  undone.give-turn: "It isn't {player}'s go after all."
