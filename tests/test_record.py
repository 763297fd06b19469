"""`--record`: what it keeps, what the table's corrections make of that, and playing it again."""

import json

import pytest
import soundfile

from bench.audio import mixing
from bench.hearing import records
from host.hearing.decision.decider import Decision
from host.messages.audio import RATE
from host.messages.hearing import PhraseMeaning
from host.runtime.recorder import Recorder
from host.storage import record
from tests import speech
from tests.chat import Chat
from tests.conftest import partyhost

GAME = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--voice", "none", "--no-screen")


@pytest.fixture
def table(tmp_path, flite):
    said = [mixing.trimmed(speech.spoken(words)) for words in ("seven", "I said nine", "what's left")]
    soundfile.write(tmp_path / "table.wav", speech.recording(*said), RATE)
    return tmp_path / "table.wav"


def events(done):
    return [line for line in map(json.loads, done.stdout.splitlines()) if line["event"] != "say"]


def test_a_recording_is_announced_kept_replayed_and_scored(table, tmp_path, vosk, recogniser):
    folder = tmp_path / "night out"
    first = partyhost(*GAME, "--deck", "KH", "--input", table, "--record", folder, "--events", "-")
    assert "recording this table" in first.stdout and str(folder) in first.stderr
    (sound,) = record.sounds(folder)
    original = soundfile.read(table, dtype="int16")[0]
    assert (soundfile.read(sound, dtype="int16")[0][: len(original)] == original).all()
    log = record.log_of(sound)
    assert [line["meaning"] for line in log if line.get("verdict") == "act"] == ["seven", "i said nine", "what's left"]
    assert [line for line in log if "label" in line] == [{"label": 1, "meaning": "nine", "by": "correction"}]
    assert events(partyhost(*GAME, "--deck", "KH", "--input", folder, "--events", "-"))[:-1] == events(first)[:-1]
    then, now = records.score(folder, recogniser)
    assert then.outcomes == now.outcomes == ["wrong", "right", "right"]


def test_a_replay_deals_the_same_cards_and_a_second_run_adds_to_the_folder(table, tmp_path, vosk):
    folder = tmp_path / "kept"
    partyhost(*GAME, "--input", table, "--record", folder)
    partyhost(*GAME, "--input", folder, "--record", folder)
    first, second = map(record.log_of, record.sounds(folder))
    assert first[0] == second[0] and first[0]["version"] == 1 and len(first[0]["seed"]) > 8


def test_nothing_is_kept_unless_asked_and_asking_is_not_remembered(table, tmp_path, home, vosk):
    partyhost(*GAME, "--input", table, "--record", tmp_path / "kept")
    done = partyhost("resume", "--voice", "none", "--no-screen", "--input", table)
    assert "recording" not in done.stdout
    assert len(list((tmp_path / "kept").glob("*.wav"))) == 1 and not list(home.rglob("*.wav"))


def test_bad_places_are_refused_by_name(table, tmp_path, home, vosk):
    (empty := tmp_path / "empty").mkdir()
    (other := tmp_path / "notes.txt").write_text("mine")
    for arguments, cause in (
        (("--input", table, "--record", table), "would write over the recording"),
        (("--input", table, "--record", other), "it is a file"),
        (("--input", table, "--record", home / "games/here"), "the saved games"),
        (("--input", "text", "--record", empty), "has none"),
        (("--input", empty), "nothing from --record"),
    ):
        done = partyhost(*GAME, *arguments)
        assert done.returncode == 2 and cause in done.stderr and done.stderr.count("\n") == 1


def test_a_simulated_full_disk_is_reported_once_and_blocks_nobody(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(record.wave.Wave_write, "writeframes", full)
    writer = record.Writer(tmp_path, "1", (causes := []).append)
    for _ in range(2 * record.MOST_WAITING):
        writer.add(b"\0\0")
    writer.close()
    assert len(causes) == 1 and "can't be written" in causes[0]


@pytest.mark.parametrize(
    ("said", "labels"),
    [
        (["seven", "ten"], []),
        (["seven", "undo"], [(1, "", "undo")]),
        (["seven", "ten", "undo", "undo"], [(2, "", "undo"), (1, "", "undo")]),
        (["seven", "bob is not drinking", "i said eight"], [(1, "eight", "correction")]),
        (["seven", "typed: no, eight"], [(1, "eight", "correction")]),
        (["typed: seven", "undo"], []),
        (["ask: seven", "yes"], [(1, "seven", "check")]),
        (["ask: seven", "no"], [(1, "", "check")]),
        (["ask: seven", "eight"], [(1, "eight", "check")]),
        (["ask: seven", "yes", "undo"], [(1, "seven", "check"), (1, "", "undo")]),
        (["ignore: seven", "seven"], [(1, "seven", "repeat")]),
    ],
)
def test_the_table_labels_the_decisions(tmp_path, said, labels):
    chat = Chat("play dealer --players Ann,Bob,Cat --dealer Ann --deck KH")
    recorder = Recorder(writer := record.Writer(tmp_path, "1", print))
    for place, line in enumerate(said):
        how, _, words = line.rpartition(": ")
        if how != "typed":
            verdict = None if how == "ignore" else how or "act"
            recorder.decision(Decision(words, PhraseMeaning(words), 2 * place, 2 * place + 0.4, 0.5, verdict), 0.0)
        if how != "ignore":
            chat.type(words) if how == "typed" else chat.say(words, how or "act", after=1.0)
            recorder.follow(chat.response, chat.conversation)
    recorder.close()
    assert [tuple(line.values()) for line in record.log_of(writer.path) if "label" in line] == labels
