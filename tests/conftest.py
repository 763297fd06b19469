import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings

from bench.audio import corpus
from bench.harness import model
from bench.harness.sound_server import SoundServer
from host.messages.faults import Problem

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

# Each worker has a port of its own: phones lose their seats if another test takes theirs during a restart.
WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
PHONES = ("--phones", f"127.0.0.1:{18762 + WORKER}")


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count} skipped: {reason.removeprefix('Skipped: ')}")


def program(name):
    return shutil.which(name) or missing(f"{name} isn't installed")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has saved games of its own, and none may download by accident."""
    monkeypatch.setenv("PARTYHOST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PARTYHOST_OFFLINE", "1")
    monkeypatch.setenv("PARTYHOST_STRICT", "1")
    for variable in "BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS":
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-sound-server")
    return tmp_path / "home"


def downloaded(folder, what):
    try:
        return folder()
    except (Problem, subprocess.CalledProcessError) as error:
        return missing(f"{what} couldn't be downloaded: {error}")


@pytest.fixture(scope="session")
def vosk_folder():
    return downloaded(model.vosk_folder, "the recogniser")


@pytest.fixture(scope="session")
def piper():
    return downloaded(model.piper_folder, "the voice")


@pytest.fixture
def vosk(vosk_folder, monkeypatch):
    monkeypatch.setenv("PARTYHOST_VOSK_MODEL", str(vosk_folder))
    return vosk_folder


@pytest.fixture(scope="session")
def recogniser(vosk_folder):
    from host.hearing.scorers.vosk_scorer import VoskScorer

    return VoskScorer(vosk_folder)


@pytest.fixture
def flite():
    return program("flite")


@pytest.fixture
def shared_corpus():
    if not corpus.available():
        missing(corpus.MISSING)


@pytest.fixture
def sound_server(monkeypatch):
    program("pulseaudio"), program("pactl")
    with SoundServer() as server:
        monkeypatch.setenv("PULSE_SERVER", server.address)
        yield server


def partyhost(*arguments, typed="", **options):
    """Run the real command to its end."""
    command = [sys.executable, "-m", "host", *map(str, arguments)]
    given = typed if isinstance(typed, bytes) else typed.encode()
    done = subprocess.run(command, input=given, capture_output=True, timeout=120, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr and "leaked" not in done.stderr, done.stderr
    return done
