"""`partyhost recap`."""

from argparse import Namespace
from datetime import datetime

from host.dialogue.context import Context
from host.dialogue.screens.recap import recap_of
from host.dialogue.state.nicknames import Nicknames, nicknames
from host.evening.state import Evening
from host.games import GAMES
from host.messages.faults import Problem
from host.runtime import own_words, restoring
from host.storage import journal, recap_picture, settings


def _nicknames(evening: Evening) -> Nicknames:
    try:
        return nicknames(evening, settings.load().manner.pronounced)
    except Problem:  # Without the settings, a nickname can't be told from a pronunciation.
        return ()


def run(arguments: Namespace) -> int:
    context = Context(GAMES, *own_words.load(arguments.clean, print))
    for path in journal.newest_first():
        if not (saved := journal.read(path)):
            continue
        try:
            step = restoring.restore(saved, context.rules)
        except Exception as error:  # Every line is whole, but they aren't a game.
            raise Problem(f"{path} is damaged: its moves don't make a game") from error
        if step.evening.games:
            day = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
            recap = recap_of(step, context, _nicknames(step.evening))
            print(f"The recap is in {recap_picture.save(recap, day)}")
            return 0
    raise Problem("no evening has been played yet")
