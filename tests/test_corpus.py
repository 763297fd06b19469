"""The corpus's manifest, its fetcher against a server on loopback, and the scorer."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import soundfile

from bench.audio import corpus, fetch, split
from bench.hearing import scoring
from host.messages.audio import RATE


def swell(rate):
    time = np.arange(2 * rate) / rate
    return 0.1 * time**2 * np.sin(2 * np.pi * 300 * time)


def entry(name, origin, sound, role="rank"):
    seconds = f"{len(sound) / RATE:.2f}"
    return corpus.Entry(f"set/{name}.flac", role, "", "", f"ann/clips@abc:{origin}", "CC0", seconds, fetch.shape(sound))


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (served := tmp_path / "site/ann/clips/abc").mkdir(parents=True)
    soundfile.write(served / "é one.wav", np.outer(swell(44_100), [1, 1]), 44_100)
    (served / "page.wav").write_text("<html>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_clips_are_fetched_cut_and_checked(site, tmp_path):
    whole = swell(RATE)
    good = [
        entry("whole", "é one.wav", whole),
        entry("part", "é one.wav#0.5-1.5", whole[RATE // 2 : 3 * RATE // 2]),
        entry("room", "é one.wav", whole[:RATE], "room"),
    ]
    bad = [entry("other", "é one.wav", whole[::-1]), entry("gone", "gone.wav", whole), entry("page", "page.wav", whole)]
    other, gone, page = fetch.fetch(bad + good, tmp_path, site)
    assert "isn't the recording" in other and "404" in gone and "page.wav" in page
    assert sorted(file.stem for file in (tmp_path / "set").iterdir()) == ["part", "room", "whole"]
    assert np.allclose(soundfile.read(tmp_path / "set/whole.flac")[0][:-99], whole[:-99], atol=0.002)

    (tmp_path / "set/part.flac").write_bytes(b"cut short")
    (failure,) = fetch.fetch(good, tmp_path, f"{site}/nowhere")
    assert failure.startswith("set/part.flac"), "only the damaged clip is asked for again"


def test_every_clip_has_a_source_and_a_licence_and_each_use_its_own_rooms():
    assert all("@" in each.origin and each.licence for each in corpus.entries())
    assert set(split.VOICES["fit"]).isdisjoint(split.VOICES["test"])
    assert split.has_surrounding("fit", "Basement") and not split.has_surrounding("test", "Basement")


def test_only_the_first_decision_on_a_move_counts():
    labels = [(1, 2, "two"), (5, 6, "six"), (9, 10, "ten"), (13, 14, "ace"), (17, 18, "")]
    made = [(2.25, "act", "two"), (2.5, "act", "two"), (6, "ask", "six"), (10, "act", "two"), (18, "ask", "two")]
    score = scoring.score(labels, made)
    assert score == scoring.Score(["right", "asked", "wrong", "missed"], [0.25], {"act": 1, "ask": 1})
