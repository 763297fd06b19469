"""What the Vosk model's files say about speech sounds: each word's phones, and the outputs that score each phone."""

import struct
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

SILENCE = 1
_STATE = np.dtype([("final", "<f4"), ("first", "<u4"), ("arcs", "<u4"), ("unused", "<u8")])
_ARC = np.dtype([("transition", "<i4"), ("word", "<i4"), ("cost", "<f4"), ("to", "<i4")])

Phonemes = tuple[int, ...]
Arc = tuple[int, int, int]  # The unit that it enters and the word that it gives, either of which may be 0, and its end.


def _units(model: bytes) -> list[list[int]]:
    """A unit is a phone in some context: its number, the output for its first frame, and the one for any more."""
    at = model.index(b"<Tuples> ") + 9
    count = struct.unpack_from("<xi", model, at)[0]
    numbers = np.frombuffer(model, [("size", "u1"), ("value", "<i4")], 4 * count, at + 5)["value"]
    return [[0, 0, 0], *numbers.reshape(-1, 4)[:, [0, 2, 3]].tolist()]


def _arcs(graph: bytes, units: int) -> list[list[Arc]]:
    """From each state of HCLr.fst. A unit has two transitions, and the odd one only stays in it."""
    at = graph.index(b"standard", graph.index(b"const")) + 32
    state_count, arc_count = struct.unpack_from("<qq", graph, at)
    states = np.frombuffer(graph, _STATE, state_count, at + 16)
    arcs = np.frombuffer(graph, _ARC, arc_count, at + 16 + states.nbytes).tolist()
    return [
        [
            (step // 2 if step < 2 * units - 1 else 0, word, to)
            for step, word, _, to in arcs[first : first + count]
            if step % 2 == 0 or step >= 2 * units - 1
        ]
        for _, first, count, _ in states.tolist()
    ]


class Phonology:
    def __init__(self, folder: Path, model: Any) -> None:
        self._model = model
        self._units = _units((folder / "am/final.mdl").read_bytes())
        self._arcs = _arcs((folder / "graph/HCLr.fst").read_bytes(), len(self._units))
        places = [line.split() for line in (folder / "graph/phones/word_boundary.int").read_text().splitlines()]
        self._endings = {int(phone) for phone, place in places if place in ("end", "singleton")}
        self._ways: dict[int, set[Phonemes]] = defaultdict(set)
        self._spell(0, (), 0)
        arrivals = {(self._units[unit][0], to) for arcs in self._arcs for unit, _, to in arcs if unit}
        self._outputs = {
            (before, self._units[unit][0]): self._units[unit][1:]
            for before, state in arrivals
            for unit in self._units_after(state)
        }
        self._outputs |= {(SILENCE, phone): each for (_, phone), each in self._outputs.items() if phone == SILENCE}

    def _units_after(self, state: int) -> Iterator[int]:
        for unit, _, to in self._arcs[state]:
            yield from [unit] if unit else self._units_after(to) if to != state else ()

    def _spell(self, state: int, phones: Phonemes, known: int) -> None:
        """Walk every word once. The graph may name a word only after its last phone."""
        ended = bool(phones) and phones[-1] in self._endings
        if ended and known:
            self._ways[known].add(phones)
            return
        for unit, word, to in self._arcs[state]:
            if not unit and to != state:
                self._spell(to, phones, known or word)
            elif unit and not ended and self._units[unit][0] != SILENCE:
                self._spell(to, (*phones, self._units[unit][0]), known or word)

    def outputs(self, before: int, phone: int) -> list[int]:
        """For a phone's first frame after this other phone, and for any more."""
        return self._outputs[before, phone]

    def ways(self, word: str) -> list[Phonemes]:
        """Each pronunciation. A word that the model doesn't know has none."""
        return sorted(self._ways.get(self._model.vosk_model_find_word(word), ()))
