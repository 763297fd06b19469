"""How a fit does at tables that it hasn't seen, and how much it loses without some of its inputs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from host.hearing.decision.decider import choose
from host.hearing.decision.network import Network
from training.decision import fitting
from training.decision.fitting import Names
from training.decision.lessons import TrainingExample

FOLDS = 3

Table = Sequence[TrainingExample]


def _outcomes(table: Table, network: Network) -> Iterator[str]:
    """One for each move, by its first verdict, and one for each verdict on talk."""
    moves: dict[float | None, list[TrainingExample]] = defaultdict(list)
    for lesson in table:
        moves[lesson.utterance].append(lesson)
    for lesson in moves.pop(None, ()):
        chosen, _, verdict = choose(lesson.candidates, network.run(lesson.own, lesson.shared), lesson.final)
        if verdict and chosen.reading and chosen.reading.role == "move":
            yield f"false {verdict}"
    for lessons in moves.values():
        outcome = "missed"
        for lesson in lessons:  # A move that was taken early has no final stage, so its last stands in for that.
            rows, last = network.run(lesson.own, lesson.shared), lesson is lessons[-1]
            chosen, _, verdict = choose(lesson.candidates, rows, lesson.final or last)
            if (
                verdict
                and chosen.reading
                and (last or not (chosen.reading.may_go_on or chosen.reading.role == "lead-in"))
            ):
                right = lesson.right[lesson.candidates.index(chosen)]
                outcome = "asked" if verdict == "ask" else "right" if right else "wrong"
                break
        yield outcome


def cross_validated(tables: Sequence[Table], names: Names) -> str:
    counts = Counter[str]()
    for fold, held_out in enumerate(np.array_split(np.arange(len(tables)), FOLDS)):
        lessons = [lesson for number, table in enumerate(tables) if number not in held_out for lesson in table]
        network = Network(fitting.fit(lessons, names, 1, fold))
        counts.update(outcome for number in held_out for outcome in _outcomes(tables[number], network))
    moves = {outcome: counts[outcome] for outcome in ("right", "asked", "wrong", "missed")}
    shares = ", ".join(f"{100 * count / sum(moves.values()):.1f}% {outcome}" for outcome, count in moves.items())
    return f"{shares}; {counts['false act']} false acts, {counts['false ask']} needless checks"


def without(tables: Sequence[Table], names: Names, parts: Sequence[str]) -> tuple[list[Table], Names]:
    """Leaving out each input that has one of these in its name."""
    own, shared = ([n for n, name in enumerate(some) if not any(part in name for part in parts)] for some in names)
    kept: list[Table] = [
        [each._replace(own=each.own[:, own], shared=each.shared[shared]) for each in table] for table in tables
    ]
    return kept, ([names[0][n] for n in own], [names[1][n] for n in shared])
