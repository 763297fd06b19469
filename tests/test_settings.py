import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from host.messages.faults import Problem
from host.messages.speech import Manner
from host.storage import settings
from tests.conftest import partyhost


def written(home, content, encoding="utf-8"):
    home.mkdir(exist_ok=True)
    text = content if isinstance(content, str) else json.dumps({"version": 1} | content, ensure_ascii=False)
    settings.path().write_text(text, encoding)
    return settings.load()


def change(host, **manner):
    host.manner = replace(host.manner, **manner)
    host.save()


def test_two_hosts_lose_nothing_of_each_others():
    one, other = settings.load(), settings.load()
    one.microphone, other.last_time = "USB", [{"do": "join", "name": "Ann"}]
    change(one, terse=True, pronounced=(("niamh", "neev"),))
    change(other, sounds=False, pronounced=(("siobhan", "shiv awn"),))
    change(one, speed=0.85)
    now = settings.load()
    assert now.manner == Manner(True, 0.85, sounds=False, pronounced=(("niamh", "neev"), ("siobhan", "shiv awn")))
    assert (now.microphone, now.last_time) == ("USB", other.last_time)


def test_the_later_change_to_one_setting_stands():
    one, other = settings.load(), settings.load()
    change(one, voice="john")
    change(other, voice="cori")
    change(one, terse=True)
    assert settings.load().manner == Manner(terse=True, voice="cori")
    change(one, terse=False)
    assert settings.load().manner == Manner(voice="cori")


def test_hosts_that_save_at_once_lose_nothing(monkeypatch):
    monkeypatch.setattr(settings, "LOCK_SECONDS", 60)
    hosts = {f"name{number}": settings.load() for number in range(8)}
    with ThreadPoolExecutor(len(hosts)) as pool:
        list(pool.map(lambda name: change(hosts[name], pronounced=((name, "x"),)), hosts))
    assert dict(settings.load().manner.pronounced).keys() == hosts.keys()


@pytest.mark.parametrize(
    ("value", "meant"),
    [("false", False), (" False", False), ("off", False), ("No", False), (0, False), ("true", True), (None, True)],
)
def test_a_switch_is_read_as_it_was_meant(home, value, meant):
    loaded = written(home, {"manner": {"sounds": value}})
    assert loaded.manner.sounds is meant and not loaded.mistakes


@pytest.mark.parametrize("nothing", [None, "None"])
def test_no_microphone_stays_no_microphone(home, nothing):
    change(written(home, {"microphone": nothing, "speaker": None, "manner": None, "last_time": None}), terse=True)
    assert settings.load() == settings.Settings(Manner(terse=True))
    assert json.loads(settings.path().read_text())["speaker"] == ""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_editor_may_save_them(home, encoding):
    assert written(home, {"microphone": "Zoë's"}, encoding).microphone == "Zoë's"


def test_a_syntax_error_names_its_line(home):
    with pytest.raises(Problem, match=r"settings\.json, line 3: expecting value"):
        written(home, '{\n"version": 1,\n"microphone": USB\n}')


@pytest.mark.parametrize(
    ("key", "value"),
    [("sounds", "maybe"), ("speed", "fast"), ("speed", float("nan")), ("volume", True), ("voice", "bob"),
     ("pronounced", {"ann": 3}), ("microphone", ["USB"]), ("last_time", "yes")],
)  # fmt: skip
def test_a_bad_value_is_named_and_costs_only_itself(home, key, value):
    good = {"speaker": "TV", "manner": {"terse": True}}
    (good["manner"] if hasattr(Manner, key) else good)[key] = value
    loaded = written(home, good)
    (mistake,) = loaded.mistakes
    assert f'"{key}" must be' in mistake and (loaded.speaker, loaded.manner) == ("TV", Manner(terse=True))


def test_a_misspelt_key_is_named_and_kept(home):
    written(home, {"manner": {"sound": False}})
    game = ("play", "dealer", "--players", "Ann,Bob", "--input", "text", "--voice", "none", "--no-screen")
    assert '"sound" means nothing' in partyhost(*game, "--sounds", "off", "--events", "-").stderr
    manner = json.loads(settings.path().read_text())["manner"]
    assert manner["sound"] is False and manner["sounds"] is False


def test_a_file_that_is_being_edited_is_not_written_over(home):
    host = written(home, {})
    settings.path().write_text('{"version": 1, "micro')
    with pytest.raises(Problem, match="line 1"):
        change(host, terse=True)
    assert settings.path().read_text() == '{"version": 1, "micro'
