"""The made-up tables that the judge learns from: what is said, at which question, and amid what."""

import re
import zlib
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
import soxr

from bench import corpus, mixing, prompts, scenes, split, synthetic
from bench.mixing import Chance, Front, Scene
from bench.model import vosk_folder
from bench.phrases import cases, spoken
from host.channels.sound.frames import FRAME, Samples
from host.dialogue.context import Context
from host.games import GAMES
from host.hearing.evidence import meaning
from host.hearing.vosk_recogniser import VoskRecogniser
from host.language.grammar import standing_grammar
from host.language.listing import list_talk
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.language.spoken import SpokenGrammar
from host.messages import RATE, Expectation
from host.simulation.room import VOICE_LEVEL
from training import parties

CLIPS, TALK_MINUTES, PAUSE = 30, 1.3, (0.7, 2.0)
QUICK_VOICES = [voice for voice in split.VOICES["fit"] if voice.startswith("flite")]
# The patch knows its own voices too well, so most synthetic speech is in voices that are new to it. Those are slow to
# make, so a phrase comes in one of them and a prompt in a few.
NEW_VOICES, NEW_VOICE_SHARE, NEW_VOICES_A_PROMPT = split.MORE_VOICES["tune"], 0.6, 2
UNKNOWN = "?"  # The meaning of a move that the language can't read by ear, such as a typing slip. It teaches nothing.
ANSWERS = (*("higher", "lower") * 3, "too high", "too low", "correct")
ODD_NAMES = ("Marvin", "Sheila", "Cat", "Bird", "Happy", "House")  # So that real voices say some names.

# What is said, and how it stands among the table's other talk.
_ROUND = (
    *(("rank", setting) for setting in ("calm", "loud", "overlap", "after-remark", "bare", "narrow")),
    *(("stray", "calm"), ("talk", "calm"), ("phrases", "any"), ("prompts", "any"), ("chatter", "any")),
    *(("rank", setting) for setting in ("calm", "loud", "overlap", "after-chat")),
    *(("stray", "any"), ("talk", "calm"), ("phrases", "any"), ("prompts", "any"), ("cards", "any")),
    *(("short", "any"), ("cards", "calm"), ("phrases", "calm"), ("stray", "calm"), ("prompts", "calm")),
    *[("talk", "brief")] * 2,  # Three times as long, for the sake of the short spans that might pass for answers.
    *[("phrases", "near")] * 3,
    *((source, "calm") for source in ("commands", "names", "commands", "suits")),
    *((source, "close") for source in ("rank", "faces")),  # After a remark, in a dead and quiet room.
    ("exchanges", "calm"),
    ("exchanges", "any"),
)
# The kinds of question at which recorded words are said, each with the words' roles in the corpus.
_RECORDED = {
    "rank": [("rank", ["rank"])] * 4 + [("dealer-guess", ["rank"])],
    "stray": [("rank", ["stray"])] * 4 + [("rank", ["answer", "hint", "stray"]), ("play", ["stray", "rank"])],
    "short": [("hint", ["hint", "command"])] * 2 + [("yes-no", ["answer"]), ("players", ["stray", "name"])],
}
_ROOMS = {"bare": ((-8, 1), (0.7, 1.5)), "close": ((8, 30), (0.15, 0.5))}  # Decibels of direct sound, and seconds.
_GAPS = {"after-remark": (0.1, 0.4), "after-chat": (0.4, 1.5), "close": (0.1, 0.6)}
_SNRS = {"calm": (9, 22), "close": (20, 50), "near": (15, 24), "loud": (4, 8), "bare": (10, 18), "narrow": (9, 16)}


class Recipe(NamedTuple):
    source: str
    setting: str
    use: split.Use
    seed: int


class Question(NamedTuple):
    """A kind of question in a game in full swing, or else the moment of a tuning phrase."""

    kind: str = ""
    players: tuple[str, ...] = prompts.PLAYERS
    moment: tuple[str, str] = ("", "")


