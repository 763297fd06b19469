"""The figures for some games, and their transcripts with the truth beside them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from bench.games.messy.answers import CARD, NAME
from bench.games.messy.playing import Exchange, Game

COLUMNS = (
    "Turns | Right | Missed | Wrong | Right, of turns with sips | Questions a turn | Host's words a turn"
    " | Catch-ups a turn | Games with the true tally"
)


def figures(games: Sequence[Game]) -> str:
    marks = Counter(mark for game in games for mark in game.marks)
    costly = [mark for game in games for mark, turn in zip(game.marks, game.script.turns, strict=True) if turn.sips]
    exchanges, turns = [each for game in games for each in game.exchanges], marks.total()
    in_play, at_end = sum(game.true_in_play for game in games), sum(game.true_at_end for game in games)
    shares = (*(marks[mark] / turns for mark in ("right", "missed", "wrong")), costly.count("right") / len(costly))
    mended = games[0].guests == "catch up"  # A guest mends a player's total, which says nothing of single turns.
    cells = (
        turns,
        *("" if mended else f"{share:.1%}" for share in shares),
        f"{sum(each.question for each in exchanges) / turns:.3f}",
        f"{sum(len(each.reply.text.split()) for each in exchanges) / turns:.1f}",
        f"{sum(each.line.act == 'catch-up' for each in exchanges) / turns:.2f}",
        f"{at_end} of {len(games)}" + (f" ({in_play} before the totals were read)" if in_play != at_end else ""),
    )
    return " | ".join(map(str, cells))


def likeness(ours: Sequence[Game], theirs: Sequence[Game]) -> str:
    """Of two hosts that were told the same words."""
    games = [list(zip(a.exchanges, b.exchanges, strict=True)) for a, b in zip(ours, theirs, strict=True)]
    pairs = [(a.reply, b.reply) for game in games for a, b in game]
    same = sum(all(a.reply.text == b.reply.text for a, b in game) for game in games)
    return (
        f"the same transcript in {same} of {len(games)} games. After {len(pairs)} utterances, the words differ "
        f"{sum(a.text != b.text for a, b in pairs)} times, whether the host speaks "
        f"{sum(bool(a.text) != bool(b.text) for a, b in pairs)} times, and the tally "
        f"{sum(+Counter(a.sips) != +Counter(b.sips) for a, b in pairs)} times."
    )


def questions(games: Sequence[Game]) -> Iterator[str]:
    """Every sentence with a question mark, to show what is counted as a question and what as an ordinary prompt."""
    found = Counter(
        ("counted" if each.question else "prompt", each.reply.ask["expect"], sentence.strip())
        for game in games
        for each in game.exchanges
        for sentence in re.findall(r"[^.?!]*\?", re.sub(rf"(?i)\b(?:{NAME}|{CARD})\b", "_", each.reply.text))
    )
    return (f"{count:5} {kind:8}{expect:15}{text}" for (kind, expect, text), count in sorted(found.items()))


def _sips(sips: Sequence[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {amount}" for name, amount in sips) or "nothing"


def _row(exchange: Exchange) -> str:
    line, reply, question = exchange
    said = f"{'+' if line.overlaps else ' '}{line.speaker}: {f'({line.words})' if line.unheard else line.words}"
    heard = "; ".join(each["words"] + "?" * (each["verdict"] == "ask") for each in reply.each("heard"))
    heard = f"<{heard}> " if heard and heard.casefold() != line.words.casefold() else ""
    return f"  {said:44} {line.act:17}{heard}{'[question] ' * question}{reply.text}".rstrip()


def transcript(game: Game, only_failures: bool = False) -> Iterator[str]:
    """A line in brackets went unheard, and one with a plus was said over the last. <...> is what the host made out."""
    failed = [number for number, mark in enumerate(game.marks) if mark != "right"]
    shown = [n for n in range(len(game.marks)) if not only_failures or {n - 1, n, n + 1} & set(failed)]
    if shown:
        yield f"=== {' '.join(game.script.command)}"
    for number in shown:
        turn = game.script.turns[number]
        who = (turn.player or "The table") + (f", dealt by {turn.dealer}" if turn.dealer else "")
        yield (
            f"--- Turn {number + 1}: {who}, {turn.card}. Due: {_sips(turn.sips)}. "
            f"Given: {_sips(list(game.given[number].items()))}. {game.marks[number].upper()}"
        )
        yield from (_row(each) for each in game.exchanges if each.line.truth.turn == number)
