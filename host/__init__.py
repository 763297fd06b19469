"""Partyhost. The public Python surface is `hear` and `play` here, and `host.cli.main`. The rest may change."""

import logging
from collections.abc import Iterator
from typing import Any

from host.messages.faults import Problem

__all__ = ["Problem", "hear", "play"]

logging.getLogger(__name__).addHandler(logging.NullHandler())


def hear(source: Any, expect: str = "rank") -> Iterator[dict[str, Any]]:
    """What `partyhost hear` would print for a SpeechRecognition `AudioSource`, one dict for each decision."""
    from host.channels.sound.recordings import open_source
    from host.commands.hear import decisions, listener_for

    return (decision._asdict() for decision in decisions(listener_for(expect), open_source(source)))


def play(source: Any, *arguments: str) -> int:
    """Run `partyhost ARGUMENTS` with a SpeechRecognition `AudioSource` as the table, and give its exit code."""
    from host import log
    from host.channels.sound.recordings import file_of, open_source
    from host.commands import outputs
    from host.commands import play as command
    from host.commands.arguments import parse

    outputs.check(parsed := parse(arguments), file_of(source))
    with log.kept("play"):
        return command.run(parsed, open_source(source))
