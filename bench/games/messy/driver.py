"""The host of the checkout that this is run in, on a clock of the table's. It imports only what every release has.

Each line of input is a JSON request, and is answered with the events that it caused and the sips so far.
"""

import json
import os
import sys
from pathlib import Path
from typing import IO, Any


class Host:
    def __init__(self, context: Any, command: list[str], by_ear: bool, events: Path, nowhere: IO[str]) -> None:
        from host.channels.event_stream import EventStream
        from host.channels.terminal.plain import Terminal
        from host.commands import arguments, opening
        from host.dialogue.conversation import Conversation
        from host.runtime import audio, loop
        from host.runtime.session import Session
        from host.storage.settings import Settings

        step, settings = opening.first_step(arguments.parse(command), context, lambda _: None), Settings()
        self.conversation = Conversation(context, step, settings.manner)
        terminal: Any = Terminal
        self.session = Session(self.conversation, None, settings, EventStream(str(events)), terminal(nowhere))
        self.playback: Any = audio.playback(self.session, loop.Inbox()) if by_ear else None
        self.now = 0.0
        self.session.deliver(self.conversation.open([], self.now), self.now)

    def type(self, words: str, seconds: float) -> None:
        """Then the host's timers run for these seconds."""
        if words and not self.session.over:
            self.session.deliver(self.conversation.typed(words, self.now), self.now)
        until = self.now + seconds
        while not self.session.over and (due := self.conversation.deadline) is not None and self.now < due <= until:
            self.now = due
            self.session.deliver(self.conversation.tick(due), due)
        self.now = until

    def hear(self, file: str) -> None:
        import numpy as np

        self.playback.feed(np.load(file))


def main() -> None:
    from host.dialogue.context import Context
    from host.games import GAMES
    from host.language.phrasebook import Phrasebook
    from host.language.script import Lines

    context, file = Context(GAMES, Phrasebook(), Lines()), Path(os.environ["PARTYHOST_HOME"], "events")
    host, read = None, 0
    with Path(os.devnull).open("w") as nowhere:
        for request in map(json.loads, sys.stdin):
            if "command" in request:
                if host:
                    host.session.close()
                host, read = Host(context, request["command"], request["by_ear"], file, nowhere), 0
            assert host
            if "words" in request:
                host.type(request["words"], request["seconds"])
            elif "sound" in request:
                host.hear(request["sound"])
            with file.open("rb") as stream:
                stream.seek(read)
                events, read = [json.loads(line) for line in stream], stream.tell()
            sips = dict(host.conversation.state.step.evening.tally.sips)
            print(json.dumps({"events": events, "sips": sips}), flush=True)


if __name__ == "__main__":
    sys.path.insert(0, ".")
    main()
