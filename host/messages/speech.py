"""What the voice is to say, and how."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sentence:
    text: str
    keep: bool  # Said to the end even when play has moved on.
    aloud: str  # For the voice, which calls some players by their seat.
    sound: str = ""  # An effect to play first.


SPEEDS = (0.7, 0.85, 1.0, 1.15, 1.3, 1.5)
VOICES = ("linda", "john", "cori")
MOST_PRONOUNCED = 200
VOLUMES = (0.15, 0.25, 0.4, 0.7, 1.0)


@dataclass(frozen=True)
class Manner:
    """How the table likes the host to talk."""

    terse: bool = False
    speed: float = 1.0
    volume: float = 0.7
    sounds: bool = True
    voice: str = VOICES[0]
    pronounced: tuple[tuple[str, str], ...] = ()  # Names in lower case, each with how it sounds.
