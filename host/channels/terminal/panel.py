"""The terminal with a live panel under the transcript. Everything goes in as Text, so nothing is read as markup."""

import contextlib
from typing import TextIO

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.text import Text

from host.channels.terminal.plain import Terminal, blocks
from host.engine.view import BACK, STATUS_WORDS, Score, Seat, Status, View

_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "?": "?"}
_PHONES = {"": "", "here": "phone", "away": "phone away"}
_STATUS_STYLES = {"listening": "green", "hearing": "bold green", "speaking": "cyan", "paused": "yellow", "deaf": "red"}


def _cards(codes: tuple[str, ...]) -> Text:
    faces = (Text("▒▒" if c == BACK else c[:-1] + _SYMBOLS[c[-1]], "red" if c[-1] in "DH" else "") for c in codes)
    return Text(" ").join(faces)


def _seat(view: View, score: Score, seat: Seat | None) -> Text:
    style = "bold reverse" if score.name == view.player else "bold"
    text = Text.assemble((score.nickname or score.name, style), f" {score.sips}")
    text.append(f"+{score.points}pt" if score.points else "")
    if seat and (seat.cards or seat.count is not None):
        text += Text(" ") + (_cards(seat.cards) if seat.cards else Text(f"[{seat.count}]"))
    if seat and seat.played:
        text += Text(" plays " if seat.safe is None else " played ", "dim") + _cards(seat.played)
    notes = [*(seat.badges if seat else ()), *filter(None, [score.note, _PHONES[score.phone]])]
    return text.append(f" {', '.join(notes)}" if notes else "", "yellow")


def _panel(view: View, status: Status) -> Panel:
    board = view.board
    parts: list[RenderableType] = []
    if board.row:
        piles = (
            Text(f"{pile.label}{'•' * len(pile.cards)}", "bold green" if pile.possible else "dim") for pile in board.row
        )
        parts.append(Text("  ").join(piles))
    if board.centre:
        parts.append(Text("   ").join(Text(f"{pile.label} ", "dim") + _cards(pile.cards) for pile in board.centre))
    seats = {seat.name: seat for seat in board.seats}
    parts.append(Columns([_seat(view, score, seats.get(score.name)) for score in view.scores], padding=(0, 3)))
    parts += [Text(" ".join(view.drinks), "bold magenta")] if view.drinks else []
    parts += [Text(" ".join(view.house_rules), "dim")] if view.house_rules else []
    parts += [Text(view.prompt, "bold"), Text(view.examples, "dim")]
    title = Text(" · ".join(filter(None, (view.title, board.status))))
    sign = Text(f"● {STATUS_WORDS[status]}", _STATUS_STYLES.get(status, "dim"))
    return Panel(Group(*parts), title=title, title_align="left", subtitle=sign, subtitle_align="right")


class PanelTerminal(Terminal):
    def __init__(self, stream: TextIO) -> None:
        super().__init__(stream)
        self._console = Console(file=stream, highlight=False)
        self._live = Live(
            console=self._console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
        )
        self._status: Status = "typing"
        self._line = ""

    def _write(self, text: Text) -> None:
        with contextlib.suppress(OSError):
            self._console.print(text)

    def say(self, text: str) -> None:
        self._write(Text(text, "bold"))

    def heard(self, words: str) -> None:
        self._write(Text(f"> {words}", "cyan"))

    def note(self, text: str) -> None:
        self._write(Text(text, "yellow"))

    def code(self, rows: tuple[str, ...]) -> None:
        self._write(Text(blocks(rows), "#000000 on #ffffff", no_wrap=True))

    def editing(self, before: str, after: str) -> None:
        self._line = f"{before}▏{after}" if before or after else ""
        if self._view:
            self.show(self._view, self._status)

    def show(self, view: View, status: Status) -> None:
        self._view, self._status = view, status
        typed = Text("> (hidden)" if view.secret and self._line else f"> {self._line or '▏'}")
        with contextlib.suppress(OSError):
            self._live.start()
            self._live.update(Group(_panel(view, status), typed), refresh=True)

    def close(self, hurried: bool = False) -> None:
        with contextlib.suppress(OSError):
            self._live.stop()
