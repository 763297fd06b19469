"""Evenings that earlier releases saved, under rulings that have changed since.

The fixtures are as each release wrote them, beside what it went on to say and do. Never make them again.
"""

import json
import shutil
from pathlib import Path

import pytest

from host.channels.event_codec import published
from host.dialogue.conversation import Conversation
from host.messages.speech import Manner
from host.runtime import restoring
from host.storage import journal, settings
from tests.chat import CONTEXT
from tests.conftest import partyhost

FIXTURES = Path(__file__).with_name("fixtures") / "journal-1"
QUIET = ("--input", "text", "--voice", "none", "--no-screen")
every_fixture = pytest.mark.parametrize("old", sorted(FIXTURES.glob("*.jsonl")), ids=lambda path: path.stem)


def installed(old):
    journal.folder().mkdir(parents=True)
    return Path(shutil.copy(old, journal.folder()))


def standing(conversation, response):
    tally = conversation.state.step.evening.tally
    return {"ask": published(response.events[-1])[1], "sips": {name: n for name, n in tally.sips.items() if n}}


@every_fixture
def test_it_resumes_with_the_same_tally_and_question_and_undoes_as_it_did(old):
    conversation = Conversation(CONTEXT, restoring.restore(journal.read(old), CONTEXT.rules), Manner())
    first, *after_each_undo = json.loads(old.with_suffix(".json").read_text(encoding="utf-8"))
    assert standing(conversation, conversation.open([], 0.0, resumed=True)) == first
    assert [standing(conversation, conversation.typed("undo", 0.0)) for _ in after_each_undo] == after_each_undo


@every_fixture
def test_it_is_rewritten_only_by_a_new_move_and_then_holds_the_same_evening(old):
    path, before = installed(old), restoring.restore(journal.read(old), CONTEXT.rules)
    restoring.latest(CONTEXT.rules, print).journal.close()
    assert path.read_bytes() == old.read_bytes()
    partyhost("resume", *QUIET, typed="cap at 20 sips\n")
    saved = journal.read(path)
    after = restoring.restore(saved, CONTEXT.rules)
    assert (saved.version, after.evening.tally.cap, after.previous.evening) == (3, 20, before.evening)


@pytest.mark.parametrize("saved", sorted(FIXTURES.with_name("releases").iterdir()), ids=lambda path: path.name)
def test_each_releases_evening_keeps_its_tally_and_hands_before_and_after_it_is_rewritten(saved, home):
    """They hold a five-card Flashbang, a double refund, and limits that the release lost."""
    shutil.copytree(saved, home)
    expected = json.loads((saved / "expected.json").read_text(encoding="utf-8"))
    assert restoring.last_time(settings.load().last_time, CONTEXT.rules)
    for typed in "cap at 90 sips", "undo":
        reading = [f"read {name}'s hand" for name in expected["sips"] if expected["hands"]]
        done = partyhost("resume", *QUIET, "--events", "-", typed="\n".join([*reading, typed, ""]))
        events = list(map(json.loads, done.stdout.splitlines()))
        tally = [event for event in events if event["event"] == "tally"][-1]
        assert (tally["sips"], tally["points"]) == (expected["sips"], expected["points"])
        assert [event["text"] for event in events if event["event"] == "say"][1:-2] == expected["hands"]
        assert journal.read(journal.newest_first()[0]).version == journal.VERSION
