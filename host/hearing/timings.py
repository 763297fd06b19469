"""How long hearing waits for things."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timings:
    """All in seconds. The decision is fitted with these, so changing one means fitting it again."""

    # After the end of speech.
    hush: float = 0.12  # Too soon to act, but soon enough to stop the host as a person would.
    early: float = 0.19  # A sure answer is taken now. Any sooner, and a word's last consonant would be missing.
    final: float = 0.40  # Longer than the pause at a comma, so whatever is in doubt is settled now.
    breath: float = 0.9  # Speech that begins within this may be more of the same utterance.
    longest_rest: float = 2.6  # Half a card waits this long at most for a rest that has begun.
    reply: float = 3.0  # A hint within this shows that the sound before it was a guess.
    second_try: float = 8.0  # Someone who wasn't heard says it again within this.

    # The edges of speech.
    margin: float = 0.15  # Scored on both sides of a turn, for consonants that its edges may have missed.
    pause_margin: float = 0.26  # The same where only loudness gave the edges, which misses more.
    same_edge: float = 0.3  # Two edges this near are taken for one.
    shortest_rest: float = 0.3  # Less sound than this after a move is its last consonant, or the room ringing.
    settling: float = 0.5  # Until a live room's noise is known, its babble looks like a voice.


TIMINGS = Timings()
