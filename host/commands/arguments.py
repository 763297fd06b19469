"""The command line's shape."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from host.messages.faults import Problem
from host.messages.speech import VOICES

COMMANDS = ("play", "resume", "hear", "demo", "check", "rules", "fetch", "recap", "explain")
DEFAULTS: dict[str, Any] = {"input": "mic", "voice": "auto", "no_screen": False, "clean": False}
DEFAULTS |= dict.fromkeys(
    ("events", "seed", "deck", "sober", "max_sips", "rounds", "minutes", "sounds", "mic", "speaker", "phones")
)
DEFAULTS["record"] = None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message} (see {self.prog} --help)")


def _word(text: str) -> str:
    return text.strip().casefold()


def _whole(least: int | None = None) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f'"{text[:20]}" is not a whole number') from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(f"it can't be less than {least}")
        return number

    return convert


def _group() -> _Parser:
    # Defaults are filled in afterwards, so that an option given before the command isn't overwritten by it.
    return _Parser(add_help=False, argument_default=argparse.SUPPRESS)


def _shared(words: Any) -> tuple[_Parser, ...]:
    evening, running, voice, devices = _group(), _group(), _group(), _group()
    evening.add_argument("--seed", type=_whole(), metavar="N", help="the same seed and words give the same game")
    evening.add_argument("--deck", nargs=words, metavar="CARDS", help='these cards first, like "7H KS 10D"')
    evening.add_argument("--sober", nargs=words, metavar="NAMES", help="they get points in place of drinks")
    evening.add_argument("--max-sips", type=_whole(0), metavar="N", help="points in place of any sips beyond N each")
    evening.add_argument("--rounds", type=_whole(1), metavar="N", help="a short game: end after N rounds")
    evening.add_argument("--minutes", type=_whole(1), metavar="N", help="a short game: last round after N minutes")
    running.add_argument("--sounds", type=_word, choices=("on", "off"), help="sound effects; remembered")
    running.add_argument("--input", metavar="mic|text|FILE", help="where the table's words come from (default: mic)")
    running.add_argument("--events", metavar="FILE", help="write JSON events here; - is standard output")
    running.add_argument("--no-screen", action="store_true", help="no table screen")
    voice.add_argument(
        "--voice",
        type=_word,
        choices=("auto", "piper", "system", "none", *VOICES),
        help="default: auto; a name is remembered",
    )
    voice.add_argument("--clean", action="store_true", help="no swearing")
    devices.add_argument("--mic", metavar="NAME", help='part of its name, or "default"; remembered')
    devices.add_argument("--speaker", metavar="NAME", help='part of its name, or "default"; remembered')
    return evening, running, voice, devices


def _parser() -> _Parser:
    evening, running, voice, devices = everything = _shared(words="+")
    about = "Hosts drinking card games by voice, offline. With no command, it sets up a game by asking the table."
    parser = _Parser(prog="partyhost", description=about, parents=_shared(words=1))  # More would swallow the command.
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play = commands.add_parser("play", parents=everything, help="start a game")
    play.add_argument("game", nargs="+", metavar="GAME", help="`partyhost rules` lists them")
    play.add_argument("--players", nargs="+", metavar="NAMES", help="clockwise, like Ann,Bob,Cat")
    play.add_argument("--cards", type=_word, choices=("virtual", "real"), default="virtual", help="default: virtual")
    play.add_argument("--rules", nargs="+", action="extend", default=[], metavar="RULES", help="variations, like a,b")
    play.add_argument("--dealer", metavar="NAME", help="no cut")
    play.add_argument("--hand", type=_whole(1), metavar="N", help="cards for each player")
    resume = commands.add_parser(
        "resume", parents=[running, voice, devices], help="go on with the latest unfinished game"
    )
    joining = "let phones join, at this address of the laptop or else its address on the local network"
    recording = "keep the table's sound, and what was made of it, in this folder"
    for each in parser, play, resume:
        each.add_argument("--phones", nargs="?", const="", default=argparse.SUPPRESS, metavar="ADDRESS", help=joining)
        each.add_argument("--record", default=argparse.SUPPRESS, metavar="FOLDER", help=recording)
    hear = commands.add_parser("hear", parents=[devices], help="print what the host makes of a recording")
    hear.add_argument("--expect", required=True, metavar="KIND", help="such as rank, card, suit, hint or yes-no")
    hear.add_argument("--players", metavar="NAMES", help="the names to listen for (default: Ann,Bob,Cat,Dan)")
    hear.add_argument("file", nargs="?", metavar="FILE", help="without one, the microphone")
    explain = commands.add_parser("explain", help="show how a sentence is read")
    explain.add_argument("--expect", metavar="KIND", help="the kind of answer that is due (default: whichever fits)")
    explain.add_argument("--players", metavar="NAMES", help="who is playing (default: Ann,Bob,Cat,Dan)")
    explain.add_argument("words", nargs="+", metavar="WORDS")
    commands.add_parser("demo", parents=[evening, running, voice, devices], help="synthetic guests play a few turns")
    commands.add_parser("check", parents=[voice, devices], help="try the microphone, speaker, voice and model")
    rules = commands.add_parser("rules", parents=[voice], help="print the rules and options")
    rules.add_argument("game", nargs="*", metavar="GAME")
    fetch = commands.add_parser("fetch", help="download the models, ahead of an offline night")
    fetch.add_argument("voices", nargs="*", type=_word, metavar="VOICE", help=f"any of {', '.join(VOICES)} as well")
    recap = commands.add_parser("recap", help="save the latest evening's recap as a picture")
    recap.add_argument("--clean", action="store_true", default=argparse.SUPPRESS, help="no swearing")
    return parser


def _names_game(before: Sequence[str], word: str) -> bool:
    return list(before[-1:]) == ["play"] and word.isalpha() and _word(word) != "localhost"


def parse(words: Sequence[str]) -> argparse.Namespace:
    first = [_word(word) if _word(word) in COMMANDS else "--help" if word == "help" else word for word in words[:1]]
    words = [*first, *words[1:]]
    for place, word in enumerate(words[:-1]):  # A command or a game after --phones is no address.
        if word == "--phones" and (words[place + 1] in COMMANDS or _names_game(words[:place], words[place + 1])):
            words[place] = "--phones="
    arguments = _parser().parse_args(words)
    if arguments.version:
        from importlib import metadata  # Slow to import, and seldom needed.

        print(metadata.version("partyhost"))
        raise SystemExit(0)
    return argparse.Namespace(**DEFAULTS | vars(arguments))
