"""Why clips failed: every look at each move that wasn't taken right, and at each piece of talk that was acted on.

usage: uv run --group fit python -m bench.why SOURCE [SNR]        (SOURCE is in bench/looks.py: rank, hints, ...)
"""

import sys

from bench import fit, looks
from host.hearing import judge


def _describe(look: looks.Look, ruling: judge.Ruling | None) -> str:
    segment, decodes = look
    text = f"  {segment.start:.2f}-{segment.end:.2f}, {'last' if segment.last_look else 'first'} look: "
    if not (ruling and decodes):
        return text + "nothing like a phrase"
    text += f"{ruling.found.words!r}, right {ruling.odds.right:.2f}, move {ruling.odds.move:.2f}: {ruling.verdict}"
    for name, guesses in decodes._asdict().items():
        best = sorted(guesses, key=lambda guess: -guess.fit)[:4]
        text += f"\n    {name:8}" + ", ".join(f"{guess.words or '-'} {guess.fit - best[0].fit:.1f}" for guess in best)
    return text


def _explain(recipe: looks.Recipe) -> None:
    _, labels, taken = looks.collect(recipe)
    by_time = {(look.segment.start, len(look.segment.levels)): look for look in taken}
    rulings = fit.rulings(fit.scene(recipe).examples, judge.fitted())
    for start, end, meaning in labels:
        mine = [
            (each.segment, ruling) for each, ruling in rulings if each.segment.end > start and each.segment.start < end
        ]
        first = next(((r.verdict, r.found.reading.label) for _, r in mine if r and r.verdict), (None, ""))
        if first != ("act", meaning) if meaning else first[0] == "act":
            print(f"{meaning or 'talk'} at {start:.2f}-{end:.2f} in {tuple(recipe)}")
            for segment, ruling in mine:
                print(_describe(by_time[segment.start, len(segment.levels)], ruling))


if __name__ == "__main__":
    for each in looks.recipes():
        if each.source == sys.argv[1] and sys.argv[2:] in ([], [str(each.snr)]):
            _explain(each)
