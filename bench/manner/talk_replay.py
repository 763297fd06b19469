"""Plays scripts of spoken words through the checkout that it is run in, and prints what the host said in each turn.

It uses only what every release's tests/chat.py has, so that bench.manner.talk can compare one checkout with another.
"""

import json
import sys
from typing import Any, cast


def replay(command: str, script: list[dict[str, Any]]) -> dict[str, Any]:
    from tests.chat import Chat

    chat, utterances = cast(Any, Chat)(command, terse=False), 0
    turns: list[list[list[tuple[str, str]]]] = [[]]

    def note() -> None:
        if said := [(each.text, getattr(each, "sound", "")) for each in chat.response.sentences]:
            turns[-1].append(said)

    for step in script:
        if step["only_if"] in chat.reply.casefold():
            chat.say(step["words"], after=3.0)
            note()
            chat.wait(step["pause"])
            note()
            chat.reply = " ".join(text for text, _ in turns[-1][-1]) if turns[-1] else ""
            utterances += 1
        if step["ends_turn"]:
            turns.append([])
    return {"turns": turns[:-1], "utterances": utterances, "finished": chat.evening.stage == "next"}


if __name__ == "__main__":
    sys.path.insert(0, ".")
    json.dump([replay(*game) for game in json.load(sys.stdin)], sys.stdout)
