# Letting phones in, and moving a seat between a phone and the voice.

intents:
  phones:
    about: Show the code that lets phones join
    label: use phones
    rarity: 3
    checked: true
    say: ["use [our] phones", show the code]
    typed: [phones, phone, use phone, qr, qr code]
  phones-off:
    about: Shut phones out; every hand is open again
    label: no more phones
    rarity: 3.5
    checked: true
    say: [no more phones]
    typed: [no phones, phones off, stop phones]
  by-voice:
    about: Take a seat back from its phone, which opens its hand
    ruling: true
    each: true
    alone: true
    anyones: true
    label: "{name} plays by voice"
    rarity: 3
    checked: true
    say: ["{name} plays by voice", "{name's} phone (is dead|died)"]
    typed: ["no phone for {name}", "{name} back to voice"]
  new-phone:
    about: Hand a seat to another phone, keeping its hand private
    ruling: true
    each: true
    alone: true
    anyones: true
    label: new phone for {name}
    rarity: 3.5
    checked: true
    say: ["new phone for {name}"]

questions:
  always:
    answers: [phones, phones-off, by-voice, new-phone]
