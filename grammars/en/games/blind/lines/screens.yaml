# On the phone of a suitor who has picked.

lines:
  blind.phone.picked.full: That's the blind.
  blind.phone.picked.help: Nobody else can see it until it turns.
