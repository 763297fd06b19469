"""The downloader, against a server on loopback."""

import contextlib
import errno
import hashlib
import io
import os
import random
import shutil
import socket
import ssl
import threading
import time
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import trustme

from host.hearing.scorers import vosk_model, vosk_patch
from host.messages.faults import Problem
from host.runtime import backends
from host.storage import download, models
from tests.conftest import partyhost

WEIGHTS = random.Random(1).randbytes(512_000)


def archive():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as made:
        made.writestr("tiny/am/final.mdl", WEIGHTS)
        made.writestr("tiny/conf/model.conf", "--beam=1")
    return data.getvalue()


ARCHIVE = archive()
REPLIES = {
    "web page": (200, {"Content-Type": "text/html"}, b"<p>Sign in"),
    "error text": (200, {}, b"no " * 50_000),
    "416": (416, {}, b""),
    "wrong range": (206, {"Content-Range": "bytes 5-9/10"}, b"12345"),
    "429": (429, {}, b""),
    "429 briefly": (429, {"Retry-After": "0"}, b""),
    "429 for an hour": (429, {"Retry-After": "3600"}, b""),
}


class Handler(BaseHTTPRequestHandler):
    """Each request gets the server's next fault, and the last one stays."""

    def do_GET(self):
        faults, whole = self.server.faults, self.server.content
        fault = faults.pop(0) if len(faults) > 1 else faults[0]
        start = 0 if fault == "no ranges" else int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append((self.path, start))
        if fault == "hung up":
            return
        time.sleep(0.6 if fault == "slow" else 0)
        body = {"truncated": whole[:999], "corrupt": whole[::-1], "endless": whole * 9}.get(fault, whole)[start:]
        status = {"refused": 403, "busy": 503}.get(fault, 206 if start else 200)
        headers = {}
        if fault in REPLIES and (start or fault not in ("416", "wrong range")):
            status, headers, body = REPLIES[fault]
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:70_000] if fault == "dropped" else body)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(certificate=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.handle_error = lambda *_: None
        httpd.faults, httpd.asked, httpd.content = ["none"], [], ARCHIVE
        if certificate:
            certificate.configure_cert(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
            httpd.socket = context.wrap_socket(httpd.socket, server_side=True)
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("PARTYHOST_OFFLINE")
    monkeypatch.setattr(download, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(download, "RETRY", download.RETRY.new(backoff_factor=0))
    with serving() as httpd:
        yield httpd


def tiny(*ports, scheme="http"):
    sources = [f"{scheme}://127.0.0.1:{port}/tiny.zip" for port in ports]
    digest, holds = hashlib.sha256(ARCHIVE).hexdigest(), ["am/final.mdl", "conf/model.conf"]
    return models.Model("model", "tiny", "", [models.Download("tiny.zip", len(ARCHIVE), digest, sources, holds)])


def whole(folder):
    return (folder / "am/final.mdl").read_bytes() == WEIGHTS and (folder / "conf/model.conf").is_file()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("hung up", "cut short"),
        ("truncated", "cut short"),
        ("corrupt", "checksum"),
        ("endless", "checksum"),
        ("refused", "403"),
        ("busy", "503"),
        ("web page", "sign in to the Wi-Fi"),
        ("429", "wait 5 minutes"),
        ("429 for an hour", "wait 60 minutes"),
    ],
)
def test_a_bad_download_leaves_no_model_and_the_next_succeeds(server, fault, cause):
    server.faults, model, progress = [fault], tiny(server.server_port), []
    with pytest.raises(Problem, match=cause):
        models.fetch(model)
    assert not model.path.exists()
    server.faults = ["none"]
    assert whole(models.fetch(model, progress.append)) and progress[-1] == len(ARCHIVE)
    assert [path for path in model.path.parent.iterdir() if path.suffix != ".lock"] == [model.path]
    server.asked.clear()
    assert models.fetch(model) == model.path and not server.asked, "once it is there, nothing touches the network"


@pytest.mark.parametrize(
    "faults", [["busy", "busy"], ["hung up"], ["slow"], ["dropped", "no ranges"], ["429"], ["429 briefly"]]
)
def test_a_passing_fault_is_outlasted(server, faults):
    server.faults = [*faults, "none"]
    assert whole(models.fetch(tiny(server.server_port), patience=0.4))


def test_a_connection_that_keeps_dropping_goes_on_from_where_it_was(server):
    server.faults = ["dropped"]
    assert whole(models.fetch(tiny(server.server_port)))
    starts = [start for _, start in server.asked]
    assert len(starts) > 5 and starts == sorted(set(starts))


@pytest.mark.parametrize("spoilt", [False, True])
def test_the_next_run_continues_a_download_unless_it_is_spoilt(server, spoilt):
    server.faults, model = ["dropped", "refused", "none"], tiny(server.server_port)
    with pytest.raises(Problem):
        models.fetch(model)
    held = (part := next(model.path.parent.glob(".*/tiny.zip"))).stat().st_size
    if spoilt:
        part.write_bytes(bytes(held))
    assert held and whole(models.fetch(model))
    assert [start for _, start in server.asked[2:]] == ([held, 0] if spoilt else [held])


@pytest.mark.parametrize("fault", ["web page", "error text", "429"])
def test_an_error_in_reply_to_a_range_costs_no_progress(server, fault):
    server.faults, model = ["dropped", fault], tiny(server.server_port)
    with pytest.raises(Problem):
        models.fetch(model)
    server.faults = ["none"]
    assert whole(models.fetch(model)) and server.asked[-1][1] == server.asked[1][1] > 0


@pytest.mark.parametrize("fault", ["416", "wrong range"])
def test_a_server_that_cannot_give_the_rest_is_asked_for_the_whole(server, fault):
    server.faults = ["dropped", fault]
    assert whole(models.fetch(tiny(server.server_port)))


@pytest.mark.parametrize("held", ["voice.onnx", "voice"])
@pytest.mark.parametrize("refusals", [1, 1000])
def test_a_simulated_virus_scanner_costs_no_second_download(server, monkeypatch, held, refusals):
    file = replace(tiny(server.server_port).files[0], name="voice.onnx", holds=[])
    model, real, left = models.Model("voice", "voice", "", [file]), os.replace, [refusals]

    def scanned(source, target):
        if Path(source).name == held and left[0]:
            left[0] -= 1
            raise PermissionError(errno.EACCES, "The file is in use")
        real(source, target)

    monkeypatch.setattr(os, "replace", scanned)
    monkeypatch.setattr(models, "RENAME_SECONDS", 5 if refusals == 1 else 0.05)
    with pytest.raises(Problem, match="in use") if refusals > 1 else contextlib.nullcontext():
        models.fetch(model)
    left[0] = 0
    assert (models.fetch(model) / "voice.onnx").read_bytes() == ARCHIVE and len(server.asked) == 1


def test_a_source_that_never_answers_is_given_up_for_the_next(server, monkeypatch):
    monkeypatch.setattr(download, "STALL_SECONDS", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert whole(models.fetch(tiny(mute.getsockname()[1], server.server_port)))


def test_a_simulated_name_lookup_that_hangs_does_not_hold_up_the_start(server, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: released.wait() and [])
    with pytest.raises(Problem, match="can't be reached"):
        models.fetch(tiny(server.server_port), patience=0.1)
    released.set()


def test_only_a_certificate_that_the_system_trusts_is_taken(server, tmp_path, monkeypatch):
    for variable in "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE":
        monkeypatch.delenv(variable, raising=False)
    with serving((authority := trustme.CA()).issue_cert("127.0.0.1")) as secure:
        model = tiny(secure.server_port, scheme="https")
        with pytest.raises(Problem, match="certificate isn't trusted"):
            models.fetch(model)
        authority.cert_pem.write_to_path(tmp_path / "system.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))  # Linux's store, which Requests ignores.
        assert whole(models.fetch(model))


def test_a_proxy_is_used(server, monkeypatch):
    for variable in "no_proxy", "NO_PROXY":
        monkeypatch.delenv(variable, raising=False)
    with serving() as proxy:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.server_port}")
        assert whole(models.fetch(model := tiny(server.server_port)))
    assert proxy.asked == [(model.files[0].sources[0], 0)] and not server.asked


def test_a_folder_that_has_lost_a_file_is_mended(server):
    (models.fetch(model := tiny(server.server_port)) / "conf/model.conf").unlink()
    assert not model.present and whole(models.fetch(model))


def test_the_manifest_lists_what_the_recogniser_holds(vosk_folder):
    held = {path.relative_to(vosk_folder).as_posix() for path in vosk_folder.glob("*/**/*") if path.is_file()}
    assert set(models.manifest()["vosk"].files[0].holds) == held


def test_a_recogniser_that_will_not_load_is_downloaded_again(server, vosk_folder, monkeypatch):
    real = models.manifest()["vosk"]
    with zipfile.ZipFile(data := io.BytesIO(), "w") as made:
        for name in real.files[0].holds:
            made.write(vosk_folder / name, f"{real.folder}/{name}")
    server.content = data.getvalue()
    source, digest = f"http://127.0.0.1:{server.server_port}/", hashlib.sha256(server.content).hexdigest()
    model = replace(real, files=[replace(real.files[0], bytes=len(server.content), sha256=digest, sources=[source])])
    monkeypatch.setattr(models, "manifest", lambda: {"vosk": model})
    monkeypatch.delenv("PARTYHOST_VOSK_MODEL", raising=False)
    (models.fetch(model) / "graph/Gr.fst").write_bytes(b"junk")
    assert backends.vosk().knows("seven") and len(server.asked) == 2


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
    patched = vosk_patch.adapted(stock)
    assert patched and len(patched) == len(stock) and patched != stock
    assert vosk_patch.adapted(stock[:-1] + b"?") is None


def test_check_says_when_the_model_is_not_the_one_that_the_patch_fits(vosk, tmp_path, monkeypatch):
    assert "adapted to party noise" not in partyhost("check").stdout
    shutil.copytree(vosk, other := tmp_path / "other")
    with (other / "am/final.mdl").open("ab") as acoustics:
        acoustics.write(b" ")
    monkeypatch.setenv("PARTYHOST_VOSK_MODEL", str(other))
    assert "warn  This isn't the Vosk model that was adapted to party noise." in partyhost("check").stdout
