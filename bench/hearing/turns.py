"""Whole turns of Fuck the Dealer with real cards, at a table that never waits for the host or puts it right.

usage: python -m bench.hearing.turns [--turns N] [--seed N] [--tuning]
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

import numpy as np

from bench.audio import corpus, mixing, scenes, split, synthetic
from bench.harness.model import vosk_folder
from bench.phrases.cases import Case, Scene
from host.channels.sound.frames import Samples
from host.dialogue.context import Context
from host.engine.cards import DECK, Card, Rank
from host.games import GAMES
from host.hearing.listener import Listener
from host.hearing.scorers.scorer import Scorer
from host.hearing.scorers.vosk_scorer import VoskScorer
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.messages.audio import RATE
from host.messages.hearing import Heard
from host.simulation import dealer

SNR, STEP = 15, RATE // 20
GAME = "play dealer --players Ann,Bob,Cat --dealer Ann --cards real --seed 1"
ANSWERS_AFTER, GUESSES_AFTER = (0.15, 1.0), (0.6, 1.8)  # Seconds.
RECORDED = 0.5  # How often a word that the corpus has is said by a person.
WORDINGS = {
    "higher": ("higher", "higher", "higher", "up", "too low", "no, higher"),
    "lower": ("lower", "lower", "lower", "down", "too high", "no, lower"),
    "correct": ("correct", "yes", "yes", "you got it"),
    "wrong": ("wrong", "no", "no", "nope"),
}


def _script(chance: random.Random) -> tuple[list[str], dict[str, int]]:
    """Guesses and answers by turns, and who should then drink."""
    card, possible, said = chance.choice(DECK), list(DECK), []
    for number in 1, 2, 3:
        guess = dealer.choose(possible, number, chance)
        won = guess in (card, card.rank)
        answer = (
            "correct" if won else "wrong" if isinstance(guess, Card) else "higher" if card.rank > guess else "lower"
        )
        said += [str(guess), chance.choice(WORDINGS[answer])]
        if won:
            return said, {"Ann": (4, 2, 1)[number - 1]}
        if isinstance(guess, Rank):
            possible = dealer.narrowed(possible, guess, answer == "higher")
    return said, {"Bob": 2}


def _sound(said: list[str], use: split.Use, chance: random.Random, rng: mixing.Chance) -> Samples:
    table, voices = mixing.Table(rng, use), chance.sample(split.VOICES[use], 2)
    people = [
        clip for role in ("rank", "hint", "answer") for clip in corpus.clips(role, use) if scenes.is_whole(clip, False)
    ]
    for place, text in enumerate(said):
        clips = [clip.sound for clip in people if clip.words == text]
        clip = chance.choice(clips) if clips and chance.random() < RECORDED else synthetic.say(voices[place % 2], text)
        table.say(mixing.trimmed(clip), text, chance.uniform(*(GUESSES_AFTER if place % 2 else ANSWERS_AFTER)))
    return table.scene(SNR).sound


def _played(sound: Samples, context: Context, scorer: Scorer) -> tuple[dict[str, int], list[str]]:
    """The tally, and what was heard."""
    conversation, heard = Scene(Case("", GAME, "", "", "", ""), context).conversation, []
    listener = Listener(scorer, conversation.expectation)
    for at in range(0, len(sound), STEP):
        for each in listener.feed(sound[at : at + STEP]):
            if isinstance(each, Heard):
                reply = " ".join(sentence.text for sentence in conversation.heard(each, listener.now).sentences)
                heard.append(f"{each.words} ({each.verdict}) {reply}".strip())
                listener.expect(conversation.expectation)
        if conversation.tick(listener.now, listener.someone_speaking).events:
            listener.expect(conversation.expectation)
    return {name: sips for name, sips in conversation.state.step.evening.tally.sips.items() if sips}, heard


def play(turns: int, seed: int, use: split.Use, scorer: Scorer) -> Iterator[tuple[str, str]]:
    """Each turn's outcome, and its story."""
    context = Context(GAMES, Phrasebook(), Lines(), scorer.knows)
    chance, rng = random.Random(seed), np.random.default_rng(seed)
    for _ in range(turns):
        said, due = _script(chance)
        sips, heard = _played(_sound(said, use, chance, rng), context, scorer)
        yield (
            "right" if sips == due else "wrong" if sips else "unscored",
            f"{' | '.join(said)}  ->  {' | '.join(heard)}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--turns", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tuning", action="store_true", help="the tuning speakers, with each failure shown")
    arguments, outcomes = parser.parse_args(), Counter[str]()
    use: split.Use = "tune" if arguments.tuning else "test"
    for outcome, story in play(arguments.turns, arguments.seed, use, VoskScorer(vosk_folder())):
        outcomes[outcome] += 1
        if arguments.tuning and outcome != "right":
            print(f"{outcome}: {story}", flush=True)
    shares = (f"{100 * outcomes[each] / outcomes.total():.0f}% {each}" for each in ("right", "wrong", "unscored"))
    print(f"{outcomes.total()} turns: {', '.join(shares)}.")


if __name__ == "__main__":
    main()
