"""Graphs of phones, and how the network's scores spread over their paths.

The patch learns to raise the paths that spell the true words against all others, which is how the model was first
taught (lattice-free maximum mutual information).
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from training.patch.phones import SILENCE, Phonology

Numbers = NDArray[np.floating[Any]]
State = tuple[Hashable, int, int]  # Its place, if that matters, the phone before it, and its own.

PAUSE_SHARE = 0.1  # Of the gaps between words.
TINY = 1e-30


class Graph:
    def __init__(self, steps: Any, opening: Numbers, closing: Numbers, outputs: NDArray[np.intp]) -> None:
        """`steps` has a row for each state, with the chance of coming to it from each other."""
        self._steps, self._back = csr_array(steps), csr_array(steps.T)
        self._opening, self._closing, self._outputs = opening[:, None], closing[:, None], outputs

    @staticmethod
    def of(phonology: Phonology, steps: dict[tuple[State, State], float], ends: set[State], kind: type) -> "Graph":
        """The first state of the first step is where every path starts. It may take no time at all."""
        numbers = {state: number for number, state in enumerate(dict.fromkeys(s for pair in steps for s in pair))}
        places = [numbers[to] for _, to in steps], [numbers[start] for start, _ in steps]
        table = csr_array((np.array(list(steps.values()), kind), places), shape=(len(numbers),) * 2)
        opening = table[:, [0]].toarray()[:, 0] * PAUSE_SHARE
        opening[0] = 1
        outputs = np.array([phonology.outputs(before, phone) for _, before, phone in numbers]).T
        return Graph(table, opening, np.array([state in ends for state in numbers], kind), outputs)

    def spread(self, likelihoods: Numbers) -> tuple[Numbers, Numbers]:
        """Takes time, output, sound. Gives each sound's log likelihood, and its share for each output at each time."""
        first, more = (likelihoods[:, each].astype(self._opening.dtype, copy=False) for each in self._outputs)
        entered, stayed, totals = np.empty_like(first), np.zeros_like(first), np.empty_like(first[:, 0])
        for time in range(len(first)):
            if time:
                here = (entered[time - 1] + stayed[time - 1]) / totals[time - 1]
                entered[time], stayed[time] = (self._steps @ here) * first[time], here * more[time]
            else:
                entered[0] = self._opening * first[0]
            totals[time] = entered[time].sum(0) + stayed[time].sum(0) + TINY
        ending = ((entered[-1] + stayed[-1]) * self._closing).sum(0) / totals[-1] + TINY
        ahead = self._closing / ending
        for time in reversed(range(len(first))):
            ahead = ahead / totals[time]
            entered[time] *= ahead
            stayed[time] *= ahead
            ahead = self._back @ (ahead * first[time]) + ahead * more[time]
        count, shares = len(self._opening), np.zeros_like(likelihoods)
        for outputs, share in zip(self._outputs, (entered, stayed), strict=True):
            pooling = csr_array((np.ones(count, share.dtype), (outputs, range(count))), (likelihoods.shape[1], count))
            pooled = pooling @ share.swapaxes(0, 1).reshape(count, -1)
            shares += pooled.reshape(len(pooled), len(share), -1).swapaxes(0, 1)
        return np.log(totals).sum(0) + np.log(ending), shares


def saying(phonology: Phonology, text: str) -> Graph:
    """Every way to say these words, with or without a pause after each."""
    start: State = (None, SILENCE, SILENCE)
    steps: dict[tuple[State, State], float] = {(start, start): 0.0}
    ends = {start}
    for place, word in enumerate(text.split()):
        reached = set()
        for way, end in ((way, end) for way in phonology.ways(word) for end in ends):
            states = [((place, way, n), *pair) for n, pair in enumerate(pairwise((end[2], *way)))]
            pause: State = (place, SILENCE, SILENCE)
            steps |= dict.fromkeys(pairwise([end, *states, pause]), 1.0)
            reached |= {states[-1], pause}
        ends = reached
    return Graph.of(phonology, steps, ends, np.float64)


def anything(phonology: Phonology, texts: Iterable[str], rng: np.random.Generator) -> Graph:
    """Any run of phones, each as likely after the two before it as it is in these texts."""
    start: State = (None, SILENCE, SILENCE)
    counts: dict[State, Counter[State]] = defaultdict(Counter)
    for text in texts:
        phones = [SILENCE]
        for ways in map(phonology.ways, text.split()):
            phones += [*ways[rng.integers(len(ways))], *[SILENCE] * (rng.random() < PAUSE_SHARE)] if ways else []
        states = [start if pair[1] == SILENCE else (None, *pair) for pair in pairwise([SILENCE, *phones, SILENCE])]
        for here, there in pairwise(states):
            counts[here][there] += here != there
    steps = {(here, to): times / after.total() for here, after in counts.items() for to, times in after.items()}
    return Graph.of(phonology, steps, {start, *(here for here in counts if start in counts[here])}, np.float32)
