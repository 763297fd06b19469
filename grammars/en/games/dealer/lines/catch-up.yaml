# When the host has missed some of a turn of Fuck the Dealer.

lines:
  dealer.turn-over: "I heard two guesses of three. Did {player} miss?"
  dealer.nth.1: first
  dealer.nth.2: second
  dealer.nth.3: third
  dealer.late.won: "{guesser} got it {nth} go."
  dealer.late.lost: "{guesser} missed."
  dealer.told.virtual: I'm dealing, so I've seen every turn.
  dealer.told.dealer: "I have {player} as the dealer. If the deck has moved, say who deals."
  dealer.told.no-such-guess: "A turn has {most} guesses."
  dealer.told.no-turn: "{player} hasn't had a turn yet."
  dealer.told.was-a-miss: "I have that as a miss. If {player} got it, say so, and on which go."
  dealer.told.needs-gap: "I don't know the gap. Say how many sips to give {player}."
  dealer.which-guess: "Which guess was that, {player}?"
  dealer.deals-still: "I have {player} as the dealer. Who has the deck?"
  dealer.begun: Sounds like you've started. Who has the deck?
  dealer.who-deals: Who has the deck?
  dealer.own-up.which-card: Thanks for owning up. Which card is it?
  dealer.cut-named: "{player} has {rank:a}."
  dealer.not-cutting: "{player} isn't in this cut."
