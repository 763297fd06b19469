# Phones, in any game.

lines:
  check.phones: Let phones join?
  check.phones-off: Stop using phones?
  check.by-voice: "Take {player} off the phone?"
  check.new-phone: "Move {player} to another phone?"

  phones.open: {first: "Phones can join: scan the code on the screen, and tap your name.", say: Scan the code.}
  phones.no-network: I can't let phones in. The screen says why.
  phones.nobody: No phone has got through yet. The screen says what to try.
  phones.closed: No more phones.
  phones.none: We're not using phones.
  phones.seated: "{player}'s in."
  phones.seated-out: "{player} has a phone, and is still sitting out."
  phones.moved: "{player}'s on the new phone."
  phones.moved.several: "{players} are on their new phones."
  phones.by-voice: "{player} plays by voice."
  phones.by-voice.several: "{players} play by voice."
  phones.has-none.several: "{players} have no phones."
  phones.moving.several: "{players}, scan the code with the other phones, and tap your names."
  phones.moving: "{player}, scan the code with the other phone, and tap your name."
  phones.stood: "{player}'s hand stays hidden. Take the seat on a phone, or say \"{player} plays by voice\"."
  phones.lost: I've lost track of the phones, so their hands stay hidden. Say "use phones", or "no more phones" to open them.
  phones.has-none: "{player} has no phone."
  phones.move: "{player}'s move"
  phones.finish: finish your drink

  # Shown and not said
  phones.advice.nobody: >-
    No phone has got through. Put the phones on this laptop's Wi-Fi, and turn their mobile data off: Android prefers it
    when the Wi-Fi has no internet. Allow Python through the laptop's firewall. Guest, hotel and campus Wi-Fi often keep
    devices apart: start a hotspot on one phone, join it with the laptop and the others, and say "host, use phones".
  phones.advice.several: This laptop is on several networks. If the code leads nowhere, try another of its addresses.
  phones.advice.loopback: Only this laptop can reach this address.
  phones.taken: "{player} has a phone already. If that's you, tap \"Give {player}'s seat to the new phone\" on the table screen, or say \"host, new phone for {player}\"."
  phones.claim: "Give {player}'s seat to the new phone"
  phones.claimed: "{player} has a phone already, and another phone is asking for that seat. If you are {player}, tell the table not to give it away."
  phones.too-many: "Phones have used {most} names tonight, which is the most. Pick one from the list."
  phones.shut-out: "The table moved {player} off this phone. To use it again, have the table say \"{player} plays by voice\" first."
  phones.not-yet: The table is choosing whether to go on with its last game. Try again in a moment.
