"""The downloader, against a server on loopback."""

import hashlib
import io
import shutil
import socket
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from host.hearing import adaptation, vosk_model
from host.messages import Problem
from host.storage import models
from tests.conftest import partyhost


def archive():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as made:
        made.writestr("tiny/am/final.mdl", bytes(range(256)) * 2000)
    return data.getvalue()


ARCHIVE = archive()


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("PARTYHOST_OFFLINE")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            fault = httpd.faults.pop(0)
            body = {"truncated": ARCHIVE[:999], "corrupt": ARCHIVE[::-1], "endless": ARCHIVE * 9}.get(fault, ARCHIVE)
            self.send_response(403 if fault == "refused" else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[:70_000] if fault == "dropped" else body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.handle_error = lambda *_: None
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


def tiny(*ports):
    sources = [f"http://127.0.0.1:{port}/tiny.zip" for port in ports]
    return models.Model(
        "model", "tiny", "", [models.Download("tiny.zip", len(ARCHIVE), hashlib.sha256(ARCHIVE).hexdigest(), sources)]
    )


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("dropped", "cut short"),
        ("truncated", "cut short"),
        ("corrupt", "checksum"),
        ("endless", "checksum"),
        ("refused", "403"),
    ],
)
def test_a_bad_download_leaves_nothing_and_the_next_succeeds(server, fault, cause):
    server.faults, model, progress = [fault, "none"], tiny(server.server_port), []
    with pytest.raises(Problem, match=cause):
        models.fetch(model)
    assert [path for path in model.path.parent.iterdir() if path.suffix != ".lock"] == []
    assert (models.fetch(model, progress.append) / "am" / "final.mdl").stat().st_size == 512_000
    assert progress[-1] == len(ARCHIVE)
    server.faults = ["refused"]
    assert models.fetch(model) == model.path and server.faults, "once it is there, nothing touches the network"


def test_a_source_that_never_answers_is_given_up_for_the_next(server, monkeypatch):
    monkeypatch.setattr(models, "ANSWER_SECONDS", 0.5)
    server.faults = ["none"]
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert models.fetch(tiny(mute.getsockname()[1], server.server_port)).is_dir()


def test_fetch_says_what_is_missing(tmp_path, monkeypatch, vosk):
    monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path / "cache"))
    done = partyhost("fetch")
    assert done.returncode == 1 and str(vosk) in done.stdout and "the voice couldn't be downloaded" in done.stdout


def test_fetch_with_everything_there(vosk, piper):
    done = partyhost("fetch")
    assert done.returncode == 0 and "Ready for an offline night" in done.stdout


@pytest.mark.parametrize(
    ("name", "content"), [("graph/Gr.fst", b"junk"), ("am/final.mdl", b"junk" * 99), ("conf/mfcc.conf", None)]
)
def test_a_broken_model_folder_is_named(vosk_folder, tmp_path, name, content, capfd):
    shutil.copytree(vosk_folder, broken := tmp_path / "modèle")
    (broken / name).write_bytes(content) if content else (broken / name).unlink()
    with pytest.raises(Problem, match="modèle"):
        vosk_model.load(broken)
    assert capfd.readouterr().err == ""


def test_the_party_patch_changes_only_a_copy_of_its_own_model(vosk_folder, recogniser):
    stock = (vosk_folder / "am/final.mdl").read_bytes()  # The recogniser has been loaded from this very file.
    patched = adaptation.adapted(stock)
    assert patched and len(patched) == len(stock) and patched != stock
    assert adaptation.adapted(stock[:-1] + b"?") is None


def test_check_says_when_the_model_is_not_the_one_that_the_patch_fits(vosk, tmp_path, monkeypatch):
    assert "adapted to party noise" not in partyhost("check").stdout
    shutil.copytree(vosk, other := tmp_path / "other")
    with (other / "am/final.mdl").open("ab") as acoustics:
        acoustics.write(b" ")
    monkeypatch.setenv("PARTYHOST_VOSK_MODEL", str(other))
    assert "warn  This isn't the Vosk model that was adapted to party noise." in partyhost("check").stdout
