# Blind Bets.

lines:
  blind.title: Blind Bets
  blind.gist: In Blind Bets you play a card to match a hidden suit, and race to empty your hand.
  blind.teach: >-
    One card lies face down: that's the blind. Everyone plays a card, hoping it has the blind's suit.
    Match, and your card is gone. Miss, and you draw a new one and take {miss:sip|sips}.
    Empty your hand and you're out, and safe. The last one holding cards finishes their drink.
  blind.rules: >-
    For 2 to 24 players, best with 4 or more. A hand is 5 cards, or fewer at a big table; --hand changes it. If the last
    players go out together, each draws a card and the lowest loses. With real cards, name the blind and then say who
    matched. Any of the options can be combined.
  option.betting: betting
  option.betting.teach: If you missed last round, you may bet on the suit. Right, and every miss costs {one} more. Wrong costs you {wrong_bet}.
  option.all-in: all in
  option.all-in.teach: After a miss you may bet, or go all in with every card of a suit. Miss again, and you draw double.
  option.kings-cup: king's cup
  option.kings-cup.teach: Whoever goes out pours into the cup, and the loser drinks it.
  option.cruel-kings: cruel kings
  option.cruel-kings.teach: Match a king and you pour into the cup. The loser drinks it.
  option.blind-faith: blind faith
  option.blind-faith.teach: Each round a suitor picks the blind, drinks for each match, and discards for each miss.
  option.blind-leading: blind leading
  option.blind-leading.teach: If everyone misses, it's {one} more each.
  option.blind-luck: blind luck
  option.blind-luck.teach: Match with the ace of spades and you name a victim, who drinks for every matching ace.
  option.bonus-blind: bonus blind
  option.bonus-blind.teach: If everyone matches, the next round has two blinds.
  option.flashbang: flashbang
  option.flashbang.teach: When several miss, each takes {miss:sip|sips} for every player who missed.
  amount.wrong-bet: "A wrong bet costs {sips:sip|sips}."
  amount.wrong-bet.title: a wrong bet
  award.matcher: "Most matches: {players}, with {mark}."
  award.matcher.title: Most matches
  award.matcher.mark: "{mark:blind|blinds}"
  award.first-out: "Quickest out: {players}."
  award.first-out.title: Quickest out
  award.first-out.mark: First in {mark:game|games}
  blind.heavy: >-
    Fair warning: these rules mean about {sips} sips each. A smaller hand makes it lighter, or say "cap at thirty sips".

  blind.dealt: "{hand:card|cards} each."
  blind.deal: {say: "Deal {hand:card|cards} each.", sound: deck}
  blind.dealt.fewer: "Just {hand:card|cards} each, {why}."
  blind.deal.fewer: {say: "Deal just {hand:card|cards} each, {why}.", sound: deck}
  blind.fewer.light: to keep the sips down
  blind.fewer.crowded: so that the deck goes round

  # With virtual cards
  blind.play.ask:
    first: "Say \"read my hand\" to hear your cards. {player}, name a suit to play."
    say: &turn
      - Your turn, {player}.
      - "{player} to play."
      - "{player}'s turn."
      - Now {player}.
      - "{player}'s go."
      - "{player} next."
      - "{player}'s up."
      - You're up, {player}.
  blind.play.full: "{player}, play a card."
  blind.play.help: Say a suit or a card from your hand, "read my hand", or "same again" for everyone.
  blind.bet-or-play.ask:
    first: "After a miss you may bet: say \"bet\" and a suit. Your turn, {player}."
    say: *turn
  blind.bet-or-play.full: "{player}, play a card. You may bet too."
  blind.bet-or-play.help: Say a suit or a card to play it, "bet spades" to bet, or both in one breath.
  blind.two.ask: {first: "{player}, name two cards, in order.", say: ["Play two, {player}.", "Which two, {player}?"]}
  blind.two.full: "{player}, play a card on each blind."
  blind.two.help: Name two suits or cards in order, like "spades and clubs".
  blind.second.ask: And the second?
  blind.second.full: "{player}, play your second card."
  blind.second.help: Say a suit or a card from your hand.
  blind.flip.ask:
    first: "{bettors} Say \"flip\" to turn the blind."
    say: ["{bettors} Flip?", "{bettors} Flip it?", "{bettors} Shall I flip?", "{bettors} Say flip."]
  blind.flip.full: "{bettors} Flip the blind?"
  blind.flip.help: Say "flip" to turn the blind. To bet first, say your name, "bets" and a suit.
  blind.pick.ask:
    first: "{player} is the suitor. Type your blind in secret, or say \"any\"."
    say: ["{player}, pick the blind.", "Your blind, {player}.", "{player} picks the blind.", "Choose a blind, {player}."]
  blind.pick.full: "{player}, pick the blind in secret."
  blind.pick.help: Type a card or a suit from your hand, which won't be shown. Or say "any".
  blind.picked.said: [The blind is set., Blind chosen., The blind is down.]
  blind.played: "{card}."
  blind.played.turn:
    joins: [blind.played, blind.play.ask]
    say: &next
      - "{played}, {player}'s turn."
      - "{played}, and {player}?"
      - "{played}, now {player}."
      - "{played}, {player} next."
      - "{played}, {player}'s go."
      - "{played}, {player}'s up."
      - "{played}, then {player}?"
      - "{played}, {player} now."
      - "{played}, to {player}."
      - "{played}, so {player}?"
      - "{played}, go {player}."
  blind.played.bet-or-play: {joins: [blind.played, blind.bet-or-play.ask], say: *next}
  blind.played.turned:
    joins: [blind.played, blind.turned]
    sound: card
    say:
      - "{played}, and the blind is {suit}!"
      - "{played}, and it's {suit}!"
      - "{played}, blind's {suit}!"
      - "{played}, I turn {suit}!"
      - "{played}, it's {suit}!"
  blind.same-again.said: Same again.
  blind.hand: "{player} has {hand}."
  blind.turned:
    first: "The blind is {suit}!"
    say: ["It's {suit}!", "The blind is {suit}!", "Up comes {suit}!", "I turn {suit}!"]
    sound: card
  blind.turned.card:
    first: "The blind is the {card}!"
    say: ["It's the {card}!", "Up comes the {card}!", "I turn the {card}!"]
    sound: card
  blind.turned.second: "The second is {suit}!"

  # With real cards
  blind.suitor: "{player} sets the blind."
  blind.may-bet.nobody: ""
  blind.may-bet.named: "{players} may bet."
  blind.may-bet.missed: If you missed, you may bet.
  blind.name.only.ask:
    first: "{suitor} Put the blind face down, and all play a card. Then turn it, and tell me what it is."
    say:
      - "{suitor} {bettors} Next blind?"
      - "{suitor} {bettors} What's the blind?"
      - "{suitor} {bettors} New blind?"
      - "{suitor} {bettors} Next round."
      - "{suitor} {bettors} Play on."
      - "{suitor} {bettors} Cards down."
      - "{suitor} {bettors} Go again."
      - "{suitor} {bettors} Next one?"
      - "{suitor} {bettors} All play."
  blind.name.only.full: "{suitor} {bettors} What's the blind?"
  blind.name.only.help: Turn the blind and name it, like "seven of hearts" or "the blind is hearts".
  blind.name.betting.full: "{bettors} What's the blind?"
  blind.name.betting.help: Bet with your name and a suit, or turn the blind and name it, like "seven of hearts".
  blind.name.first.ask: "{suitor} Play on both. First blind?"
  blind.name.first.full: "{suitor} What's the first blind?"
  blind.name.first.help: Turn the first of the two blinds and name it, like "seven of hearts".
  blind.name.second.ask: Second blind?
  blind.name.second.full: What's the second blind?
  blind.name.second.help: Turn the second blind and name it, like "seven of hearts".
  blind.is-it: The blind is {suit}?
  blind.which-suit: Which suit?
  blind.which-rank: "{suit}. Which rank?"
  blind.how-many: "How many cards, {player}?"
  blind.read-back: {say: "{card}.", sound: card}
  blind.read-back.matched:
    joins: [blind.read-back, blind.matched.ask]
    sound: card
    say:
      - "{card}, who matched?"
      - Who matched {card}?
      - "{card}, any matches?"
      - "{card}, who's safe?"
      - Anyone match {card}?
      - "{card}, who got it?"
      - "{card}, who had it?"
      - "{card}, who has a match?"
      - "{card}, who's matched?"
  blind.matched.ask: Who matched?
  blind.matched.full: "{card}. Who matched?"
  blind.matched.help: Say the names, "nobody", "everyone", or "everyone but" and a name.
  blind.ace.ask: Anyone with the ace?
  blind.ace.full: Who matched with the ace of {suit}?
  blind.ace.help: Say who played the ace, or "nobody".
  blind.tie.ask: "{player}, your card?"
  blind.tie.full: "{player}, draw a card and name it."
  blind.tie.help: Name the card you drew. The lowest loses.
  blind.count.said: "{player} has {cards:card|cards}."
  blind.other-suit: "Only {suit} match. Name just those who had one."
  blind.other-suit.late: "That blind was {suit}, so I've changed nothing."

  # Results
  blind.bet.said: "{player} bets {suit}."
  blind.all-in.said: "{player} is all in with {cards}."
  blind.and-drink: and take {due}
  blind.and-score: and score {due}
  blind.all-safe: {say: [Everyone matched!, All safe!], sound: hit}
  blind.matched-alone: "{players} matched."
  blind.safe:
    keep: true
    say: ["{players} {players:is|are} safe.", "{players} {players:escapes|escape}.", "Nothing for {players}.", "{players} got it."]
  blind.missed:
    keep: true
    say:
      - "{players}, draw {verb}."
      - "{due} and a card{players:| each} for {players}."
      - "{players}, a card and {due}."
      - A card and {due}{players:| each} to {players}.
      - "{players} {players:draws|draw}, with {due}."
      - "{due}{players:| each} and draw, {players}."
  blind.rest-missed:
    keep: true
    say:
      - Everyone else, draw {verb}.
      - The rest, a card and {due}.
      - "{due} and a card for the rest."
      - The others draw {verb}.
  blind.all-missed:
    keep: true
    sound: miss
    say:
      - Nobody matched, so draw {verb}.
      - Everyone, draw {verb}.
      - A card and {due} each.
      - "{due} and a card all round."
      - All draw {verb}.
  blind.missed.dealt:
    like: blind.missed
    keep: true
    say: ["{players}, {due}.", "{due}{players:| each} for {players}.", "{players} {players:takes|take} {due}.",
          "{players} {players:gets|get} {due}.", "{due}{players:| each}, {players}."]
  blind.rest-missed.dealt:
    like: blind.rest-missed
    keep: true
    say: ["Everyone else, {due}.", "{due} for the rest.", "The others take {due}.", "The rest get {due}."]
  blind.all-missed.dealt:
    like: blind.all-missed
    keep: true
    sound: miss
    say: ["Nobody matched: {due} each.", "{due} all round.", "Everyone, {due}.", "All missed, {due} each."]
  # Never said, since each amount names its points, but a user's file may have wordings for them.
  blind.points: {say: [], fields: "{players}"}
  blind.points.many: {say: []}
  blind.why.flashbang: {say: [Flashbang!, "", "", "", That's a flashbang., "", ""], fields: "{sips}"}
  blind.why.blind-leading: [Blind leading the blind!, Blind leading!]
  blind.why.right-bet: {say: ["{by} bet right.", "Good bet, {by}.", "{by} called it."], fields: "{sips}"}
  blind.why.right-bet.many: {say: Several bets were right., fields: "{sips}"}
  blind.why.wrong-bet: {say: ["{players} bet wrong.", "Bad bet, {players}.", "{players} lost the bet."], fields: "{sips}"}
  blind.why.wrong-bet.many: {say: Several bets were wrong., fields: "{sips}"}
  blind.why.all-in: "{players} went all in, and missed."
  blind.why.suitor: {first: The suitor pays for each match., say: "", fields: "{players} {sips}"}
  blind.why.victim: "That ace costs {players}."
  blind.draws: {say: "{player} draws {cards:card|cards}.", keep: true, fields: "{cards}"}
  blind.discard:
    keep: true
    say: ["{player} draws one and discards {cards}.", "One card in and {cards} out for {player}."]
  blind.redraw: {say: "{player} draws one card.", keep: true}
  blind.put-back: {say: "{players}, put back what you drew.", keep: true}
  blind.dealt-in: {say: "{player} gets {cards:card|cards}.", keep: true}
  blind.waiting.said: You're in from the next round.
  blind.out: {say: ["{players} {players:is|are} out!", "{players} {players:goes|go} out!"], keep: true}
  blind.pour: {say: "{players}, pour into the cup.", keep: true}
  blind.bonus: Bonus round, two blinds!
  blind.victim.ask: The ace of spades! {player}, name a victim.
  blind.victim.full: "{player}, name your victim."
  blind.victim.help: Name another player who is still in. They drink for every ace that matches.
  blind.victim.said: "{player} pays for every matching ace."
  blind.tie.all-out: "{players} finish together, so the lowest card loses."
  blind.tie.most-cards: "{players} have the most cards, so the lowest card loses."
  blind.tie.level: "{players} draw again."
  blind.tie-card: "{player} draws {rank:a}."
  blind.lost.said: {say: "{player} loses!", keep: true}
  blind.left: "{parts:each}"
  blind.holding: "{players} {players:has|have} {cards:card|cards}."

  # Refusals
  blind.bad-hand: "I can't deal {hand} each to {players} players. A hand can be from one to {most}."
  blind.too-late: Too late, the blind is turned.
  blind.matched-though-out: "I have {players} as out. Did you say {players}?"
  blind.missed-too: "I have {players} as matching. Did {players} miss?"
  blind.is-out: "{player} is already out."
  blind.no-betting: We're not playing with bets.
  blind.no-all-in: We're not playing all in.
  blind.suitor-bets: "{player} is the suitor, and can't bet."
  blind.may-not-bet: "{player} can't bet: that takes a miss last round."
  blind.already-all-in: "{player} is already all in."
  blind.all-in-one: All in takes two or more cards of a suit.
  blind.all-in-too-many: "{player} has only {cards:card|cards}."
  blind.did-not-play: "{player} didn't play on this blind."
  blind.did-not-match: "{player} didn't match."
  blind.someone-else: Name someone else.
  blind.too-many-cards: "The deck isn't big enough for that: {cards:card|cards}."
  blind.count-later: Tell me that once this round is settled.
  blind.one-card: "Just one card, {player}."
  blind.not-held: "No {wanted}, {player}. You have {hand}."
  blind.pick-not-held: "That's not in your hand, {player}."
  blind.still-to-play: "{player} still has to play."
