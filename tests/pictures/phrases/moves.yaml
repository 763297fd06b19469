classes: [tests.pictures.intents]

lists:
  game:
    pictures: [pictures]
  option:
    doubles: [doubles]

intents:
  picture:
    about: The next card is a jack, queen or king
    label: picture
    say: ["[<guessing>] [a] picture"]
    typed: [p]
    also: ["[<choosing>] [a] (face|court) card"]
  no-picture:
    about: It is anything else
    label: no picture
    say: [no picture, "[<guessing>] [a] number"]

questions:
  pictures-guess: {expect: picture, answers: [picture, no-picture]}
