"""Fetching the models that models/manifest.toml lists. A model's folder appears whole or not at all."""

import os
import shutil
import tomllib
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

from host.data import MODELS
from host.messages.faults import Problem
from host.storage import paths

# Seconds allowed for reaching a source: little while a table waits, and plenty when only the download is wanted.
HURRIED, PATIENT = 4.0, 30.0
RENAME_SECONDS = 5.0

Progress = Callable[[int], None]


@dataclass(frozen=True)
class Download:
    name: str
    bytes: int
    sha256: str
    sources: list[str]
    holds: list[str] = field(default_factory=list)  # For an archive, the files that it unpacks to.

    def is_in(self, folder: Path) -> bool:
        try:
            if self.name.endswith(".zip"):
                return any(folder.iterdir()) and all((folder / name).stat().st_size for name in self.holds)
            return (folder / self.name).stat().st_size == self.bytes
        except OSError:
            return False


@dataclass(frozen=True)
class Model:
    title: str
    folder: str
    licence: str
    files: list[Download]
    on_request: bool = False  # Fetched only for someone who asks for it.

    @property
    def path(self) -> Path:
        return paths.cache() / "models" / self.folder

    @property
    def bytes(self) -> int:
        return sum(file.bytes for file in self.files)

    @property
    def present(self) -> bool:
        """A cache cleaner may have taken single files, so look at more than the folder."""
        return all(file.is_in(self.path) for file in self.files)

    @property
    def intact(self) -> bool:
        """Whether the files that were downloaded as they are still have their checksums. It reads them all."""
        from host.storage.download import matches

        return all(file.name.endswith(".zip") or matches(self.path / file.name, file.sha256) for file in self.files)

    def only_from(self, site: str) -> "Model":
        files = [replace(f, sources=[url for url in f.sources if urlsplit(url).hostname == site]) for f in self.files]
        return replace(self, files=files)


def manifest() -> dict[str, Model]:
    entries = tomllib.loads((MODELS / "manifest.toml").read_text(encoding="utf-8"))
    return {
        name: Model(**entry | {"files": [Download(**file) for file in entry["files"]]})
        for name, entry in entries.items()
    }


def fetch(model: Model, progress: Progress = lambda _: None, patience: float = PATIENT, damaged: bool = False) -> Path:
    """The model's folder, downloaded first if it is incomplete or `damaged`. `progress` gets the bytes done so far."""
    if model.present and not damaged:
        return model.path
    if os.environ.get("PARTYHOST_OFFLINE", "") not in ("", "0"):
        state = "its folder is damaged" if model.path.exists() else "it isn't downloaded"
        raise Problem(f"{state}, and PARTYHOST_OFFLINE is set")
    from filelock import FileLock

    draft = model.path.with_name(f".{model.folder}.part")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(draft.with_suffix(".lock")):
            if damaged or not model.present:  # Another host may have fetched it while this one waited.
                _gather(model, draft, progress, patience)
                _install(model, draft)
    except OSError as error:
        raise Problem(f"can't write to {draft.parent}: {error.strerror or error}") from error
    return model.path


def _gather(model: Model, draft: Path, progress: Progress, patience: float) -> None:
    """The draft outlives a failure, so that the next run goes on from where this one got to."""
    from host.storage.download import download, matches  # Slow to import, and needed once.

    done = 0
    for file in model.files:
        (target := draft / file.name).parent.mkdir(parents=True, exist_ok=True)
        if matches(staged := draft / model.folder / file.name, file.sha256):  # It only failed to be moved into place.
            paths.rename(staged, target, RENAME_SECONDS)
        elif matches(model.path / file.name, file.sha256):
            shutil.copyfile(model.path / file.name, target)
        elif not matches(target, file.sha256):
            download(file.sources, target, file.bytes, file.sha256, _from(done, progress), patience)
        done += file.bytes


def _from(done: int, progress: Progress) -> Progress:
    return lambda more: progress(done + more)


def _install(model: Model, draft: Path) -> None:
    shutil.rmtree(staged := draft / model.folder, ignore_errors=True)
    for file in model.files:
        if file.name.endswith(".zip"):
            with zipfile.ZipFile(draft / file.name) as archive:
                archive.extractall(draft)
        else:
            (staged / file.name).parent.mkdir(parents=True, exist_ok=True)
            paths.rename(draft / file.name, staged / file.name, RENAME_SECONDS)
    if model.path.exists():
        shutil.rmtree(replaced := draft / "replaced", ignore_errors=True)
        paths.rename(model.path, replaced, RENAME_SECONDS)
    paths.rename(staged, model.path, RENAME_SECONDS)
    shutil.rmtree(draft, ignore_errors=True)