def recipes(rounds: int) -> list[Recipe]:
    """Every other round is of the tuning speakers, whom the patch and the turn network have never heard."""
    return [
        Recipe(source, setting, "tune" if number % 2 else "fit", 100 * number + place)
        for number in range(rounds)
        for place, (source, setting) in enumerate(_ROUND)
    ]


@cache
def recogniser() -> VoskRecogniser:
    return VoskRecogniser(vosk_folder())


@cache
def _context() -> Context:
    return Context(GAMES, Phrasebook(), Lines(), recogniser().knows)  # Without it, no name would be listened for.


@cache
def expectation(question: Question) -> Expectation:
    if question.kind:
        return SpokenGrammar(standing_grammar(_context().book, question.kind, question.players)).expectation(0)
    return cases.Scene(cases.Case("", *question.moment, "", "", ""), _context()).conversation.expectation


@cache
def _party(number: int) -> Samples:
    return parties.party(15, np.random.default_rng(number), "fit")


def _meaning(question: Question, text: str) -> str:
    return text if text == UNKNOWN else meaning(expectation(question).read(re.sub("[,.?!]", "", text.lower())))


def _recorded(recipe: Recipe, rng: Chance) -> tuple[Question, Front]:
    accented = recipe.setting == "narrow" and recipe.use == "tune"
    kind, roles = _RECORDED[recipe.source][rng.integers(len(_RECORDED[recipe.source]))]
    clips = [clip for role in roles for clip in corpus.clips(role, recipe.use) if scenes.is_whole(clip, accented)]
    # The corpus is heavy in "five" and "eight".
    weights = np.array([1 / (10 + sum(other.text == clip.text for other in clips)) for clip in clips])
    chosen = rng.choice(len(clips), CLIPS, replace=len(clips) < CLIPS, p=weights / weights.sum())
    return Question(kind, ODD_NAMES if kind == "players" else prompts.PLAYERS), [clips[n][:2] for n in chosen]


def _phrases(rng: Chance) -> tuple[Question, Front]:
    """The tuning phrases of one moment. Banter may come at any."""
    known = [case for case in cases.load(cases.FOLDER / "tuning.tsv") if case.utterance.isascii()]
    moments = [list(group) for _, group in groupby(sorted(known, key=spoken.moment), spoken.moment)]
    sizes = np.array([len(group) if len(group) > 8 else 0 for group in moments])
    group, banter = moments[rng.choice(len(moments), p=sizes / sizes.sum())], [case for case in known if case.is_banter]
    chosen = [group[n] for n in rng.permutation(len(group))[: CLIPS - 6]]
    chosen += [banter[n] for n in rng.permutation(len(banter))[:6]]
    voices = NEW_VOICES if rng.random() < NEW_VOICE_SHARE else split.VOICES["fit"]
    question = Question(moment=spoken.moment(group[0]))
    meant = [case.utterance if case.is_banter or _meaning(question, case.utterance) else UNKNOWN for case in chosen]
    return question, [(spoken.clip(case, voices), text) for case, text in zip(chosen, meant, strict=True)]


def _voice(text: str, rng: Chance) -> str:
    if rng.random() > NEW_VOICE_SHARE:
        return str(rng.choice(split.VOICES["fit"]))
    return NEW_VOICES[(zlib.crc32(text.encode()) + rng.integers(NEW_VOICES_A_PROMPT)) % len(NEW_VOICES)]


def _exchanges(rng: Chance) -> tuple[Question, Front]:
    """Real cards: a guess with its answer in the same breath, or one of the two with a filler beside it."""
    glue = _context().book.glue

    def said() -> tuple[Samples, str]:
        rank, answer = str(rng.choice(prompts.RANKS)), str(rng.choice(ANSWERS))
        alone, before, after = rng.choice([rank, answer]), *(rng.choice(glue[at][:8]) for at in ("before", "after"))
        ways = [[f"{rank} {answer}"], [rank, answer], [f"{before}, {alone}"], [f"{alone}, {after}"], [str(alone)]]
        parts = ways[rng.integers(len(ways))]
        clips = [mixing.trimmed(synthetic.say(_voice(each, rng), each)) for each in parts]
        return np.concatenate(clips), " ".join(parts)

    return Question("dealer-guess"), [said() for _ in range(CLIPS)]


