# Words that work at every question.
# `checked` ones are also said about the music, or end something: spoken, they need "host" in front or a yes.
# `plain` ones are listened for as closely as the question's own answers.

# After one of these words the host listens again for any first name in names.txt.
cues: [joins, joining, add, call]

intents:
  undo:
    about: Take back the last move
    plain: true
    rarity: 1.5
    say: ["undo [that]", go back, take that back]
    typed: [u, back]
  repeat:
    about: Hear it again
    rarity: 2
    say: ["repeat [that]", "say [that] again"]
  help:
    about: What can be said right now
    rarity: 2.5
    say: [help, what can i say]
    typed: ["?"]
  score:
    about: The evening's tally
    rarity: 2.5
    say: ["[what's the] score"]
    typed: [scores, tally, what is the score]
  left:
    about: The cards that remain
    label: what's left
    rarity: 1.5
    say: [what's left, what is left, how many cards are left]
    typed: [left]
  turn:
    about: Who is up
    label: whose turn
    rarity: 1.5
    say: ["whose (turn|go) [is it]"]
    typed: ["who's turn [is it]"]
  pause:
    about: Stop listening until "resume"
    rarity: 2.5
    checked: true
    say: ["pause [the game]"]
  resume:
    about: Go on after a pause
    rarity: 1
    say: ["resume [the game]"]
    typed: [continue, unpause]
  quit:
    about: Save, give the tally and stop
    rarity: 3
    checked: true
    say: ["quit [the game]", call it a night, good night]
    typed: [exit, goodnight, bye]
  skip:
    about: Pass over a player once
    rarity: 2
    checked: true
    say: ["skip {name}"]
    typed: [skip]
  last-round:
    about: End the game after one more round
    label: last round
    rarity: 2
    checked: true
    say: [last round]
  new-game:
    about: End the game now and keep the tally
    label: new game
    rarity: 2
    checked: true
    say: [new game]
  teach:
    about: The rules in half a minute
    rarity: 2
    say: ["teach (us|me)", how do we play, what are the rules]
    typed: [rules, teach]
  hush:
    about: Cut the host short
    label: that's enough
    rarity: 2.5
    say: [that's enough, stop talking]
  less-talk:
    about: Facts only, no remarks
    label: less talk
    rarity: 2
    say: [less talk]
  more-talk:
    about: Bring the remarks back
    label: more talk
    rarity: 2.5
    say: [more talk]
  slower:
    about: Speak more slowly
    rarity: 3.5
    checked: true
    say: ["[speak|talk] slower"]
  faster:
    about: Speak faster
    rarity: 3
    checked: true
    say: ["[speak|talk] faster"]
  louder:
    about: Speak louder
    rarity: 3
    checked: true
    say: [louder]
  quieter:
    about: Speak more quietly
    rarity: 3
    checked: true
    say: [quieter]
  join:
    about: Seat a late player, last or after someone
    rarity: 2
    say:
      - "{guest} (joins|is joining) [after {name}]"
      - "add {guest} [after {name}]"
    typed: ["{guest} (joins|is joining) (us|the game)", "join {guest} [after {name}]", "{guest} (sits|is sitting) after {name}"]
  new-seat:
    about: Seat someone under a number
    label: new player
    rarity: 3
    checked: true
    say: [new player, add a player, deal me in, i'm joining]
  leave:
    about: Someone goes home
    rarity: 2
    checked: true
    say: ["({name} is|{name's}) leaving", "{name} leaves"]
    typed: ["(remove|leave) {name}", "{name} [has] left"]
  sit-out:
    about: Someone takes a break
    label: sit out {name}
    rarity: 2
    say: ["({name} is|{name's}) sitting out", "{name} sits out"]
    typed: ["sit out {name}"]
  back:
    about: They return to their seat
    rarity: 2
    say: ["({name} is|{name's}) back"]
  sober:
    about: Points in place of drinks
    rarity: 2
    say: ["({name} is|{name's}) (not drinking|driving)", "{name} isn't drinking"]
    typed: ["({name} is|{name's}) sober"]
  drinking:
    about: Drinks again
    rarity: 3
    checked: true
    say: ["({name} is|{name's}) drinking again"]
    typed: ["({name} is|{name's}) drinking"]
  cap:
    about: Points in place of sips beyond a limit
    rarity: 3
    say: ["(cap|limit) [at|of] {number} sips", no cap]
    typed: ["(cap|limit|max) [it|sips] [at|of] {number} [sips]", "{number} sips max"]
  nickname:
    about: Give a player a name that is easier to hear
    rarity: 3
    say: ["call {name} {guest}"]

questions:
  always:
    answers: [undo, repeat, help, score, left, turn, pause, quit, skip, last-round, new-game, teach, hush, less-talk,
              more-talk, slower, faster, louder, quieter, new-seat, join, leave, sit-out, back, sober, drinking,
              cap, nickname]
  paused: {answers: [resume, quit], expect: resume}
