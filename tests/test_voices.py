"""The voices' failures. Those of macOS and Windows are simulated."""

import logging
import shutil
import sys
import types
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import pyttsx3
import soundfile

from host.messages.faults import Problem
from host.restarter import Restarter
from host.voice import causes, worker
from host.voice.cache import SpeechCache
from host.voice.engine import Engine


class MacDriver:
    """The order of events in pyttsx3's macOS driver: a line is made while the loop runs, and `stop` abandons it."""

    def __init__(self, proxy):
        self.proxy, self.file, self.looping = proxy, None, False

    def setProperty(self, name, value):
        pass

    def save_to_file(self, text, file):
        self.proxy.setBusy(True)
        soundfile.write(file, np.zeros(0), 22050)
        self.file = file

    def stop(self):
        self.file = None

    def startLoop(self):
        self.looping = True
        self.proxy.setBusy(False)
        while self.looping and self.file:
            soundfile.write(self.file, np.full(2205, 0.5), 22050)
            self.file = None
            self.proxy.setBusy(False)

    def endLoop(self):
        self.looping = False


def test_the_system_voice_of_a_simulated_mac_says_every_line(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "pyttsx3.drivers.nsss", types.SimpleNamespace(buildDriver=MacDriver))
    engine, lengths = pyttsx3.Engine(), []
    for _ in range(2):
        engine.save_to_file("Seven.", str(tmp_path / "line.aiff"))
        engine.runAndWait()
        lengths.append(soundfile.info(tmp_path / "line.aiff").frames)
    assert lengths == [2205, 0], "the simulation has the library's fault"
    render = worker._system()
    assert [len(render("Seven.", 1.0)[0]) for _ in range(3)] == [2205] * 3


def stand_in(folder, monkeypatch, **modules):
    for name, source in modules.items():
        (folder / f"{name}.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(folder))


MUTE = """import soundfile
class Engine:
    def setProperty(self, *_): pass
    def save_to_file(self, text, file): soundfile.write(file, [0.0] * 99, 22050)
    def runAndWait(self): pass
    def connect(self, topic, callback): self._start_synthesis = lambda text: callback()
    proxy = _driver = _text_to_say = property(lambda self: self)
    setBusy = setProperty
"""


def test_silence_for_real_words_is_a_failure(tmp_path, monkeypatch):
    stand_in(tmp_path, monkeypatch, pyttsx3=MUTE)
    engine = Engine("system")
    assert not len(engine.render("李明", 1.0, 16000))
    with pytest.raises(Problem, match="no sound"):
        engine.render("Seven.", 1.0, 16000)


def test_silence_in_the_cache_is_not_taken_for_a_line(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path))
    (cache := SpeechCache(16000)).put("Seven.", np.zeros(0, np.float32))
    assert cache.get("Seven.") is None


@pytest.mark.parametrize(
    ("source", "cure"),
    [
        ("raise ImportError('DLL load failed while importing onnxruntime_pybind11_state')", "vc_redist.x64.exe"),
        ("import os; os.kill(os.getpid(), 9)", "memory"),
        ("import os; os._exit(7)", "code 7"),
    ],
)
def test_a_voice_that_dies_gets_its_cause_named(tmp_path, monkeypatch, source, cure):
    stand_in(tmp_path, monkeypatch, onnxruntime=source)
    with pytest.raises(Problem, match=cure):
        Engine("piper", tmp_path).render("Seven.", 1.0, 16000)
    assert "Visual C++" in causes.of_exit(0xC0000135)


def test_what_a_voice_prints_is_logged(tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    stand_in(tmp_path, monkeypatch, pyttsx3=f"import os; os.write(2, b'no card\\n')\n{MUTE}")
    with pytest.raises(Problem):
        Engine("system").render("Seven.", 1.0, 16000)
    assert "system: no card" in caplog.text


def test_piper_speaks_from_a_long_path_with_accents(piper, tmp_path, monkeypatch):
    packages = tmp_path / ("Zoë " * 20) / ("x" * 100)
    shutil.copytree(Path(find_spec("piper").origin).parent, packages / "piper")
    monkeypatch.setenv("PYTHONPATH", str(packages))
    engine = Engine("piper", piper)
    try:
        assert len(engine.render("Seven of hearts.", 1.0, 16000)) > 8000
    finally:
        engine.stop()


def test_a_restarter_tells_of_each_loss_and_return_once():
    tries, changes = iter([False, "raises", True]), []
    restarter = Restarter("A part", lambda: next(tries) > 0, changes.append, pause=3600)
    restarter.failed("gone")
    restarter.failed("still gone")
    assert not restarter.poll(), "no try is due yet"
    assert [restarter.poll(at_once=True) for _ in range(4)] == [False, False, True, True]
    assert changes == [False, True]
