"""Why clips failed: every look at each move that wasn't taken right, and at each piece of talk that was acted on.

usage: python -m bench.why SOURCE [SNR]        (a source from bench/looks.py, such as rank, stray or hints)
"""

import sys

from bench import looks
from host.hearing import evidence
from host.hearing.judge import Judge


def _describe(look: looks.Look, kind: str, judge: Judge) -> tuple[str | None, str, str]:
    segment, decodes = look
    if not (found := evidence.weigh(segment, decodes, looks.expectation(kind).read)):
        return None, "", ""
    odds = judge.odds(found.features)
    verdict = judge.verdict(odds, segment.last_look)
    text = f"  {segment.start:.2f}-{segment.end:.2f} {'last' if segment.last_look else 'first'} look: {found.words!r}"
    text += f" right {odds.right:.2f}, move {odds.move:.2f}: {verdict}"
    for name, guesses in decodes._asdict().items():
        best = sorted(guesses, key=lambda guess: -guess.fit)[:4]
        text += f"\n    {name:8}" + ", ".join(f"{guess.words or '-'} {guess.fit - best[0].fit:.1f}" for guess in best)
        text += f" (top {best[0].fit:.0f})" if best else ""
    return None if found.reading.role == "lead-in" else verdict, found.reading.label, text


def main(source: str, snr: str = "") -> None:
    judge = Judge()
    for recipe in looks.recipes():
        if recipe.source == source and snr in ("", str(recipe.snr)):
            kind, labels, taken = looks.collect(recipe)
            for start, end, meaning in labels:
                mine = [_describe(look, kind, judge) for look in taken if look.segment.end > start and look.segment.start < end]
                first = next(((verdict, label) for verdict, label, _ in mine if verdict), (None, ""))
                if first != ("act", meaning) if meaning else first[0] == "act":
                    print(f"{meaning or 'talk'} at {start:.2f}-{end:.2f} in {tuple(recipe)}", *(m[2] for m in mine), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
