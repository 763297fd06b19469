lines:
  pictures.title: Pictures
  pictures.gist: In Pictures you say whether a card is a picture.
  pictures.teach: Say whether the next card is a picture. If you're wrong, you drink one.
  pictures.rules: For 2 to 6 players, with one turn each. An ace is no picture.
  option.doubles: doubles
  option.doubles.teach: A wrong guess costs two.

  pictures.guess.ask: ["{player}, picture or not?", "Picture or number, {player}?"]
  pictures.guess.full: "{player}, is the next card a picture?"
  pictures.guess.help: Say "picture" or "no picture".
  pictures.turned: "The {card}."
  pictures.left: "{cards:card|cards} left."
