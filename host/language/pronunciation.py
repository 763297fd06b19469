"""How a name sounds, and which dictionary words sound like it."""

import importlib.util
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

Phonemes = tuple[str, ...]

# eSpeak's symbols, as the dictionary writes the same sounds.
_IPA = dict(
    pair.split("=")
    for pair in (
        "tʃ=CH dʒ=JH aɪ=AY aʊ=AW eɪ=EY oʊ=OW ɔɪ=OY ɑ=AA a=AA æ=AE ʌ=AH ə=AH ɐ=AH ɔ=AO o=OW ɛ=EH e=EH ɜ=ER ɚ=ER ɪ=IH "
        "ᵻ=IH i=IY ʊ=UH u=UW b=B d=D ð=DH f=F ɡ=G h=HH k=K x=K l=L ɬ=L m=M n=N ŋ=NG p=P ɹ=R r=R s=S ʃ=SH t=T ɾ=T ʔ=T "
        "θ=TH v=V w=W j=Y z=Z ʒ=ZH"
    ).split()
)
_SYMBOL = re.compile("|".join(sorted(_IPA, key=len, reverse=True)))
_ALIKE = "P B,T D,K G,F V,TH DH,S Z,SH ZH,CH JH,M N NG,AA AO AH,AE EH,AE AA,AH IH,IH IY,EH EY,UH UW,OW AO,ER AH,AH UH"
_NEAR = {(a, b) for group in _ALIKE.split(",") for a in group.split() for b in group.split()}
_FAMILY = {phone: group.split()[0] for group in _ALIKE.split(",")[:9] for phone in group.split()}

NEAR, OTHER_VOWEL, DROPPED, EACH_WORD = 0.4, 1.0, 1.3, 0.45
WORST_PER_PHONE = 0.45
LONGEST_PIECE = 6


def _skeleton(phones: Phonemes) -> str:
    return " ".join("a" if phone[0] in "AEIOU" else _FAMILY.get(phone, phone) for phone in phones)


def distance(one: Phonemes, other: Phonemes) -> float:
    """Infinite unless the two differ only in vowels and in consonants that are easily confused."""
    if _skeleton(one) != _skeleton(other):
        return float("inf")
    return sum(0 if a == b else NEAR if (a, b) in _NEAR else OTHER_VOWEL for a, b in zip(one, other, strict=True))


@cache
def _dictionary() -> str:
    """CMUdict as SpeechRecognition ships it, since PocketSphinx isn't there on every Python."""
    spec = importlib.util.find_spec("speech_recognition")
    files = Path(spec.origin).parent.glob("pocketsphinx-data/en-US/*.dict") if spec and spec.origin else ()
    return "\n" + "".join(file.read_text(encoding="utf-8") for file in files)


@cache
def _entries_under(initial: str) -> str:
    text = _dictionary()
    return text[text.find(f"\n{initial}") : text.find("\n", text.rfind(f"\n{initial}") + 1)]


def in_dictionary(word: str) -> bool:
    return word.isascii() and word.isalpha() and f"\n{word} " in _entries_under(word[0])


@cache
def _espeak() -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


@cache
def pronounce(word: str) -> Phonemes:
    """Empty for a word that isn't in Latin letters."""
    if not (word.isascii() and word.isalpha()):
        return ()
    if (at := _dictionary().find(f"\n{word} ")) >= 0:
        return tuple(_dictionary()[at : _dictionary().find("\n", at + 1)].split()[1:])
    try:
        symbols = "".join(symbol for sentence in _espeak().phonemize("en-us", word) for symbol in sentence)
    except Exception:  # Without Piper's eSpeak, the player still has a seat number.
        return ()
    return tuple(_IPA[symbol] for symbol in _SYMBOL.findall(symbols))


@cache
def _by_skeleton() -> dict[str, list[tuple[str, Phonemes]]]:
    index: dict[str, list[tuple[str, Phonemes]]] = {}
    for word, sounds in re.findall(rf"^([a-z]+)((?: \w+){{1,{LONGEST_PIECE}}})$", _dictionary(), re.MULTILINE):
        phones = tuple(sounds.split())
        index.setdefault(_skeleton(phones), []).append((word, phones))
    return index


def sound_alikes(phones: Phonemes, usable: Callable[[str], bool], most: int = 3) -> list[str]:
    """The runs of usable words that come closest to these sounds, best first."""
    reached: list[list[tuple[float, tuple[str, ...]]]] = [[(0.0, ())]]
    for end in range(1, len(phones) + 1):
        ways = [(cost + DROPPED, words) for cost, words in reached[end - 1]]
        for start in range(max(end - LONGEST_PIECE, 0), end):
            piece = phones[start:end]
            fitting = sorted((distance(piece, has), word) for word, has in _by_skeleton().get(_skeleton(piece), ()))
            best = [(gap, word) for gap, word in fitting[:40] if usable(word)][:most]
            ways += [(cost + gap + EACH_WORD, (*words, word)) for cost, words in reached[start] for gap, word in best]
        reached.append(sorted(ways)[:most])
    return [" ".join(words) for cost, words in reached[-1] if words and cost <= WORST_PER_PHONE * len(phones)]