def _synthetic(recipe: Recipe, rng: Chance) -> tuple[Question, Front]:
    if recipe.source == "exchanges":
        return _exchanges(rng)
    if recipe.source == "chatter":
        kind = str(rng.choice(["rank", "rank", "hint", "play", "players"]))
        texts = [str(text) for text in rng.choice(list_talk(_context().book), CLIPS)]
        return Question(kind), [(synthetic.say(str(rng.choice(QUICK_VOICES)), text), text) for text in texts]
    name = scenes.SYNTHETIC[rng.integers(len(scenes.SYNTHETIC))] if recipe.source == "prompts" else recipe.source
    kind, said = prompts.SCENES[name]
    texts = [said[n][0] for n in np.resize(rng.permutation(len(said)), CLIPS)]
    if name == "commands":
        texts[:3] = "I said", "host", "no"
    return Question(kind), [(synthetic.say(_voice(text, rng), text), text) for text in texts]


def _front(recipe: Recipe, rng: Chance) -> tuple[Question, Front]:
    """Each clip means what the language makes of its true words."""
    if recipe.source in _RECORDED:
        question, front = _recorded(recipe, rng)
    else:
        question, front = _phrases(rng) if recipe.source == "phrases" else _synthetic(recipe, rng)

    def varied(sound: Samples) -> Samples:
        sound = soxr.resample(sound, RATE * rng.uniform(0.9, 1.1), RATE)  # Faster or slower, it is another speaker.
        return parties.narrowed(sound) if recipe.setting == "narrow" else parties.coloured(sound, rng, 1.5)

    return question, [(varied(sound), _meaning(question, text)) for sound, text in front]


def _reframed(sound: Samples) -> Samples:
    return sound[: len(sound) // FRAME * FRAME]


def scene(recipe: Recipe) -> tuple[Question, Scene]:
    rng, use, setting = np.random.default_rng(recipe.seed), recipe.use, recipe.setting
    if setting == "any":
        setting = str(rng.choice(["calm", "loud", "after-remark", "overlap"], p=[0.7, 0.1, 0.12, 0.08]))
    direct, ringing = _ROOMS.get(setting, ((-5, 11), (0.2, 0.75)))
    rooms = [parties.room(rng, rng.uniform(*direct), rng.uniform(*ringing)) for _ in range(6)]
    rooms += [] if setting in _ROOMS else mixing.rooms(use)
    snr = rng.uniform(*_SNRS.get(setting, (12, 20))) if setting != "calm" or rng.random() < 0.9 else rng.uniform(22, 45)
    made_up = rng.uniform(0.1, 0.6)  # The share of the noise that is a made-up party.
    rest = snr - 10 * np.log10(1 - made_up)
    if recipe.source == "talk":
        question = Question(str(rng.choice(["rank", "rank", "rank", "hint", "yes-no", "players", "play"])))
        said = scenes.talk(use, TALK_MINUTES * (3 if setting == "brief" else 1), rng, rest, rooms)
        if setting == "brief":  # At another pitch, the same few talkers are new ones.
            said = Scene(_reframed(soxr.resample(said.sound, RATE * rng.uniform(0.86, 1.14), RATE)), [])
    else:
        question, front = _front(recipe, rng)
        if setting == "overlap":
            said = mixing.over_remarks(front, rest, rng, rng.uniform(4, 8), use, rooms)
        elif setting in _GAPS:
            said = mixing.after_remarks(front, rest, rng, _GAPS[setting], use, rooms)
        else:
            said = mixing.mix(front, rest, rng, PAUSE, use, rooms)
    party = np.resize(_party(recipe.seed % 17), len(said.sound)) * VOICE_LEVEL * 10 ** (-snr / 20) * made_up**0.5
    return question, Scene(np.asarray(said.sound + party, np.float32), said.labels)
