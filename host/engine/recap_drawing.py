"""The recap as SVG, which any browser shows and which needs no fonts of ours for any name."""

from collections.abc import Iterator
from datetime import datetime
from html import escape

from host.engine.view import Recap, Score

VERSION = 1
WIDTH, MARGIN = 1080, 72
INNER = WIDTH - 2 * MARGIN
FELT, PANEL, INK, FAINT, GOLD, BLUE = "#0d3326", "#164a38", "#fbf7ec", "#a9c9b9", "#f4c14f", "#8ec5f0"
LETTER, BOLD_LETTER = 0.6, 0.7  # A letter's width, generously, as a share of the font's size.


def _text(words: str, x: float, y: float, size: float, colour: str, room: float = INNER, more: str = "") -> str:
    """Long words get a smaller font, so that they keep to their room."""
    size = min(size, room / ((BOLD_LETTER if "bold" in more else LETTER) * max(len(words), 1)))
    return f'<text x="{x}" y="{y}" font-size="{size:.0f}" fill="{colour}" {more}>{escape(words)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y}" width="{width:.0f}" height="{height}" rx="12" fill="{colour}"/>'


def _row(recap: Recap, score: Score, most: int, y: int) -> Iterator[str]:
    counts = [(score.sips, recap.sip), (score.points, recap.point)]
    total = ", ".join(f"{count} {unit}{'' if count == 1 else 's'}" for count, unit in counts if count) or "nothing"
    left, length = MARGIN + 270, 420
    yield _text(score.nickname or score.name, MARGIN, y + 30, 38, INK, 255, 'font-weight="bold"')
    yield _box(left, y, length, 36, PANEL)
    yield _box(left, y, length * (score.sips + score.points) / most, 36, BLUE if score.points else GOLD)
    yield _box(left, y, length * score.sips / most, 36, GOLD)
    yield _text(total, WIDTH - MARGIN, y + 29, 32, INK, 235, 'text-anchor="end"')


def draw(recap: Recap, day: datetime | None = None) -> str:
    """Without a day, a page adds its own to the text whose id is `day`."""
    date = f"{day.day} {day:%B %Y}" if day else ""
    parts = [
        _text(f"♠ ♥ ♣ ♦  {date}", MARGIN, 100, 30, FAINT, more='id="day"'),
        _text(recap.title, MARGIN, 190, 80, GOLD, more='font-weight="bold"'),
        _text(recap.subtitle, MARGIN, 246, 32, INK),
    ]
    y, most = 310, max((score.sips + score.points for score in recap.scores), default=0) or 1
    for score in recap.scores:
        parts += _row(recap, score, most, y)
        y += 62
    half = (INNER - 24) // 2
    for place, award in enumerate(recap.awards):
        x, top = MARGIN + place % 2 * (half + 24), y + 24 + place // 2 * 184
        parts.append(_box(x, top, half, 160, PANEL))
        parts.append(_text(award.title, x + 28, top + 44, 26, GOLD, half - 56))
        parts.append(_text(award.winners, x + 28, top + 96, 44, INK, half - 56, 'font-weight="bold"'))
        parts.append(_text(award.detail, x + 28, top + 136, 26, FAINT, half - 56))
    y += 24 + (len(recap.awards) + 1) // 2 * 184
    for moment in recap.moments:
        parts.append(_text(moment, MARGIN, y := y + 48, 30, INK))
    parts.append(_text("Partyhost", WIDTH - MARGIN, y + 70, 26, FAINT, more='text-anchor="end"'))
    size = f'width="{WIDTH}" height="{y + 120}"'
    font = 'font-family="system-ui, Helvetica, Arial, sans-serif"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {WIDTH} {y + 120}" {font}'
    return "\n".join(
        [f'{opening} data-partyhost-recap="{VERSION}">', f'<rect {size} fill="{FELT}"/>', *parts, "</svg>\n"]
    )
