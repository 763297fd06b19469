"""Events as the stream of `--events` publishes them. docs/contributors/formats.md is the contract."""

from typing import Any, assert_never

from host.engine import events


def published(event: events.Published) -> tuple[str, dict[str, Any]]:
    match event:
        case events.Understood(words, meaning, verdict):
            return "heard", {"words": words, "meaning": meaning, "verdict": verdict}
        case events.Said(text):
            return "say", {"text": text}
        case events.Asked(player, expect):
            return "ask", {"player": player, "expect": expect}
        case events.Undone() | events.Refund():
            return "undo", {}
        case events.Totals(sips, points):
            return "tally", {"sips": sips, "points": points}
        case events.Drink(player, sips):
            return "drink", {"player": player, "sips": sips}
        case events.Finish(player, vessel):
            return "drink", {"player": player, "finish": vessel}
        case events.Points(player, points):
            return "points", {"player": player, "points": points}
        case events.End(loser):
            return "end", {"loser": loser}
        case events.Hint(direction):
            return "hint", {"direction": direction}
        case events.NewDealer(player):
            return "dealer", {"player": player}
        case events.Out(player):
            return "out", {"player": player}
        case events.Pour(player):
            return "pour", {"player": player}
        case events.PhonesLetIn(url):
            return "phones", {"url": url}
        case _:
            assert_never(event)
