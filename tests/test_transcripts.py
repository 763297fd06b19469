"""The conversations in transcripts/, played with "less talk" so that each line has one wording.

== name        starts a conversation      $ arguments    as on the command line
> text         typed                      ~ words        spoken and heard surely
? words        spoken, heard doubtfully   ^ words        spoken at once, with no pause before it
. seconds      time passes                <  text        the host's whole reply; a bare < is silence
= Ann 4, ...   the sips so far            % Ann 2, ...   the points so far
+ a | b        buttons tapped
! event ...    the last reply's events, but for heard and say
"""

from pathlib import Path

import pytest

from tests.chat import Chat


def conversations():
    for file in sorted(Path(__file__).with_name("transcripts").glob("*.txt")):
        for block in file.read_text(encoding="utf-8").split("\n== ")[1:]:
            name, *lines = block.splitlines()
            yield pytest.param([line for line in lines if line and line[0] != "#"], id=f"{file.stem}: {name}")


def totals(counts):
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()) if count)


def events(chat):
    shown = [event for event in chat.last_events if event["event"] not in ("heard", "say", "tally")]
    return ", ".join(" ".join(map(str, event.values())) for event in shown)


@pytest.mark.parametrize("lines", list(conversations()))
def test_transcript(lines):
    chat = Chat(lines[0][1:])
    inputs = {
        ">": chat.type,
        "+": lambda labels: chat.tap(*labels.split(" | ")),
        "~": chat.say,
        "?": lambda words: chat.say(words, "ask"),
        "^": lambda words: chat.say(words, after=0.2),
        ".": lambda seconds: chat.wait(float(seconds)),
    }
    outputs = {
        "<": lambda: chat.reply,
        "=": lambda: totals(chat.sips),
        "%": lambda: totals(chat.evening.tally.points),
        "!": lambda: events(chat),
    }
    assert any(line[0] in outputs for line in lines)
    for number, line in enumerate(lines[1:], 1):
        if line[0] in inputs:
            inputs[line[0]](line[2:])
        else:
            assert outputs[line[0]]() == line[2:], f"after {lines[max(number - 3, 0) : number]}"
