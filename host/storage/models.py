"""Fetching the models that models/manifest.toml lists. A model's folder appears whole or not at all."""

import hashlib
import http.client
import os
import shutil
import tomllib
import urllib.error
import urllib.request
import zipfile
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from host.data import MODELS
from host.messages import Problem
from host.storage import places

ANSWER_SECONDS = 3.0
STALL_SECONDS = 15.0

Progress = Callable[[int], None]


@dataclass(frozen=True)
class Download:
    name: str
    bytes: int
    sha256: str
    sources: list[str]


@dataclass(frozen=True)
class Model:
    title: str
    folder: str
    licence: str
    files: list[Download]

    @property
    def path(self) -> Path:
        return places.cache() / "models" / self.folder

    @property
    def bytes(self) -> int:
        return sum(file.bytes for file in self.files)

    @property
    def present(self) -> bool:
        """A cache cleaner may have taken single files, so look at more than the folder."""
        loose = [file for file in self.files if not file.name.endswith(".zip")]
        try:
            return any(self.path.iterdir()) and all((self.path / f.name).stat().st_size == f.bytes for f in loose)
        except OSError:
            return False

    def only_from(self, site: str) -> "Model":
        files = [replace(f, sources=[url for url in f.sources if urlsplit(url).hostname == site]) for f in self.files]
        return replace(self, files=files)


def manifest() -> dict[str, Model]:
    entries = tomllib.loads((MODELS / "manifest.toml").read_text(encoding="utf-8"))
    return {
        name: Model(**entry | {"files": [Download(**file) for file in entry["files"]]})
        for name, entry in entries.items()
    }


def fetch(model: Model, progress: Progress = lambda _: None) -> Path:
    """The model's folder, downloaded first if need be. `progress` gets the bytes done so far."""
    if model.present:
        return model.path
    if os.environ.get("PARTYHOST_OFFLINE", "") not in ("", "0"):
        raise Problem("it isn't downloaded, and PARTYHOST_OFFLINE is set")
    from filelock import FileLock

    draft = model.path.with_name(f".{model.folder}.part")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(draft.with_suffix(".lock")):
            if not model.present:  # Another host may have fetched it while this one waited.
                _install(model, draft, progress)
    except OSError as error:
        raise Problem(f"can't write to {draft.parent}: {error.strerror or error}") from error
    return model.path


def _install(model: Model, draft: Path, progress: Progress) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    staged = draft / model.folder
    staged.mkdir(parents=True)
    try:
        done = 0
        for file in model.files:
            _download(file, staged / file.name, done, progress)
            done += file.bytes
            if file.name.endswith(".zip"):
                with zipfile.ZipFile(staged / file.name) as archive:
                    archive.extractall(draft)
                (staged / file.name).unlink()
        shutil.rmtree(model.path, ignore_errors=True)
        staged.rename(model.path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _download(file: Download, target: Path, done: int, progress: Progress) -> None:
    failures = []
    for source in file.sources:
        try:
            digest, size = hashlib.sha256(), 0
            with _connect(source) as response, target.open("wb") as out:
                while size <= file.bytes and (chunk := _read(response)):
                    out.write(chunk)
                    digest.update(chunk)
                    size += len(chunk)
                    progress(done + size)
            if digest.hexdigest() == file.sha256:
                return
            raise Problem("the download was cut short" if size < file.bytes else "the checksum is wrong")
        except Problem as problem:
            failures.append(f"{urlsplit(source).hostname}: {problem}")
    raise Problem("; ".join(failures))


def _connect(source: str) -> Any:
    """In a thread, because a socket's timeout doesn't cover a name lookup that hangs."""
    answer: Future[Any] = Future()

    def connect() -> None:
        try:
            answer.set_result(urllib.request.urlopen(source, timeout=STALL_SECONDS))
        except urllib.error.HTTPError as error:
            answer.set_exception(Problem(f"refused with {error.code}"))
        except (OSError, http.client.HTTPException) as error:
            answer.set_exception(Problem(f"can't be reached, {getattr(error, 'reason', error)}"))

    Thread(target=connect, daemon=True).start()
    try:
        return answer.result(ANSWER_SECONDS)
    except TimeoutError:
        raise Problem("no answer") from None


def _read(response: Any) -> bytes:
    try:
        return bytes(response.read(1 << 16))
    except (OSError, http.client.HTTPException) as error:
        raise Problem("the connection dropped") from error
