"""`partyhost rules`."""

import shutil
import textwrap
from argparse import Namespace

from host.commands import opening
from host.dialogue.context import Context
from host.dialogue.lines.house_lines import lesson_fields
from host.engine.house import House
from host.engine.lines import Line
from host.games import GAMES, word_folders
from host.language.phrasebook import Phrasebook
from host.language.script import Lines


def _entry(name: str, about: str, width: int) -> str:
    return textwrap.fill(about, width, initial_indent=f"  {name:19}", subsequent_indent=" " * 21)


def _page(game: str, context: Context, width: int) -> str:
    def text(key: str, *options: str) -> str:
        return context.lines.plain(Line(key, **lesson_fields(context.rules[game], options, House())))

    lesson = context.lines.whole(Line(f"{game}.teach", **lesson_fields(context.rules[game], (), House())))
    paragraphs = [f"{text(f'{game}.title')} (partyhost play {game})", textwrap.fill(lesson, width)]
    paragraphs.append(textwrap.fill(text(f"{game}.rules"), width))
    options = []
    for option in context.rules[game].options:
        others = [name for name in context.book.lists["option"][option][1:] if name.replace(" ", "-") != option]
        about = text(f"option.{option}.teach", option) + (f" Also called {', '.join(others)}." if others else "")
        options.append(_entry(option, about, width))
    if options:
        paragraphs.append("\n".join(["Options, for --rules:", *options]))
    if card_rules := context.rules[game].every_card_rule:
        entries = (_entry(text(f"card-rule.{rule}"), text(f"card-rule.{rule}.teach"), width) for rule in card_rules)
        paragraphs.append("\n".join(["What a card can mean:", *entries]))
    return "\n\n".join(paragraphs)


def run(arguments: Namespace) -> int:
    context = Context(GAMES, Phrasebook(games=word_folders()), Lines(clean=arguments.clean, games=word_folders()))
    games = [opening.game_named(" ".join(arguments.game), context)] if arguments.game else list(GAMES)
    width = max(min(shutil.get_terminal_size().columns, 100), 40)
    print("\n\n\n".join(_page(game, context, width) for game in games))
    return 0
